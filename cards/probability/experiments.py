"""An experiment: a pile or hand, and an event. It has an exact chance, and as many trials as are wanted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb
from typing import Any, NamedTuple

from cards.chance import Chance
from cards.errors import ImpossiblePosition
from cards.probability import rounds
from cards.probability.figures import Ratio
from cards.probability.packs import Cards, Held, Layout, Pack, Sort, worth
from cards.reasons import because
from cards.sette.diagram import Someone

BANK, STOOD = "bank-wins", "stood-on-seven"


class Event(NamedTuple):
    """At least so many cards of a sort, among so many drawn."""

    sort: Sort
    least: int = 1
    drawn: int = 1


EVENTS = {
    "bust": Event(Sort.BUST),
    "figure": Event(Sort.FIGURE),
    "two-figures": Event(Sort.FIGURE, 2, 2),
    "a-figure-in-two": Event(Sort.FIGURE, 1, 2),
    STOOD: Event(Sort.SEVEN),
    BANK: Event(Sort.BUST),
    "jack": Event(Sort.JACK),
    "partner-has-a-bower": Event(Sort.BOWER, 1, 5),
    "partner-has-two-trumps": Event(Sort.TRUMP, 2, 5),
}
"""`STOOD` draws only from the cards that a player stands on. `BANK` is a whole round, and its sort names its pack."""


class Trial(NamedTuple):
    happened: bool
    drawn: Cards
    dealers: Cards = ()


@dataclass(frozen=True)
class Experiment:
    event: str
    cards: Cards = ()

    @classmethod
    def of(cls, event: str, cards: str) -> "Experiment":
        """Raises a `Refusal`."""
        if event not in EVENTS:
            raise ImpossiblePosition(because("no-such-event", text=str(event)[:40], names=tuple(EVENTS)))
        pack = EVENTS[event].sort.pack
        return cls(event, tuple(sorted(pack.read(cards), key=pack.cards.index)))

    @classmethod
    def read(cls, text: str) -> "Experiment":
        return cls.of(*text[:100].partition(" ")[::2])

    def __str__(self) -> str:
        return " ".join((self.event, *map(str, self.cards)))

    @property
    def pack(self) -> Pack:
        return EVENTS[self.event].sort.pack

    def layout(self, trial: Trial | None = None, grid: bool = False) -> Layout:
        held = [Held(Someone.YOU, self.cards)]
        if trial and self.event == BANK:
            held = [
                Held(Someone.YOU, self.cards + trial.drawn),
                *[Held(Someone.DEALER, trial.dealers)] * bool(trial.dealers),
            ]
        elif trial:
            held.append(Held(None, trial.drawn))
        layout = Layout(self.pack, tuple(held), EVENTS[self.event].sort in (Sort.BOWER, Sort.TRUMP), grid)
        return replace(layout, rules=rounds.RULES) if self.event == BANK else layout

    def exact(self) -> Ratio:
        if self.event == BANK:
            return Ratio.of(rounds.outcomes(self.cards)[-1])
        (_sort, least, drawn), size, fit = EVENTS[self.event], len(self._pool()), len(self._fitting())
        return Ratio(
            sum(comb(fit, n) * comb(size - fit, drawn - n) for n in range(least, drawn + 1)), comb(size, drawn)
        )

    def trials(self, chance: Chance) -> Iterator[Trial]:
        """Without end. The cards go back after each."""
        (_sort, least, drawn), pool, fitting = EVENTS[self.event], list(self._pool()), self._fitting()
        while True:
            deck = dealing(pool, chance)
            if self.event == BANK:
                pile, dealers, won = rounds.play(self.cards, deck)
                yield Trial(won < 0, pile[len(self.cards) :], dealers)
            else:
                cards = tuple(next(deck) for _ in range(drawn))
                yield Trial(sum(card in fitting for card in cards) >= least, cards)

    def _pool(self) -> Cards:
        unseen = self.pack.without(self.cards)
        return tuple(card for card in unseen if self.event != STOOD or worth((card,)).halves >= rounds.ENOUGH)

    def _fitting(self) -> set[Any]:
        return {card for card in self._pool() if EVENTS[self.event].sort.has(card, self.cards)}


def dealing(pool: list[Any], chance: Chance) -> Iterator[Any]:
    """The cards in a random order, shuffled in place only as far as they are taken."""
    for top in range(len(pool)):
        other = top + chance.below(len(pool) - top)
        pool[top], pool[other] = pool[other], pool[top]
        yield pool[top]


def sample_chances(exact: Fraction, size: int) -> list[Fraction]:
    """Of each number of times that the event can happen in a sample."""
    return [comb(size, hits) * exact**hits * (1 - exact) ** (size - hits) for hits in range(size + 1)]
