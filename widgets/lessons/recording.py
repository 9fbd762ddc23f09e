"""Adds answers and other decisions to the learner's record."""

from collections.abc import Iterable
from typing import Any

from cards.exercise import Exercise, Verdict
from cardschool.learning import links
from cardschool.learning.links import Link
from cardschool.progress import learner
from cardschool.progress.records import LONGEST_TEXT, Attempt, History
from cardschool.serialization import as_text
from widgets.ui.panel import Panel


def note_answer(panel: Panel, exercise: Exercise, answer: Iterable[object], verdict: Verdict, source: str) -> None:
    """Record the answer to an exercise."""
    _add(panel, attempt_at(panel.game, exercise, answer, verdict, source))


def note(
    panel: Panel, source: str, skill: str, idea: str, position: object, move: str, verdict: Verdict, **more: Any
) -> None:
    """Record a decision that is not the answer to an exercise. `more` gives other fields of the `Attempt`."""
    _add(panel, _attempt(panel.game, source, skill, idea, position, move, verdict, **more))


def attempt_at(game: str, exercise: Exercise, answer: Iterable[object], verdict: Verdict, source: str) -> Attempt:
    """Return the answer to an exercise as it would be recorded."""
    position = {"question": str(exercise.question), "table": exercise.position}
    move, link = " ".join(map(str, answer)), Link.to(game, exercise)
    return _attempt(game, source, exercise.skill, exercise.idea, position, move, verdict, exercise.level, link)


def _attempt(
    game: str,
    source: str,
    skill: str,
    idea: str,
    position: object,
    move: str,
    verdict: Verdict,
    level: int = 1,
    link: Link | None = None,
    **more: Any,
) -> Attempt:
    return Attempt(
        at=learner.current().now(),
        game=game,
        skill=skill,
        idea=idea,
        source=source,
        position=as_text(position),
        move="".join(filter(str.isprintable, move))[:LONGEST_TEXT],
        grade=str(verdict.grade or ""),
        right=verdict.right,
        loss=round(max(0, verdict.loss), 3),
        level=level,
        link=links.write(link) if link else "",
        **more,
    )


def _add(panel: Panel, attempt: Attempt) -> None:
    if not panel.place.replaying:  # A table that is coming back to its place has recorded its decisions already.
        learner.current().add(History(attempts=(attempt,)))
