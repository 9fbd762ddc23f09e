"""Recognizes a teacher's lesson after it is renamed, so that it keeps the ID that its results are stored under.

A lesson's first ID is its name. `lesson-ids.json`, in the data folder, remembers what each lesson looked like when it
was last served or built. Results that are older than that file are matched by the name without its number.
"""

import json
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count

from cardschool import course
from cardschool.files.folders import data_folder, replacing
from cardschool.serialization import MALFORMED, read_versioned, versioned
from cardschool.words.language import LANGUAGES

VERSION = 1
FILE = "lesson-ids.json"
_ALIKE = 0.5
"""The share of their cells that two notebooks must have in common to be taken for versions of one lesson."""
Results = Mapping[str, Collection[str]]
"""The ID of each lesson that has results or homework, with the IDs of its cells that have been answered."""


@dataclass(frozen=True)
class Remembered:
    """What a lesson looked like when it was last seen."""

    id: str
    name: str
    title: str
    cells: tuple[str, ...]
    """A short hash of each cell's text."""


@dataclass
class _Stored:
    lessons: list[Remembered] = field(default_factory=list)


@dataclass(frozen=True)
class Lesson:
    """One of a teacher's notebooks, as far as telling it from the others goes."""

    page: course.Page
    languages: frozenset[str]
    cells: tuple[str, ...]
    ends_as: str
    """The name that it gives to `lesson_end`, which a rename often leaves as it was."""

    @classmethod
    def read(cls, page: course.Page, language: str, content: bytes) -> "Lesson":
        texts = []
        with suppress(*MALFORMED):
            texts = ["".join(cell["source"]).strip() for cell in json.loads(content)["cells"]]
        ending = re.search(r"""lesson_end\(\s*["'](.+?)["']""", "\n".join(texts))
        own_texts = (text for text in texts if text and not re.fullmatch(r"from widgets .*|\w+\.lesson_end.*", text))
        cells = tuple(sha256(text.encode(errors="replace")).hexdigest()[:8] for text in own_texts)
        languages = frozenset([language] if language else LANGUAGES)
        return cls(page, languages, cells, f"{page.folder}/{ending[1]}" if ending else "")


class Identities:
    """Gives IDs to a teacher's lessons, and remembers them."""

    def __init__(self) -> None:
        stored = None
        with suppress(OSError, *MALFORMED):
            stored = read_versioned(json.loads((data_folder() / FILE).read_bytes()), _Stored, VERSION)
        self._remembered = stored.lessons if stored else []

    def assign(self, lessons: Sequence[Lesson], shipped: Collection[str], results: Results) -> dict[str, str]:
        """Return each lesson's ID by its name. `shipped` has the names of the course's own pages."""
        ids = {each.page.name: each.page.id for each in lessons if each.page.id != each.page.name}
        set_by_hand = set(ids)
        ids = {each.page.name: each.page.name for each in lessons if each.page.name in shipped} | ids
        ours = [each for each in lessons if each.page.name not in ids]

        def is_free(identity: str, lesson: Lesson) -> bool:
            holders = (other for other in lessons if ids.get(other.page.name) == identity)
            return identity not in shipped and not any(other.languages & lesson.languages for other in holders)

        ranked = [(rank, each, old) for each in ours for old in self._remembered if (rank := _rank(each, old))]
        for _, lesson, old in sorted(ranked, key=lambda match: match[0], reverse=True):
            if lesson.page.name not in ids and is_free(old.id, lesson):
                ids[lesson.page.name] = old.id
        for lesson in ours:
            name = lesson.page.name
            if name not in ids:
                choices = (name if number == 1 else f"{name}-{number}" for number in count(1))
                ids[name] = next(choice for choice in choices if is_free(choice, lesson))

        # These were stored under a name that the lesson had before it was first seen here.
        unknown = sorted(results.keys() - {old.id for old in self._remembered})
        claims = [(rank, each, old) for each in ours for old in unknown if (rank := _claim(each, old, results[old]))]
        for _, lesson, identity in sorted(claims, key=lambda match: match[0], reverse=True):
            if ids[lesson.page.name] not in results and is_free(identity, lesson):
                ids[lesson.page.name] = identity

        self._note((each for each in lessons if each.page.name in set_by_hand or each in ours), ids)
        return ids

    def _note(self, lessons: Iterable[Lesson], ids: Mapping[str, str]) -> None:
        """Replace what is remembered of the lessons. One that has gone is kept, because it may come back."""
        readable = [each for each in lessons if each.page.readable]

        def is_replaced(old: Remembered) -> bool:
            return any(
                old.name == each.page.name or (old.id == ids[each.page.name] and _rank(each, old)) for each in readable
            )

        now = [Remembered(ids[each.page.name], each.page.name, each.page.title, each.cells) for each in readable]
        self._remembered = [*now, *(old for old in self._remembered if not is_replaced(old))]

    def has_namesake(self, identity: str) -> bool:
        """Tell whether another lesson, now or earlier, has had this one's name with a different number."""
        names = {course.without_number(old.name) for old in self._remembered if old.id == identity}
        names.add(course.without_number(identity))
        others = (name for old in self._remembered if old.id != identity for name in (old.id, old.name))
        return any(course.without_number(name) in names for name in others)

    def save(self) -> None:
        """Write the file. The course is served even if that cannot be done, as on a full disk."""
        with suppress(OSError):
            data_folder().mkdir(parents=True, exist_ok=True)
            with replacing(data_folder() / FILE) as partial:
                partial.write_text(json.dumps(versioned(_Stored(self._remembered), VERSION)))


def _rank(lesson: Lesson, old: Remembered) -> tuple[float, ...]:
    """Say how sure it is that a lesson is a remembered one, as a tuple to sort by. It is empty if it is another."""
    page, cells = lesson.page, set(lesson.cells)
    likeness = len(cells & set(old.cells)) / max(1, len(cells), len(set(old.cells)))
    is_renumbered = course.without_number(page.name) == course.without_number(old.name)
    has_same_title = course.without_number(page.title) == course.without_number(old.title)
    signs = is_renumbered + has_same_title + (likeness >= _ALIKE) + (likeness == 1)
    if page.name != old.name and (signs < 2 or not old.name.startswith(f"{page.folder}/")):
        return ()
    return is_renumbered and likeness == 1, page.name == old.name, is_renumbered, likeness


def _claim(lesson: Lesson, identity: str, answered: Collection[str]) -> tuple[int, ...]:
    """Say how sure it is that results are a lesson's, as a tuple to sort by. It is empty if they are another's."""
    page = lesson.page
    shared = len({each.source for each in page.exercises} & {course.source_of(page.id, cell) for cell in answered})
    is_renumbered = course.without_number(page.name) == course.without_number(identity)
    if (answered and not shared) or not (is_renumbered or identity == lesson.ends_as):
        return ()
    return identity == lesson.ends_as, is_renumbered, shared
