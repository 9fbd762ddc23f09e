"""A laptop and a phone, each in a network namespace that the test makes, with one link between them."""

import os
import re
import secrets
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from cardschool.classes.register import Register
from cardschool.store import Store
from tests.browser.test_friends import play
from tests.classes.test_serving import answers
from tests.tools.browsing import CARDSCHOOL, PAINTED, chromium, launch, step, tap, wait_for_paint
from tests.tools.hurried import HURRIED

LAPTOP, PHONE, ASLEEP = "192.168.77.1", "192.168.77.2", 120


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


@pytest.fixture
def hosts():
    if sys.platform != "linux" or os.geteuid() or not shutil.which("ip") or not chromium():
        pytest.skip("needs Chromium, iproute2 and root, to make network namespaces")
    laptop, phone = (f"cardschool-{name}-{secrets.token_hex(3)}" for name in ("laptop", "phone"))
    with ExitStack() as made:
        for host in (laptop, phone):
            ip(f"netns add {host}")
            made.callback(ip, f"netns delete {host}")
        ip(f"-n {laptop} link add wlan0 type veth peer name wlan0 netns {phone}")
        for host, address in ((laptop, LAPTOP), (phone, PHONE)):
            for words in (f"address add {address}/24 dev wlan0", "link set wlan0 up", "link set lo up"):
                ip(f"-n {host} {words}")
        yield laptop, phone


@contextmanager
def serving_on(host, command):
    """Gives the lines that the server prints as it starts."""
    with subprocess.Popen(["ip", "netns", "exec", host, *command, "--no-browser"], stdout=subprocess.PIPE) as process:
        try:
            yield next(line for line in map(bytes.decode, process.stdout) if " is at " in line)
        finally:
            process.terminate()


def browser_on(host, playwright, folder):
    (program := folder / host).write_text(f'#!/bin/sh\nexec ip netns exec {host} {chromium()} "$@"\n')
    program.chmod(0o755)
    return launch(playwright, program, also=f"EXCLUDE {LAPTOP}, ")


def test_a_phone_joins_a_table_and_a_class_sleeps_for_two_minutes_and_goes_on(hosts, tmp_path):
    laptop = hosts[0]
    group = Register(Store()).create("3B", ["Ada"])
    with (
        serving_on(laptop, [*HURRIED, "serve", "--host=0.0.0.0", "--port=8001"]),
        serving_on(laptop, [*CARDSCHOOL, "serve", "--class=3B", "--port=8002"]) as announced,
        sync_playwright() as playwright,
    ):
        on_laptop, on_phone = (browser_on(host, playwright, tmp_path) for host in hosts)
        host, teacher = on_laptop.new_page(), on_laptop.new_page()
        guest, lesson, question = (on_phone.new_page(viewport={"width": 360, "height": 700}) for _ in range(3))

        host.goto("http://127.0.0.1:8001/voila/render/en/euchre/friends.ipynb")
        tap(host, "Open a table")
        expect(host.locator(".cs-seated")).to_contain_text(LAPTOP)
        guest.goto(re.search(rf"http://{LAPTOP}\S+table=\w+", host.locator(".cs-seated").inner_text())[0])
        tap(guest, "Sit down")
        expect(host.locator(".feedback")).to_contain_text("Player 2")
        tap(host, "Start")
        play([host, guest], lambda taps: taps >= 3)
        address = re.search(r"http://\S+", announced)[0]
        assert address == f"http://{LAPTOP}:8002/"
        teacher.goto(f"http://127.0.0.1:8002/teach/{group.teacher_key}")
        for page, name in ((lesson, "euchre/04-bowers"), (question, "class/question")):
            page.goto(f"{address}join/{group.learners[0].code}?next=/voila/render/en/{name}.ipynb")
            wait_for_paint(page)
        expect(tap(step(lesson, 2), "♥ Hearts")).to_contain_text("Right.")
        for page in (guest, lesson, question):
            page.evaluate("window.notReloaded = true")

        # Two pages are frozen, as a phone freezes them. The lesson runs on, until Jupyter gives up reconnecting.
        frozen = [page.context.new_cdp_session(page) for page in (guest, question)]
        for devtools in frozen:
            devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
        ip(f"-n {laptop} link set wlan0 down")
        with teacher.context.expect_page() as opened:
            teacher.get_by_role("button", name="Ask one question").click()
        tap(opened.value, "Ask the class")
        host.wait_for_timeout(ASLEEP * 1000)
        expect(lesson.get_by_role("alert")).to_contain_text("The connection was lost")
        expect(host.locator(".cs-seated")).to_contain_text("Player 2 is away")
        ip(f"-n {laptop} link set wlan0 up")
        for devtools in frozen:
            devtools.send("Page.setWebLifecycleState", {"state": "active"})

        expect(host.locator(".cs-seated")).not_to_contain_text("is away", timeout=60_000)
        play([guest], lambda taps: taps >= 1 or host.locator("button.move:enabled").count())
        play([host, guest], lambda taps: taps >= 8)
        expect(lesson.get_by_role("alert")).to_be_hidden()
        expect(tap(step(lesson, 6), "jack of diamonds")).to_contain_text("Right.")
        assert answers(group.learners[0]) == 2
        expect(question.locator(".cs-prompt")).to_have_text(opened.value.locator(".cs-prompt").text_content())
        picture = "document.querySelector('.cs-table canvas').toDataURL()"
        question.wait_for_function(f"shown => {picture} === shown", arg=opened.value.evaluate(picture), polling=200)
        assert guest.locator(".cs-table canvas").evaluate(PAINTED)
        assert all(page.evaluate("window.notReloaded") for page in (guest, lesson, question))
