"""From a game's exercise builders to the one-line calls in a lesson's cells."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, ParamSpec, cast

from cards.exercise import Exercise
from widgets import quiz, tally
from widgets.panel import Panel
from widgets.steps import Script

P = ParamSpec("P")


@dataclass(frozen=True)
class Exercises:
    table: Callable[..., Panel]

    def __call__(
        self, build: Callable[P, Exercise], another: Callable[..., Exercise] | None = None
    ) -> Callable[P, Panel]:
        """`another` makes each later exercise, from a seed and the first one's arguments."""

        @wraps(build)
        def at_a_table(*args: P.args, **kwargs: P.kwargs) -> Panel:
            def fresh(seed: int) -> Exercise:
                return another(seed, *args, **kwargs) if another else cast(Callable[..., Exercise], build)(seed=seed)

            seed: Any = kwargs.get("seed")
            first, source = build(*args, **kwargs), tally.counted(build.__name__, args, kwargs)
            return self.table(partial(quiz.endless, first=first, fresh=fresh, seed=seed, source=source))

        return at_a_table

    def scripted(self, script: Callable[P, Callable[[Panel, str], Script[None]]]) -> Callable[P, Panel]:
        """For an exercise that has a script of its own, which is given the source to record its answer under."""

        def at_a_table(*args: P.args, **kwargs: P.kwargs) -> Panel:
            run, source = script(*args, **kwargs), tally.counted(script.__name__, args, kwargs)
            return self.table(lambda panel: run(panel, source))

        at_a_table.__name__, at_a_table.__doc__ = script.__name__, script.__doc__
        return at_a_table
