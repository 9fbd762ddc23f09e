"""Make training examples: positions from the modeled players' games, with the result of every possible move."""

from typing import NamedTuple

import numpy as np

from cards.euchre.advisor.models import calling, styles
from cards.euchre.advisor.models.calling import BIDS, Callers
from cards.euchre.advisor.models.card_play import SLOTS, Choice, play_out, spread
from cards.euchre.advisor.models.network import BOOKISH, Array, Policy, softmax
from cards.euchre.advisor.simulation.batched_deals import Tables
from cards.euchre.engine.bidding import LAST_TURN
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL
from cards.euchre.solver import fastest

UNTRIED = -128
"""The points recorded for a move that was not tried."""
AT_TURN = (0.15, 0.18, 0.18, 0.16, 0.14, 0.11, 0.08, 0.08)
"""How many examples of calls are made at each turn, for each deal asked for."""
SPARE = 6
"""Few deals reach the late turns, so this many are dealt for each one asked for."""
STUCK_SHARE = 0.12
"""The share of the hands played out in which the dealer was stuck, if there are enough of those."""


class Examples(NamedTuple):
    """A batch of positions, with a row for each: the network's input, and the points after each move."""

    features: Array
    points: Array
    """The points for the mover's team after each move, or `UNTRIED`."""

    @classmethod
    def joined(cls, parts: "list[Examples]") -> "Examples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def shuffled_deals(count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Deal `count` times. Return the hands by position, in deck bits, and each upcard's index in `DECK`."""
    decks = rng.permuted(np.tile(np.arange(24, dtype=np.int32), (count, 1)), axis=1)
    return (1 << decks[:, :20]).reshape(count, 4, 5).sum(axis=2, dtype=np.int32).T.copy(), decks[:, 20].copy()


def drawn(values: Array, allowed: Array, temperature: float, slip: float, rng: np.random.Generator) -> Array:
    """Choose a move in each row at random: mostly a good one, but with chance `slip` any that is allowed."""
    chances = (1 - slip) * softmax(values, allowed, temperature) + slip * allowed / allowed.sum(axis=-1, keepdims=True)
    return np.asarray((chances / rng.standard_exponential(chances.shape, np.float32).clip(1e-9)).argmax(axis=1))


def seated(count: int, mixed: float, rng: np.random.Generator) -> Array:
    """Choose styles by position. A `mixed` share of the tables have every style, and the rest only sound players.

    At half of the mixed tables all four are alike. A dealer is seldom stuck but at a table of timid callers.
    """
    any_style = rng.choice(len(styles.SHARE), (4, count), p=styles.SHARE)
    any_style = np.where(rng.random(count) < 0.5, any_style, any_style[0])
    return np.where(rng.random(count) < mixed, any_style, styles.SOUND)


def auction(
    callers: Callers, hands: Array, upcard: Array, players: Array, slip: float, rng: np.random.Generator
) -> tuple[Array, Array]:
    """Run the calling in each deal. Return the turn at which it ends, and the bid that ends it."""
    bid, turns = np.zeros(len(upcard), np.intp), np.zeros(len(upcard), np.int32)
    for turn in range(LAST_TURN + 1):
        (rows,) = np.nonzero(bid == 0)
        values = callers.as_seen(hands[turn & 3, rows], upcard[rows], turn, players[turn & 3, rows])
        bid[rows], turns[rows] = drawn(values, callers.allowed(turn), 0.04, slip, rng), turn
    return turns, bid


