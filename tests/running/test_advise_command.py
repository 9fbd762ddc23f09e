import json
import shlex

import pytest

from cards import euchre
from cardschool.commands.cli import main
from tests.tools.deals import decisions

POSITION = "--hand 'JH JD TH KS 9C' --upcard 9H"


@pytest.fixture
def run(capsys):
    def run(arguments):
        try:
            status = main(["euchre", "advise", *shlex.split(arguments)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_it_prints_each_option_with_its_grade_and_reasons(run):
    status, out, _ = run(f"{POSITION} --seat second --moves pass --score 8-6")
    assert status == 0 and out.startswith("call H ") and "to win  Best" in out
    assert "three trump, including both bowers" in " ".join(out.split())


def test_json_is_the_librarys_advice_and_the_score_is_ours_first(run):
    told = json.loads(run(f"{POSITION} --seat 1 --moves pass --score 9 2 --json")[1])
    advice = euchre.advise(euchre.view_from("JH JD TH KS 9C", "9H", 1, moves="pass"), score=(2, 9), seed=1)
    assert told["best"] == str(advice.best) and told["options"][0]["win_chance"] > 0.9
    assert [option["points"] for option in told["options"]] == [round(option.points, 4) for option in advice.options]


@pytest.mark.parametrize(
    "typed",
    [
        "--hand jh jd 10h ks 9c --upcard 9h --seat First --moves Call hearts jh qh kh 9h",
        "--hand J♥,J♦,Th,K♠,9♣ --upcard 9♥ --seat 0 --moves 'call ♥, J♥, Q♥, K♥, 9♥'",
        "--hand 'JD 10H KS 9C' --upcard 9H --seat first --dealer 1 --moves 'call H; JH QH KH 9H'",
    ],
)
def test_cards_as_people_type_them(run, typed):
    clean = run(f"{POSITION} --seat 0 --moves 'call H, JH, QH, KH, 9H'")
    assert clean[0] == 0 and run(typed) == clean


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--hand JH JD TH KS 8C --upcard 9H --seat 0", "“8C” is not a Euchre card"),
        ("--hand JH JD TH KS JH --upcard 9H --seat 0", "J♥ appears twice"),
        ("--hand JH JD TH KS 9H --upcard 9H --seat 0", "9♥ appears twice"),
        ("--hand JH JD TH KS --upcard 9H --seat 0", "five cards, not 4"),
        (f"{POSITION} --seat 2", "seat 0’s turn"),
        (f"{POSITION} --seat 4", "is not first, second"),
        (f"{POSITION} --seat 1 --moves call S", "only hearts can be trump"),
        (f"{POSITION} --seat 0 --moves call H AS", "does not have A♠"),
        (f"{POSITION} --seat 1 --moves call H KS", "seat 0 can’t have K♠"),
        (f"{POSITION} --seat 1 --moves call H 9H", "seat 0 can’t have 9♥"),
        (f"{POSITION} --seat 1 --moves call H AS 9C", "you have to follow suit"),
        (f"{POSITION} --seat 0 --moves call H JH 9S QH 9H JD KH", "seat 1 did not follow suit in hearts"),
        (f"{POSITION} --seat 0 --score 10-3", "can’t be the score during a game"),
        (f"{POSITION} --seat 0 --score 8", "can’t be the score during a game"),
        (f"{POSITION} --seat 0 --score lots", "is not a score"),
        (f"{POSITION} --seat 0 --dealer-may-pass --moves {'pass ' * 8}", "The hand is over"),
        (
            "--hand JH AS KS QS 9C --upcard 9S --seat 0 --moves pass pass pass pass call H JH 9D TD QD",
            "can’t have had cards that fit",
        ),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(run, arguments, cause):
    status, out, err = run(arguments)
    assert (status, out) == (2, "") and cause in err


def test_a_position_retold_is_the_seats_own_view():
    for deal in decisions(range(40)):
        view = deal.view(deal.turn)
        moves = deal.moves if deal.turn == deal.dealer else (*deal.bids, *(play.card for play in deal.plays))
        for hand in (view.hand, deal.dealt[deal.turn]):
            assert euchre.view_from(hand, deal.upcard, deal.turn, deal.dealer, moves) == view
