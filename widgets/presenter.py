"""The classes that a game subclasses to put itself on the screen.

Every subject has a `Presenter`, which is enough for exercises. A game's is a `GamePresenter`, which also draws whole
games and reviews. If its lessons play hands out, it is a `LivePresenter`. Optional features are in `widgets.features`.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from importlib import import_module
from typing import Any, Self

from cards.exercise import Exercise, Recipe
from cards.reasons import Reason, because
from cards.review import Decision
from cards.setup import GameSetup, Standing
from cardschool.games import GAMES, SUBJECTS
from cardschool.games.spec import GameSpec
from cardschool.progress.records import FinishedGame
from cardschool.words import names as naming
from cardschool.words.language import _
from widgets.features import CoverCards, Examples, GameFiles, LastTrick, OpenReview, RealGames, UnaidedTable
from widgets.table.scene import Scene
from widgets.ui import markup
from widgets.ui.panel import Panel
from widgets.ui.script import Script
from widgets.ui.setting_rows import Rows, Setting

Names = Sequence[Any]
"""What to call each player, by seat."""
Totals = Sequence[int]
"""The score, by seat. In a lesson it may be empty."""
_FITS = 10
"""How many characters fit on a name plate."""


class Presenter(ABC):
    """Draws a subject's diagrams. A diagram is whatever the subject's own `scene` takes."""

    game: str
    """The subject's name in `SUBJECTS`."""
    cover_cards: CoverCards | None = None
    examples: Examples | None = None

    @abstractmethod
    def scene(self, diagram: Any, /) -> Scene:
        """Lay a diagram out for painting."""

    @abstractmethod
    def idle(self) -> Any:
        """Return the diagram for a page that has nothing to show yet."""

    def called(self, diagram: Any) -> Mapping[Hashable, str]:
        """Return the names on the table, for the players that reasons speak of by their places."""
        return {}


