"""Finds the titles and signatures in a class list, by their place at either end of it."""

from statistics import mode

from cards.reasons import because
from cardschool.rosters import name_checks
from cardschool.rosters.name_columns import Layout, filled
from cardschool.rosters.parsed_roster import Choices, Entry
from cardschool.rosters.sheets import Rows


def mark(rows: Rows, found: list[Entry], plan: Layout, choices: Choices) -> None:
    """Leave out the rows that are clearly not students, and ask about those that may not be."""
    plain = [entry for entry in found if not (entry.why_not or name_checks.hardly_a_student(entry.name))]
    for entry in found:
        if not entry.why_not and (why := name_checks.hardly_a_student(entry.name)):
            above = bool(plain) and not plan.heading and entry.row < plain[0].row
            below = bool(plain) and entry.row > plain[-1].row + 1
            may_be_first_student = above and name_checks.may_be_a_name_too(entry.name) and entry.row + 1 == plain[0].row
            sure = below or (above and not may_be_first_student)
            entry.why_not = why
            entry.doubt = None if sure else why
    if len(plain) < 2:
        return
    unlike = [entry for entry in plain if not name_checks.is_written_as_a_full_name(entry.name)]
    without_data = [entry for entry in plain if not any(c.isdigit() or c == "@" for c in entry.text)]
    if not plan.heading and choices.heading is None and plain[:1] in (unlike, without_data):
        plain[0].doubt = plain[0].doubt or because("row-may-be-a-heading")
    for entry in _set_apart(rows, found, plain, plan):
        entry.doubt = entry.doubt or because("row-stands-apart")
    if 2 * len(unlike) < len(plain):
        for entry in unlike:
            entry.doubt = entry.doubt or because("name-is-unlike")


def _set_apart(rows: Rows, found: list[Entry], plain: list[Entry], plan: Layout) -> list[Entry]:
    """Return the row or two beyond a gap or a total at either end, and a last row that alone has no number."""
    titles = {entry.row for entry in found if entry.why_not == because("row-is-a-title")}
    runs = [[plain[0]]]
    for entry in plain[1:]:
        if any(row in titles or not any(rows[row - 1]) for row in range(runs[-1][-1].row + 1, entry.row)):
            runs.append([])
        runs[-1].append(entry)
    if len(plain) > 2 and [entry for entry in plain if not entry.text[0].isdigit()] == plain[-1:]:
        runs.append(plain[-1:])
    ends = [runs[-1]] if plan.heading else [runs[-1], runs[0]]
    longest = max(map(len, runs))
    apart = [entry for run in ends if len(run) < min(3, longest) for entry in run if not entry.identity]
    usual = mode(filled(rows[entry.row - 1]) for entry in plain)
    return [entry for entry in apart if usual == len(plan.columns) or filled(rows[entry.row - 1]) < usual]
