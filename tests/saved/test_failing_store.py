"""A failed read never looks like an empty value, and a failed write is held only if it may work later."""

import asyncio
import shutil
from dataclasses import replace

import pytest

from cardschool import saved
from cardschool.files.folders import data_folder
from cardschool.progress import file, held_writes
from cardschool.progress.learner import current as record
from cardschool.progress.records import History
from cardschool.runtime.kernel import OWN_COMPUTER
from cardschool.saved.changes import Change
from cardschool.saved.declaration import ChangedElsewhere
from cardschool.server.services.storage import Storage
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.learning.test_progress import OWN, SAMPLES, upload
from tests.tools.browsing import until
from tests.tools.learner import Learner, in_cell
from tests.tools.saving import (
    Tab,
    bookmarks,
    read_value,
    recorded_games,
    save_value,
    store_json,
    store_out_of_reach,
    stored_json,
)
from tests.widgets.test_study_tools import short_game
from widgets import euchre, home, level

ANSWER = History(OWN.attempts[:1])


def test_loading_a_file_while_the_store_is_locked_changes_nothing_and_says_so():
    save_value("euchre/bookmarks", bookmarks(10))
    save_value("euchre/recorded", recorded_games(10))
    sheet = home.keep_progress()
    content = file.write(OWN, {"euchre/bookmarks": bookmarks(1, "other"), "euchre/recorded": recorded_games(1, 2025)})
    with Store().transaction():
        told = upload(sheet, "a.json", content)
    assert "cannot be read" in told and "has not been changed" in told and "Loaded" not in told and not record().held
    assert "Loaded" in upload(sheet, "a.json", content)
    assert len(read_value("euchre/bookmarks")) == len(read_value("euchre/recorded")) == 11


def test_no_file_is_made_when_only_the_saved_values_cannot_be_read(monkeypatch):
    def locked(store, prefix=""):
        with store_out_of_reach():
            store.saved("display")

    monkeypatch.setattr(StoredProgress, "all_saved", locked)
    told = Learner(home.keep_progress()).taps("Download progress")
    assert "cannot be read" in told and "Save the file" not in told


@pytest.mark.parametrize(
    "page, shows",
    [(euchre.review, "Choose a game"), (euchre.record, "Trick 1"), (euchre.statistics, "come from 1 game")],
)
def test_a_page_of_saved_work_says_that_it_cannot_be_read_and_looks_again(page, shows):
    short_game("euchre")
    save_value("euchre/recorded", recorded_games(1))
    with store_out_of_reach():
        learner = Learner(page())
        assert "cannot be read" in learner.taps("Check again") and learner.moves == ["Check again"]
    assert shows in learner.taps("Check again")


def test_home_and_the_level_do_not_take_a_learner_for_a_new_one(new_learner):
    record().add(OWN)
    new_learner()
    with store_out_of_reach():
        path, skills = Learner(home.where_next()), Learner(home.keep_progress())
        assert "cannot be read" in path.reads and "once you have answered" not in skills.reads
        assert "Play a game" not in (told := Learner(level.show("euchre")).reads) and "cannot be read" in told
    record().try_again()
    assert "finished 1 of 21" in path.reads and "cannot be read" not in path.reads


def test_changes_made_without_a_read_leave_the_rest_as_it_was(new_learner):
    store_json("display", {"version": 1, "sounds": True})
    in_cell("one", euchre.which_suit, "JD", trump="H", page="euchre/05-tricks").taps("♥ Hearts")
    in_cell("one", euchre.which_suit, "JD", trump="H").taps("♥ Hearts")
    new_learner()
    with store_out_of_reach():
        Learner(home.choose_display()).taps("Four-color deck")
        in_cell("other", euchre.which_suit, "JS", trump="H").taps("♠ Spades")
    record().try_again()
    assert stored_json("display") == {"version": 1, "four_colours": True, "sounds": True}
    assert set(stored_json("place/euchre/04-bowers")["cells"]) == {"one", "other"}
    assert len(read_value("place/:latest").pages) == 2


def test_a_game_begun_while_the_store_was_locked_gives_way_to_the_stored_one():
    Tab(euchre.play, seed=1).taps("Start the game")
    stored = stored_json("euchre/game")
    with store_out_of_reach():
        (tab := Tab(euchre.play, seed=2)).taps("Start the game")
    assert "another tab" in tab.taps(tab.moves[0]) and stored_json("euchre/game") == stored


def test_every_tap_in_the_recorder_is_held_while_the_store_is_locked():
    learner = Learner(euchre.record())
    with store_out_of_reach():
        assert "cannot be saved" in learner.taps("East", "ace of hearts", "ace of clubs", "nine of clubs")
        assert len(record().held) == 2  # The first write, and all the later ones joined together.
    record().try_again()
    assert read_value("euchre/recorded").games[0].unfinished.cards == "AH AC 9C"


