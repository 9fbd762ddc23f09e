"""That the right idea is chosen. `test_claims.py` tests that whatever is chosen is true."""

import pickle
import re
from dataclasses import replace

import pytest

from cards import ImpossiblePosition, euchre, grade
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.assumptions import USUAL
from cards.euchre.advisor.estimates import estimate
from cards.euchre.advisor.why.option_reasons import Teller
from cards.euchre.players import book_player
from cardschool.words import say
from tests.tools.deals import HANDS, KITTY, example

RUFF = euchre.view_from("JH AH KH TH AS", "9H", 1, moves="pass, alone H, AD")
ENDING = euchre.view_from("JC TS 9S 9C 9D", "QH", 0, moves="pass " * 4 + "call S 9C AC TC QC AD TD QD 9D AH 9H TH TS")


def told(view, move, sentences=2, **options):
    return " ".join(map(say, euchre.explain(view, move, **options).reasons[:sentences]))


def won(deal, seat):
    return deal.points[seat % 2] - deal.points[1 - seat % 2]


def test_three_trumps_that_all_beat_the_ace_are_told_apart():
    assert told(RUFF, "TH", 1) == "West plays after you and could beat your 10♥ with a higher trump, such as Q♥."
    assert "Save your J♥ to lead later and pull out their trump." in told(RUFF, "JH", 1)
    assert "They may still have Q♥, and your K♥ is high enough" in told(RUFF, "KH")


def test_last_to_play_wins_as_cheaply_as_it_can():
    view = euchre.view_from("9D TD JD KD 9C", "AD", 3, moves="pass pass pass, alone D, 9C, AS 9S")
    assert told(view, "JD").startswith("Your 9♦ is enough to beat A♠.")
    assert told(view, "JD").endswith("Take the trick with 9♦.")


def test_a_call_on_off_aces_says_so():
    view = euchre.view_from("AS AH QD AC 9C", "9D", 3, moves="pass pass pass")
    reasons = advise_assuming(view, seed=1).option("pass").reasons
    assert say(reasons[0]).startswith("With the upcard, you would have two trump, plus three off-suit aces.")


def test_a_lead_that_rests_on_where_the_trumps_lie_says_so():
    option = advise_assuming(ENDING, seed=1).option("JC")
    (note,) = (reason for reason in option.reasons if "plain" in reason.facts)
    assert re.search("more likely that (West|East) has two or more trump", say(note)) and note.facts["chance"] > 0.25
    assert note.facts["plain"] == pytest.approx(1 / 6)  # Both of a defender's two cards, from four trumps among nine.


def test_a_call_that_need_not_be_alone_at_the_score_is_shown_against_a_pass():
    why = euchre.explain(euchre.view_from("JH QH TC JD KD", "QD", 0, 2, "pass"), "call D", (8, 3))
    assert str(why.other) == "pass" and why.example


def test_one_measure_orders_grades_and_explains():
    view = euchre.view_from("JH JD AH KH AS", "9H", 1, moves="pass")
    advice = advise_assuming(view, score=(5, 9), seed=1)
    assert [str(option.move) for option in advice.options] == ["call H", "alone H", "pass"]
    assert [grade(advice, option.move).is_fault for option in advice.options] == [False, False, True]
    assert "are equally good" in told(view, "alone H", score=(5, 9))


@pytest.mark.parametrize("score", [(9, 2), (8, 8), (2, 9), (9, 9)])
@pytest.mark.parametrize("passes", [0, 3, 4, 7])
def test_by_the_score_no_move_is_listed_below_one_that_wins_less_often(score, passes):
    deal = example("pass " * passes)
    options = euchre.advise(deal.view(deal.turn), score, seed=1).options
    assert [each.loss for each in options] == sorted(each.loss for each in options)
    assert [each.win_chance for each in options] == sorted((each.win_chance for each in options), reverse=True)


def test_a_card_that_always_came_out_like_the_best_is_not_faulted_for_being_dropped_early():
    view = euchre.view_from("9S JH 9C 9D KD", "QH", 0, 2, "pass " * 4 + "call C JC 9C TH KC AH JH KH AC JS QC")
    advice = euchre.advise(view, (3, 0), seed=1)
    assert str(advice.best) != "9D" and advice.option("9D").loss_error == 0 == advice.option("9D").loss


