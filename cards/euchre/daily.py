"""The deal of the day. It is chosen, and the other three play, by the printed method, whose sums are whole numbers."""

from functools import lru_cache
from itertools import count

from cards.euchre.deal import Deal
from cards.euchre.method import taught
from cards.euchre.method.count import tallies, to_call
from cards.euchre.moves import Bid, Move
from cards.euchre.view import View

LEAST_DECISIONS, CLOSE = 4, 3
"""Whatever the learner does; and how near, by the count, their first call is to the line."""


def others_move(view: View) -> Move:
    """The learner's partner never goes alone (E2.8)."""
    move = taught(view)
    return Bid(move.suit) if view.seat == 2 and isinstance(move, Bid) and move.alone else move


@lru_cache(maxsize=8)
def deal_of(day: str) -> Deal:
    return next(filter(_worth_playing, (Deal.from_seed(f"day/{day}/{number}") for number in count())))


def _worth_playing(deal: Deal) -> bool:
    deal = _to_a_decision(deal)
    if deal.contract or deal.turn is None:
        return False
    view = deal.view(0)
    return abs(tallies(view)[0].total - to_call(len(view.bids))) <= CLOSE and _always_offers(deal, LEAST_DECISIONS)


def _always_offers(deal: Deal, decisions: int) -> bool:
    deal = _to_a_decision(deal)
    return deal.turn is not None and (
        decisions == 1 or all(_always_offers(deal.after(move), decisions - 1) for move in deal.legal_moves())
    )


def _to_a_decision(deal: Deal) -> Deal:
    while deal.turn is not None and (deal.turn or len(deal.legal_moves()) == 1):
        deal = deal.after(others_move(deal.view(deal.turn)))
    return deal
