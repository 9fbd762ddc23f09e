"""What sets one move against another, and the ideas about a draw that players and the dealer share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cards.reasons import Reason, because
from cards.sette.advisor.shoe import POOL, Shoe
from cards.sette.counting import TOP, Kind, Worth
from cards.sette.moves import Action, Move
from cards.sette.view import View

BARE = "move-is-worth"
"""The kind of reason for a move when no idea fits: only its figure."""


@dataclass(frozen=True)
class AnyOf:
    """Cards by their values, as in "a 7 or the matta"."""

    values: tuple[int, ...]

    def __str__(self) -> str:
        return "/".join("F1234567M"[value] for value in self.values)


class Story(NamedTuple):
    """What must happen in a round for it to show an idea."""

    draws: tuple[int, ...] = ()
    """The mover's next card is one of these values, if any are given."""
    wins: bool = False
    """The better move wins, and does not just lose less."""


class Idea(NamedTuple):
    merit: Reason
    """What the better move does."""
    fault: Reason
    """What is wrong with the worse, without naming the better."""
    story: Story = Story()
    notes: tuple[Reason, ...] = ()
    moral: Reason | None = None
    """What the better move says after its merit, if that is not the other's fault."""


class Case(Protocol):
    """One position's ideas."""

    def idea(self, better: Move, worse: Move) -> Idea: ...

    def level(self, move: Move) -> Reason | None:
        """What is to be said when no move is worse."""

    def figures(self, move: Move) -> Iterable[Reason]: ...


class Fate(NamedTuple):
    """What one value of card makes of a pile."""

    value: int
    cards: int
    worth: Worth


class Fates:
    """Of every card that a draw may bring."""

    def __init__(self, view: View, shoe: Shoe, action: Action) -> None:
        shape, first = view.pile.shape, POOL * shoe.pool(0)
        self.move, self.total, counts = Move(action), shape.worth(view.rules).total, shoe.counts[first : first + POOL]
        self.each = [
            Fate(n, cards, shape.after(action, n).worth(view.rules)) for n, cards in enumerate(counts) if cards
        ]
        self.busts = [fate for fate in self.each if fate.worth.kind is Kind.BUST]
        self.safe = [fate for fate in self.each if fate.worth.kind is not Kind.BUST]
        self.ambles = [fate for fate in self.each if fate.worth.kind is Kind.AMBLE]

    def share(self, some: Iterable[Fate]) -> float:
        return sum(fate.cards for fate in some) / sum(fate.cards for fate in self.each)

    def say(self, kind: str, some: Sequence[Fate], **more: object) -> Reason:
        """A reason about some of the cards."""
        odds = because("cards-in", count=sum(fate.cards for fate in some), of=sum(fate.cards for fate in self.each))
        return because(kind, move=self.move, total=self.total, cards=AnyOf(values(some)), odds=odds, **more)

    def reaching(self, helpful: Sequence[Fate], kind: str = "") -> tuple[Reason, tuple[int, ...]]:
        """The cards that take the pile as far as the least of these does or, with none, as far as any."""
        goal = min(fate.worth for fate in helpful or [max(self.safe, key=lambda fate: fate.worth)])
        some = [fate for fate in self.safe if fate.worth.halves >= goal.halves]
        kind = kind or ("draw-tops" if goal.halves == TOP else "draw-reaches" if self.busts else "safe-draw-reaches")
        return self.say(kind, some, goal=goal.total), values(some)

    def amble(self) -> Reason:
        return self.say("amble-is-sure" if self.ambles == self.each else "amble-is-near", self.ambles)

    def risk(self) -> Reason:
        if not self.safe:
            return self.say("draw-must-bust", self.busts)
        return self.say("draw-busts", self.busts, safe=AnyOf(values(self.safe)))

    def figures(self) -> Iterator[Reason]:
        yield self.say("bust-count", self.busts) if self.busts else because("cannot-bust", total=self.total)


def values(some: Iterable[Fate]) -> tuple[int, ...]:
    return tuple(fate.value for fate in some)
