"""The questions that come with answers to choose from: the encoding, hidden rows, and a column of prefixes."""

import io
import json
import shlex
import zipfile

import openpyxl
import pytest

from cardschool.commands.cli import main
from cardschool.rosters import roster
from cardschool.rosters.parsed_roster import Choices
from tests.rosters.test_roster import SHARED

EVERYDAY = (
    "Élodie Quarrel|Niccolò D’Angelo|Zoë Hill|José Muñoz|Björn Müller|François Noël|Siân Rhys|NICOLÒ CANTÙ|"
    "María García|Álvaro Ruiz|Raúl Gómez|Jürgen Weiß|Luigi Calì|Mattia Donà|Óscar Peña|Jérôme Roux|Kai Jäger|"
    "Ömer Kaya|Anna D’Urso|Íñigo Sanz|Ângela Reis"
)
OTHERS = {
    "windows-1252": "Søren Ærø|João Brandão|Irène Faure|Åsa Lindén",
    "windows-1250": "Mădălina Popa|Jiří Dvořák|Petr Kučera|Zdeněk Malý|Jan Kamiński|Michał Wąsik|Ana Kovač|Gergő Tóth",
    "windows-1254": "Ayşe Yılmaz|Ali Doğan",
    "windows-1257": "Jānis Bērziņš",
    "windows-1251": "Иван Петров",
    "windows-1253": "Νίκος Παππάς",
    "mac-roman": EVERYDAY,
}


@pytest.mark.parametrize("name", EVERYDAY.split("|"))
def test_everyday_accents_in_windows_1252_need_no_question(name):
    for encoding in ("utf-8", "cp1252", "utf-16"):
        assert roster.read(name.encode(encoding)) == [name]


@pytest.mark.parametrize(("encoding", "name"), [(key, name) for key in OTHERS for name in OTHERS[key].split("|")])
def test_any_other_8_bit_name_is_a_question_with_the_right_spelling_among_its_answers(encoding, name):
    content = f"Name\nTam Wrenfield\n{name}\n".encode(encoding)
    question = roster.reading(content).doubts[0]
    chosen = [key for key, spelling in question.answers.items() if spelling == name]
    assert question.settled_by == "encoding" and len(chosen) == 1
    found = roster.reading(content, Choices(encoding=chosen[0]))
    assert (found.names, found.doubts) == (["Tam Wrenfield", name], [])
    assert found.settled[0].answers[chosen[0]] == name


def test_answers_show_enough_names_to_differ():
    content = "Zoë Hill\nJosé Ruiz\nKai Jäger\nAli Doğan\n".encode("cp1254")
    answers = roster.reading(content).doubts[0].answers
    assert len(set(answers.values())) == len(answers) and answers["windows-1254"] == "Zoë Hill, Ali Doğan"


def test_accents_outside_the_names_raise_no_question():
    found = roster.reading("Name;City\nAnna Rossi;Łódź\nUgo Neri;Plzeň\n".encode("cp1250"))
    assert (found.names, found.doubts, found.settled) == (["Anna Rossi", "Ugo Neri"], [], [])


def filtered_xlsx(hidden=(3, 5)):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for name in ("Name", "Anna Rossi", "Ugo Neri", "Eva Bo", "Leo Sala"):
        book.active.append([name])
    for row in hidden:
        book.active.row_dimensions[row].hidden = True
    book.save(content)
    return content.getvalue()


def filtered_ods():
    rows = {
        "Name": "visible",
        "Anna Rossi": "visible",
        "Ugo Neri": "filter",
        "Eva Bo": "visible",
        "Leo Sala": "collapse",
    }
    table = "".join(
        f'<table:table-row table:visibility="{visibility}"><table:table-cell office:value-type="string">'
        f"<text:p>{name}</text:p></table:table-cell></table:table-row>"
        for name, visibility in rows.items()
    )
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<office:body><table:table table:name="A">{table}</table:table></office:body>')
    return content.getvalue()


@pytest.mark.parametrize("make", [filtered_xlsx, filtered_ods])
def test_hidden_rows_are_one_question(make):
    assert [doubt.settled_by for doubt in roster.reading(make()).doubts] == ["hidden"]
    for choices, names in (
        (Choices(hidden="skip"), ["Anna Rossi", "Eva Bo"]),
        (Choices(hidden="keep"), ["Anna Rossi", "Ugo Neri", "Eva Bo", "Leo Sala"]),
        (Choices(hidden="skip", keep={3}), ["Anna Rossi", "Ugo Neri", "Eva Bo"]),
        (Choices(skip={3, 5}), ["Anna Rossi", "Eva Bo"]),
    ):
        found = roster.reading(make(), choices)
        assert (found.names, found.doubts) == (names, [])


