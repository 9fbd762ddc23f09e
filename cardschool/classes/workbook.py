"""An .xlsx file whose rows are never all in memory, and in which text is always text.

openpyxl makes the package. The rows are written here, since it and XlsxWriter take ten times as long over them.
"""

import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, islice
from pathlib import Path
from xml.sax.saxutils import escape

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font

Cell = str | int | float | None
Line = Sequence[Cell]
MOST_ROWS = 1_048_575
"""Under a heading, in one of Excel's sheets. More go on in another."""
_HEADING, _QUOTED = 1, 2
"""Styles, numbered as `_package` makes them."""
_TOP = (
    '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetViews>'
    '<sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" state="frozen"/>'
    '</sheetView></sheetViews><cols><col min="1" max="1" width="28" customWidth="1"/>'
    '<col min="2" max="{}" width="19" customWidth="1"/></cols><sheetData>'
)


def write(file: Path, sheets: Iterable[tuple[str, Iterator[Line]]]) -> None:
    """Each sheet has a title, and its headings as its first line."""
    titles: list[str] = []
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as package:
        for title, lines in sheets:
            headings, ahead = next(lines), list[Line]()
            for number in count(1):
                titles.append(title + f" {number}" * (number > 1))
                with io.TextIOWrapper(package.open(f"xl/worksheets/sheet{len(titles)}.xml", "w"), "utf-8") as sheet:
                    sheet.writelines(_sheet(headings, islice(chain(ahead, lines), MOST_ROWS)))
                if not (ahead := list(islice(lines, 1))):
                    break
        with zipfile.ZipFile(_package(titles)) as rest:
            for name in sorted(set(rest.namelist()) - set(package.namelist())):
                package.writestr(name, rest.read(name))


def _sheet(headings: Line, lines: Iterable[Line]) -> Iterator[str]:
    yield _TOP.format(len(headings))
    yield f'<row r="1">{"".join(_text(str(each), _HEADING) for each in headings)}</row>'
    for number, line in enumerate(lines, 2):
        yield f'<row r="{number}">{"".join(map(_cell, line))}</row>'
    yield "</sheetData></worksheet>"


@lru_cache(4096, typed=True)
def _cell(value: Cell) -> str:
    if value is None or value == "":
        return "<c/>"
    return _text(value, _QUOTED * (value[0] in "=+-@")) if isinstance(value, str) else f"<c><v>{value}</v></c>"


def _text(words: str, style: int) -> str:
    return f'<c t="inlineStr" s="{style}"><is><t>{escape(ILLEGAL_CHARACTERS_RE.sub("", words))}</t></is></c>'


def _package(titles: Sequence[str]) -> io.BytesIO:
    book, content = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    heading, quoted = (sheet := book.create_sheet(titles[0]))["A1"], sheet["A2"]
    heading.font, heading.alignment, quoted.quotePrefix = (
        Font(bold=True),
        Alignment(wrap_text=True, vertical="top"),
        True,
    )
    for title in titles[1:]:
        book.create_sheet(title)
    book.save(content)
    return content
