"""A backup is a SQLite store in a file of its own, whichever database it came from. So an old one migrates too."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

from cards.errors import Refusal
from cards.reasons import because
from cardschool.folders import data_folder, replacing
from cardschool.progress.records import Unavailable
from cardschool.store import Store
from cardschool.store.schema import SCHEMA


def back_up(store: Store, file: Path) -> None:
    """Safe while a class is at work."""
    if file.resolve() == store.file.resolve():
        raise Refusal(because("backup-is-the-store", name=str(file)))
    with replacing(file) as partial:
        _copy(store, Store(partial))


def restore(store: Store, file: Path) -> Path:
    """Replace all that is stored. Returns where what was there has been put."""
    with tempfile.TemporaryDirectory() as folder:
        backup = Store(Path(shutil.copyfile(file, Path(folder) / file.name)))
        _check(backup.file, str(file))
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


def _check(file: Path, name: str) -> None:
    try:
        with closing(sqlite3.connect(file)) as database:
            sound = database.execute("PRAGMA quick_check").fetchone() == ("ok",)
            sound = sound and database.execute("SELECT count(*) FROM alembic_version, saves LIMIT 1").fetchone()
    except sqlite3.DatabaseError:
        sound = False
    if not sound:
        raise Refusal(because("not-a-backup", name=name))


def _copy(source: Store, target: Store) -> None:
    with source.transaction() as reading:
        rows = {table: reading.execute(table.select()).mappings().all() for table in SCHEMA.sorted_tables}
    with target.transaction() as writing:
        for table, own in rows.items():
            writing.execute(table.delete())
            if own:
                writing.execute(table.insert(), list(map(dict, own)))
