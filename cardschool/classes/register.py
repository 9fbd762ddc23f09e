"""Stores the classes, the students in them, and the codes that students sign in with."""

import re
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from cards.errors import Refusal
from cards.reasons import because
from cardschool.classes.erasing import erase_names
from cardschool.classes.names import MOST_LEARNERS, checked, tidy
from cardschool.store import Store
from cardschool.store.schema import CLASSES, LEARNERS, OWNED

ALPHABET, CODE_LENGTH = "ACFHJKLMQRWXY2345679", 6
"""Sign-in codes leave out the letters and digits that look or sound like others. There are 41 million codes."""


@dataclass(frozen=True)
class Learner:
    """A learner is one student on a class's list."""

    id: str
    name: str
    code: str
    place: int = 0
    """Their number in the class."""
    has_namesake: bool = False

    @property
    def label(self) -> str:
        """Return the name to show, which is unique in the class.

        It has the student's number if a classmate has the same name.
        """
        return f"{self.name} #{self.place}" if self.has_namesake else self.name

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"


@dataclass(frozen=True)
class SchoolClass:
    """This is a class and its students, as they were when they were read from the store."""

    id: str
    """What the class's own saves, and its teacher's progress, are stored under."""
    name: str
    teacher_key: str
    learners: tuple[Learner, ...]
    archived: bool = False
    """Whether the class is archived, which keeps its work but stops its codes from working."""

    @property
    def trial(self) -> str:
        """Return the ID of the trial student, whom the teacher plays to see the course. That student is on no list."""
        return f"{self.id}/trial"

    @property
    def everyone(self) -> list[str]:
        """Return every ID that the class's data is stored under: its own, the trial student's and each student's."""
        return [self.id, self.trial, *(learner.id for learner in self.learners)]

    def with_code(self, typed: str) -> Learner | None:
        """Find the student who has a code, ignoring case, spaces and punctuation."""
        code = re.sub(r"[\W_]", "", typed).upper()
        return next((learner for learner in self.learners if learner.code == code), None)

    def learner(self, typed: str) -> Learner:
        """Find a student by ID, code or label, or by a name that only one has. Raise a `Refusal` if that fails."""
        name = tidy(typed).casefold()
        named = [
            learner
            for learner in self.learners
            if learner.id == typed or name in (learner.name.casefold(), learner.label.casefold())
        ]
        if len(named) > 1:
            raise Refusal(because("name-is-shared", text=typed, codes=tuple(each.code for each in named)))
        found = named[0] if named else self.with_code(typed)
        if not found:
            raise Refusal(because("no-such-learner", text=typed, name=self.name))
        return found


