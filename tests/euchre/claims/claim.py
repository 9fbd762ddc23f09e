"""One sentence in one position, and the ways to test it: exactly, in the example, and in a fresh sample."""

from functools import cached_property
from math import asin, sqrt
from typing import NamedTuple

import numpy as np

from cards.euchre import Card
from cards.euchre.advisor import race
from cards.euchre.advisor.simulation.endings import points_under
from cards.euchre.engine.seats import Place
from tests.euchre.claims.known import Known
from tests.euchre.claims.outcomes import Outcome, Sample

USUALLY, OFTEN = 0.5, 0.25
FEWEST, MOST = 140, 2100
"""The deals that the advisor tries a move in."""


class Look(NamedTuple):
    deals: int
    errors: float
    """How many standard errors a figure may be out, counting the advisor's and the sample's."""


GLANCE, SCRUTINY = Look(240, 3), Look(5000, 5)
"""What a glance doubts gets scrutiny, which noise fails about once in two million figures."""


class FalseClaim(Exception):
    pass


class Doubt(FalseClaim):
    """False by a sample, which may be too small."""


class Checker(NamedTuple):
    check: object
    about: str | None
    """The move that the sentence speaks of, "worse" or "better", if it is one of those."""


CHECKERS = {}


def checks(*kinds, about=None):
    def register(check):
        assert not CHECKERS.keys() & kinds
        CHECKERS.update(dict.fromkeys(kinds, Checker(check, about)))
        return check

    return register


def wrong(*kinds):
    return checks(*kinds, about="worse")


def right(*kinds):
    return checks(*kinds, about="better")


def need(truth, otherwise):
    if not truth:
        raise FalseClaim(otherwise)


class Case:
    """A decision and its advice, with all that its claims share."""

    def __init__(self, decision, advice):
        self.decision, self.advice, self.view = decision, advice, decision.view
        self.known, self.options = Known(self.view), {option.move: option for option in advice.options}
        callers, chances = race.at_score(self.view, decision.score, decision.target)
        points = points_under(self.view.rules).tolist()
        self.worth = dict(zip(points, callers.worth[1 - self.known.dealer % 2].tolist(), strict=True))
        self.win_chance = dict(zip(points, chances.tolist(), strict=True))
        self._samples, self._examples = {}, {}

    def sample(self, look):
        if look not in self._samples:
            asked = self.decision
            self._samples[look] = sample = Sample(self.known, asked.score, asked.target, look.deals, asked.seed)
            if look is GLANCE:
                sample.play(self.options)
        return self._samples[look]

    def example(self, move):
        if move not in self._examples:
            self._examples[move] = self.advice.example(move)
        return self._examples[move]

    def ranked(self, *moves):
        """The better first."""
        return sorted(moves, key=list(self.options).index)

    def tried(self, *moves):
        """The fewest deals that the advisor tried one of these moves in, to judge by their spreads and errors."""

        def deals(option):
            spread = sum(chance * (result - option.points) ** 2 for result, chance in option.outcomes.items())
            return min(max(spread / option.error**2, FEWEST), MOST) if option.error else FEWEST

        return min(deals(self.options[move]) for move in moves)

    def gains(self, better, worse):
        return self.worth[better.points] > self.worth[worse.points]


