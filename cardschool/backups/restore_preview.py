"""Works out what a restore would change, in sentences for the teacher."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import sqlalchemy as sql

from cards.reasons import Reason, because
from cardschool import saved
from cardschool.backups.restored_lists import NEW_CODE, restored_classes
from cardschool.classes.class_question import QuestionState
from cardschool.classes.homework import Homework
from cardschool.classes.register import Learner, SchoolClass
from cardschool.progress.records import KINDS
from cardschool.serialization import MALFORMED
from cardschool.store import rows
from cardschool.store.schema import SAVES, SCHEMA

Connect = Callable[[], AbstractContextManager[sql.Connection]]
_NOT_COMPARED = ("summary", saved.CALL_STATISTICS.name, "table/")
"""The beginnings of the names of saved values that Cardschool rewrites by itself, when nobody has done anything."""
_STAYS_AS_IT_IS = {"keeps-new-code", "keeps-new-link", "newcomer-stays", "stays-in-new-class"}
"""The kinds of line that say what a restore leaves alone."""


class Section(NamedTuple):
    """A section is the part of a preview about one class, or about something outside the classes."""

    heading: Reason
    lines: list[Reason]


@dataclass(frozen=True)
class Preview:
    """A preview says what a restore would change, both in sentences and as the data to write."""

    sections: list[Section]
    classes: list[SchoolClass]
    """The backup's classes, as they will be."""
    replaced: list[SchoolClass]
    """The classes that are replaced or deleted, as they are now."""
    owners: set[str]
    """Everyone whose work is replaced with what the backup has for them, which may be nothing."""

    @property
    def changes_anything(self) -> bool:
        return any(line.kind not in _STAYS_AS_IT_IS for section in self.sections for line in section.lines)

    @property
    def fingerprint(self) -> str:
        """Return a text that is the same for two previews only if they say the same."""
        return hashlib.sha256(ascii(self.sections).encode()).hexdigest()


@dataclass
class _Work:
    """What is stored for some people, in a form that can be compared."""

    records: dict[str, dict[tuple[str, str], int]] = field(default_factory=lambda: {kind: {} for kind in KINDS})
    """For each kind of record, a hash of each one, by its owner and time."""
    values: dict[tuple[str, str], str] = field(default_factory=dict)
    """The JSON of each saved value, by its owner and name."""

    def beyond(self, other: "_Work") -> tuple[Reason, ...]:
        """Count the answers, lessons and games that the other does not have."""
        counts = {kind: len(self.records[kind].keys() - other.records[kind].keys()) for kind in KINDS}
        return tuple(because(f"restore-{kind}", count=count) for kind, count in counts.items() if count)

    def take_class_values(self, group: SchoolClass) -> tuple[Homework, QuestionState] | None:
        """Remove and return a class's homework and question, as its server would keep them. None means damaged."""
        texts = [self.values.pop((group.id, each.name), "null") for each in (saved.HOMEWORK, saved.CLASS_QUESTION)]
        try:
            saved_homework, saved_question = map(json.loads, texts)
            homework, question = Homework.read(saved_homework, saved_question), QuestionState.read(saved_question)
        except MALFORMED:
            return None
        homework.keep_only(set(group.everyone))
        question.keep_only(set(group.everyone))
        # Homework from the oldest backups has no date, and gets a new one each time it is read.
        homework.assignments = [replace(each, set_at="") for each in homework.assignments]
        return homework, question


@dataclass(frozen=True)
class Side:
    """One of the two stores that are compared: the one in use, or the backup."""

    classes: list[SchoolClass]
    connect: Connect | None
    """None for a store that is missing, or too damaged for its work to be read."""

    def owners(self) -> set[str]:
        """Return every ID that is in a class or has work stored under it."""
        found = {owner for group in self.classes for owner in group.everyone}
        if self.connect:
            with self.connect() as connection:
                found |= rows.owners(connection)
        return found

    def find(self, learner_id: str) -> tuple[SchoolClass, Learner] | None:
        """Return a student's class and the student, if this store has them."""
        for group in self.classes:
            for learner in group.learners:
                if learner.id == learner_id:
                    return group, learner
        return None

    def work_of(self, owners: Collection[str]) -> _Work:
        """Read the records and saved values of these people."""
        work = _Work()
        if not self.connect:
            return work
        for owner in owners:
            with self.connect() as connection:
                for kind in KINDS:
                    for row in _rows_of(connection, SCHEMA.tables[kind], owner):
                        work.records[kind][owner, row.at] = hash(tuple(row))
                for row in _rows_of(connection, SAVES, owner):
                    if not str(row.name).startswith(_NOT_COMPARED):
                        work.values[owner, row.name] = row.value
        return work


