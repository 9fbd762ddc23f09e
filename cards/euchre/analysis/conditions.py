"""The "what if?" of the analysis board: cards that other players are supposed to hold, and how they play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cards.advice import Advice
from cards.errors import BadNotation, ImpossiblePosition, Refusal
from cards.euchre.advisor.assumptions import ORDINARY_STYLES, Assumptions, Given, Styles
from cards.euchre.analysis.position import Position
from cards.euchre.engine.deck import Card, read_card
from cards.euchre.engine.moves import Move
from cards.euchre.engine.seats import SEATS, Place
from cards.reasons import because

MOST_PARTS = 30
_LONGEST_QUOTE = 30
_SEAT_OF = {"1": 1, "2": 2, "3": 3}


@dataclass(frozen=True)
class Conditions:
    """What is supposed of seats 1 to 3. Its text looks like `2JD.3cautious`, and fits in a page's address."""

    holders: Mapping[Card, int] = field(default_factory=dict)
    """The seat that each card is supposed to have been dealt to."""
    styles: Mapping[int, str] = field(default_factory=dict)

    @classmethod
    def from_text(cls, text: str) -> "Conditions":
        """Read conditions from their text. Raise `BadNotation`, naming the first part that is not a condition."""
        holders, styles = {}, {}
        for part in filter(None, text.split(".", MOST_PARTS)):
            try:
                seat, supposed = _SEAT_OF[part[0]], part[1:]
                if supposed in ORDINARY_STYLES:
                    styles[seat] = supposed
                else:
                    holders[read_card(supposed)] = seat
            except (KeyError, Refusal):
                raise BadNotation(because("what-if-unreadable", part=part[:_LONGEST_QUOTE])) from None
        return cls(holders, styles)

    def __str__(self) -> str:
        cards = (f"{seat}{card}" for card, seat in self.holders.items())
        return ".".join((*cards, *(f"{seat}{style}" for seat, style in sorted(self.styles.items()))))

    def __bool__(self) -> bool:
        return bool(self.holders or self.styles)

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        return tuple(card for card, holder in self.holders.items() if holder == seat)

    def with_card(self, card: Card, seat: int) -> "Conditions":
        """Give a card to a seat, or take it back if that seat has it already."""
        others = {other: holder for other, holder in self.holders.items() if other != card}
        return replace(self, holders=others if self.holders.get(card) == seat else others | {card: seat})

    def with_style(self, style: str, seat: int) -> "Conditions":
        """Give a seat a style, or take it back if that seat has it already."""
        others = {other: named for other, named in self.styles.items() if other != seat}
        return replace(self, styles=others if self.styles.get(seat) == style else others | {seat: style})

    def advice(self, position: Position) -> Advice[Move]:
        """Ask the advisor under these conditions. Raise a `Refusal` that gives the cause if they cannot hold."""
        return position.advice(*self._given_and_styles(position))

    def assumptions(self, position: Position) -> Assumptions:
        """Return these conditions as the advisor takes them, for a position in which the mover's hand is given."""
        assert position.movers_view
        return Assumptions.of(position.movers_view, *self._given_and_styles(position))

    def _given_and_styles(self, position: Position) -> tuple[Given, Styles]:
        for card, seat in self.holders.items():
            for other in SEATS:
                if other != seat and card in position.hands[other]:
                    raise ImpossiblePosition(because("given-is-in-a-hand", card=card, who=Place.of(other)))
        styles = {seat: style for seat, style in self.styles.items() if seat != position.deal.turn}
        return {seat: self.cards_of(seat) for seat in SEATS}, styles
