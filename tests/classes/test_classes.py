"""Several classes on one server, run from the browser of the computer that it is on."""

import asyncio
import re
import socket
from types import SimpleNamespace

import pytest
from tornado.httpclient import AsyncHTTPClient

from cardschool.classes.register import Register
from cardschool.server.network import addresses
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.schema import OWNED
from tests.classes.test_serving import BOWERS, joined, serving, teaching
from tests.tools.browsing import CARDSCHOOL, running
from tests.tools.device import Device
from widgets.presenter import plates

HOME = "/voila/render/en/index.ipynb"


@pytest.fixture
def server():
    with running([*CARDSCHOOL, "serve"]) as server:
        yield server


async def reads(device, path, form=None):
    return (await device.fetch(path, form)).body.decode()


async def at_the_computer(server):
    await (device := Device(server)).fetch("/classes")
    return device


def owners():
    with Store().transaction() as connection:
        return {row.learner for table in OWNED for row in connection.execute(table.select())}


@pytest.mark.slow
def test_only_the_person_at_the_computer_is_offered_a_class(server):
    strangers = [
        {"X-Forwarded-For": "10.0.0.7"},
        {"Forwarded": "for=10.0.0.7"},
        {"Via": "1.1 proxy"},
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://127.0.0.1:1"},
        {"Referer": "https://elsewhere.example/"},
    ]

    async def check():
        own = await at_the_computer(server)
        assert "Start a class" in await reads(own, HOME)
        form = f"_xsrf={own.cookies['_xsrf'].value}&action=create&name=3B"
        for headers in strangers:
            for request in ({}, {"method": "POST", "body": form}):
                reply = await AsyncHTTPClient().fetch(
                    f"{server.url}/classes", False, headers=own.headers | headers, **request
                )
                assert (headers, reply.code) == (headers, 403)
        relayed = await AsyncHTTPClient().fetch(server.url + HOME, headers=strangers[0])
        assert b"Start a class" not in relayed.body and Register(Store()).names() == []
        for _tap in range(2):
            assert (await own.fetch("/classes", {"action": "create", "name": "3B"})).code == 303
        assert Register(Store()).names() == ["3B"] and (await own.fetch("/teacher")).code == 200

    asyncio.run(check())
    with socket.create_connection(("127.0.0.1", server.port)) as old_proxy:
        old_proxy.sendall(f"GET /classes HTTP/1.0\r\nHost: 127.0.0.1:{server.port}\r\n\r\n".encode())
        assert b" 403 " in old_proxy.recv(100)


@pytest.mark.slow
def test_the_network_is_opened_only_when_asked_and_only_to_those_with_a_code(server):
    group, found = Register(Store()).create("3B", ["Ada"]), addresses.on_networks()

    async def check():
        teacher = await teaching(server, group)
        assert "Students can’t connect yet" in await reads(teacher, "/teacher/cards")
        if not found:
            assert "isn’t connected to a local network" in await reads(teacher, "/classes/network", {"action": "open"})
            return
        outside = SimpleNamespace(url=f"http://{found[0]}:{server.port}")
        with pytest.raises(ConnectionRefusedError):
            await Device(outside).fetch("/")
        await teacher.fetch("/classes/network", {"action": "open"})
        assert outside.url in await reads(teacher, "/teacher/cards")
        assert (await Device(outside).fetch(HOME)).headers["Location"] == "/join"
        assert (await (await teaching(outside, group)).fetch("/classes")).code == 403
        page = await (await joined(outside, group.learners[0])).open(BOWERS)
        assert "Right." in await page.tap("♥ Hearts", 2)
        await teacher.fetch("/classes/network", {"action": "close"})
        assert page.kernel not in server.kernels()
        with pytest.raises(ConnectionRefusedError):
            await Device(outside).fetch("/")

    asyncio.run(check())


@pytest.mark.slow
def test_each_class_sees_only_its_own_and_a_pupil_moves_with_their_work(server):
    register = Register(Store())
    one, other = register.create("3B", ["Ada", "Cy"]), register.create("4A", ["Bo"])
    (ada, cy), (bo,) = one.learners, other.learners

    async def check():
        ours, theirs = await teaching(server, one), await teaching(server, other)
        pupil = await joined(server, ada)
        await (page := await pupil.open(BOWERS)).tap("♦ Diamonds", 2)
        await ours.fetch("/teacher/homework", {"id": "a" * 12, "lesson": "euchre/05-tricks"})
        await ours.fetch("/teacher/project", {"topic": "euchre/bowers"})
        shown = await reads(theirs, "/teacher") + await reads(theirs, "/teacher/homework")
        assert not re.search("Ada|Missed by|Assigned |<span>★", shown)
        assert "Missed by 1 of 1" in await reads(ours, "/teacher")
        assert (await theirs.fetch(f"/teacher/learners/{ada.id}")).code == 404
        at = StoredProgress(Store(), ada.id).history().attempts[0].at.replace("+", "%2B")
        assert (
            "wasn’t found in this class"
            in (await theirs.open(f"en/class/answer.ipynb?learner={ada.id}&at={at}")).reads()
        )
        assert "From your teacher" not in str((await (await joined(server, bo)).open("en/index.ipynb")).states)
        assert (await pupil.fetch("/classes")).code == 403

        stale = await theirs.fetch("/teacher/homework", {"id": "a" * 12, "class": one.id, "lesson": "euchre/04-bowers"})
        assert stale.code == (await theirs.fetch(f"/teacher/live?class={one.id}&known=")).code == 409

        await ours.fetch(f"/teacher/learners/{ada.id}", {"to": other.id})
        assert "1/6" in await reads(theirs, "/teacher") and "Ada" not in await reads(ours, "/teacher")
        assert page.kernel not in server.kernels() and "answered 1 of" in str((await pupil.open(BOWERS)).states)

        await ours.fetch("/classes", {"action": "archive", "class": one.id})
        assert "has been archived" in await reads(Device(server), f"/join/{cy.code}")
        assert "already a class" in await reads(ours, "/classes", {"action": "rename", "class": one.id, "name": "4a"})
        for form in ({"action": "rename", "name": "4B"}, {"action": "unarchive"}):
            await ours.fetch("/classes", {"class": one.id, **form})
        await joined(server, cy)
        assert register.names() == ["4A", "4B"]

    asyncio.run(check())


