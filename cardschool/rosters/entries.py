"""Each row of a roster: whose name it has, or why it is nobody's."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cards.reasons import because
from cardschool.rosters import headings, name_checks, titles_and_signatures
from cardschool.rosters.headings import STAFF, STUDENT, vocabulary, words
from cardschool.rosters.name_columns import Layout, cell, filled, heads_names, under
from cardschool.rosters.parsed_roster import Choices, Entry
from cardschool.rosters.sheets import Rows

_LEFT = vocabulary(
    "withdrawn inactive suspended dropped deleted leaver transferred unenrolled ritirato ritirata trasferito "
    "trasferita sospeso sospesa"
)
_STATUS = vocabulary("status stato state note notes esito")
_PRESENTER = vocabulary("presenter relatore guest ospite")


@dataclass
class _Part:
    """The rows under one heading."""

    header: list[str]
    columns: tuple[int, ...]
    title: str = ""

    def cells(self, row: list[str], says: Callable[[str], bool]) -> list[str]:
        return [cell(row, n) for n, text in enumerate(self.header) if says(text) and cell(row, n)]


def entries(rows: Rows, plan: Layout, choices: Choices, is_text: bool) -> list[Entry]:
    first = _Part(rows[plan.heading - 1] if plan.heading else [], plan.columns)
    above = [_entry(number, row, first) for number, row in enumerate(rows[: max(0, plan.heading - 1)], 1) if any(row)]
    for entry in above:
        row = rows[entry.row - 1]
        whole = all(cell(row, n) for n in plan.columns) and 2 * filled(row) > filled(first.header)
        a_student = " " in entry.name and not (entry.why_not or entry.doubt or name_checks.hardly_a_student(entry.name))
        unsure = (
            whole and a_student and not any(map(_introduces_staff, rows[: entry.row - 1])) and choices.heading is None
        )
        entry.why_not, entry.doubt = because("row-above-heading"), because("row-above-heading") if unsure else None
    first.title = next((entry.text for entry in reversed(above) if name_checks.names_a_class(entry.text)), "")
    below = list(_below(rows, plan, first, is_text and not choices.columns))
    _turn([entry for entry in below if not entry.why_not], len(plan.columns), bool(plan.heading or choices.columns))
    for entry in below:
        entry.doubt = entry.doubt or (None if entry.why_not else name_checks.oddity(entry.name))
    titles_and_signatures.mark(rows, below, plan, choices)
    return above + below


def _below(rows: Rows, plan: Layout, part: _Part, may_be_ragged: bool) -> Iterator[Entry]:
    staff = False
    for number, row in enumerate(rows[plan.heading :], plan.heading + 1):
        if not any(row):
            continue
        entry = _entry(number, row, part)
        if row == part.header or _is_a_heading(row, part, rows[number - 2]):
            entry.why_not, entry.doubt = because("row-is-a-heading"), None
            staff = staff and not set(words(entry.text)) <= STUDENT
            if row != part.header and filled(row) > 1:
                part = _Part(row, (own := under(rows, number)).columns, part.title)
                entry.doubt = own.doubt.reason if own.doubt else None
        elif _introduces_staff(row):
            entry.why_not, entry.doubt, staff = because("row-is-a-title"), None, True
        elif filled(row) == 1 and entry.why_not == because("row-is-a-title") and name_checks.names_a_class(entry.text):
            entry.doubt, staff, part.title = None, False, entry.text
        elif staff and not entry.why_not:
            entry.why_not = entry.doubt = because("row-is-staff")
        elif may_be_ragged and len(part.header) > 1 and any(row[len(part.header) :]) and not entry.why_not:
            entry.doubt = because("row-is-ragged")
        yield entry


def _introduces_staff(row: list[str]) -> bool:
    return words(" ".join(row)) in (("teachers",), ("docenti",), ("insegnanti",), ("staff",))


def _is_a_heading(row: list[str], part: _Part, above: list[str]) -> bool:
    """A pupil's row may have such words too, as "Student" for a role, but not where the name is."""
    known = sum(bool(headings.heading(text)) or headings.is_other_heading(text) for text in row if text)
    in_place = heads_names([cell(row, column) for column in part.columns]) and known >= min(2, filled(row))
    afresh = filled(above) < 2 and known > 1 and heads_names(row) and not any(map(str.isdigit, row))
    return (in_place or (afresh and 2 * known > filled(row))) and not any("@" in text for text in row)


def _entry(number: int, row: list[str], part: _Part) -> Entry:
    texts = [cell(row, column) for column in part.columns]
    name = " ".join(filter(None, map(name_checks.bare, texts)))
    entry = Entry(number, name, " · ".join(filter(None, row))[:80], place=name_checks.place_in(texts[-1]))
    entry.section = " ".join(part.cells(row, headings.names_a_class)) or part.title
    entry.form = " ".join(part.cells(row, headings.names_a_form))
    known = [(cell(part.header, n), text) for n, text in enumerate(row) if text and n not in part.columns]
    entry.identity = tuple(
        (title, text.casefold()) for title, text in known if headings.identifies(title) or (not title and "@" in text)
    )
    roles = set(words(" ".join(part.cells(row, headings.gives_a_role))))
    if not name:
        entry.why_not = because("row-has-no-name")
        beside = any(
            name_checks.looks_like_a_name(text) and not name_checks.not_a_student(text) for _title, text in known
        )
        if any("@" in text for text in row) or (beside and (entry.identity or not part.header)):
            entry.doubt = entry.why_not
    elif roles & STAFF and not roles & STUDENT:
        entry.why_not = because("row-is-staff")
    elif any(text.endswith(":") for text in texts):  # Such as "Teacher:", with a name in the next column.
        entry.why_not = because("row-is-a-title")
    elif why := name_checks.not_a_student(name):
        entry.why_not = why
        unsure = any("@" in text for text in row) or name_checks.may_be_a_name_too(name)
        entry.doubt = why if unsure and why.kind == "row-is-a-title" else None
    elif _LEFT & set(words(" ".join(part.cells(row, lambda title: not _STATUS.isdisjoint(words(title)))))):
        entry.why_not = entry.doubt = because("row-has-left")
    elif roles & _PRESENTER:
        entry.doubt = because("row-may-be-staff")
    elif not all(texts) and len(texts) == 2:
        entry.doubt = because("name-is-half")
    elif not part.header and len(texts) == 1 and any(name_checks.looks_like_a_name(t) and len(t) > 1 for _, t in known):
        entry.doubt = because("row-has-more")
    return entry


def _turn(pupils: list[Entry], columns: int, vouched_for: bool) -> None:
    """Under a heading, "Rossi, Maria" is Maria Rossi. With none, it may be two people."""
    with_comma = [entry for entry in pupils if name_checks.has_comma(entry.name)]
    if columns == 1 and vouched_for and 2 * len(with_comma) >= len(pupils):
        for entry in with_comma:
            entry.name = name_checks.turned(entry.name)
