"""Stepping through a deal, a round or a game with the slider and the buttons."""

import pytest
from ipywidgets import IntSlider

from cards import ImpossiblePosition, euchre, sette
from cards.chance import Chance
from tests.tools.learner import Learner, parts
from widgets.euchre.study.replay import replay as replay_euchre
from widgets.sette.study.replay import replay as replay_sette

HANDS = "euchre/1 | dealer 3 | standard | JH JD AH KS 9C / QH TH AS AC 9D / KH TS QC KD TD / JS JC QS AD QD"
FINISHED = f"{HANDS} | 9H 9S TC KC | call H, QD, JH TH KH 9H, JD QH TD JS, AH 9D KD JC, KS AS TS QS, AC QC AD 9C"


def slide(panel, to):
    next(parts(panel, IntSlider)).value = to
    return Learner(panel).reads


def on_the_table(panel):
    return {card for sprite in panel.picture[1].sprites if (card := getattr(sprite.picture, "card", None))}


def played_out(game, state_of, seed):
    chance = Chance(seed)
    while legal := state_of(game).legal_moves():
        game = game.after(chance.pick(legal))
    return game


def test_the_slider_and_the_buttons_step_through_a_deal():
    panel = replay_euchre(FINISHED)
    learner = Learner(panel)
    assert learner.moves == ["Next step"] and len(on_the_table(panel)) == 20
    assert "Seat 0 says, “Order it up.”" in learner.taps("Next step")
    assert "Seat 3 plays 9♥. Seat 0 wins the trick." in slide(panel, 6)
    assert "move 5 of 22" in learner.taps("Step back") and next(parts(panel, IntSlider)).value == 5
    assert "Seat 0 and Seat 2 score 1 point." in slide(panel, 22) and learner.moves == ["Step back"]


def test_one_seat_sees_no_hidden_card():
    panel = replay_euchre(FINISHED, seat=1)
    assert on_the_table(panel) == {"QH", "TH", "AS", "AC", "9D", "9H"}
    assert "Seat 3 discards a card." in slide(panel, 2) and "QD" not in on_the_table(panel)
    round = sette.Round.from_deck("6c 2s 5d").after_all("bet 2, hit, stand, stand")
    panel = replay_sette(round, seat=1)
    assert "Seat 0 stands." in slide(panel, 3) and on_the_table(panel) == {"5d", "2s"}
    panel = replay_sette(str(round))
    assert on_the_table(panel) == {"6c", "2s"}
    assert "Seat 0 loses 4 counters. Dealer wins 4 counters." in slide(panel, 4)


@pytest.mark.parametrize("seat", [None, 2])
@pytest.mark.parametrize("seed", range(3))
def test_every_step_of_a_game_can_be_shown(seed, seat):
    rules = euchre.Rules(stick_the_dealer=False, defend_alone=True, farmers_hand=True)
    first = played_out(euchre.Game.from_seed(seed, rules=rules), lambda game: game.deal, seed).next_deal()
    second = played_out(sette.Game.from_seed(seed, people=3), lambda game: game.round, seed).next_round()
    for panel in (replay_euchre(first, seat), replay_sette(second, seat)):
        read = [slide(panel, step) for step in range(next(parts(panel, IntSlider)).max + 1)]
        assert "Hand 1 of 2" in read[-2] and "Hand 2 of 2. The cards have been dealt." in read[-1]


def test_anything_else_is_refused_by_name():
    with pytest.raises(ImpossiblePosition, match="given a View"):
        replay_euchre(euchre.Deal.from_seed(1).view(0))
    with pytest.raises(ImpossiblePosition, match="given a Deal"):
        replay_sette(euchre.Deal.from_seed(1))
    with pytest.raises(ImpossiblePosition, match="no seat 4"):
        replay_euchre(FINISHED, seat=4)
