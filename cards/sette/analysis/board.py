"""A round for analysis, with as many of its cards as someone knows.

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

VERSION, LONGEST = 1, 2000
"""The second is in characters."""


@dataclass(frozen=True, kw_only=True)
class Position:
    """It cannot be made if it is impossible. `str()` is its text."""

    seat: int = 0
    """The one that the table is seen from."""
    dealer: Dealer = USUAL_DEALER
    players: int = 1
    rules: Rules = CASA_FERRI
    cards: tuple[Card | None, ...] = ()
    """In the order dealt, with None for one that is not given."""
    earlier: tuple[Card, ...] = ()
    moves: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        dealt = self.round.view(self.seat).cards_dealt
        object.__setattr__(self, "cards", (*self.cards, *[None] * dealt)[:dealt])

    @classmethod
    def from_text(cls, text: str) -> "Position":
        """Its own, or that of one seat's decision."""
        parts = [part.strip() for part in plain(text[:LONGEST]).split("|")]
        if parts[0] == position.HEADER:
            turn = position.possible(text).turn
            parts[:1] = f"sette-board/{VERSION}", f"seat {turn or 0}"
        header = re.fullmatch(r"sette-board ?/ ?([0-9]{1,9})", parts[0].lower())
        if header and int(header[1]) != VERSION:
            raise BadNotation(because("unknown-version", version=int(header[1]), known=VERSION))
        _, near, manner, players, rules, cards, moves = [*parts, *[""] * 7][:7]
        seat, dealer = re.fullmatch(r"seat ?([0-9])", near.lower()), position.read_dealer(manner)
        if not (
            header and seat and dealer and re.fullmatch("[0-9]", players) and len(parts) <= 7 and len(text) <= LONGEST
        ):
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
        """With a possible card for each that is not given."""
        return position.fitting(self.cards, self.earlier, self.players, self.rules, self.moves)

    @property
    def table(self) -> View:
        """From the near seat, with every card that is given."""
        piles = tuple(
            tuple(
                replace(pile, cards=tuple(card if card in self.cards else None for card in pile.cards)) for pile in own
            )
            for own in self.round.piles
        )
        return replace(self.round.view(self.seat), piles=piles)

    @property
    def wanted(self) -> list[int]:
        """The places of cards that the near seat would see, but that are not given."""
        round = self.round
        seen = {*round.view(self.seat).seen}
        if round.turn is None:  # All are turned up, but a card that nobody played against counts for nothing.
            played = {seat for seat, _ in round.history}
            idle = (
                own[0] for seat, own in enumerate(round.piles) if seat not in played or own[0].status is Status.SAT_OUT
            )
            seen -= {card for pile in idle for card in pile.known}
        return [at for at, card in enumerate(self.cards) if card is None and round.deck[at] in seen]

    @property
    def movers_view(self) -> View | None:
        """None if the round is over, or if a card that the mover can see is not given."""
        view = None if self.round.turn is None else self.round.view(self.round.turn)
        return view if view and set(view.seen) <= set(self.cards) else None

    def holder(self, at: int) -> int:
        """The seat that was dealt the card in this place."""
        round, card = self.round, self.round.deck[at]
        held = ((seat, each) for seat, own in enumerate(round.piles) for pile in own for each in pile.cards)
        return next(seat for seat, each in (*held, *round.swapped) if each == card)

    def legal_moves(self) -> tuple[Move, ...]:
        """For a covered card that is not given, those that any card would allow."""
        hidden = [] if self.round.turn is None else [card for card in self.round.pile.known if card not in self.cards]
        if not hidden:
            return self.round.legal_moves()
        at = self.round.deck.index(hidden[0])
        each = (self._with(at, card).round.legal_moves() for card in self.could_be(at))
        return tuple(dict.fromkeys(move for own in sorted(each, key=len, reverse=True) for move in own))

    def after(self, move: Move) -> "Position":
        return replace(self, moves=(*self.moves, move))

    def before(self) -> "Position":
        return replace(self, moves=self.moves[:-1])

    def free(self, at: int | None = None) -> tuple[Card, ...]:
        """A card of each value that could be dealt in this place, whatever the moves. Suits count for nothing."""
        late = at is not None and at >= len(DECK) - len(self.earlier)
        taken = {card for place, card in enumerate(self.cards) if place != at}
        return _one_of_each(card for card in DECK if card not in taken and (card in self.earlier) == late)

    def could_be(self, at: int) -> tuple[Card, ...]:
        """Those that also allow every move so far."""
        found = []
        for card in self.free(at):
            with suppress(Refusal):
                found += [card] * bool(self._with(at, card))
        return tuple(found)

    def with_card(self, at: int, card: Card | None) -> "Position":
        return self.changed(cards=(*self.cards[:at], card, *self.cards[at + 1 :]))

    def changed(self, **changes: Any) -> "Position":
        """With as many of the moves as can still be made."""
        for kept in range(len(self.moves), 0, -1):
            with suppress(Refusal):
                return replace(self, **{"moves": self.moves[:kept], **changes})
        return replace(self, **{"moves": (), **changes})

    def advice(self) -> Advice[Move]:
        """From what the mover knows, whatever else is given."""
        if (view := self.movers_view) is None:
            raise ImpossiblePosition(because("covered-is-not-given"))
        return advise(view, self.dealer, seed=1)

    def _with(self, at: int, card: Card) -> "Position":
        return replace(self, cards=(*self.cards[:at], card, *self.cards[at + 1 :]))


def _one_of_each(cards: Iterable[Card]) -> tuple[Card, ...]:
    firsts = {card.value: card for card in reversed(tuple(cards))}
    return tuple(sorted(firsts.values(), key=lambda card: (card.value == WILD, HALVES[card.value])))
