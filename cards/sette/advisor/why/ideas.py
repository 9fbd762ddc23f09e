"""Defines an `Idea`, the reason why one move beats another, and the ideas about a draw that every seat shares."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import NamedTuple, Protocol

from cards.reasons import Reason, because
from cards.sette.advisor.shoe import POOL, Shoe
from cards.sette.engine.counting import SEVEN, Kind, Worth
from cards.sette.engine.deck import VALUES, WILD, Rank
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.view import View

BARE_MERIT, BARE_FAULT = "move-does-better", "move-does-worse"
"""The kinds of reason for a move when no idea fits. They say only how it does on average."""
EVERYDAY_FRACTIONS = tuple(
    map(Fraction, ("1/10", "1/6", "1/5", "1/4", "1/3", "2/5", "1/2", "3/5", "2/3", "3/4", "4/5", "9/10"))
)
_RARE = 0.07
"""A chance that is nearer than this to never, or to always, is too far from every everyday fraction."""


@dataclass(frozen=True)
class AnyOf:
    """Cards by their values, as in "a 7 or the matta"."""

    values: tuple[int, ...]

    def __str__(self) -> str:
        return "/".join("F1234567M"[value] for value in self.values)


@dataclass(frozen=True)
class Often:
    """A chance as a player would say it, as in "about one time in three".

    A fraction of 0 stands for less than one time in ten, and 1 for more than nine times in ten.
    """

    fraction: Fraction

    @classmethod
    def of(cls, chance: float) -> "Often":
        """Round a chance to the nearest everyday fraction."""
        if not _RARE <= chance <= 1 - _RARE:
            return cls(Fraction(round(chance)))
        return cls(min(EVERYDAY_FRACTIONS, key=lambda fraction: abs(fraction - chance)))

    def __str__(self) -> str:
        return str(self.fraction)


class Way(Enum):
    """The two ways to draw a card."""

    FACE_UP = Action.HIT
    FACE_DOWN = Action.HIT_COVERED


WAYS = frozenset(Move(way.value) for way in Way)


class Story(NamedTuple):
    """What must happen in a round for it to show an idea."""

    draws: tuple[int, ...] = ()
    """The mover's next card is one of these values, if any are given."""
    wins: bool = False
    """Whether the better move must win, and not just lose less."""


class Idea(NamedTuple):
    """The one reason why a move is better than another."""

    fault: Reason
    """What the mover can see, and what then goes wrong with the worse move. It never names the better move."""
    story: Story = Story()
    merit: Reason | None = None
    """The reason for the better move, if that is more than the other move's fault."""
    remedy: Reason | None = None
    """What to do instead, if there is more to say than the name of the better move."""
    details: tuple[Reason, ...] = ()
    """What the idea rests on. These go with the figures."""


class Case(Protocol):
    """The source of ideas for one position: `PlayersCase` for a player, and `DealersCase` for the dealer."""

    def idea(self, better: Move, worse: Move) -> Idea:
        """Return the one reason why the first move is better than the second."""

    def level(self, move: Move) -> Reason | None:
        """Return what there is to say of a move when no other is worse."""

    def figures(self, move: Move) -> Iterable[Reason]:
        """Return the chances and counts for a move, which go behind "The numbers"."""


class Fate(NamedTuple):
    """What one value of card makes of a pile."""

    value: int
    cards: int
    """How many unseen cards have this value."""
    worth: Worth


