"""Finds a roster's heading row, and the columns that make up a student's name."""

import re
from collections import Counter
from dataclasses import dataclass

from cards.reasons import because
from cardschool.rosters import headings, name_checks
from cardschool.rosters.headings import Heading, Part, heading
from cardschool.rosters.parsed_roster import Choices, Doubt
from cardschool.rosters.sheets import BadRoster, Rows, letters

SEARCHED = 60
"""This many rows are searched for a heading, and to see what a column holds."""


@dataclass(frozen=True)
class Layout:
    """A layout says where the names are: the heading's row (from 1, or 0 for none) and their columns (from 0)."""

    heading: int
    columns: tuple[int, ...]
    doubt: Doubt | None = None


def cell(row: list[str], column: int) -> str:
    """Return a row's cell, or an empty string if the row is too short."""
    return row[column] if column < len(row) else ""


def filled(row: list[str]) -> int:
    """Count the cells in a row that are not empty."""
    return len(row) - row.count("")


def heads_names(row: list[str]) -> bool:
    """Tell whether a row has a cell that is surely the heading of a column of names."""
    name_headings = (heading(text) for text in row if text)
    return any(found and found.sure for found in name_headings)


def heading_row(rows: Rows) -> int:
    """Return the number of the heading row, or 0 if there is none.

    A title may have a heading's words, so the fullest row wins. In a tie, the first one does.
    """

    def weight(number: int) -> tuple[bool, int, bool]:
        row = rows[number - 1]
        known = [text for text in row if text and (heading(text) or headings.is_other_heading(text))]
        over_another = any(
            heads_names(below) and filled(row) < max(2, filled(below)) for below in rows[number : number + 1]
        )
        return heads_names(row), min(len(known), 2), not over_another

    def could_head(number: int) -> bool:
        row = rows[number - 1]
        if any("@" in text for text in row) or (not any(map(any, rows[number:])) and any(map(any, rows[: number - 1]))):
            return False
        others = sum(map(headings.is_other_heading, row))
        is_first = not any(filled(above) >= filled(row) for above in rows[: number - 1])
        labels = any(text.endswith(":") for text in row) and not is_first
        likely = is_first and filled(row) > 1 and (any(map(heading, row)) or 2 * others >= filled(row))
        return not labels and (heads_names(row) or (likely and not any(map(str.isdigit, row))))

    return max(filter(could_head, range(1, min(len(rows), SEARCHED) + 1)), key=weight, default=0)


def titles(rows: Rows, at: int) -> list[str]:
    """Return the headings in a row, joined to any that group them in the row above, such as Parent and Student."""
    header = rows[at - 1] if at else []
    above = rows[at - 2] if at > 1 else []
    of_names = [text for text in header if heading(text)]
    if filled(above) < 2 or not (heads_names(above) or len(set(of_names)) < len(of_names)):
        return header
    groups = [next(filter(None, reversed(above[: n + 1])), "") for n in range(len(header))]
    return [f"{group} {text}".strip() for group, text in zip(groups, header, strict=True)]


def layout(rows: Rows, choices: Choices) -> Layout:
    """Find the heading row and the name columns, following the teacher's choices where there are any."""
    at = heading_row(rows) if choices.heading is None else choices.heading
    if not 0 <= at <= len(rows):
        raise BadRoster(because("roster-no-such-row", line=at))
    if lacking := [column for column in choices.columns if not any(cell(row, column) for row in rows)]:
        raise BadRoster(because("roster-no-such-column", text=letters(lacking[0])))
    if choices.columns:
        return Layout(at, choices.columns)
    return under(rows, at) if at else _without_heading(rows)


