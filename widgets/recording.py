"""Putting a decision in the learner's record."""

from collections.abc import Iterable
from typing import Any

from cards.exercise import Exercise, Verdict
from cardschool import links
from cardschool.converting import as_text
from cardschool.links import Link
from cardschool.progress import learner
from cardschool.progress.records import LONGEST_TEXT, Attempt, History
from widgets.panel import Panel


def note_answer(panel: Panel, exercise: Exercise, answer: Iterable[object], verdict: Verdict, source: str) -> None:
    position = {"question": str(exercise.question), "table": exercise.position}
    move, link = " ".join(map(str, answer)), Link.to(panel.game, exercise)
    note(panel, source, exercise.skill, exercise.idea, position, move, verdict, exercise.level, link)


def note(
    panel: Panel,
    source: str,
    skill: str,
    idea: str,
    position: object,
    move: str,
    verdict: Verdict,
    level: int = 1,
    link: Link | None = None,
    **more: Any,
) -> None:
    """A table that is coming back to its place has noted its decisions already. `more` is for the `Attempt`."""
    if not panel.place.replaying:
        attempt = Attempt(
            at=learner.current().now(),
            game=panel.game,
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
        learner.current().add(History(attempts=(attempt,)))
