"""Positions from self-play, each with the result of every move that could be made in it."""

from typing import NamedTuple

import numpy as np

from cards.euchre.advisor import calling
from cards.euchre.advisor.calling import BIDS, Callers
from cards.euchre.advisor.card_play import SLOTS, Choice, play_out, spread
from cards.euchre.advisor.network import Array, Network, softmax
from cards.euchre.advisor.tables import Tables
from cards.euchre.solver import fastest
from cards.euchre.tricks import TRICKS_IN_A_DEAL

UNTRIED = -128
KEPT_AT_TURN = (0.15, 0.2, 0.25, 0.25, 0.4, 0.7, 1, 1)
"""Few deals reach the late turns, so more of those are kept."""


class Examples(NamedTuple):
    features: Array
    points: Array
    """For the mover's side after each move, or `UNTRIED`."""

    @classmethod
    def joined(cls, parts: "list[Examples]") -> "Examples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def shuffled_deals(count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Hands by position, and upcards."""
    decks = rng.permuted(np.tile(np.arange(24, dtype=np.int32), (count, 1)), axis=1)
    return (1 << decks[:, :20]).reshape(count, 4, 5).sum(axis=2, dtype=np.int32).T.copy(), decks[:, 20].copy()


def drawn(values: Array, allowed: Array, temperature: float, slip: float, rng: np.random.Generator) -> Array:
    """Mostly a good move; with chance `slip`, any move at all."""
    chances = (1 - slip) * softmax(values, allowed, temperature) + slip * allowed / allowed.sum(axis=-1, keepdims=True)
    return np.asarray((chances / rng.standard_exponential(chances.shape, np.float32).clip(1e-9)).argmax(axis=1))


def auction(
    callers: Callers, hands: Array, upcard: Array, slip: float, rng: np.random.Generator
) -> tuple[Array, Array]:
    """The turn at which each deal's calling ends, and the bid that ends it."""
    bid, turns = np.zeros(len(upcard), np.intp), np.zeros(len(upcard), np.int32)
    for turn in range(8):
        (rows,) = np.nonzero(bid == 0)
        values = callers.values(hands[turn & 3, rows], upcard[rows], turn)
        bid[rows], turns[rows] = drawn(values, callers.allowed(turn), 0.04, slip, rng), turn
    return turns, bid


def calls(callers: Callers, deals: int, rng: np.random.Generator) -> Examples:
    hands, upcard = shuffled_deals(deals, rng)
    last_turn, _ = auction(callers, hands, upcard, 0, rng)
    parts = []
    for turn, share in enumerate(KEPT_AT_TURN):
        # A seat's own earlier pass is not required, so that the network also learns hands that it would have called.
        reached = last_turn >= turn
        if turn >= 4:
            others = np.ones(deals, bool)
            for earlier in set(range(turn)) - {turn - 4}:
                values = callers.values(hands[earlier & 3], upcard, earlier)
                others &= np.where(callers.allowed(earlier), values, -np.inf).argmax(axis=1) == 0
            reached |= others & (rng.random(deals) < 0.3)
        (rows,) = np.nonzero(reached & (rng.random(deals) < share))
        (bids,) = np.nonzero(callers.allowed(turn))
        each = rows.repeat(len(bids))
        points = np.full((len(rows), BIDS), UNTRIED, np.int8)
        points[:, bids] = callers.finish(hands[:, each], upcard[each], turn, np.tile(bids, len(rows))).reshape(
            -1, len(bids)
        )
        parts.append(Examples(calling.features(hands[turn & 3, rows], upcard[rows], turn, callers.stick), points))
    return Examples.joined(parts)


def cards(callers: Callers, deals: int, open_hands: bool, rng: np.random.Generator) -> Examples:
    """Each move is followed by the network's own play, or with `open_hands` by the solver's."""
    hands, upcard = shuffled_deals(deals, rng)
    tables = calling.tables_after(hands, upcard, *auction(callers, hands, upcard, 0.05, rng))
    return played(callers.weights.cards, tables, open_hands, rng)


def played(network: Network, tables: Tables, open_hands: bool, rng: np.random.Generator) -> Examples:
    parts = []
    while tables.trick < TRICKS_IN_A_DEAL - 1:
        tables = tables[np.flatnonzero(~tables.decided())]
        legal = tables.legal()
        card = legal & -legal
        (rows,) = np.nonzero(legal != card)
        choice = Choice(tables[rows])
        features, distinct = choice.features(), spread(choice.distinct)
        real = distinct.sum(axis=1) > 1
        row, slot = np.nonzero(distinct & real[:, None])
        before = choice.tables[row]
        after = before.after(choice.card(slot, row))
        points = np.full((len(rows), SLOTS), UNTRIED, np.int8)
        points[row, slot] = before.movers_sign() * (_solved(after) if open_hands else play_out(network, after))
        parts.append(Examples(features[real], points[real]))
        card[rows] = choice.card(_explored(network, features, choice, rng))
        tables = tables.after(card)
    return Examples.joined(parts)


def _explored(network: Network, features: Array, choice: Choice, rng: np.random.Generator) -> Array:
    """A slot to play. Of touching cards, people play any, so the network must see them all played."""
    slot = drawn(network(features), spread(choice.distinct), 0.015, 0.03, rng)
    for _ in range(2):
        slot += (choice.legal >> slot + 1 & 1) * (rng.random(len(slot)) < 0.4)
    return slot


def _solved(t: Tables) -> Array:
    if not len(t):
        return t.points()
    out = np.where(t.alone, t.maker ^ 2, -1)
    turn = np.where(out == t.ply, t.ply + 1, t.ply)
    if (turn == 4).any():  # The trick is over but for the seat that sits out.
        points, (over,), (rest,) = np.empty(len(t), np.int8), np.nonzero(turn == 4), np.nonzero(turn < 4)
        points[over], points[rest] = _solved(t[over].after(np.zeros(len(over), np.int32))), _solved(t[rest])
        return points
    none = np.zeros_like(turn)
    columns = (
        *t.hands,
        t.maker & 1,
        t.alone << (t.maker ^ 2),
        turn,
        none,
        t.led & -t.led,
        t.best,
        t.winner,
        none + TRICKS_IN_A_DEAL - t.trick,
    )
    return t.points(fastest().tricks_of_each(np.stack(columns, axis=1)))
