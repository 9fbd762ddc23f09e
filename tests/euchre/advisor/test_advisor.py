import os
import pickle
import subprocess
import sys
from collections import Counter
from statistics import fmean, stdev

import pytest

from benchmarks.euchre import odd_tables, seeds
from cards import ImpossiblePosition, euchre
from cards.advice import Advice, Option
from cards.grades import grade
from cardschool.words import say
from tests.tools.deals import HANDS, KITTY, decisions, example


@pytest.mark.slow
@pytest.mark.parametrize("stick", [True, False])
def test_every_legal_move_gets_a_figure_and_a_reason(stick):
    for deal in decisions(range(4), stick_the_dealer=stick):
        advice = euchre.advise(deal.view(deal.turn), seed=1)
        assert Counter(option.move for option in advice.options) == Counter(deal.legal_moves())
        assert advice.option(advice.best).points == pytest.approx(max(option.points for option in advice.options))
        for option in advice.options:
            assert (
                " ".join(map(say, option.reasons))
                and option.error >= 0
                and -4 <= option.points <= 4
                and 0 <= option.win_chance <= 1
            )
            assert sum(result * chance for result, chance in option.outcomes.items()) == pytest.approx(option.points)


@pytest.mark.parametrize(("moves", "other_moves"), [("", ""), ("call H, QD", "call H, 9H"), ("pass " * 4, "pass " * 4)])
def test_hidden_cards_do_not_change_the_advice(moves, other_moves):
    other = euchre.Deal.from_cards([HANDS[0], HANDS[3], HANDS[1], HANDS[2]], KITTY).after_all(other_moves)
    assert euchre.advise(example(moves).view(0), seed=4) == euchre.advise(other.view(0), seed=4)


def test_a_sure_lone_march_is_played_alone():
    deal = euchre.Deal.from_cards(
        ["JH JD AH KH QH", "KS TH AS AC 9D", "9C TS QC KD TD", "JS JC QS AD QD"], "9H 9S TC KC"
    )
    advice = euchre.advise(deal.view(0), seed=1)
    assert str(advice.best) == "alone H"
    assert (advice.options[0].points, advice.options[0].error) == pytest.approx((4, 0), abs=1e-6)


def test_a_hand_without_trumps_passes():
    deal = euchre.Deal.from_cards(
        ["9C TS QC KD TD", "KS TH AS AC 9D", "JH JD AH KH QH", "JS JC QS AD QD"], "9H 9S TC KC"
    )
    advice = euchre.advise(deal.view(0), seed=1)
    assert str(advice.best) == "pass" and grade(advice, "call H").is_fault


@pytest.mark.parametrize(("seat", "options"), [(1, {}), (0, {"score": (10, 3)}), (0, {"target": 4})])
def test_an_impossible_question_is_refused(seat, options):
    with pytest.raises(ImpossiblePosition):
        euchre.advise(example().view(seat), **options)


def advice_for(hand, upcard, seat, moves="", **options):
    return euchre.advise(euchre.view_from(hand, upcard, seat, moves=moves), seed=1, **options)


def kinds(option):
    return [reason.kind for reason in option.reasons]


def test_a_sample_is_not_told_as_certain_unless_the_tricks_have_settled_it():
    def odds(hand, moves):
        reasons = advice_for(hand, "9H", 0, moves).options[0].reasons
        return next(say(reason) for reason in reasons if reason.kind == "making-odds")

    assert "euchred about 0% of the time" in odds("JH JD AH KH 9C", "call H")
    assert odds("JH JD AH KH 9C", "call H, 9C, AC, TC, QC, AS, 9S, TS").endswith("all five tricks 0% of the time.")


def test_a_pass_is_worth_what_the_others_then_do():
    assert advice_for("9C TC QS KS 9D", "JH", 0).option("pass").points < -0.8
    assert advice_for("9C TC QS KS 9D", "JH", 1, "pass").option("pass").points > 0.2


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("points", "target"), [(9, 10), (4, 5)])
def test_nobody_goes_alone_when_one_point_wins(seat, points, target):
    position = ("JH JD AH KH AS", "9H", seat, "pass " * seat)
    assert str(advice_for(*position).best) == "alone H"
    advice = advice_for(*position, score=(points, 2)[:: 1 - 2 * seat], target=target)
    assert str(advice.best) == "call H" and advice.options[0].win_chance > 0.99
    assert "no-need-to-go-alone" in kinds(advice.option("alone H"))


