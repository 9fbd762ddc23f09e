"""The exports of a class's results, read back as a spreadsheet would read them."""

import csv
import errno
import random
import tempfile
import tracemalloc
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from cards.errors import Refusal
from cards.euchre import Deal
from cards.euchre.analysis.position import Position
from cards.euchre.diagram import Diagram
from cards.euchre.engine.rules import Rules
from cards.euchre.exercises.decisions import question_in
from cards.exercise import Answering
from cards.reasons import because
from cards.sette.engine.moves import NUMBERED, Action, Move
from cardschool import course
from cardschool.classes.class_question import Question
from cardschool.classes.homework import Assignment
from cardschool.classes.overview import StudentRow
from cardschool.classes.register import Learner, Register
from cardschool.exports import workbook
from cardschool.exports.answer_words import in_words
from cardschool.exports.export import Export, is_an_export
from cardschool.progress import file as progress_file
from cardschool.progress.records import Attempt, History, timestamp
from cardschool.rosters import roster
from cardschool.serialization import as_text
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.results import Results
from cardschool.words import label, language, say
from tests.classes.test_commands import LABELS, NAMES, run, with_progress  # noqa: F401
from tests.learning.test_progress import HISTORY, SAMPLES
from widgets import classroom
from widgets.euchre.study.analysis import FIRST

# ruff: noqa: F811

DEALER_PASSES = Attempt(
    at="2026-03-01T23:30:15.250000+00:00",
    game="euchre",
    skill="first round",
    source="game",
    position='{"rules":{},"dealer":0,"upcard":"TS","turn":0,"seat":0,"hand":["QS"],"bids":["pass","pass","pass"]}',
    move="pass",
    best="call S",
    grade="mistake",
    right=False,
    loss=0.546,
)
IN_PRACTICE = replace(DEALER_PASSES, at="2026-03-01T23:30:15.750000+00:00", source="practice", position="another")


def export_of(*attempts, name="Ada", homework=()):
    (own := StoredProgress(Store(), "a")).add(History(attempts))
    row = StudentRow(Learner("a", name, ""), own.summary(earned=True), own.summary())
    return Export(Results(Store()), [row], homework, "http://course/", ZoneInfo("Europe/Rome"))


def rows_of(sheet):
    headings, *rows = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_a_name_stays_text_in_both_exports_and_reads_back(run, tmp_path, either_database):
    with_progress(run)
    run("class export 3B out.xlsx")
    run("class export 3B out.CSV")
    sheet = openpyxl.load_workbook("out.xlsx").worksheets[0]
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [(name, "s") for name in LABELS]
    rows = list(csv.DictReader((tmp_path / "out.CSV").read_text(encoding="utf-8-sig").splitlines()))
    figures = [rows[1][column] for column in ("Name", "Answers", "Right", "Euchre: 1. Your first hand (% done)")]
    assert figures == ["'=1+1", "2", "1", "100"]
    run("class create again --roster out.CSV")
    assert [each.name for each in Register(Store()).find("again").learners] == NAMES
    assert "not as “.pdf”" in run("class export 3B out.pdf", 2)


def test_someone_elses_file_earns_no_credit_in_the_export(run, tmp_path):
    run("class create 3B --roster roster.txt")
    StoredProgress(Store(), Register(Store()).find("3B").learners[0].id).add(HISTORY)
    run("class export 3B out.xlsx")
    learners, answers, days, *_ = (list(sheet.values) for sheet in openpyxl.load_workbook("out.xlsx").worksheets)
    assert learners[1][1:5] == (0, 0, 0, 0) and len(answers) == 1
    assert dict(zip(*learners[:2], strict=True))["Answers imported"] == 2
    assert days[1:] and all(day[-1] == 1 for day in days[1:])


def test_rows_past_a_sheets_limit_go_on_in_another_and_text_stays_text(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 2)
    lines = [("=1+1", 1), ("a <b> & c\x01", 1.5), ("1", None), ("#N/A", 0)]
    workbook.write(tmp_path / "out.xlsx", [("Long", iter([("A", "B"), *lines])), ("Empty", iter([("C", "D")]))])
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert {sheet.title: list(sheet.values) for sheet in book} == {
        "Long": [("A", "B"), lines[0], ("a <b> & c", 1.5)],
        "Long 2": [("A", "B"), *lines[2:]],
        "Empty": [("C", "D")],
    }
    first = book["Long"]
    assert (
        first["A1"].font.bold and first["A2"].quotePrefix and (first["A2"].data_type, first.freeze_panes) == ("s", "B2")
    )


