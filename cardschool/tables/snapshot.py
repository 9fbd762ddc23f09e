"""The snapshot of a table that one person may see. Nothing else of a table leaves the server."""

from dataclasses import dataclass, field, replace
from typing import Any

from cards.setup import Standing
from cardschool.games import GAMES
from cardschool.serialization import CONVERTER


@dataclass(frozen=True)
class Person:
    """Someone at a table, human or computer, as the others see them."""

    name: str
    """Their name, which is empty if they gave none."""
    human: bool = False
    away: bool = False
    stand_in: bool = False
    """Whether the computer plays for them until they return."""
    ready: bool = False
    """Whether they are ready for the next hand or a rematch."""
    reviewing: bool = False
    left: bool = False
    """Whether they left after the game ended. Their name stays until another game begins."""
    removed: bool = False
    """Whether this is a computer player that will be dealt no more hands."""


@dataclass(frozen=True)
class Pair:
    """One team's standing in a duplicate round."""

    names: tuple[str, str]
    side: int
    deals: int
    points: int
    margin: float
    """Their points above the average of the pairs who held the same cards."""
    own: bool = False
    """Whether the viewer is in this pair."""


@dataclass(frozen=True, kw_only=True)
class TableSnapshot:
    """Everything that one person may know about a table at one moment."""

    table: str
    game: str
    setup: str
    hints: bool
    alone: bool
    people: tuple[Person, ...]
    host: int
    you: int | None
    """The viewer's index in `people`, or None for a guest who has yet to sit down."""
    has_a_seat_coming: bool = False
    """Whether the viewer will be seated at the next hand."""
    latecomers: tuple[str, ...] = ()
    """The names of the others who will be."""
    seats_for_latecomers: tuple[int | None, ...] = ()
    """The computer players whose seats may be asked for, and None if a new seat may be."""
    removable: tuple[int, ...] = ()
    """The computer players that the host may remove."""
    comings_and_goings: tuple[tuple[bool, str, int], ...] = ()
    """The others who have just sat down or left, each as whether they joined, their name and their number."""
    for_fun: bool = False
    """Whether friends opened it themselves. Their hands then end with no verdict, unless a player asks for one."""
    step: str = ""
    """The name of the current position, which actions quote so that stale ones can be refused."""
    moves: int = 0
    """How many moves have been made in this hand."""
    pause: float = 0
    """How many seconds this position should stay on the table."""
    standing: Standing | None = None
    view: Any = None
    """What the viewer's seat can see, or what anyone can. This and `standing` are None until the game starts."""
    choices: tuple[tuple[int, Any, str], ...] = ()
    """The viewer's unforced moves as (index, view, move). Given after a hand, or when their move is forced."""
    partners: tuple[tuple[int, Any, str], ...] = ()
    """A computer partner's unforced moves, given after a hand, with no card that the hand has not shown."""
    earlier_hands: tuple[str, ...] = ()
    """The game's earlier hands as the viewer saw them, for an advisor who learns the table."""
    revealed: Any = None
    """The finished hand's whole state, for someone who plays alone."""
    feats: int = 0
    transcript: dict[str, Any] | None = None
    seed: str = ""
    """These three are given only once the game is over. The last two also wait for `deals_are_in_play` to end."""
    deals_are_in_play: bool = False
    """Whether any table of this duplicate round is still playing."""
    pairs: tuple[Pair, ...] = ()
    other_table: str = ""
    """The id of another table where the viewer has a seat, if any."""
    saved: bool = True
    replayed: bool = False
    """Whether they have played these deals before."""
    scored: bool = False
    """Whether this is the deal of the day, which cannot be given up or cut short."""
    version: int = field(default=0, compare=False)


_structure_fields = CONVERTER.get_structure_hook(TableSnapshot, cache_result=False)


def _structure(data: Any, kind: type) -> TableSnapshot:
    """Read a snapshot from plain data, giving its views and cards their game's own types."""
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
