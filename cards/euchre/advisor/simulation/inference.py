"""Weighs each hand that another seat may have been dealt, by how well it explains that seat's bids and plays.

A seat's choices depend on its own cards alone, so each seat is weighed apart, over every hand that it could hold.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cards.euchre.advisor.assumptions import USUAL, Assumptions
from cards.euchre.advisor.models import defending, styles
from cards.euchre.advisor.models.calling import BIDS, FIRST_ALONE, Callers, bids_for
from cards.euchre.advisor.models.card_play import Choice
from cards.euchre.advisor.models.network import Array, Weights, softmax
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.batched_deals import Tables, laid_out
from cards.euchre.engine.bowers import whole_suit
from cards.euchre.engine.deck import HAND_SIZE, SUITS
from cards.euchre.engine.farmers_hand import KEPT, LOW
from cards.euchre.engine.view import View
from cards.pausing import Steps

MOST_HANDS = 3000
"""Past this many, the hands that go on to be weighed by their card play are a fair sample."""
LOWS = replay.deck_bits(LOW)
_EVERY_STYLE = np.arange(len(styles.STYLES))[:, None]


class Holdings(NamedTuple):
    """One seat's possible hands. They lie along the last axis."""

    secret: Array
    """The cards dealt that the viewer has not seen, as a bit for each card of `view.unseen`."""
    discard: Array
    """The card that the dealer discarded, in deck bits, or 0 for none."""
    by_style: Array
    """Each hand's weight, with a row for each style of player."""

    @property
    def weight(self) -> Array:
        return np.asarray(self.by_style.sum(axis=0, dtype=float))

    def evenly(self) -> "Holdings":
        """Return the same hands with equal weights."""
        return self._replace(by_style=np.ones_like(self.by_style))

    def some(self, rows: Array) -> "Holdings":
        return Holdings(*(column[..., rows] for column in self))


@cache
def subsets(of: int, size: int) -> Array:
    """Return every set of `size` bits among the lowest `of` bits."""
    return np.flatnonzero(np.bitwise_count(np.arange(1 << of)) == size).astype(np.int32)


def in_deck_bits(secret: Array, view: View) -> Array:
    """Convert sets with a bit for each card of `view.unseen` into deck bits."""
    bits = np.zeros(20, np.int32)
    bits[: len(view.unseen)] = [1 << card.index for card in view.unseen]
    low, high = bits.reshape(2, 10) @ ((np.arange(1024, dtype=np.int32) >> np.arange(10, dtype=np.int32)[:, None]) & 1)
    return np.asarray(low[secret & 1023] | high[secret >> 10])


def holdings(
    view: View, seat: int, callers: Callers, rng: np.random.Generator, assumed: Assumptions = USUAL
) -> Steps[Holdings]:
    """Return the hands that a seat could have been dealt, weighted by all that it has done."""
    possible = yield from holdings_by_calls(view, seat, callers, assumed)
    return (yield from weighed_by_cards(view, seat, possible, callers.precise.weights, rng))


def holdings_by_calls(view: View, seat: int, callers: Callers, assumed: Assumptions) -> Steps[Holdings]:
    """Return the hands that a seat could have been dealt, weighted by what it has said."""
    known = replay.known_dealt(view, seat)
    callers = callers.precise
    secret = subsets(len(view.unseen), HAND_SIZE - known.bit_count())
    hidden = in_deck_bits(secret, view)
    discarded = view.upcard_taken and seat == view.dealer
    fits = np.bitwise_count(hidden & _in_voids(view, seat)) <= discarded
    if any(assumed.dealt):
        given = replay.deck_bits(card for cards in assumed.dealt for card in cards)
        fits &= (hidden | known) & given == replay.deck_bits(assumed.dealt[seat])
    (rows,) = np.nonzero(fits)
    secret, hidden = secret[rows], hidden[rows]
    if seat == view.farmer:  # Any two of its nines and tens may be the ones that it kept.
        lows = np.bitwise_count((hidden | known) & LOWS).astype(int)
        secret, hidden, ways = (column[lows >= KEPT] for column in (secret, hidden, lows * (lows - 1)))
    shares = styles.shares_of(dict(assumed.styles[seat]))
    by_bids = yield from _weigh_bids(view, seat, hidden | known, callers, shares)
    weight = by_bids * _weigh_answer(view, seat, hidden | known, callers)
    return Holdings(secret, np.zeros_like(secret), weight * ways if seat == view.farmer else weight)


