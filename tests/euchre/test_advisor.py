from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from cards import ImpossiblePosition, euchre
from cards.advice import Advice, Option
from cards.euchre.advisor.hidden import DISCARD, guess_owners
from cards.euchre.bowers import suit_in_play
from cards.euchre.deck import DECK
from cards.grades import grade
from tests.deals import HANDS, KITTY, example, random_line


def decisions(seeds, **rules):
    return [deal for seed in seeds for deal in random_line(seed, **rules) if deal.turn is not None]


@pytest.mark.parametrize("stick", [True, False])
def test_every_legal_move_gets_a_figure_and_a_reason(stick):
    for deal in decisions(range(4), stick_the_dealer=stick):
        advice = euchre.advise(deal.view(deal.turn), seed=1)
        assert Counter(option.move for option in advice.options) == Counter(deal.legal_moves())
        assert advice.option(advice.best).points == pytest.approx(max(option.points for option in advice.options))
        for option in advice.options:
            assert option.reasons and option.error >= 0 and -4 <= option.points <= 4 and 0 <= option.win_chance <= 1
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


@pytest.mark.parametrize(("seat", "options"), [(1, {}), (0, {"score": (10, 3)}), (0, {"target": 7})])
def test_an_impossible_question_is_refused(seat, options):
    with pytest.raises(ImpossiblePosition):
        euchre.advise(example().view(seat), **options)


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
    assert grade(Advice((option,)), "pass") == expected
