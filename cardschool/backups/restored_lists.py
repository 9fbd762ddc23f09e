"""Decides what the class lists will be after a restore: who is in which class, and with what name, place and code."""

from collections.abc import Sequence
from dataclasses import replace

from cards.errors import Refusal
from cards.reasons import because
from cardschool.classes.names import MOST_LEARNERS
from cardschool.classes.register import Learner, SchoolClass

NEW_CODE = ""
"""Stands for a code that is still to be made, because the one in the backup now belongs to someone else."""


def restored_classes(
    present: Sequence[SchoolClass], saved: Sequence[SchoolClass], everything: bool
) -> list[SchoolClass]:
    """Return the backup's classes as they will be once they are restored.

    With `everything`, the backup decides who is in each class. Without it, nobody leaves the class that they are in.
    Either way, a student or a class that is here now keeps its code or link.
    """
    by_id = {group.id: group for group in present}
    saved_ids = {group.id for group in saved}
    codes = {learner.id: learner.code for group in present for learner in group.learners}
    codes_in_use = set(codes.values())
    names = set() if everything else {group.name.casefold() for group in present if group.id not in saved_ids}
    restored = []
    for group in saved:
        now = by_id.get(group.id, replace(group, learners=()))
        members = {} if everything else {learner.id: learner for learner in now.learners}
        for learner in group.learners:
            if learner.id not in codes:
                members[learner.id] = replace(learner, code=NEW_CODE) if learner.code in codes_in_use else learner
            elif everything or learner.id in members:
                members[learner.id] = replace(learner, code=codes[learner.id])
        if len(members) > MOST_LEARNERS:
            raise Refusal(because("class-too-large", count=len(members), limit=MOST_LEARNERS))
        name = _unused_name(group.name, names)
        names.add(name.casefold())
        learners = _with_places(list(members.values()), now)
        restored.append(replace(group, name=name, teacher_key=now.teacher_key, learners=learners))
    return restored


def _with_places(members: Sequence[Learner], now: SchoolClass) -> tuple[Learner, ...]:
    """Keep the places of those who are in the class now. Others get their old place if it is free, or a new one."""
    places = {learner.id: learner.place for learner in now.learners}
    last = max([*places.values(), *(learner.place for learner in members)], default=0)
    places = {learner.id: places[learner.id] for learner in members if learner.id in places}
    for learner in members:
        if learner.id in places:
            continue
        if learner.place in places.values():
            last += 1
            places[learner.id] = last
        else:
            places[learner.id] = learner.place
    placed = (replace(learner, place=places[learner.id]) for learner in members)
    return tuple(sorted(placed, key=lambda learner: learner.place))


def _unused_name(wanted: str, taken: set[str]) -> str:
    name, number = wanted, 1
    while name.casefold() in taken:
        number += 1
        name = f"{wanted} ({number})"
    return name