def under(rows: Rows, at: int) -> Layout:
    """Choose the name columns by their headings, and ask wherever those leave room for doubt."""
    header = titles(rows, at)
    body = [row for row in rows[at:] if any(row)]
    named = _columns_with_names(body)
    headed = {n: meaning for n, text in enumerate(header) if (meaning := heading(text))}
    found = {n: meaning for n, meaning in headed.items() if n in named} or headed
    first = _best_columns(found, Part.FIRST) or _best_columns(found, Part.NAME)
    last = _best_columns(found, Part.LAST)
    whole = _best_columns(found, Part.WHOLE, Part.NAME)
    if first and whole and not last and first != whole and _has_single_words(body, whole[0]):
        last = whole  # As in "Nom, Prénom".
    parts = (
        [first, last] if first and last and not _contains_column(body, first[0], last[0]) else [whole or first or last]
    )
    columns = tuple(part[0] for part in parts if part)
    if not columns:
        return Layout(at, tuple(named[:1]) or (0,), Doubt(because("roster-no-name-heading", line=at), "columns"))
    rivals = [n for part in parts for n in part if any(cell(row, n) != cell(row, part[0]) for row in body)]
    kind = found[columns[0]].part
    others = [n for n in named if n not in columns and not headings.is_other_heading(cell(header, n))]
    just_first_names = kind is Part.FIRST and len(headed) == 1 and not others
    if rivals or not all(found[n].sure for n in columns):
        listed = tuple(f"{letters(n)} ({header[n]})" for n in sorted({*columns, *rivals}))
        return Layout(at, columns, Doubt(because("roster-unsure-columns", headers=listed), "columns"))
    is_half = kind in (Part.FIRST, Part.LAST) or _has_single_words(body, columns[0])
    if len(columns) == 1 and is_half and not just_first_names:
        return Layout(at, columns, Doubt(because("roster-half-names", text=header[columns[0]]), "columns"))
    return Layout(at, columns, _about_a_prefix(header, body, columns) if len(columns) > 1 else None)


def _about_a_prefix(header: list[str], body: Rows, columns: tuple[int, ...]) -> Doubt | None:
    """Ask about a column of prefixes such as "van der", or an unfamiliar one between the first and last names."""
    for n, title in enumerate(header):
        between = min(columns) < n < max(columns) and not headings.is_familiar(title)
        if not (between or headings.PREFIX & set(headings.words(title))):
            continue
        if row := next((row for row in body if name_checks.looks_like_a_name(cell(row, n))), None):
            ways = ((columns[0], n, columns[1]), columns)
            answers = {",".join(map(letters, way)): " ".join(cell(row, k) for k in way) for way in ways}
            return Doubt(because("roster-extra-column", text=f"{letters(n)} ({title or '…'})"), "columns", 0, answers)
    return None


def _best_columns(found: dict[int, Heading], *parts: Part) -> list[int]:
    """Return the columns with the best heading for any of these parts of a name. Several means a tie."""
    merits = {
        n: (meaning.sure, meaning.rank, -parts.index(meaning.part))
        for n, meaning in found.items()
        if meaning.part in parts
    }
    return [n for n, merit in merits.items() if merit == max(merits.values())]


def _contains_column(body: Rows, whole: int, part: int) -> bool:
    """Tell whether, in most rows, the column `whole` has all the words of the column `part` and more."""
    pairs = [(set(headings.words(cell(row, part))), set(headings.words(cell(row, whole)))) for row in body]
    return 2 * sum(bool(less) and less < more for less, more in pairs) > len(pairs)


def _has_single_words(body: Rows, column: int) -> bool:
    """Tell whether most of a column's names are one word.

    A whole name in Chinese, Japanese or Korean has no space, and does not count.
    """
    names = [name_checks.bare(text) for row in body if (text := cell(row, column))]
    return 2 * sum(bool(re.fullmatch("[^ ,\u3000-\ud7ff]+", name)) for name in names) > len(names)


def _columns_with_names(rows: Rows) -> list[int]:
    """Return the columns in which most of the text could be names. A one-letter code is not a name."""
    balance: Counter[int] = Counter()
    for row in rows[:SEARCHED]:
        for column, text in enumerate(row):
            if (text and not name_checks.not_a_student(name_checks.bare(text))) or text[:1].isdigit():
                balance[column] += 1 if name_checks.looks_like_a_name(text) and (text[1:] or not text.isascii()) else -1
    return sorted(column for column, lead in balance.items() if lead >= 0)


def _without_heading(rows: Rows) -> Layout:
    """Find the names in a list with no heading. Numbers, dates and email addresses may stand beside each name."""
    body = [row for row in rows if any(row)]
    usual = Counter(map(filled, body)).most_common(1)[0][0] if body else 0
    named = _columns_with_names([row for row in body if filled(row) >= usual])
    if named[:2] == [0, 1] and any(cell(row, 0).casefold() == "open classroom" for row in body[:5]):
        return Layout(0, (1, 0))  # Google Classroom's sheet of grades.
    if not named:
        first_filled = min((row.index(next(filter(None, row))) for row in body), default=0)
        return Layout(0, (first_filled,))
    if len(named) == 1:
        return Layout(0, tuple(named))
    line, row = max(enumerate(rows, 1), key=lambda numbered: sum(bool(cell(numbered[1], n)) for n in named))
    reason = because("roster-needs-a-header", line=line, text=", ".join(filter(None, row))[:60])
    return Layout(0, tuple(named[:2] if _has_single_words(body, named[0]) else named[:1]), Doubt(reason, "columns"))
