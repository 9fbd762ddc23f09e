"""The shipped configuration, on a real JupyterHub with a made-up sign-in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.tools.browsing import Server, eventually, fetch, free_port, open_from_home, step, tap
from tests.tools.postgres import PASSWORD

SHIPPED = Path(__file__).parents[3] / "deploy/jupyterhub_config.py"
FOR_THE_TEST = """
c.JupyterHub.authenticator_class, c.JupyterHub.spawner_class = "dummy", "simple"
c.JupyterHub.bind_url, c.JupyterHub.hub_bind_url = "http://127.0.0.1:{}", "http://127.0.0.1:{}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{}"
c.SimpleLocalProcessSpawner.home_dir_template = "{}/{{username}}"
c.Spawner.args = ["--allow-root"]
"""


@pytest.fixture
def hub(browser, postgresql, tmp_path, monkeypatch):
    pytest.importorskip("jupyterhub")
    if not shutil.which("configurable-http-proxy"):
        pytest.skip("needs configurable-http-proxy")
    monkeypatch.setenv("CARDSCHOOL_DATABASE", postgresql.new_database())
    ports, service = [free_port() for _ in range(3)], f"http://127.0.0.1:{free_port()}"
    shipped = SHIPPED.read_text(encoding="utf-8").replace('"Our school"', f'"Our school", service_url="{service}"')
    (tmp_path / "jupyterhub_config.py").write_text(shipped + FOR_THE_TEST.format(*ports, tmp_path))
    # Debian's proxy keeps its modules where only Debian's own Node.js looks.
    process = subprocess.Popen(
        [sys.executable, "-m", "jupyterhub"], cwd=tmp_path, env={"NODE_PATH": "/usr/share/nodejs", **os.environ}
    )
    try:
        server = Server(process, ports[0])
        eventually(
            lambda: server.answers() and fetch(f"{server.url}/services/cardschool/static/site.css").status == 200, 90
        )
        yield server
    finally:
        process.terminate()
        process.wait(60)


def sign_in(page, url, name):
    page.goto(url)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("anything")
    page.get_by_role("button", name="Sign in").click()


def test_a_learner_is_known_by_the_hub_and_never_holds_the_databases_password(page, browser, hub):
    sign_in(page, hub.url, "ada")
    open_from_home(page, "04-bowers", timeout=90_000)
    expect(tap(step(page, 2), "♥ Hearts")).to_contain_text("Right.")
    assert len(StoredProgress(Store(), "hub:ada").history().attempts) == 1
    everything = psutil.Process(hub.process.pid).children(recursive=True)
    own = [each for each in everything if each.status() != "zombie" and each.environ().get("JUPYTERHUB_USER") == "ada"]
    assert len(own) >= 2 and not any(PASSWORD in str((each.environ(), each.cmdline())) for each in own)
    assert page.goto(f"{hub.url}/services/cardschool/teacher").status == 403
    assert fetch(f"{hub.url}/services/cardschool/desk", data=b'["history"]').status == 403

    teacher = browser.new_page()
    sign_in(teacher, f"{hub.url}/services/cardschool/", "teacher")
    expect(teacher.locator("#grid-euchre tr", has_text="ada")).to_contain_text("1/6")
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("button", name="Ask one question").click()
    launch = opened.value.get_by_role("link", name="Launch Server")
    ask = opened.value.get_by_role("button", name="Ask the class")
    launch.or_(ask).wait_for(timeout=90_000)
    if launch.count():
        launch.click()
    expect(ask).to_be_visible(timeout=90_000)

    page.goto(f"{hub.url}/user/ada/voila/render/it/euchre/friends.ipynb")
    tap(page, "Apri un tavolo")
    teacher.goto(page.locator("a.table-link").get_attribute("href").replace("/it/", "/en/"))
    tap(teacher, "Sit down")
    expect(page.get_by_role("button", name="Giocatore 2")).to_be_visible()
    teacher.close()
