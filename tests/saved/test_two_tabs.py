"""A tab that has fallen behind never overwrites another. Its change is merged, or the learner is told."""

import pytest

from cardschool.progress import file
from cardschool.progress.records import History
from cardschool.saved.preferences import GamePreferences
from tests.learning.test_daily import answer, questions
from tests.learning.test_progress import upload
from tests.tools.saving import Tab, read_value, store_out_of_reach, stored_json
from tests.widgets.test_study_tools import short_game
from widgets import euchre, home, placement, sette, sprint, unaided

HAND = "jack of hearts", "ace of hearts", "nine of hearts", "king of spades", "ten of clubs"


def test_a_recorded_game_is_not_overwritten_and_the_learner_goes_on_from_the_other_tab():
    first = Tab(euchre.record)
    first.taps("East", *HAND, "queen of hearts")
    second = Tab(euchre.record)
    further = first.taps("Pass", "Pass")
    assert "another tab" in second.taps("Order it up")
    assert read_value("euchre/recorded").games[0].deals[0].endswith("pass, pass")
    assert second.taps("Continue") == further
    second.taps("Pass")
    assert read_value("euchre/recorded").games[0].deals[0].endswith("pass, pass, pass")


def test_two_tabs_record_two_new_games():
    tabs = Tab(euchre.record), Tab(euchre.record)
    for tab, dealer in zip(tabs, ("East", "West"), strict=True):
        tab.taps(dealer)
    for tab in tabs:
        tab.taps(*HAND, "queen of hearts")
    assert [len(game.deals) for game in read_value("euchre/recorded").games] == [1, 1]


def test_a_sprint_is_not_overwritten_by_a_tab_that_starts_one_or_answers_in_it():
    asked = questions("sette")
    first, idle = Tab(sprint.run, "sette", seed=1), Tab(sprint.run, "sette", seed=1)
    first.taps("Start the clock")
    behind, question = Tab(sprint.run, "sette", seed=1), next(asked)
    answer(first, question)
    answer(first, next(asked))
    answer(behind, question, right=False)
    idle.taps("20 with no clock")
    for tab in (behind, idle):
        assert "another tab" in tab.reads and "2 right" in tab.taps("Continue from there")
    answer(idle, next(asked))
    assert "3 right" in Tab(sprint.run, "sette", seed=1).reads


@pytest.mark.parametrize(
    "call, arguments", [(euchre.practice, ()), (placement.take, ("sette",)), (unaided.table, ("euchre",))]
)
def test_no_other_kind_of_run_is_overwritten(call, arguments):
    first = Tab(call, *arguments, seed=1)
    first.taps(first.moves[0])
    second = Tab(call, *arguments, seed=1)
    for _ in range(3):
        first.taps(first.moves[0])
    stored = stored_json("place/euchre/page")
    assert "another tab" in second.taps(second.moves[0]) and stored_json("place/euchre/page") == stored
    assert second.taps("Continue from there") == first.reads and second.moves == first.moves


def test_at_a_lessons_table_the_latest_tap_decides_and_nobody_is_stopped():
    first, second = (Tab(euchre.which_suit, "JD", trump="H") for _ in range(2))
    first.taps("♦ Diamonds")
    assert "Right." in second.taps("♥ Hearts") and "Right." in Tab(euchre.which_suit, "JD", trump="H").reads


def test_settings_from_two_tabs_are_merged():
    lobby, game = Tab(sette.play), Tab(sette.play, seed=1)
    game.taps("Start the game", "Settings", "Coach")
    lobby.taps("Settings", "2")
    wishes = read_value("sette/preferences")
    assert wishes.coach and wishes.setup.startswith("2 ")
    one, other = Tab(home.choose_display), Tab(home.choose_display)
    one.taps("Sounds")
    other.taps("Four-color deck")
    assert stored_json("display") == {"version": 1, "four_colours": True, "sounds": True}


def test_bookmarks_from_two_tabs_are_merged():
    short_game("sette")
    first, second = Tab(sette.review), Tab(sette.review)
    for tab in (first, second):
        tab.taps(tab.moves[0])
    first.taps("Bookmark")
    second.taps("Next decision", "Bookmark")
    assert len(read_value("sette/bookmarks")) == 2
    first.taps("Bookmark")
    assert len(read_value("sette/bookmarks")) == 1


def test_house_rules_are_not_replaced_by_a_tab_or_a_file_that_has_not_seen_them():
    first, second = Tab(euchre.play), Tab(euchre.play)
    with store_out_of_reach():
        unread = Tab(euchre.play)
    first.taps("Our rules", "Defend alone (euchre a loner by yourself for 4 points)", "Done")
    ours = read_value("euchre/preferences").setup
    for tab in (second, unread):
        assert "out of date" in tab.taps("Settings", "Deal again") and read_value("euchre/preferences").setup == ours
    content = file.write(History(), {"euchre/preferences": GamePreferences("5 stick club")})
    assert "have been kept" in upload(home.keep_progress(), "a.json", content)
    assert "out of date" not in second.taps("Deal again")
    assert read_value("euchre/preferences").setup == ours.replace("stick", "pass") != ours


def test_what_a_tab_that_was_behind_recorded_while_the_store_was_locked_becomes_a_second_game():
    (first := Tab(euchre.record)).taps("East", *HAND, "queen of hearts")
    second = Tab(euchre.record)
    first.taps("Order it up")
    with store_out_of_reach():
        second.taps("Pass", "Pass", "Pass")
    second.record.try_again()
    calls = [game.deals[0].rpartition("| ")[2] for game in read_value("euchre/recorded").games]
    assert calls == ["call H", "pass, pass, pass"]
