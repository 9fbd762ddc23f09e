"""Lists what one student did and when, for both the teacher's page about them and the export."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import quote

from cards import own_question
from cards.grades import Grade
from cardschool import course
from cardschool.course import labs
from cardschool.exports.answer_words import in_words, needs_position
from cardschool.games import SUBJECTS
from cardschool.progress.counting import LeftOut, first_tries, left_out_because
from cardschool.progress.records import Decided
from cardschool.store.results import Results
from cardschool.words import PHRASES, language, names, say, skill_name
from cardschool.words.language import _, pgettext

_WORDED_AT_ONCE = 500
"""How many answers share one query for their positions."""


class WordedAnswer(NamedTuple):
    """This is a stored answer, together with its moves in words."""

    answer: Decided
    move: str
    """What the student answered, in the words that they saw."""
    best: str
    """The advisor's move in the same words, if it was recorded."""


@dataclass
class Activity:
    """An activity is one thing that a student did on one day. A finished lesson or game has no answers."""

    what: str
    brought: bool
    """Whether it was imported from a progress file."""
    first: datetime
    last: datetime
    answers: int = 0
    right: int = 0


class StudentActivity:
    """Reads one student's answers from the store, and tallies them by day as it goes."""

    def __init__(self, results: Results, learner: str, zone: tzinfo | None) -> None:
        self._results, self._learner, self._zone = results, learner, zone
        self._link_start = f"class/answer.ipynb?learner={quote(learner)}&at="
        self._language = language.current()
        self._day = date.min
        self._day_begins = self._day_ends = ""
        self._tallies: dict[tuple[date, str, bool], list[Any]] = {}
        """By day, activity and whether it was imported: the first and last times, the answers, and the right ones."""

    def answers(self) -> Iterator[Decided]:
        """Yield the first tries that were not imported, oldest first.

        `days` is complete once these have all been read.
        """
        for answer in first_tries(self._made_here()):
            self._tally(answer)
            yield answer

    def worded_answers(self) -> Iterator[WordedAnswer]:
        """Return the same as `answers`, each with its words."""
        answers = self.answers()
        while batch := list(islice(answers, _WORDED_AT_ONCE)):
            times = [
                answered.at
                for answered in batch
                if needs_position(answered.game, answered.move) or needs_position(answered.game, answered.best)
            ]
            positions = self._results.positions(self._learner, times)
            for answer in batch:
                position = positions.get(answer.at, "")
                move, best = in_words(answer.game, answer.move, position), in_words(answer.game, answer.best, position)
                is_in_own_words = answer.skill == own_question.SKILL  # A teacher's choice is shown as it was written.
                yield WordedAnswer(answer, answer.move if is_in_own_words else move, best)

    def days(self) -> dict[date, list[Activity]]:
        """Return the student's activities by local date, oldest first."""
        days = defaultdict[date, list[Activity]](list)
        activities = [
            Activity(what, brought, self.local(first), self.local(last), *counts)
            for (_day, what, brought), (first, last, *counts) in self._tallies.items()
        ]
        for at, imported, name in self._results.finished(self._learner, "lessons", "name"):
            activities.append(Activity(_finished(name), imported, self.local(at), self.local(at)))
        games = self._results.finished(self._learner, "games", "game", "seed", "ours", "theirs")
        for at, imported, game, seed, ours, theirs in games:
            if seed:
                template = _("Finished a game of {game}, with a score of {ours} to {theirs}")
            else:
                template = _("Finished a game of {game}")
            what = template.format(game=game_title(game), ours=ours, theirs=theirs)
            activities.append(Activity(what, imported, self.local(at), self.local(at)))
        for activity in sorted(activities, key=lambda activity: activity.first):
            days[activity.first.date()].append(activity)
        return days

    def about(self, answer: Decided) -> tuple[str, str, str, str]:
        """Describe an answer in words: its game, its skill, the kind of place where it was given, and any lesson."""
        return _about(answer.game, answer.skill, answer.source, self._language)

    def local(self, at: str) -> datetime:
        """Convert a record's timestamp to the chosen time zone."""
        return datetime.fromisoformat(at).astimezone(self._zone)

    def address(self, answer: Decided) -> str:
        """Return the address of the teacher's page that opens an answer, relative to the index."""
        return self._link_start + answer.at.replace("+", "%2B")

    def _made_here(self) -> Iterator[Decided]:
        """Yield the answers that were not imported. Imported ones are only tallied."""
        for answer in self._results.decisions(self._learner):
            if answer.imported:
                self._tally(answer)
            else:
                yield answer

    def _tally(self, answer: Decided) -> None:
        at = answer.at
        if at >= self._day_ends or at < self._day_begins:
            midnight = datetime.combine(self.local(at).date(), time(), self._zone)
            self._day, self._day_begins = midnight.date(), _utc(midnight)
            self._day_ends = _utc(midnight + timedelta(1))
        game, _skill, kind, lesson = self.about(answer)
        tally = self._tallies.setdefault((self._day, f"{game}: {lesson or kind}", answer.imported), [at, at, 0, 0])
        tally[1] = at
        if not left_out_because(answer):
            tally[2:] = tally[2] + 1, tally[3] + answer.right


def grade_of(answer: Decided) -> str:
    """Return the name of an answer's grade in the current language, or an empty string if it has none."""
    return answer.grade and _grades(language.current()).get(answer.grade, "")


def why_left_out(answer: Decided) -> str:
    """Say why an answer does not count toward accuracy. This is empty if it does count."""
    match left_out_because(answer):
        case LeftOut.HELPED:
            return _("The advisor’s move was showing")
        case LeftOut.REPLAYED:
            return _("The same cards had been played before")
        case LeftOut.ONLY_MISTAKES_KEPT:
            return _("An early version of Cardschool saved only the mistakes in games")
    return ""


def game_title(game: str) -> str:
    return SUBJECTS[game].called if game in SUBJECTS else game


@course.cached
def _about(game: str, skill: str, source: str, _language: str) -> tuple[str, str, str, str]:
    kinds = {
        "lesson": _("Lesson"),
        "practice": _("Practice"),
        "game": pgettext("where an answer was given", "Game"),
        "class": _("Class"),
        "homework": _("Homework"),
    }
    named = skill_name(skill)
    skill_title = say(named) if named.kind in PHRASES else skill
    kind = kinds.get(source.partition(":")[0], "")
    lesson = re.fullmatch("lesson:(.+)#.*", source)
    lesson_title = _lesson_title(lesson[1]) if lesson else ""
    return game_title(game), skill_title, kind, lesson_title


@lru_cache
def _grades(_language: str) -> dict[str, str]:
    return {str(grade): names.name(grade) for grade in Grade}


def _finished(name: str) -> str:
    if lab := next((page for page in labs.pages() if labs.passed(page, (name,))), None):
        return _("Passed a check in {title} (self-reported)").format(title=lab.title)
    return _("Finished the lesson {title}").format(title=_lesson_title(name))


def _lesson_title(name: str) -> str:
    return next((page.title for page in course.pages(language.current()) if page.id == name), name)


def _utc(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds")