def test_a_hidden_row_with_no_student_raises_no_question():
    assert len(roster.read(filtered_xlsx(hidden=(1, 9)))) == 4


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("First name,Prefix,Last name\nTam,,Wren\nJoris,van der,Velmen\n", "A,B,C"),
        ("Achternaam;Voornaam;Tussenvoegsel\nWren;Tam;\nVelmen;Joris;van der\n", "B,C,A"),
        ("First name,Last name,Last name prefix\nTam,Wren,\nJoris,Velmen,van der\n", "A,C,B"),
        ("First name,Tv,Last name\nTam,,Wren\nJoris,van der,Velmen\n", "A,B,C"),
    ],
)
def test_a_column_that_may_be_part_of_the_names_is_a_question(text, columns):
    (question,) = roster.reading(text).doubts
    assert list(question.answers.values()) == ["Joris van der Velmen", "Joris Velmen"]
    assert question.answers[columns] == "Joris van der Velmen"


def test_a_first_student_with_a_prefix_is_not_taken_for_a_heading():
    names = ["Joris van der Velmen", "Anna degli Esposti", "Tam Wren"]
    assert roster.read("\n".join(names)) == names


@pytest.fixture
def create(capsys):
    """Run `class create`, and return its exit status, what it printed, and the names that were saved."""

    def create(file, options=""):
        try:
            status = main(["class", "create", "3B", "--roster", str(file), *shlex.split(options)])
        except SystemExit as stop:
            status = stop.code
        printed = "".join(capsys.readouterr())
        if main(["class", "show", "3B", "--json"]):
            return status, printed, None
        return status, printed, [each["name"] for each in json.loads(capsys.readouterr().out)["learners"]]

    return create


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("", "--encoding windows-1250  Jiří Dvořák\n"),
        ("--encoding klingon", "'klingon' is not a text encoding. Try one of these: windows-1252, windows-1250"),
        ("--encoding base64", "'base64' is not a text encoding"),
        ("--encoding utf-8", "can’t be read as utf-8"),
    ],
)
def test_the_command_saves_nothing_without_a_usable_encoding(create, tmp_path, options, told):
    (file := tmp_path / "names.csv").write_bytes("Jiří Dvořák\n".encode("cp1250"))
    status, printed, names = create(file, options)
    assert (status, names) == (2, None) and told in printed


@pytest.mark.parametrize("saved_as", ["gbk", "utf-8", "utf-16"])
def test_the_command_takes_any_encoding_and_does_not_apply_it_to_unicode(create, tmp_path, saved_as):
    (file := tmp_path / "names.csv").write_bytes("李明\n王芳\n".encode(saved_as))
    assert create(file, "--encoding gbk")[2] == ["李明", "王芳"]


DUTCH = ["Joris van der Velmen", "Tam Wrenfield", "Lia Pellow", "Sanne de Kwaster", "Noa Vidrio", "Orrin Vasko"]


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs ../shared/data/rosters")
@pytest.mark.parametrize(
    ("file", "answer", "names"),
    [
        ("more/romanian-1250.csv", "--encoding windows-1250", ["Anna Rossetti", "Mădălina Munteşcu", "Luca Bellandi"]),
        ("more/german-one-col.csv", "--skip 1", ["Jule Brandhof", "Timo Kessling", "Nele Ostwald"]),
        ("more/prefix-column.csv", "--columns A,B,C", DUTCH),
        ("more/filtered.xlsx", "--hidden skip", ["Lia Pellow", "Orrin Vasko"]),
        (
            "more/last-row-no-middle-name.csv",
            "",
            ["Joris Velmen", "Sanne Kwaster", "Lia Pellow", "Noa Vidrio", "Tam Wrenfield"],
        ),
        ("more/two-row-parent-first.xlsx", "", ["Lia Pellow", "Tam Wrenfield"]),
        ("mac-roman.csv", "--encoding mac-roman", ["Élodie Quarrel", "Niccolò D'Arvo", "Tam Wrenfield"]),
    ],
)
def test_a_shared_file_is_read_right_or_stops_and_names_the_option_that_makes_it_right(create, file, answer, names):
    if answer:
        status, printed, saved = create(SHARED / file)
        assert (status, saved) == (2, None) and answer in printed
    status, _, saved = create(SHARED / file, answer)
    assert (status, saved) == (0, names)
