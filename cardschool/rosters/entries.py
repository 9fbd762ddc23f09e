"""Turns each row of a roster into an entry, which has a student's name or the reason that the row is left out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cards.reasons import because
from cardschool.rosters import headings, name_checks, titles_and_signatures
from cardschool.rosters.headings import STAFF, STUDENT, vocabulary, words
from cardschool.rosters.name_columns import Layout, cell, filled, heads_names, under
from cardschool.rosters.parsed_roster import Choices, Entry
from cardschool.rosters.sheets import Rows

_HAS_LEFT = vocabulary(
    "withdrawn inactive suspended dropped deleted leaver transferred unenrolled ritirato ritirata trasferito "
    "trasferita sospeso sospesa"
)
_STATUS = vocabulary("status stato state note notes esito")
_PRESENTER = vocabulary("presenter relatore guest ospite")


@dataclass
class _Block:
    """A block is the run of rows under one heading row."""

    header: list[str]
    columns: tuple[int, ...]
    title: str = ""

    def cells(self, row: list[str], says: Callable[[str], bool]) -> list[str]:
        """Return a row's filled cells in the columns whose headings pass a test."""
        return [cell(row, n) for n, text in enumerate(self.header) if says(text) and cell(row, n)]


def entries(rows: Rows, plan: Layout, choices: Choices, is_text: bool) -> list[Entry]:
    """Return an entry for every row that is not empty, apart from the heading row."""
    first = _Block(rows[plan.heading - 1] if plan.heading else [], plan.columns)
    above = [_entry(number, row, first) for number, row in enumerate(rows[: max(0, plan.heading - 1)], 1) if any(row)]
    for entry in above:
        row = rows[entry.row - 1]
        is_full = all(cell(row, n) for n in plan.columns) and 2 * filled(row) > filled(first.header)
        has_problem = entry.why_not or entry.doubt
        a_student = " " in entry.name and not (has_problem or name_checks.hardly_a_student(entry.name))
        entry.why_not, entry.doubt = because("row-above-heading"), None
        if is_full and a_student and choices.heading is None and not any(map(_introduces_staff, rows[: entry.row - 1])):
            entry.doubt = entry.why_not
    first.title = next((entry.text for entry in reversed(above) if name_checks.names_a_class(entry.text)), "")
    below = list(_entries_below_heading(rows, plan, first, is_text and not choices.columns))
    _put_first_names_first(
        [entry for entry in below if not entry.why_not], len(plan.columns), bool(plan.heading or choices.columns)
    )
    for entry in below:
        if not entry.doubt and not entry.why_not:
            entry.doubt = name_checks.oddity(entry.name)
    titles_and_signatures.mark(rows, below, plan, choices)
    return above + below


def _entries_below_heading(rows: Rows, plan: Layout, block: _Block, may_be_ragged: bool) -> Iterator[Entry]:
    """Yield the entries under the heading, following any later headings, class titles and lists of staff."""
    among_staff = False
    for number, row in enumerate(rows[plan.heading :], plan.heading + 1):
        if not any(row):
            continue
        entry = _entry(number, row, block)
        if row == block.header or _is_a_heading(row, block, rows[number - 2]):
            entry.why_not, entry.doubt = because("row-is-a-heading"), None
            among_staff = among_staff and not set(words(entry.text)) <= STUDENT
            if row != block.header and filled(row) > 1:
                new_layout = under(rows, number)
                block = _Block(row, new_layout.columns, block.title)
                entry.doubt = new_layout.doubt.reason if new_layout.doubt else None
        elif _introduces_staff(row):
            entry.why_not, entry.doubt = because("row-is-a-title"), None
            among_staff = True
        elif filled(row) == 1 and entry.why_not == because("row-is-a-title") and name_checks.names_a_class(entry.text):
            entry.doubt = None
            block.title = entry.text
            among_staff = False
        elif among_staff and not entry.why_not:
            entry.why_not = entry.doubt = because("row-is-staff")
        elif may_be_ragged and len(block.header) > 1 and any(row[len(block.header) :]) and not entry.why_not:
            entry.doubt = because("row-is-ragged")
        yield entry


def _introduces_staff(row: list[str]) -> bool:
    return words(" ".join(row)) in (("teachers",), ("docenti",), ("insegnanti",), ("staff",))


def _is_a_heading(row: list[str], block: _Block, above: list[str]) -> bool:
    """Tell whether a row is another heading row.

    A student's row may have a heading's words too, such as "Student" for a role, but not where the name is.
    """
    known = sum(bool(headings.heading(text)) or headings.is_other_heading(text) for text in row if text)
    in_place = heads_names([cell(row, column) for column in block.columns]) and known >= min(2, filled(row))
    starts_new_table = filled(above) < 2 and known > 1 and heads_names(row) and not any(map(str.isdigit, row))
    return (in_place or (starts_new_table and 2 * known > filled(row))) and not any("@" in text for text in row)


def _entry(number: int, row: list[str], block: _Block) -> Entry:
    """Read one row by itself, and note any reason to leave it out or to ask about it."""
    texts = [cell(row, column) for column in block.columns]
    name = " ".join(filter(None, map(name_checks.bare, texts)))
    entry = Entry(number, name, " · ".join(filter(None, row))[:80], place=name_checks.place_in(texts[-1]))
    entry.section = " ".join(block.cells(row, headings.names_a_class)) or block.title
    entry.form = " ".join(block.cells(row, headings.names_a_form))
    other_cells = [(cell(block.header, n), text) for n, text in enumerate(row) if text and n not in block.columns]
    entry.identity = tuple(
        (title, text.casefold())
        for title, text in other_cells
        if headings.identifies(title) or (not title and "@" in text)
    )
    roles = set(words(" ".join(block.cells(row, headings.gives_a_role))))
    if not name:
        entry.why_not = because("row-has-no-name")
        name_is_beside = any(
            name_checks.looks_like_a_name(text) and not name_checks.not_a_student(text) for _title, text in other_cells
        )
        if any("@" in text for text in row) or (name_is_beside and (entry.identity or not block.header)):
            entry.doubt = entry.why_not
    elif roles & STAFF and not roles & STUDENT:
        entry.why_not = because("row-is-staff")
    elif any(text.endswith(":") for text in texts):  # Such as "Teacher:", with a name in the next column.
        entry.why_not = because("row-is-a-title")
    elif why := name_checks.not_a_student(name):
        entry.why_not = why
        unsure = any("@" in text for text in row) or name_checks.may_be_a_name_too(name)
        entry.doubt = why if unsure and why.kind == "row-is-a-title" else None
    elif _HAS_LEFT & set(words(" ".join(block.cells(row, lambda title: not _STATUS.isdisjoint(words(title)))))):
        entry.why_not = entry.doubt = because("row-has-left")
    elif roles & _PRESENTER:
        entry.doubt = because("row-may-be-staff")
    elif not all(texts) and len(texts) == 2:
        entry.doubt = because("name-is-half")
    elif (
        not block.header
        and len(texts) == 1
        and any(name_checks.looks_like_a_name(t) and len(t) > 1 for _, t in other_cells)
    ):
        entry.doubt = because("row-has-more")
    return entry


def _put_first_names_first(students: list[Entry], columns: int, vouched_for: bool) -> None:
    """Turn "Rossi, Maria" into Maria Rossi, if a heading or the teacher says that the column holds names.

    Otherwise it may be two people.
    """
    with_comma = [entry for entry in students if name_checks.has_comma(entry.name)]
    if columns == 1 and vouched_for and 2 * len(with_comma) >= len(students):
        for entry in with_comma:
            entry.name = name_checks.turned(entry.name)
