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
from cards.sette.exercises import decisions
from cards.sette.exercises import odds as odds_exercises
from cards.sette.exercises.positions import NO_HOUSE_MOVES, ONE_BET, given_pile
from cards.sette.exercises.rules import counting, real_cards, rounds, settling
from cards.sette.players.dealers import Dealer
from widgets.lessons import cells
from widgets.sette.lessons import by_hand, guided, method_page, odds, quick_start, tryouts
from widgets.sette.presenter import PRESENTER
from widgets.sette.study import analysis
from widgets.ui.panel import Panel, Sheet

_CELLS = cells.GameCells(PRESENTER)
_table, _exercise = _CELLS.table, _CELLS.exercise

practice, play, friends, review, lesson_end = (
    _CELLS.practice,
    _CELLS.play,
    _CELLS.friends,
    _CELLS.review,
    _CELLS.lesson_end,
)
what_is_it_worth = _exercise(counting.what_is_it_worth)
count_the_pile = _exercise(counting.count_the_pile)
find_the_matta = _exercise(counting.find_the_matta)
what_is_the_matta = _exercise(counting.what_is_the_matta)
which_cards_are_safe = _exercise(counting.which_cards_are_safe)
name_the_pile = _exercise(counting.name_the_pile)
who_deals_first = _exercise(rounds.who_deals_first)
who_plays_first = _exercise(rounds.who_plays_first)
is_it_shuffled = _exercise(rounds.is_it_shuffled)
what_may_you_do = _exercise(rounds.what_may_you_do)
what_will_show = _exercise(rounds.what_will_show)
settle_the_pile = _exercise(settling.settle_the_pile)
who_takes_the_bank = _exercise(settling.who_takes_the_bank)
draw_or_stand = _exercise(decisions.draw_or_stand)
make_the_bet = _exercise(decisions.make_the_bet)
make_the_move = _exercise(decisions.make_the_move)
play_the_dealer = _exercise(decisions.play_the_dealer)
count_the_outs = _exercise(odds_exercises.count_the_outs)
predict_the_bust = _exercise(odds_exercises.predict_the_bust)
make_the_pack = _exercise(real_cards.make_the_pack)
count_real_cards = _exercise(real_cards.count_real_cards)
share_the_counters = _exercise(real_cards.share_the_counters)
set_the_bets = _exercise(real_cards.set_the_bets)
pay_the_pile = _exercise(real_cards.pay_the_pile)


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
    "count_real_cards",
    "count_the_outs",
    "count_the_pile",
    "draw_or_stand",
    "find_the_matta",
    "first_round",
    "friends",
    "is_it_shuffled",
    "lesson_end",
    "make_the_bet",
    "make_the_move",
    "make_the_pack",
    "method_rules",
    "method_sheet",
    "name_the_pile",
    "pay_the_pile",
    "play",
    "play_the_dealer",
    "practice",
    "predict_the_bust",
    "review",
    "set_the_bets",
    "settle_the_pile",
    "share_the_counters",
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
    "what_is_it_worth",
    "what_is_the_matta",
    "what_may_you_do",
    "what_will_show",
    "which_cards_are_safe",
    "who_deals_first",
    "who_plays_first",
    "who_takes_the_bank",
]
