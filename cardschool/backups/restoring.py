"""Restores a backup, either completely or not at all."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack, nullcontext, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path

import sqlalchemy as sql

from cards.errors import Refusal
from cards.reasons import because
from cardschool.backups.class_backup import insert_class
from cardschool.backups.restore_preview import Comparison, Connect, Preview, Section, Side
from cardschool.backups.restored_lists import NEW_CODE
from cardschool.classes.register import Register, SchoolClass, new_codes, read_class
from cardschool.files.folders import data_folder, replacing
from cardschool.progress.records import Unavailable, is_storable_text
from cardschool.serialization import MALFORMED
from cardschool.store import Store, rows
from cardschool.store.backup import refusing_on_failure
from cardschool.store.damage import is_damaged
from cardschool.store.schema import CLASSES, LEARNERS, OWNED, SCHEMA, SETTINGS


@dataclass(frozen=True)
class Restore:
    """Restores one backup into one store. Call `preview` first, and pass its fingerprint to `carry_out`."""

    store: Store
    backup: Store
    """A copy that `store.backup` has opened and checked."""
    everything: bool
    """Whether to replace the whole store, as the command does, or only the backup's classes, as the page does."""

    def preview(self) -> Preview:
        """Work out what would change, and change nothing."""
        with refusing_on_failure():
            if self._store_is_damaged:
                preview = self._compare(Side(self._readable_classes(), None))
                warning = Section(because("restore-damaged-store"), [because("damaged-store-is-set-aside")])
                return replace(preview, sections=[warning, *preview.sections])
            return self._compare(_side(self.store.transaction) if self.store.exists() else Side([], None))

    def carry_out(self, fingerprint: str, before_commit: Callable[[], None] = lambda: None) -> Path | None:
        """Restore the backup, if its preview still has this fingerprint. Return the copy of what was replaced, if any.

        Until `before_commit` is called, an exception leaves everything as it was. Only one atomic step comes after it.
        """
        safety_copy = data_folder() / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3"
        with refusing_on_failure(), ExitStack() as on_failure:
            safety_copy.parent.mkdir(parents=True, exist_ok=True)
            on_failure.callback(safety_copy.unlink, missing_ok=True)

            def commit_is_next() -> None:
                before_commit()
                if not self.store.is_a_file:  # If the connection breaks now, PostgreSQL may have committed anyway.
                    on_failure.pop_all()

            if self._store_is_damaged or (self.everything and self.store.is_a_file and not self.store.exists()):
                self._replace_file(fingerprint, safety_copy, commit_is_next)
            else:
                self._replace_rows(fingerprint, safety_copy, commit_is_next)
            on_failure.pop_all()
        return safety_copy if safety_copy.exists() else None

    @cached_property
    def _store_is_damaged(self) -> bool:
        """Say whether the store is a file that must be replaced as a whole, which only the command may do."""
        return self.everything and self.store.is_a_file and self.store.exists() and is_damaged(self.store)

    def _readable_classes(self) -> list[SchoolClass]:
        """Return the classes of a damaged store if they can still be read, so that their codes can be kept."""
        with suppress(Unavailable, AssertionError, *MALFORMED):
            classes = Register(self.store).classes()
            learners = [learner for group in classes for learner in group.learners]
            texts = [text for group in classes for text in (group.id, group.name, group.teacher_key)]
            texts += [text for learner in learners for text in (learner.id, learner.name, learner.code)]
            places_are_numbers = all(type(learner.place) is int for learner in learners)
            if places_are_numbers and all(text and is_storable_text(text) for text in texts):
                return classes
        return []

    def _compare(self, now: Side) -> Preview:
        with self.backup.transaction() as backup:
            return Comparison(now, _side(lambda: nullcontext(backup)), self.everything).preview()

    def _replace_rows(self, fingerprint: str, safety_copy: Path, commit_is_next: Callable[[], None]) -> None:
        """Check the preview, make the safety copy and write the backup's rows, all in one transaction."""
        with self.store.transaction() as connection:
            preview = _confirmed(self._compare(_side(lambda: nullcontext(connection))), fingerprint)
            self._make_safety_copy(connection, preview, safety_copy)
            self._write(connection, preview)
            commit_is_next()

    def _replace_file(self, fingerprint: str, safety_copy: Path, commit_is_next: Callable[[], None]) -> None:
        """Build a new store beside a missing or damaged one, and only then put it in that one's place."""
        preview = _confirmed(self.preview(), fingerprint)
        file = self.store.file.resolve()
        with replacing(file) as partial:
            with Store(partial).transaction() as connection:
                self._write(connection, preview)
            if self._store_is_damaged:
                safety_copy.touch(0o600)  # It holds students' names and codes.
                shutil.copyfile(file, safety_copy)
            commit_is_next()
            Path(f"{file}-journal").unlink(missing_ok=True)  # SQLite would apply a leftover one to the new file.

    def _make_safety_copy(self, source: sql.Connection, preview: Preview, file: Path) -> None:
        """Save what is about to be replaced, if there is anything, and make sure that the copy can be read back."""
        with_work = rows.owners(source)
        if not preview.replaced and not with_work & preview.owners:
            return
        with replacing(file) as partial:
            with Store(partial).transaction() as target:
                if self.everything:
                    for table in SCHEMA.sorted_tables:
                        rows.copy(source, target, table)
                else:
                    for group in preview.replaced:
                        insert_class(target, group)
                    for owner in preview.owners.union(*(group.everyone for group in preview.replaced)):
                        rows.copy_work(source, target, owner)
            with Store(partial).transaction() as written:
                if written.exec_driver_sql("PRAGMA integrity_check").scalar() != "ok":
                    raise Refusal(because("safety-copy-is-unreadable", name=str(file.parent)))

    def _write(self, target: sql.Connection, preview: Preview) -> None:
        """Replace the classes and work that the preview names with the backup's."""
        for group in preview.replaced:
            target.execute(LEARNERS.delete().filter_by(class_id=group.id))
            target.execute(CLASSES.delete().filter_by(id=group.id))
        for group in preview.classes:
            with_codes = tuple(learner for learner in group.learners if learner.code != NEW_CODE)
            insert_class(target, replace(group, learners=with_codes))
        for group in preview.classes:
            for learner in group.learners:
                if learner.code == NEW_CODE:
                    (code,) = new_codes(target, 1)
                    columns = {"id": learner.id, "name": learner.name, "place": learner.place, "code": code}
                    target.execute(LEARNERS.insert().values(class_id=group.id, **columns))
        with self.backup.transaction() as source:
            for owner in preview.owners:
                for table in OWNED:
                    target.execute(table.delete().filter_by(learner=owner))
                rows.copy_work(source, target, owner)
            if self.everything:  # A setting that is here already stays, so that nobody is signed out.
                present = set(target.scalars(sql.select(SETTINGS.c.name)))
                for name in set(source.scalars(sql.select(SETTINGS.c.name))) - present:
                    rows.copy(source, target, SETTINGS, name=name)


def _side(connect: Connect) -> Side:
    with connect() as connection:
        classes = [read_class(connection, row) for row in connection.execute(CLASSES.select()).all()]
    return Side(sorted(classes, key=lambda group: (group.name.casefold(), group.id)), connect)


def _confirmed(preview: Preview, fingerprint: str) -> Preview:
    if preview.fingerprint != fingerprint:
        raise Refusal(because("changed-since-preview"))
    return preview
