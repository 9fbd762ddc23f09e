"""Reads a workbook from standard input and prints its visible sheets as JSON, as a program of its own.

It runs separately because calamine reserves memory for every cell up to the farthest one, and ends the process if it
cannot.
"""

import html
import io
import json
import re
import sys
import zipfile
from contextlib import suppress

LARGEST_UNPACKED, MOST_MEMORY = 20_000_000, 500_000_000
"""Both limits are in bytes."""
MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 5000, 300, 2_000_000
_FILLED = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>(?!</)')
_NEVER_WORKED_OUT = re.compile(rb'<c (r="\w+")[^<>]*><f>([^<>]*)</f>(?:<v ?/>|<v></v>)?</c>')
_HIDDEN_ROW = re.compile(
    rb"""(?s)(<((?:\w+:)?row|table:table-row)\s[^<>]*?"""
    rb"""\b(?:hidden=["'](?:1|true)|visibility=["'](?:filter|collapse))[^<>]*(?<!/)>).*?(</\2>)"""
)


class PastLimit(Exception):
    """The workbook is too large. The argument names the limit that it is past."""


def column_number(letters: str) -> int:
    """Return the number of a spreadsheet's column: A is 0."""
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _check(last_row: int, last_column: int) -> None:
    if last_row >= MOST_ROWS or last_column >= MOST_COLUMNS:
        raise PastLimit("rows" if last_row >= MOST_ROWS else "columns")


def _as_typed(formula: re.Match[bytes]) -> bytes:
    """Rewrite a formula that has no value as the text that was typed.

    A name such as =1+1 may have been saved that way, and calamine would take it for an empty cell.
    """
    if b't="str"' in formula[0]:
        return formula[0]
    text = html.escape(html.unescape(formula[2].decode())).encode()
    return b'<c %s t="inlineStr"><is><t>=%s</t></is></c>' % (formula[1], text)


def _repacked(content: bytes, empty_hidden_rows: bool) -> bytes:
    """Return an uncompressed copy of a zipped workbook, after checking it against the size limits."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(plain, "w") as copy:
        if sum(part.file_size for part in packed.infolist()) > LARGEST_UNPACKED:
            raise PastLimit("unpacked")
        for name in packed.namelist():
            part = packed.read(name)
            if name.startswith("xl/worksheets/"):
                for cell in _FILLED.finditer(part):
                    _check(int(cell[2]) - 1, column_number(cell[1].decode()))
                part = _NEVER_WORKED_OUT.sub(_as_typed, part)
            copy.writestr(name, _HIDDEN_ROW.sub(rb"\1\3", part) if empty_hidden_rows else part)
    return plain.getvalue()


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _sheets(content: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    found, cells = {}, 0
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            _check(last_row, last_column)
            cells += (last_row + 1) * (last_column + 1)
            if cells > MOST_CELLS:
                raise PastLimit("cells")
            found[about.name] = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    return found


def main() -> None:
    """Print the sheets with and without their hidden rows, or one word for what was wrong."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # There is a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    answer: object
    try:
        content = sys.stdin.buffer.read()
        answer = [_sheets(_repacked(content, empty) if content[:2] == b"PK" else content) for empty in (False, True)]
    except PastLimit as limit:
        answer = str(limit)
    except ImportError:
        answer = "library"
    print(json.dumps(answer))


if __name__ == "__main__":
    main()
