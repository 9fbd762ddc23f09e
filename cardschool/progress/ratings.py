"""What a learner's moves in games have lost, kept in a size that does not grow with the record."""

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

SPELL, MOST_SPELLS, WINDOW, MOST_SLIPS = 10, 24, 300, 40
"""Decisions in a new spell; spells kept; the latest decisions that make a rating; and mistakes kept."""


class LossBucket(NamedTuple):
    """Decisions in a row, up to some day."""

    day: str = ""
    decisions: int = 0
    lost: float = 0
    squares: float = 0

    def joined(self, later: "LossBucket") -> "LossBucket":
        lost, squares = round(self.lost + later.lost, 3), round(self.squares + later.squares, 6)
        return LossBucket(max(self.day, later.day), self.decisions + later.decisions, lost, squares)


class Slip(NamedTuple):
    """A mistake. `at` names its `Attempt`."""

    at: str
    habit: str
    loss: float


@dataclass(frozen=True)
class Form:
    """In one game."""

    spells: dict[str, tuple[LossBucket, ...]] = field(default_factory=dict)
    """By part, the oldest first."""
    aided: dict[str, int] = field(default_factory=dict)
    """By part, the moves that were left out because the advisor's was showing."""
    slips: tuple[Slip, ...] = ()

    def after(self, spec: GameSpec, moves: Sequence[Attempt]) -> "Form":
        """`moves` are first tries in games. A mistake is a habit's, with or without help."""
        spells, aided, slips = dict(self.spells), dict(self.aided), list[Slip]()
        for move in moves:
            part = spec.part_of(move.skill, move.move)
            left_out = left_out_because(move)
            if left_out is LeftOut.HELPED:
                aided[part] = aided.get(part, 0) + 1
            elif not left_out:
                spells[part] = with_one_more(spells.get(part, ()), move.at[:10], move.loss)
        for move in reversed(moves):
            if not move.right and len(slips) < MOST_SLIPS and (habit := habit_in(spec, move)):
                slips.append(Slip(move.at, habit, move.loss))
        return Form(spells, aided, (*self.slips, *reversed(slips))[-MOST_SLIPS:])


def with_one_more(spells: tuple[LossBucket, ...], day: str, loss: float) -> tuple[LossBucket, ...]:
    """When there are too many, the two that are shortest for their age become one."""
    new = LossBucket(day, 1, loss, round(loss**2, 6))
    if spells and spells[-1].decisions < SPELL:
        return (*spells[:-1], spells[-1].joined(new))
    if len(spells) == MOST_SPELLS:
        sizes = [spell.decisions for spell in spells]
        at = min(range(len(sizes) - 1), key=lambda n: (sizes[n] + sizes[n + 1]) / (sum(sizes[n + 2 :]) + WINDOW / 3))
        spells = (*spells[:at], spells[at].joined(spells[at + 1]), *spells[at + 2 :])
    return (*spells, new)


def latest(spells: Sequence[LossBucket]) -> LossBucket:
    """As one, the fewest of the last that fill the window."""
    whole = LossBucket()
    for spell in reversed(spells):
        whole = spell.joined(whole) if whole.decisions < WINDOW else whole
    return whole


def position_of(spec: GameSpec, attempt: Attempt) -> tuple[Any, Any, Any] | None:
    """The view, the move, and the better one if it is known. None for a record that does not hold together."""
    try:
        view: Any = CONVERTER.structure(json.loads(attempt.position), spec.view)
        others = {str(move): move for move in view.legal_moves()}
        move = others.pop(attempt.move)
        return view, move, others[attempt.best] if attempt.best else None if len(others) > 1 else others.popitem()[1]
    except (*MALFORMED, Refusal, AssertionError):
        return None


def judging_of(spec: GameSpec, attempt: Attempt) -> tuple[GameSetup[Any], tuple[int, ...], str]:
    """The setup, totals and seed that the advisor had. Where they were not kept, those of a new game."""
    with suppress(*MALFORMED, Refusal):
        kept = CONVERTER.structure(json.loads(attempt.judged), Judging)
        if (setup := spec.setup.read(kept.setup)) and len(kept.totals) == len(_at_the_start(setup)):
            return setup, kept.totals, kept.seed
    return spec.setup(), _at_the_start(spec.setup()), ""


def link_of(attempt: Attempt) -> str:
    """The code that opens its position again. Empty for an exercise from before store 5, which kept none."""
    with suppress(*MALFORMED, Refusal, AssertionError):
        spec = GAMES[attempt.game]
        setup, totals, _seed = judging_of(spec, attempt)
        if not attempt.link and (
            recipe := setup.recipe(CONVERTER.structure(json.loads(attempt.position), spec.view), totals)
        ):
            return links.write(links.Link(spec.name, recipe))
    return attempt.link


def _at_the_start(setup: GameSetup[Any]) -> tuple[int, ...]:
    return setup.standing(setup.new_game("2000-01-01")).before  # The deal of the day's seed must be a date.


def habit_in(spec: GameSpec, attempt: Attempt) -> str:
    """Where the better move was not kept, a mistake has a habit only if every other move points to the same one."""
    if not (found := position_of(spec, attempt)):
        return ""
    view, move, best = found
    try:
        habits = {spec.habit_of(view, move, each) for each in ([best] if best else view.legal_moves()) if each != move}
    except (*MALFORMED, AssertionError):  # A progress file may have been edited.
        return ""
    return habits.pop() if len(habits) == 1 else ""
