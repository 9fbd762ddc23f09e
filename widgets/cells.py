"""From a game's exercise builders to the one-line calls in a lesson's cells."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, ParamSpec, cast

from cards.exercise import Exercise
from widgets import quiz, tally
from widgets.panel import Panel

P = ParamSpec("P")


@dataclass(frozen=True)
class Exercises:
    table: Callable[..., Panel]

    def __call__(self, build: Callable[P, Exercise]) -> Callable[P, Panel]:
        def fresh(seed: int) -> Exercise:
            return cast(Callable[..., Exercise], build)(seed=seed)

        @wraps(build)
        def at_a_table(*args: P.args, **kwargs: P.kwargs) -> Panel:
            seed: Any = kwargs.get("seed")
            first, source = build(*args, **kwargs), tally.counted(build.__name__, args, kwargs)
            return self.table(partial(quiz.endless, first=first, fresh=fresh, seed=seed, source=source))

        return at_a_table