def test_two_faults_on_either_side_of_a_line_are_not_given_the_same_figure_as_a_difference():
    view = euchre.view_from("AS QH 9C AC JD", "TH", 0, 1, "pass, pass, pass, call H, AD, 9D")
    found, losses = estimate(view, None, 10, 1), {"QH": 0.598, "JD": 0.602}
    options = [replace(each, loss=losses.get(str(each.move), min(each.loss, 0.5))) for each in found.options]
    *_, worst = Teller(replace(found, options=sorted(options, key=lambda each: each.loss)), None, 10, USUAL).options()
    assert "barely more than Q♥" in " ".join(map(say, worst.reasons))


def test_a_dealer_is_not_told_of_a_void_that_only_a_discard_would_make():
    view = euchre.view_from("TS AH TH TC QD", "JC", 3, moves="pass pass pass")
    assert "With the upcard, you would have two trump, including the right bower" in told(
        view, "call C"
    ) and "spades" not in told(view, "call C", None)


@pytest.mark.parametrize(
    ("view", "move"),
    [
        (RUFF, "TH"),
        (ENDING, "9S"),
        (example().view(0), "pass"),
        (example("call H").view(3), "JS"),
        (
            euchre.view_from("JH JD AH 9C TC", "9S", 3, moves="pass " * 7, rules=euchre.Rules(stick_the_dealer=False)),
            "pass",
        ),
        (euchre.view_from("JH JD AH KH 9C", "9H", 0, rules=euchre.Rules(canadian_loner=True)), "pass"),
    ],
)
def test_the_example_is_one_deal_that_fits_the_view_played_both_ways(view, move):
    why, advice = euchre.explain(view, move), euchre.advise(view, seed=1)
    assert why.other == next(option.move for option in advice.options if option.move != why.move)
    assert why.example[0].start == why.example[1].start and 0 < why.share <= 1
    made = len(view.bids) + len(view.plays) + (view.upcard_taken and view.phase == "play")
    for deal, own in zip(why.example, (why.move, why.other), strict=True):
        assert deal.turn is None and deal.moves[made] == own
        assert deal.start.after_all(deal.moves[:made]).view(view.seat) == view
    assert (won(why.example[0], view.seat) > won(why.example[1], view.seat)) == (why.move == advice.best)


def test_a_dealer_whose_discard_was_not_recorded_gets_an_example():
    view = replace(
        euchre.view_from("9D TD JD KD 9C", "AD", 3, moves="pass pass pass, alone D, 9C, AS 9S"), discard=None
    )
    worse, better = euchre.explain(view, "JD").example
    assert won(worse, 3) < won(better, 3)


def test_equal_moves_are_said_to_be_and_have_no_example():
    why = euchre.explain(RUFF, "ah")
    assert (str(why.other), why.example, why.share) == ("KH", None, 0) and "just as well" in say(why.reasons[1])
    forced = euchre.explain(example("call H, QD, KS").view(1), "AS")
    assert (forced.other, forced.example) == (forced.move, None)


def test_the_example_owes_nothing_to_the_real_hidden_cards_and_can_be_pickled():
    other = euchre.Deal.from_cards([HANDS[0], HANDS[3], HANDS[1], HANDS[2]], KITTY)
    advice = pickle.loads(pickle.dumps(euchre.advise(example().view(0), seed=1)))
    assert advice.example("alone H").lines == euchre.explain(other.view(0), "alone H").example


@pytest.mark.parametrize(("hand", "best"), [("9S KS 9H 9D AD", "pass"), ("JS JC KS QS AD", "alone S")])
def test_a_seat_that_may_only_go_alone_is_advised_and_the_rules_of_thumb_keep_to_the_law(hand, best):
    view = euchre.view_from(hand, "AS", 1, moves="pass", rules=euchre.Rules(canadian_loner=True))
    assert str(euchre.advise(view, seed=1).best) == str(book_player.choose(view)) == best


def test_a_move_that_cannot_be_made_is_refused():
    with pytest.raises(ImpossiblePosition):
        euchre.explain(RUFF, "QS")
