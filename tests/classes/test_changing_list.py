"""What happens to worksheets, homework and saved games when students join, move or leave."""

import asyncio
import html
import re
from dataclasses import replace

import pytest

from cards.euchre.setup import Setup
from cardschool.classes.homework import STANDING, Assignment, Homework
from cardschool.classes.register import Register
from cardschool.progress.records import History
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.schema import SCHEMA
from cardschool.tables import seat_reports
from cardschool.tables.table import Player, Table
from tests.classes.test_classes import reads
from tests.classes.test_serving import joined, serving, teaching
from tests.tools.browsing import CARDSCHOOL, running
from widgets.euchre.study.analysis import FIRST

FOR_ADA, FOR_ALL, UNTOUCHED = "a" * 12, "b" * 12, "c" * 12


def words(page):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", page)).split())


async def sheets_and_key(teacher):
    """Return each student's printed sheet and their part of the answer key, by name."""
    page = await teacher.open("en/class/worksheet.ipynb?skill=euchre/bowers&each=1&count=4")
    await page.until(lambda: "Answer key" in page.reads(), 60)
    (paper,) = (state["value"] for state in page.states.values() if '"cs-paper"' in str(state.get("value")))
    sheets = re.findall(r'<section class="cs-pupil">.*?</section>', paper, re.S)
    keys = dict(re.findall(r"<div><h3>Sheet \w+ · (.*?)</h3>(.*?)</div>", paper, re.S))
    await page.close()
    return {name: (words(sheet), words(key)) for sheet, (name, key) in zip(sheets, keys.items(), strict=True)}


@pytest.mark.slow
def test_a_key_printed_after_the_list_has_changed_still_fits_each_students_sheet():
    async def check(server, group):
        teacher = await teaching(server, group)
        before = await sheets_and_key(teacher)
        await teacher.fetch("/teacher/learners", {"action": f"remove {group.learners[1].id}"})
        await teacher.fetch("/teacher/learners", {"action": "add", "names": "Latecomer"})
        after = await sheets_and_key(teacher)
        assert len({key for _sheet, key in before.values()}) == 4
        del before["Learner 1"]
        assert "Sheet E" in after.pop("Latecomer")[0] and after == before

    with serving(size=4) as (server, group):
        asyncio.run(check(server, group))


@pytest.mark.slow
def test_homework_and_its_results_follow_a_student_there_and_back():
    register = Register(Store())
    old, new = register.create("3A", ["Ada", "Bo"]), register.create("3B", ["Cy"])
    ada = old.learners[0]

    async def check(server):
        teacher = await teaching(server, old)
        await (board := await teacher.open("en/euchre/analyse.ipynb")).tap("Save for homework")
        await board.until(lambda: "saved as question 1" in board.reads(), 30)
        await teacher.fetch("/teacher/homework", {"id": FOR_ADA, "lesson": "euchre/04-bowers", "learner": ada.id})
        await teacher.fetch("/teacher/homework", {"id": FOR_ALL, "position": FIRST})
        await teacher.fetch("/teacher/homework", {"id": UNTOUCHED, "lesson": "euchre/06-scoring"})
        listed = words(await reads(teacher, "/teacher/homework"))
        assert (listed.count("This is for Ada."), listed.count("This is for the whole class.")) == (1, 2)
        await (await (await joined(server, ada)).open(f"en/class/homework.ipynb?set={FOR_ALL}")).tap("Go alone")

        await teacher.fetch(f"/teacher/learners/{ada.id}", {"to": new.id})
        assert "This is for Ada" not in await reads(teacher, "/teacher/homework")
        teacher = await teaching(server, new)
        assert words(await reads(teacher, "/teacher/homework")).count("This is for Ada.") == 2
        assert "Go alone · Mistake (1) Ada" in words(await reads(teacher, f"/teacher/homework/{FOR_ALL}"))
        assert (await teacher.fetch(f"/teacher/homework/{UNTOUCHED}")).code == 404

        await teacher.fetch(f"/teacher/learners/{ada.id}", {"to": old.id})
        assert "haven’t assigned any" in await reads(teacher, "/teacher/homework")
        teacher = await teaching(server, old)
        assert words(await reads(teacher, "/teacher/homework")).count("This is for") == 3
        assert "This is for Ada." in await reads(teacher, f"/teacher/homework/{FOR_ADA}")
        assert "Go alone · Mistake (1) Ada" in words(await reads(teacher, f"/teacher/homework/{FOR_ALL}"))

    with running([*CARDSCHOOL, "serve"]) as server:
        asyncio.run(check(server))


def test_brought_homework_is_shared_by_those_who_bring_it_and_never_replaces_the_classs_own():
    own, standing = Assignment(STANDING, "2027-01-02", lessons=("own",)), Assignment(STANDING, "2027-01-01")
    homework = Homework([own])
    for student in ("ada", "bo", "ada"):
        homework.take_in([standing], student)
    assert homework.assignments == [replace(standing, id="moved20270101", pupils=("ada", "bo")), own]


