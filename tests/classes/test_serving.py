"""Who may do what, and that nothing is lost, against servers that these tests start."""

import asyncio
import html
import os
import subprocess
import time
from contextlib import contextmanager

import psutil
import pytest
from tornado.httpclient import HTTPClientError

from cardschool.classes.register import Register
from cardschool.server.auth import class_sign_in, throttle
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.tools.browsing import CARDSCHOOL, eventually, running
from tests.tools.device import Device, Page

BOWERS = "en/euchre/04-bowers.ipynb"
SERVE = [*CARDSCHOOL, "serve", "--class=3B", "--host=127.0.0.1"]
AWKWARD = "<script>alert(1)</script>"


@contextmanager
def serving(*arguments, size=3, **options):
    group = Register(Store()).create("3B", [AWKWARD, *(f"Learner {number}" for number in range(1, size))])
    with running([*SERVE, *arguments], **options) as server:
        yield server, group


async def joined(server, learner):
    device = Device(server)
    assert (await device.fetch(f"/join/{learner.code}")).headers["Location"] == "/voila/render/en/index.ipynb"
    return device


async def teaching(server, group):
    device = Device(server)
    await device.fetch(f"/teach/{group.teacher_key}")
    assert (await device.fetch("/teacher")).code == 200
    return device


def answers(learner):
    return len(StoredProgress(Store(), learner.id).history().attempts)


