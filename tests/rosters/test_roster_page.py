"""The roster's page, by real clicks, against a server that these tests start."""

import asyncio
import base64
import html
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.rosters.test_roster import workbook
from tests.rosters.test_roster_questions import filtered_xlsx
from tests.tools.browsing import CARDSCHOOL, chromium, launch, running, watched_page
from tests.tools.device import Device

KNOWN = ["Anna Rossi", "Tam Wrenfeild", "Ugo Neri", "Eva Bo"]


@pytest.fixture
def served():
    group = Register(Store()).create("3B", KNOWN)
    with running([*CARDSCHOOL, "serve", "--class=3B", "--host=127.0.0.1"]) as server:
        yield server, group


def learners():
    return [(each.name, each.code) for each in Register(Store()).find("3B").learners]


def form_in(reply):
    """What a browser would send with nothing touched."""
    fields = re.findall(r'<input (?:type="hidden"|class="name") name="([^"]+)" value="([^"]*)"', reply.body.decode())
    return {name: html.unescape(value) for name, value in fields}


@pytest.mark.slow
def test_nothing_is_saved_unseen_or_twice_and_only_by_the_teacher(served):
    async def check(server, group):
        teacher, pupil, before = Device(server), Device(server), learners()
        await teacher.fetch(f"/teach/{group.teacher_key}")
        await teacher.fetch("/teacher/learners")
        await pupil.fetch("/join")
        await pupil.fetch(f"/join/{group.learners[0].code}")
        pasted = {"names": "Class 3B\nROSSI ANNA\n<b>Ada</b> Re\nLeo Sa\n", "action": "save"}
        assert (await pupil.fetch("/teacher/roster", pasted)).code == 403
        preview = await teacher.fetch("/teacher/roster", pasted)
        assert preview.code == 200 and b"<b>Ada" not in preview.body and learners() == before

        form = form_in(preview) | {"action": "save"}
        for unseen in ({"take": 1}, {"heading": 2, "first": 0}):
            assert b"Nothing is saved yet" in (await teacher.fetch("/teacher/roster", form | unseen)).body
        for wrong, told in (({"name-4": "x" * 101}, "100 characters or fewer"), ({"first": 9}, "nothing in column J")):
            refused = await teacher.fetch("/teacher/roster", form | wrong)
            assert refused.code == 400 and told in refused.body.decode() and "Ada" in form_in(refused)["name-3"]
        assert learners() == before

        form |= {"remove": group.learners[0].id}  # She is in the list, so she cannot have gone.
        taps = await asyncio.gather(*(teacher.fetch("/teacher/roster", form) for _ in range(3)))
        assert [tap.code for tap in taps] == [303] * 3 and learners()[:4] == before
        assert [name for name, _ in learners()[4:]] == ["<b>Ada</b> Re", "Leo Sa"]

        refused = await teacher.fetch("/teacher/roster", {"names": '"Mia Lo\nIvo Pi\nAl Re'})
        assert refused.code == 400 and "Ivo Pi\nAl Re</textarea>" in refused.body.decode()

    asyncio.run(check(*served))


@pytest.mark.slow
@pytest.mark.skipif(not chromium(), reason="needs Chromium on the PATH, or named in CARDSCHOOL_CHROMIUM")
def test_a_teacher_changes_the_columns_the_rows_and_the_merge(served, tmp_path):
    (server, group), (anna, tam, _, eva) = served, learners()
    rows = [["Rossi", "Anna"], ["Wrenfield", "Tam"], ["Verdi", "Luka"], ["Blu", "Ivo"], ["Student", "Test"]]
    (file := tmp_path / "names.xlsx").write_bytes(workbook(List=[["Surname", "Called"], *rows]))
    with sync_playwright() as playwright:
        page = watched_page(launch(playwright).new_context(viewport={"width": 360, "height": 740}))
        page.goto(f"{server.url}/teach/{group.teacher_key}")
        page.goto(f"{server.url}/teacher/learners")
        page.set_input_files("#roster", file)
        page.get_by_role("button", name="Preview the list").click()
        expect(page.get_by_text("only first names or only last names")).to_be_visible()
        page.get_by_label("First name or full name").select_option(label="B (Called)")
        page.get_by_label("Last name, if it has its own column").select_option(label="A (Surname)")
        page.get_by_role("button", name="Read the list again").click()
        page.get_by_label("Name: Row 4").fill("Luca Verdi")
        page.get_by_label("Leave out: Ivo Blu").check()
        page.get_by_label("Remove: Ugo Neri").check()
        page.get_by_role("button", name="Save the names").click()
        expect(page.get_by_role("alert")).to_contain_text("whether it is the same student")
        assert [name for name, _ in learners()] == KNOWN
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.get_by_label("This is Tam Wrenfeild").check()
        page.get_by_label("Include: Student").check()
        page.get_by_role("button", name="Update preview").click()
        page.get_by_role("button", name="Save the names").click()
        expect(page.get_by_text("The names have been saved.")).to_be_visible()
        assert page.problems == []
    assert learners()[:3] == [anna, ("Tam Wrenfield", tam[1]), eva]
    assert [name for name, _ in learners()[3:]] == ["Luca Verdi", "Test Student"]


@pytest.mark.slow
@pytest.mark.skipif(not chromium(), reason="needs Chromium on the PATH, or named in CARDSCHOOL_CHROMIUM")
def test_a_question_must_be_answered_before_the_names_are_saved(served, tmp_path):
    server, group = served
    two_questions = "First name,Prefix,Last name\nMădălina,van der,Velmen\n".encode("cp1250")
    with sync_playwright() as playwright:
        page = watched_page(launch(playwright).new_context(viewport={"width": 360, "height": 740}))
        page.goto(f"{server.url}/teach/{group.teacher_key}")
        for content, answers in (
            (two_questions, ["Mădălina Velmen windows-1250", "Mădălina van der Velmen"]),
            (filtered_xlsx(), ["No, leave out the hidden rows."]),
        ):
            (file := tmp_path / "names").write_bytes(content)
            before = learners()
            page.goto(f"{server.url}/teacher/learners")
            page.set_input_files("#roster", file)
            page.get_by_role("button", name="Preview the list").click()
            for answer in answers:
                page.get_by_role("button", name="Save the names").click()
                expect(page.get_by_role("alert")).to_contain_text("Answer the question below first")
                assert learners() == before and page.evaluate("document.documentElement.scrollWidth") <= 360
                page.get_by_role("radio", name=answer).check()
                page.get_by_role("button", name="Use this answer").first.click()
            page.get_by_role("button", name="Save the names").click()
            expect(page.get_by_text("The names have been saved.")).to_be_visible()
        assert page.problems == []
    assert [name for name, _ in learners()] == [*KNOWN, "Mădălina van der Velmen"]


@pytest.mark.slow
def test_an_answer_outlasts_its_question(served):
    async def check(server, group):
        teacher = Device(server)
        await teacher.fetch(f"/teach/{group.teacher_key}")
        await teacher.fetch("/teacher/learners")
        form = {"content": base64.urlsafe_b64encode(filtered_xlsx()).decode(), "hidden": "skip"}
        form = form_in(await teacher.fetch("/teacher/roster", form))
        preview = await teacher.fetch("/teacher/roster", form | {"take": "3 5"})
        assert b"hidden or filtered" not in preview.body
        assert (await teacher.fetch("/teacher/roster", form_in(preview) | {"action": "save"})).code == 303

    asyncio.run(check(*served))
    assert [name for name, _ in learners()] == [*KNOWN, "Leo Sala"]
