"""Plays hands out and records every card, so that two moves can be compared trick by trick.

The functions are generators that may pause after each card. `cards/pausing.py` says how to run them.
"""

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
from cards.pausing import Steps

YOU, WEST, PARTNER, EAST = range(4)
"""Seats are counted from the viewer's, as `Place` counts them."""
_IN_THE_DECK = np.zeros((len(SUITS), 33), np.int32)
for _row, _suit in zip(_IN_THE_DECK, SUITS, strict=True):
    _row[[bit.bit_length() for bit in BITS[_suit]]] = 1 << np.arange(len(BITS[_suit]))


def in_the_deck(cards: Array, trump: Array) -> Array:
    """Convert single cards from the solver's layout to deck bits. No card stays 0."""
    return np.asarray(_IN_THE_DECK[trump, np.frexp(cards)[1]])


@dataclass(frozen=True, eq=False)
class Lines:
    """How each guessed deal went after one move. Deals lie along the last axis, and cards are deck bits."""

    result: Array
    """The ending for the viewer's team, as `endings.py` numbers them."""
    cards: Array
    """The cards by trick and seat: 0 in tricks that were over before the move, and for a seat that sits out."""
    leaders: Array
    """The seat that led each trick, and then the winner of the last."""
    discard: Array
    maker: Array
    called_at: Array
    bid: Array
    """The bid that made trump, as `calling.py` numbers them. It is 0 if all passed, or if trump was already made."""
    defender: Array
    """How many seats to the maker's left a lone defender sits, or 0 for none."""

    def __len__(self) -> int:
        return len(self.result)

    def __getitem__(self, deals: Array | slice) -> "Lines":
        return Lines(*(getattr(self, name)[..., deals] for name in _ARRAYS))

    def __add__(self, more: "Lines") -> "Lines":
        return Lines(*(np.concatenate([getattr(self, name), getattr(more, name)], axis=-1) for name in _ARRAYS))

    @cached_property
    def points(self) -> Array:
        """The viewer's team's points by the standard scoring, whatever this table scores."""
        return np.asarray(USUAL[self.result])

    @cached_property
    def winner(self) -> Array:
        """The seat that won each trick, or -1 where the trick was not played out."""
        return np.where(self.cards.any(axis=1), self.leaders[1:], -1)

    @cached_property
    def led(self) -> Array:
        """The card that was led to each trick."""
        return np.take_along_axis(self.cards, self.leaders[:-1, None], axis=1)[:, 0]

    @cached_property
    def top(self) -> Array:
        """The card that won each trick."""
        return np.take_along_axis(self.cards, self.leaders[1:, None], axis=1)[:, 0]

    @cached_property
    def ours(self) -> Array:
        """Whether the viewer's team won each trick."""
        return np.asarray(self.winner & 1 == 0)

    @cached_property
    def theirs(self) -> Array:
        """Whether the other team won each trick."""
        return np.asarray((self.winner >= 0) & ~self.ours)

    @cached_property
    def winners(self) -> Array:
        """The set of cards that won a trick, for each deal."""
        return np.asarray(np.bitwise_or.reduce(self.top))

    def wins(self, card: Card) -> Array:
        """Return whether the card won a trick, for each deal."""
        return np.asarray(self.winners & 1 << card.index != 0)

    def tricks(self, seat: int) -> Array:
        """Return how many of the played-out tricks the seat won, for each deal."""
        return np.asarray((self.winner == seat).sum(axis=0))

    def when(self, card: Card, values: Array) -> Array:
        """Pick, from values by trick, those of the trick in which the viewer played the card, or else 0."""
        return np.asarray((values * (self.cards[:, YOU] == 1 << card.index)).sum(axis=0))


_ARRAYS = tuple(field.name for field in fields(Lines))


