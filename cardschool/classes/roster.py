"""The names in a roster, as teachers really have them. Where a file could mean two things, it is refused."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum

from cards.reasons import because
from cardschool.classes import sheets
from cardschool.classes.names import checked, tidy
from cardschool.classes.sheets import BadRoster, Rows

MOST_LEARNERS = 500


class Column(Enum):
    FIRST = "first name|first names|first|given name|given names|forename|nome alunno|nome studente|student first name"
    LAST = "last name|last|surname|family name|cognome|cognome alunno|cognome studente|student last name"
    NAME = "name|names|nome|nomi"
    """A first name beside a last one, and otherwise the whole."""
    WHOLE = (
        "full name|user full name|display name|student|students|student name|pupil|pupils|pupil name|learner|learners|"
        "learner name|first name last name|first name surname|name surname|name and surname|last name first name|"
        "surname name|surname first name|alunno|alunna|alunni|alunno a|studente|studentessa|studenti|allievo|allievi|"
        "nominativo|nome completo|nome e cognome|nome cognome|cognome e nome|cognome nome"
    )


_HEADERS = {words.replace(" ", ""): column for column in Column for words in column.value.split("|")}
_NOT_PEOPLE = re.compile(
    r"(date|due date|points|class average|overall average|average|total|totale|data|punti|media|media della classe"
    r"|end of report)( ?:?[ \d]*(rows|records|students|learners|alunni|studenti)?)?"
    r"|[-=_*]{3,}|```\w*|#.*|\(?\d+ (rows|records)\)?",
    re.IGNORECASE,
)
"""What Google Classroom and registers put among the names."""
_TITLE = re.compile(
    r"#.*|.*:|.*\b(class|classe|roster|register|registro|elenco|list|lista|year|anno|report|export(ed)?|generated|school"
    r"|scuola|istituto|liceo)\b.*|\d ?[a-z]{1,2}|.*\b20\d\d\b.*",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(\d{1,3}[.)] ?|[-•*] )")


def read(content: bytes) -> list[str]:
    """Raises `BadRoster`, or a `Refusal` of one name."""
    sheets.check_size(content)
    names = _from_workbook(content) if sheets.is_workbook(content) else _from_text(sheets.text_of(content))
    if not names:
        raise BadRoster(because("roster-is-empty"))
    if len(names) > MOST_LEARNERS:
        raise BadRoster(because("class-too-large", count=len(names), limit=MOST_LEARNERS))
    return [checked(re.sub(r"^'(?=[-=+@])", "", name)) for name in names]  # As `export` guards a formula.


def _from_workbook(content: bytes) -> list[str]:
    filled = {title: own for title, rows in sheets.worksheets(content).items() if any(map(any, own := _tidied(rows)))}
    headed = {title: rows for title, rows in filled.items() if _header(rows) is not None}
    if len(choices := headed or filled) > 1:
        raise BadRoster(because("roster-has-sheets", sheets=tuple(choices)))
    return next((_names(rows) for rows in choices.values()), [])


def _from_text(text: str) -> list[str]:
    readings = list(sheets.splittings(text))
    *split, whole = map(_tidied, readings)
    headed = [(rows, at) for rows in (*split, whole) if (at := _header(rows)) is not None]
    if headed:
        rows, at = max(headed, key=lambda reading: len(reading[0][reading[1]]))
        chosen = rows if len(rows[at]) > 1 or _header(whole) is None else whole
    else:  # A separator is one that every name's line has.
        even = (rows for rows in split if all(len(row) > 1 for _, row in _below_titles(rows)))
        chosen = next(even, whole)
    raw = readings[[*split, whole].index(chosen)]
    for line, row in enumerate(raw, 1):
        if any(cell.count("\n") > 1 for cell in row[:2]) and text.count('"') % 2:
            raise BadRoster(because("roster-open-quote", line=line))
    return _names(chosen)


def _tidied(rows: Rows) -> Rows:
    return [[cell and tidy(cell) for cell in row] for row in rows]


def _column(cell: str) -> Column | None:
    letters = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", cell)).casefold()
    return _HEADERS.get(re.sub(r"[^a-z0-9]", "", letters)) if cell else None


def _header(rows: Rows) -> int | None:
    """The first row with the most name columns, among those that could head a list."""

    def weight(number: int) -> tuple[int, int]:
        return len({*map(_column, rows[number])} - {None}), sum(map(bool, rows[number]))

    found = [number for number, row in enumerate(rows[:50]) if any(map(_column, row))]
    return max(found, key=weight, default=None)


def _names(rows: Rows) -> list[str]:
    at = _header(rows)
    names = list(_without_header(rows) if at is None else _under_header(rows, at))
    return [_turned(name) for name in names] if at is not None and all("," in name for name in names) else names


def _turned(name: str) -> str:
    """ "Rossi, Maria" is Maria Rossi."""
    last, _, first = name.partition(",")
    return tidy(f"{first} {last}")


def _under_header(rows: Rows, at: int) -> Iterator[str]:
    header = rows[at]
    places = {column: [n for n, cell in enumerate(header) if _column(cell) is column] for column in Column}
    first, last = places[Column.FIRST] or places[Column.NAME], places[Column.LAST]
    parts = [first, last] if first and last else [places[Column.WHOLE] or places[Column.NAME] or first or last]
    if twice := next((part for part in parts if len(part) > 1), None):
        raise BadRoster(because("roster-two-columns", headers=tuple(header[n] for n in twice)))
    for line, row in enumerate(rows[at + 1 :], at + 2):
        if len(header) > 1 and any(row[len(header) :]):
            raise BadRoster(because("roster-ragged", line=line))
        cells = [row[n] for (n,) in parts if n < len(row) and row[n]]
        if cells and row != header and not (len(cells) == 1 and _NOT_PEOPLE.fullmatch(cells[0])):
            yield " ".join(cells)


def _below_titles(rows: Rows) -> Iterator[tuple[int, list[str]]]:
    begun = False
    for line, row in enumerate(rows, 1):
        words = [cell for cell in row if cell]
        if words and not _NOT_PEOPLE.fullmatch(words[0]) and (begun or not _TITLE.fullmatch(words[0])):
            begun = True
            yield line, row


def _without_header(rows: Rows) -> Iterator[str]:
    """One name a line. Numbers, dates and email addresses may stand beside it."""
    for line, row in _below_titles(rows):
        cells = [cell for cell in row if cell]
        if len(cells) > 1:
            cells = [cell for cell in cells if "@" not in cell and not re.fullmatch(r"[\W\d]*(\d[A-Za-z]{1,2})?", cell)]
        if len(cells) > 1 or any(re.search(r"[;,](?! ?(jr|sr)\b)", cell, re.IGNORECASE) for cell in cells):
            raise BadRoster(because("roster-needs-a-header", line=line, text=", ".join(cells)[:60]))
        yield from (_BULLET.sub("", cell) for cell in cells)
