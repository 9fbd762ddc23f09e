"""Turns a game's presenter and exercise builders into the one-line calls in a lesson's cells."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial, wraps
from inspect import signature
from typing import Any, ParamSpec, cast

from IPython.core.getipython import get_ipython

from cards.chance import Seed, new_seed
from cards.exercise import DECISION, Exercise, repeatable
from cardschool import course, per_page, runtime
from cardschool.runtime import Cell
from widgets.games import archive, lobby, pass_the_phone
from widgets.lessons import lesson_progress, quiz, sharing
from widgets.lessons.given_positions import NoPositions, PositionReader
from widgets.lessons.practice import Practice
from widgets.presenter import GamePresenter, Presenter, game_presenter_of
from widgets.ui.panel import Panel, Sheet
from widgets.ui.saved_place import SavedPlace
from widgets.ui.script import Script

P = ParamSpec("P")
_begun: list[Cell] = per_page.emptied([])


def begin(page: str, cell: str, code: str = "", zone: str = "") -> None:
    """Note which cell is about to run, and the reader's time zone. A served page calls this before each cell."""
    _begun[:] = [Cell(page, cell, code, zone)]
    if shell := get_ipython():
        shell.events.register("post_run_cell", end)


def end(result: object = None) -> None:
    """Forget the cell that `begin` noted. IPython calls this after the cell has run."""
    _begun.clear()


def running() -> Cell | None:
    """Return the notebook cell that is running, if it is known."""
    return _begun[0] if _begun else runtime.current().running_cell()


def time_zone() -> str:
    """Return the name of the reader's time zone, or an empty string if it is not known."""
    cell = running()
    return cell.zone if cell else ""


def seeded(seed: Seed) -> Seed:
    """Return the seed, or else one made from the running cell, so that its table is the same after a reload."""
    if seed is None and (cell := running()):
        return course.source_of(cell.page, cell.id)
    return seed


