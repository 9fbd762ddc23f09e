"""The button that opens a table to the local network, on a server that the test starts."""

import asyncio
import re
from types import SimpleNamespace

import pytest

from cardschool.classes.register import Register
from cardschool.server.network import addresses
from cardschool.store import Store
from tests.classes.test_serving import joined, teaching
from tests.tools.browsing import CARDSCHOOL, running
from tests.tools.device import Device

PAGE, OPEN = "en/sette/friends.ipynb", "Let other devices join"


@pytest.mark.slow
def test_the_host_lets_in_only_those_with_the_link_and_no_class():
    group, found = Register(Store()).create("3B", ["Ada"]), addresses.on_networks()

    async def check(server):
        host = await Device(server).open(PAGE)
        await host.tap("Open a table")
        await host.until(lambda: "Casa Ferri rules" in host.reads())
        await host.tap(OPEN)
        if not found:
            await host.until(lambda: "isn’t connected to a local network" in host.reads())
            return
        outside = SimpleNamespace(url=f"http://{found[0]}:{server.port}")
        await host.until(lambda: f"{outside.url}/voila/render/{PAGE}?table=" in host.reads())
        link = PAGE + re.search(r"\?table=[0-9a-f]{16}", host.reads())[0]
        closed = ["/voila/render/en/index.ipynb", f"/voila/render/{PAGE}?table=0", "/join", "/classes", "/teacher"]
        closed += [f"/join/{group.learners[0].code}", f"/teach/{group.teacher_key}"]
        assert {path: (await Device(outside).fetch(path)).code for path in closed} == dict.fromkeys(closed, 403)

        guest = await (phone := Device(outside)).open(link)
        await guest.tap("Sit down")
        await host.until(lambda: "Player 2 has joined the table." in host.reads())
        assert not {OPEN, "Disconnect other devices"} & set(guest.buttons(kind="setting"))
        assert [(await phone.fetch(path)).code for path in closed[2:]] == [403] * 5

        teacher = await teaching(server, group)
        assert "Students can’t connect yet" in (await teacher.fetch("/teacher/cards")).body.decode()
        await teacher.fetch("/classes/network", {"action": "open"})
        student = await (await joined(outside, group.learners[0])).open("en/index.ipynb")
        await host.tap("Disconnect other devices")
        await host.until(lambda: OPEN in host.buttons(kind="setting"), 20)
        assert guest.kernel not in server.kernels() and student.kernel in server.kernels()
        assert (await phone.fetch(f"/voila/render/{link}")).headers["Location"].startswith("/join")
        await teacher.fetch("/classes/network", {"action": "close"})
        with pytest.raises(ConnectionRefusedError):
            await phone.fetch("/")

    with running([*CARDSCHOOL, "serve"]) as server:
        asyncio.run(check(server))


@pytest.mark.slow
def test_a_teacher_seats_the_class_with_their_own_house_rules():
    group = Register(Store()).create("3B", ["Ada"])

    async def check(server):
        teacher, student = await teaching(server, group), await joined(server, group.learners[0])
        lobby = await teacher.open("en/euchre/friends.ipynb")
        await lobby.tap("Settings")
        await lobby.tap("Deal again")
        await lobby.until(lambda: "<b>Deal again" in str(lobby.states))
        page = (await teacher.fetch("/teacher/tables")).body.decode()
        assert page.count("No house rules") == 1 and "euchre/night.ipynb" in page
        form = {"action": "seat", "format": "euchre-5", "learner": group.learners[0].id}
        for extra in ({}, {"house_rules": "1"}):
            await teacher.fetch("/teacher/tables", form | extra)
            assert ("Stick the dealer" in (await student.open("en/euchre/friends.ipynb")).reads()) == bool(extra)

    with running([*CARDSCHOOL, "serve"]) as server:
        asyncio.run(check(server))
