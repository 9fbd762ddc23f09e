"""A game that brings its own files and one registration has lessons, practice, play, friends and review."""

import asyncio
from pathlib import Path

import pytest

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.classes.test_serving import SERVE, joined, teaching
from tests.friends.test_pages import table_of
from tests.tools import own_course
from tests.tools.browsing import running
from tests.tools.hurried import HURRIED

IMPORT = ("import", "from tests.dare.table import CELLS, hold_or_dare")


async def to_the_end(page):
    while "Game over." not in page.reads():
        await page.until(lambda: page.buttons() or "Game over." in page.reads(), 30)
        if wanted := {"Dare", "Next hand"} & set(page.buttons()):
            await page.tap(wanted.pop(), seconds=30)
        await asyncio.sleep(0.02)
    return page.reads()


@pytest.mark.slow
def test_a_third_game_gets_everything(tmp_path):
    folder = own_course.copy_to(tmp_path) / "en/dare"
    lesson = ("six", "hold_or_dare(6)"), ("one", "hold_or_dare(1)"), ("end", 'CELLS.lesson_end("01-nerve")')
    own_course.write(folder / "01-nerve.ipynb", ("title", "# 1. Nerve"), IMPORT, *lesson)
    for name in ("practice", "play", "friends", "review"):
        own_course.write(folder / f"{name}.ipynb", ("title", f"# {name}"), IMPORT, ("table", f"CELLS.{name}()"))

    async def check(server, group):
        ada, bo = devices = [await joined(server, learner) for learner in group.learners]
        page = await ada.open("en/dare/01-nerve.ipynb")
        assert "Best move. Your number is the higher 83%" in await page.tap("Dare", 0)
        assert "Big mistake." in await page.tap("Dare", 1)
        await page.until(lambda: "You have finished this lesson" in str(page.states), 10)

        page = await bo.open("en/dare/practice.ipynb")
        await page.tap("Start practicing")
        assert "Average points" in await page.tap("Hold")

        page = await ada.open("en/dare/play.ipynb")
        await page.tap("Start the game")
        assert "Where the result came from" in await to_the_end(page)

        pages, _ = await table_of(devices, page="en/dare/friends.ipynb")
        for told in await asyncio.gather(*map(to_the_end, pages)):
            assert "The game code is" in told and "Where the result came from" not in told

        page = await bo.open("en/dare/review.ipynb")
        await page.tap(*page.buttons())
        await page.until(lambda: "graded 3 of 3 decisions" in page.reads(), 20)
        home = await ada.open("en/index.ipynb")
        assert "of 2. Sixes" in str(home.states)
        shown = (await (await teaching(server, group)).fetch("/teacher")).body.decode()
        assert "Dare: Nerve, exercise 2" in shown and "✓" in shown.partition("grid-dare")[2]

    env = {"CARDSCHOOL_GAMES": "tests.dare", "CARDSCHOOL_COURSE": str(folder.parents[1])}
    group = Register(Store()).create("3B", ["Ada", "Bo"])
    with running([*HURRIED, *SERVE[3:]], env | {"PYTHONPATH": str(Path(__file__).parents[2])}) as server:
        asyncio.run(check(server, group))
