"""No route gives a student a position, seed or grade before its time.

`docs/reference/early-answers.md` lists the routes.
"""

import asyncio
import html
import json
import re
from urllib.parse import urlencode

import pytest

from cards.euchre.analysis.position import Position
from cards.euchre.setup import Setup
from cards.exercise import DECISION, Recipe
from cardschool import saved
from cardschool.classes.register import Register
from cardschool.learning import links
from cardschool.progress import file
from cardschool.progress.store import STORE_METHODS
from cardschool.runtime import calls
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.tables import stored
from cardschool.tables.actions import Leave
from cardschool.tables.seating import seat_everyone
from cardschool.words import say
from tests.classes.test_serving import BOWERS, SERVE, joined, serving, teaching
from tests.friends.test_tables import House, hurried, in_a_house  # noqa: F401
from tests.tools.browsing import running
from tests.tools.saving import store_json
from widgets.games.analysis_board import POSE

KEY = "0123456789ab"
QUESTION = "position/1 | dealer 3 | standard | 0-0 to 10 | JS AS 9S KH TD | QS"
AT_ANOTHER_SCORE_AND_SEAT = "position/1 | dealer 0 | standard | 3-1 to 10 | 9C TC JC QC KC / TD KH 9S AS JS | QS"
UNRELATED = "position/1 | dealer 3 | standard | 0-0 to 10 | JC AC 9C KH TD | QC"
WITHHELD, LINK = "Your teacher has asked a question about these cards", "Link to this position"
GRADES = re.compile("Best move|Good move|[Mm]istake\\.|Right\\.|Not quite|best move is|The numbers")
READ_GAMES = calls.StoreCall.of("games", "euchre", 9)
ABOUT_THE_RECORD = ("index", "euchre/level", "euchre/practice", "euchre/review")


def board_at(text):
    return "en/euchre/analyse.ipynb?" + urlencode({"position": text})


def link_to(text):
    return "en/euchre/position.ipynb?p=" + links.write(links.Link("euchre", Recipe(DECISION, (text,))))


def sent(page):
    """Return everything that a page's browser has been sent by its kernel."""
    return html.unescape(json.dumps(page.states, ensure_ascii=False) + "".join(page.heard))


async def opens(device, address, expected):
    page = await device.open(address)
    await page.until(lambda: expected in page.reads(), 60)
    await page.close()
    return sent(page)


async def pages_about_the_record(device):
    """Return the words on each page that is made from the student's record."""
    shown = {}
    for name in ABOUT_THE_RECORD:
        page = await device.open(f"en/{name}.ipynb")
        values = (state.get("value") for state in page.states.values())
        shown[name] = sorted(value for value in values if isinstance(value, str))
        await page.close()
    return shown


async def is_withheld_everywhere(device):
    for address in (link_to(QUESTION), board_at(QUESTION), board_at(AT_ANOTHER_SCORE_AND_SEAT)):
        assert not GRADES.search(await opens(device, address, WITHHELD))
    assert GRADES.search(await opens(device, board_at(UNRELATED), "Why not the others?"))


def test_every_call_has_been_checked_for_early_answers():
    """A student's page gets all that it knows of the class from these calls. Check a new one, and then list it."""
    from_the_record = {"StoreCall", "summary", "history", "games", "attempts", "saved", "all_saved"}
    about_a_table = {"ReadTable", "OpenTable", "Act"}
    never_sent_to_the_browser = {"ReadQuestion", "ReadHomework"}
    for_teachers = {"ReadNames", "ReadAnswer", "KeepPosition"}
    without_cards = {"ReadRequest", "holding", "IsWithheld", "ReadPool", "AddTrials", "ReadNetwork", "OpenToFriends"}
    with_a_reply = {kind.__name__ for kind in calls.Call.__subclasses__() if kind.__orig_bases__ != (calls.Call[None],)}
    with_a_reply |= {name for name, method in STORE_METHODS.items() if method.result_type is not type(None)}
    assert with_a_reply == from_the_record | about_a_table | never_sent_to_the_browser | for_teachers | without_cards


