"""A backup is a SQLite store in a file of its own, whichever database it came from. So an old one migrates too."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

from cards.errors import Refusal
from cards.reasons import because
from cardschool.folders import data_folder, holds_something, replacing
from cardschool.progress.records import Unavailable
from cardschool.store import Store
from cardschool.store.schema import SCHEMA


def back_up(store: Store, file: Path) -> None:
    """Safe while a class is at work. The only file that it replaces is an earlier backup."""
    if file.resolve() == store.file.resolve():
        raise Refusal(because("backup-is-the-store", name=str(file)))
    if holds_something(file) and not is_a_backup(file):
        raise Refusal(because("not-ours-to-replace", name=str(file)))
    with replacing(file) as partial:
        _copy(store, Store(partial))


def restore(store: Store, file: Path) -> Path:
    """Replace all that is stored. Returns where what was there has been put."""
    if store.is_being_served():
        raise Refusal(because("server-is-running"))
    with tempfile.TemporaryDirectory() as folder:
        backup = Store(Path(shutil.copyfile(file, Path(folder) / file.name)))
        if not is_a_backup(backup.file):
            raise Refusal(because("not-a-backup", name=str(file)))
        with backup.transaction():  # A newer one is refused here, before anything has changed.
            kept = data_folder() / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3"
        kept.parent.mkdir(parents=True, exist_ok=True)
        try:
            back_up(store, kept)
        except Unavailable:
            if not store.is_a_file or not store.file.exists():
                raise
            store.file.replace(kept)  # It is damaged, which is what backups are for.
        _copy(backup, store)
    return kept


def is_a_backup(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as database:
            sound = database.execute("PRAGMA quick_check").fetchone() == ("ok",)
            return bool(sound and database.execute("SELECT count(*) FROM alembic_version, saves LIMIT 1").fetchone())
    except sqlite3.DatabaseError:
        return False


def _copy(source: Store, target: Store) -> None:
    with source.transaction() as reading:
        rows = {table: reading.execute(table.select()).mappings().all() for table in SCHEMA.sorted_tables}
    with target.transaction() as writing:
        for table, own in rows.items():
            writing.execute(table.delete())
            if own:
                writing.execute(table.insert(), list(map(dict, own)))
