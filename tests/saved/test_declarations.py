"""Every declared value works in every store, and its merge never loses what either writer did."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.errors import Refusal
from cardschool import saved
from cardschool.progress import file
from cardschool.progress.records import History
from cardschool.progress.rows import RowProgress
from cardschool.runtime.calls import StoreCall
from cardschool.saved import lab_code, recorded
from cardschool.saved.changes import Change
from cardschool.saved.declaration import WriteRejected
from cardschool.saved.lab_code import LabCode, SavedCell
from cardschool.saved.recorded import Recorded
from cardschool.server.auth.visitors import Visitor
from cardschool.server.services.call_router import CallRouter
from cardschool.server.services.storage import Storage
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.tools.saving import recorded_games, store_json

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_bytes())


LATEST_SAMPLES = {
    "display": sample("display-v1"),
    "euchre/preferences": sample("progress-v5")["preferences"]["euchre/preferences"],
    "euchre/days": sample("scores-v1")["preferences"]["euchre/days"],
    "euchre/bests": sample("scores-v1")["preferences"]["euchre/bests"],
    "euchre/puzzles": sample("puzzles-v1"),
    "euchre/bookmarks": sample("bookmarks-v1"),
    "euchre/recorded": sample("recorded-v2"),
    "lab/en/labs/my own.ipynb": sample("lab-v1"),
    "place/:latest": sample("stops-v1"),
    "euchre/game": sample("table-v3"),
    "euchre/daily": sample("table-v3"),
    "euchre/shared": sample("table-v3"),
    "euchre/help-shown": sample("help-shown-v1"),
    "place/euchre/file": sample("uploaded-game-v1"),
    "place/euchre/04-bowers": sample("place-v1"),
    "euchre/night": sample("night-v1"),
    "euchre/statistics": sample("statistics-v2"),
    "board": sample("board-v3"),
    "homework": sample("homework-v2"),
    "table/0123": sample("table-v3"),
}
FOR_LEARNERS = [name for name in LATEST_SAMPLES if not saved.named(name).server_only]


def call_the_server(*calls):
    async def answers():
        router = CallRouter(Storage())
        return [call.read_reply(await router.answer(Visitor("ada"), call.written())) for call in calls]

    return asyncio.run(answers())


def test_every_declaration_has_a_sample_of_its_latest_version():
    for declaration, (name, data) in zip(saved.DECLARED, LATEST_SAMPLES.items(), strict=True):
        assert declaration.matching(name) == saved.named(name) and data["version"] == declaration.version


@pytest.mark.parametrize("name", FOR_LEARNERS)
def test_the_server_the_database_and_the_browser_all_keep_it_and_the_file_does_if_declared(name):
    value, change = saved.named(name), Change(name, None, LATEST_SAMPLES[name])
    wanted = value.from_json(change.after)
    found = call_the_server(StoreCall.of("write", change), StoreCall.of("saved", name))[1:]
    for store in (StoredProgress(Store(), "bo"), RowProgress()):
        store.write(change)
        store.write(change)  # A write is sent again when its answer is lost.
        found.append(store.saved(name))
    assert [value.from_json(data) for data in found] == [wanted] * 3 and wanted != value.initial()
    assert file.read("", file.write(History(), {name: wanted}))[1] == ({name: wanted} if value.in_progress_file else {})


@pytest.mark.parametrize(
    "name", ["board", "homework", "table/0123", "summary", "chess/bookmarks", "place/", "place/\0"]
)
def test_a_page_may_not_use_the_servers_values_or_an_undeclared_name(name):
    for call in (StoreCall.of("saved", name), StoreCall.of("write", Change(name, None, {"version": 1}))):
        with pytest.raises(WriteRejected):
            call_the_server(call)
    store_json(name.rstrip("\0"), {"version": 1}, "ada")
    assert call_the_server(StoreCall.of("all_saved", "")) == [{}]


def test_a_value_past_its_size_limit_is_refused_by_that_limit():
    huge = LabCode((SavedCell("code", "x" * saved.LAB_CODE.largest),))
    with pytest.raises(Refusal) as refusal:
        call_the_server(StoreCall.of("write", Change.of(saved.LAB_CODE.of("en/labs/a.ipynb"), None, huge)))
    assert refusal.value.reason.facts == {"limit": saved.LAB_CODE.largest}


def lab(*sources):
    return LabCode(tuple(SavedCell("code", source) for source in sources))


@pytest.mark.parametrize(
    "after, stored, merged",
    [
        ("Abc", "abC", "AbC"),
        ("aXc", "aYc", "aYXc"),
        ("abcd", "zabc", "zabcd"),
        ("ac", "abC", "aC"),
        ("ac", "aBc", "aBc"),
        ("abbc", "Abc", "Abbc"),
    ],
)
def test_two_sets_of_edits_to_a_lab_are_both_kept(after, stored, merged):
    assert lab_code.merge(lab(*"abc"), lab(*after), lab(*stored)) == lab(*merged)


@settings(derandomize=True, database=None, deadline=None)
@given(*[st.text("abcde", max_size=6)] * 3)
def test_merging_labs_loses_no_new_cell_and_can_be_repeated(before, after, stored):
    merged = lab_code.merge(lab(*before), lab(*after), lab(*stored))
    assert {cell.source for cell in merged.cells} >= set(after + stored) - set(before)
    if len(set(before)) == len(before) and merged != lab(*before) and len(set(after + stored)) == len(after + stored):
        assert lab_code.merge(lab(*before), lab(*after), merged) == merged


def test_of_two_copies_of_a_recorded_game_the_longer_stays_or_both_if_they_differ():
    (game,) = recorded_games(1).games
    longer, other = (replace(game, deals=(f"{game.deals[0]} {card}",)) for card in ("KH", "9S"))

    def loaded(from_file, *stored):
        return recorded.merge(Recorded(), Recorded((from_file,)), Recorded(stored)).games

    assert loaded(game, longer) == loaded(longer, game) == (longer,)
    wrong, corrected = (
        replace(game, deals=(f"position/1 | {calls}",)) for calls in ("pass, pass, call H", "pass, call H")
    )
    assert len(loaded(wrong, corrected)) == 2
    both = loaded(other, longer)
    assert [each.deals for each in both] == [longer.deals, other.deals] and loaded(other, *both) == both
