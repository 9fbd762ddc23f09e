"""Plays thousands of deals in step on the advisor's tables, for players who need only the networks or chance.

As in `batched_deals.py`, a *position* is a seat counted from the dealer's left.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from cards.bots.playing import Player
from cards.euchre.advisor.models import defending
from cards.euchre.advisor.models.calling import BIDS, FIRST_ALONE, Callers, bids_for, legal, tables_after, trump_of
from cards.euchre.advisor.models.card_play import SLOTS, Choice, choose, spread
from cards.euchre.advisor.models.network import Array, shipped
from cards.euchre.advisor.simulation.batched_deals import Tables
from cards.euchre.advisor.simulation.endings import ending_of, points_under
from cards.euchre.advisor.simulation.lines import in_the_deck
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.bots import named
from cards.euchre.bots.record import CODES, DEALT, DISCARD, FIRST_ANSWER, FIRST_BID, NO_MOVE
from cards.euchre.engine.bidding import LAST_TURN
from cards.euchre.engine.deck import DECK, HAND_SIZE
from cards.euchre.engine.farmers_hand import LOW
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL
from cards.euchre.players.regulars import MISJUDGMENT

_BLIND = -1.0
"""The misjudgment that stands for a random player, who does not look at the networks' values at all."""
_MISJUDGMENT = {named.at_random: _BLIND} | {named.PLAYERS[level]: most for level, most in MISJUDGMENT.items()}
_BID_CODES = np.array([[CODES[bid] for bid in bids_for(upcard)] for upcard in DECK], np.uint8)
_ANSWER_CODES = np.array([CODES[answer] for answer in defending.ANSWERS], np.uint8)
_POSITIONS = np.arange(4)[:, None]


def can_play(players: Sequence[Player]) -> bool:
    """Return whether all of these players can be played in step."""
    return all(player.choose in _MISJUDGMENT for player in players)


def play(records: Array, players: Sequence[Player], rules: Rules, rng: np.random.Generator) -> Array:
    """Play new deals and write what happens into their records.

    Return the numbers of the deals that are left for the engine, which are those where a farmer may exchange.
    """
    cards = 1 << records["deck"][:, :DEALT].T.astype(np.int32, order="C")
    by_seat = cards.reshape(-1, HAND_SIZE, len(records)).sum(axis=1, dtype=np.int32)
    has_farmer = (by_seat & ~deck_bits(LOW) == 0).any(axis=0) & rules.farmers_hand
    (rows,) = np.nonzero(~has_farmer)
    seats = (records["dealer"][rows] + 1 + _POSITIONS) & 3
    misjudgment = np.array([_MISJUDGMENT[player.choose] for player in players], np.float32)[seats]
    _Batch(records, rows, by_seat[seats, rows], misjudgment, _callers(rules), rng).play(rules)
    return np.flatnonzero(has_farmer)


@cache
def _callers(rules: Rules) -> Callers:
    return Callers.under(shipped(), rules, np.array([points_under(rules)] * 2, float))


