"""The hand of the day. Plain rules with whole numbers choose it and play the other three seats, alike on any computer.

They are the printed method without its exceptions, with their own rule 5, and with one count for calling and for going
alone. They must not change: a stored table is replayed from its date, and a stored result is compared with other
people's.
"""

from functools import lru_cache
from itertools import count

from cards.euchre.engine.deal import Deal
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.view import View
from cards.euchre.method.count import tallies, to_call
from cards.euchre.method.play import RULES, Cards, Moment, Turn, cash_a_boss, cash_in_defence

LEAST_DECISIONS, CLOSE = 4, 3
"""Whatever the learner does; and how near, by the count, their first call is to the line."""
TO_GO_ALONE = 19


def others_move(view: View) -> Move:
    """Return a computer player's move. The learner's partner never goes alone (E2.8)."""
    if view.trump:
        turn, moment = Turn(view), Moment.of(view)
        lines = (rule.gives for rule in RULES if rule.moment is moment)
        given = (_cash_before_any_trump(turn) if line is cash_in_defence else line(turn) for line in lines)
        return next(cards[0] for cards in given if cards)
    best = tallies(view)[0]
    if best.total < to_call(len(view.bids)) and PASS in view.legal_moves():
        return PASS
    return Bid(best.trump, alone=best.total >= TO_GO_ALONE and view.seat != 2)


@lru_cache(maxsize=8)
def deal_of(day: str) -> Deal:
    return next(filter(_worth_playing, (Deal.from_seed(f"day/{day}/{number}") for number in count())))


def _cash_before_any_trump(turn: Turn) -> Cards:
    return () if turn.making or turn.trump_played else cash_a_boss(turn)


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
