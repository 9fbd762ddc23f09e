"""The unit on probability's exercises and experiments, one call to a notebook cell.

    from widgets import probability
    probability.chance_of("5c Fs", "safe")

Whatever a call leaves out is drawn from its `seed`, and "Another one" draws everything afresh.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec, cast

from ipywidgets import HTML

from cards.chance import Seed
from cards.exercise import Exercise
from cards.probability.exercises import drills
from cards.probability.experiments import Experiment
from widgets.lessons import cells
from widgets.probability import answers as teachers_answers
from widgets.probability import experiment as bench
from widgets.probability import pool as pooled
from widgets.probability.presenter import PRESENTER
from widgets.ui.buttons import part
from widgets.ui.panel import Panel, Sheet

P = ParamSpec("P")
_CELLS, _USUAL = cells.GameCells(PRESENTER), Experiment.of("bust", "3s Fb")


def _exercise(build: Callable[P, Exercise]) -> Callable[P, Panel]:
    """Turn an exercise builder into a notebook call. "Another one" draws new cards, and keeps the help flags."""

    def another(seed: int, *_args: Any, **kwargs: Any) -> Exercise:
        kept = {name: own for name, own in kwargs.items() if isinstance(own, bool)}
        return cast(Callable[..., Exercise], build)(**kept, seed=seed)

    return _CELLS.exercise(build, another)


practice, lesson_end = _CELLS.practice, _CELLS.lesson_end
_EXERCISES = {name: _exercise(build) for name, build in drills.BUILDERS.items()}
globals().update(_EXERCISES)  # Each exercise becomes a call of this module, under its own name.


def try_an_experiment(event: str | None = None, cards: str = "", *, seed: Seed = None) -> Panel:
    """Predict an event's chance, and run trials of it. With no event, it starts from the class's experiment.

    >>> probability.try_an_experiment("bust", "3s Fb")
    """
    first = _USUAL if event is None else Experiment.of(event, cards)
    return _CELLS.table(lambda panel: bench.Bench(panel, first, seed, event is None).script(), by_taps=False)


def pool() -> Panel:
    """Show the whole class's trials of one experiment, for the projector.

    >>> probability.pool()
    """
    return Panel(PRESENTER.game, PRESENTER.scene, partial(pooled.script, usual=_USUAL))


def answers(lesson: str) -> Sheet:
    """Show the answers to a lesson such as `01-counting-outcomes`, folded.

    >>> probability.answers("01-counting-outcomes")
    """
    return Sheet("cs-sheet", part(HTML, "cs-tally", value=teachers_answers.of_lesson(f"{PRESENTER.game}/{lesson}")))


__all__ = [
    "answers",
    "lesson_end",
    "pool",
    "practice",
    "try_an_experiment",
]
__all__ += _EXERCISES


def __dir__() -> list[str]:
    """List only the public names, for tab completion."""
    return __all__
