"""One class's backup: a store that holds nothing else. Restoring from any backup leaves the other classes alone."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import replace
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


def back_up(store: Store, groups: Sequence[SchoolClass], file: Path) -> None:
    """A pupil at a time, so that they can go on working."""
    with Store(file).transaction() as writing:
        for group in groups:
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


def restore(store: Store, file: Path, saved: Sequence[SchoolClass]) -> tuple[list[str], Path | None]:
    """Put classes back as they were. Returns their names now, and the backup that is first made of any still here.

    Nobody is erased. Whoever has joined one of them since stays in it. Whoever has moved to another class stays there,
    and comes back as a copy with a new code.
    """
    present, kept = {group.id: group for group in Register(store).classes()}, None
    if replaced := {group.id: present.pop(group.id) for group in saved if group.id in present}:
        kept = data_folder() / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3"
        back_up(store, list(replaced.values()), kept)
    returning = {learner.id for group in saved for learner in group.learners}
    newcomers = {key: [it for it in group.learners if it.id not in returning] for key, group in replaced.items()}
    staying = [it for own in (*(group.learners for group in present.values()), *newcomers.values()) for it in own]
    ids = {each.id: secrets.token_hex(16) for each in staying if each.id in returning}
    taken, names = {each.code for each in staying}, [group.name for group in present.values()]
    with Store(file).transaction() as reading, store.transaction() as writing:
        forget(writing, [key for group in saved for key in group.everyone if key not in ids])
        writing.execute(CLASSES.delete().where(CLASSES.c.id.in_(replaced)))
        for group in saved:
            learners = (
                replace(it, id=ids.get(it.id, it.id), code=new_codes(writing, 1).pop() if it.code in taken else it.code)
                for it in group.learners
            )
            names.append(_unused(group.name, names))
            _enter(writing, replace(group, name=names[-1], learners=tuple(learners)))
            last = max((learner.place for learner in group.learners), default=0)
            for place, learner in enumerate(newcomers.get(group.id, ()), last + 1):
                writing.execute(LEARNERS.update().filter_by(id=learner.id).values(place=place))
            for owner in group.everyone:
                _copy(reading, writing, owner, ids)
    return names[len(present) :], kept


def _unused(name: str, names: Sequence[str]) -> str:
    tries = (name + f" ({number})" * (number > 1) for number in count(1))
    return next(each for each in tries if each.casefold() not in map(str.casefold, names))


def _enter(to: sql.Connection, group: SchoolClass) -> None:
    to.execute(
        CLASSES.insert().values(id=group.id, name=group.name, teacher_key=group.teacher_key, archived=group.archived)
    )
    for each in group.learners:
        to.execute(
            LEARNERS.insert().values(id=each.id, class_id=group.id, place=each.place, name=each.name, code=each.code)
        )


def _copy(source: sql.Connection, target: sql.Connection, owner: str, ids: dict[str, str]) -> None:
    """`ids` are replaced in saved values too, where homework and tables name pupils."""
    for table in OWNED:
        for some in source.execute(table.select().filter_by(learner=owner)).mappings().partitions(2000):
            rows = [{**row, "learner": ids.get(owner, owner)} for row in some]
            for row in rows if table is SAVES else ():
                for old, new in ids.items():
                    row["value"] = json.loads(json.dumps(row["value"]).replace(old, new))
            target.execute(table.insert(), rows)