@pytest.mark.parametrize("unreadable", [{"version": 99, "marks": []}, {"version": 1, "marks": 7}])
def test_a_value_that_is_damaged_or_newer_is_named_and_kept(unreadable):
    store_json("euchre/bookmarks", unreadable)
    assert "(“euchre/bookmarks”) is damaged" in Learner(euchre.review()).reads
    save_value("euchre/bookmarks", bookmarks(1))
    assert list(StoredProgress(Store(), OWN_COMPUTER).all_saved("unreadable/").values()) == [unreadable]


@pytest.mark.parametrize("name", ["no\u00a0break", "10.15\u202fAM", "soft\u00adhyphen", "👩\u200d🏫", "long" * 60])
def test_a_lesson_may_have_any_name_that_a_file_can(name, either_database):
    told = in_cell("cell", euchre.which_suit, "JD", trump="H", page=f"euchre/20-{name}").taps("♥ Hearts")
    history = record().history()
    assert "cannot be saved" not in told and name in history.attempts[0].source
    assert stored_json(f"place/euchre/20-{name}") and file.read("", file.write(history, {}))[0] == history


def test_a_record_that_can_never_be_stored_is_named_and_blocks_nothing():
    told = in_cell("cell", euchre.which_suit, "JD", trump="H", page="euchre/bad\0name").taps("♥ Hearts")
    assert "Right." in told and "Part of your work on this page cannot be saved" in told and not record().held
    in_cell("cell", euchre.which_suit, "JS", trump="H").taps("♠ Spades")
    assert len(StoredProgress(Store(), OWN_COMPUTER).history().attempts) == 1


def test_the_server_keeps_trying_drops_only_what_can_never_be_stored_and_keeps_the_order(monkeypatch, caplog):
    monkeypatch.setattr(held_writes, "RETRY", 0.001)
    limit, _reason = saved.BOOKMARKS.most_entries

    async def check():
        storage = Storage()
        with store_out_of_reach():
            await storage.write("ada", Change.of(saved.BOOKMARKS.of("euchre"), None, bookmarks(limit + 1)))
            await storage.write("ada", ANSWER)
            for move in range(50):
                await storage.write("ada", Change("euchre/game", move or None, move + 1))
            with pytest.raises(ChangedElsewhere):
                await storage.write("ada", Change("euchre/game", 7, "from a tab that has fallen behind"))
            assert storage.held == 3 and await storage.saved("ada", "euchre/game") == 50
            await until(lambda: Store.transaction.call_count > 100)
        await until(lambda: not storage.held)

    asyncio.run(check())
    assert StoredProgress(Store(), "ada").history() == ANSWER and stored_json("euchre/game", "ada") == 50
    assert f"dropped. You can have at most {limit} bookmarks" in caplog.text


def test_a_write_that_the_database_rejects_is_not_tried_forever(postgresql, monkeypatch):
    monkeypatch.setenv("CARDSCHOOL_DATABASE", postgresql.new_database())

    async def check():
        storage = Storage()
        with store_out_of_reach():
            await storage.write("ada", History((replace(OWN.attempts[1], level=10**12),)))
            await storage.write("ada", ANSWER)
        await storage.catch_up()

    asyncio.run(check())
    assert StoredProgress(Store(), "ada").history() == ANSWER


def test_held_work_survives_several_stops_and_a_damaged_file_is_left_alone(caplog):
    data_folder().mkdir()
    shutil.copy(SAMPLES / "held-writes-v1.json", data_folder() / "held-by-server-1.json")
    (damaged := data_folder() / "held-by-server-2.json").write_text('{"version": 1, "own')

    async def start_and_stop(*writes):
        await (storage := Storage()).open()
        for write in writes:
            await storage.write(OWN_COMPUTER, write)
        await storage.close()

    with store_out_of_reach():
        asyncio.run(start_and_stop(ANSWER))
    assert len(list(data_folder().glob("held-*"))) == 2
    asyncio.run(start_and_stop())
    assert list(data_folder().glob("held-*")) == [damaged] and f"{damaged} could not be read" in caplog.text
    assert len(record().history()) == 2 and read_value("display").sounds


def test_held_work_is_dropped_for_a_student_who_was_removed_before_the_next_start():
    async def hold_and_stop():
        (storage := Storage()).enrolled.add("gone")
        await storage.write("gone", ANSWER)
        await storage.close()

    with store_out_of_reach():
        asyncio.run(hold_and_stop())
    asyncio.run(Storage().open())
    assert not StoredProgress(Store(), "gone").history() and not list(data_folder().glob("held-*"))
