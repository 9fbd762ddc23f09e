"""A roster's titles and signatures, which are known by where they stand."""

from collections import Counter

from cards.reasons import because
from cardschool.classes import wording
from cardschool.classes.layout import Layout, filled
from cardschool.classes.reading import Choices, Entry
from cardschool.classes.sheets import Rows

_SHORT = 2
"""Rows. So few, set apart from a list, may be no part of it."""
_APART = because("row-stands-apart")


def mark(rows: Rows, found: list[Entry], plan: Layout, choices: Choices) -> None:
    """Leaves them out, or puts them in doubt."""
    plain = [entry for entry in found if not (entry.why_not or wording.hardly_a_pupil(entry.name))]
    for entry in found:
        if not entry.why_not and (why := wording.hardly_a_pupil(entry.name)):
            above = bool(plain) and not plan.heading and entry.row < plain[0].row
            below = bool(plain) and entry.row > plain[-1].row + 1
            sure = below or (above and not (wording.may_be_a_name_too(entry.name) and entry.row + 1 == plain[0].row))
            entry.why_not, entry.doubt = why, None if sure else why
    if not plain:
        return
    usual = Counter(filled(rows[entry.row - 1]) for entry in plain).most_common(1)[0][0]
    for entry in _set_apart(rows, found, plain, plan):
        if filled(rows[entry.row - 1]) < usual and not entry.identity:
            entry.why_not = entry.doubt = _APART
        elif usual == len(plan.columns):
            entry.doubt = entry.doubt or _APART
    if len(plain) <= _SHORT:
        return
    bare = [entry for entry in plain if filled(rows[entry.row - 1]) <= len(plan.columns)]
    for entry in (plain[0], plain[-1]):
        numbered = entry.text[0].isdigit()
        if bare == [entry] and not numbered:
            entry.doubt = entry.doubt or _APART
    if not plan.heading and choices.heading is None and _first_is_unlike_the_rest(rows, plain):
        plain[0].doubt = plain[0].doubt or because("row-may-be-a-heading")
    unlike = [entry for entry in plain if not wording.is_written_as_a_full_name(entry.name)]
    for entry in unlike if 2 * len(unlike) < len(plain) else ():
        entry.doubt = entry.doubt or because("name-is-unlike")


def _set_apart(rows: Rows, found: list[Entry], plain: list[Entry], plan: Layout) -> list[Entry]:
    """Short runs at either end, beyond an empty row or a total."""
    titles = {entry.row for entry in found if entry.why_not == because("row-is-a-title")}
    runs = [[plain[0]]]
    for entry in plain[1:]:
        between = range(runs[-1][-1].row + 1, entry.row)
        if any(row in titles or not any(rows[row - 1]) for row in between):
            runs.append([])
        runs[-1].append(entry)
    ends, longest = [runs[-1], *([] if plan.heading else runs[:1])], max(map(len, runs))
    return [entry for run in ends if len(run) <= _SHORT and len(run) < longest for entry in run]


def _first_is_unlike_the_rest(rows: Rows, pupils: list[Entry]) -> bool:
    def marks(entry: Entry) -> tuple[bool, bool]:
        return " " in entry.name, any(c.isdigit() or c == "@" for text in rows[entry.row - 1] for c in text)

    first, *rest = map(marks, pupils)
    return any(not own and all(each[n] for each in rest) for n, own in enumerate(first))
