import io
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.errors import Refusal
from cardschool.rosters import roster, sheets
from cardschool.words import say

PEOPLE = [("Niccolò", "D’Angelo"), ("Anna Maria", "De Luca"), ("Zoë", "O'Neil"), ("Zoë", "O'Neil"), ("=1+1", "Müller")]
NAMES = [" ".join(person) for person in PEOPLE]


def lines(header, form, before="", after=""):
    rows = [form.format(first=first, last=last, n=n) for n, (first, last) in enumerate(PEOPLE, 1)]
    return before + "\n".join([header, *rows] if header else rows) + "\n" + after


FORMS = {
    "one a line": lines("", "{first} {last}"),
    "spaced": lines("", "  {first}\u00a0  {last}\t\n"),
    "numbered": lines("", "{n}. {first} {last}", "Class 3B\n\n"),
    "quoted": lines('"Name"', '"{first} {last}"'),
    "with emails": lines("", "{n},{first} {last},p{n}@school.example"),
    "commas": lines("First name,Last name", "{first},{last}"),
    "register": lines(
        "N.;COGNOME;NOME;Media", "{n};{last};{first};7,5", "Liceo Ferri;;;\nElenco alunni, 3B;;;\n;;;\n", ";;;\n"
    ),
    "tabs": lines("surname\tNAME\tNotes", "{last}\t{first}\tlate, twice; again"),
    "sep line": lines("Nome;Cognome", "{first};{last}", "sep=;\n"),
    "turned": lines("ID,Student", '{n},"{last}, {first}"'),
    "turned, alone": lines("Name", "{last}, {first}"),
    "parents": lines("Student name,Parent name", "{first} {last},Someone Else"),
    "moodle": lines(
        '"First name",Surname,"ID number",Institution,"Email address"', '"{first}","{last}",,,p{n}@school.example'
    ),
    "moodle upload": lines("username,firstname,lastname,email", "u{n},{first},{last},p{n}@school.example"),
    "classroom": lines(
        "Last Name,First Name,Email Address,Quiz\nDate,,,3 Mar\nPoints,,,100",
        "{last},{first},p@s.example,",
        after="Class average,,,71\n",
    ),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"])
def test_every_ordinary_way_of_saving_a_roster_gives_the_same_names(form, encoding):
    for ending in ("\n", "\r\n", "\r"):
        assert roster.read(FORMS[form].replace("\n", ending).encode(encoding)) == NAMES
    assert roster.read(unicodedata.normalize("NFD", FORMS[form]).encode()) == NAMES


def workbook(**pages):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for title, rows in pages.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def test_a_workbook_with_titles_gaps_and_other_sheets():
    rows = [
        ["Classe 3B"],
        [],
        [None, "N", "Cognome", "Nome"],
        *([None, 1.5, last, first] for first, last in PEOPLE),
        [],
    ]
    assert roster.read(workbook(Notes=[["Bring cards"]], Elenco=rows)) == NAMES
    assert roster.read(workbook(Plain=[[name] for name in NAMES])) == NAMES


def bomb():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * (sheets.LARGEST_UNPACKED + 1))
    return content.getvalue()


def far_away(place):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active[place] = "Maria Rossi", "Luca Verdi"
    book.save(content)
    return content.getvalue()


