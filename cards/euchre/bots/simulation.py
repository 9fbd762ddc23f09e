"""Plays many deals of Euchre, in step where the players allow it, and turns their records into rows."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cards.bots.playing import Player, play_out
from cards.bots.progress import Progress
from cards.bots.simulation import Simulation
from cards.chance import Chance
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.bots import batches, record
from cards.euchre.engine.bidding import TURNS_IN_A_ROUND
from cards.euchre.engine.bowers import left_bower, right_bower, whole_suit
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import DECK, SUITS
from cards.euchre.engine.rules import Rules
from cards.reasons import Reason, because
from cards.text import write_cards

BATCH = 4096
"""How many deals are played at a time. This keeps the working memory the same however many deals there are."""
_CARD_NAMES, _SUIT_NAMES = (np.array([str(each) for each in things], object) for things in (DECK, SUITS))
_TRUMPS = np.array([deck_bits(whole_suit(suit, suit)) for suit in SUITS])
_BOWERS = np.array([deck_bits((right_bower(suit), left_bower(suit))) for suit in SUITS])


def play(count: int, players: Sequence[Player], rules: Rules, seed: int | str, progress: Progress) -> "Deals":
    """Play `count` deals with a player in each seat. The cards depend on the seed alone."""
    chance = Chance(seed)
    shuffler, rng = np.random.PCG64(chance.seed()), np.random.default_rng(chance.seed())
    records = np.empty(count, record.RECORD)
    for start in range(0, count, BATCH):
        batch = records[start : start + BATCH]
        batch[:] = record.shuffled(len(batch), shuffler)
        left = np.arange(len(batch))
        if batches.can_play(players):
            left = batches.play(batch, players, rules, rng)
            progress.advance(len(batch) - len(left))
        for number in left.tolist():
            deal = record.replayed(batch[number], rules)
            record.store(play_out(deal, players, Chance(f"{seed}/{start + number}"), describe), batch[number])
            progress.advance()
    return Deals(records, tuple(player.name for player in players), rules, seed)


def describe(deal: Deal) -> Reason:
    """Say what the seat to move can see."""
    assert deal.turn is not None
    view = deal.view(deal.turn)
    seat, hand = view.seat, write_cards(view.hand)
    if view.contract is None:
        return because("bot-was-bidding", seat=seat, hand=hand, dealer=view.dealer, upcard=str(view.upcard))
    maker, trump = view.contract.maker, view.contract.trump
    if not view.trick:
        return because("bot-was-first", seat=seat, hand=hand, maker=maker, trump=trump)
    trick = write_cards(play.card for play in view.trick)
    return because("bot-was-following", seat=seat, hand=hand, maker=maker, trump=trump, trick=trick)


class Deals(Simulation[Deal]):
    """Many finished deals of Euchre. `deals[0]` is a `Deal`, and `rows()` and `to_pandas()` have a row for each."""

    def __init__(self, records: Array, players: tuple[str, ...], rules: Rules, seed: int | str) -> None:
        self._records, self.players, self.rules, self.seed = records, players, rules, seed

    def __len__(self) -> int:
        return len(self._records)

    def to_pandas(self) -> Any:
        """Return the rows as a `pandas.DataFrame`. It is built from whole columns, to save time and memory."""
        import pandas  # type: ignore[import-untyped, unused-ignore]

        return pandas.DataFrame(_columns(self._records), copy=False).infer_objects()

    def _margins(self) -> list[int]:
        return list(_margins(self._records).tolist())

    def _replay(self, number: int) -> Deal:
        return record.replayed(self._records[number], self.rules)

    def _first_rows(self, deals: int) -> list[dict[str, Any]]:
        columns = {name: values.tolist() for name, values in _columns(self._records[:deals]).items()}
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _makers(records: Array) -> Array:
    return np.asarray((records["dealer"] + 1 + records["called_at"]) & 3, np.int64)


def _margins(records: Array) -> Array:
    return np.asarray(records["points"] * (1 - 2 * (_makers(records) & 1)))


def _columns(records: Array) -> dict[str, Array]:
    """Return the rows' values by column. Where everyone passed, the columns about the maker hold None."""
    called_at, trump = records["called_at"].astype(np.int64), records["trump"]
    hands, hand_numbers = np.unique(records["hand"], return_inverse=True)
    hand_names = [write_cards(card for card in DECK if hand >> card.index & 1) for hand in hands.tolist()]
    of_the_maker = {
        "trump": _SUIT_NAMES[trump],
        "round": 1 + called_at // TURNS_IN_A_ROUND,
        "maker": _makers(records),
        "position": 1 + called_at % TURNS_IN_A_ROUND,
        "alone": records["alone"].copy(),
        "hand": np.array(hand_names, object)[hand_numbers],
        "trumps": np.bitwise_count(records["hand"] & _TRUMPS[trump]).astype(np.int64),
        "bowers": np.bitwise_count(records["hand"] & _BOWERS[trump]).astype(np.int64),
        "tricks": records["tricks"].astype(np.int64),
    }
    if (called_at < 0).any():
        of_the_maker = {name: np.where(called_at < 0, np.array(None), values) for name, values in of_the_maker.items()}
    return {
        "deal": np.arange(len(records), dtype=np.int64),
        "dealer": records["dealer"].astype(np.int64),
        "upcard": _CARD_NAMES[records["deck"][:, record.DEALT]],
        **of_the_maker,
        "points": records["points"].astype(np.int64),
        "margin": _margins(records),
    }
