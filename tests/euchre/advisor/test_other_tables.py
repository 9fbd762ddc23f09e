"""Advice at an unknown table, and under the conditions that `given` and `styles` set."""

import pytest

from cards import Grade, ImpossiblePosition, euchre, grade
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.simulation import ordinary_tables
from cards.euchre.engine.seats import Place
from cards.grades import grade_of
from cardschool.words import say

THREE_TRUMP = euchre.view_from("9D TD QH KH AH", "9H", 0)
TWO_BOWERS = euchre.view_from("AS KS 9C JH JD", "9D", 0)
AFTER_A_TRICK = euchre.view_from("TS AS 9H TH KD", "JD", 0, 0, "pass call D TS 9S QC QS AS")


def everyone(style):
    return dict.fromkeys((1, 2, 3), style)


def test_a_call_that_is_best_among_cautious_players_is_not_faulted_and_the_reason_is_given():
    assert grade(advise_assuming(THREE_TRUMP, seed=1), "call H").is_fault
    assert str(euchre.advise(THREE_TRUMP, seed=1, styles=everyone("cautious")).best) == "call H"
    option = euchre.advise(THREE_TRUMP, seed=1).option("call H")
    assert grade_of(option) is Grade.FINE and say(option.reasons[0]) == "The answer depends on who is dealing."


def test_two_bowers_and_an_ace_are_no_longer_a_blunder():
    assert grade(advise_assuming(TWO_BOWERS, seed=1), "call D") is Grade.BLUNDER
    assert grade(euchre.advise(TWO_BOWERS, seed=1), "call D") is not Grade.BLUNDER


@pytest.mark.parametrize("view", [THREE_TRUMP, TWO_BOWERS, AFTER_A_TRICK])
def test_an_unknown_table_changes_no_figure_and_makes_no_grade_harsher(view):
    usual, fair = advise_assuming(view, seed=2).options, euchre.advise(view, seed=2).options
    assert [(each.move, each.points) for each in fair] == [(each.move, each.points) for each in usual]
    assert all(0 <= each.graded_loss <= each.loss for each in fair)


def test_a_table_that_the_play_so_far_has_ruled_out_excuses_nothing(monkeypatch):
    view = euchre.view_from("AC QD TD AS KS", "KC", 0, moves="pass alone C KS TC TS JS 9C AC JC QS")
    assert grade(euchre.advise(view, seed=1), "TD").is_fault
    monkeypatch.setattr(ordinary_tables, "BELIEVABLE", 0)
    assert euchre.advise(view, seed=1).option("TD").excuse.table == "book"


def test_a_table_whose_styles_are_all_given_gets_no_excuses():
    advice = euchre.advise(THREE_TRUMP, seed=1, styles=everyone("loose"))
    assert grade(advice, "call H").is_fault and not any(option.excuse for option in advice.options)


def test_a_given_card_is_certain_to_be_in_that_hand_and_changes_the_worth():
    def worth(seat):
        advice = euchre.advise(THREE_TRUMP, seed=1, given={seat: "JH JD"})
        assert advice.unseen[euchre.Card(euchre.Rank.JACK, euchre.Suit.HEARTS)][Place(seat)] == pytest.approx(1)
        return advice.option("call H").points

    assert worth(2) > worth(3) + 1.5


@pytest.mark.parametrize(
    ("conditions", "kind"),
    [
        ({"given": {2: "JD"}}, "given-is-the-upcard"),
        ({"given": {2: "KD"}}, "given-is-elsewhere"),
        ({"given": {3: "QC"}}, "given-is-elsewhere"),
        ({"given": {0: "AH"}}, "given-is-not-yours"),
        ({"given": {1: "AH", 2: "AH"}}, "given-twice"),
        ({"given": {2: "KS"}}, "given-in-a-void"),
        ({"given": {1: "AH KH QH AC KC"}}, "given-too-many"),
        ({"given": "AH"}, "needs-a-dict-by-seat"),
        ({"styles": {0: "loose"}}, "own-style"),
        ({"styles": {1: "reckless"}}, "no-such-style"),
    ],
)
def test_a_condition_that_cannot_hold_is_refused_with_its_cause(conditions, kind):
    with pytest.raises(ImpossiblePosition) as refusal:
        euchre.advise(AFTER_A_TRICK, seed=1, **conditions)
    assert refusal.value.reason.kind == kind and say(refusal.value.reason).endswith(".")