async def answer_practice(page, number, count):
    await page.until(lambda: f"{number} of {count}." in page.reads(), 60)
    await page.until(lambda: page.buttons() and "Continue" not in page.buttons(), 60)
    await page.tap(next(iter(page.buttons())))
    await page.tap("Continue")


@pytest.mark.slow
def test_practice_homework_has_its_own_run_of_the_assigned_length_and_says_when_it_is_done():
    async def check(server, group):
        teacher, student = await teaching(server, group), group.learners[1]
        device, practice = await joined(server, student), "en/sette/practice.ipynb?skill=homework&set="
        await teacher.fetch("/teacher/homework", {"id": FOR_ALL, "skill": "sette/betting", "answers": "12"})
        await answer_practice(page := await device.open(practice + FOR_ALL), 1, 12)
        await page.until(lambda: "2 of 12." in page.reads(), 60)
        await page.close()

        await teacher.fetch("/teacher/homework", {"id": FOR_ADA, "skill": "sette/totals", "answers": "3"})
        await answer_practice(page := await device.open(practice + FOR_ADA), 1, 3)
        await page.close()
        page = await device.open(practice + FOR_ADA)
        for number in (2, 3):
            await answer_practice(page, number, 3)
        await page.until(lambda: "You have finished this practice homework." in page.reads(), 30)
        assert "of 3." in page.reads() and "has 11 questions left" in page.reads()
        skills = [each.skill for each in StoredProgress(Store(), student.id).history().attempts]
        assert skills == ["betting", "totals", "totals", "totals"]
        await page.tap("Practice some more")
        await page.until(lambda: "2 of 12." in page.reads(), 60)
        await page.close()
        assert "You have finished this practice homework." in (await device.open(practice + FOR_ADA)).reads()
        assert "isn’t on your list" in (await device.open(practice + UNTOUCHED)).reads()

    with serving() as (server, group):
        asyncio.run(check(server, group))


def played(group, seated, silent=()):
    """Store a finished game of these students, with computers in the other seats. The silent ones made no move."""
    seats = [each and Player(each.id, has_moved=each not in silent) for each in seated]
    table = Table(kind="euchre", setup=Setup(level="beginner", length=4), host=seated[0].id, seats=seats)
    table.go_on()
    while not table.over:
        if table.mover is None:
            table.go_on()
        else:
            table.game = table.game.after(table.state.legal_moves()[-1])
    for player in table.players:
        player.has_moved = all(player.id != each.id for each in silent)
    records = seat_reports.take_records(table, {each.id: each.label for each in group.learners}.get)
    for who, history in records.items():
        StoredProgress(Store(), who).add(history)
    return records[seated[0].id].games[0]


def names_seen_by(student):
    return [game.transcript["names"] for game in StoredProgress(Store(), student.id).history().games]


def everything_stored():
    with Store().transaction() as connection:
        return str([connection.execute(table.select()).all() for table in SCHEMA.sorted_tables])


@pytest.mark.parametrize("how", ["remove", "merge", "delete the class"])
def test_a_removed_students_names_are_erased_even_after_a_rename_and_a_move(how, either_database):
    register = Register(Store())
    group, other = register.create("3A", ["Ada", "Zelda Oldname"]), register.create("3B")
    ada, zelda = group.learners
    played(group, [ada, zelda, None, None])
    played(group, [ada, None, zelda, None], silent=[zelda])
    assert "Zelda Oldname" in names_seen_by(ada)[0]
    register.rename(zelda, "Zelda Newname")
    register.move(zelda, other)
    if how == "remove":
        register.remove(zelda)
    elif how == "merge":
        register.merge(other, remove=[zelda])
    else:
        register.delete(other)
    assert "Zelda" not in everything_stored()
    assert [names[0] for names in names_seen_by(ada)] == ["Ada", "Ada"]


def test_erasing_spares_a_classmate_and_a_computer_of_the_same_name_and_finds_it_in_older_games():
    register, computer = Register(Store()), Setup().regular(2)
    group = register.create("3A", ["Ada", computer])
    ada, first = group.learners
    game = played(group, [ada, first, None, None])
    register.add(group, [computer])
    second = register.again(group).learners[-1]
    # An earlier release also named a student who never moved, and who so has no copy of the game.
    older = game.transcript | {"names": ["Ada", "", "", second.label]}
    StoredProgress(Store(), ada.id).add(
        History(games=(replace(game, at="2099-01-01T00:00:00.000000+00:00", seed="older", transcript=older),))
    )
    register.remove(second)
    assert names_seen_by(ada) == [["Ada", computer, computer, Setup().regular(3)], ["Ada", "", "", ""]]
