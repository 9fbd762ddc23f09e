"""Which row of a sheet is its heading, and which columns make a name."""

import re
from collections import Counter
from dataclasses import dataclass

from cards.reasons import because
from cardschool.classes import headings, wording
from cardschool.classes.headings import Heading, Part, heading
from cardschool.classes.reading import Choices, Doubt
from cardschool.classes.sheets import BadRoster, Rows, letters

SEARCHED = 60
"""Rows, for a heading and for what a column holds."""


@dataclass(frozen=True)
class Layout:
    heading: int
    columns: tuple[int, ...]
    doubt: Doubt | None = None


def cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def filled(row: list[str]) -> int:
    return len(row) - row.count("")


def heads_names(row: list[str]) -> bool:
    return any(found.sure for text in row if text and (found := heading(text)))


def heading_row(rows: Rows) -> int:
    """0 if there is none. A title may have a heading's words, so the fullest row wins, and of equals the first."""

    def weight(number: int) -> tuple[bool, int, bool]:
        row = rows[number - 1]
        known = [text for text in row if text and (heading(text) or headings.is_other_heading(text))]
        next_is_one_too = filled(row) == 1 and any(map(heads_names, rows[number : number + 1]))
        return heads_names(row), min(len(known), 2), not next_is_one_too

    def could_head(number: int) -> bool:
        row = rows[number - 1]
        if any("@" in text for text in row) or (not any(map(any, rows[number:])) and any(map(any, rows[: number - 1]))):
            return False
        others = sum(map(headings.is_other_heading, row))
        is_first = not any(filled(above) >= filled(row) for above in rows[: number - 1])
        labels = any(text.endswith(":") for text in row) and not is_first
        likely = is_first and filled(row) > 1 and (any(map(heading, row)) or 2 * others >= filled(row))
        return not labels and (heads_names(row) or (likely and _fits_below(row, rows[number:])))

    return max(filter(could_head, range(1, min(len(rows), SEARCHED) + 1)), key=weight, default=0)


def _fits_below(row: list[str], below: Rows) -> bool:
    """A heading has something over the names."""
    return any(cell(row, column) for column in _with_names(below)[:1]) and not any(map(str.isdigit, row))


def layout(rows: Rows, choices: Choices) -> Layout:
    at = heading_row(rows) if choices.heading is None else choices.heading
    if not 0 <= at <= len(rows):
        raise BadRoster(because("roster-no-such-row", line=at))
    if lacking := [column for column in choices.columns if not any(cell(row, column) for row in rows)]:
        raise BadRoster(because("roster-no-such-column", text=letters(lacking[0])))
    if choices.columns:
        return Layout(at, choices.columns)
    return under(rows, at) if at else _without_heading(rows)


def under(rows: Rows, at: int) -> Layout:
    header, body = rows[at - 1], [row for row in rows[at : at + SEARCHED] if any(row)]
    named = _with_names(body)
    found = {n: each for n, text in enumerate(header) if (each := heading(text))}
    found = {n: each for n, each in found.items() if n in named} or {
        n: each for n, each in found.items() if any(cell(row, n) for row in body) or not named
    }
    first, last = _best(found, Part.FIRST) or _best(found, Part.NAME), _best(found, Part.LAST)
    whole = _best(found, Part.WHOLE, Part.NAME)
    if first and last and _holds(body, first[0], last[0]):
        parts = [first]
    elif first and last and (not whole or (found[first[0]].sure and found[last[0]].sure) or whole == first):
        parts = [first, last]
    elif whole and (other := last or _best(found, Part.FIRST)) and _single_words(body, whole[0]):
        parts = [whole, other] if last else [other, whole]
    else:
        parts = [whole or first or last]
    columns = tuple(part[0] for part in parts if part)
    if not columns:
        reason = because("roster-no-name-heading", line=at)
        return Layout(at, tuple(named[:1]) or (0,), Doubt(reason, "columns"))
    titles = tuple(header[n] for n in columns)
    beside = [n for n in named if n not in columns and not headings.is_other_heading(cell(header, n))]
    empty = [text for text in header if (each := heading(text)) and each.part is Part.LAST]
    differing = [part for part in parts if any(cell(row, n) != cell(row, part[0]) for n in part for row in body)]
    if differing:
        reason = because("roster-two-columns", headers=tuple(header[n] for n in differing[0]))
    elif not all(found[n].sure for n in columns):
        reason = because("roster-unsure-columns", headers=titles)
    elif len(columns) == 1 and found[columns[0]].part is Part.LAST:
        reason = because("roster-surnames-only", text=titles[0])
    elif len(columns) == 1 and empty and _single_words(body, columns[0]):
        reason = because("roster-empty-column", text=empty[0])
    elif len(columns) == 1 and beside and (found[columns[0]].part is Part.FIRST or _single_words(body, columns[0])):
        reason = because("roster-half-names", text=titles[0])
    elif len(columns) == 1 and found[columns[0]].part is not Part.FIRST and _single_words(body, columns[0]):
        reason = because("roster-single-words", text=titles[0])
    else:
        return Layout(at, columns)
    return Layout(at, columns, Doubt(reason, "columns"))


def _best(found: dict[int, Heading], *parts: Part) -> list[int]:
    merits = {n: (each.sure, each.rank, -parts.index(each.part)) for n, each in found.items() if each.part in parts}
    return [n for n, merit in merits.items() if merit == max(merits.values())]


def _holds(body: Rows, whole: int, part: int) -> bool:
    """Whether one column repeats another, and has more."""
    pairs = [(set(headings.words(cell(row, part))), set(headings.words(cell(row, whole)))) for row in body]
    return 2 * sum(bool(less) and less < more for less, more in pairs) > len(pairs)


def _single_words(body: Rows, column: int) -> bool:
    """A whole name in Chinese, Japanese or Korean has no space, and does not count."""
    names = [wording.bare(text) for row in body if (text := cell(row, column))]
    return 2 * sum(bool(re.fullmatch("[^ ,\u3000-\ud7ff]+", name)) for name in names) > len(names)


def _with_names(rows: Rows) -> list[int]:
    """The columns in which most of the text could be names. A code of a letter or two is none."""
    texts: dict[int, list[str]] = {}
    for row in rows[:SEARCHED]:
        for column, text in enumerate(row):
            if (text and not wording.not_a_pupil(wording.bare(text))) or text[:1].isdigit():
                texts.setdefault(column, []).append(text)
    return sorted(
        column
        for column, own in texts.items()
        if 2 * sum(wording.looks_like_a_name(text) and not (text.isascii() and len(text) < 2) for text in own)
        >= len(own)
    )


def _without_heading(rows: Rows) -> Layout:
    """One name a line. Numbers, dates and email addresses may stand beside it."""
    body = [row for row in rows if any(row)]
    usual = Counter(map(filled, body)).most_common(1)[0][0] if body else 0
    named = _with_names([row for row in body if filled(row) >= usual])
    if named[:2] == [0, 1] and any(cell(row, 0).casefold() == "open classroom" for row in body[:5]):
        return Layout(0, (1, 0))  # Google Classroom's sheet of marks.
    if len(named) < 2:
        return Layout(0, tuple(named) or (min((row.index(next(filter(None, row))) for row in body), default=0),))
    line, row = max(enumerate(rows, 1), key=lambda each: sum(bool(cell(each[1], n)) for n in named))
    reason = because(
        "roster-needs-a-header", line=line, text=", ".join(filter(None, (cell(row, n) for n in named)))[:60]
    )
    return Layout(0, tuple(named[:2] if _single_words(body, named[0]) else named[:1]), Doubt(reason, "columns"))
