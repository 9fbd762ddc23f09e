"""One class's backup: a store that holds nothing else. Restoring from any backup leaves the other classes alone."""

import json
import secrets
from datetime import datetime
from itertools import count
from pathlib import Path

import sqlalchemy as sql

from cards.errors import Refusal
from cards.reasons import because
from cardschool.classes.register import Register, SchoolClass, forget, new_codes
from cardschool.folders import data_folder
from cardschool.progress.records import Unavailable
from cardschool.store import Store
from cardschool.store.backup import is_a_backup
from cardschool.store.schema import CLASSES, LEARNERS, OWNED, SAVES


def back_up(store: Store, group: SchoolClass, file: Path) -> None:
    """A pupil at a time, so that the class can go on working."""
    with Store(file).transaction() as writing:
        _enter(writing, group)
        for owner in group.everyone:
            with store.transaction() as reading:
                _copy(reading, writing, owner, {})


def classes_in(file: Path, name: str) -> list[SchoolClass]:
    """The file is migrated where it lies."""
    if not is_a_backup(file):
        raise Refusal(because("not-a-backup", name=name))
    try:
        found = Register(Store(file)).classes()
    except Unavailable:
        raise Refusal(because("backup-is-newer", name=name)) from None
    if not found:
        raise Refusal(because("backup-has-no-class", name=name))
    return found


def restore(store: Store, file: Path, saved: SchoolClass) -> tuple[str, Path | None]:
    """Put one class back as it was. Returns its name now, and the backup that is first made if it is still here."""
    present = {group.id: group for group in Register(store).classes()}
    kept = None
    if replaced := present.pop(saved.id, None):
        kept = data_folder() / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3"
        back_up(store, replaced, kept)
    names = {group.name.casefold() for group in present.values()}
    name = next(own for n in count(1) if (own := f"{saved.name}{f' ({n})' * (n > 1)}").casefold() not in names)
    elsewhere = [learner for group in present.values() for learner in group.learners]
    # Someone who has since moved to another class stays there, and comes back here as a copy with a new code.
    ids = {each.id: secrets.token_hex(16) for each in saved.learners if each.id in {other.id for other in elsewhere}}
    with Store(file).transaction() as reading, store.transaction() as writing:
        forget(writing, [key for group in (saved, replaced or saved) for key in group.everyone if key not in ids])
        writing.execute(CLASSES.delete().filter_by(id=saved.id))
        _enter(
            writing,
            SchoolClass(saved.id, name, saved.teacher_key, saved.learners),
            ids,
            {each.code for each in elsewhere},
        )
        for owner in saved.everyone:
            _copy(reading, writing, owner, ids)
    return name, kept


def _enter(
    to: sql.Connection, group: SchoolClass, ids: dict[str, str] | None = None, taken: set[str] | None = None
) -> None:
    to.execute(CLASSES.insert().values(id=group.id, name=group.name, teacher_key=group.teacher_key, archived=False))
    for each in sorted(group.learners, key=lambda learner: learner.code in (taken or ())):
        code = new_codes(to, 1).pop() if each.code in (taken or ()) else each.code
        key = (ids or {}).get(each.id, each.id)
        to.execute(LEARNERS.insert().values(id=key, class_id=group.id, place=each.place, name=each.name, code=code))


def _copy(source: sql.Connection, target: sql.Connection, owner: str, ids: dict[str, str]) -> None:
    """`ids` are replaced in saved values too, where homework and tables name pupils."""
    for table in OWNED:
        for some in source.execute(table.select().filter_by(learner=owner)).mappings().partitions(2000):
            rows = [{**row, "learner": ids.get(owner, owner)} for row in some]
            for row in rows if table is SAVES else ():
                for old, new in ids.items():
                    row["value"] = json.loads(json.dumps(row["value"]).replace(old, new))
            target.execute(table.insert(), rows)