def calls(callers: Callers, deals: int, mixed: float, rng: np.random.Generator) -> Examples:
    """Make examples of calling: at each turn, try every allowed bid and play the hand out."""
    hands, upcard = shuffled_deals(SPARE * deals, rng)
    players = seated(len(upcard), mixed, rng)
    parts = []
    passed = np.ones((len(AT_TURN), len(upcard)), bool)
    for turn, share in enumerate(AT_TURN):
        # A seat's own earlier pass is not required, so that the network also learns hands that it would have called.
        own_turn = np.arange(len(passed)) == turn - 4
        others_passed = passed[~own_turn].all(axis=0)
        counts_as_passed = passed[own_turn].all(axis=0) | (rng.random(len(upcard)) < 0.3)
        (reached,) = np.nonzero(others_passed & counts_as_passed)
        (going,) = np.nonzero((~passed).sum(axis=0) < 2)
        values = callers.as_seen(hands[turn & 3, going], upcard[going], turn, players[turn & 3, going])
        passed[turn, going] = drawn(values, callers.allowed(turn), 0.04, 0, rng) == 0
        rows = reached[: round(share * deals)]
        (bids,) = np.nonzero(callers.allowed(turn))
        row_per_bid = rows.repeat(len(bids))
        table = np.where(np.arange(4)[:, None] == turn & 3, styles.SOUND, players[:, row_per_bid])
        points = np.full((len(rows), BIDS), UNTRIED, np.int8)
        results = callers.finish(hands[:, row_per_bid], upcard[row_per_bid], turn, np.tile(bids, len(rows)), table)
        points[:, bids] = results.reshape(-1, len(bids))
        parts.append(Examples(calling.features(hands[turn & 3, rows], upcard[rows], turn, callers.stick), points))
    return Examples.joined(parts)


def cards(callers: Callers, deals: int, mixed: float, open_hands: bool, rng: np.random.Generator) -> Examples:
    """Make examples of card play from fresh deals.

    After each move the modeled players finish the hand or, with `open_hands`, the solver does.
    """
    hands, upcard = shuffled_deals(SPARE * deals, rng)
    players = seated(len(upcard), mixed, rng)
    turn, bid = auction(callers, hands, upcard, players, 0.03, rng)
    stuck = np.flatnonzero(turn == LAST_TURN)[: round(STUCK_SHARE * deals)]
    rows = np.union1d(stuck, np.arange(deals - len(stuck)))
    tables = calling.tables_after(hands[:, rows], upcard[rows], turn[rows], bid[rows]).played_by(players[:, rows])
    return played(callers.weights.play, tables, open_hands, rng)


def played(network: Policy, tables: Tables, open_hands: bool, rng: np.random.Generator) -> Examples:
    """Play the tables through, and make an example of each real choice by trying every distinct card in it."""
    parts = []
    while tables.trick < TRICKS_IN_A_DEAL - 1:
        tables = tables[np.flatnonzero(~tables.decided())]
        legal = tables.legal()
        card = legal & -legal
        (rows,) = np.nonzero(legal != card)
        choice = Choice(tables[rows])
        features, distinct = choice.features(), spread(choice.distinct)
        real = (distinct.sum(axis=1) > 1) & (features[:, 2] & BOOKISH == 0)
        row, slot = np.nonzero(distinct & real[:, None])
        before = choice.tables[row]
        after = before.after(choice.card(slot, row))
        points = np.full((len(rows), SLOTS), UNTRIED, np.int8)
        points[row, slot] = before.movers_sign() * (_solved(after) if open_hands else play_out(network, after))
        parts.append(Examples(features[real], points[real]))
        card[rows] = choice.card(_explored(network, features, choice, rng))
        tables = tables.after(card)
    return Examples.joined(parts)


def _explored(network: Policy, features: Array, choice: Choice, rng: np.random.Generator) -> Array:
    """Choose a slot to play. People play any of two touching cards, so the network must see them all played."""
    slot = drawn(network(features), spread(choice.distinct), 0.015, 0.03, rng)
    for _ in range(2):
        slot += (choice.legal >> slot + 1 & 1) * (rng.random(len(slot)) < 0.4)
    return slot


def _solved(tables: Tables) -> Array:
    """Return the makers' points at each table if everyone plays perfectly with all the cards showing."""
    if not len(tables):
        return tables.points()
    out = np.where(tables.alone, tables.maker ^ 2, -1)
    turn = np.where(out == tables.ply, tables.ply + 1, tables.ply)
    if (turn == 4).any():  # The trick is over but for the seat that sits out.
        points = np.empty(len(tables), np.int8)
        (over,) = np.nonzero(turn == 4)
        (rest,) = np.nonzero(turn < 4)
        points[over], points[rest] = _solved(tables[over].after(np.zeros(len(over), np.int32))), _solved(tables[rest])
        return points
    none = np.zeros_like(turn)
    columns = (
        *tables.hands,
        tables.maker & 1,
        tables.alone << (tables.maker ^ 2),
        turn,
        none,
        tables.led & -tables.led,
        tables.best,
        tables.winner,
        none + TRICKS_IN_A_DEAL - tables.trick,
    )
    return tables.points(fastest().tricks_of_each(np.stack(columns, axis=1)))
