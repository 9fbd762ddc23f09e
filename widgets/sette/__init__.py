"""Sette e Mezzo's tables and exercises, one call to a notebook cell.

    from widgets import sette
    sette.count_the_pile("3c Fs Rd")

Whatever a call leaves out is drawn from its `seed`, and "Another one" draws everything afresh.
"""

from functools import partial

from cards.chance import Seed
from cards.sette import Reader, StandAt
from cards.sette.advisor import USUAL_DEALER
from cards.sette.engine.deck import Cards
from cards.sette.exercises import catalog
from cards.sette.exercises.positions import NO_HOUSE_MOVES, ONE_BET, given_pile
from cards.sette.players.dealers import Dealer
from widgets.lessons import cells
from widgets.sette.lessons import by_hand, guided, method_page, odds, quick_start, tryouts
from widgets.sette.presenter import PRESENTER
from widgets.sette.study import analysis
from widgets.ui.panel import Panel, Sheet

_CELLS = cells.GameCells(PRESENTER)
_table = _CELLS.table

practice, play, friends, review, lesson_end = (
    _CELLS.practice,
    _CELLS.play,
    _CELLS.friends,
    _CELLS.review,
    _CELLS.lesson_end,
)
_EXERCISES = {name: _CELLS.exercise(*exercise) for name, exercise in catalog.EXERCISES.items()}
globals().update(_EXERCISES)  # Each exercise becomes a call of this module, under its own name.


def first_round() -> Panel:
    """A whole round in five guided steps."""
    return _CELLS.guided(guided.script)


def coached_hand(*, seed: Seed = None) -> Panel:
    """Play a whole hand, while the coach suggests each move and says why. `seed` deals the hands after the first."""
    return _CELLS.guided(quick_start.coached_hands(cells.seeded(seed)).script)


def cheat_card() -> Sheet:
    """Show what a beginner needs at a real table, on one phone screen or one printed page."""
    return quick_start.card()


def try_the_pack() -> Panel:
    """See each suit's cards, and tap one for its name."""
    return _table(by_hand.pack)


def try_the_seats() -> Panel:
    """Give anyone the bank, and see the order of play."""
    return _table(by_hand.seats)


def try_the_bank(*, seed: Seed = None) -> Panel:
    """As the dealer, settle with each player in turn."""
    return _table(partial(by_hand.bank, seed=cells.seeded(seed)))


def try_totals(cards: Cards) -> Panel:
    """Build a pile from these cards, and watch its total."""
    return _table(partial(tryouts.totals, cards=given_pile(cards).known))


def try_rounds(
    *tops: str, players: int = 1, house_moves: bool = True, dealer: Dealer = USUAL_DEALER, seed: Seed = None
) -> Panel:
    """Play rounds with computer players. The first are dealt from decks with these cards on top."""
    rules = ONE_BET if house_moves else NO_HOUSE_MOVES
    return _table(
        partial(tryouts.rounds, tops=tops, players=players, rules=rules, dealer=dealer, seed=cells.seeded(seed))
    )


def try_settling() -> Panel:
    """Change the pile and the dealer's hand, and see what is paid."""
    return _table(tryouts.payouts)


def try_simulating(cards: Cards, *, seed: Seed = None) -> Panel:
    """Draw to a pile many times, and watch the share of busts settle on the exact chance."""
    return _table(partial(odds.simulation, pile=given_pile(cards), seed=cells.seeded(seed)))


def try_the_chart() -> Panel:
    """See whether to draw or stand on each total, against each dealer."""
    return _table(odds.chart)


def try_the_edge() -> Panel:
    """See what best play wins or loses in the long run, against each dealer."""
    return _table(odds.edge)


def try_house_rules(*, dealer: Dealer = USUAL_DEALER) -> Panel:
    """Switch house rules on and off, and see what each is worth."""
    return _table(partial(odds.house_rules, dealer=dealer))


def method_sheet() -> Sheet:
    """The whole method and what it costs, which prints on one page."""
    return method_page.whole()


def method_rules(*rules: int) -> Sheet:
    """Some of the method's rules, by their numbers."""
    return method_page.some_rules(rules)


def analyse(position: str = "") -> Panel:
    """An analysis board, which starts from a position's text, or from the page's link."""
    return _table(lambda panel: analysis.SetteBoard(panel, position).run(), by_taps=False)


__all__ = [
    "Reader",
    "StandAt",
    "analyse",
    "cheat_card",
    "coached_hand",
    "first_round",
    "friends",
    "lesson_end",
    "method_rules",
    "method_sheet",
    "play",
    "practice",
    "review",
    "try_house_rules",
    "try_rounds",
    "try_settling",
    "try_simulating",
    "try_the_bank",
    "try_the_chart",
    "try_the_edge",
    "try_the_pack",
    "try_the_seats",
    "try_totals",
]
__all__ += _EXERCISES
