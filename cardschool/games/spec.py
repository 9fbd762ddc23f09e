"""Describes everything that the course needs to know about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cards.advice import Advice
from cards.exercise import Exercise, Recipe
from cards.features import (
    AskPartner,
    BoardLinks,
    ChangingSeats,
    DailyHand,
    DecisionLinks,
    HouseRules,
    LastCall,
    Sprint,
    Suggestions,
    TableReading,
    TeacherQuestions,
    Watching,
)
from cards.reasons import Reason
from cards.setup import GameSetup
from cards.transcript import Transcript
from cardschool.words.language import _


@dataclass(frozen=True, kw_only=True)
class Subject:
    """Anything with lessons, exercises and practice: a game, or the unit on probability."""

    name: str
    """The name of its folder of notebooks."""
    title: str
    """The name that people see. A game's title is the same in every language."""
    card: type
    notation: Mapping[type, Callable[[str], Any]]
    """The types within a view that are written as their `str()`, each with its reader."""
    skills: tuple[str, ...]
    drill: Callable[..., Exercise]
    """Makes a practice exercise from a skill, a level, an idea to bring back, a seed, and perhaps a setup's text."""
    exercises: tuple[str, ...]
    """The calls in a lesson's cells that count toward finishing it."""
    widgets: str
    """The module that has those calls, and its `PRESENTER`."""
    words: tuple[Mapping[str, str | tuple[str, str]], ...] = ()
    """Its sentences, if they are not among those that `cardschool.words` loads itself."""
    habits: Mapping[str, str] = field(default_factory=dict)
    """The kinds of mistake, each with its skill. `drill` takes one as its idea."""
    habit_of: Callable[[Any, Any, Any], str] = lambda view, move, better: ""
    focuses: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The parts of the game that practice can be narrowed to, each with its skills. `drill` takes one as its idea."""
    puzzle_themes: tuple[str, ...] = ()
    """The themes of the puzzles on its `puzzles` page, if it has one."""
    gist: Callable[[Exercise], object] = lambda exercise: (str(exercise.question), exercise.position)
    """Its `repr` is the same for two drills that a learner would call the same question."""

    @property
    def called(self) -> str:
        """Return its title in the current language."""
        return _(self.title)


@dataclass(frozen=True, kw_only=True)
class GameSpec(Subject):
    """A subject that can also be played as a whole game."""

    setup: type[GameSetup[Any]]
    transcript: type[Transcript]
    view: type
    class_formats: Mapping[str, tuple[GameSetup[Any], bool]] = field(default_factory=dict)
    """How a teacher can seat a class: each setup, with whether all tables get the same deals."""
    parts: tuple[str, ...] = ("play",)
    part_of: Callable[[str, str], str] = lambda skill, move: "play"
    """What is rated apart, and which of those a move in a game belongs to."""
    in_bets: bool = False
    """Whether a loss is a share of a bet, and not points."""
    ringed: str = ""
    """The part in which a table suggests moves unless it is told not to."""
    read_link_argument: Callable[[str], object] = str
    """Reads back an exercise's argument that a link holds as its `str()`, because JSON has no type for it."""

    # The optional features. Each is None in a game that lacks it.
    house_rules: HouseRules[Any, Any] | None = None
    daily_hand: DailyHand | None = None
    sprint: Sprint | None = None
    decision_links: DecisionLinks[Any, Any] | None = None
    board_links: BoardLinks | None = None
    teacher_questions: TeacherQuestions | None = None
    ask_partner: AskPartner[Any] | None = None
    last_call: LastCall[Any, Any] | None = None
    watching: Watching[Any] | None = None
    changing_seats: ChangingSeats[Any, Any] | None = None
    table_reading: TableReading[Any, Any] | None = None
    suggestions: Suggestions[Any] | None = None

    def advise(
        self, setup: GameSetup[Any], view: object, totals: Sequence[int], seed: str, reading: str
    ) -> Advice[Any]:
        """Ask the advisor about a decision in a game, with its reading of the table if it can use one."""
        if self.table_reading:
            return self.table_reading.advise(setup, view, totals, seed, reading)
        return setup.advise(view, totals, seed)

    def house_rules_in(self, setup: GameSetup[Any]) -> tuple[Reason, ...]:
        """Say how a setup differs from the rule book. In a game without house rules, it never does."""
        return self.house_rules.differences(setup) if self.house_rules else ()

    def decision_recipe(self, setup: GameSetup[Any], view: object, totals: Sequence[int]) -> Recipe | None:
        """Return the recipe for a link to the decision in a view, or None if there can be no such link."""
        return self.decision_links.recipe(setup, view, totals) if self.decision_links else None

    def suggests_move(self, view: object) -> bool:
        """Say whether the advisor's move is ringed in this view, for a learner who wants suggestions."""
        return self.suggestions is not None and self.suggestions.applies_to(view)
