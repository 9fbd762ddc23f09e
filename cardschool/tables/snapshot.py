"""A table as one person may know it. Nothing else of a table leaves the server."""

from dataclasses import dataclass, field, replace
from typing import Any

from cards.setup import Standing
from cardschool.games import GAMES
from cardschool.serialization import CONVERTER


@dataclass(frozen=True)
class Person:
    name: str
    """Empty if they gave none."""
    human: bool = False
    away: bool = False
    stand_in: bool = False
    """Whether the computer plays for them until they return."""
    ready: bool = False
    """For the next deal, or a rematch."""
    reviewing: bool = False
    left: bool = False
    """After the end. Their name stays until another game begins."""


@dataclass(frozen=True)
class Pair:
    """In a duplicate round."""

    names: tuple[str, str]
    side: int
    deals: int
    points: int
    margin: float
    """Over the average of the pairs who held the same cards."""
    own: bool = False


@dataclass(frozen=True, kw_only=True)
class TableSnapshot:
    table: str
    game: str
    setup: str
    hints: bool
    alone: bool
    people: tuple[Person, ...]
    host: int
    you: int | None
    """None for a guest who has yet to sit down."""
    step: str = ""
    """Names the position."""
    moves: int = 0
    """Made so far in this deal."""
    pause: float = 0
    """Seconds for which it should stay on the table."""
    standing: Standing | None = None
    view: Any = None
    """Both None until the game starts."""
    choices: tuple[tuple[int, Any, str], ...] = ()
    """After a deal, or when their move is forced: each of their unforced moves, with its place and their view."""
    partners: tuple[tuple[int, Any, str], ...] = ()
    """After a deal: the same for a computer partner, with no card that the deal has not shown."""
    revealed: Any = None
    """The whole of that deal, for someone who plays alone."""
    feats: int = 0
    transcript: dict[str, Any] | None = None
    seed: str = ""
    """These three are given only once the game is over. The last two also wait for `deals_are_in_play` to end."""
    deals_are_in_play: bool = False
    """Whether any table of this duplicate round is still playing."""
    pairs: tuple[Pair, ...] = ()
    other_table: str = ""
    """Where they also have a seat."""
    saved: bool = True
    replayed: bool = False
    """Whether they have played these deals before."""
    scored: bool = False
    """The deal of the day, which cannot be given up or cut short."""
    version: int = field(default=0, compare=False)


_structure_fields = CONVERTER.get_structure_hook(TableSnapshot, cache_result=False)


def _structure(data: Any, kind: type) -> TableSnapshot:
    """Views and cards have their game's own types."""
    snapshot: TableSnapshot = _structure_fields(data, kind)
    if snapshot.standing is None:
        return snapshot
    spec: Any = GAMES[snapshot.game]
    draws = CONVERTER.structure(snapshot.standing.draws, tuple[dict[int, spec.card], ...])
    return replace(
        snapshot,
        standing=replace(snapshot.standing, draws=draws),
        view=CONVERTER.structure(snapshot.view, spec.view),
        choices=tuple((at, CONVERTER.structure(view, spec.view), move) for at, view, move in snapshot.choices),
        partners=tuple((at, CONVERTER.structure(view, spec.view), move) for at, view, move in snapshot.partners),
    )


CONVERTER.register_structure_hook(TableSnapshot, _structure)
