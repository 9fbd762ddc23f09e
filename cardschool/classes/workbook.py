"""An .xlsx file whose rows are never all in memory, and in which text is always text.

It is written here because openpyxl and XlsxWriter are several times too slow, and the compiled writers lack wheels.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count, islice
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

Cell = str | int | float | None
Line = Sequence[Cell]
MOST_ROWS = 1_048_575
"""Under a heading, in one of Excel's sheets. More go on in another."""
_HEADING, _QUOTED = 1, 2
_XML = "http://schemas.openxmlformats.org"
_MAIN, _PARTS = f'xmlns="{_XML}/spreadsheetml/2006/main"', f"{_XML}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_STYLES = (
    f'<styleSheet {_MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/>'
    '<name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/></fill><fill>'
    '<patternFill patternType="gray125"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>'
    '<cellXfs><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1" applyAlignment="1">'
    '<alignment vertical="top" wrapText="1"/></xf><xf xfId="0" quotePrefix="1"/></cellXfs>'
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_TOP = (
    f"<worksheet {_MAIN}><sheetViews>"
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
        for name, content in _package(titles).items():
            package.writestr(name, content)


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
    return f'<c t="inlineStr" s="{style}"><is><t>{escape(_NOT_XML.sub("", words))}</t></is></c>'


def _package(titles: Sequence[str]) -> dict[str, str]:
    """Every part but the sheets."""

    def relations(parts: Mapping[str, str]) -> str:
        each = (
            f'<Relationship Id="rId{n}" Target="{name}" Type="{_PARTS}/{parts[name]}"/>'
            for n, name in enumerate(parts, 1)
        )
        return f'<Relationships xmlns="{_XML}/package/2006/relationships">{"".join(each)}</Relationships>'

    parts = {f"worksheets/sheet{n}.xml": "worksheet" for n, _ in enumerate(titles, 1)} | {"styles.xml": "styles"}
    types = "".join(
        f'<Override PartName="/xl/{name}" ContentType="{_TYPE}.{kind}+xml"/>'
        for name, kind in (parts | {"workbook.xml": "sheet.main"}).items()
    )
    rels = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    sheets = "".join(f'<sheet name={quoteattr(it)} sheetId="{n}" r:id="rId{n}"/>' for n, it in enumerate(titles, 1))
    return {
        "[Content_Types].xml": f'<Types xmlns="{_XML}/package/2006/content-types">{rels}{types}</Types>',
        "_rels/.rels": relations({"xl/workbook.xml": "officeDocument"}),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_PARTS}"><bookViews><workbookView/></bookViews>'
        f"<sheets>{sheets}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": relations(parts),
        "xl/styles.xml": _STYLES,
    }
