"""From a game's presenter and exercise builders to the one-line calls in a lesson's cells."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, ParamSpec, cast

from IPython.core.getipython import get_ipython

from cards.chance import Seed, new_seed
from cards.exercise import Exercise, repeatable
from cardschool import course, per_page, runtime
from cardschool.runtime import Cell
from widgets.games import archive, lobby
from widgets.lessons import lesson_progress, quiz, sharing
from widgets.lessons.practice import Practice
from widgets.presenter import GamePresenter, Presenter, game_presenter_of
from widgets.ui.panel import Panel, Sheet
from widgets.ui.saved_place import SavedPlace
from widgets.ui.script import Script

P = ParamSpec("P")
_begun: list[Cell] = per_page.emptied([])


def begin(page: str, cell: str, code: str = "", zone: str = "") -> None:
    """A served page says here which cell is about to run, and in which time zone its reader is."""
    _begun[:] = [Cell(page, cell, code, zone)]
    if shell := get_ipython():
        shell.events.register("post_run_cell", end)


def end(result: object = None) -> None:
    _begun.clear()


def running() -> Cell | None:
    return _begun[0] if _begun else runtime.current().running_cell()


def seeded(seed: Seed) -> Seed:
    """A cell that gives no seed has one of its own, so that its table is the same after a reload."""
    return course.source_of(cell.page, cell.id) if seed is None and (cell := running()) else seed


@dataclass(frozen=True)
class GameCells:
    presenter: Presenter

    @property
    def _game_presenter(self) -> GamePresenter:
        return game_presenter_of(self.presenter.game)

    def table(self, script: Callable[[Panel], Script[None]], by_taps: bool = True) -> Panel:
        return Panel(self.presenter.game, self.presenter.scene, script, SavedPlace(running(), by_taps))

    def guided(self, script: Callable[[Panel], Script[None]]) -> Panel:
        """Return a table that leads the learner through a whole hand. Until it ends, Next reads Skip."""
        panel = self.table(script)
        panel.add_class("cs-guided")
        return panel

    def linkable(self, *builders: Callable[..., Exercise]) -> None:
        """Let a link call these by their names."""
        sharing.BUILDERS.update({(self.presenter.game, build.__name__): build for build in builders})

    def exercise(
        self, build: Callable[P, Exercise], another: Callable[..., Exercise] | None = None
    ) -> Callable[P, Panel]:
        """`another` makes each later exercise, from a seed and the first one's arguments."""

        def later(*args: Any, **kwargs: Any) -> Exercise:
            assert another
            return another(*args, **kwargs)

        later.__name__ = f"{build.__name__}+"
        self.linkable(build, *[later] * bool(another))

        @wraps(build)
        def at_a_table(*args: P.args, **kwargs: P.kwargs) -> Panel:
            def fresh(seed: int) -> Exercise:
                if not another:
                    return repeatable(build, seed=seed)
                return repeatable(later, seed, *args, **{name: own for name, own in kwargs.items() if name != "seed"})

            seed = seeded(cast(Seed, kwargs.get("seed")))
            first = repeatable(build, *args, **kwargs | {"seed": new_seed() if seed is None else seed})
            source = _counted(build.__name__, args, kwargs)
            return self.table(partial(quiz.endless, first=first, fresh=fresh, seed=seed, source=source))

        return at_a_table

    def scripted(self, script: Callable[P, Callable[[Panel, str], Script[None]]]) -> Callable[P, Panel]:
        """For an exercise that has a script of its own, which is given the source to record its answer under."""

        def at_a_table(*args: P.args, **kwargs: P.kwargs) -> Panel:
            run, source = script(*args, **kwargs), _counted(script.__name__, args, kwargs)
            return self.table(lambda panel: run(panel, source))

        at_a_table.__name__, at_a_table.__doc__ = script.__name__, script.__doc__
        return at_a_table

    def practice(self, *, seed: Seed = None, habit: str = "") -> Panel:
        """Runs of ten exercises, chosen by the learner's weak skills and by spaced repetition, or on one habit."""
        return self.table(lambda panel: Practice(panel, self.presenter, seed, habit).script())

    def play(self, *, seed: int | str | None = None) -> Panel:
        """A whole game with computer players. A finished game's seed deals the same cards again."""
        return self.table(partial(lobby.alone, presenter=self._game_presenter, seed=seed), by_taps=False)

    def friends(self) -> Panel:
        """A table for people to play each other, from a link. It needs `cardschool serve`, or a Hub."""
        return self.table(partial(lobby.with_friends, presenter=self._game_presenter), by_taps=False)

    def review(self) -> Panel:
        """Grade a game that was played here, or a file if the game has a format for one."""
        zone = cell.zone if (cell := running()) else ""
        return self.table(partial(archive.script, presenter=self._game_presenter, zone=zone), by_taps=False)

    def lesson_end(self, name: str) -> Sheet:
        """Count the exercises above, and mark the lesson as finished once all are answered."""
        return lesson_progress.lesson_end(cell.page if (cell := running()) else f"{self.presenter.game}/{name}")


def _counted(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
    """Count a cell's call towards its lesson. Returns the source to record its answer under."""
    by_call = course.source_of_call(name, args, kwargs)
    source = course.source_of(cell.page, cell.id) if (cell := running()) else by_call
    lesson_progress.ON_THIS_PAGE[source] = by_call
    return source
