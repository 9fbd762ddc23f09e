"""The optional features of a game that draw something, such as examples or a table with no help.

A presenter has an attribute for each, which is None if the game lacks it. The features that need no drawing are in
`cards/features.py`.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from cards.advice import Example
from cards.reasons import Reason
from cards.transcript import Transcript
from cardschool.saved.recorded import RealGame
from widgets.table.marks import Marks
from widgets.table.scene import Picture
from widgets.ui.panel import Panel
from widgets.ui.script import Script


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


@dataclass(frozen=True)
class Examples:
    """The made-up hands behind "Show me", for a game whose advice has examples."""

    show: Callable[[Example[Any], Mapping[Hashable, str]], Showing]
    """Turns an example into frames, given the names on the table."""


@dataclass(frozen=True)
class CoverCards:
    """The game's own cards on the covers of its lessons. Without this, a cover shows two backs."""

    face: Callable[[Any], Picture]


@dataclass(frozen=True)
class LastTrick:
    """A look back at the last trick, during a game."""

    draw: Callable[[Any, Sequence[Any]], str]
    """Returns HTML, given a view and the names by seat. It is empty until a trick has been played."""


@dataclass(frozen=True, kw_only=True)
class OpenReview:
    """Showing everyone's cards in a review. A game without this is still reviewed, from one seat at a time."""

    face_up: Callable[[Any, Any, int, frozenset[Any]], Any]
    """Turns a diagram's cards face up, given the hand's state, the near seat and the cards that the record lacks."""
    sheet: Callable[[Any, Sequence[Any]], str]
    """Returns HTML that shows a whole hand at a glance, given its state and the names by seat."""


class FileReader(Protocol):
    """Reads a game from a file, or raises `Refusal`. `game` picks one game of a match, counting from 1."""

    def __call__(self, content: bytes, name: str, game: int | None = None) -> Transcript: ...


@dataclass(frozen=True, kw_only=True)
class GameFiles:
    """Opening and saving games as files, for a game that has a file format."""

    read: FileReader
    download: Callable[[Any], str]
    """Returns HTML for a button that saves a transcript, or nothing if the format cannot hold it."""


@dataclass(frozen=True)
class RealGames:
    """Reviewing games that were played with real cards and tapped in."""

    transcript: Callable[[RealGame], Transcript]
    """Reads a saved game, or raises `Refusal`."""


@dataclass(frozen=True, kw_only=True)
class UnaidedTable:
    """A table with no help, where the learner takes the final test."""

    hands_in_test: int
    play: Callable[[Panel, Callable[[], None], int, int], Script[None]]
    """Plays one hand, given the panel, a function to call at each slip, a seed, and the hand's number from 0."""
