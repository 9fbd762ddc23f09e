"""Experiments that a learner can run, each with an exact chance and as many simulated trials as are wanted."""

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
    """The event of getting at least `least` cards of a sort among `drawn` cards."""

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
"""The events by name. `STOOD` draws only from the cards that a player stands on.

`BANK` is a whole round, and its sort only names its deck.
"""


class Trial(NamedTuple):
    """One run of an experiment: whether the event happened, and the cards that came."""

    happened: bool
    drawn: Cards
    dealers: Cards = ()


@dataclass(frozen=True)
class Experiment:
    """An event to test, and the pile or hand that is already on the table."""

    event: str
    cards: Cards = ()

    @classmethod
    def of(cls, event: str, cards: str) -> "Experiment":
        """Make an experiment from an event's name and the text of some cards. Raises a `Refusal`."""
        if event not in EVENTS:
            raise ImpossiblePosition(because("no-such-event", text=str(event)[:40], names=tuple(EVENTS)))
        pack = EVENTS[event].sort.pack
        return cls(event, tuple(sorted(pack.read(cards), key=pack.cards.index)))

    @classmethod
    def read(cls, text: str) -> "Experiment":
        """Read an experiment from its `str()`. Raises a `Refusal`."""
        event, _, cards = text[:100].partition(" ")
        return cls.of(event, cards)

    def __str__(self) -> str:
        return " ".join((self.event, *map(str, self.cards)))

    @property
    def pack(self) -> Pack:
        return EVENTS[self.event].sort.pack

    def layout(self, trial: Trial | None = None, grid: bool = False) -> Layout:
        held = [Held(Someone.YOU, self.cards)]
        if trial and self.event == BANK:
            held = [Held(Someone.YOU, self.cards + trial.drawn)]
            if trial.dealers:
                held.append(Held(Someone.DEALER, trial.dealers))
        elif trial:
            held.append(Held(None, trial.drawn))
        layout = Layout(self.pack, tuple(held), EVENTS[self.event].sort in (Sort.BOWER, Sort.TRUMP), grid)
        return replace(layout, rules=rounds.RULES) if self.event == BANK else layout

    def exact(self) -> Ratio:
        """Return the exact chance of the event."""
        if self.event == BANK:
            return Ratio.of(rounds.outcomes(self.cards)[-1])
        _sort, least, drawn = EVENTS[self.event]
        size, fit = len(self._pool()), len(self._fitting())
        return Ratio(
            sum(comb(fit, n) * comb(size - fit, drawn - n) for n in range(least, drawn + 1)), comb(size, drawn)
        )

    def trials(self, chance: Chance) -> Iterator[Trial]:
        """Endlessly yield random trials. The cards go back after each one."""
        _sort, least, drawn = EVENTS[self.event]
        pool = list(self._pool())
        fitting = self._fitting()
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
    """Yield the cards in a random order, shuffling the pool in place only as far as they are taken."""
    for top in range(len(pool)):
        other = top + chance.below(len(pool) - top)
        pool[top], pool[other] = pool[other], pool[top]
        yield pool[top]


def sample_chances(exact: Fraction, size: int) -> list[Fraction]:
    """Return the chance of each number of hits, from 0 to `size`, in a sample of that many trials."""
    return [comb(size, hits) * exact**hits * (1 - exact) ** (size - hits) for hits in range(size + 1)]
