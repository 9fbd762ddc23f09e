"""Writes an .xlsx file without holding all its rows in memory, and so that text is never taken for a formula."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from itertools import chain, count, islice
from pathlib import Path

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from cardschool.exports.csv_file import FORMULA_STARTS

Cell = str | int | float | date | time | datetime | None
Line = Sequence[Cell]
MOST_ROWS = 1_048_575
"""The most rows that one of Excel's sheets can hold under its headings. More go on in another sheet."""
_NAME_WIDTH, _COLUMN_WIDTH = 28, 20
_DATE_FORMATS = {datetime: "yyyy-mm-dd hh:mm:ss", date: "yyyy-mm-dd", time: "hh:mm"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(file: Path, sheets: Iterable[tuple[str, Iterator[Line]]]) -> None:
    """Write a workbook from each sheet's title and lines. A sheet's first line is its headings.

    The rows wait in files beside the workbook, which are left there if this fails. So give it a temporary folder.
    """
    writer = _Writer(file)
    try:
        for title, lines in sheets:
            writer.add_sheets(title, lines)
        writer.book.close()
    except FileCreateError as error:
        raise error.args[0] from None  # This is the OSError that XlsxWriter caught.
    finally:
        writer.close_row_files()


class _Writer:
    def __init__(self, file: Path) -> None:
        self.book = xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": file.parent, "use_zip64": True})
        self._heading = self.book.add_format({"bold": True, "valign": "top", "text_wrap": True})
        self._quoted = self.book.add_format({"quote_prefix": True})  # The cell stays text even after it is edited.
        self._dates = {kind: self.book.add_format({"num_format": form}) for kind, form in _DATE_FORMATS.items()}

    def add_sheets(self, title: str, lines: Iterator[Line]) -> None:
        """Add a sheet, and then as many numbered ones as its lines need."""
        headings, waiting = next(lines), list[Line]()
        for number in count(1):
            sheet = self._new_sheet(title if number == 1 else f"{title} {number}", headings)
            for row, line in enumerate(islice(chain(waiting, lines), MOST_ROWS), 1):
                self._write_line(sheet, row, line)
            waiting = list(islice(lines, 1))
            if not waiting:
                return

    def close_row_files(self) -> None:
        """Close the files that XlsxWriter leaves open after a failure, so that they can be deleted."""
        for sheet in self.book.worksheets():
            for file in (sheet.row_data_fh, sheet.fh):
                with suppress(OSError):  # A file on a full disk fails once more as it closes.
                    file.close()

    def _new_sheet(self, title: str, headings: Line) -> Worksheet:
        sheet = self.book.add_worksheet(title)
        sheet.freeze_panes(1, 1)
        sheet.set_column(0, 0, _NAME_WIDTH)
        sheet.set_column(1, len(headings) - 1, _COLUMN_WIDTH)
        for column, heading in enumerate(headings):
            sheet.write_string(0, column, _NOT_XML.sub("", str(heading)), self._heading)
        return sheet

    def _write_line(self, sheet: Worksheet, row: int, line: Line) -> None:
        for column, cell in enumerate(line):
            if cell is None or cell == "":
                continue
            if isinstance(cell, str):
                text = _NOT_XML.sub("", cell)
                sheet.write_string(row, column, text, self._quoted if text.startswith(FORMULA_STARTS) else None)
            elif isinstance(cell, int | float):
                sheet.write_number(row, column, cell)
            else:
                sheet.write_datetime(row, column, cell, self._dates[type(cell)])