def after_card(
    network: Policy, tables: Tables, card: Array, trump: int, position: int, trick: dict[int, int]
) -> Steps[Lines]:
    """Play out each table after the viewer plays or discards a card.

    The viewer sits at `position`. `trick` has the cards that lie on the table, by seat.
    """
    lines = yield from _traced(network, tables, card, np.full(len(card), trump), position)
    for seat, played in trick.items():
        lines.cards[tables.trick, seat] = played
    return lines


def after_bid(callers: Callers, guesses: Guesses, upcard: Array, turn: int, bid: Array) -> Steps[Lines]:
    """Play out each guessed deal after the viewer makes a bid at this turn."""
    return _after_calling(callers, guesses, upcard, turn, bid, turn & 3)


def after_exchange(callers: Callers, guesses: Guesses, upcard: Array, position: int, given: Array) -> Steps[Lines]:
    """Play out each guessed deal after a farmer's exchange. `given` is the cards that the viewer gives up, or 0."""
    hands = guesses.hands.copy()
    kitty = (1 << len(DECK)) - 1 ^ np.bitwise_or.reduce(hands) ^ 1 << upcard
    hands[position] ^= given | kitty * (given != 0)
    return _after_calling(callers, guesses._replace(hands=hands), upcard, -1, np.zeros_like(given), position)


def after_answer(
    callers: Callers, guesses: Guesses, call: tuple[Array, Array, Array], nth: int, defends: Array
) -> Steps[Lines]:
    """Play out each guessed deal after the viewer chooses whether to defend alone.

    `nth` is 0 if the viewer answers first and 1 if second. `call` is from `replay.the_call`.
    """
    upcard, turn, bid = call
    defender = np.where(defends, STEPS[nth], callers.defenders(guesses.hands, *call, nth + 1))
    tables = tables_after(guesses.hands, *call, callers.left_of_loner, defender).played_by(guesses.styles)
    return _traced(callers.weights.play, tables, None, trump_of(upcard, bid), (turn[0] + STEPS[nth]) & 3)


def _after_calling(
    callers: Callers, guesses: Guesses, upcard: Array, turn: int, bid: Array, position: int
) -> Steps[Lines]:
    hands, _, styles = guesses
    bid, called_at = callers.bid_on(hands, upcard, turn, bid, styles)
    yield
    called = np.maximum(bid, 1)  # A hand that everyone passed is played too, and then erased.
    defender = callers.defenders(hands, upcard, called_at, called)
    tables = tables_after(hands, upcard, called_at, called, callers.left_of_loner, defender).played_by(styles)
    lines = yield from _traced(callers.weights.play, tables, None, trump_of(upcard, called), position)
    result = np.where(bid, lines.result, VOID)
    cards = lines.cards * (bid > 0)
    maker = np.where(bid, lines.maker, -1)
    return replace(lines, result=result, cards=cards, maker=maker, called_at=called_at, bid=bid)


def _traced(network: Policy, tables: Tables, first: Array | None, trump: Array, position: int) -> Steps[Lines]:
    """Play every table to the end, starting with the cards in `first` if given, and record what happens."""
    every = np.arange(len(tables))
    cards = np.zeros((TRICKS_IN_A_DEAL, 4, len(every)), np.int32)
    leaders = np.zeros((TRICKS_IN_A_DEAL + 1, len(every)), np.int32)
    while True:
        leaders[tables.trick] = leader = (DEALER - tables.dealer - position) & 3
        if tables.trick == TRICKS_IN_A_DEAL:
            break
        card = choose(network, tables) if first is None else first
        first = None
        if tables.ply != DISCARDING:
            cards[tables.trick, (leader + tables.ply) & 3, every] = card
        tables = tables.after(card)
        yield
    maker = (tables.maker + leader) & 3
    none = np.zeros_like(leader)
    result = ending_of(tables.points() * (1 - 2 * (maker & 1)), tables.alone, tables.defender != 0)
    cards, discard = (in_the_deck(bits, trump) for bits in (cards, tables.discard))
    return Lines(result, cards, leaders, discard, maker, none, none, tables.defender)
