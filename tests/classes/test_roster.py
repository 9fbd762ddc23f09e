import io
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.errors import Refusal
from cardschool.classes import roster, sheets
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


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Rossi;Maria\nVerdi;Luca\n", "Line 1 (“Rossi, Maria”) has more than one part"),
        (b"Maria Rossi\nVerdi, Luca\n", "Line 2"),
        (b"Name,Name\nMaria,Anna\n", "could each be the name"),
        (b"Name,Email\nRossi, Maria,m@school.example\n", "Line 2 has more cells"),
        (b'Name\n"Maria Rossi\nLuca Verdi\nAnna Neri\n', "Line 2 opens a quotation mark"),
        (b"Cognome;Nome\n\n", "No names"),
        (b"", "No names"),
        (b"x" * 101, "longer than the limit of 100"),
        (b"A B\n" * 501, "may have 500"),
        (b"\n" * 6000, "5000 rows"),
        (b"a" * 2_000_001, "2 MB"),
        (b"%PDF-1.4 Maria", "Save it as .xlsx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\x01", "Save it as .xlsx"),
        (workbook(A=[["Maria Rossi"]])[:900], "Save it as .xlsx"),
        (workbook(A=[["Name"], ["Maria"]], B=[["Name"], ["Luca"]]), "The sheets A and B"),
        (bomb(), "2 MB"),
    ],
    ids=range(16),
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
    with pytest.raises(Refusal, match="not readable"):
        roster.read(b"Maria Rossi\nLuca Verdi\0\n")


def test_a_pasted_code_fence_is_nobody():
    assert roster.read(b"```csv\nName\nMaria Rossi\n```\n") == ["Maria Rossi"]
