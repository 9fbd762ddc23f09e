"""A player's pile, and what may be done with it (S3)."""

from dataclasses import dataclass
from enum import StrEnum

from cards.immutable import Immutable
from cards.pictures import Hand
from cards.sette.engine.counting import TOP, Count, Kind, Worth
from cards.sette.engine.deck import FIGURE, HALVES, Card
from cards.sette.engine.moves import Action
from cards.sette.engine.rules import Rules

PLAYS = (Action.HIT, Action.HIT_COVERED, Action.STAND, Action.BUST, Action.AMBLE, Action.ACE_FIGURE, Action.SPLIT)
ONE_ACE, TWO_FIGURES = Count(2, False, 1), Count(2, False, 2)


class Status(StrEnum):
    """Whether a pile is still being played and, if not, how it ended."""

    OPEN = "open"
    STOOD = "stood"
    BUST = "bust"
    """The player declared a bust. A pile that hides its bust is `STOOD`."""
    AMBLE = "amble"
    SAT_OUT = "sat-out"


@dataclass(frozen=True, slots=True)
class Shape:
    """A pile without its suits, which is all that the rules and the advisor need."""

    count: Count
    covered: int | None = None
    """The value of its covered card."""
    ace_as_figure: bool = False
    split: bool = False
    new: bool = False
    """Whether the pile was just split, and has yet to take its covered card."""

    @property
    def face_up(self) -> int:
        """Return the total of the face-up cards in halves, with the matta as ½."""
        return self.count.least - (0 if self.covered is None else HALVES[self.covered])

    def worth(self, rules: Rules) -> Worth:
        return self.count.worth(rules, self.split)

    def after(self, action: Action, value: int) -> "Shape":
        """Return the shape after this action draws one more card of the given value."""
        if action is Action.ACE_FIGURE:
            return Shape(Count().plus(FIGURE).plus(value), value, ace_as_figure=True)
        return Shape(self.count.plus(value), self.covered if action is Action.HIT else value, split=self.split)


def refuse_play(action: Action, pile: Shape, rules: Rules, piles: int = 1) -> tuple[str, str] | None:
    """Return the clause that forbids an action and the key of the reason, or None if it is allowed.

    `piles` is how many piles the player has.
    """
    worth = pile.worth(rules)
    if worth.kind.is_amble:
        return None if action is Action.AMBLE else ("S3.9", "amble-must-be-declared")
    if action is Action.AMBLE:
        return "S3.9", "not-an-amble"
    if worth.kind is Kind.BUST:
        return None if action is Action.BUST else _refuse_when_bust(action, pile, rules)
    if action is Action.BUST:
        return "S3.4", "not-bust"
    if pile.new:
        return None if action is Action.HIT_COVERED else ("S3.7", "new-pile-draws-covered")
    if action is Action.STAND:
        return None
    if pile.ace_as_figure:
        return "S3.6", "ace-figure-must-stand"
    if worth.halves == TOP and rules.must_stand_on_the_top:
        return "S3.11", "top-must-stand"
    if action is Action.HIT_COVERED and not rules.covered_draw:
        return "S3.2", "not-at-this-table"
    if action is Action.ACE_FIGURE:
        if not rules.ace_as_figure:
            return "S3.6", "not-at-this-table"
        return None if pile.count == ONE_ACE else ("S3.6", "needs-one-ace")
    return _refuse_split(pile, rules, piles) if action is Action.SPLIT else None


def _refuse_when_bust(action: Action, pile: Shape, rules: Rules) -> tuple[str, str] | None:
    if action is not Action.STAND:
        return "S3.5", "bust-draws-no-more"
    if not rules.bluff:
        return "S3.4", "bust-must-be-declared"
    return ("S3.5", "bust-is-plain") if rules.bluff_needs_cover and pile.face_up >= TOP else None


def _refuse_split(pile: Shape, rules: Rules, piles: int) -> tuple[str, str] | None:
    if not rules.split:
        return "S3.7", "not-at-this-table"
    if pile.count != TWO_FIGURES or pile.count.matta:
        return "S3.8" if pile.split else "S3.7", "needs-two-figures"
    return ("S3.8", "too-many-piles") if piles >= rules.most_piles else None


@dataclass(frozen=True)
class Pile(Immutable):
    """The cards that one bet rides on, or the dealer's cards. At most one of them is covered (face down)."""

    cards: tuple[Card | None, ...]
    """The cards in the order they came. In a view, a card that the seat may not see is None."""
    covered: int | None = 0
    """The index of the card that lies face down, if any does."""
    bet: int = 0
    status: Status = Status.OPEN
    ace_as_figure: bool = False
    split: bool = False
    new: bool = False
    from_discards: bool = False
    """Whether the covered card was dealt after the deck ran out (S2.8)."""

    @property
    def known(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card)

    @property
    def face_up(self) -> tuple[Card, ...]:
        return self.hidden().known

    @property
    def count(self) -> Count:
        """Return the count of the known cards."""
        count = Count.of(self.known)
        return count._replace(least=count.least - self.ace_as_figure)

    @property
    def shape(self) -> Shape:
        card = None if self.covered is None else self.cards[self.covered]
        return Shape(self.count, card.value if card else None, self.ace_as_figure, self.split, self.new)

    def worth(self, rules: Rules) -> Worth:
        return self.count.worth(rules, self.split)

    def _repr_svg_(self) -> str:
        return Hand(self.cards)._repr_svg_()

    def hidden(self) -> "Pile":
        """Return the pile as the other seats see it, with None for the covered card."""
        return self._with(cards=tuple(None if n == self.covered else card for n, card in enumerate(self.cards)))

    def taking(self, card: Card, action: Action, from_discards: bool = False) -> "Pile":
        """Return the pile with one more card. A covered draw turns the earlier covered card up (S3.2)."""
        pile = self._with(cards=(*self.cards, card), new=False, ace_as_figure=action is Action.ACE_FIGURE)
        return pile if action is Action.HIT else pile._with(covered=len(self.cards), from_discards=from_discards)