def spreadsheet(rows, columns):
    """An .ods with two names, and so many empty rows and columns between them."""
    name = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    table = (
        f'<table:table table:name="A"><table:table-row>{name("Maria Rossi")}</table:table-row>'
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell/></table:table-row><table:table-row>'
        f'<table:table-cell table:number-columns-repeated="{columns}"/>{name("Luca Verdi")}</table:table-row>'
    )
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:document-content>{table}</table:table></office:document-content>")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Rossi;Maria\nVerdi;Luca\n", "Line 1 (“Rossi, Maria”) has more than one part"),
        (b"Maria Rossi\nVerdi, Luca\n", "Row 2"),
        (b"Name,Name\nMaria,Anna\n", "It found A (Name) and B (Name)"),
        (b"Name,Email\nRossi, Maria,m@s.example\nUgo Neri,u@s.example\n", "Row 2 (“Rossi”): This row has more cells"),
        (b'Name\n"Maria Rossi\nLuca Verdi\nAnna Neri\n', "Line 2 has an opening quotation mark"),
        (b"Cognome;Nome\n\n", "No names"),
        (b"", "No names"),
        (b"x" * 101, "Shorten it to 100 characters"),
        (b"A B\n" * 501, "at most 500"),
        (b"\n" * 6000, "5000 rows"),
        (b"a" * 2_000_001, "2 MB"),
        (b"%PDF-1.4 Maria", "Save it as .xlsx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\x01", "Save it as .xlsx"),
        (workbook(A=[["Maria Rossi"]])[:900], "Save it as .xlsx"),
        (workbook(A=[["Name"], ["Maria"]], B=[["Name"], ["Luca"]]), "the sheets A and B"),
        (bomb(), "20 MB"),
        (workbook(A=[["Name"], *[["A B"]] * 5000]), "5000 rows"),
        (far_away("A1048576"), "5000 rows"),
        (far_away("XFD2"), "300 columns"),
        (far_away("CA1000000"), "5000 rows"),
        (b"Name" + b",x" * 300, "300 columns"),
        (spreadsheet(5000, 1), "5000 rows"),
        (spreadsheet(90_000, 1000), "limit of"),
        (b"<html><table><tr><td>Maria Rossi", "web page"),
        (b'[{"name": "Maria Rossi"}]', "Save it as .xlsx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_ambiguous_or_unreadable_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal) as refused:
        roster.read(content)
    assert cause in say(refused.value.reason)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    st.sampled_from(list(FORMS.values())),
    st.integers(0, 200),
    st.binary(max_size=4) | st.sampled_from([b'"', b";", b"\n"]),
)
def test_any_damage_gives_names_or_a_refusal(text, at, junk):
    try:
        assert all(
            name and name == name.strip() for name in roster.read(text.encode()[:at] + junk + text.encode()[at:])
        )
    except Refusal as refusal:
        assert say(refusal.reason)


def test_a_stray_nul_is_refused_and_not_read_as_utf_16():
    with pytest.raises(Refusal, match="can’t read this file"):
        roster.read(b"Maria Rossi\nLuca Verdi\0\n")


def test_a_pasted_code_fence_is_nobody():
    assert roster.read(b"```csv\nName\nMaria Rossi\n```\n") == ["Maria Rossi"]


def test_the_last_row_within_the_limit_is_read():
    rows = [["N", "Name"], [1, "Maria Rossi"], *[[]] * 4997, [2, "Luca Verdi"]]
    assert roster.read(workbook(A=rows)) == ["Maria Rossi", "Luca Verdi"]


def test_without_calamine_a_workbook_is_refused_with_what_to_do(tmp_path, monkeypatch):
    (tmp_path / "python_calamine.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(Refusal) as refused:
        roster.read(workbook(A=[["Maria Rossi"]]))
    assert "Save the class list as CSV" in say(refused.value.reason)


SHARED = Path(__file__).parents[3] / "shared/data/rosters"


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs ../shared/data/rosters")
@pytest.mark.parametrize("file", sorted(SHARED.glob("*.[cxo]*")), ids=lambda file: file.name)
def test_each_school_systems_layout_gives_its_three_pupils(file):
    about = " ".join((SHARED / "README.md").read_text(encoding="utf-8").split())
    pupils = about.partition("three pupils: ")[2].partition(". ")[0].replace(" and ", ", ").split(", ")
    if f"`{file.name}`" in about:
        with pytest.raises(Refusal) as refused:
            roster.read(file.read_bytes())
        assert "save it as" in say(refused.value.reason).lower()
    else:
        one_column = len(roster.reading(file.read_bytes()).columns) == 1
        turned = [" ".join(name.split()[::-1]) for name in pupils]
        assert roster.read(file.read_bytes()) in [pupils, turned][: 1 + one_column]