@dataclass(frozen=True)
class Register:
    """The register reads and changes the classes in a store."""

    store: Store

    def names(self) -> list[str]:
        """Return the names of all the classes, sorted."""
        with self.store.transaction() as connection:
            return sorted(connection.scalars(sql.select(CLASSES.c.name)))

    def find(self, name: str) -> SchoolClass:
        """Find a class by its name, ignoring case. Raise a `Refusal` if there is none."""
        with self.store.transaction() as connection:
            if (row := _class_row_named(connection, name)) is None:
                raise Refusal(because("no-such-class", text=name))
            return read_class(connection, row)

    def classes(self) -> list[SchoolClass]:
        with self.store.transaction() as connection:
            found = [read_class(connection, row) for row in connection.execute(CLASSES.select()).all()]
        return sorted(found, key=lambda group: group.name.casefold())

    def again(self, group: SchoolClass) -> SchoolClass:
        """Read a class again, as it is now. Raise a `Refusal` if it has been deleted."""
        with self.store.transaction() as connection:
            if (row := connection.execute(CLASSES.select().filter_by(id=group.id)).first()) is None:
                raise Refusal(because("no-such-class", text=group.name))
            return read_class(connection, row)

    def create(self, name: str, learners: Sequence[str] = ()) -> SchoolClass:
        """Create a class with these students. Raise a `Refusal` if its name is taken."""
        name = checked(name)
        class_id = f"class:{secrets.token_hex(8)}"
        with self.store.transaction() as connection:
            if _class_row_named(connection, name):
                raise Refusal(because("class-exists", name=name))
            key = secrets.token_urlsafe(18)
            connection.execute(CLASSES.insert().values(id=class_id, name=name, teacher_key=key, archived=False))
            _add(connection, class_id, {secrets.token_hex(16): learner for learner in learners})
        return self.find(name)

    def add(self, to: SchoolClass, learners: Sequence[str]) -> None:
        """Add new students to a class by name."""
        self.enrol(to, {secrets.token_hex(16): name for name in learners})

    def enrol(self, to: SchoolClass, learners: dict[str, str]) -> None:
        """Add students whose IDs are already chosen, given as names by ID.

        One who is already in the class stays as is.
        """
        with self.store.transaction() as connection:
            _add(connection, to.id, learners)

    def merge(
        self,
        group: SchoolClass,
        add: Sequence[str] = (),
        remove: Sequence[Learner] = (),
        rename: Mapping[Learner, str] | None = None,
    ) -> None:
        """Remove, rename and add students in one transaction, so that either all of it happens or none does."""
        with self.store.transaction() as connection:
            _erase(connection, [learner.id for learner in remove])
            for learner, name in (rename or {}).items():
                connection.execute(LEARNERS.update().filter_by(id=learner.id).values(name=checked(name)))
            _add(connection, group.id, {secrets.token_hex(16): name for name in add})

    def rename(self, learner: Learner, name: str) -> None:
        with self.store.transaction() as connection:
            connection.execute(LEARNERS.update().filter_by(id=learner.id).values(name=checked(name)))

    def move(self, learner: Learner, to: SchoolClass) -> None:
        """Move a student to another class, with their code and their work."""
        with self.store.transaction() as connection:
            places = {row.id: row.place for row in connection.execute(LEARNERS.select().filter_by(class_id=to.id))}
            if learner.id not in places:
                _check_size(len(places) + 1)
                there = {"class_id": to.id, "place": max(places.values(), default=0) + 1}
                connection.execute(LEARNERS.update().filter_by(id=learner.id).values(there))

    def rename_class(self, group: SchoolClass, name: str) -> None:
        with self.store.transaction() as connection:
            if (other := _class_row_named(connection, name)) and other.id != group.id:
                raise Refusal(because("class-exists", name=other.name))
            connection.execute(CLASSES.update().filter_by(id=group.id).values(name=checked(name)))

    def archive(self, group: SchoolClass, archived: bool = True) -> None:
        with self.store.transaction() as connection:
            connection.execute(CLASSES.update().filter_by(id=group.id).values(archived=archived))

    def clear_trial(self, group: SchoolClass) -> None:
        """Delete the work that the teacher did as the trial student."""
        with self.store.transaction() as connection:
            forget(connection, [group.trial])

    def reissue(self, learner: Learner) -> str:
        """Give a student a new code and return it. The old code stops working, and whoever used it is signed out."""
        with self.store.transaction() as connection:
            (code,) = new_codes(connection, 1)
            connection.execute(LEARNERS.update().filter_by(id=learner.id).values(code=code))
            return code

    def reissue_teacher_key(self, of: SchoolClass) -> None:
        """Replace the secret in the teacher's link, so that the old link stops working."""
        with self.store.transaction() as connection:
            connection.execute(CLASSES.update().filter_by(id=of.id).values(teacher_key=secrets.token_urlsafe(18)))

    def remove(self, learner: Learner) -> None:
        """Remove a student, with all their data and their name in other people's games."""
        with self.store.transaction() as connection:
            _erase(connection, [learner.id])

    def delete(self, which: SchoolClass) -> None:
        """Delete a class, with all its students' data."""
        with self.store.transaction() as connection:
            members = connection.scalars(sql.select(LEARNERS.c.id).filter_by(class_id=which.id))
            _erase(connection, [which.id, which.trial, *members])
            connection.execute(CLASSES.delete().filter_by(id=which.id))


def read_class(connection: sql.Connection, row: Any) -> SchoolClass:
    """Build a class from its row in the store, reading its students too."""
    members = connection.execute(LEARNERS.select().filter_by(class_id=row.id).order_by(LEARNERS.c.place)).all()
    counts = Counter(member.name.casefold() for member in members)
    learners = (
        Learner(member.id, member.name, member.code, member.place, counts[member.name.casefold()] > 1)
        for member in members
    )
    return SchoolClass(row.id, row.name, row.teacher_key, tuple(learners), row.archived)


def _check_size(count: int) -> None:
    if count > MOST_LEARNERS:
        raise Refusal(because("class-too-large", count=count, limit=MOST_LEARNERS))


def _class_row_named(connection: sql.Connection, name: str) -> Any:
    rows = connection.execute(CLASSES.select()).all()
    return next((row for row in rows if row.name.casefold() == tidy(name).casefold()), None)


def _add(connection: sql.Connection, class_id: str, learners: dict[str, str]) -> None:
    places = {row.id: row.place for row in connection.execute(LEARNERS.select().filter_by(class_id=class_id))}
    new = {key: checked(name) for key, name in learners.items() if key not in places}
    _check_size(len(places) + len(new))
    first = max(places.values(), default=0) + 1
    for place, (key, code) in enumerate(zip(new, new_codes(connection, len(new)), strict=True), first):
        connection.execute(LEARNERS.insert().values(id=key, class_id=class_id, place=place, name=new[key], code=code))


def new_codes(connection: sql.Connection, count: int) -> set[str]:
    """Make unused sign-in codes. Each starts with a letter, so that no spreadsheet takes it for a number."""
    taken = set(connection.scalars(sql.select(LEARNERS.c.code)))
    codes: set[str] = set()
    while len(codes) < count:
        code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
        if code[0].isalpha() and code not in taken:
            codes.add(code)
    return codes


def _erase(connection: sql.Connection, ids: list[str]) -> None:
    """Delete people for good."""
    erase_names(connection, ids)
    forget(connection, ids)


def forget(connection: sql.Connection, ids: list[str]) -> None:
    """Delete everything that is stored under these IDs, and take them off their class lists."""
    for table in OWNED:
        connection.execute(table.delete().where(table.c.learner.in_(ids)))
    connection.execute(LEARNERS.delete().where(LEARNERS.c.id.in_(ids)))
