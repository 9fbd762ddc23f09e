"""The method's printable page, from the same lines as `sette.taught`."""

from collections.abc import Collection
from itertools import groupby

from cards.errors import ImpossiblePosition
from cards.reasons import because
from cards.sette import Phase, method_costs
from cards.sette.engine.rules import CASA_FERRI
from cards.sette.method import LINES, NUMBERED, wording
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.lessons.method_sheet import Figures, Lines, Section, method_sheet
from widgets.ui.panel import Sheet


def whole() -> Sheet:
    """Return the whole method as a printable sheet."""
    sections = [*_sections(range(1, len(NUMBERED) + 1)), _cost()]
    return method_sheet(_("Sette e Mezzo: the method"), sections, say(because("sette-method-order")))


def some_rules(numbers: Collection[int]) -> Sheet:
    """Return a sheet with only the rules that have these numbers."""
    for number in numbers:
        if type(number) is not int or not 1 <= number <= len(NUMBERED):
            raise ImpossiblePosition(because("no-such-number", text=repr(number), most=len(NUMBERED)))
    return method_sheet("", _sections(numbers))


def _sections(numbers: Collection[int]) -> list[Section]:
    titles = {Phase.BETTING: _("Before the bet"), Phase.PLAY: _("Your turn"), Phase.DEALER: _("As the dealer")}
    sections = []
    for phase, lines in LINES.items():
        runs = groupby(enumerate(lines, NUMBERED.index(lines[0]) + 1), lambda pair: pair[0] in numbers)
        wanted = [list(run) for shown, run in runs if shown]
        parts = [Lines([f"{say(wording(line))}." for _number, line in run], run[0][0]) for run in wanted]
        if parts:
            sections.append(Section(titles[phase], parts))
    return sections


def _cost() -> Section:
    rows = [
        [dealer, names.signed(100 * best, 1), names.signed(100 * own, 1), names.decimal(100 * (best - own), 1)]
        for dealer, (best, own) in zip(
            (_("Stands on 5"), _("Reads the table")), method_costs.FIXED_BET.values(), strict=True
        )
    ]
    table = Figures(say(because("sette-method-cost")), [_("Dealer"), _("Best play"), _("The method"), _("Cost")], rows)
    (five, reader), dealing = method_costs.CHOSEN_BET.values(), method_costs.DEALING
    bets = {"least": CASA_FERRI.min_bet, "most": CASA_FERRI.max_bet, "five": five.method, "reader": reader.method}
    cost, error = (names.decimal(100 * figure, 1) for figure in (dealing.cost, dealing.error))
    told = (
        because("sette-method-bets", **bets, best_five=five.best, best_reader=reader.best),
        because("sette-method-dealing", cost=cost, error=error, count=dealing.turns),
        because("sette-method-limits"),
    )
    return Section(_("How good is the method?"), [table, *map(say, told)])
