"""Draw or stand, on every total."""

from fractions import Fraction

from cards.sette.advisor import advise
from cards.sette.analysis.partial_view import view_from
from cards.sette.engine.counting import TOP
from cards.sette.engine.deck import Card, Rank, Suit
from cards.sette.engine.piles import Pile
from cards.sette.exercises.positions import NO_HOUSE_MOVES
from cards.sette.players.dealers import Dealer


def pile_for(total: Fraction) -> Pile:
    """The shortest pile of that total: a number, a figure, or a number and then a figure."""
    number = [Card(Rank(int(total)), Suit.CUPS)] if total >= 1 else []
    return Pile((*number, *[Card(Rank.FANTE, Suit.SWORDS)] * (total.denominator - 1)), None)


def draw_gains(dealer: Dealer) -> dict[Fraction, float]:
    """For each total, what a card gains over standing, in bets: from a fresh deck, and with no house moves."""
    gains = {}
    for total in (Fraction(halves, 2) for halves in range(1, TOP)):
        cards = pile_for(total).known
        advice = advise(view_from(cards, ["bet 1", *["hit"] * (len(cards) - 1)], rules=NO_HOUSE_MOVES), dealer)
        gains[total] = advice.option("hit").points - advice.option("stand").points
    return gains