@pytest.mark.parametrize(
    "text", ["=1+1", "{=SUM(A1)}", "+39", "007", "1/2", "27%", "TRUE", "https://school.example", "<r>a</r>", " a "]
)
def test_a_name_and_a_typed_answer_are_plain_text(tmp_path, text):
    typed = Attempt(at=DEALER_PASSES.at, game="probability", skill="trees", source="practice", move=text, right=True)
    export_of(typed, name=text).write(tmp_path / "out.xlsx", ".xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx")["Answers"]
    assert {(sheet[at].value, sheet[at].data_type, sheet[at].hyperlink) for at in ("A2", "I2")} == {(text, "s", None)}


def test_characters_that_a_workbook_cannot_hold_are_dropped(tmp_path):
    workbook.write(tmp_path / "out.xlsx", [("Odd", iter([("A\x00", "B"), ("\x0b=a\ud800\uffff", "_x0041_")]))])
    calamine = pytest.importorskip("python_calamine")
    book = calamine.CalamineWorkbook.from_path(tmp_path / "out.xlsx")
    assert book.get_sheet_by_index(0).to_python() == [["A", "B"], ["=a", "_x0041_"]]


def test_dates_and_times_are_real_cells_on_every_sheet(tmp_path):
    homework = Assignment("0123456789ab", "2026-02-27T23:30:00.000000+00:00", date(2026, 3, 8), positions=(FIRST,))
    export_of(IN_PRACTICE, homework=[homework]).write(tmp_path / "out.xlsx", ".xlsx")
    answered, assigned = datetime(2026, 3, 1, 23, 30, 15), date(2026, 2, 28)
    expected = {
        "Learners": [answered],
        "Answers": [answered],
        "Days": [date(2026, 3, 2), time(0, 30), time(0, 30)],
        "Homework": [assigned, date(2026, 3, 8)],
        "Positions": [assigned],
    }
    formats = {datetime: "yyyy-mm-dd hh:mm:ss", date: "yyyy-mm-dd", time: "hh:mm"}
    for sheet, values in zip(openpyxl.load_workbook(tmp_path / "out.xlsx"), expected.values(), strict=True):
        assert [cell.number_format for cell in sheet[2] if cell.is_date] == [formats[type(each)] for each in values]
        columns = sheet.column_dimensions["B"]
        assert columns.width > len(formats[datetime]) and columns.max == sheet.max_column
        assert sheet.freeze_panes == "B2"
    book = pytest.importorskip("python_calamine").CalamineWorkbook.from_path(tmp_path / "out.xlsx")
    for number, values in enumerate(expected.values()):
        assert [cell for cell in book.get_sheet_by_index(number).to_python()[1] if type(cell) in formats] == values


def test_an_answer_has_the_same_words_on_both_sheets_and_its_code_at_the_far_right(tmp_path):
    homework = Assignment("0123456789ab", "2026-03-01T09:00:00.000000+00:00", positions=(FIRST,))
    view = Position.from_text(FIRST).movers_view
    call = view.legal_moves()[1]
    position = as_text({"question": str(question_in(view)), "table": Diagram.of(view)})
    answer = replace(
        DEALER_PASSES, at=timestamp(), source=homework.source(0), position=position, move=str(call), best=""
    )
    export = export_of(DEALER_PASSES, answer, homework=[homework])
    export.write(tmp_path / "en.xlsx", ".xlsx")
    book = openpyxl.load_workbook(tmp_path / "en.xlsx")
    in_a_game, for_homework = rows_of(book["Answers"])
    assert (in_a_game["Answer"], in_a_game["The advisor’s move"]) == ("Turn it down", "Pick it up")
    assert list(in_a_game.items())[-2:] == [("Answer (code)", "pass"), ("The advisor’s move (code)", "call S")]
    assert for_homework["Answer"] == rows_of(book["Positions"])[0]["Answer"] == "Order it up"
    with language.speaking("it"):
        export.write(tmp_path / "it.xlsx", ".xlsx")
        _learners, answers, *_others, positions = openpyxl.load_workbook(tmp_path / "it.xlsx")
        assert answers["I3"].value == positions["E2"].value == label(call) != "Order it up"


