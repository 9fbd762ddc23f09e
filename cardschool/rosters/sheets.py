"""Turns a roster's file into rows of cells, whether it is a workbook or text."""

import csv
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import islice

from cards.errors import Refusal
from cards.reasons import because
from cardschool.files.decoding import decoded
from cardschool.rosters import workbook_reader
from cardschool.rosters.workbook_reader import LARGEST_UNPACKED, MOST_CELLS, MOST_COLUMNS, MOST_ROWS

Rows = list[list[str]]
LARGEST = 2_000_000
"""The largest roster that is read, in bytes."""
LONGEST_WAIT = 20
"""The longest that reading a workbook may take, in seconds."""
SEPARATORS = ("\t", ";", ",", "|")
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx or .ods, and .xls.
_FAULTS = {
    "rows": because("roster-too-many-rows", limit=MOST_ROWS),
    "columns": because("roster-too-many-columns", limit=MOST_COLUMNS),
    "cells": because("roster-too-many-cells", limit=MOST_CELLS),
    "unpacked": because("roster-unpacks-too-large", limit=LARGEST_UNPACKED // 1_000_000),
    "library": because("roster-needs-calamine"),
}


class BadRoster(Refusal):
    """A roster that cannot be read, or could be read in more than one way."""


def letters(column: int) -> str:
    """Return a column's name in a spreadsheet: 0 is A, and 26 is AA."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def worksheets(content: bytes) -> list[dict[str, Rows]]:
    """Return the visible sheets by name, starting at A1: once in full, and once with their hidden rows empty."""
    command = [sys.executable, "-P", workbook_reader.__file__]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=LONGEST_WAIT)
    except subprocess.TimeoutExpired:
        raise BadRoster(_FAULTS["cells"]) from None
    if done.returncode:
        too_large = re.search(rb"(?i)memory ?(allocation|error)|limit exceeded", done.stderr)
        raise BadRoster(_FAULTS["cells"] if too_large else because("roster-not-readable"))
    found: str | list[dict[str, Rows]] = json.loads(done.stdout)
    if isinstance(found, str):
        raise BadRoster(_FAULTS[found])
    return found


def text_of(content: bytes | str, encoding: str | None) -> str:
    """Decode a roster as text. Refuse a web page, a PDF or anything else that is not a plain list."""
    try:
        if isinstance(content, bytes):
            content = content.decode(encoding) if encoding else decoded(content)
    except (LookupError, ValueError):
        reason = because("roster-wrong-encoding", text=encoding) if encoding else because("roster-not-readable")
        raise BadRoster(reason) from None
    text = content.replace("\ufeff", "").rstrip("\x1a")
    if re.match(r"(?i)\s*(<(\?xml|!doctype|html|head|meta|body|table|style|div)\b|mime-version:)", text):
        raise BadRoster(because("roster-is-a-web-page"))
    if re.search(r'[\x00-\x08\x0e-\x1f]|\A\s*(%PDF|\{\\rtf|[\[{][\s{]*")', text):
        raise BadRoster(because("roster-not-readable"))
    return re.sub(r"\A\"?sep=.\"?(?=[\r\n])", "", text)


def splittings(text: str) -> Iterator[Rows]:
    """Yield the text's rows as split by each separator that it contains, and finally with no splitting."""
    for separator in (*(each for each in SEPARATORS if each in text), "\x1f"):
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=separator != "\t")
        try:
            rows = list(islice(reader, MOST_ROWS + 1))
        except csv.Error:
            raise BadRoster(because("roster-not-readable")) from None
        if len(rows) > MOST_ROWS:
            raise BadRoster(_FAULTS["rows"])
        if any(any(row[MOST_COLUMNS:]) for row in rows):
            raise BadRoster(_FAULTS["columns"])
        yield [row[:MOST_COLUMNS] for row in rows]
