"""Where a learner stands on each game's path of lessons, and where they go on from."""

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
    AHEAD = "ahead"
    BEGUN = "begun"
    DONE = "done"
    SKIPPED = "skipped"
    """By a placement, and not begun since."""


@dataclass(frozen=True)
class Lesson:
    page: Page
    state: State
    answered: int
    link: str
    """From the index. That of a lesson in progress opens the step of the last tap."""
    due: tuple[str, ...]
    """Skills to review, the longest overdue first."""


@dataclass(frozen=True)
class GamePath:
    game: str
    lessons: tuple[Lesson, ...]
    next: Lesson | None
    """None once all are done or skipped."""
    begun: bool
    quick_start: Lesson | None = None
    """It is not one of `lessons`, but it is `next` for a learner who was last in the middle of it."""

    @property
    def finished(self) -> tuple[int, int]:
        """So many lessons of so many. One that has no exercise cannot be finished, and does not count."""
        counted = [lesson for lesson in self.lessons if lesson.page.exercises]
        return sum(lesson.state is State.DONE for lesson in counted), len(counted)


@dataclass(frozen=True)
class Journey:
    paths: tuple[GamePath, ...]
    latest: GamePath | None
    """That of the game that they were last at. None on a first visit."""
    table: Page | None
    """Of a game in progress, if that was the last thing."""


def journey(summary: Summary, now: datetime) -> Journey:
    left = stops.read()
    paths = {game: _path(game, summary, left, now) for game in SUBJECTS if course.lessons_on_the_path(game)}
    games = {page.id: game for game in paths for page in course.lessons(game)}
    games |= {f"{game}/placement": game for game, path in paths.items() if path.begun}
    tables = {page.id: page for game in paths for page in _tables(game)}
    for page in left:
        if page in games:
            return Journey(tuple(paths.values()), paths[games[page]], None)
        if page in tables and _in_progress(tables[page]):
            return Journey(tuple(paths.values()), paths[tables[page].folder], tables[page])
    # They have only practised, or their record is from a file, or from before stops were kept.
    recent = (*(attempt.game for attempt in reversed(summary.latest)), *paths)
    latest = next((paths[game] for game in recent if game in paths and paths[game].begun), None)
    return Journey(tuple(paths.values()), latest, None)


def _path(game: str, summary: Summary, left: Mapping[str, str], now: datetime) -> GamePath:
    pages = course.lessons_on_the_path(game)
    placed_at = preferences.of_game(game).placed_at if game in GAMES else ""
    ids = [page.id for page in pages]
    start = ids.index(placed_at) if placed_at in ids else 0
    dates = {name: at for name in SUBJECTS[game].skills if (at := summary.skill(game, name).due) and at <= now}
    lessons = []
    for number, page in enumerate(pages):
        answered, link, due = summary.done(page), address(page), tuple[str, ...]()
        if summary.has_finished(page):
            state, due = State.DONE, tuple(sorted(dates.keys() & page.cover.skills, key=lambda name: dates[name]))
            dates = {name: at for name, at in dates.items() if name not in due}
        elif answered or page.id in left:
            state, link = State.BEGUN, address(page, left.get(page.id, ""))
        else:
            state = State.SKIPPED if number < start else State.AHEAD
        lessons.append(Lesson(page, state, answered, link, due))
    last = next((page for page in left if page in ids or (placed_at in ids and page == f"{game}/placement")), "")
    first = ids.index(last) if last in ids else start
    onward = (
        lesson
        for number in (*range(first, len(ids)), *range(start, first))
        if (lesson := lessons[number]).state is not State.DONE and lesson.page.exercises and not lesson.page.fault
        if number >= start or lesson.page.id == last or lesson.state is State.BEGUN
    )
    met = any(topic.game == game for topic, _missed in summary.topics) or game in summary.games
    begun = met or placed_at in ids or any(lesson.state is not State.AHEAD for lesson in lessons)
    quick_start = _quick_start(game, summary, left)
    if quick_start and quick_start.state is State.BEGUN:
        latest = next((page for page in left if page in (last, quick_start.page.id)), quick_start.page.id)
        if latest == quick_start.page.id:
            return GamePath(game, tuple(lessons), quick_start, True, quick_start)
    return GamePath(game, tuple(lessons), next(onward, None), begun, quick_start)


def _quick_start(game: str, summary: Summary, left: Mapping[str, str]) -> Lesson | None:
    page = course.page_named(f"{game}/{course.QUICK_START}")
    if page is None or page.fault:
        return None
    answered = summary.done(page)
    if summary.has_finished(page):
        return Lesson(page, State.DONE, answered, address(page), ())
    state = State.BEGUN if answered or page.id in left else State.AHEAD
    return Lesson(page, state, answered, address(page, left.get(page.id, "")), ())


def final_test(game: str) -> str:
    """Its page, and the name under which passing it is kept among the finished lessons."""
    return f"{game}/unaided"


def address(page: Page, cell: str = "") -> str:
    return quote(f"{page.name}.ipynb") + (cell and f"#{quote(cell)}")


def _tables(game: str) -> Iterator[Page]:
    return filter(None, (course.page_named(f"{game}/{name}") for name in ("play", "friends")))


def _in_progress(page: Page) -> bool:
    with suppress(ValueError, Refusal, Unavailable):
        if page.name.endswith("/play"):
            data = learner.current().read(saved.table_of(page.folder))
            return data is not None and not stored.read(data, page.folder).over
        table = server.call(calls.ReadTable(page.folder)) if (server := runtime.current().server) else None
        return bool(table and table.standing and not table.standing.over)
    return False