@dataclass(frozen=True)
class GameCells:
    """Makes the widgets that one subject's notebook cells show."""

    presenter: Presenter
    positions: PositionReader[Any] = field(default_factory=NoPositions)

    @property
    def _game_presenter(self) -> GamePresenter:
        return game_presenter_of(self.presenter.game)

    def table(self, script: Callable[[Panel], Script[None]], by_taps: bool = True) -> Panel:
        """Return a panel that runs a script, and saves its place under the running cell."""
        return Panel(self.presenter.game, self.presenter.scene, script, SavedPlace(running(), by_taps))

    def guided(self, script: Callable[[Panel], Script[None]]) -> Panel:
        """Return a table that leads the learner through a whole hand. Until it ends, Next reads Skip."""
        panel = self.table(script)
        panel.add_class("cs-guided")
        return panel

    def linkable(self, *builders: Callable[..., Exercise]) -> None:
        """Register exercise builders, so that a shared link can call them by name."""
        sharing.BUILDERS.update({(self.presenter.game, build.__name__): build for build in builders})

    def exercise(
        self, build: Callable[P, Exercise], another: Callable[..., Exercise] | None = None
    ) -> Callable[P, Panel]:
        """Wrap an exercise builder as a cell's call, which shows the exercise and then offers more like it.

        `another` makes each later exercise, from a seed and the first one's arguments.
        """

        def later(*args: Any, **kwargs: Any) -> Exercise:
            assert another
            return another(*args, **kwargs)

        later.__name__ = f"{build.__name__}+"
        self.linkable(build)
        if another:
            self.linkable(later)

        @wraps(build)
        def make(*args: Any, **kwargs: Any) -> Exercise:
            return self.positions.exercise(build, *args, **kwargs)

        @wraps(make)
        def at_a_table(*args: P.args, **kwargs: P.kwargs) -> Panel:
            def fresh(seed: int) -> Exercise:
                if not another or (first.recipe and first.recipe.builder == DECISION):
                    return repeatable(build, seed=seed)
                text_args, text_kwargs = self.positions.spelled_out(build, args, kwargs)
                without_seed = {name: value for name, value in text_kwargs.items() if name != "seed"}
                return repeatable(later, seed, *text_args, **without_seed)

            seed = seeded(cast(Seed, kwargs.get("seed")))
            first = make(*args, **kwargs | {"seed": new_seed() if seed is None else seed})
            source = _count_exercise(build.__name__, args, kwargs)
            return self.table(partial(quiz.endless, first=first, fresh=fresh, seed=seed, source=source))

        return at_a_table

    def own_question(self, build: Callable[P, Exercise]) -> Callable[P, Panel]:
        """Wrap the builder of a teacher's own question as a cell's call.

        It offers no more questions like it, and no link, because a link would hold the answer.
        """

        def as_view(argument: Any) -> Any:
            return self.positions.view_of(argument) or argument

        @wraps(build)
        def make(*args: Any, **kwargs: Any) -> Exercise:
            return build(*map(as_view, args), **{name: as_view(value) for name, value in kwargs.items()})

        @wraps(make)
        def at_a_table(*args: P.args, **kwargs: P.kwargs) -> Panel:
            exercise = make(*args, **kwargs)
            source = _count_exercise(build.__name__, args, kwargs)

            def script(panel: Panel) -> Script[None]:
                yield from quiz.quiz(panel, exercise, source=source)

            panel = self.table(script)
            panel.add_class("cs-own-question")
            return panel

        return at_a_table

    def scripted(self, script: Callable[P, Callable[[Panel, str], Script[None]]]) -> Callable[P, Panel]:
        """Wrap an exercise that has a script of its own as a cell's call.

        The script is given the source to record its answer under.
        """

        def at_a_table(*args: P.args, **kwargs: P.kwargs) -> Panel:
            run, source = script(*args, **kwargs), _count_exercise(script.__name__, args, kwargs)
            return self.table(lambda panel: run(panel, source))

        at_a_table.__name__, at_a_table.__doc__ = script.__name__, script.__doc__
        at_a_table.__signature__ = signature(script).replace(return_annotation=Panel)  # type: ignore[attr-defined]
        return at_a_table

    def practice(self, *, seed: Seed = None, habit: str = "") -> Panel:
        """Practice in runs of ten exercises, chosen by weak skills and spaced repetition, or on one habit.

        >>> euchre.practice()
        >>> sette.practice()
        """
        return self.table(lambda panel: Practice(panel, self.presenter, seed, habit).script())

    def play(self, *, seed: int | str | None = None) -> Panel:
        """Play a whole game with computer players. A finished game's seed deals the same cards again.

        >>> euchre.play()
        >>> sette.play()
        """
        return self.table(partial(lobby.alone, presenter=self._game_presenter, seed=seed), by_taps=False)

    def friends(self) -> Panel:
        """Open a table for people to play each other, from a link. It needs `cardschool serve`, or a Hub.

        >>> euchre.friends()
        >>> sette.friends()
        """
        return self.table(partial(lobby.with_friends, presenter=self._game_presenter), by_taps=False)

    def pass_the_phone(self) -> Panel:
        """Let several people play on one device. A cover hides each person's cards until it is their turn.

        >>> euchre.pass_the_phone()
        >>> sette.pass_the_phone()
        """
        return self.table(partial(pass_the_phone.script, presenter=self._game_presenter), by_taps=False)

    def review(self) -> Panel:
        """Grade a game that was played here, or a file if the game has a format for one.

        >>> euchre.review()
        >>> sette.review()
        """
        zone = time_zone()
        return self.table(partial(archive.script, presenter=self._game_presenter, zone=zone), by_taps=False)

    def lesson_end(self, name: str) -> Sheet:
        """Count the exercises above, and mark the lesson as finished once all are answered.

        >>> euchre.lesson_end("01-first-deal")
        >>> sette.lesson_end("01-cards-and-matta")
        """
        cell = running()
        return lesson_progress.lesson_end(cell.page if cell else f"{self.presenter.game}/{name}")


def _count_exercise(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
    """Count a cell's call toward its lesson, and return the source to record its answer under."""
    by_call = course.source_of_call(name, args, kwargs)
    cell = running()
    source = course.source_of(cell.page, cell.id) if cell else by_call
    lesson_progress.ON_THIS_PAGE[source] = by_call
    return source