class Fates:
    """What each card that a draw may bring makes of the pile in play."""

    def __init__(self, view: View, shoe: Shoe, action: Action) -> None:
        shape = view.pile.shape
        self.total = shape.worth(view.rules).total
        first = POOL * shoe.pool(0)
        counts = shoe.counts[first : first + POOL]
        every = [Fate(value, counts[value], shape.after(action, value).worth(view.rules)) for value in VALUES]
        self._too_high = AnyOf(tuple(fate.value for fate in every if fate.worth.kind is Kind.BUST))
        self.each = [fate for fate in every if fate.cards]
        self.busts = [fate for fate in self.each if fate.worth.kind is Kind.BUST]
        self.safe = [fate for fate in self.each if fate.worth.kind is not Kind.BUST]
        self.ambles = [fate for fate in self.each if fate.worth.kind is Kind.AMBLE]
        self.raises = [fate for fate in self.safe if fate.worth.total > self.total]
        self.lone_matta = shape.count.matta and shape.count.cards == 1

    def share(self, some: Iterable[Fate]) -> float:
        """Return the chance that the next card is one of these."""
        return how_many(some) / how_many(self.each)

    def say(self, kind: str, some: Sequence[Fate], **more: object) -> Reason:
        """Return a reason about some of the cards, with their names and their number."""
        odds = because("cards-in", count=how_many(some), of=how_many(self.each))
        return because(kind, **{"total": self.total, "cards": AnyOf(values(some)), "odds": odds, **more})

    def reaching(self, halves: int) -> list[Fate]:
        """Return the cards that bring the pile to this many halves or more, without a bust."""
        return [fate for fate in self.safe if fate.worth.halves >= halves]

    def as_far_as(self, helpful: Sequence[Fate]) -> tuple[int, ...]:
        """Return the values that take the pile as far as the least of these does or, with none, as far as any."""
        if not self.safe:
            return ()
        goals = [fate.worth.halves for fate in helpful] or [max(fate.worth.halves for fate in self.safe)]
        return values(self.reaching(min(goals)))

    def likely_bust(self) -> Reason | None:
        """Return the risk of a draw, if at least half of the cards would bust the pile."""
        if not self.safe:
            return because("draw-must-bust", total=self.total)
        return self.risk() if self.share(self.busts) >= 0.5 else None

    def risk(self) -> Reason:
        """Name every value that is too high, even one that is gone, since a single run is easier to read.

        A lone 7 that a second 7 would not bust gets only the count, since a run that stops at 6 looks like a slip.
        """
        if Rank.SEVEN not in self._too_high.values:
            return self.say("draw-mostly-busts", self.busts)
        return self.say("draw-busts", self.busts, cards=self._too_high)

    def poor_trade(self) -> Reason | None:
        """Return the risk of a draw, if far more cards would bust the pile than would make a fair total strong."""
        strong = self.reaching(SEVEN)
        if 5 <= self.total < 7 and strong and how_many(self.busts) >= 1.5 * how_many(strong):
            return self.say("draw-seldom-helps", self.busts, count=how_many(strong))
        return None

    def needless_risk(self) -> Reason:
        """Return the risk of a draw, for when nothing more telling argues against it."""
        return self.say("draw-is-too-risky", self.busts)

    def free_card(self) -> Reason | None:
        """Return what standing passes up, if no card can bust the pile."""
        if self.busts:
            return None
        return because("stand-wastes-a-card", total=self.total) if self.raises else None

    def likely_gain(self) -> Reason | None:
        """Return what standing passes up, if most cards would raise the pile without a bust."""
        return self.say("stand-passes-up", self.raises) if self.share(self.raises) > 0.5 else None

    def amble_is_near(self) -> bool:
        """Return whether some card other than the matta makes an amblé."""
        return bool(set(values(self.ambles)) - {WILD})

    def figures(self) -> Iterator[Reason]:
        """Yield how many cards would bust the pile, or that none can."""
        yield self.say("bust-count", self.busts) if self.busts else because("cannot-bust", total=self.total)


def values(some: Iterable[Fate]) -> tuple[int, ...]:
    return tuple(fate.value for fate in some)


def how_many(some: Iterable[Fate]) -> int:
    """Count the unseen cards that bring any of these fates."""
    return sum(fate.cards for fate in some)


def bare_fault(move: Move) -> Reason:
    """Return the reason of last resort, which says only that the move does worse on average."""
    return because(BARE_FAULT, move=move)
