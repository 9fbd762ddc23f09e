"""What each other seat may have been dealt, weighed by how likely that hand makes all that the seat has done.

A seat's choices depend on its own cards alone, so each seat is weighed apart, over every hand that it could hold.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cards.euchre.advisor import defending, replay
from cards.euchre.advisor.calling import Callers, bids_for
from cards.euchre.advisor.card_play import Choice, spread
from cards.euchre.advisor.network import Array, Policy, softmax
from cards.euchre.advisor.tables import Tables, laid_out
from cards.euchre.bowers import whole_suit
from cards.euchre.deck import HAND_SIZE, SUITS
from cards.euchre.farming import KEPT, LOW
from cards.euchre.view import View

# People are not the networks. A move that the network thinks worse by the temperature, in points, is e times less
# likely; and with the chance of a slip, a move is any move at all.
CALL_TEMPERATURE, CALL_SLIP = 0.08, 0.01
CARD_TEMPERATURE, CARD_SLIP = 0.04, 0.03
SHY = ((0.15, 0.3), (0.4, 0.8))
"""People pass more than the networks do. For each round: the share who overrate a pass, and by how many points."""
MOST_HANDS = 3000
"""Past this many, the hands that go on to be weighed by their card play are a fair sample."""
LOWS = replay.deck_bits(LOW)


class Holdings(NamedTuple):
    """One seat's possible hands. All three arrays are alike in length."""

    secret: Array
    """The cards dealt that the viewer has not seen, as a bit for each card of `view.unseen`."""
    discard: Array
    """In deck bits; 0 for none."""
    weight: Array

    def some(self, rows: Array) -> "Holdings":
        return Holdings(*(column[rows] for column in self))


@cache
def subsets(of: int, size: int) -> Array:
    return np.flatnonzero(np.bitwise_count(np.arange(1 << of)) == size).astype(np.int32)


def in_deck_bits(secret: Array, view: View) -> Array:
    """Sets of unseen cards, as deck bits."""
    bits = np.zeros(20, np.int32)
    bits[: len(view.unseen)] = [1 << card.index for card in view.unseen]
    low, high = bits.reshape(2, 10) @ ((np.arange(1024, dtype=np.int32) >> np.arange(10, dtype=np.int32)[:, None]) & 1)
    return np.asarray(low[secret & 1023] | high[secret >> 10])


def holdings(view: View, seat: int, callers: Callers, rng: np.random.Generator) -> Holdings:
    known = replay.known_dealt(view, seat)
    secret = subsets(len(view.unseen), HAND_SIZE - known.bit_count())
    hidden = in_deck_bits(secret, view)
    barred = replay.deck_bits(card for suit in view.voids(seat) for card in whole_suit(suit, view.trump))
    discarded = view.upcard_taken and seat == view.dealer
    (rows,) = np.nonzero(np.bitwise_count(hidden & barred) <= discarded)
    secret, hidden = secret[rows], hidden[rows]
    if seat == view.farmer:  # Any two of its nines and tens may be the ones that it kept.
        lows = np.bitwise_count((hidden | known) & LOWS).astype(int)
        secret, hidden, ways = (column[lows >= KEPT] for column in (secret, hidden, lows * (lows - 1)))
    weight = _weigh_bids(view, seat, hidden | known, callers) * _weigh_answer(view, seat, hidden | known, callers)
    found = Holdings(secret, np.zeros_like(secret), weight * ways if seat == view.farmer else weight)
    if view.contract is None or not (discarded or known):
        return found
    if discarded:
        found = _with_discards(view, _thinned(found, 2 * MOST_HANDS, rng), barred, callers.weights.play)
    if any(play.seat == seat for play in view.plays):
        found = _weigh_plays(view, seat, _thinned(found, MOST_HANDS, rng), callers.weights.play)
    return found


