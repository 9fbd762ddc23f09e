"""Makes the backup of one class, which is a store that holds nothing else."""

from pathlib import Path

import sqlalchemy as sql

from cardschool.classes.register import Register, SchoolClass
from cardschool.store import Store, rows
from cardschool.store.backup import writing_backup
from cardschool.store.schema import CLASSES, LEARNERS


def back_up(store: Store, group: SchoolClass, file: Path) -> None:
    """Copy a class to a new file, one student at a time, so that they can go on working."""
    with writing_backup(store, file) as target:
        group = Register(store).again(group)
        insert_class(target, group)
        for owner in group.everyone:
            with store.transaction() as source:
                rows.copy_work(source, target, owner)


def insert_class(connection: sql.Connection, group: SchoolClass) -> None:
    """Write a class and its list of students, without their work."""
    connection.execute(
        CLASSES.insert().values(id=group.id, name=group.name, teacher_key=group.teacher_key, archived=group.archived)
    )
    for learner in group.learners:
        connection.execute(
            LEARNERS.insert().values(
                id=learner.id, class_id=group.id, place=learner.place, name=learner.name, code=learner.code
            )
        )
