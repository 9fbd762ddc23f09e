"""Advice follows the table's rules."""

from dataclasses import replace

import pytest

from cards import euchre
from cards.euchre import Rules
from cards.euchre.advisor.race import chance_before_deal
from cards.euchre.engine.seats import Place
from cards.euchre.players.regulars import BOOKISH, Level
from cardschool.words import say

LONER = "JH AH KH 9S TC", "QH", 3


def view_under(hand, upcard, seat, moves="", **rules):
    passes = moves or ", ".join(["pass"] * seat)
    return replace(euchre.view_from(hand, upcard, seat, 3, passes), rules=Rules(**rules))


def options(view, **asked):
    return {str(option.move): option for option in euchre.advise(view, seed=1, **asked).options}


def test_a_sure_loner_is_worth_what_the_table_pays():
    sure = options(view_under("JH JD AH KH QH", "9H", 0, lone_march_points=6))
    assert (sure["alone H"].points, sure["alone H"].outcomes, sure["call H"].points) == (6, {6: 1}, 2)


def test_the_points_for_a_loner_change_the_call():
    def best(**rules):
        return next(iter(options(view_under(*LONER, **rules))))

    assert (best(lone_march_points=12), best(lone_march_points=2)) == ("alone H", "call H")
    usual, dear = (
        options(view_under("AH 9H AS KD TC", "TH", 3, lone_euchre_points=cost))["alone H"] for cost in (2, 6)
    )
    assert dear.outcomes[-6] == pytest.approx(usual.outcomes[-2], abs=0.06) and -2 not in dear.outcomes
    assert "Under this table’s house rule, that gives them 6 points" in say(dear.reasons[0])


def test_under_the_canadian_rule_the_dealers_partner_is_known_to_pass_a_fair_hand():
    def partner_holds_the_right(**rules):
        unseen = euchre.advise(view_under("9H TH AS KC QD", "QH", 3, **rules), seed=1).unseen
        return next(own for card, own in unseen.items() if str(card) == "JH")[Place.PARTNER]

    assert partner_holds_the_right(canadian_loner=True) > partner_holds_the_right() + 0.04


def test_a_canadian_loner_is_never_called_needless():
    view = view_under("JH JD AH KH AS", "9H", 1, canadian_loner=True)
    found = options(view, score=(9, 9))
    assert next(iter(found)) == "alone H" and "no-need-to-go-alone" not in {
        each.kind for each in found["alone H"].reasons
    }
    assert str(BOOKISH.choose(view, Level.CLUB, score=(9, 9), seed=1)) == "alone H"


def test_any_target_from_5_to_15_goes_by_the_points_still_needed():
    view = view_under(*LONER)
    assert options(view, score=(12, 13), target=15) == options(view, score=(4, 5), target=7)
    dealing = [chance_before_deal(Rules(), target, target, we_deal=True) for target in (5, 10, 15)]
    assert 0.5 < dealing[2] < dealing[1] < dealing[0] and euchre.Game.from_seed(1, target=11).target == 11
    far_behind = [chance_before_deal(Rules(lone_march_points=march), 10, 2, we_deal=True) for march in (4, 10)]
    assert far_behind[1] > far_behind[0] + 0.05