@pytest.mark.slow
def test_homework_gives_no_link_or_advice_until_it_is_answered():
    async def check(server, group):
        teacher, (left_out, ada, bo) = await teaching(server, group), group.learners
        await (board := await teacher.open(board_at(QUESTION))).tap("Save for homework")
        await board.until(lambda: "saved as question 1" in board.reads(), 30)
        form = {"id": KEY, "position": str(Position.from_text(QUESTION)), "learner": [ada.id, bo.id]}
        await teacher.fetch("/teacher/homework", form | {"skill": "euchre/bowers"})

        device = await joined(server, ada)
        await is_withheld_everywhere(device)
        assert "JS AS" not in str(await pages_about_the_record(device))
        assert LINK not in await opens(device, f"en/euchre/practice.ipynb?skill=homework&set={KEY}", "1 of 10")
        assert LINK not in sent(await device.open(BOWERS))
        page = await device.open(f"en/class/homework.ipynb?set={KEY}")
        await page.until(lambda: "Pass" in page.buttons(), 60)
        assert not re.search(f"{LINK}|position/1|position.ipynb|analyse.ipynb|{GRADES.pattern}", sent(page))

        await page.tap("Pass")
        await page.until(lambda: LINK in page.reads(), 30)
        await opens(device, board_at(QUESTION), "Why not the others?")
        await opens(await joined(server, bo), link_to(QUESTION), WITHHELD)  # Ada may send her link to Bo.
        for free in (teacher, await joined(server, left_out)):
            await opens(free, board_at(QUESTION), "Why not the others?")

    with serving() as (server, group):
        asyncio.run(check(server, group))


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["Reveal the answer", "closed"])
def test_a_vote_has_no_grade_anywhere_until_voting_ends_and_it_outlives_a_restart(ending):
    group = Register(Store()).create("3B", ["Ada"])
    record = StoredProgress(Store(), group.learners[0].id)

    async def vote(server):
        await (board := await (await teaching(server, group)).open(board_at(QUESTION))).tap(say(POSE))
        device = await joined(server, group.learners[0])
        await (page := await device.open("en/class/question.ipynb")).until(lambda: "Pass" in page.buttons(), 60)
        await page.tap("Go alone")
        await page.until(lambda: "Your vote is in" in page.reads(), 30)
        assert not re.search(f"{LINK}|position/1|{GRADES.pattern}", sent(page))
        assert not record.history() and not record.summary().answers  # Every page and the file are made from these.
        assert "Your skills will show here" in str(await pages_about_the_record(device))
        assert not GRADES.search(await opens(device, "en/class/question.ipynb", "Your vote is in"))
        await is_withheld_everywhere(device)
        await board.close()

    async def end(server):
        teacher = await teaching(server, group)
        if ending == "closed":
            await teacher.fetch("/teacher/project", {"action": "close"})
        else:
            await (projector := await teacher.open("en/class/projector.ipynb")).tap(ending)
            await projector.until(lambda: "How the class voted" in projector.reads(), 30)
        (answer,) = record.history().attempts
        assert (answer.source, answer.move, answer.right) == ("class", "alone S", False)
        await opens(await joined(server, group.learners[0]), board_at(QUESTION), "Why not the others?")

    for part in (vote, end):
        with running(SERVE) as server:
            asyncio.run(part(server))


async def first_table_finishes(house):
    tables = seat_everyone(list("abcdefg"), "euchre", Setup(length=4), True, True)
    await house.service.open(*tables)
    house.kind, house.table, people = "euchre", tables[0].id, [player.id for player in tables[0].players]
    await house.finish(people)
    return tables, people[0]


@in_a_house
async def test_a_finished_duplicate_table_gets_no_hands_or_seed_until_the_last_one_finishes(house, monkeypatch):
    (first, last), who = await first_table_finishes(house)
    seed = first.game.seed
    asked = [calls.ReadTable("euchre", first.id), *map(calls.StoreCall.of, ("history", "summary", "all_saved"))]
    replies = [call.written_reply(await house.call(who, call)) for call in (*asked, READ_GAMES)]
    replies.append(file.write(await house.call(who, calls.StoreCall.of("history")), {}).decode())
    assert not [reply for reply in replies if seed in reply or "euchre/1 |" in reply]
    assert (await house.look(who)).pairs and (await house.look(who)).deals_are_in_play

    leaver = first.players[-1].id
    await house.do(leaver, Leave())
    restarted = await House().start()
    restarted.kind, restarted.table = "euchre", last.id
    await restarted.finish([player.id for player in last.players])
    restarted.table = first.id
    seen = await restarted.look(who)
    assert seen.seed == seed and "euchre/1 |" in str(seen.transcript) and not seen.deals_are_in_play
    for each in "abcdefg":
        assert [game.seed for game in await restarted.call(each, READ_GAMES)] == [seed]


@in_a_house
async def test_a_finished_duplicate_game_is_recorded_when_the_teacher_closes_the_round(house, monkeypatch):
    tables, who = await first_table_finishes(house)
    for table in tables:
        await house.service.close(table)
    assert len(await house.call(who, READ_GAMES)) == 1


@in_a_house
async def test_a_duplicate_table_that_everyone_has_left_keeps_nobody_waiting(house, monkeypatch):
    (first, last), who = await first_table_finishes(house)
    house.table = last.id
    for player in last.players:
        await house.do(player.id, Leave())
    house.table = first.id
    assert (await house.look(who)).transcript and await house.call(who, READ_GAMES)


@pytest.mark.slow
def test_the_page_of_a_finished_duplicate_table_offers_its_review_only_when_the_round_is_over():
    group = Register(Store()).create("3B", [f"Learner {number}" for number in range(5)])
    first, last = seat_everyone([each.id for each in group.learners], "euchre", Setup(length=4), True, True)
    while not first.over:
        if first.mover is None:
            first.go_on()
        else:
            first.game = first.game.after(first.state.legal_moves()[-1])
    for table in (first, last):
        table.touched = 4e9
        for player in table.players:
            player.has_moved = True
        store_json(saved.FRIENDS_TABLE.of(table.id).name, stored.write(table), group.id)

    async def check(server):
        device = await joined(server, group.learner(first.players[0].id))
        page = await device.open("en/euchre/friends.ipynb")
        await page.until(lambda: "Other tables are still playing these cards" in page.reads(), 60)
        assert "Review the game" not in page.buttons() and "same cards as you" in page.reads()
        everything = sent(page) + str(await pages_about_the_record(device))
        assert not re.search(f"{first.game.seed}|position/1|position.ipynb.p=|analyse.ipynb.position=", everything)
        for player in last.players:
            await (await teaching(server, group)).fetch("/teacher/learners", {"action": f"remove {player.id}"})
        await page.until(lambda: "Review the game" in page.buttons() and first.game.seed in page.reads(), 30)

    with running(SERVE) as server:
        asyncio.run(check(server))
