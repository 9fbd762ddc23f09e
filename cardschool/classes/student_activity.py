"""What one pupil did and when, for their page and for the export alike."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import quote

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
    answer: Decided
    move: str
    """What the student answered, in the words that they saw."""
    best: str
    """The advisor's move in the same words, if it was recorded."""


@dataclass
class Activity:
    """One thing that was done on one day. A finished lesson or game has no answers."""

    what: str
    brought: bool
    first: datetime
    last: datetime
    answers: int = 0
    right: int = 0


class StudentActivity:
    def __init__(self, results: Results, learner: str, zone: tzinfo | None) -> None:
        self._results, self._learner, self._zone = results, learner, zone
        self._opens = f"class/answer.ipynb?learner={quote(learner)}&at="
        self._language, self._day, self._day_begins, self._day_ends = language.current(), date.min, "", ""
        self._tallies: dict[tuple[date, str, bool], list[Any]] = {}
        """By day, deed and whether it was brought in: the first and last times, the answers, and those right."""

    def answers(self) -> Iterator[Decided]:
        """The first tries that were made here, oldest first. `days` is whole once these have all been read."""
        for each in first_tries(self._made_here()):
            self._note(each)
            yield each

    def worded_answers(self) -> Iterator[WordedAnswer]:
        """Return the same as `answers`, each with its words."""
        answers = self.answers()
        while batch := list(islice(answers, _WORDED_AT_ONCE)):
            times = [it.at for it in batch if needs_position(it.game, it.move) or needs_position(it.game, it.best)]
            positions = self._results.positions(self._learner, times)
            for each in batch:
                position = positions.get(each.at, "")
                move, best = in_words(each.game, each.move, position), in_words(each.game, each.best, position)
                yield WordedAnswer(each, move, best)

    def days(self) -> dict[date, list[Activity]]:
        """Oldest first."""
        days = defaultdict[date, list[Activity]](list)
        deeds = [
            Activity(what, brought, self.local(first), self.local(last), *counts)
            for (_day, what, brought), (first, last, *counts) in self._tallies.items()
        ]
        for at, imported, name in self._results.finished(self._learner, "lessons", "name"):
            deeds.append(Activity(_finished(name), imported, self.local(at), self.local(at)))
        for at, imported, game, seed, ours, theirs in self._results.finished(
            self._learner, "games", "game", "seed", "ours", "theirs"
        ):
            told = (
                _("Finished a game of {game}, with a score of {ours} to {theirs}")
                if seed
                else _("Finished a game of {game}")
            )
            deeds.append(
                Activity(
                    told.format(game=game_title(game), ours=ours, theirs=theirs),
                    imported,
                    self.local(at),
                    self.local(at),
                )
            )
        for deed in sorted(deeds, key=lambda deed: deed.first):
            days[deed.first.date()].append(deed)
        return days

    def about(self, answer: Decided) -> tuple[str, str, str, str]:
        """In words: its game, its skill, the kind of place where it was given, and its lesson if it had one."""
        return _about(answer.game, answer.skill, answer.source, self._language)

    def local(self, at: str) -> datetime:
        return datetime.fromisoformat(at).astimezone(self._zone)

    def address(self, answer: Decided) -> str:
        """Of the teacher's page that opens it, from the index."""
        return self._opens + answer.at.replace("+", "%2B")

    def _made_here(self) -> Iterator[Decided]:
        for each in self._results.decisions(self._learner):
            if each.imported:
                self._note(each)
            else:
                yield each

    def _note(self, answer: Decided) -> None:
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


@lru_cache(4096)
def _about(game: str, skill: str, source: str, _language: str) -> tuple[str, str, str, str]:
    kinds = {
        "lesson": _("Lesson"),
        "practice": _("Practice"),
        "game": pgettext("where an answer was given", "Game"),
        "class": _("Class"),
        "homework": _("Homework"),
    }
    named, lesson = skill_name(skill), re.fullmatch("lesson:(.+)#.*", source)
    kind = kinds.get(source.partition(":")[0], "")
    return game_title(game), say(named) if named.kind in PHRASES else skill, kind, _lesson(lesson[1]) if lesson else ""


@lru_cache
def _grades(_language: str) -> dict[str, str]:
    return {str(grade): names.name(grade) for grade in Grade}


def _finished(name: str) -> str:
    if lab := next((page for page in labs.pages() if labs.passed(page, (name,))), None):
        return _("Passed a check in {title} (self-reported)").format(title=lab.title)
    return _("Finished the lesson {title}").format(title=_lesson(name))


def _lesson(name: str) -> str:
    return next((page.title for page in course.pages(language.current()) if page.id == name), name)


def _utc(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds")
