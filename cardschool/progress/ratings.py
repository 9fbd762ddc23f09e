"""Sums what a learner's moves in games have lost, in a size that does not grow with the record."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cards.errors import Refusal
from cards.setup import GameSetup
from cardschool.games import GAMES
from cardschool.games.spec import GameSpec
from cardschool.learning import links
from cardschool.progress.counting import LeftOut, left_out_because
from cardschool.progress.records import Attempt, Judging
from cardschool.serialization import CONVERTER, MALFORMED

BUCKET_SIZE = 10
"""The decisions that fill a new `LossBucket`."""
MOST_SPELLS = 24
"""The most buckets that are kept for one part of a game."""
WINDOW = 300
"""How many of the latest decisions make a rating."""
MOST_SLIPS = 40
"""The most mistakes that are kept for one game."""


class LossBucket(NamedTuple):
    """The total loss of a run of consecutive decisions."""

    day: str = ""
    """The date of the last of them."""
    decisions: int = 0
    lost: float = 0
    squares: float = 0
    """The sum of the squares of their losses, from which their spread is worked out."""

    def joined(self, later: "LossBucket") -> "LossBucket":
        """Return one bucket that holds this bucket's decisions and a later one's."""
        lost, squares = round(self.lost + later.lost, 3), round(self.squares + later.squares, 6)
        return LossBucket(max(self.day, later.day), self.decisions + later.decisions, lost, squares)


class Slip(NamedTuple):
    """A mistake in a game, with the bad habit that it shows. `at` is the time of its `Attempt`."""

    at: str
    habit: str
    loss: float


@dataclass(frozen=True)
class Form:
    """How well a learner has been playing one of the course's games, such as Euchre."""

    spells: dict[str, tuple[LossBucket, ...]] = field(default_factory=dict)
    """The buckets of losses for each part of the game, such as calling. The oldest comes first."""
    aided: dict[str, int] = field(default_factory=dict)
    """For each part of the game, how many moves were left out because the advisor's move was showing."""
    slips: tuple[Slip, ...] = ()
    """The latest mistakes, the oldest first."""

    def after(self, spec: GameSpec, moves: Sequence[Attempt]) -> "Form":
        """Return the form with new moves added. They must be first tries in games.

        A move that was made with help adds no loss, but a mistake counts toward its habit with or without help.
        """
        buckets, aided = dict(self.spells), dict(self.aided)
        for move in moves:
            part = spec.part_of(move.skill, move.move)
            left_out = left_out_because(move)
            if left_out is LeftOut.HELPED:
                aided[part] = aided.get(part, 0) + 1
            elif not left_out:
                buckets[part] = with_one_more(buckets.get(part, ()), move.at[:10], move.loss)
        slips: list[Slip] = []
        for move in reversed(moves):
            if not move.right and len(slips) < MOST_SLIPS and (habit := habit_in(spec, move)):
                slips.append(Slip(move.at, habit, move.loss))
        return Form(buckets, aided, (*self.slips, *reversed(slips))[-MOST_SLIPS:])


def with_one_more(buckets: tuple[LossBucket, ...], day: str, loss: float) -> tuple[LossBucket, ...]:
    """Add one decision to the buckets. When there are too many, join the two that are smallest for their age."""
    new = LossBucket(day, 1, loss, round(loss**2, 6))
    if buckets and buckets[-1].decisions < BUCKET_SIZE:
        return (*buckets[:-1], buckets[-1].joined(new))
    if len(buckets) == MOST_SPELLS:
        sizes = [bucket.decisions for bucket in buckets]

        def size_for_its_age(pair: int) -> float:
            return (sizes[pair] + sizes[pair + 1]) / (sum(sizes[pair + 2 :]) + WINDOW / 3)

        at = min(range(len(sizes) - 1), key=size_for_its_age)
        buckets = (*buckets[:at], buckets[at].joined(buckets[at + 1]), *buckets[at + 2 :])
    return (*buckets, new)


def latest(buckets: Sequence[LossBucket]) -> LossBucket:
    """Join the latest buckets into one, taking as few as are needed to hold `WINDOW` decisions."""
    whole = LossBucket()
    for bucket in reversed(buckets):
        if whole.decisions < WINDOW:
            whole = bucket.joined(whole)
    return whole


def position_of(spec: GameSpec, attempt: Attempt) -> tuple[Any, Any, Any] | None:
    """Return an attempt's view, its move, and the better move if that is known.

    Return None for a record that does not hold together.
    """
    try:
        view: Any = CONVERTER.structure(json.loads(attempt.position), spec.view)
        others = {str(move): move for move in view.legal_moves()}
        move = others.pop(attempt.move)
        if attempt.best:
            return view, move, others[attempt.best]
        if len(others) > 1:
            return view, move, None
        return view, move, others.popitem()[1]
    except (*MALFORMED, Refusal, AssertionError):
        return None


def judging_of(spec: GameSpec, attempt: Attempt) -> tuple[GameSetup[Any], tuple[int, ...], str, str]:
    """Return the setup, totals, seed and reading that the advisor judged with, or a new game's if none were kept."""
    with suppress(*MALFORMED, Refusal):
        kept = CONVERTER.structure(list(Judging(*json.loads(attempt.judged))), Judging)
        if spec.table_reading:
            list(spec.table_reading.habits_in(kept.reading))  # This refuses a reading that has been damaged.
        if (setup := spec.setup.read(kept.setup)) and len(kept.totals) == len(_starting_totals(setup)):
            return setup, kept.totals, kept.seed, kept.reading
    return spec.setup(), _starting_totals(spec.setup()), "", ""


def link_of(attempt: Attempt) -> str:
    """Return the code that opens an attempt's position again.

    It is empty for an exercise from before version 5 of the store, which kept none.
    """
    with suppress(*MALFORMED, Refusal, AssertionError):
        spec = GAMES[attempt.game]
        setup, totals, *_ = judging_of(spec, attempt)
        if not attempt.link:
            view: Any = CONVERTER.structure(json.loads(attempt.position), spec.view)
            if recipe := spec.decision_recipe(setup, view, totals):
                return links.write(links.Link(spec.name, recipe))
    return attempt.link


def _starting_totals(setup: GameSetup[Any]) -> tuple[int, ...]:
    return setup.standing(setup.new_game("2000-01-01")).before  # The deal of the day's seed must be a date.


def habit_in(spec: GameSpec, attempt: Attempt) -> str:
    """Return the name of the bad habit that a mistake shows, or "" if there is none.

    Where the better move was not kept, a mistake has a habit only if every other move points to the same one.
    """
    if not (found := position_of(spec, attempt)):
        return ""
    view, move, best = found
    try:
        candidates = [best] if best else view.legal_moves()
        habits = {spec.habit_of(view, move, better) for better in candidates if better != move}
    except (*MALFORMED, AssertionError):  # A progress file may have been edited.
        return ""
    return habits.pop() if len(habits) == 1 else ""