def weighed_by_cards(
    view: View, seat: int, possible: Holdings, weights: Weights, rng: np.random.Generator
) -> Steps[Holdings]:
    """Weigh a seat's possible hands by its discard, and by the cards that it has played."""
    if view.upcard_taken and seat == view.dealer and len(possible.secret):
        possible = _with_discards(view, _thinned(possible, 2 * MOST_HANDS, rng), _in_voids(view, seat), weights)
    if any(play.seat == seat for play in view.plays) and len(possible.secret):
        possible = yield from _weigh_plays(view, seat, _thinned(possible, MOST_HANDS, rng), weights)
    return possible


def _in_voids(view: View, seat: int) -> int:
    """Return, in deck bits, every card of the suits that a seat has failed to follow."""
    return replay.deck_bits(card for suit in view.voids(seat) for card in whole_suit(suit, view.trump))


def _weigh_bids(view: View, seat: int, hands: Array, callers: Callers, shares: Array) -> Steps[Array]:
    """Return, by style and hand, the style's share of players times the chance that it would make the seat's bids."""
    weight = shares[:, None].repeat(len(hands), axis=1)
    upcard = np.full(len(hands), view.upcard.index)
    for turn in range(replay.position_of(seat, view), len(view.bids), 4):
        bid = bids_for(view.upcard).index(view.bids[turn])
        allowed = callers.allowed(turn).copy()
        allowed[bid] = True
        (calls,) = np.nonzero(allowed[1:])
        values = np.ascontiguousarray(callers.values(hands, upcard, turn).T)
        yield
        top = values[1 + calls].max(axis=0)
        passes = _odds(styles.worth_of_passing(values[0], turn, _EVERY_STYLE) - top) * allowed[0]
        chance = (_odds(values[bid] - top) if bid else passes) / (passes + _odds(values[1 + calls] - top).sum(axis=0))
        chance[styles.BY_THE_BOOK] = _chance_among(callers.book_odds(hands, upcard, turn), allowed, bid)
        slips = allowed * np.where(np.arange(BIDS) < FIRST_ALONE, 1, styles.LONE_SLIP)
        weight *= _with_slips(chance, styles.CALL_SLIP, slips[bid] / slips.sum())
        yield
    return weight


def _odds(points: Array) -> Array:
    return np.asarray(np.exp((points / styles.CALL_TEMPERATURE).clip(-30, 30)))


def _chance_among(log_odds: Array, allowed: Array, bid: int) -> Array:
    return np.asarray(1 / np.exp((log_odds.T[allowed] - log_odds[:, bid]).clip(-30, 30)).sum(axis=0))


def _with_slips(chance: Array, slip: Array, by_luck: Array | float) -> Array:
    """Mix each style's chance of choosing a move with the chance that it slips and makes the move by luck."""
    return np.asarray((1 - slip[:, None]) * chance + slip[:, None] * by_luck)


def _weigh_answer(view: View, seat: int, hands: Array, callers: Callers) -> Array | float:
    """Return, by style and hand, the chance of the seat's answer to a loner, or 1 if it gave none."""
    for step, answer in zip(defending.STEPS, view.answers, strict=False):
        if view.contract and seat == (view.contract.maker + step) % 4:
            values = callers.answers(hands, *replay.the_call(view, len(hands)), step)
            chance = softmax(values, np.isfinite(values), styles.CALL_TEMPERATURE)[:, defending.ANSWERS.index(answer)]
            return _with_slips(chance, styles.CALL_SLIP, 1 / len(defending.ANSWERS))
    return 1.0


