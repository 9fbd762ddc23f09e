"""A roster's file as rows of cells, whether it is a workbook or text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice

from cards.errors import Refusal
from cards.reasons import because
from cardschool.decoding import decoded

Rows = list[list[str]]
LARGEST, LARGEST_UNPACKED = 2_000_000, 20_000_000
"""Bytes."""
MOST_ROWS, MOST_COLUMNS = 5000, 300
SEPARATORS = ("\t", ";", ",", "|")


class BadRoster(Refusal):
    """A roster that cannot be read, or could be read in more than one way."""


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def check_size(content: bytes) -> None:
    if len(content) > LARGEST:
        raise BadRoster(because("roster-too-large", limit=LARGEST // 1_000_000))


def worksheets(content: bytes) -> dict[str, Rows]:
    """The visible sheets, by name."""
    import openpyxl

    def text(value: object, formula: object) -> str:
        """A name such as =1+1 may have been saved as a formula that was never worked out."""
        return str(value if value is not None else formula if str(formula).startswith("=") else "")

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > LARGEST_UNPACKED:
            raise BadRoster(because("roster-too-large", limit=LARGEST // 1_000_000))
        with warnings.catch_warnings(action="ignore"):
            books = [openpyxl.load_workbook(io.BytesIO(content), True, data_only=only) for only in (True, False)]
            found = {}
            for sheets in zip(*(book.worksheets for book in books), strict=True):
                if sheets[0].sheet_state == "visible":
                    rows = zip(
                        *(sheet.iter_rows(1, MOST_ROWS, 1, MOST_COLUMNS, True) for sheet in sheets), strict=False
                    )
                    found[sheets[0].title] = [list(map(text, *pair)) if any(pair[1]) else [] for pair in rows]
            return found
    except BadRoster:
        raise
    except Exception as error:  # A damaged workbook can fail in any part of the zip or XML readers.
        raise BadRoster(because("roster-not-readable")) from error


def text_of(content: bytes) -> str:
    try:
        text = decoded(content).replace("\ufeff", "").rstrip("\x1a")
    except UnicodeError:
        raise BadRoster(because("roster-not-readable")) from None
    if re.search(r"[\x00-\x08\x0e-\x1f]", text) or text.lstrip().startswith(
        ("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html")
    ):
        raise BadRoster(because("roster-not-readable"))
    return re.sub(r"\A\"?sep=.\"?[\r\n]+", "\n", text)


def splittings(text: str) -> Iterator[Rows]:
    """The rows under each separator that the text holds, and last with none."""
    for separator in (*(each for each in SEPARATORS if each in text), "\x1f"):
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=separator != "\t")
        try:
            rows = list(islice(reader, MOST_ROWS + 1))
        except csv.Error:
            raise BadRoster(because("roster-not-readable")) from None
        if len(rows) > MOST_ROWS:
            raise BadRoster(because("roster-too-many-rows", limit=MOST_ROWS))
        yield rows
