"""A finished round, for one seat."""

from collections.abc import Callable

from cards.advice import Advice
from cards.review import Review, review_of
from cards.sette.moves import Move
from cards.sette.round import Round
from cards.sette.view import View


def review(round: Round, seat: int, advise: Callable[[View], Advice[Move]]) -> Review[View, Move] | None:
    assert round.payouts is not None
    return review_of(round.start, round.moves, seat, advise, round.payouts[seat])
