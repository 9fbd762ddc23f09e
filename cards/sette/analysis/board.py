"""The position on the analysis board: a round with as many of its cards as someone knows, and its text.

`sette-board/1 | seat N | dealer's manner | players | house rules | cards as dealt / earlier discards | moves`
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cards.advice import Advice
from cards.errors import BadNotation, ImpossiblePosition, Refusal
from cards.reasons import because
from cards.sette.advisor import USUAL_DEALER, advise
from cards.sette.analysis import position
from cards.sette.engine.deck import DECK, HALVES, WILD, Card
from cards.sette.engine.moves import Move, read_moves
from cards.sette.engine.notation import read_rules, write_rules
from cards.sette.engine.piles import Status
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.engine.view import View
from cards.sette.players.dealers import Dealer
from cards.text import plain, write_cards

VERSION = 1
LONGEST = 2000
"""The most characters that a position's text may have."""


@dataclass(frozen=True, kw_only=True)
class Position:
    """A round in which some cards may be unknown. Making an impossible one raises, and `str()` gives its text."""

    seat: int = 0
    """The near seat, which the table is seen from."""
    dealer: Dealer = USUAL_DEALER
    players: int = 1
    rules: Rules = CASA_FERRI
    cards: tuple[Card | None, ...] = ()
    """The cards in the order dealt, with None for one that is not given. A card's place, `at`, is its index here."""
    earlier: tuple[Card, ...] = ()
    moves: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        dealt = self.round.view(self.seat).cards_dealt
        object.__setattr__(self, "cards", (*self.cards, *[None] * dealt)[:dealt])

    @classmethod
    def from_text(cls, text: str) -> "Position":
        """Read a position from its own text, or from the text of one seat's decision (see `position.py`)."""
        parts = [part.strip() for part in plain(text[:LONGEST]).split("|")]
        if parts[0] == position.HEADER:
            turn = position.possible(text).turn
            parts[:1] = f"sette-board/{VERSION}", f"seat {turn or 0}"
        header = re.fullmatch(r"sette-board ?/ ?([0-9]{1,9})", parts[0].lower())
        if header and int(header[1]) != VERSION:
            raise BadNotation(because("unknown-version", version=int(header[1]), known=VERSION))
        _, near, manner, players, rules, cards, moves = [*parts, *[""] * 7][:7]
        seat = re.fullmatch(r"seat ?([0-9])", near.lower())
        dealer = position.read_dealer(manner)
        is_too_long = len(parts) > 7 or len(text) > LONGEST
        if is_too_long or not (header and seat and dealer and re.fullmatch("[0-9]", players)):
            raise BadNotation(because("not-a-position", text=text.strip()[:40]))
        dealt, earlier = position.read_dealt(cards)
        return cls(
            seat=int(seat[1]),
            dealer=dealer,
            players=int(players),
            rules=read_rules(rules),
            cards=dealt[: len(DECK)],
            earlier=earlier,
            moves=read_moves(moves),
        )

    def __str__(self) -> str:
        cards = f"{write_cards(card or '?' for card in self.cards)} / {write_cards(self.earlier)}".rstrip(" /")
        table = f"seat {self.seat} | {self.dealer} | {self.players} | {write_rules(self.rules)}"
        return f"sette-board/{VERSION} | {table} | {cards} | {', '.join(map(str, self.moves))}".rstrip(" |")

    @cached_property
    def round(self) -> Round:
        """Return a full round that fits, with a possible card in place of each that is not given."""
        return position.fitting(self.cards, self.earlier, self.players, self.rules, self.moves)

    @property
    def table(self) -> View:
        """Return the view from the near seat, but showing exactly the cards that are given."""
        piles = tuple(
            tuple(
                replace(pile, cards=tuple(card if card in self.cards else None for card in pile.cards)) for pile in held
            )
            for held in self.round.piles
        )
        return replace(self.round.view(self.seat), piles=piles)

    @property
    def wanted(self) -> list[int]:
        """Return the places of the cards that the near seat would see, but that are not given."""
        round = self.round
        seen = {*round.view(self.seat).seen}
        if round.turn is None:  # All are turned up, but a card that nobody played against counts for nothing.
            played = {seat for seat, _ in round.history}
            idle = (
                piles[0]
                for seat, piles in enumerate(round.piles)
                if seat not in played or piles[0].status is Status.SAT_OUT
            )
            seen -= {card for pile in idle for card in pile.known}
        return [at for at, card in enumerate(self.cards) if card is None and round.deck[at] in seen]

    @property
    def movers_view(self) -> View | None:
        """Return the mover's view, or None if the round is over or a card that the mover can see is not given."""
        view = None if self.round.turn is None else self.round.view(self.round.turn)
        return view if view and set(view.seen) <= set(self.cards) else None

    def holder(self, at: int) -> int:
        """Return the seat that was dealt the card in this place."""
        round, card = self.round, self.round.deck[at]
        held = ((seat, dealt) for seat, piles in enumerate(round.piles) for pile in piles for dealt in pile.cards)
        return next(seat for seat, dealt in (*held, *round.swapped) if dealt == card)

    def legal_moves(self) -> tuple[Move, ...]:
        """Return the legal moves. If the mover's covered card is not given, return those that some card allows."""
        hidden = [] if self.round.turn is None else [card for card in self.round.pile.known if card not in self.cards]
        if not hidden:
            return self.round.legal_moves()
        at = self.round.deck.index(hidden[0])
        moves_by_card = (self._with(at, card).round.legal_moves() for card in self.could_be(at))
        return tuple(dict.fromkeys(move for moves in sorted(moves_by_card, key=len, reverse=True) for move in moves))

    def after(self, move: Move) -> "Position":
        return replace(self, moves=(*self.moves, move))

    def before(self) -> "Position":
        """Return the position with its last move taken back."""
        return replace(self, moves=self.moves[:-1])

    def free(self, at: int | None = None) -> tuple[Card, ...]:
        """Return one card of each value that could be dealt in this place, ignoring the moves. Suits do not matter."""
        from_discards = at is not None and at >= len(DECK) - len(self.earlier)
        taken = {card for place, card in enumerate(self.cards) if place != at}
        return _one_of_each(card for card in DECK if card not in taken and (card in self.earlier) == from_discards)

    def could_be(self, at: int) -> tuple[Card, ...]:
        """Return the `free` cards for this place that also allow every move so far."""
        found = []
        for card in self.free(at):
            with suppress(Refusal):
                self._with(at, card)  # This raises if the card makes one of the moves illegal.
                found.append(card)
        return tuple(found)

    def with_card(self, at: int, card: Card | None) -> "Position":
        """Return the position with one card changed, keeping as many of the moves as can still be made."""
        return self.changed(cards=(*self.cards[:at], card, *self.cards[at + 1 :]))

    def changed(self, **changes: Any) -> "Position":
        """Return the position with some fields changed, keeping as many of the moves as can still be made."""
        for kept in range(len(self.moves), 0, -1):
            with suppress(Refusal):
                return replace(self, **{"moves": self.moves[:kept], **changes})
        return replace(self, **{"moves": (), **changes})

    def advice(self) -> Advice[Move]:
        """Return advice from only what the mover knows, whatever other cards are given."""
        if (view := self.movers_view) is None:
            raise ImpossiblePosition(because("covered-is-not-given"))
        return advise(view, self.dealer, seed=1)

    def _with(self, at: int, card: Card) -> "Position":
        return replace(self, cards=(*self.cards[:at], card, *self.cards[at + 1 :]))


def _one_of_each(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return the first card of each value, from lowest to highest and with the matta last."""
    firsts = {card.value: card for card in reversed(tuple(cards))}
    return tuple(sorted(firsts.values(), key=lambda card: (card.value == WILD, HALVES[card.value])))