class Claim:
    """A reason's facts are its attributes, and `who` is a seat. Events are tests of (worse line, better line)."""

    def __init__(self, case, option, reason, look, is_main=False):
        self.case, self.option, self.kind, self.look, self.is_main = case, option, reason.kind, look, is_main
        self.known, self.view, self.facts = case.known, case.view, reason.facts
        pair = (option.move, option.versus) if option.versus is not None else ()
        self.better, self.worse = case.ranked(*pair) or (None, None)

    def __getattr__(self, name):
        if name not in self.facts:
            raise AttributeError(f"{self.kind} has no {name}")
        return self.facts[name].value if isinstance(self.facts[name], Place) else self.facts[name]

    @property
    def subject(self):
        return getattr(self, CHECKERS[self.kind].about)

    @cached_property
    def sample(self):
        return self.case.sample(self.look)

    def names_its_card(self):
        need(isinstance(self.subject, Card) and self.card == self.subject, f"it should speak of {self.subject}")

    def keeps(self, *cards):
        need(cards and set(cards) <= self.known.hand - {self.card}, "you would not hold that")

    def happens(self, event):
        """The main fault must be what the example shows. Anything else may be in the example, or in the sample."""
        example = self.case.example(self.option.move)
        lines = dict(zip(example.moves, example.lines, strict=True)) if example else {}
        shown = lines.keys() == {self.worse, self.better} and event(
            Outcome.of(lines[self.worse], self.known), Outcome.of(lines[self.better], self.known)
        )
        if self.is_main:
            need(shown, "the example does not show it: " + " AGAINST ".join(map(str, lines.values())))
            self._bounds_the_share(example.share, event)
        elif not shown and not any(map(event, self.sample[self.worse], self.sample[self.better])):
            raise Doubt(f"it happens in none of {self.look.deals} deals")

    def _bounds_the_share(self, share, event):
        pairs = zip(self.sample[self.worse], self.sample[self.better], strict=True)
        enough = share * self.look.deals - self.look.errors * sqrt(share * (1 - share) * self.look.deals) / 2
        found = 0
        for bad, good in pairs:
            found += self.case.gains(good, bad) and bool(event(bad, good))
            if found >= enough:
                return
        self.at_least(share, found / self.look.deals, self.case.tried(self.worse, self.better), "the example's share")

    def frequency(self, move, event):
        return sum(map(bool, map(event, self.sample[move]))) / self.look.deals

    def _apart(self, stated, found, tried, deals=None):
        """In standard errors. On the arcsine scale those do not depend on the chance."""
        need(0 <= stated <= 1 + 1e-6, f"{stated} is no chance")
        error = sqrt(1 / tried + 1 / (deals or self.look.deals)) / 2
        gap = asin(sqrt(min(stated, 1))) - asin(sqrt(found))
        return gap / error if abs(stated - found) > 1.5 * self.look.errors / tried else 0

    def near(self, stated, found, tried):
        if abs(self._apart(stated, found, tried)) > self.look.errors:
            raise Doubt(f"{stated:.3f} is {found:.3f} in a fresh sample")

    def at_least(self, stated, found, tried, what="the chance", deals=None):
        if self._apart(stated, found, tried, deals) > self.look.errors:
            raise Doubt(f"{what} is {found:.3f} in a fresh sample, and should be {stated:.3f} or more")

    def chance_is(self, stated, move, event):
        self.near(stated, self.frequency(move, event), self.case.tried(move, *filter(None, [self.worse])))

    def chance_over(self, least, move, event):
        self.at_least(least, self.frequency(move, event), self.case.tried(move))

    def margin(self, values, *moves):
        """How far a mean of the advisor's may be from the mean of these."""
        tried = self.case.tried(*moves)
        return self.look.errors * (np.std(values) * sqrt(1 / tried + 1 / len(values)) + 1 / tried)

    def mean_is(self, stated, values, *moves, rounding=0):
        if abs(stated - np.mean(values)) > self.margin(values, *moves) + rounding:
            raise Doubt(f"{stated:.2f} is {np.mean(values):.2f} in a fresh sample")

    def gaps(self, one, other, measure, others_measure=None):
        pairs = zip(self.sample[one], self.sample[other], strict=True)
        return np.array([measure(first) - (others_measure or measure)(second) for first, second in pairs], float)

    def exceeds(self, one, other, measure, others_measure=None):
        """A measure is higher after one move than after another, on average."""
        gaps = self.gaps(one, other, measure, others_measure)
        if gaps.mean() < -self.margin(gaps, one, other) or not (gaps > 0).any():
            raise Doubt(f"the difference is {gaps.mean():+.3f} in a fresh sample")

    def value(self, line):
        return self.case.worth[line.points]
