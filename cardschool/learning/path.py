"""Works out where a learner stands on each game's path of lessons, and where they should continue."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from urllib.parse import quote

from cards.errors import Refusal
from cardschool import course, runtime, saved
from cardschool.course import Page
from cardschool.games import GAMES, SUBJECTS
from cardschool.progress import learner, preferences, stops
from cardschool.progress.records import Unavailable
from cardschool.progress.summary import Summary
from cardschool.runtime import calls
from cardschool.tables import stored


class State(StrEnum):
    """This says how far a learner is with one lesson."""

    AHEAD = "ahead"
    BEGUN = "begun"
    DONE = "done"
    SKIPPED = "skipped"
    """A placement test skipped the lesson, and it has not been begun since."""


@dataclass(frozen=True)
class Lesson:
    """This is one lesson on a path, with the learner's progress in it."""

    page: Page
    state: State
    answered: int
    link: str
    """Its address, relative to the index. For a lesson in progress, it opens the step of the last tap."""
    due: tuple[str, ...]
    """Skills to review, the longest overdue first."""


@dataclass(frozen=True)
class GamePath:
    """A path is one game's lessons in order, with the one to do next."""

    game: str
    lessons: tuple[Lesson, ...]
    next: Lesson | None
    """The lesson to do next, or None once all are done or skipped."""
    begun: bool
    quick_start: Lesson | None = None
    """The quick start is not one of `lessons`, but it is `next` for a learner who was last in the middle of it."""

    @property
    def finished(self) -> tuple[int, int]:
        """Count the finished lessons and all the lessons.

        One with no exercise cannot be finished, so it is left out.
        """
        counted = [lesson for lesson in self.lessons if lesson.page.exercises]
        return sum(lesson.state is State.DONE for lesson in counted), len(counted)


@dataclass(frozen=True)
class Journey:
    """A journey is the learner's paths in all the games, and what they were doing last."""

    paths: tuple[GamePath, ...]
    latest: GamePath | None
    """The path of the game that they were last at, or None on a first visit."""
    table: Page | None
    """The page of a game in progress, if that was the last thing they did."""


def journey(summary: Summary, now: datetime) -> Journey:
    """Work out the current learner's journey from their progress and the places where they stopped."""
    left_at = stops.read()
    paths = {game: _path(game, summary, left_at, now) for game in SUBJECTS if course.lessons_on_the_path(game)}
    games = {page.id: game for game in paths for page in course.lessons(game)}
    games |= {f"{game}/placement": game for game, path in paths.items() if path.begun}
    tables = {page.id: page for game in paths for page in _tables(game)}
    for page in left_at:
        if page in games:
            return Journey(tuple(paths.values()), paths[games[page]], None)
        if page in tables and _in_progress(tables[page]):
            return Journey(tuple(paths.values()), paths[tables[page].folder], tables[page])
    # They have only practiced, or their record is from a file, or from before stops were kept.
    recent = (*(attempt.game for attempt in reversed(summary.latest)), *paths)
    latest = next((paths[game] for game in recent if game in paths and paths[game].begun), None)
    return Journey(tuple(paths.values()), latest, None)


def _path(game: str, summary: Summary, left_at: Mapping[str, str], now: datetime) -> GamePath:
    """Work out one game's path. `left_at` has the cell where the learner left each page, the latest page first."""
    pages = course.lessons_on_the_path(game)
    placed_at = preferences.of_game(game).placed_at if game in GAMES else ""
    ids = [page.id for page in pages]
    start = ids.index(placed_at) if placed_at in ids else 0
    due_dates = {name: summary.skill(game, name).due for name in SUBJECTS[game].skills}
    overdue = {name: at for name, at in due_dates.items() if at and at <= now}
    lessons = []
    for number, page in enumerate(pages):
        answered = summary.done(page)
        link = address(page)
        due: tuple[str, ...] = ()
        if summary.has_finished(page):
            state = State.DONE
            due = tuple(sorted(overdue.keys() & page.cover.skills, key=lambda name: overdue[name]))
            overdue = {name: at for name, at in overdue.items() if name not in due}
        elif answered or page.id in left_at:
            state = State.BEGUN
            link = address(page, left_at.get(page.id, ""))
        else:
            state = State.SKIPPED if number < start else State.AHEAD
        lessons.append(Lesson(page, state, answered, link, due))
    last = next((page for page in left_at if page in ids or (placed_at in ids and page == f"{game}/placement")), "")
    first = ids.index(last) if last in ids else start

    def can_be_next(number: int) -> bool:
        lesson = lessons[number]
        if lesson.state is State.DONE or not lesson.page.exercises or lesson.page.fault:
            return False
        return number >= start or lesson.page.id == last or lesson.state is State.BEGUN

    onward = (lessons[number] for number in (*range(first, len(ids)), *range(start, first)) if can_be_next(number))
    met = any(topic.game == game for topic, _missed in summary.topics) or game in summary.games
    begun = met or placed_at in ids or any(lesson.state is not State.AHEAD for lesson in lessons)
    quick_start = _quick_start(game, summary, left_at)
    if quick_start and quick_start.state is State.BEGUN:
        latest = next((page for page in left_at if page in (last, quick_start.page.id)), quick_start.page.id)
        if latest == quick_start.page.id:
            return GamePath(game, tuple(lessons), quick_start, True, quick_start)
    return GamePath(game, tuple(lessons), next(onward, None), begun, quick_start)


def _quick_start(game: str, summary: Summary, left_at: Mapping[str, str]) -> Lesson | None:
    page = course.page_named(f"{game}/{course.QUICK_START}")
    if page is None or page.fault:
        return None
    answered = summary.done(page)
    if summary.has_finished(page):
        return Lesson(page, State.DONE, answered, address(page), ())
    state = State.BEGUN if answered or page.id in left_at else State.AHEAD
    return Lesson(page, state, answered, address(page, left_at.get(page.id, "")), ())


def final_test(game: str) -> str:
    """Return the name of a game's final test page. A pass is kept under the same name among the finished lessons."""
    return f"{game}/unaided"


def address(page: Page, cell: str = "") -> str:
    """Return the link to a page, or to one of its cells, relative to the index."""
    link = quote(f"{page.name}.ipynb")
    return f"{link}#{quote(cell)}" if cell else link


def _tables(game: str) -> Iterator[Page]:
    return filter(None, (course.page_named(f"{game}/{name}") for name in ("play", "friends")))


def _in_progress(page: Page) -> bool:
    """Tell whether the learner has an unfinished game on a page."""
    with suppress(ValueError, Refusal, Unavailable):
        if page.name.endswith("/play"):
            data = learner.current().read(saved.table_of(page.folder))
            return data is not None and not stored.read(data, page.folder).over
        server = runtime.current().server
        table = server.call(calls.ReadTable(page.folder)) if server else None
        return bool(table and table.standing and not table.standing.over)
    return False
