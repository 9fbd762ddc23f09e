"""The advisor's array version of the game, and its guesses, against the engine."""

import subprocess
import sys

import numpy as np
import pytest

from cards import euchre
from cards.euchre.advisor.models import instinct
from cards.euchre.advisor.models.calling import FOR_POINTS, Callers, bids_for
from cards.euchre.advisor.models.card_play import play_out
from cards.euchre.advisor.models.network import Weights, shipped
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.guesses import guess
from cards.euchre.advisor.simulation.inference import holdings, in_deck_bits
from cards.euchre.engine.deck import DECK
from cards.pausing import to_the_end
from tests.tools.deals import decisions, example


def callers(view):
    return Callers(shipped(), view.rules.stick_the_dealer, FOR_POINTS)


def cards(bits):
    return [card for card in DECK if bits >> card.index & 1]


def guessed(view, count=2000):
    return guess(view, count, callers(view), np.random.default_rng(0))


def share_holding(view, seat, card):
    return (guessed(view).hands[replay.position_of(seat, view)] >> DECK.index(euchre.Card(*card)) & 1).mean()


@pytest.mark.parametrize("stick", [True, False])
def test_a_play_out_is_the_engines_deal_between_players_who_see_only_their_views(stick):
    for deal in decisions(range(40), stick_the_dealer=stick)[::5]:
        view, end = deal.view(deal.turn), deal
        while end.turn is not None:
            end = end.after(instinct.choose(end.view(end.turn)))
        hands = np.array([[replay.deck_bits(deal.dealt[(deal.dealer + 1 + n) % 4])] for n in range(4)], np.int32)
        if deal.contract:
            tables = replay.tables_now(view, hands, np.array([replay.deck_bits(filter(None, [deal.discard]))]))
            points = play_out(shipped().cards, tables) * tables.movers_sign()
        else:
            bid = np.array([bids_for(deal.upcard).index(instinct.choose(view))])
            points = callers(view).finish(hands, np.array([deal.upcard.index]), len(deal.bids), bid)
        assert points[0] == end.points[deal.turn % 2] - end.points[1 - deal.turn % 2], str(deal)


@pytest.mark.slow
def test_every_guess_replays_to_the_very_same_view():
    for deal in decisions(range(30))[::2]:
        view = deal.view(deal.turn)
        found = guessed(view, 4)
        for hands, discard in zip(found.hands.T, found.discards, strict=True):
            dealt = [cards(hands[replay.position_of(seat, view)]) for seat in range(4)]
            kitty = [view.upcard, *(card for card in view.unseen if not any(card in hand for hand in dealt))]
            moves = [*view.bids, *cards(discard), *(play.card for play in view.plays)]
            assert euchre.Deal.from_cards(dealt, kitty, view.dealer).after_all(moves).view(view.seat) == view


def test_guesses_come_as_often_as_their_seats_weights_say():
    view = example("pass pass pass pass, call S, JH TH KH QD, KD AD JD 9D, JC KS AS TS").view(0)
    one, two, three = (to_the_end(holdings(view, seat, callers(view), np.random.default_rng(0))) for seat in (1, 2, 3))
    a, b, c = np.ix_(one.secret, two.secret, three.secret)
    joint = np.einsum("a,b,c->abc", one.weight, two.weight, three.weight) * ((a & b) | (a & c) | (b & c) == 0)
    hands = guessed(view, 20_000).hands
    for card in view.unseen:
        exact = joint.sum(axis=(0, 1)) @ (in_deck_bits(three.secret, view) >> card.index & 1) / joint.sum()
        assert (hands[3] >> card.index & 1).mean() == pytest.approx(exact, abs=0.015)


def test_it_infers_from_calls_passes_and_the_cards_chosen():
    def right_bower(seat, holder, moves):
        view = euchre.view_from("9C TC QS KS 9D", "9H", seat, moves=moves)
        return share_holding(view, holder, (euchre.Rank.JACK, euchre.Suit.HEARTS))

    by_chance = 5 / 18
    assert right_bower(0, 3, "pass pass pass, alone H") > 2 * by_chance
    assert right_bower(0, 3, "pass pass pass pass") < 0.75 * by_chance
    ducked = euchre.view_from("9C TC JS KS 9D", "9H", 2, moves="call H, QS 9S")
    assert share_holding(ducked, 1, (euchre.Rank.ACE, euchre.Suit.SPADES)) < 0.6 * by_chance


def test_before_anyone_has_spoken_each_card_is_as_likely_in_each_hand():
    view = example().view(0)
    hands = guessed(view, 20_000).hands[1:]
    for card in view.unseen:
        assert (hands >> card.index & 1).mean(axis=1) == pytest.approx(5 / 18, abs=0.015)


@pytest.mark.slow
def test_training_is_repeatable_and_makes_weights_like_the_shipped_ones(tmp_path):
    made = []
    for name in ("one.npz", "two.npz"):
        command = [sys.executable, "-m", "training", "--rounds=3", "--deals=60", f"--out={tmp_path / name}"]
        subprocess.run(command, check=True, capture_output=True)
        made.append(Weights.from_arrays(np.load(tmp_path / name)).arrays())
    for name, array in shipped().arrays().items():
        assert np.array_equal(made[0][name], made[1][name]) and made[0][name].shape == array.shape


def test_advice_needs_no_compiler():
    code = "import sys; from cards import euchre; euchre.advise(euchre.Deal.from_seed(1, 3).view(0));"
    subprocess.run([sys.executable, "-c", code + "sys.exit('numba' in sys.modules)"], check=True)
