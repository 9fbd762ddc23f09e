"""Recording what happens at a table, and reading the teacher's board."""

from contextlib import suppress
from typing import Any

from cardschool import link, progress
from cardschool.progress.records import Attempt, History, Unavailable
from widgets.panel import Panel


def note_attempt(
    panel: Panel, skill: str, idea: str, source: str, right: bool, loss: float = 0, level: int = 1
) -> None:
    learner = progress.current()
    attempt = Attempt(
        at=learner.now(),
        game=panel.game,
        skill=skill,
        idea=idea,
        source=source,
        right=right,
        loss=round(loss, 3),
        level=level,
    )
    learner.add(History(attempts=(attempt,)))


def board(known: int | None = None) -> dict[str, Any] | None:
    """What the teacher has put before the class; None outside a class. With the `known` version, it waits for news."""
    with suppress(Unavailable):
        return link.call("board", known, waits=True)  # type: ignore[no-any-return]
    return None
