"""Decides which of a learner's decisions count toward their accuracy and their level."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import TypeVar

from cardschool.games import GAMES
from cardschool.progress.records import GAME, HINTED, REPLAYED, Attempt, Decided, FinishedGame

R = TypeVar("R", Attempt, Decided, FinishedGame)


class LeftOut(Enum):
    """A reason why a first try does not count."""

    HELPED = auto()
    """The advisor's move was showing."""
    REPLAYED = auto()
    """The learner had played these cards before."""
    ONLY_MISTAKES_KEPT = auto()
    """Before version 3 of the database, games kept only their mistakes, which would make accuracy look too low."""


def first_tries(records: Iterable[R], met: Iterable[str] = ()) -> Iterator[R]:
    """Leave out second tries at a position or an exercise, and replayed games. `met` has the keys of earlier ones."""
    seen = set(met)
    for record in records:
        if isinstance(record, FinishedGame):
            keys = {record.key}
            is_first = bool(record.key) and record.key not in seen
        else:
            keys = {record.key, record.exercise} - {""}
            is_first = not keys & seen
        if is_first:
            yield record
        seen |= keys


def left_out_because(decision: Attempt | Decided) -> LeftOut | None:
    """Return why a first try does not count as the learner's own, or None if it does count."""
    if decision.source != GAME:
        return None
    if not decision.key:
        return LeftOut.ONLY_MISTAKES_KEPT
    if decision.aid == HINTED or _may_have_been_suggested(decision):
        return LeftOut.HELPED
    return LeftOut.REPLAYED if decision.aid == REPLAYED else None


def _may_have_been_suggested(decision: Attempt | Decided) -> bool:
    """Version 3 of the database did not record help or the advisor's move, and calls were then suggested by default."""
    spec = GAMES.get(decision.game)
    return spec is not None and not decision.best and spec.part_of(decision.skill, decision.move) == spec.ringed
