"""What each legal move is worth in each guessed layout, if all four hands were then laid open."""

import numpy as np
from numpy.typing import NDArray

from benchmarks.euchre.hidden import Owners
from cards.euchre.engine.bidding import EVERY_BID, LAST_TURN, Contract, dealer_takes_upcard, refuse_bid
from cards.euchre.engine.deck import Card
from cards.euchre.engine.moves import Bid
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.scoring import Result
from cards.euchre.engine.seats import SEATS, left_of, next_in_play, side_of
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL, Play, winning_play
from cards.euchre.engine.view import View
from cards.euchre.solver import fastest
from cards.euchre.solver.layout import BITS

Integers = NDArray[np.int64]


def results(view: View, owners: Owners) -> Integers:
    """Points for the mover's side less the other's: a row for each legal move, a column for each layout."""
    moves = view.legal_moves()
    if view.contract is None:
        bids = _bid_results(view, owners, len(view.bids), {})
        return np.array([bids[move] for move in moves if isinstance(move, Bid)])
    hands = _hands(owners, view.contract)
    return np.array([_card_result(view, view.contract, hands, move) for move in moves if isinstance(move, Card)])


def _bid_results(view: View, owners: Owners, passes: int, known: dict[Contract, Integers]) -> dict[Bid, Integers]:
    seat, worth = left_of(view.dealer, passes + 1), {}
    for bid in EVERY_BID:
        if refuse_bid(bid, passes, view.upcard, view.rules):
            continue
        if bid.suit:
            contract = Contract(seat if bid.alone else side_of(seat), bid.suit, bid.alone)
            if contract not in known:
                known[contract] = _contract_result(view, contract, owners)
            worth[bid] = known[contract]
        elif passes == LAST_TURN:
            worth[bid] = np.zeros(len(owners), np.int64)
        else:
            replies = list(_bid_results(view, owners, passes + 1, known).values())
            worth[bid] = _best_for(view, left_of(seat), replies)
    return worth


def _contract_result(view: View, contract: Contract, owners: Owners) -> Integers:
    hands = _hands(owners, contract)
    leader = next_in_play(view.dealer, contract.absent)
    if not dealer_takes_upcard(contract, view.upcard, view.dealer):
        return _solved(view, contract, hands, leader)
    six = untried = hands[:, view.dealer] | BITS[contract.trump][view.upcard.index]
    discards = []
    for _ in range(6):
        hands[:, view.dealer] = six ^ (untried & -untried)
        untried = untried & (untried - 1)
        discards.append(_solved(view, contract, hands, leader))
    return _best_for(view, view.dealer, discards)


def _card_result(view: View, contract: Contract, hands: Integers, card: Card) -> Integers:
    hands = hands.copy()
    hands[:, view.seat] ^= BITS[contract.trump][card.index]
    following = next_in_play(view.seat, contract.absent)
    if view.phase is Phase.DISCARD:
        return _solved(view, contract, hands, following)
    trick, won, done = (*view.trick, Play(view.seat, card)), view.tricks_of(contract.maker), len(view.tricks)
    if following != trick[0].seat:
        return _solved(view, contract, hands, following, trick, won, done)
    winner = winning_play(trick, contract.trump).seat
    return _solved(view, contract, hands, winner, (), won + (side_of(winner) == side_of(contract.maker)), done + 1)


def _solved(
    view: View,
    contract: Contract,
    hands: Integers,
    turn: int,
    trick: tuple[Play, ...] = (),
    won: int = 0,
    done: int = 0,
) -> Integers:
    bits, out = BITS[contract.trump], sum(1 << seat for seat in contract.absent)
    table = (turn, 0, 0, turn)
    if trick:
        best = winning_play(trick, contract.trump)
        table = (trick[0].seat, bits[trick[0].card.index], bits[best.card.index], best.seat)
    rest = (side_of(contract.maker), out, turn, *table, TRICKS_IN_A_DEAL - done)
    tricks = won + fastest().tricks_of_each(np.hstack([hands, np.tile(rest, (len(hands), 1))]))
    sign = 1 if side_of(contract.maker) == side_of(view.seat) else -1
    points: Integers = np.array([sign * Result.of(count, contract.alone).value for count in range(6)])[tricks]
    return points


def _hands(owners: Owners, contract: Contract) -> Integers:
    bits = np.array(BITS[contract.trump])
    return np.stack([(owners == seat) @ bits * (seat != contract.sitting_out) for seat in SEATS], axis=1)


def _best_for(view: View, seat: int, choices: list[Integers]) -> Integers:
    best: Integers = (np.max if side_of(seat) == side_of(view.seat) else np.min)(choices, axis=0)
    return best