@pytest.mark.parametrize(
    "game, stored, position, words",
    [
        ("euchre", "JH JD", "", "J♥, J♦"),
        ("euchre", "D", "", "♦ Diamonds"),
        ("euchre", "move is wrong", "", say(because("move-is-wrong"))),
        ("euchre", "score (ours: 5, theirs: 2)", "", "Us\xa05, them\xa02"),
        ("sette", "bet 2", "", "Bet 2"),
        ("sette", "13/2", "", "6½"),
        ("sette", "bust", "", "Declare bust"),
        ("sette", "bust", '{"question":"ask kind","table":{}}', "A bust"),
        ("sette", "Bruna", "", "Bruna"),
        ("probability", "1/2", "", "1/2"),
        ("probability", "10 out of 37", "", "10 out of 37"),
        ("euchre", "call H", "", "Call hearts"),
        ("euchre", "call H", "[1, {", "Call hearts"),
        ("euchre", "call H", '{"question":1,"table":[]}', "Call hearts"),
        ("euchre", "call X", "", "call X"),
        ("euchre", "score (ours: 5)", "", "score (ours: 5)"),
        ("euchre", "a choice that is gone", "", "a choice that is gone"),
        ("a game that is gone", "JH", "", "JH"),
        ("euchre", "", "", ""),
    ],
)
def test_a_stored_answer_is_put_in_words_or_else_left_as_it_is(game, stored, position, words):
    assert in_words(game, stored, position) == words


@pytest.mark.parametrize(
    "version, words",
    [(1, [None, None]), (2, ["♦ Diamonds"]), *((number, ["♦ Diamonds", "Turn it down"]) for number in (3, 4, 5))],
)
def test_answers_that_earlier_versions_stored_are_exported(tmp_path, version, words):
    history = progress_file.read("", (SAMPLES / f"progress-v{version}.json").read_bytes())[0]
    export_of(*(replace(each, imported=False) for each in history.attempts)).write(tmp_path / "out.xlsx", ".xlsx")
    assert [row["Answer"] for row in rows_of(openpyxl.load_workbook(tmp_path / "out.xlsx")["Answers"])] == words


def assert_worded_as_on_screen(game, answer, position):
    stored = "".join(filter(str.isprintable, " ".join(map(str, answer))))
    for code in language.LANGUAGES:
        with language.speaking(code):
            assert in_words(game, stored, as_text(position)) == ", ".join(map(label, answer)), position


@pytest.mark.parametrize("rules", [Rules(), Rules(farmers_hand=True, defend_alone=True)])
def test_every_euchre_move_has_the_words_of_its_button_in_a_game_and_in_an_exercise(rules):
    chance, met = random.Random(1), set()
    farmers = Deal.from_cards(
        ["9H 9D 9S TC TD", "QH TH AS AC JD", "KH TS QC KD AH", "JS JC QS AD QD"], "JH KS 9C KC", dealer=0, rules=rules
    )
    for deal in (farmers, *(Deal.from_seed(seed, rules=rules) for seed in range(40))):
        while deal.turn is not None and not deal.tricks:
            view = deal.view(deal.turn)
            for move in view.legal_moves():
                assert_worded_as_on_screen("euchre", [move], view)
                asked = {"question": str(question_in(view)), "table": Diagram.of(view)}
                assert_worded_as_on_screen("euchre", [move], asked)
                met.add(label(move))
            deal = deal.after(view.legal_moves()[0] if chance.random() < 0.7 else chance.choice(view.legal_moves()))
    assert {"Pass", "Order it up", "Pick it up", "Turn it down", "Call hearts", "Go alone", "J♥"} <= met
    assert ({"Defend alone", "9♠ 9♥ 9♦"} <= met) == (rules != Rules())


def test_every_sette_move_has_the_words_of_its_button():
    for action in Action:
        assert_worded_as_on_screen("sette", [Move(action, 2 if action in NUMBERED else 0)], {"seat": 0})


@pytest.mark.slow
def test_every_choice_in_every_lesson_has_the_words_that_the_student_saw():
    for source, (_page, listed) in course.exercises().items():
        exercise = classroom.exercise_for(Question(listed.game, "", source=source, seed=1))
        position = {"question": str(exercise.question), "table": exercise.position}
        if exercise.answering is not Answering.TYPED:
            for answer in (exercise.key.solution, *((choice,) for choice in exercise.choices)):
                assert_worded_as_on_screen(listed.game, answer, position)


