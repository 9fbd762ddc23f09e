"""A class behind a real Caddy, with HTTPS, set up from the teacher's guide."""

import http.client
import os
import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardschool.server.auth.throttle import FREE_TRIES
from tests.classes.test_serving import answers, serving
from tests.tools.browsing import CARDSCHOOL, eventually, fetch, free_port, open_from_home, running, step, tap

GUIDE = (Path(__file__).parents[3] / "docs/guides/running.md").read_text(encoding="utf-8")


@contextmanager
def caddy(folder, port, upstream):
    if not shutil.which("caddy"):
        pytest.skip("needs Caddy")
    site = re.search(r"cards\.school\.example \{.*?\n\}", GUIDE, re.S)[0]
    own = f"{{\nadmin off\nskip_install_trust\nlocal_certs\ndefault_bind 127.0.0.1\nhttp_port {free_port()}\n}}\n"
    site = site.replace("cards.school.example", f"127.0.0.1:{port}").replace("8866", str(upstream))
    (folder / "Caddyfile").write_text(own + site)
    env = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=env) as process:
        try:
            eventually(lambda: status(folder, port, "/join"))
            yield
        finally:
            process.terminate()


def status(folder, port, path, source="127.0.0.1", **headers):
    with suppress(OSError):
        trusted = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
        connection = http.client.HTTPSConnection("127.0.0.1", port, context=trusted, source_address=(source, 0))
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status
    return None


def test_through_caddy_a_learner_joins_and_answers_and_a_guesser_cannot_pick_their_address(browser, tmp_path):
    url = f"https://127.0.0.1:{(port := free_port())}"
    with (
        serving(f"--url={url}") as (server, group),
        caddy(tmp_path, port, server.port),
        browser.new_context(ignore_https_errors=True) as context,
    ):
        page, sockets = context.new_page(), []
        page.on("websocket", lambda socket: sockets.append(socket.url))
        page.goto(url)
        page.get_by_label("Type the code").fill(group.learners[1].code)
        page.get_by_role("button", name="Join").click()
        open_from_home(page, "04-bowers")
        expect(tap(step(page, 2), "♥ Hearts")).to_contain_text("Right.")
        assert answers(group.learners[1]) == 1 and {each[:6] for each in sockets} == {"wss://"}
        page.goto(f"{url}/voila/render/en/euchre/friends.ipynb")
        page.get_by_role("link", name="Italiano").click()
        tap(page, "Apri un tavolo")
        assert page.locator("a.table-link").get_attribute("href").startswith(f"{url}/voila/")
        secure = {cookie["name"]: cookie["secure"] for cookie in context.cookies()}
        assert {"cardschool_class", "cardschool_language", "_xsrf"} <= set(secure) and all(secure.values()), secure

        tries = [
            status(tmp_path, port, "/join/NNNNNN", **dict.fromkeys(("X-Real-Ip", "X-Forwarded-For"), f"127.0.1.{n}"))
            for n in range(FREE_TRIES + 1)
        ]
        assert (tries[0], tries[-1]) == (404, 429)
        assert status(tmp_path, port, "/join/NNNNNN", source="127.0.0.2") == 404


@pytest.mark.parametrize("proxy, last", [("127.0.0.1", 404), ("127.0.0.8/30", 429)])
def test_only_the_named_proxy_is_believed(proxy, last):
    with serving("--url=https://cards.school.example", f"--proxy={proxy}", size=1) as (server, _):
        for number in range(FREE_TRIES + 1):
            reply = fetch(f"{server.url}/join/NNNNNN", headers={"X-Forwarded-For": f"127.0.2.1, 127.0.1.{number}"})
        assert reply.status == last


def test_without_a_class_the_learners_cookie_is_secure_too():
    with running([*CARDSCHOOL, "serve", "--url=https://cards.school.example"]) as server:
        cookies = fetch(f"{server.url}/voila/render/en/index.ipynb").headers.get_all("Set-Cookie")
    assert "Secure" in next(cookie for cookie in cookies if cookie.startswith("cardschool_learner="))