class GamePresenter(Presenter):
    """Draws and narrates a whole game. A game must give the abstract methods, and the rest have plain defaults."""

    welcome: Reason
    """What the lobby says about the game."""
    feats: str
    """The key of the reason that counts a player's feats, such as euchres."""
    next_deal = because("next-deal")
    numbered = "deal-number"
    """The key of the reason that names a hand by its number."""
    offers_four_colors = False
    """Whether the settings offer to draw each suit in a color of its own."""
    has_partners = False
    """Whether the players who sit across from each other are partners."""

    last_trick: LastTrick | None = None
    open_review: OpenReview | None = None
    game_files: GameFiles | None = None
    real_games: RealGames | None = None

    @property
    def unaided(self) -> UnaidedTable | None:
        """The game's table with no help, if it has one."""
        return None

    @property
    def live(self) -> "LivePresenter | None":
        """This presenter, if it can play a hand out in a lesson."""
        return self if isinstance(self, LivePresenter) else None

    @property
    def spec(self) -> GameSpec:
        """The game's spec, which has the optional features that need no drawing."""
        return GAMES[self.game]

    @abstractmethod
    def seats(self, names: Names, you: int | None) -> Any:
        """Return the diagram of the table before any cards are dealt."""

    @abstractmethod
    def table(self, view: Any, names: Names, totals: Totals) -> Any:
        """Return the diagram of what one seat sees."""

    @abstractmethod
    def question(self, view: Any, names: Names) -> Reason:
        """Ask the learner for their move."""

    @abstractmethod
    def news(self, view: Any, names: Names) -> Sequence[Reason]:
        """Say what has just happened, or how the hand ended."""

    @abstractmethod
    def outcome(self, seat: int, names: Names, totals: Totals) -> tuple[Reason, str]:
        """Say how a whole game ended, with any more to show as HTML."""

    @abstractmethod
    def costliest(self, decision: Decision[Any, Any]) -> Reason:
        """Describe the decision that cost the learner most in a hand."""

    def options(self, option: Callable[..., Setting]) -> Rows:
        """Return the lobby's options. `option` makes a button from a label and its changes to the rules and setup."""
        return ()

    def replay(self, game: FinishedGame) -> Reason:
        """Word the lobby's offer to play a finished game's cards again."""
        return because("replay-seed", ours=game.ours, theirs=game.theirs)

    def idle(self) -> Any:
        return self.idle_table(self.spec.setup())

    def idle_table(self, setup: GameSetup[Any]) -> Any:
        """Return the diagram of a setup's table, with computer players seated and no cards."""
        return self.seats(list(map(setup.regular, range(setup.people))), 0)

    def alone(self, setup: Any) -> Self:
        """Return the presenter for a game in which all the other players are computers."""
        return self

    def among_friends(self, setup: Any) -> Self:
        """Return the presenter for people who play each other for fun."""
        return self

    def rule_book(self, setup: Any) -> Reason:
        """Say which rules a table with no house rules plays by."""
        return because("book-rules")

    def standings(self, names: Names, totals: Totals, own_seat: int | None = None) -> str:
        """Return an HTML table of everyone's final score, the best first."""
        ranked = sorted(range(len(totals)), key=lambda seat: -totals[seat])
        rows = [
            (
                f"{1 + sum(total > totals[seat] for total in totals)}. {names[seat]}",
                *self._figures(totals[seat]).values(),
            )
            for seat in ranked
        ]
        own_row = None if own_seat is None else ranked.index(own_seat)
        return markup.figures(_("Standings"), (_("Name"), *self._figures(0)), rows, own_row)

    def _figures(self, total: int) -> dict[str, str]:
        """Return what the standings show of one person's total, by the heading of each column."""
        return {_("Total"): naming.decimal(total, 0)}

    def looking_on(self) -> Self:
        """Return the presenter for someone else's seat, which goes by its name and is not labeled as the learner's."""
        return self

    def opening(self, panel: Panel, view: Any, names: Names, totals: Totals, standing: Standing | None) -> Script[None]:
        """Show whatever comes before a hand's first move."""
        yield from ()

    def linger(self, panel: Panel, view: Any, names: Names, totals: Totals) -> bool:
        """Show what the last move settled, such as a trick. Return whether that needs a moment before play goes on."""
        return False

    def ending(self, view: Any, names: Names, totals: Totals, revealed: Any = None) -> tuple[Any, Reason, list[Reason]]:
        """Return a finished hand's diagram, prompt and story. `revealed` is its whole state, if all may be shown."""
        return self.table(view, names, totals), because("deal-is-over"), list(self.news(view, names))

    def outlook(self, view: Any, names: Names, standing: Standing) -> list[Reason]:
        """Say what a finished hand means for the next one."""
        return []

    def looking_back(self, view: Any, names: Names, totals: Totals) -> Any:
        """Return the diagram of a view as a review shows it."""
        return self.table(view, names, totals)


class LivePresenter(GamePresenter):
    """A game's presenter that can also play a single hand out, in a lesson or after an exercise."""

    @abstractmethod
    def usual_names(self, view: Any) -> Names:
        """Return what a lesson calls the players."""

    @abstractmethod
    def computer(self, view: Any) -> Any:
        """Choose the move of one of the other players."""

    def tappable(self, view: Any) -> Sequence[Any]:
        """Return the moves that the learner may try. If one is illegal, they are told why."""
        return tuple(view.legal_moves())

    def recipe(self, view: Any, totals: Totals) -> Recipe | None:
        """Return the recipe for a link to the learner's decision, or None for no link."""
        return self.spec.decision_recipe(self.spec.setup(), view, totals)

    def playing_out(self, exercise: Exercise) -> tuple["LivePresenter", Totals]:
        """Return the presenter and the score with which the rest of an exercise's hand is played."""
        return self, ()


def presenter_of(game: str) -> Presenter:
    """Return a subject's presenter, importing its widgets if need be."""
    found: Presenter = import_module(SUBJECTS[game].widgets).PRESENTER
    return found


def game_presenter_of(game: str) -> GamePresenter:
    """Return a game's presenter. Raises `KeyError` for a subject that is not a game."""
    found = presenter_of(game)
    if not isinstance(found, GamePresenter):
        raise KeyError(game)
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