def test_a_loner_is_blocked_at_nine_six():
    position = ("9C TC QS 9S 9D", "JH", 0)
    assert str(advice_for(*position, score=(0, 0)).best) == "pass"
    advice = advice_for(*position, score=(9, 6))
    assert str(advice.best) == "call H" and "blocks-a-loner" in kinds(advice.options[0])
    assert advice.options[0].win_chance == max(option.win_chance for option in advice.options)


def test_of_touching_cards_it_leads_the_top_and_throws_the_bottom():
    lead = advice_for("AS KS 9C TC 9D", "9H", 0, "pass pass pass, call H")
    assert lead.option("AS").points == lead.option("KS").points
    assert [str(option.move) for option in lead.options if option.move.suit == "S"] == ["AS", "KS"]
    assert str(advice_for("KS QS 9C TC 9D", "9H", 1, "call H, AS").best) == "QS"


def test_it_does_not_ruff_a_trick_that_partner_has_won():
    advice = advice_for("JH 9H 9C TC 9D", "TH", 3, "call H, 9D, KS AS QS")
    assert advice.best.suit == "C" and "partner-is-winning" in kinds(advice.options[0])
    assert "ruffs-partner" in kinds(advice.option("JH")) and grade(advice, "JH").is_fault


def test_first_seat_waits_for_a_better_hand_in_next():
    advice = advice_for("JH JD AD KD 9D", "9H", 0)
    assert str(advice.best) == "pass" and "wait-for-next" in kinds(advice.options[0])


@pytest.mark.slow
def test_a_departure_from_a_rule_of_thumb_is_named_with_its_cost():
    found = [
        (advice, reason)
        for deal in decisions(range(10, 16))
        for advice in [euchre.advise(deal.view(deal.turn), seed=1)]
        if len(deal.legal_moves()) > 1
        for reason in advice.options[0].reasons
        if reason.kind == "exception-costs"
    ]
    assert found
    for advice, reason in found:
        assert reason.facts["loss"] == advice.option(reason.facts["move"]).loss > 0
        assert "rule of thumb" in say(reason)


def test_a_forced_move_is_told_without_any_work_and_its_figures_follow(monkeypatch):
    view = example("call H, QD, KS").view(1)
    with monkeypatch.context() as patch:
        patch.setattr("numpy.random.default_rng", None)
        advice = euchre.advise(view, seed=1)
        assert str(advice.best) == "AS"
    assert "only-card" in kinds(advice.options[0]) and pickle.loads(pickle.dumps(advice)) == advice


def test_the_stated_error_matches_the_scatter_between_seeds():
    view = euchre.view_from("QH TH AS AC 9D", "KH", 1, moves="pass")
    calls = [euchre.advise(view, seed=seed).option("call H") for seed in range(16)]
    assert 0.5 < stdev(call.points for call in calls) / fmean(call.error for call in calls) < 1.6


@pytest.mark.parametrize(
    ("loss", "error", "expected"),
    [
        (0, 0, "best"),
        (0.08, 0.001, "fine"),
        (0.15, 0.01, "inaccuracy"),
        (0.4, 0.01, "mistake"),
        (1, 0.01, "blunder"),
        (0.4, 0.2, "fine"),
    ],
)
def test_grades_go_by_points_lost_and_never_fault_noise(loss, error, expected):
    option = Option(move="pass", points=-loss, error=error, loss=loss, loss_error=error, reasons=())
    assert grade(Advice.of((option,)), "pass") == expected


@pytest.mark.slow
@pytest.mark.parametrize("number", [3_000_003, 3_000_243, 3_100_298, 3_101_239, 3_101_327, 3_101_775, 3_101_857, 1])
def test_no_move_is_fine_under_one_seed_and_a_mistake_under_another(number):
    assert not any(given & seeds.SOUND and given & seeds.BAD for given in seeds.grades(5, number))


def test_a_seed_gives_the_same_figures_with_another_processors_arithmetic():
    script = (
        "from benchmarks.euchre.seeds import decision; from cards.euchre import advise\n"
        "print(*(each.points for n in range(6) for each in advise(*decision(n), seed=1).options))"
    )
    own, older = (
        list(map(float, subprocess.check_output([sys.executable, "-c", script], env=os.environ | kind).split()))
        for kind in ({}, {"OPENBLAS_CORETYPE": "Nehalem"})
    )
    assert len(own) > 12 and own == pytest.approx(older, abs=0.002)


def test_a_player_who_bids_loosely_is_read_better_than_by_a_plain_count():
    own, plain, _, ruled_out = map(
        sum, zip(*filter(None, (odd_tables.surprise("bids loosely", n) for n in range(60))), strict=False)
    )
    assert own < plain and ruled_out <= 1
