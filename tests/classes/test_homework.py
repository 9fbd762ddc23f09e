"""Homework, each pupil's story, and the export that holds the same."""

import asyncio
import html
import io
import json
import re
from dataclasses import replace
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from cardschool.classes import homework_results, student_activity
from cardschool.classes.homework import Assignment, Homework
from cardschool.classes.overview import StudentRow
from cardschool.classes.register import Learner
from cardschool.classes.teachers_positions import TeachersPosition
from cardschool.progress.records import Attempt, History
from cardschool.serialization import versioned
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.results import Results
from tests.classes.test_classes import reads
from tests.classes.test_serving import BOWERS, joined, serving, teaching
from tests.learning.test_progress import LATEST, SAMPLES, file
from widgets.euchre.study.analysis import FIRST

KEY = "0123456789ab"


def words(page):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", page)).split())


@pytest.mark.slow
def test_homework_is_set_found_done_and_told(either_database):
    due = date.today() + timedelta(7)

    async def check(server, group):
        teacher, (left_out, one, other) = await teaching(server, group), group.learners
        await (board := await teacher.open("en/euchre/analyse.ipynb")).tap("Save for homework")
        await board.until(lambda: "saved as question 1" in board.reads(), 30)
        form = {"id": KEY, "position": FIRST, "lesson": "euchre/04-bowers", "learner": [one.id, other.id], "due": due}
        for change, cause in [
            ({"due": "2020-01-01"}, "has already passed"),
            ({"due": "soon"}, "not a date"),
            ({"answers": "0"}, "1 to 100"),
            ({"position": [], "lesson": []}, "Check at least"),
        ]:
            refused = await reads(teacher, "/teacher/homework", form | change)
            assert cause in refused and f'value="{one.id}" checked' in refused
        for _tap in range(2):
            where = (await teacher.fetch("/teacher/homework", form)).headers["Location"]
        assert "You assigned this to 2 students" in await reads(teacher, where)
        assert words(await reads(teacher, "/teacher/homework")).count("Finished by 0 of 2") == 1

        outsider = await joined(server, left_out)
        assert "From your teacher" not in str((await outsider.open("en/index.ipynb")).states)
        assert "isn’t on your list" in (await outsider.open(f"en/class/homework.ipynb?set={KEY}")).reads()
        for learner, move in ((one, "Go alone"), (other, "Order it up")):
            device = await joined(server, learner)
            home = await device.open("en/index.ipynb")
            shown = words(home.states[home.having("cs-home")[0]]["value"])
            assert re.match(
                r"From your teacher: Due .{10,13} Euchre, 4. The bowers 0/6 1 question from the teacher 0/1", shown
            )
            await (await device.open(f"en/class/homework.ipynb?set={KEY}")).tap(move)
        assert "answered all" in (await device.open(f"en/class/homework.ipynb?set={KEY}")).reads()
        await (await device.open(BOWERS)).tap("♦ Diamonds", 2)
        marks = words(await reads(teacher, where))
        assert "Order it up · Best move (1) Learner 2 Go alone · Mistake (1) Learner 1" in marks
        assert "Learner 2 2/7 In progress" in marks

        told = await reads(teacher, f"/teacher/learners/{other.id}")
        assert re.search("Euchre: Homework 1 of 1 correct .{5} Euchre: 4. The bowers 0 of 1 correct", words(told))
        assert all(each.link for each in StoredProgress(Store(), other.id).history().attempts)
        (link,) = re.findall(r'/voila/render/(en/class/answer[^"]+)', html.unescape(told))
        table = await teacher.open(link)
        await table.until(
            lambda: "Which suit does J♦ count as? Learner 2 answered “♦ Diamonds”. Not quite." in table.reads(), 30
        )

        book = openpyxl.load_workbook(io.BytesIO((await teacher.fetch("/teacher/results.xlsx")).body))
        answers, days, homework, positions = (list(sheet.values)[1:] for sheet in book.worksheets[1:])
        assert answers[-1][11] == f"{server.url}/voila/render/{link}" and len(answers) == len(days) == 3
        assert homework[1][2].date() == due
        assert homework[1][3:7] == ("Euchre, 4. The bowers; 1 question from the teacher", "In progress", 2, 7)
        assert [(row[0], row[4]) for row in positions] == [("Learner 1", "Go alone"), ("Learner 2", "Order it up")]

        await teacher.fetch(where, {"action": "withdraw"})
        await teacher.fetch("/teacher/homework", {"id": "b" * 12, "skill": "sette/totals", "answers": "1"})
        await teacher.fetch("/teacher/learners", {"action": "add", "names": "Latecomer"})
        assert "Finished by 0 of 4" in await reads(teacher, "/teacher/homework")
        await teacher.fetch("/teacher/homework", {"id": "c" * 12, "skill": ["sette/the matta", "sette/betting"]})
        practice = await outsider.open(f"en/sette/practice.ipynb?skill=homework&set={'b' * 12}")
        await practice.until(practice.buttons)
        await practice.tap(next(iter(practice.buttons())))
        await teacher.fetch(f"/teacher/homework/{'c' * 12}", {"action": "withdraw"})
        assert "You have finished all your homework" in str((await outsider.open("en/index.ipynb")).states)

        in_a_game = file.read("", LATEST.encode())[0].attempts[-1]
        StoredProgress(Store(), left_out.id).add(History((replace(in_a_game, imported=False),)))
        table = await teacher.open(f"en/class/answer.ipynb?learner={left_out.id}&at={in_a_game.at.replace('+', '%2B')}")
        await table.until(lambda: "In a game, &lt;script&gt;alert(1)&lt;/script&gt; chose" in table.reads(), 30)

    with serving() as (server, group):
        asyncio.run(check(server, group))