@pytest.mark.parametrize("code, delimiter, loss", [("en", ",", "0.546"), ("it", ";", "0,546")])
def test_a_csv_has_the_separators_that_excel_expects_in_its_language(tmp_path, code, delimiter, loss):
    name, file = "Niccolò D’Angelo", tmp_path / "out.csv"
    with language.speaking(code):
        export_of(DEALER_PASSES, IN_PRACTICE, name=name).write(file, ".csv")
    text = file.read_text(encoding="utf-8")
    headings, row = csv.reader(text.removeprefix("\ufeff").splitlines(), delimiter=delimiter)
    assert text.startswith("\ufeff") and len(headings) == len(row) > 50
    assert row[:6] == [name, "0", "1", "0", "0", "2026-03-01 23:30:15"]
    assert f"{delimiter}{loss}{delimiter}" in text
    assert list(roster.read(file.read_bytes())) == [name]


@pytest.mark.parametrize("code, delimiter", [("en", ","), ("it", ";")])
def test_a_name_with_separators_stays_whole_in_a_csv(tmp_path, code, delimiter):
    name = 'Rossi, "Anna"; 1.5'
    with language.speaking(code):
        export_of(name=name).write(tmp_path / "out.csv", ".csv")
    _headings, row = csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines(), delimiter=delimiter)
    assert row[0] == name


@pytest.mark.parametrize("code", language.LANGUAGES)
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_earlier_export_in_any_language_is_replaced(run, tmp_path, code, suffix):
    with language.speaking(code):
        export_of(DEALER_PASSES).write(file := tmp_path / f"out{suffix}", suffix)
    before = file.read_bytes()
    with_progress(run)
    run(f"class export 3B {file.name}")
    assert file.read_bytes() != before and is_an_export(file)


def test_the_command_writes_english_unless_it_is_given_a_language(run, tmp_path):
    with_progress(run)
    run("class export 3B out.csv")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").startswith('"Name","Lessons finished",')
    run("class export 3B out.csv --language it")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").startswith('"Nome";"Lezioni finite";')


def test_an_export_with_very_long_headings_is_recognized(tmp_path):
    for padding in ("", " "):  # With one of these, the part that is read ends in the middle of a letter.
        (tmp_path / "out.csv").write_text(f"Name,Lessons finished,Answers,Right,{padding}{'è' * 6000}", "utf-8-sig")
        assert is_an_export(tmp_path / "out.csv")


@pytest.fixture
def temporary_folder(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_full_disk_is_named_as_the_cause(tmp_path, temporary_folder, suffix):
    (tmp_path / "out").symlink_to("/dev/full")
    with pytest.raises(Refusal) as refusal:
        export_of(DEALER_PASSES).write(tmp_path / "out", suffix)
    assert f"the disk that holds “{tmp_path}” is full" in say(refusal.value.reason)
    assert not list(temporary_folder.iterdir())


@pytest.mark.parametrize("step", ["xlsxwriter.worksheet.Worksheet.write_number", "zipfile.ZipFile.write"])
def test_a_failed_export_keeps_the_earlier_one_and_leaves_no_files(run, tmp_path, temporary_folder, monkeypatch, step):
    def fail(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    with_progress(run)
    run("class export 3B out.xlsx")
    files, before = set(tmp_path.iterdir()), (tmp_path / "out.xlsx").read_bytes()
    monkeypatch.setattr(step, fail)
    assert f"the disk that holds “{temporary_folder}” is full" in run("class export 3B out.xlsx", 2)
    assert (tmp_path / "out.xlsx").read_bytes() == before
    assert set(tmp_path.iterdir()) == files and not list(temporary_folder.iterdir())


def test_a_workbooks_memory_does_not_grow_with_its_rows(tmp_path):
    def most_memory(rows):
        lines = ((f"Student {number}", datetime(2026, 3, 1) + timedelta(minutes=number)) for number in range(rows))
        tracemalloc.start()
        try:
            workbook.write(tmp_path / "out.xlsx", [("Answers", lines)])
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert most_memory(8000) < most_memory(2000) + 200_000
