"""Rows with the same name: one pupil listed twice, or namesakes."""

from collections import defaultdict
from collections.abc import Sequence

from cards.reasons import Reason, because
from cardschool.rosters.merging import spelling
from cardschool.rosters.parsed_roster import Choices, Doubt, Entry


def settle(pupils: Sequence[Entry], choices: Choices) -> tuple[list[Doubt], list[Reason]]:
    """Leaves out each second listing. Gives what is in doubt, and what is only worth saying."""
    telling = _telling(pupils)
    earlier: dict[str, list[Entry]] = defaultdict(list)
    untold: list[tuple[Entry, Entry]] = []
    for entry in pupils:
        namesakes = earlier[spelling(entry.name)]
        verdicts = [(other, _same(entry, other, telling)) for other in namesakes[:20]]
        if first := next((other for other, same in verdicts if same), None):
            entry.why_not, entry.doubt = because("row-is-a-repeat", line=first.row), None
            continue
        if first := next((other for other, same in verdicts if same is None), None):
            untold.append((entry, first))
        namesakes.append(entry)
    untold = [(entry, first) for entry, first in untold if entry.row not in choices.keep]
    repeated = tuple(dict.fromkeys(first.name for _, first in untold))
    if choices.repeats == "same":
        for entry, first in untold:
            entry.why_not, entry.doubt = because("row-is-a-repeat", line=first.row), None
    if choices.repeats or not untold:
        return [], []
    if len(untold) == 1 and len(earlier) > 2 and untold[0][0].section == untold[0][1].section:
        return [], [because("roster-has-namesakes", text=repeated[0], lines=(untold[0][1].row, untold[0][0].row))]
    return [Doubt(because("roster-has-repeats", count=len(repeated), text=repeated[0]), "repeats")], []


def _telling(pupils: Sequence[Entry]) -> set[str]:
    """The headings under which different people mostly have different things. A placeholder tells nothing."""
    holders: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for entry in pupils:
        for title, text in entry.identity:
            holders[title][text].add(spelling(entry.name))
    return {title for title, own in holders.items() if 2 * sum(len(names) == 1 for names in own.values()) > len(own)}


def _same(one: Entry, other: Entry, telling: set[str]) -> bool | None:
    """None when nothing says."""
    if one.place and other.place:
        return one.place == other.place
    mine, theirs = dict(one.identity), dict(other.identity)
    agree = [mine[title] == theirs[title] for title in telling if title in mine and title in theirs]
    return all(agree) if agree else None
