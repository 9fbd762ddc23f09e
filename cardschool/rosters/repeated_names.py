"""Decides whether rows with the same name are one student listed twice, or different students."""

from collections import defaultdict
from collections.abc import Sequence

from cards.reasons import Reason, because
from cardschool.rosters.merging import spelling
from cardschool.rosters.parsed_roster import Choices, Doubt, Entry


def settle(students: Sequence[Entry], choices: Choices) -> tuple[list[Doubt], list[Reason]]:
    """Leave out each second listing of a student. Return the doubts, and the notes that need no answer."""
    identifying = _identifying_headings(students)
    earlier: dict[str, list[Entry]] = defaultdict(list)
    undecided: list[tuple[Entry, Entry]] = []
    for entry in students:
        namesakes = earlier[spelling(entry.name)]
        verdicts = [(other, _same_student(entry, other, identifying)) for other in namesakes[:20]]
        if first := next((other for other, same in verdicts if same), None):
            entry.why_not, entry.doubt = because("row-is-a-repeat", line=first.row), None
            continue
        if first := next((other for other, same in verdicts if same is None), None):
            undecided.append((entry, first))
        namesakes.append(entry)
    undecided = [(entry, first) for entry, first in undecided if entry.row not in choices.keep]
    repeated = tuple(dict.fromkeys(first.name for _, first in undecided))
    if choices.repeats == "same":
        for entry, first in undecided:
            entry.why_not, entry.doubt = because("row-is-a-repeat", line=first.row), None
    if choices.repeats or not undecided:
        return [], []
    entry, first = undecided[0]
    if len(undecided) == 1 and len(earlier) > 2 and entry.section == first.section:
        return [], [because("roster-has-namesakes", text=repeated[0], lines=(first.row, entry.row))]
    return [Doubt(because("roster-has-repeats", count=len(repeated), text=repeated[0]), "repeats")], []


def _identifying_headings(students: Sequence[Entry]) -> set[str]:
    """Return the headings under which different people mostly have different values, and not a placeholder."""
    holders: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for entry in students:
        for title, text in entry.identity:
            holders[title][text].add(spelling(entry.name))
    identifying = set()
    for title, names_by_value in holders.items():
        unshared = sum(len(names) == 1 for names in names_by_value.values())
        if 2 * unshared > len(names_by_value):
            identifying.add(title)
    return identifying


def _same_student(one: Entry, other: Entry, identifying: set[str]) -> bool | None:
    """Tell whether two entries with one name are the same student. Return None if nothing shows either way."""
    if one.place and other.place:
        return one.place == other.place
    mine, theirs = dict(one.identity), dict(other.identity)
    agree = [mine[title] == theirs[title] for title in identifying if title in mine and title in theirs]
    return all(agree) if agree else None
