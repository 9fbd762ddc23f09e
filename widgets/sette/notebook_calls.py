"""Defines the calls that show Sette e Mezzo's tables and exercises, one to a notebook cell."""

from functools import partial

from cards.chance import Seed
from cards.sette import Game, Round, View
from cards.sette.advisor import USUAL_DEALER
from cards.sette.engine.deck import Cards
from cards.sette.exercises import catalog, own_question
from cards.sette.exercises.positions import NO_HOUSE_MOVES, ONE_BET, given_pile
from cards.sette.players.dealers import Dealer
from widgets.lessons import cells
from widgets.sette.given_positions import POSITIONS, board_text
from widgets.sette.lessons import by_hand, guided, method_page, odds, quick_start, tryouts
from widgets.sette.presenter import PRESENTER
from widgets.sette.study import analysis
from widgets.sette.study.replay import replay
from widgets.ui.panel import Panel, Sheet

_CELLS = cells.GameCells(PRESENTER, POSITIONS)
_table = _CELLS.table

practice, play, friends, pass_the_phone, review, lesson_end = (
    _CELLS.practice,
    _CELLS.play,
    _CELLS.friends,
    _CELLS.pass_the_phone,
    _CELLS.review,
    _CELLS.lesson_end,
)
_EXERCISES = {name: _CELLS.exercise(*exercise) for name, exercise in catalog.EXERCISES.items()}
globals().update(_EXERCISES)  # Each exercise becomes a call of this module, under its own name.
ask = _CELLS.own_question(own_question.ask)


def first_round() -> Panel:
    """A whole round in five guided steps.

    >>> sette.first_round()
    """
    return _CELLS.guided(guided.script)


def coached_hand(*, seed: Seed = None) -> Panel:
    """Play a whole hand, while the coach suggests each move and says why. `seed` deals the hands after the first.

    >>> sette.coached_hand()
    """
    return _CELLS.guided(quick_start.coached_hands(cells.seeded(seed)).script)


def cheat_card() -> Sheet:
    """Show what a beginner needs at a real table, on one phone screen or one printed page.

    >>> sette.cheat_card()
    """
    return quick_start.card()


def try_the_pack() -> Panel:
    """See each suit's cards, and tap one for its name.

    >>> sette.try_the_pack()
    """
    return _table(by_hand.pack)


def try_the_seats() -> Panel:
    """Give anyone the bank, and see the order of play.

    >>> sette.try_the_seats()
    """
    return _table(by_hand.seats)


def try_the_bank(*, seed: Seed = None) -> Panel:
    """As the dealer, settle with each player in turn.

    >>> sette.try_the_bank()
    """
    return _table(partial(by_hand.bank, seed=cells.seeded(seed)))


@POSITIONS.accepted_by
def try_totals(cards: Cards) -> Panel:
    """Build a pile from these cards, and watch its total.

    >>> sette.try_totals("3c Fs 2b Rd 5d")
    """
    return _table(partial(tryouts.totals, cards=given_pile(cards).known))


def try_rounds(
    *tops: str, players: int = 1, house_moves: bool = True, dealer: Dealer = USUAL_DEALER, seed: Seed = None
) -> Panel:
    """Play rounds with computer players. The first are dealt from decks with these cards on top.

    >>> sette.try_rounds("3c 4s 2b Fd 1d 6c", house_moves=False)
    """
    rules = ONE_BET if house_moves else NO_HOUSE_MOVES
    return _table(
        partial(tryouts.rounds, tops=tops, players=players, rules=rules, dealer=dealer, seed=cells.seeded(seed))
    )


def try_settling() -> Panel:
    """Change the pile and the dealer's hand, and see what is paid.

    >>> sette.try_settling()
    """
    return _table(tryouts.payouts)


@POSITIONS.accepted_by
def try_simulating(cards: Cards, *, seed: Seed = None) -> Panel:
    """Draw to a pile many times, and watch the share of busts settle on the exact chance.

    >>> sette.try_simulating("3s Fb")
    """
    return _table(partial(odds.simulation, pile=given_pile(cards), seed=cells.seeded(seed)))


def try_the_chart() -> Panel:
    """See whether to draw or stand on each total, against each dealer.

    >>> sette.try_the_chart()
    """
    return _table(odds.chart)


def try_the_edge() -> Panel:
    """See what best play wins or loses in the long run, against each dealer.

    >>> sette.try_the_edge()
    """
    return _table(odds.edge)


def try_house_rules(*, dealer: Dealer = USUAL_DEALER) -> Panel:
    """Switch house rules on and off, and see what each is worth.

    >>> sette.try_house_rules()
    """
    return _table(partial(odds.house_rules, dealer=dealer))


def method_sheet() -> Sheet:
    """The whole method and what it costs, which prints on one page.

    >>> sette.method_sheet()
    """
    return method_page.whole()


def method_rules(*rules: int) -> Sheet:
    """Some of the method's rules, by their numbers.

    >>> sette.method_rules(1, 2, 3, 4)
    """
    return method_page.some_rules(rules)


def analyse(position: str | Round | View | Game = "") -> Panel:
    """Show an analysis board, which starts from the position that is given, or from the page's link.

    >>> sette.analyse(sette.Round.from_seed(1))
    """
    text = board_text(position)
    return _table(lambda panel: analysis.SetteBoard(panel, text).run(), by_taps=False)


__all__ = [
    "analyse",
    "ask",
    "cheat_card",
    "coached_hand",
    "first_round",
    "friends",
    "lesson_end",
    "method_rules",
    "method_sheet",
    "pass_the_phone",
    "play",
    "practice",
    "replay",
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
