"""What each game brings to the screen. Lessons' live deals, whole games, practice and reviews all draw through it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from cards.advice import Example
from cards.chance import Chance
from cards.errors import Refusal
from cards.exercise import Exercise, Recipe
from cards.reasons import Reason, because
from cards.review import Decision
from cards.setup import Standing
from cards.transcript import Transcript
from cardschool.games import GAMES, SUBJECTS
from cardschool.progress.records import FinishedGame
from cardschool.saved.recorded import RealGame
from cardschool.words.language import _
from widgets.table.marks import Marks
from widgets.table.scene import Scene
from widgets.ui.panel import Panel
from widgets.ui.script import Script
from widgets.ui.setting_rows import Rows, Setting

Names = Sequence[Any]
Totals = Sequence[int]
"""Both by seat. In a lesson there may be no totals."""
_FITS = 10
"""Characters on a name plate."""


class Frame(NamedTuple):
    """One step of a made-up deal, with every card face up."""

    diagram: Any
    marks: Marks
    told: Sequence[Reason]
    """What has just happened."""


class Showing(NamedTuple):
    """An `Example`, as it is shown."""

    start: Frame
    """The decision, and what matters about how the cards lie."""
    lines: Sequence[Sequence[Frame]]
    """After each of the two moves, up to the result."""
    results: Sequence[Reason]
    """Of each line, in a sentence."""
    overview: str = ""
    """HTML: both lines at a glance."""


class FileReader(Protocol):
    def __call__(self, content: bytes, name: str, game: int | None = None) -> Transcript: ...


class Presenter:
    """A game must give the methods that raise here. A diagram is whatever its `scene` takes."""

    game: str
    welcome: Reason
    feats: str
    """The kind of reason that counts a game's feats."""
    next_deal, numbered = because("next-deal"), "deal-number"
    """Each game has its own word for a deal."""
    has_last_call = has_suggestions = has_last_trick = has_two_colours = False
    read_file: FileReader | None = None
    daily, daily_loss, sprint = because("daily-deal"), "daily-lost-points", because("sprint-tricks")
    """What the deal of the day is, the kind of reason for what was lost in it, and what the sprint asks."""

    def scene(self, diagram: Any, /) -> Scene:
        raise NotImplementedError

    def seats(self, names: Names, you: int | None) -> Any:
        """The diagram before any cards."""
        raise NotImplementedError

    def table(self, view: Any, names: Names, totals: Totals) -> Any:
        raise NotImplementedError

    def question(self, view: Any, names: Names) -> Reason:
        raise NotImplementedError

    def news(self, view: Any, names: Names) -> Sequence[Reason]:
        """What has just happened, or how the deal ended."""
        raise NotImplementedError

    def outcome(self, seat: int, names: Names, totals: Totals) -> tuple[Reason, str]:
        """Of a whole game, with more as HTML."""
        raise NotImplementedError

    def costliest(self, decision: Decision[Any, Any]) -> Reason:
        raise NotImplementedError

    def why_that(self, view: Any, move: str) -> Reason:
        """In a game with partners: the question to put to one who made this move."""
        raise NotImplementedError

    def replay(self, game: FinishedGame) -> Reason:
        return because("replay-seed", ours=game.ours, theirs=game.theirs)

    def options(self, option: Callable[..., Setting]) -> Rows:
        """The lobby's, given a function from a label, any change in the rules, and one in the setup to its button."""
        return ()

    def idle_table(self, setup: Any) -> Any:
        return self.seats(list(map(setup.regular, range(setup.people))), 0)

    def idle(self) -> Any:
        """For a page that has nothing to show yet."""
        return self.idle_table(GAMES[self.game].setup())

    def alone(self, setup: Any) -> "Presenter":
        """For a game in which all the others are computers."""
        return self

    def opening(self, panel: Panel, view: Any, names: Names, totals: Totals, standing: Standing | None) -> Script[None]:
        """What is shown before a deal's first move."""
        yield from ()

    def linger(self, panel: Panel, view: Any, names: Names, totals: Totals) -> bool:
        """Show what the last move settled, such as a trick, if that wants a moment before play goes on."""
        return False

    def ending(self, view: Any, names: Names, totals: Totals, revealed: Any = None) -> tuple[Any, Reason, list[Reason]]:
        """A finished deal's diagram, prompt and story. `revealed` is its whole state, if all may be shown."""
        return self.table(view, names, totals), because("deal-is-over"), list(self.news(view, names))

    def outlook(self, view: Any, names: Names, standing: Standing) -> list[Reason]:
        """What a finished deal means for the next."""
        return []

    def looking_back(self, view: Any, names: Names, totals: Totals) -> Any:
        """The diagram in a review."""
        return self.table(view, names, totals)

    def opened(self, diagram: Any, state: Any, seat: int, unknown: frozenset[Any]) -> Any:
        """That diagram with every card face up, but for those that the record does not give."""
        return diagram

    def sheet(self, state: Any, names: Names) -> str:
        """HTML: a whole deal at a glance."""
        return ""

    def looking_on(self) -> "Presenter":
        """For a review of a seat that has a name: it goes by that, and is not labelled as the learner's own."""
        return self

    def showing(self, example: Example[Any], called: Mapping[Hashable, str]) -> Showing:
        """For a game whose advice has examples."""
        raise NotImplementedError

    def called(self, diagram: Any) -> Mapping[Hashable, str]:
        """The names on the table, for the players that reasons speak of by their places."""
        return {}

    def suggests(self, view: Any) -> bool:
        """Whether the advisor's move is ringed here, for a learner who wants that."""
        return False

    def last_trick(self, view: Any, names: Names) -> str:
        """HTML; empty while there is none."""
        return ""

    def real_game(self, game: RealGame) -> Transcript:
        """In a game that can be tapped in from real cards. Raises `Refusal`."""
        raise Refusal(because("game-is-damaged"))

    def extras(self, transcript: Any) -> str:
        """HTML, under a review."""
        return ""

    def usual_names(self, view: Any) -> Names:
        """For a lesson's live deal."""
        raise NotImplementedError

    def computer(self, view: Any) -> Any:
        """The move of another player there."""
        raise NotImplementedError

    def tappable(self, view: Any) -> Sequence[Any]:
        """There, a learner may try an illegal move, and is told why it is one."""
        return tuple(view.legal_moves())

    def recipe(self, view: Any, totals: Totals) -> Recipe | None:
        """For a link to the learner's decision there."""
        return GAMES[self.game].setup().recipe(view, totals)

    def recipe_of(self, *advised: Any) -> Recipe | None:
        """The same from an exercise's `advised`, in a game that has an analysis board."""
        return None

    def sprint_questions(self, chance: Chance) -> Iterator[Exercise]:
        """For a game that has a sprint. None comes twice."""
        raise NotImplementedError

    def playing_out(self, exercise: Exercise) -> tuple["Presenter", Totals]:
        """For the rest of an exercise's deal."""
        return self, ()


def presenter_of(game: str) -> Presenter:
    found: Presenter = import_module(SUBJECTS[game].widgets).PRESENTER
    return found


def plates(given: Sequence[str]) -> list[str]:
    """A short name for each person, and no two alike."""
    whole = [name or _("Player {number}").format(number=number) for number, name in enumerate(given, 1)]
    short = [name if len(name) <= _FITS or not own else name.split()[0] for name, own in zip(whole, given, strict=True)]
    counts, made = Counter(short), list[str]()
    for name, full in zip(short, whole, strict=True):
        if name != full and (last := full.split()[-1]).startswith("#"):  # A namesake's number in the class.
            name = f"{name} {last}"
        elif name != full and counts[name] > 1:
            name = f"{name} {last[0]}."
        made.append(next(each for n in range(1, 99) if (each := name if n == 1 else f"{name} {n}") not in made))
    return made


def by_seat(by_person: Sequence[Any], first: int) -> list[Any]:
    return [*by_person[first:], *by_person[:first]]
