"""A list of names against a class: who stays, who is new and who has gone."""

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
"""The share of their letters that two spellings of one name have in common."""
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"} | dict.fromkeys("'’‘`´ʼʻ", ""))


@dataclass(frozen=True)
class Merge:
    staying: tuple[tuple[Entry, "Learner"], ...]
    alike: tuple[tuple[Entry, "Learner"], ...]
    """Perhaps one pupil, spelt anew. Only the teacher can say."""
    new: tuple[Entry, ...]
    gone: tuple["Learner", ...]
    uncertain: tuple["Learner", ...]
    """Those who have gone, unless it is a namesake of theirs who has."""


@lru_cache(maxsize=10_000)
def _words(name: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    plain = re.sub("[\u0300-\u036f]", "", letters)
    return tuple(re.findall(r"[^\s,.‐‑–-]+", plain)) or (name,)


def spelling(name: str) -> str:
    """The same whatever the case, spacing, hyphens, apostrophes and accents."""
    return "".join(_words(name))


def _is_turned(one: str, other: str) -> bool:
    def turns(name: str) -> set[str]:
        return {"".join(_words(name)[n:] + _words(name)[:n]) for n in range(len(_words(name)))}

    return bool(turns(one) & turns(other))


def merge(learners: Sequence["Learner"], pupils: Sequence[Entry]) -> Merge:
    """The closest matches are made first, and namesakes are paired in order."""
    free, waiting = {learner.id: learner for learner in learners}, {entry.row: entry for entry in pupils}
    staying: list[tuple[Entry, Learner]] = []

    def pair(key: Callable[[str, int | None], Hashable]) -> None:
        by_key: dict[Hashable, list[Learner]] = defaultdict(list)
        for learner in free.values():
            by_key[key(learner.name, learner.place)].append(learner)
        for entry in list(waiting.values()):
            own = by_key[key(entry.name, entry.place)]
            if match := next((each for each in own if each.id in free and _is_turned(each.name, entry.name)), None):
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
        tuple(sorted(staying, key=lambda each: each[0].row)),
        tuple(sorted(alike, key=lambda each: each[0].row)),
        tuple(waiting.values()),
        tuple(free.values()),
        tuple(learner for learner in free.values() if guessed[spelling(learner.name)]),
    )


def _likenesses(pupils: list[Entry], learners: list["Learner"]) -> Iterator[tuple[float, int, str]]:
    """The most alike sort first. A middle name that comes or goes counts as just alike enough."""
    for learner in learners:
        known, matcher = _words(learner.name), SequenceMatcher(b=spelling(learner.name), autojunk=False)
        for entry in pupils:
            said = _words(entry.name)
            likeness = ALIKE if _is_short_for(said, known) or _is_short_for(known, said) else 0
            matcher.set_seq1("".join(said))
            if matcher.real_quick_ratio() >= ALIKE and matcher.quick_ratio() >= ALIKE:
                for n in range(min(len(said), 4)):
                    matcher.set_seq1("".join(said[n:] + said[:n]))
                    likeness = max(likeness, matcher.ratio())
            if likeness >= ALIKE:
                yield -likeness, entry.row, learner.id


def _is_short_for(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    """As "Anna Rossi" is for "Anna Maria Rossi", and "Sam Hill" for "Samuel Hill"."""
    return not set(short).isdisjoint(long) and all(any(word.startswith(part) for word in long) for part in short)
