"""Play-outs that keep every card, so that two moves can be compared trick by trick."""

from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from cards.euchre.advisor.models.calling import Callers, tables_after, trump_of
from cards.euchre.advisor.models.card_play import choose
from cards.euchre.advisor.models.defending import STEPS
from cards.euchre.advisor.models.network import Array, Policy
from cards.euchre.advisor.simulation.batched_deals import DEALER, DISCARDING, Tables
from cards.euchre.advisor.simulation.endings import USUAL, VOID, ending_of
from cards.euchre.advisor.simulation.guesses import Guesses
from cards.euchre.engine.deck import DECK, SUITS, Card
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL
from cards.euchre.solver.layout import BITS

YOU, WEST, PARTNER, EAST = range(4)
"""Seats are counted from the viewer's, as `Place` counts them."""
_IN_THE_DECK = np.zeros((len(SUITS), 33), np.int32)
for _row, _suit in zip(_IN_THE_DECK, SUITS, strict=True):
    _row[[bit.bit_length() for bit in BITS[_suit]]] = 1 << np.arange(len(BITS[_suit]))


@dataclass(frozen=True, eq=False)
class Lines:
    """How each guessed deal went after one move. Deals lie along the last axis, and cards are deck bits."""

    result: Array
    """For the viewer's side, as `endings.py` numbers them."""
    cards: Array
    """By trick and seat. 0 in the tricks that were over before the move, and for a seat that sits out."""
    leaders: Array
    """By trick, and then the winner of the last."""
    discard: Array
    maker: Array
    called_at: Array
    bid: Array
    """As `calling.py` numbers them. 0 for a void deal, and where trump was made before the move."""
    defender: Array
    """As `Tables` has it."""

    def __len__(self) -> int:
        return len(self.result)

    def __getitem__(self, deals: Array | slice) -> "Lines":
        return Lines(*(getattr(self, name)[..., deals] for name in _ARRAYS))

    def __add__(self, more: "Lines") -> "Lines":
        return Lines(*(np.concatenate([getattr(self, name), getattr(more, name)], axis=-1) for name in _ARRAYS))

    @cached_property
    def points(self) -> Array:
        """The book's, whatever this table scores."""
        return np.asarray(USUAL[self.result])

    @cached_property
    def winner(self) -> Array:
        """By trick, as are those below; -1 where it was not played."""
        return np.where(self.cards.any(axis=1), self.leaders[1:], -1)

    @cached_property
    def led(self) -> Array:
        return np.take_along_axis(self.cards, self.leaders[:-1, None], axis=1)[:, 0]

    @cached_property
    def top(self) -> Array:
        """The card that won."""
        return np.take_along_axis(self.cards, self.leaders[1:, None], axis=1)[:, 0]

    @cached_property
    def ours(self) -> Array:
        return np.asarray(self.winner & 1 == 0)

    @cached_property
    def theirs(self) -> Array:
        return np.asarray((self.winner >= 0) & ~self.ours)

    @cached_property
    def winners(self) -> Array:
        """For each deal, the cards that won a trick."""
        return np.asarray(np.bitwise_or.reduce(self.top))

    def wins(self, card: Card) -> Array:
        return np.asarray(self.winners & 1 << card.index != 0)

    def tricks(self, seat: int) -> Array:
        return np.asarray((self.winner == seat).sum(axis=0))

    def when(self, card: Card, values: Array) -> Array:
        """Of values by trick, those of the trick in which the viewer played the card; 0 if there was none."""
        return np.asarray((values * (self.cards[:, YOU] == 1 << card.index)).sum(axis=0))


_ARRAYS = tuple(field.name for field in fields(Lines))


def after_card(network: Policy, tables: Tables, card: Array, trump: int, position: int, trick: dict[int, int]) -> Lines:
    """The viewer sits at `position`. `trick` has the cards that lie on the table, by seat."""
    lines = _traced(network, tables, card, np.full(len(card), trump), position)
    for seat, played in trick.items():
        lines.cards[tables.trick, seat] = played
    return lines


def after_bid(callers: Callers, guesses: Guesses, upcard: Array, turn: int, bid: Array) -> Lines:
    return _after_calling(callers, guesses, upcard, turn, bid, turn & 3)


def after_exchange(callers: Callers, guesses: Guesses, upcard: Array, position: int, given: Array) -> Lines:
    """`given` is the cards that the viewer gives up, or 0."""
    hands = guesses.hands.copy()
    kitty = (1 << len(DECK)) - 1 ^ np.bitwise_or.reduce(hands) ^ 1 << upcard
    hands[position] ^= given | kitty * (given != 0)
    return _after_calling(callers, guesses._replace(hands=hands), upcard, -1, np.zeros_like(given), position)


def after_answer(
    callers: Callers, guesses: Guesses, call: tuple[Array, Array, Array], nth: int, defends: Array
) -> Lines:
    """The viewer is the first or the second to answer, from 0. `call` is from `replay.the_call`."""
    upcard, turn, bid = call
    defender = np.where(defends, STEPS[nth], callers.defenders(guesses.hands, *call, nth + 1))
    tables = tables_after(guesses.hands, *call, callers.left_of_loner, defender).played_by(guesses.styles)
    return _traced(callers.weights.play, tables, None, trump_of(upcard, bid), (turn[0] + STEPS[nth]) & 3)


def _after_calling(callers: Callers, guesses: Guesses, upcard: Array, turn: int, bid: Array, position: int) -> Lines:
    hands, _, styles = guesses
    bid, called_at = callers.bid_on(hands, upcard, turn, bid, styles)
    called = np.maximum(bid, 1)  # A void deal is played too, and then rubbed out.
    defender = callers.defenders(hands, upcard, called_at, called)
    tables = tables_after(hands, upcard, called_at, called, callers.left_of_loner, defender).played_by(styles)
    lines = _traced(callers.weights.play, tables, None, trump_of(upcard, called), position)
    result = np.where(bid, lines.result, VOID)
    cards, maker = lines.cards * (bid > 0), np.where(bid, lines.maker, -1)
    return replace(lines, result=result, cards=cards, maker=maker, called_at=called_at, bid=bid)


def _traced(network: Policy, tables: Tables, first: Array | None, trump: Array, position: int) -> Lines:
    every = np.arange(len(tables))
    cards = np.zeros((TRICKS_IN_A_DEAL, 4, len(every)), np.int32)
    leaders = np.zeros((TRICKS_IN_A_DEAL + 1, len(every)), np.int32)
    while True:
        leaders[tables.trick] = leader = (DEALER - tables.dealer - position) & 3
        if tables.trick == TRICKS_IN_A_DEAL:
            break
        card, first = choose(network, tables) if first is None else first, None
        if tables.ply != DISCARDING:
            cards[tables.trick, (leader + tables.ply) & 3, every] = card
        tables = tables.after(card)
    maker, none = (tables.maker + leader) & 3, np.zeros_like(leader)
    result = ending_of(tables.points() * (1 - 2 * (maker & 1)), tables.alone, tables.defender != 0)
    cards, discard = (_IN_THE_DECK[trump, np.frexp(own)[1]] for own in (cards, tables.discard))
    return Lines(result, cards, leaders, discard, maker, none, none, tables.defender)
