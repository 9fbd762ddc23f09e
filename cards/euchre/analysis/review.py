"""Reviews one player's decisions in a finished hand."""

from collections.abc import Callable

from cards.advice import Advice
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.moves import Move
from cards.euchre.engine.seats import side_of
from cards.euchre.engine.view import View
from cards.review import Review, review_of


def review(deal: Deal, seat: int, advise: Callable[[View], Advice[Move]]) -> Review[View, Move] | None:
    """Grade each of a seat's decisions in a finished hand, using `advise` to judge them."""
    assert deal.points is not None
    return review_of(deal.start, deal.moves, seat, advise, deal.points[side_of(seat)] - deal.points[1 - side_of(seat)])