@pytest.mark.slow
def test_who_may_do_what(tmp_path):
    async def check(server, group):
        visitor, warm = Device(server), set(server.kernels())
        for path in (f"/voila/render/{BOWERS}", "/voila/render/en/index.ipynb", "/teacher", "/teacher/results.csv"):
            assert (await visitor.fetch(path)).headers["Location"].startswith("/join")
        assert b"Learner" not in (await visitor.fetch("/join")).body and set(server.kernels()) == warm
        assert {(await visitor.fetch(path)).code for path in ("/teach/guess", "/classes")} == {403}
        assert (await visitor.fetch(f"/api/kernels/{min(warm)}")).code == 404

        cookie = (
            await Device(server).fetch(f"/join/{group.learners[0].spaced_code.lower().replace(' ', '-')}")
        ).headers["Set-Cookie"]
        assert "HttpOnly" in cookie and "SameSite=Lax" in cookie
        one, other = [await joined(server, learner) for learner in group.learners[:2]]
        page, _ = await one.open(BOWERS), await other.open(BOWERS)
        page.send("execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False})
        assert "Right." in await page.tap("♥ Hearts", 2) and not (tmp_path / "ran").exists()
        for path in (
            "/teacher",
            "/teacher/live",
            "/teacher/cards",
            "/teacher/homework",
            f"/teacher/learners/{group.learners[1].id}",
            "/teacher/results.xlsx",
            "/classes",
            "/voila/render/en/class/answer.ipynb",
            "/voila/render/en/class/worksheet.ipynb",
            "/voila/render/en/class/projector.ipynb",
        ):
            assert (await one.fetch(path)).code == 403
        assert (await one.fetch("/teacher/learners", {"action": "delete", "name": "3B"})).code == 403
        for path in (
            "/api/kernels",
            "/voila/tree",
            "/voila/api/contents",
            f"/voila/files/{BOWERS}",
            "/voila/render/../README.md",
            "/static/../conf.json",
        ):
            assert (await one.fetch(path)).code in (403, 404)
        for intruder in (other, visitor):
            assert (await intruder.fetch(f"/api/kernels/{page.kernel}")).code == 403
            assert (await intruder.fetch(f"/voila/api/shutdown/{page.kernel}", {})).code == 403
            with pytest.raises(HTTPClientError, match="403"):
                await Page(intruder, page.kernel).connect()
        assert list(map(answers, group.learners)) == [1, 0, 0]

        forger = Device(server)
        forger.cookies[class_sign_in.COOKIE] = one.cookies[class_sign_in.COOKIE].value[:-4] + "0000"
        assert (await forger.fetch(f"/voila/render/{BOWERS}")).code == 302

        teacher = await teaching(server, group)
        for device, path in (
            (teacher, "/teacher"),
            (teacher, "/teacher/learners"),
            (teacher, "/teacher/cards"),
            (teacher, "/teacher/homework"),
            (teacher, f"/teacher/learners/{group.learners[0].id}"),
            (one, "/join"),
            (one, "/voila/render/en/index.ipynb"),
        ):
            shown = (await device.fetch(path)).body.decode()
            assert AWKWARD not in shown and html.escape(AWKWARD) in shown
        assert (await teacher.fetch("/teacher/homework", {"_xsrf": "from another site"})).code == 403

        await teacher.fetch("/teacher/learners", {"action": "reissue", "learner": group.learners[0].id})
        assert (await one.fetch(f"/voila/render/{BOWERS}")).code == 302 and page.kernel not in server.kernels()
        await other.fetch("/leave", {})
        assert (await other.fetch(f"/voila/render/{BOWERS}")).code == 302

    with serving() as (server, group):
        asyncio.run(check(server, group))


@pytest.mark.slow
def test_wrong_codes_are_slowed_but_the_class_behind_the_same_address_still_joins():
    async def check(server, group):
        guesser = Device(server)
        statuses = [(await guesser.fetch("/join/NNNNNN")).code for _ in range(throttle.FREE_TRIES)]
        start = time.monotonic()
        slowed = await asyncio.gather(*(guesser.fetch("/join/NNNNNN") for _ in range(11)))
        assert time.monotonic() - start >= 10 / throttle.SLOW_RATE
        assert statuses[0] == 404 and {reply.code for reply in slowed} == {429}
        await asyncio.gather(*(joined(server, learner) for learner in group.learners))

    with serving() as (server, group):
        asyncio.run(check(server, group))


@pytest.mark.slow
def test_kernels_are_capped_for_each_learner_and_in_all():
    async def check(server, group):
        one, other = [await joined(server, learner) for learner in group.learners[:2]]
        replies = await asyncio.gather(*(one.fetch(f"/voila/render/{BOWERS}") for _ in range(6)))
        assert sorted(reply.code for reply in replies) == [200] * 4 + [429] * 2
        assert all(b"Close my other pages" in reply.body for reply in replies if reply.code == 429)
        await other.open(BOWERS)
        full = await other.fetch(f"/voila/render/{BOWERS}")
        assert full.code == 503 and b"Too many people are using" in full.body
        await one.fetch("/close-pages", {})
        await other.open(BOWERS)

    with serving("--max-kernels=5") as (server, group):
        asyncio.run(check(server, group))


@pytest.mark.slow
def test_after_a_kill_every_answer_that_had_feedback_is_there_and_all_are_still_signed_in(either_database):
    async def work(server, group):
        async def answer(learner):
            page = await (device := await joined(server, learner)).open(BOWERS)
            await page.tap("♥ Hearts", 2)
            await page.tap("jack of diamonds", 6)
            return device

        devices = await asyncio.gather(*map(answer, group.learners))
        kernels = list(server.kernels().values())
        assert not any("CARDSCHOOL_DATABASE" in kernel.environ() for kernel in kernels)
        server.process.kill()
        return devices, kernels

    async def go_on(devices):
        page = await devices[0].open(BOWERS)
        assert any("answered 2 of this lesson’s 6" in str(state.get("value")) for state in page.states.values())

    with serving(size=8) as (server, group):
        devices, kernels = asyncio.run(work(server, group))
    assert set(map(answers, group.learners)) == {2}
    eventually(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in kernels))
    with running(SERVE, port=server.port):
        asyncio.run(go_on(devices))


@pytest.mark.slow
def test_without_forking_behind_a_proxy_and_in_the_older_protocol(monkeypatch):
    monkeypatch.setattr(Page, "protocols", ())

    async def check(server, group):
        reply = await (device := Device(server)).fetch(f"/join/{group.learners[0].code}")
        assert "Secure" in reply.headers["Set-Cookie"]
        page = await device.open(BOWERS)
        assert "Right." in await page.tap("♥ Hearts", 2)
        assert server.kernels()[page.kernel].ppid() == server.process.pid

    options = {"env": {"CARDSCHOOL_NO_FORK": "1"}, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with serving("--url=https://cards.school.example", size=1, **options) as (server, group):
        asyncio.run(check(server, group))
    printed = server.process.stdout.read()
    assert f"https://cards.school.example/teach/{group.teacher_key}" in printed and "█" in printed


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="reads the listening socket through psutil")
def test_a_class_is_served_to_the_network():
    Register(Store()).create("3B")
    with running([*CARDSCHOOL, "serve", "--class", "3B"]) as server:
        listening = [link for link in psutil.Process(server.process.pid).net_connections() if link.status == "LISTEN"]
        assert {link.laddr.ip for link in listening} == {"0.0.0.0"}