def answer(at, **more):
    usual = {"game": "sette", "skill": "totals", "source": "practice", "position": at, "right": True}
    return Attempt(at=f"2026-03-{at}:00.000000+00:00", **usual | more)


def test_practice_counts_from_when_it_was_set_and_what_is_brought_in_is_told_apart():
    made = (
        answer("01T08:00"),
        answer("01T10:00"),
        answer("01T23:30", skill="the matta"),
        answer("02T10:00", imported=True),
    )
    (own := StoredProgress(Store(), "a")).add(History(made))
    row = StudentRow(Learner("a", "Ada", ""), own.summary(earned=True), own.summary())
    set_ = Assignment(
        KEY, "2026-03-01T09:00:00.000000+00:00", date(2026, 3, 8), practice=(("sette", "totals"),), answers=3
    )
    on_the_day, after = (homework_results.marks(Results(Store()), set_, [row], date(2026, 3, day))[0] for day in (8, 9))
    assert (on_the_day.progress, on_the_day.brought, on_the_day.state, after.state) == (
        (2, 3),
        1,
        "In progress",
        "Overdue",
    )

    told = student_activity.StudentActivity(Results(Store()), "a", ZoneInfo("Europe/Rome"))
    assert len(list(told.answers())) == 3
    days = {day.day: [(deed.answers, deed.brought) for deed in deeds] for day, deeds in told.days().items()}
    assert days == {1: [(2, False)], 2: [(1, False), (1, True)]}


def test_version_1_of_homework_reads_whole():
    saved = json.loads((SAMPLES / "homework-v1.json").read_bytes())
    assert json.loads(json.dumps(versioned(read := Homework.read(saved), 1))) == saved
    assert read.assignments[0].due == date(2026, 3, 8) and TeachersPosition(read.kept[0]).hand.count(" ") == 4


def test_version_2_of_homework_reads_whole_with_a_question_from_each_game():
    saved = json.loads((SAMPLES / "homework-v2.json").read_bytes())
    read = Homework.read(saved)
    assert json.loads(json.dumps(versioned(read, 2))) == saved
    assert {TeachersPosition(text).address.partition("/")[0] for text in read.kept} == {"euchre", "sette"}
    assert TeachersPosition(read.kept[-1]).hand == "The 3 of cups and the Fante of swords"


@pytest.mark.slow
def test_one_assignment_asks_the_teachers_questions_from_both_games_and_either_can_be_voted_on():
    async def check(server, group):
        teacher, student = await teaching(server, group), group.learners[1]
        for number, game in enumerate(("sette", "euchre"), 1):
            await (board := await teacher.open(f"en/{game}/analyse.ipynb")).tap("Save for homework")
            await board.until(lambda board=board, number=number: f"saved as question {number}" in board.reads(), 60)
        form = html.unescape(await reads(teacher, "/teacher/homework"))
        assert "Open the Sette e Mezzo analysis board" in form
        await teacher.fetch("/teacher/homework", {"id": KEY, "position": re.findall('"position" value="(.*?)"', form)})

        device = await joined(server, student)
        board = await device.open("en/sette/analyse.ipynb")
        await board.until(lambda: "Your teacher has asked a question about these cards" in board.reads(), 60)
        page = await device.open(f"en/class/homework.ipynb?set={KEY}")
        for button in ("Stand", "Continue", "Pass"):
            await page.tap(button, seconds=60)
        answers = StoredProgress(Store(), student.id).history().attempts
        assert [(each.game, each.move) for each in answers] == [("sette", "stand"), ("euchre", "pass")]
        assert re.search(r"Stand · .*? \(1\) Learner 1", words(await reads(teacher, f"/teacher/homework/{KEY}")))

        await (await teacher.open("en/sette/analyse.ipynb")).tap("Ask the class")
        vote = await device.open("en/class/question.ipynb")
        await vote.tap("Stand", seconds=60)
        await vote.until(lambda: "Your vote is in" in vote.reads(), 60)

    with serving() as (server, group):
        asyncio.run(check(server, group))