def _alone_at_tables(view: View, seat: int, possible: Holdings) -> Tables:
    """Return tables at which only this seat's hand is filled in, since the others do not bear on its choices."""
    hands = np.zeros((4, len(possible.secret)), np.int32)
    hands[replay.position_of(seat, view)] = in_deck_bits(possible.secret, view) | replay.known_dealt(view, seat)
    return replay.tables_at_the_call(view, hands)


def _with_discards(view: View, possible: Holdings, barred: int, weights: Weights) -> Holdings:
    """Repeat each hand once for every card that the dealer could have discarded from it."""
    assert view.trump is not None
    trump = SUITS.index(view.trump)
    choice = Choice(_alone_at_tables(view, view.dealer, possible))
    chances = _card_chances(choice, weights)
    played = replay.deck_bits(play.card for play in view.plays)
    unplayed = untried = in_deck_bits(possible.secret, view) | (1 << view.upcard.index) & ~played
    parts = []
    while untried.any():
        discard = untried & -untried
        untried = untried ^ discard
        weight = possible.by_style * _chance_of(laid_out(discard, trump), choice, chances)
        parts.append(Holdings(possible.secret, discard, weight).some((unplayed ^ discard) & barred == 0))
    return Holdings(*map(np.hstack, zip(*parts, strict=True)))


def _weigh_plays(view: View, seat: int, possible: Holdings, weights: Weights) -> Steps[Holdings]:
    """Multiply each hand's weight by the chance that it would play the cards that the seat played."""
    assert view.trump is not None
    weight = possible.by_style.copy()
    tables = _alone_at_tables(view, seat, possible).after(laid_out(possible.discard, SUITS.index(view.trump)))
    for player, bit in replay.plies(view):
        card = np.full(len(tables), bit, np.int32)
        if player == seat:
            yield
            (rows,) = np.nonzero(tables.legal() != card)
            choice = Choice(tables[rows])
            weight[:, rows] *= _chance_of(card[rows], choice, _card_chances(choice, weights))
        tables = tables.after(card)
    return possible._replace(by_style=weight)


def _card_chances(choice: Choice, weights: Weights) -> Array:
    """Return the chance of playing each card: by style, by distinct card from the lowest slot up, and by hand."""
    features = choice.features()
    every = np.arange(len(choice.legal))
    slots: list[Array] = []
    left = choice.distinct
    while not slots or left.any():
        slots.append(np.frexp(left & -left)[1] - 1)
        left = left & left - 1
    sound, book = (
        np.where(np.less(slots, 0), -np.inf, network(features)[every, slots])
        for network in (weights.play, weights.book_cards)
    )
    log_odds = (sound - sound.max(axis=0)) / styles.CARD_TEMPERATURE[:, None, None]
    log_odds[styles.BY_THE_BOOK] = book - book.max(axis=0)
    odds = np.exp(np.maximum(log_odds, -30))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _chance_of(card: Array, choice: Choice, chances: Array) -> Array:
    """Return each style's chance of playing the card. Touching cards share the chance of the lowest of them."""
    lowest = 1 << choice.slot_for(card)
    touching = np.bitwise_count(choice.legal & ~(choice.legal + lowest))
    chance = chances[:, np.bitwise_count(choice.distinct & lowest - 1), np.arange(len(card))] / touching
    return _with_slips(chance, styles.CARD_SLIP, 1 / np.bitwise_count(choice.legal))


def _thinned(possible: Holdings, most: int, rng: np.random.Generator) -> Holdings:
    """Keep at most `most` hands by priority sampling: heavy hands all stay, and a few light ones stand for the rest."""
    if len(possible.secret) <= most:
        return possible
    priority = possible.weight / (1 - rng.random(len(possible.secret)))
    threshold = np.partition(priority, -most - 1)[-most - 1]
    kept = possible.some(priority > threshold)
    return kept._replace(by_style=kept.by_style * np.maximum(1, threshold / kept.weight))
