"""How a simulated deal is stored: as one 66-byte row of a numpy array, from which the engine can replay it."""

from itertools import combinations

import numpy as np

from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.engine.bidding import EVERY_BID, LAST_TURN
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import DECK, HAND_SIZE, SUITS
from cards.euchre.engine.farmers_hand import EXCHANGED, LOW
from cards.euchre.engine.moves import DEFEND, Exchange, Move
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.seats import SEATS

DEALT = len(SEATS) * HAND_SIZE
"""How many cards the four hands hold. The upcard comes next in a stored deck."""
MOVES: tuple[Move, ...] = (
    *DECK,
    *EVERY_BID,
    DEFEND,
    *map(Exchange, combinations([card for card in DECK if card in LOW], EXCHANGED)),
)
"""Every move. A move is stored as its index here, so a card is stored as its index in `DECK`."""
CODES = {move: code for code, move in enumerate(MOVES)}
NO_MOVE = 255
FIRST_BID = 1
FIRST_ANSWER = FIRST_BID + LAST_TURN + 1
DISCARD = FIRST_ANSWER + 2
MOST_MOVES = DISCARD + 1 + DEALT
"""A deal has at most an exchange, eight bids, two answers, a discard and twenty cards, which start at these places."""

RECORD = np.dtype(
    [
        ("deck", np.uint8, len(DECK)),  # The hands of seats 0 to 3, and then the kitty.
        ("dealer", np.int8),
        ("moves", np.uint8, MOST_MOVES),  # In order. `NO_MOVE` may stand anywhere among them.
        ("called_at", np.int8),  # The turn of the call, or -1 if everyone passed. The fields below are then 0.
        ("trump", np.int8),
        ("alone", bool),
        ("hand", np.int32),  # The cards that the maker called with, in deck bits.
        ("tricks", np.int8),  # The makers' tricks, and then their net points.
        ("points", np.int8),
    ]
)


def shuffled(count: int, source: np.random.PCG64) -> Array:
    """Return the records of new deals, each with a shuffled deck, a random dealer and no moves.

    Only the generator's raw numbers are used, because numpy promises to keep those the same.
    """
    numbers = source.random_raw((count, len(DECK) + 1))
    records = np.zeros(count, RECORD)
    records["deck"] = numbers[:, :-1].argsort(axis=1)
    records["dealer"] = numbers[:, -1] % len(SEATS)
    records["moves"], records["called_at"] = NO_MOVE, -1
    return records


def replayed(record: np.void, rules: Rules) -> Deal:
    """Return the deal that a record holds, after all of its moves."""
    deck = [DECK[index] for index in record["deck"].tolist()]
    hands = [deck[start : start + HAND_SIZE] for start in range(0, DEALT, HAND_SIZE)]
    moves = [MOVES[code] for code in record["moves"].tolist() if code != NO_MOVE]
    return Deal.from_cards(hands, deck[DEALT:], int(record["dealer"]), rules).after_all(moves)


def store(deal: Deal, record: np.void) -> None:
    """Write a finished deal's moves and result into the record that it was dealt from."""
    codes = [CODES[move] for move in deal.moves]
    record["moves"][: len(codes)] = codes
    if deal.contract and deal.points:
        maker = deal.contract.maker
        record["called_at"] = len(deal.bids) - 1
        record["trump"] = SUITS.index(deal.contract.trump)
        record["alone"] = deal.contract.alone
        record["hand"] = deck_bits(deal.for_the_calling[maker])
        record["tricks"] = deal.tricks_of(maker)
        record["points"] = deal.points[maker % 2] - deal.points[1 - maker % 2]
