"""Nothing is deleted to make room, all of it can be reached, and the progress file carries it."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from cardschool import saved
from cardschool.learning import daily
from cardschool.progress import file
from cardschool.progress.learner import current as record
from cardschool.progress.records import History
from cardschool.saved.lab_code import LabCode, SavedCell
from cardschool.saved.preferences import Display, GamePreferences
from cardschool.saved.scores import Result
from tests.learning.test_path import large_buttons
from tests.learning.test_progress import SAMPLES, download, upload
from tests.tools.learner import Learner, in_cell
from tests.tools.saving import Tab, bookmarks, read_value, recorded_games, save_value, store_json, stored_json
from tests.widgets.test_study_tools import short_game
from widgets import euchre, home, sette

MOST_GAMES, MOST_BOOKMARKS = saved.RECORDED_GAMES.most_entries[0], saved.BOOKMARKS.most_entries[0]
LAB = saved.LAB_CODE.of("en/labs/00-count-the-cards.ipynb")


def numbers_on_every_page(learner):
    seen = []
    while True:
        seen += [int(move.partition(".")[0]) for move in learner.moves if move[0].isdigit()]
        if "Older games" not in learner.moves:
            return seen
        learner.taps("Older games")


def test_the_31st_recorded_game_deletes_none_whether_it_is_tapped_in_or_loaded():
    save_value("euchre/recorded", first := recorded_games(30))
    Learner(euchre.record()).taps("Record another game", "Yes, record another", "East")
    upload(home.keep_progress(), "a.json", file.write(History(), {"euchre/recorded": recorded_games(30, 2025)}))
    games = read_value("euchre/recorded").games
    assert len(games) == 61 and set(first.games) < set(games)


def test_past_the_limit_a_new_recorded_game_is_refused_until_one_is_deleted():
    save_value("euchre/recorded", full := recorded_games(MOST_GAMES))
    learner = Learner(euchre.record())
    assert f"at most {MOST_GAMES} recorded games" in learner.taps("Record another game", "Yes, record another", "East")
    assert read_value("euchre/recorded") == full
    learner.taps("Continue", "Open another recorded game")
    learner.taps(learner.moves[0], "Delete this game", "Cancel")
    assert read_value("euchre/recorded") == full
    learner.taps("Delete this game", "Yes, delete it", "East")
    assert read_value("euchre/recorded").games[:-1] == full.games[:-1]


def test_a_file_that_would_pass_a_limit_is_refused_whole():
    save_value("euchre/bookmarks", bookmarks(MOST_BOOKMARKS))
    values = {"display": Display(sounds=True), "euchre/bookmarks": bookmarks(1, "other")}
    told = upload(home.keep_progress(), "a.json", file.write(History(), values))
    assert (
        f"at most {MOST_BOOKMARKS} bookmarks" in told and "has not been changed" in told and not stored_json("display")
    )


def test_every_finished_game_can_be_reviewed_also_after_a_reload():
    short_game("sette")
    (game,) = record().games("sette", 1)
    times = [each.at for each in recorded_games(70).games]
    without_moves = (replace(game, at=at, seed=at, transcript=None) for at in times[20:45])
    with_moves = (replace(game, at=at, seed=at) for at in (*times[:20], *times[45:]))
    record().add(History() | History(games=(*without_moves, *with_moves)))
    tab = Tab(sette.review)
    assert numbers_on_every_page(tab) == list(range(1, 47))
    oldest = next(move for move in tab.moves if move.startswith("46."))
    assert "Jan 1, 2026" in oldest and tab.taps("Newer games", "Older games") and "graded" in tab.taps(oldest)
    assert Tab(sette.review).reads == tab.reads


def test_every_recorded_game_and_bookmark_can_be_reached():
    short_game("euchre")
    save_value("euchre/recorded", recorded_games(45))
    save_value("euchre/bookmarks", bookmarks(60))
    review = Learner(euchre.review())
    assert numbers_on_every_page(review) == list(range(1, 47))
    assert "move 60" in review.reads and "move 20" in review.taps("Older bookmarks", "Older bookmarks")
    review.taps("Settings", "60")
    assert read_value("euchre/bookmarks").marks == bookmarks(60).marks[1:]
    (recorder := Learner(euchre.record())).taps("Open another recorded game")
    assert numbers_on_every_page(recorder) == list(range(1, 45))


def test_every_days_result_is_kept():
    for number in range(10):
        daily.keep("euchre", date(2027, 3, 1) + timedelta(number), Result((), 0, number, 0))
    assert [result.points for result in read_value("euchre/days").results.values()] == list(range(10))


def edited(lab, number, source):
    return LabCode((*lab.cells[:number], SavedCell("code", source), *lab.cells[number + 1 :]))


def test_the_file_carries_lab_code_and_where_to_continue(new_learner, monkeypatch, tmp_path):
    in_cell("cell-6", euchre.which_suit, "JD", trump="H").taps("♥ Hearts")
    save_value(LAB.name, mine := edited(LAB.initial(), 1, "mine = 1"))
    content, onward = download(home.keep_progress()), large_buttons()
    monkeypatch.setenv("CARDSCHOOL_DATA", str(tmp_path / "another computer"))
    new_learner()
    assert "both versions" not in upload(home.keep_progress(), "a.json", content)
    assert read_value(LAB.name) == mine and large_buttons() == onward == ["euchre/04-bowers.ipynb#cell-6"]


def test_loading_lab_code_over_other_code_keeps_both():
    given = LAB.initial()
    save_value(LAB.name, edited(edited(given, 1, "here"), 3, "only here"))
    content = file.write(History(), {LAB.name: edited(given, 1, "in the file")})
    for _ in range(2):
        assert "both versions" in upload(home.keep_progress(), "a.json", content)
        sources = [cell.source for cell in read_value(LAB.name).cells]
        assert sources[1:5] == ["here", "in the file", given.cells[2].source, "only here"]


@pytest.mark.parametrize("version", [2, 3, 4, 5])
def test_loading_a_file_switches_off_no_setting(version):
    store_json("display", {"version": 1, "four_colours": True, "still": True, "sounds": True})
    save_value("sette/preferences", own := GamePreferences("2 classic five 6", 0.3, coach=True))
    assert "Loaded" in upload(home.keep_progress(), "a.json", (SAMPLES / f"progress-v{version}.json").read_bytes())
    assert read_value("display") == Display(True, True, True) and read_value("sette/preferences") == own
