"""Works out the draw-or-stand chart: what one more card gains on each total."""

from fractions import Fraction

from cards.sette.advisor import advise
from cards.sette.analysis.partial_view import view_from
from cards.sette.engine.counting import TOP
from cards.sette.engine.deck import Card, Rank, Suit
from cards.sette.engine.piles import Pile
from cards.sette.exercises.positions import NO_HOUSE_MOVES
from cards.sette.players.dealers import Dealer


def pile_for(total: Fraction) -> Pile:
    """Return the shortest pile with this total: a number, a figure, or a number and then a figure."""
    number = [Card(Rank(int(total)), Suit.CUPS)] if total >= 1 else []
    figure = [Card(Rank.FANTE, Suit.SWORDS)] if total.denominator == 2 else []
    return Pile((*number, *figure), None)


def draw_gains(dealer: Dealer) -> dict[Fraction, float]:
    """Return what a card gains over standing on each total, in bets, from a fresh deck with no house moves."""
    gains = {}
    for total in (Fraction(halves, 2) for halves in range(1, TOP)):
        cards = pile_for(total).known
        view = view_from(cards, ["bet 1", *["hit"] * (len(cards) - 1)], rules=NO_HOUSE_MOVES)
        advice = advise(view, dealer, seed=0)
        gains[total] = advice.option("hit").points - advice.option("stand").points
    return gains
