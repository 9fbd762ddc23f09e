"""Compares a roster with a class that already exists, to find who stays, who is new and who has gone."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from typing import TYPE_CHECKING

from cardschool.rosters.parsed_roster import Entry

if TYPE_CHECKING:
    from cardschool.classes.register import Learner

ALIKE = 0.84
"""Two names may be spellings of the same one if they have at least this share of their letters in common."""
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"} | dict.fromkeys("'’‘`´ʼʻ", ""))


@dataclass(frozen=True)
class Merge:
    """A merge pairs a roster's entries with a class's students, and lists those who are left over on each side."""

    staying: tuple[tuple[Entry, "Learner"], ...]
    alike: tuple[tuple[Entry, "Learner"], ...]
    """Each of these pairs may be one student with a new spelling. Only the teacher can say."""
    new: tuple[Entry, ...]
    gone: tuple["Learner", ...]
    uncertain: tuple["Learner", ...]
    """These students are in `gone`, but it may be another student with the same name who has really gone."""


@lru_cache(maxsize=10_000)
def _words(name: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    plain = re.sub("[\u0300-\u036f]", "", letters)
    return tuple(re.findall(r"[^\s,.‐‑–-]+", plain)) or (name,)


def spelling(name: str) -> str:
    """Reduce a name to a form that ignores case, spacing, hyphens, apostrophes and accents."""
    return "".join(_words(name))


def _same_when_rotated(one: str, other: str) -> bool:
    """Tell whether two names match once words move from the front to the back, as in "Rossi Anna" and "Anna Rossi"."""

    def rotations(name: str) -> set[str]:
        return {"".join(_words(name)[n:] + _words(name)[:n]) for n in range(len(_words(name)))}

    return bool(rotations(one) & rotations(other))


def merge(learners: Sequence["Learner"], entries: Sequence[Entry]) -> Merge:
    """Match a roster's entries to a class's students.

    The closest matches are made first, and students with the same name are paired in order.
    """
    free = {learner.id: learner for learner in learners}
    waiting = {entry.row: entry for entry in entries}
    staying: list[tuple[Entry, Learner]] = []

    def pair(key: Callable[[str, int | None], Hashable]) -> None:
        by_key: dict[Hashable, list[Learner]] = defaultdict(list)
        for learner in free.values():
            by_key[key(learner.name, learner.place)].append(learner)
        for entry in list(waiting.values()):
            candidates = (learner for learner in by_key[key(entry.name, entry.place)] if learner.id in free)
            match = next((learner for learner in candidates if _same_when_rotated(learner.name, entry.name)), None)
            if match:
                staying.append((waiting.pop(entry.row), free.pop(match.id)))

    pair(lambda name, place: (spelling(name), place))
    by_number = len(staying)
    for form in (str, spelling, lambda name: tuple(sorted(spelling(name)))):
        pair(lambda name, _place, form=form: form(name))  # type: ignore[misc]
    guessed = Counter(spelling(learner.name) for _, learner in staying[by_number:])
    alike = []
    for _, row, key in sorted(_likenesses(list(waiting.values()), list(free.values()))):
        if row in waiting and key in free:
            alike.append((waiting.pop(row), free.pop(key)))
    return Merge(
        tuple(sorted(staying, key=lambda matched: matched[0].row)),
        tuple(sorted(alike, key=lambda matched: matched[0].row)),
        tuple(waiting.values()),
        tuple(free.values()),
        tuple(learner for learner in free.values() if guessed[spelling(learner.name)]),
    )


def _likenesses(entries: list[Entry], learners: list["Learner"]) -> Iterator[tuple[float, int, str]]:
    """Yield the negated likeness, row and student ID of each similar pair, so that the most alike sort first.

    A middle name that comes or goes counts as just alike enough.
    """
    for learner in learners:
        known = _words(learner.name)
        matcher = SequenceMatcher(b=spelling(learner.name), autojunk=False)
        for entry in entries:
            listed = _words(entry.name)
            likeness = ALIKE if _is_short_for(listed, known) or _is_short_for(known, listed) else 0
            matcher.set_seq1("".join(listed))
            if matcher.real_quick_ratio() >= ALIKE and matcher.quick_ratio() >= ALIKE:
                for n in range(min(len(listed), 4)):
                    matcher.set_seq1("".join(listed[n:] + listed[:n]))
                    likeness = max(likeness, matcher.ratio())
            if likeness >= ALIKE:
                yield -likeness, entry.row, learner.id


def _is_short_for(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    """Tell whether one name shortens another, as "Anna Rossi" does "Anna Maria Rossi", or "Sam Hill" "Samuel Hill"."""
    return not set(short).isdisjoint(long) and all(any(word.startswith(part) for word in long) for part in short)
