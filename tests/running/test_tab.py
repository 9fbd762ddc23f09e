"""The static site without a browser: its kernel, its record and its command."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from cardschool.commands import cli
from cardschool.progress import file
from cardschool.progress.records import History, Unavailable
from cardschool.progress.rows import RowProgress
from cardschool.progress.summary import Summary
from cardschool.saved import BOOKMARKS
from cardschool.saved.changes import Change
from cardschool.site import packages
from tests.learning.test_progress import OWN, SAMPLES
from tests.tools.saving import bookmarks

ROOT = Path(__file__).parents[2]
SCRIPT = """
import json, time
from widgets.hosts.browser_kernel import Tab

tab, widgets = Tab(), {}

def settle(**event):
    reply, stored = json.loads(tab.turn(json.dumps(event))), {}
    while True:
        stored |= reply["rows"]
        for each in reply["messages"]:
            widgets.setdefault(each.get("comm"), {}).update(each.get("data", {}).get("state", {}))
        if reply["think"] is None and reply["wake"] is None:
            return stored
        tab.think()
        time.sleep(min(reply["wake"] or 0, 0.1))
        reply = json.loads(tab.turn("{}"))

def send(visit, content, **like):
    comm = next(comm for comm, state in widgets.items() if like.items() <= state.items())
    return settle(visit=visit, comm=comm, data={"method": "custom", "content": content}, buffers=[])

def visit(number, path):
    widgets.clear()
    settle(visit=number, open=path, url=f"https://example.org/cards/{path}".replace(".ipynb", ".html"))
    settle(visit=number, run="no such cell")
    send(number, {"event": "client_ready"}, _model_name="CanvasModel")

visit(1, "en/euchre/practice.ipynb")
assert send(0, {"event": "click"}, description="Start practicing") == {} and "1 of 10" not in str(widgets)
assert "saved/place/euchre/practice" in send(1, {"event": "click"}, description="Start practicing")
assert "1 of 10" in str(widgets) and "/cards/en/euchre/position.html?p=" in str(widgets)
visit(2, "it/euchre/practice.ipynb")
assert "1 di 10" in str(widgets)
"""


def test_one_python_runs_page_after_page_and_drops_a_tap_that_comes_too_late():
    env = os.environ | {"CARDSCHOOL_RUNTIME": "cardschool.runtime.browser"}
    subprocess.run([sys.executable, "-c", SCRIPT], env=env, cwd=ROOT, check=True)


def test_the_first_version_of_a_browsers_record_opens_whole():
    (store := RowProgress()).learn(json.loads((SAMPLES / "browser-v1.json").read_bytes()))
    history, _wishes = file.read("sample", (SAMPLES / "progress-v3.json").read_bytes())
    assert store.history() == history and store.saved("display")["four_colours"]
    assert store.summary().records == len(history) and store.games("euchre", 1) == history.games[-1:]


def test_a_newer_record_is_left_untouched():
    (store := RowProgress()).learn({"format/version": "2"})
    for use in (store.summary, lambda: store.add(OWN), lambda: store.write(Change("display", None, {"version": 1}))):
        with pytest.raises(Unavailable):
            use()
    assert store.written() == {}


def test_tabs_that_each_held_work_end_with_all_of_it_and_only_first_tries_count():
    first = replace(OWN.attempts[0], source="practice", position="one")
    again = replace(first, at=first.at.replace("20", "21", 1), right=not first.right)
    one, other = RowProgress(), RowProgress()
    one.add(History((first,)))
    other.add(History((again,)))
    other.learn(one.written())
    one.add(History((first, again)))
    assert one.summary() == other.summary() == Summary().after(History((first, again)))
    assert one.summary().answers == 1


def test_the_site_has_the_libraries_that_the_tests_ran_with():
    locked = dict(re.findall(r"(?m)^([\w-]+)==(\S+)$", (ROOT / "constraints.txt").read_text(encoding="utf-8")))
    pinned = {name.replace("_", "-"): pin["version"] for name, pin in packages.PINNED["pypi"].items()}
    shared = pinned.keys() & locked.keys()
    assert {"ipywidgets", "ipycanvas", "fsrs"} < shared and all(pinned[name] == locked[name] for name in shared)


def test_someone_elses_files_are_not_replaced(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert cli.main(["site", str(tmp_path)]) == 2 and "index.html is in the way" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.slow
def test_a_build_stops_without_node(tmp_path, monkeypatch, capsys):
    packages.fetch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("cardschool.site.pages.previews", lambda work: {})
    assert cli.main(["site", str(tmp_path / "site")]) == 2 and "needs Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """Pin one npm package and serve it from a folder, on a computer with an empty cache and no Node.js."""
    file = tmp_path / "mirror/@scope/cards/-/cards-1.0.0.tgz"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"as pinned")
    pin = {"version": "1.0.0", "sha256": packages.checksum(file)}
    monkeypatch.setattr(packages, "PINNED", {"npm": {"@scope/cards": pin}})
    monkeypatch.setattr(packages, "cache", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("NPM_CONFIG_REGISTRY", raising=False)
    monkeypatch.delenv("npm_config_registry", raising=False)
    return tmp_path / "mirror"


@pytest.mark.parametrize("variable", ["NPM_CONFIG_REGISTRY", "npm_config_registry"])
def test_a_package_comes_from_the_registry_in_the_environment_without_node(mirror, monkeypatch, variable):
    monkeypatch.setenv(variable, f"{mirror.as_uri()}/")
    assert packages.fetch()["@scope/cards"].read_bytes() == b"as pinned"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_a_package_comes_from_the_registry_that_npm_is_set_to_use(mirror, tmp_path):
    (tmp_path / "npm").write_text(f"#!/bin/sh\necho '{mirror.as_uri()}'")
    (tmp_path / "npm").chmod(0o755)
    assert packages.fetch()["@scope/cards"].read_bytes() == b"as pinned"


def test_a_build_stops_at_a_package_that_differs(mirror, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", mirror.as_uri())
    next(mirror.rglob("*.tgz")).write_bytes(b"something else")
    assert cli.main(["site", str(tmp_path / "site")]) == 2 and "its expected checksum" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_what_was_saved_while_the_browser_refused_to_read_is_merged_when_it_reads_again():
    value, earlier, now = BOOKMARKS.of("euchre"), RowProgress(), RowProgress()
    earlier.write(Change.of(value, None, bookmarks(10)))
    earlier.write(Change("euchre/game", None, "half played"))
    now.write(Change.of(value, None, bookmarks(1, "other")))
    now.write(Change("euchre/game", None, "just begun"))
    held = now.written()
    now.learn(stored := earlier.written(), all_is_stored=False)
    (later := RowProgress()).learn(stored | held | now.written())
    assert len(value.from_json(later.saved(value.name))) == 11 and later.saved("euchre/game") == "half played"
