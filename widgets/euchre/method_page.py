"""The method in print: the whole sheet, or the part that a lesson teaches. It is made from `cards.euchre.method`."""

from collections.abc import Iterable

from cards.errors import ImpossiblePosition
from cards.euchre.bidding import TURNS_IN_A_ROUND
from cards.euchre.method import count
from cards.euchre.method.play import RULES, Moment, Rule
from cards.reasons import because
from cardschool.words import say
from cardschool.words.language import _
from widgets.method_sheet import Figures, Lines, Section, method_sheet
from widgets.panel import Sheet


def whole() -> Sheet:
    terms = Lines([say(because(f"term-{name}")) for name in ("side", "singleton", "boss", "safe", "low")])
    sections = [*_counting(), Section(_("Words"), [terms]), *_playing(RULES)]
    footnote = _(
        "Use the first rule that fits, among the cards that you may play. Where it leaves a choice, any will do."
    )
    return method_sheet(_("Euchre: the method"), sections, footnote)


def counting() -> Sheet:
    return method_sheet("", _counting())


def some_rules(numbers: Iterable[int]) -> Sheet:
    for number in (wanted := tuple(numbers)):
        if number not in range(1, len(RULES) + 1):
            raise ImpossiblePosition(because("no-such-number", text=repr(number), most=len(RULES)))
    return method_sheet("", _playing([rule for rule in RULES if rule.number in wanted]))


def seat_name(turn: int) -> str:
    return say(because(f"seat-in-turn-{turn % TURNS_IN_A_ROUND + 1}"))


def _counting() -> list[Section]:
    points = [(say(because(f"asset-{asset}")), str(worth)) for asset, worth in count.POINTS.items()]
    needs = [
        (seat_name(turn), str(count.to_call(turn)), str(count.to_call(turn + TURNS_IN_A_ROUND)))
        for turn in range(TURNS_IN_A_ROUND)
    ]
    counted: list[str | Figures] = [
        Figures(_("As if the suit were trump"), (_("What you hold"), _("Counts")), points),
        _("As dealer in round one, take the upcard and discard before you count."),
    ]
    calls: list[Figures | Lines] = [
        Figures(
            _("The least that a call needs. First is on the dealer’s left, and second is the dealer’s partner"),
            (_("Seat"), *rounds()),
            needs,
        ),
        Lines(
            [
                _("From any seat, go alone with {needed} or more.").format(needed=count.TO_GO_ALONE),
                _("In round two, name the suit that counts most. A stuck dealer names it whatever it counts."),
            ]
        ),
    ]
    return [Section(_("Count your hand"), counted), Section(_("Call or pass"), calls)]


def rounds() -> tuple[str, str]:
    return say(because("round-one")), say(because("round-two"))


def _playing(rules: Iterable[Rule]) -> list[Section]:
    runs: dict[tuple[Moment, int], list[Rule]] = {}
    for place, rule in enumerate(rules):
        runs.setdefault((rule.moment, rule.number - place), []).append(rule)
    lines = {key: Lines([say(rule.line) + "." for rule in run], run[0].number) for key, run in runs.items()}
    return [
        Section(say(because(f"moment-{moment}")), parts)
        for moment in Moment
        if (parts := [own for (when, _first), own in lines.items() if when is moment])
    ]