def _weigh_bids(view: View, seat: int, hands: Array, callers: Callers) -> Array:
    weight, upcard = np.ones(len(hands)), np.full(len(hands), view.upcard.index)
    for turn in range(replay.position_of(seat, view), len(view.bids), 4):
        bid, allowed = bids_for(view.upcard).index(view.bids[turn]), callers.allowed(turn).copy()
        allowed[bid] = True
        (bids,) = np.nonzero(allowed)
        values = callers.values(hands, upcard, turn).T[bids]
        odds = np.exp(np.maximum((values - values.max(axis=0)) / CALL_TEMPERATURE, -40))
        share, shyness = SHY[turn // 4]
        shy = odds * np.where(bids == 0, np.exp(shyness / CALL_TEMPERATURE), 1)[:, None]
        made = allowed[:bid].sum()
        chance = (1 - share) * odds[made] / odds.sum(axis=0) + share * shy[made] / shy.sum(axis=0)
        weight *= (1 - CALL_SLIP) * chance + CALL_SLIP / len(bids)
    return weight


def _weigh_answer(view: View, seat: int, hands: Array, callers: Callers) -> Array | float:
    for step, answer in zip(defending.STEPS, view.answers, strict=False):
        if view.contract and seat == (view.contract.maker + step) % 4:
            values = callers.answers(hands, *replay.the_call(view, len(hands)), step)
            chance = softmax(values, np.isfinite(values), CALL_TEMPERATURE)[:, defending.ANSWERS.index(answer)]
            return (1 - CALL_SLIP) * chance + CALL_SLIP / len(defending.ANSWERS)
    return 1.0


def _alone_at_tables(view: View, seat: int, found: Holdings) -> Tables:
    """Tables at which only this seat's hand is filled in: the others' do not bear on its choices."""
    hands = np.zeros((4, len(found.secret)), np.int32)
    hands[replay.position_of(seat, view)] = in_deck_bits(found.secret, view) | replay.known_dealt(view, seat)
    return replay.tables_at_the_call(view, hands)


def _with_discards(view: View, found: Holdings, barred: int, network: Policy) -> Holdings:
    """Each hand once for every card that the dealer could have discarded from it."""
    assert view.trump is not None
    trump, choice = SUITS.index(view.trump), Choice(_alone_at_tables(view, view.dealer, found))
    chances = _card_chances(choice, network)
    played = replay.deck_bits(play.card for play in view.plays)
    unplayed = untried = in_deck_bits(found.secret, view) | (1 << view.upcard.index) & ~played
    parts = []
    while untried.any():
        discard = untried & -untried
        untried = untried ^ discard
        weight = found.weight * _chance_of(laid_out(discard, trump), choice, chances)
        parts.append(Holdings(found.secret, discard, weight).some((unplayed ^ discard) & barred == 0))
    return Holdings(*map(np.concatenate, zip(*parts, strict=True)))


def _weigh_plays(view: View, seat: int, found: Holdings, network: Policy) -> Holdings:
    assert view.trump is not None
    weight = found.weight.copy()
    tables = _alone_at_tables(view, seat, found).after(laid_out(found.discard, SUITS.index(view.trump)))
    for player, bit in replay.plies(view):
        card = np.full(len(tables), bit, np.int32)
        if player == seat:
            (rows,) = np.nonzero(tables.legal() != card)
            choice = Choice(tables[rows])
            weight[rows] *= _chance_of(card[rows], choice, _card_chances(choice, network))
        tables = tables.after(card)
    return found._replace(weight=weight)


def _card_chances(choice: Choice, network: Policy) -> Array:
    return softmax(network(choice.features()), spread(choice.distinct), CARD_TEMPERATURE)


def _chance_of(card: Array, choice: Choice, chances: Array) -> Array:
    """Touching cards share the chance that the network gives the lowest of them."""
    lowest = choice.slot_for(card)
    touching = np.bitwise_count(choice.legal & ~(choice.legal + (1 << lowest)))
    chance = chances[np.arange(len(card)), lowest] / touching
    return np.asarray((1 - CARD_SLIP) * chance + CARD_SLIP / np.bitwise_count(choice.legal))


def _thinned(found: Holdings, most: int, rng: np.random.Generator) -> Holdings:
    """Priority sampling: the heavy hands all stay, and a few light ones stand for the rest."""
    if len(found.weight) <= most:
        return found
    priority = found.weight / (1 - rng.random(len(found.weight)))
    threshold = np.partition(priority, -most - 1)[-most - 1]
    kept = found.some(priority > threshold)
    return kept._replace(weight=np.maximum(kept.weight, threshold))
