"""The advisor learns each seat's style from the earlier hands, as the learner saw them."""

import json
from pathlib import Path

import pytest

from benchmarks.euchre.forecasts import watched_hands
from cards import euchre
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.models.styles import STYLES
from cards.euchre.analysis import earlier_hands
from cards.euchre.analysis.position import Position
from cards.euchre.setup import Setup
from cardschool.games import GAMES
from cardschool.progress import ratings
from cardschool.progress.records import Attempt, Judging
from tests.widgets.test_study_tools import play_a_game
from widgets.games.coach import habits_in_words

ATTEMPT = {"at": "2027-01-01T00:00:00Z", "game": "euchre", "skill": "calling", "source": "game", "right": True}


def reading_of(style, hands=16):
    return earlier_hands.read(watched_hands(list(STYLES).index(style), hands, "1"))


@pytest.mark.parametrize("style", ["book", "cautious", "loose"])
def test_a_table_of_one_style_is_noticed_and_nobody_is_given_another(style):
    assert {habit for _, habit in earlier_hands.habits_in(reading_of(style))} == {style}


def test_sound_players_are_given_no_habit():
    assert not list(earlier_hands.habits_in(reading_of("sound")))


def test_a_loner_by_a_player_who_goes_by_the_book_is_believed():
    view = euchre.view_from("TS QS 9H QH 9C", "9D", 0, moves="pass pass pass alone D")
    assumed = earlier_hands.assumptions(reading_of("book"), 0)
    knowing, not_knowing = advise_assuming(view, seed=1, assumed=assumed), advise_assuming(view, seed=1)
    assert knowing.options[0].points < not_knowing.options[0].points - 0.3


def test_a_habit_is_told_by_the_players_name():
    assert "Carlo rarely calls" in habits_in_words([(1, "cautious")], ["Ann", "Bea", "", "Carlo"], 2)


def test_an_earlier_hand_holds_no_card_that_the_player_did_not_see():
    for text in watched_hands(0, 12, "2"):
        position = Position.from_text(text)
        assert not any(position.hands[1:]) and (position.discard is None or position.dealer == 0)


def test_the_grade_in_a_game_can_be_worked_out_again_from_what_is_stored_and_the_review_agrees():
    setup, spec = Setup(length=4), GAMES["euchre"]
    game = play_a_game("euchre", setup)
    transcript = setup.transcript(game, [""] * 4)
    moment = next(each for each in transcript.moments(0) if each.deal == 3 and each.is_choice)
    reading = spec.table_reading.read(spec.table_reading.earlier_hands(setup, game, 0))
    stored = Judging(str(setup), transcript.totals(3), f"3/{moment.step}", reading)
    kept, *rest = ratings.judging_of(spec, Attempt(**ATTEMPT, judged=json.dumps(stored)))
    assert reading and spec.advise(kept, moment.view, *rest).rows() == transcript.advise(moment).rows()


@pytest.mark.parametrize(("version", "habits"), [(1, []), (2, ["cautious"] * 3)])
def test_a_grade_that_was_stored_in_each_version_opens(version, habits):
    text = (Path(__file__).parents[2] / f"samples/judging-v{version}.json").read_text("utf-8")
    setup, totals, seed, reading = ratings.judging_of(GAMES["euchre"], Attempt(**ATTEMPT, judged=text))
    assert (str(setup), totals, seed) == ("10 stick casual", (3, 4, 3, 4), "1/2")
    assert [habit for _, habit in earlier_hands.habits_in(reading)] == habits


@pytest.mark.parametrize(("more", "seed"), [([""], "1/2"), (["sound=oops"], "")])
def test_a_grade_stored_with_no_reading_opens_and_a_damaged_reading_is_set_aside(more, seed):
    attempt = Attempt(**ATTEMPT, judged=json.dumps([str(Setup()), [3, 4, 3, 4], "1/2", *more]))
    assert ratings.judging_of(GAMES["euchre"], attempt)[2:] == (seed, "")
