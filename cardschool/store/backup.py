"""Makes and opens backups. A backup is a SQLite store in its own file, so an old one is migrated like any other."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sql

from cards.errors import Refusal
from cards.reasons import because
from cardschool.files.folders import holds_something, replacing
from cardschool.progress.records import Unavailable
from cardschool.store import Store, WrittenByNewerVersion, rows
from cardschool.store.damage import error_code, is_caused_by_damage, is_damaged
from cardschool.store.schema import CLASSES, OWNED, SCHEMA


def back_up(store: Store, file: Path) -> None:
    """Copy the whole store to a file, even while a class is at work. The only file it replaces is an earlier backup."""
    if file.resolve() == store.file.resolve():
        raise Refusal(because("backup-is-the-store", name=str(file)))
    if not store.exists():
        has_no_bytes = store.is_a_file and store.file.is_file()
        raise Refusal(because("store-has-no-bytes" if has_no_bytes else "store-is-missing", name=store.where))
    earlier = _tables_with_rows(file) if holds_something(file) else set()
    if earlier is None or file.is_dir():
        raise Refusal(because("not-ours-to-replace", name=str(file)))
    with replacing(file) as partial, writing_backup(store, partial) as target:
        with store.transaction() as source:  # It ends before the writing, which may be slow, so that nobody waits.
            batches = [(table, batch) for table in SCHEMA.sorted_tables for batch in rows.read(source, table)]
        with_rows = {table.name for table, _ in batches}
        work = {table.name for table in (CLASSES, *OWNED)}
        if earlier & work and not with_rows & work:
            raise Refusal(because("store-is-empty", name=str(file), store=store.where))
        if CLASSES.name in earlier - with_rows:
            raise Refusal(because("store-has-no-class", name=str(file), store=store.where))
        for table, batch in batches:
            rows.write(target, table, batch)


@contextmanager
def writing_backup(store: Store, file: Path) -> Iterator[sql.Connection]:
    """Give a connection to a new backup of the store. Refuse afterward if what was written could not be restored."""
    backup = Store(file)
    try:
        with backup.transaction() as target:
            yield target
    except Unavailable as error:
        if not is_caused_by_damage(error):
            raise
        raise Refusal(because("store-is-damaged", name=store.where)) from error
    if is_damaged(backup):
        raise Refusal(because("store-is-damaged", name=store.where))


@contextmanager
def opened(file: Path, name: str) -> Iterator[Store]:
    """Give a checked and migrated copy of a backup. The file itself is only read. Refusals call it `name`."""
    with file.open("rb"):  # A file that is missing or forbidden is reported as that.
        pass
    if _tables_with_rows(file) is None:
        raise Refusal(because("not-a-backup", name=name))
    with refusing_on_failure(), tempfile.TemporaryDirectory() as folder:
        yield open_copy(Path(shutil.copyfile(file, Path(folder, "backup"))), name)


def open_copy(file: Path, name: str) -> Store:
    """Check a temporary copy of a backup, and migrate it where it lies. Refusals call it `name`."""
    backup = Store(file)
    try:
        if _tables_with_rows(file) is None or is_damaged(backup):
            raise Refusal(because("not-a-backup", name=name))
    except WrittenByNewerVersion:
        raise Refusal(because("backup-is-newer", name=name)) from None
    except Unavailable as error:
        if error_code(error) == sqlite3.SQLITE_READONLY:  # The copy is ours to write, so its header is wrong.
            raise Refusal(because("not-a-backup", name=name)) from error
        raise
    return backup


@contextmanager
def refusing_on_failure() -> Iterator[None]:
    """Turn a failure of the disk or the database during a restore into a refusal that names the cause."""
    try:
        yield
    except (Unavailable, OSError) as error:
        raise Refusal(because("restore-failed", cause=str(error))) from error


def _tables_with_rows(file: Path) -> set[str] | None:
    """Return the names of a backup's tables that are not empty, or None if the file is not a readable backup."""
    if not holds_something(file):
        return None
    try:
        # SQLite gets a plain path. As a URI, it would misread \\server\share and names with ?, # or %.
        with closing(sqlite3.connect(file.absolute())) as database:
            database.execute("PRAGMA query_only = ON")
            names = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if not {"alembic_version", "saves"} <= names:
                return None
            known = names & SCHEMA.tables.keys()
            return {name for name in known if database.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchone()}
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return None