@pytest.mark.slow
def test_under_one_class_no_page_strands_a_pupil_or_the_teacher():
    async def check(server, group):
        register, teacher = Register(Store()), await teaching(server, group)
        other, third = register.create("4A", ["Bo"]), register.create("5C")
        assert (await Device(server).fetch(f"/join/{other.learners[0].code}")).code == 404
        await teacher.fetch(f"/teacher/learners/{group.learners[0].id}", {"to": other.id})
        await joined(server, group.learners[0])
        await teacher.fetch(f"/join/{other.learners[0].code}")
        assert "Viewing as Bo" in await reads(teacher, HOME) and "4A" in await reads(teacher, "/teacher")
        await teacher.fetch("/classes", {"action": "open", "class": third.id})
        await teacher.fetch("/teacher/learners", {"action": "delete", "name": "5C"})
        assert (await teacher.fetch("/classes")).code == 200
        replies = [await teacher.fetch("/teacher/learners", {"action": "remove", "learner": "learner 1"}) for _ in "12"]
        assert [reply.code for reply in replies] == [303, 400] and len(register.find("3B").learners) == 1

    with serving() as (server, group):
        asyncio.run(check(server, group))


@pytest.mark.slow
def test_a_teacher_tries_the_course_as_a_pupil_and_stays_the_teacher(server):
    group = Register(Store()).create("3B", ["Ada"])

    async def check():
        teacher = await teaching(server, group)
        await teacher.fetch("/teacher/homework", {"id": "a" * 12, "lesson": "euchre/04-bowers"})
        await teacher.fetch("/trial", {})
        assert "From your teacher" in str((await teacher.open("en/index.ipynb")).states)
        await (await teacher.open(BOWERS)).tap("♦ Diamonds", 2)
        assert "Missed by" not in await reads(teacher, "/teacher/live?known=")
        assert "pick a topic" in (await teacher.open("en/class/projector.ipynb")).reads()
        await teacher.fetch(f"/join/{group.learners[0].code}")
        assert "Viewing as Ada" in await reads(teacher, HOME) and (await teacher.fetch("/teacher")).code == 200
        await teacher.fetch("/trial?stop=1", {})
        assert "Signed in: The teacher" in await reads(teacher, HOME)
        assert (await (pupil := await joined(server, group.learners[0])).fetch("/join")).code == 200
        assert (await pupil.fetch("/trial", {})).code == 403
        await teacher.fetch("/leave", {})
        assert (await teacher.fetch("/teacher/live?known=")).code == 409

    asyncio.run(check())


@pytest.mark.slow
def test_every_edited_name_is_saved_and_a_removed_pupil_leaves_nothing(server):
    register = Register(Store())
    group = register.create("3B", ["Ada", "Bo", "Cy", "Di"])
    ada, bo, cy, di = group.learners

    async def check():
        teacher, page = await teaching(server, group), await (await joined(server, di)).open(BOWERS)
        form = {f"{kind}-{each.id}": each.name for each in group.learners for kind in ("name", "was")}
        await teacher.fetch("/teacher/homework", {"id": "a" * 12, "lesson": "euchre/04-bowers", "learner": cy.id})
        assert 'value="Al"' in await reads(
            teacher, "/teacher/learners", form | {f"name-{ada.id}": "Al", f"name-{bo.id}": " ", "action": "save"}
        )
        register.rename(di, "Dee")
        for _tap in range(2):
            await teacher.fetch(
                "/teacher/learners", form | {f"name-{ada.id}": "Al", f"name-{bo.id}": "al", "action": f"remove {cy.id}"}
            )
        assert [each.label for each in register.find("3B").learners] == ["Al #1", "al #2", "Dee"]
        assert cy.id not in str(StoredProgress(Store(), group.id).all_saved(""))
        register.remove(di)  # As the command does, behind the server's back.
        assert "Right." in await page.tap("♥ Hearts", 2)
        assert owners() == {group.id}

    asyncio.run(check())


def test_namesakes_have_their_numbers_at_a_table():
    assert plates(["Anna Rossi #3", "Anna Rossi #17", "Al #1", "Annabella Verdi"]) == [
        "Anna #3",
        "Anna #17",
        "Al #1",
        "Annabella",
    ]