class _Batch:
    """The deals in some `rows` of the records. `hands` and `misjudgment` have a row for each position."""

    def __init__(
        self, records: Array, rows: Array, hands: Array, misjudgment: Array, callers: Callers, rng: np.random.Generator
    ) -> None:
        self.records, self.rows, self.hands, self.misjudgment = records, rows, hands, misjudgment
        self.callers, self.rng = callers, rng
        self.upcard = records["deck"][rows, DEALT].astype(np.int32)

    def play(self, rules: Rules) -> None:
        bid, called_at = self._call()
        (called,) = np.nonzero(bid)
        if not len(called):
            return
        bid, called_at, self.rows, self.upcard = bid[called], called_at[called], self.rows[called], self.upcard[called]
        self.hands, self.misjudgment = self.hands[:, called], self.misjudgment[:, called]
        defender = self._answer(bid, called_at) if rules.defend_alone else 0
        trump = trump_of(self.upcard, bid)
        tables = tables_after(self.hands, self.upcard, called_at, bid, rules.lead_left_of_loner, defender)
        tables = self._play_cards(tables, trump)
        results = {
            "called_at": called_at,
            "trump": trump,
            "alone": tables.alone,
            "hand": self.hands[called_at & 3, np.arange(len(bid))],
            "tricks": tables.made,
            "points": points_under(rules)[ending_of(tables.points(), tables.alone, tables.defender != 0)],
        }
        for field, values in results.items():
            self.records[field][self.rows] = values

    def _call(self) -> tuple[Array, Array]:
        """Return the number of the bid that ends the calling in each deal, and its turn."""
        callers = self.callers
        bid, called_at = np.zeros((2, len(self.rows)), np.int32)
        for turn in range(LAST_TURN + 1):
            (deals,) = np.nonzero(bid == 0)
            misjudgment = self.misjudgment[turn & 3, deals]
            values = np.zeros((len(deals), BIDS), np.float32)
            thinks = misjudgment != _BLIND
            seen = callers.values(self.hands[turn & 3, deals[thinks]], self.upcard[deals[thinks]], turn)
            values[thinks] = np.where(callers.allowed(turn), seen, -np.inf)
            bid[deals] = self._pick(values, legal(callers.stick, callers.canadian, turn), misjudgment)
            called_at[deals] = turn
            self.records["moves"][self.rows[deals], FIRST_BID + turn] = _BID_CODES[self.upcard[deals], bid[deals]]
        return bid, called_at

    def _answer(self, bid: Array, called_at: Array) -> Array:
        """Ask the defenders against each loner, and return who defends alone, as `Tables.defender`."""
        defender = np.zeros_like(bid)
        for nth, step in enumerate(defending.STEPS):
            (deals,) = np.nonzero((bid >= FIRST_ALONE) & (defender == 0))
            position = (called_at[deals] + step) & 3
            call = self.upcard[deals], called_at[deals], bid[deals]
            values = self.callers.answers(self.hands[position, deals], *call, step)
            answer = self._pick(values, np.array(True), self.misjudgment[position, deals])
            defender[deals] = step * answer
            self.records["moves"][self.rows[deals], FIRST_ANSWER + nth] = _ANSWER_CODES[answer]
        return defender

    def _play_cards(self, tables: Tables, trump: Array) -> Tables:
        """Play the discard and all five tricks, and return the finished tables."""
        every, played = np.arange(len(tables)), []
        is_exact = not self.misjudgment.any()
        while tables.trick < TRICKS_IN_A_DEAL:
            if is_exact:
                card = choose(self.callers.weights.play, tables)
            else:
                position = (tables.mover - tables.dealer - 1) & 3
                card = self._misjudged_card(tables, self.misjudgment[position, every])
            played.append(card)
            tables = tables.after(card)
        cards = in_the_deck(np.array(played), trump)
        self.records["moves"][self.rows, DISCARD:] = np.where(cards, np.bitwise_count(cards - 1), NO_MOVE).T
        return tables

    def _misjudged_card(self, tables: Tables, misjudgment: Array) -> Array:
        """Return the card that the mover plays at each table, or 0 for a mover who has nothing to play."""
        cards = tables.legal()
        (deals,) = np.nonzero(cards & (cards - 1))
        if not len(deals):
            return cards
        choice, misjudgment = Choice(tables[deals]), misjudgment[deals]
        values = np.zeros((len(deals), SLOTS), np.float32)
        thinks = misjudgment != _BLIND
        if thinks.any():
            # Touching cards are all worth the same as the lowest of them, which is the one that the network values.
            lowest = np.maximum.accumulate(spread(choice.distinct)[thinks] * np.arange(SLOTS, dtype=np.uint8), axis=1)
            values[thinks] = np.take_along_axis(self.callers.weights.play(choice.features()[thinks]), lowest, axis=1)
        cards[deals] = choice.card(self._pick(values, spread(choice.legal), misjudgment))
        return cards

    def _pick(self, values: Array, is_legal: Array, misjudgment: Array) -> Array:
        """Return the legal column that looks best in each row, once each value is overrated by a random amount."""
        if misjudgment.any():
            most = misjudgment[:, None]
            values = np.where(most == _BLIND, 0, values) + abs(most) * self.rng.random(values.shape, np.float32)
        return np.asarray(np.where(is_legal, values, -np.inf).argmax(axis=1))
