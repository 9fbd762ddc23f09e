"""The method in print: the whole sheet, or the part that a lesson teaches. It is made from `cards.euchre.method`."""

from collections.abc import Iterable

from cards.errors import ImpossiblePosition
from cards.euchre.engine.bidding import TURNS_IN_A_ROUND
from cards.euchre.method import count
from cards.euchre.method.play import RULES, Moment, Rule
from cards.reasons import because
from cardschool.words import say
from cardschool.words.language import _
from widgets.lessons.method_sheet import Figures, Lines, Section, method_sheet
from widgets.ui.panel import Sheet


def whole() -> Sheet:
    """Return the whole method as a printable sheet."""
    terms = Lines(
        [say(because(f"term-{name}")) for name in ("side", "next", "singleton", "boss", "safe", "sure", "low")]
    )
    sections = [*_counting(), Section(_("What the words mean"), [terms]), *_playing(RULES)]
    footnote = _(
        "Use the first rule that fits a card you are allowed to play. If it fits several cards, play any of them."
    )
    return method_sheet(_("Euchre: the method"), sections, footnote)


def counting() -> Sheet:
    """Return the part of the sheet about counting a hand and calling."""
    return method_sheet("", _counting())


def some_rules(numbers: Iterable[int]) -> Sheet:
    """Return a sheet with only the rules of play that have these numbers."""
    for number in (wanted := tuple(numbers)):
        if number not in range(1, len(RULES) + 1):
            raise ImpossiblePosition(because("no-such-number", text=repr(number), most=len(RULES)))
    rules = [rule for rule in RULES if rule.number in wanted]
    terms = ("safe", "sure") if any(rule.moment is Moment.FOLLOW for rule in rules) else ()
    return method_sheet("", _playing(rules), " ".join(say(because(f"term-{name}")) for name in terms))


def seat_name(turn: int) -> str:
    return say(because(f"seat-in-turn-{turn % TURNS_IN_A_ROUND + 1}"))


def _counting() -> list[Section]:
    points = [(say(because(f"asset-{asset}")), str(worth)) for asset, worth in count.POINTS.items()]
    needs = [
        (seat_name(turn), str(count.to_call(turn)), str(count.to_call(turn + TURNS_IN_A_ROUND)))
        for turn in range(TURNS_IN_A_ROUND)
    ]
    counted: list[str | Figures] = [
        Figures(_("Pretend that the suit is trump"), (_("What you have"), _("Counts")), points),
        _("If you are the dealer in round one, count as if you had picked it up and discarded."),
    ]
    calls: list[Figures | Lines] = [
        Figures(
            _("The count that you need to call. First seat is on the dealer’s left"),
            (_("Seat"), *rounds()),
            needs,
        ),
        Lines(
            [
                _("If you hold a jack that is not trump’s color, you also need the right bower or three trump."),
                _("In round two, use the suit that counts the most. A stuck dealer always calls that suit."),
            ]
        ),
    ]
    return [Section(_("Count your cards"), counted), Section(_("Call or pass"), calls), _going_alone()]


def _going_alone() -> Section:
    recount = _(
        "Count again, with {ace} for each off ace and no bonus for calling next. Go alone with {needed} or more."
    )
    seats = _("Third seat needs {third} in round one. First seat needs only {first} in round two.")
    lines = [
        recount.format(ace=count.LONE_ACE, needed=count.TO_GO_ALONE),
        seats.format(third=count.to_go_alone(2), first=count.to_go_alone(TURNS_IN_A_ROUND)),
    ]
    return Section(_("Going alone"), [Lines(lines)])


def rounds() -> tuple[str, str]:
    """Return the names of the two rounds of bidding."""
    return say(because("round-one")), say(because("round-two"))


def _printed(rule: Rule) -> str:
    if rule.exception_line:
        return say(because("rule-with-exception", rule=rule.line, exception=rule.exception_line))
    return say(rule.line) + "."


def _playing(rules: Iterable[Rule]) -> list[Section]:
    runs: dict[tuple[Moment, int], list[Rule]] = {}
    for place, rule in enumerate(rules):
        runs.setdefault((rule.moment, rule.number - place), []).append(rule)
    lines = {key: Lines([_printed(rule) for rule in run], run[0].number) for key, run in runs.items()}
    return [
        Section(say(because(f"moment-{moment}")), parts)
        for moment in Moment
        if (parts := [own for (when, _first), own in lines.items() if when is moment])
    ]
