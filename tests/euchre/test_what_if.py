"""The analysis board's conditions, and the chart of which hands should call."""

import re
from urllib.parse import urlencode

import pytest

from cards.euchre import Card, Rank, Suit
from cards.euchre.analysis.calling_chart import Holding, chart
from cards.euchre.analysis.conditions import Conditions
from cards.pausing import to_the_end
from cardschool.runtime import request
from tests.tools.learner import Learner, in_cell
from widgets import euchre

WEAK_HAND = "position/1 | dealer 3 | standard | 0-0 to 10 | QH 9H AS TC 9D | TH"
NINE = Card(Rank.NINE, Suit.HEARTS)


def test_the_board_shows_how_the_best_move_changes_and_keeps_the_conditions_across_a_reload(new_learner):
    board = in_cell("board", euchre.analyse, WEAK_HAND, page="euchre/analyse")
    assert "The best move is passing" in board.reads
    board.taps("What if…?", "jack of hearts", "East", "Seldom calls", "Done")
    new_learner()
    for told in (board.reads, in_cell("board", euchre.analyse, WEAK_HAND, page="euchre/analyse").reads):
        assert "The best move is ordering it up" in told and "Not knowing" in told and "J♥" in told


def test_the_table_of_hidden_cards_follows_the_conditions():
    board = Learner(euchre.analyse(WEAK_HAND))
    partner_surely_has_the_right = r"J♥\s*0%\s*100%\s*0%\s*0%"
    assert not re.search(partner_surely_has_the_right, board.reads)
    assert re.search(partner_surely_has_the_right, board.taps("What if…?", "jack of hearts", "Done"))


def test_the_board_names_the_player_when_a_condition_cannot_hold():
    board = Learner(
        euchre.analyse(
            "position/1 | dealer 0 | standard | 0-0 to 10 | TS AS 9H TH KD | JD | pass, call D | TS | 9S QC QS AS"
        )
    )
    told = board.taps("What if…?", "king of spades")
    assert "Your partner did not follow suit in spades" in told and "seat 2" not in told.lower()
    assert "Suppose" not in board.taps("Done")


def test_a_sixth_card_for_one_player_is_refused_at_once_and_the_five_are_kept():
    board = Learner(euchre.analyse(WEAK_HAND))
    spades = [f"{rank} of spades" for rank in ("nine", "ten", "jack", "queen", "king")]
    assert "A hand has five" in board.taps("What if…?", *spades, "ace of clubs")
    assert "Not knowing" in board.taps("Done")


def test_conditions_survive_their_text():
    conditions = Conditions().with_card(NINE, 2).with_style("loose", 3)
    assert Conditions.from_text(f"{conditions}.") == conditions
    assert not conditions.with_card(NINE, 2).with_style("loose", 3)


@pytest.mark.parametrize("nonsense", ["0JH", "2XX", "<b>", "9loose", "3"])
def test_a_link_with_a_bad_condition_names_it_and_shows_the_usual_advice(nonsense, monkeypatch):
    address = "http://localhost/euchre/analyse?" + urlencode({"position": WEAK_HAND, "if": f"2JH.{nonsense}"})
    monkeypatch.setattr(request, "current", lambda: request.Request(url=address))
    told = Learner(euchre.analyse()).reads
    assert f"“{nonsense}” is not a condition" in told
    assert "The best move is passing" in told and "Not knowing" not in told


def test_third_seat_orders_up_more_hands_when_the_dealer_is_cautious():
    def verdicts(style):
        cells = to_the_end(chart(2, NINE, Suit.HEARTS, style))
        assert (
            cells[Holding(4, True, True)][1].verdict == "alone" and cells[Holding(2, False, False)][0].verdict == "pass"
        )
        return [cell.verdict for row in cells.values() for cell in row if cell]

    assert verdicts("cautious").count("pass") < verdicts("loose").count("pass")


def test_no_chart_is_made_for_a_turn_that_hardly_ever_comes():
    assert to_the_end(chart(6, NINE, Suit.DIAMONDS, "loose")) is None


def test_the_page_draws_the_chart_when_asked_and_again_for_another_table_and_after_a_reload(new_learner):
    page = in_cell("chart", euchre.calling_chart, page="euchre/calling-chart")
    first = page.taps("Draw the chart")
    assert "Your trump" in first and "Your trump" in page.taps("Calls anything") != first
    new_learner()
    assert in_cell("chart", euchre.calling_chart, page="euchre/calling-chart").reads == page.reads