@dataclass(frozen=True)
class Comparison:
    """Compares the store in use with a backup, to make the preview."""

    now: Side
    backup: Side
    everything: bool
    """Whether the whole store is replaced, and not only the backup's classes."""

    def preview(self) -> Preview:
        classes = restored_classes(self.now.classes, self.backup.classes, self.everything)
        restored_ids = {group.id for group in classes}
        replaced = [group for group in self.now.classes if self.everything or group.id in restored_ids]
        sections = [
            Section(because("restore-class", name=after.name), list(self._class_lines(in_backup, after)))
            for in_backup, after in zip(self.backup.classes, classes, strict=True)
        ]
        for group in replaced:
            if group.id not in restored_ids:
                lines = [because("class-will-be-deleted"), *self._later_students_lines(group)]
                lines += self._work_lines(because("restore-teacher"), [group.id, group.trial])
                sections.append(Section(because("restore-class", name=group.name), lines))
        if self.everything:
            owners = self.now.owners() | self.backup.owners()
            in_classes = {owner for group in (*classes, *replaced) for owner in group.everyone}
            lines = list(self._work_lines(because("restore-own-learner"), owners - in_classes))
            sections.append(Section(because("restore-outside-classes"), lines))
        else:
            owners = set()
            for in_backup, after in zip(self.backup.classes, classes, strict=True):
                owners |= set(in_backup.everyone) & set(after.everyone)
        return Preview([section for section in sections if section.lines], classes, replaced, owners)

    def _class_lines(self, in_backup: SchoolClass, after: SchoolClass) -> Iterator[Reason]:
        now = next((group for group in self.now.classes if group.id == after.id), None)
        yield from _name_and_link_lines(now, in_backup, after)
        members = {learner.id: learner for learner in after.learners}
        returning = [
            student
            for student in in_backup.learners
            if not self.now.find(student.id) and members[student.id].code != NEW_CODE
        ]
        if returning:
            yield because(
                "students-come-back", count=len(returning), names=tuple(student.label for student in returning)
            )
        for learner in in_backup.learners:
            yield from self._student_lines(learner, members.get(learner.id), after)
        if now:
            yield from self._later_students_lines(now)
        teacher_now, teacher_then = (side.work_of([after.id, after.trial]) for side in (self.now, self.backup))
        values_now, values_then = teacher_now.take_class_values(after), teacher_then.take_class_values(after)
        if now and self.now.connect:
            if values_now != values_then:
                yield because("homework-goes-back")
            yield from _differences(because("restore-teacher"), teacher_now, teacher_then)

    def _student_lines(self, in_backup: Learner, after: Learner | None, group: SchoolClass) -> Iterator[Reason]:
        """Say what happens to a student whom the backup has in this class. `after` is None if they stay elsewhere."""
        name = in_backup.label
        if found := self.now.find(in_backup.id):
            class_now, now = found
            name = now.label
            if after is None:
                yield because("stays-in-new-class", name=name, group=class_now.name)
                return
            if class_now.id != group.id:
                yield because("student-moves-back", name=name, group=class_now.name)
            if now.name != after.name:
                yield because("student-renamed", name=name, new=after.name)
            if now.code != in_backup.code:
                yield because("keeps-new-code", name=name)
        elif after and after.code == NEW_CODE:
            yield because("comes-back-with-new-code", name=name)
        yield from self._work_lines(because("restore-student", name=name), [in_backup.id])

    def _later_students_lines(self, now: SchoolClass) -> Iterator[Reason]:
        """Say what happens to the students in a class who were not in it when the backup was made."""
        for learner in now.learners:
            found = self.backup.find(learner.id)
            if self.everything and not found:
                yield because("student-will-be-removed", name=learner.label)
                yield from self._work_lines(because("restore-student", name=learner.label), [learner.id])
            elif not self.everything and (not found or found[0].id != now.id):
                yield because("newcomer-stays", name=learner.label)

    def _work_lines(self, who: Reason, owners: Collection[str]) -> Iterator[Reason]:
        return _differences(who, self.now.work_of(owners), self.backup.work_of(owners))


def _name_and_link_lines(now: SchoolClass | None, in_backup: SchoolClass, after: SchoolClass) -> Iterator[Reason]:
    if now is None:
        yield because("class-comes-back")
        if after.name != in_backup.name:
            yield because("class-name-is-taken", name=in_backup.name, new=after.name)
        if after.archived:
            yield because("class-will-be-archived")
        return
    if now.name != after.name:
        yield because("class-renamed", name=now.name, new=after.name)
    if now.archived != after.archived:
        yield because("class-will-be-archived" if after.archived else "class-will-be-reactivated")
    if now.teacher_key != in_backup.teacher_key:
        yield because("keeps-new-link")


def _differences(who: Reason, now: _Work, in_backup: _Work) -> Iterator[Reason]:
    lost, regained = now.beyond(in_backup), in_backup.beyond(now)
    if lost:
        yield because("loses-newer-work", who=who, work=lost)
    if regained:
        yield because("gets-work-back", who=who, work=regained)
    if not lost and not regained and now != in_backup:
        yield because("saved-work-goes-back", who=who)


def _rows_of(connection: sql.Connection, table: sql.Table, owner: str) -> Iterator[sql.Row[Any]]:
    for batch in rows.read(connection, table, learner=owner):
        yield from batch
