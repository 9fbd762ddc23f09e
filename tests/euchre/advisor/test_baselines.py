"""The benchmarks' own machinery: a figure is only as good as the baseline that it is measured against."""

from itertools import combinations, islice

import numpy as np
import pytest

from benchmarks.euchre import forecasts, open_hands
from benchmarks.euchre.hidden import DISCARD, KITTY, guess_owners
from benchmarks.euchre.match import margins_of, steadied
from cards import euchre
from cards.euchre.bots import player
from cards.euchre.engine.bowers import suit_in_play
from cards.euchre.engine.deck import DECK
from cards.euchre.engine.scoring import Result
from tests.tools.deals import decisions, example


def test_guesses_fit_all_that_the_seat_has_seen():
    for deal in decisions(range(25)):
        view = deal.view(deal.turn)
        for row in guess_owners(view, 5, np.random.default_rng(0)):
            hands = [[card for card in DECK if row[card.index] == seat] for seat in range(4)]
            assert list(map(len, hands)) == list(map(len, deal.hands)) and tuple(hands[view.seat]) == view.hand
            assert (row == DISCARD).sum() == (deal.discard is not None)
            for seat, hand in enumerate(hands):
                assert not {suit_in_play(card, view.trump) for card in hand} & view.voids(seat)


def test_guesses_are_even_over_the_layouts_that_fit():
    deal = example("pass pass pass pass, call S, JH TH KH QD, KD AD JD 9D, JC KS AS TS")
    view = deal.view(0)
    fits = {
        seat: [
            set(cards)
            for cards in combinations(view.unseen, 2)
            if not {suit_in_play(card, view.trump) for card in cards} & view.voids(seat)
        ]
        for seat in (1, 2, 3)
    }
    layouts = [(a, b, c) for a in fits[1] for b in fits[2] for c in fits[3] if len(a | b | c) == 6]
    guesses = guess_owners(view, 20_000, np.random.default_rng(0))
    for card in view.unseen:
        for seat in fits:
            exact = np.mean([card in layout[seat - 1] for layout in layouts])
            assert (guesses[:, card.index] == seat).mean() == pytest.approx(exact, abs=0.015)


def test_open_hand_results_are_the_solvers():
    for deal in decisions(range(30)):
        if deal.contract:
            owners = [next((seat for seat in range(4) if card in deal.hands[seat]), KITTY) for card in DECK]
            sign = 1 if deal.contract.maker % 2 == deal.turn % 2 else -1
            view = deal.view(deal.turn)
            solved = [Result.of(euchre.solve(deal.after(move)), deal.contract.alone) for move in view.legal_moves()]
            assert open_hands.results(view, np.array([owners]))[:, 0].tolist() == [sign * each.value for each in solved]


@pytest.mark.slow
def test_a_player_ties_with_itself_at_duplicate_and_the_networks_beat_the_rules_of_thumb():
    assert not any(margins_of("club", "club", range(50))) and np.mean(margins_of("club", "thumb", range(300))) > 0.1


def test_a_steadied_match_is_nearer_the_truth_by_as_much_as_it_says():
    rng, found = np.random.default_rng(1), []
    for _ in range(400):
        luck = rng.normal(size=2000)
        found.append(steadied(0.3 + luck[:200] + rng.normal(0, 0.5, 200), 0.2 + luck))
    means, errors = np.array(found).T
    assert means.mean() == pytest.approx(0.3, abs=0.01) and means.std() == pytest.approx(errors.mean(), rel=0.15)
    assert errors.mean() < 0.6 * (1.25 / 200) ** 0.5


def test_the_advisor_of_the_matches_makes_the_move_that_a_learner_is_advised():
    for deal in islice(decisions(range(3)), 0, None, 6):
        assert player("advisor", seed=7)(deal.view(deal.turn)) == euchre.advise(deal.view(deal.turn), seed=7).best


@pytest.mark.parametrize("name", ["round 2, first seat", "against a loner"])
def test_forecasts_are_near_what_the_move_makes_among_the_networks(name):
    rng, gaps = np.random.default_rng(1), []
    for deal in islice((each for each in forecasts.decisions(name, 0, 1) if not each.tricks), 6):
        best = euchre.advise(deal.view(deal.turn), seed=1).options[0]
        gaps.append(forecasts.really_makes(deal, best.move, 0, rng) - best.points)
    assert abs(np.median(gaps)) < 0.2
