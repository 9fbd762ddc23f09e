import subprocess

import numpy as np
import pytest

from cards import ImpossiblePosition, euchre
from cards.euchre import solver
from tests.tools.deals import example, random_line
from tests.tools.installing import LOCKED, ROOT, environment

RANKS = "9TJQKA"
SAME_COLOUR = dict(zip("SCHD", "CSDH", strict=True))


def brute_force(deal):
    """Minimax over every legal card, written apart from both the engine and the solver."""
    trump, makers, out = str(deal.trump), deal.contract.maker % 2, deal.contract.absent
    bowers = ["J" + SAME_COLOUR[trump], "J" + trump]
    known = {}

    def card(text):
        return (trump, 10 + bowers.index(text)) if text in bowers else (text[1], RANKS.index(text[0]))

    def value(hands, seat, trick):
        if len(trick) == 4 - len(out):
            winner = max(trick, key=lambda play: (play[1][0] == trump, play[1][0] == trick[0][1][0], play[1][1]))[0]
            if (hands, winner) not in known:
                known[hands, winner] = value(hands, winner, ()) if hands[winner] else 0
            return (winner % 2 == makers) + known[hands, winner]
        if seat in out:
            return value(hands, (seat + 1) % 4, trick)
        legal = [held for held in hands[seat] if trick and held[0] == trick[0][1][0]] or hands[seat]
        return (max if seat % 2 == makers else min)(
            value((*hands[:seat], hands[seat] - {held}, *hands[seat + 1 :]), (seat + 1) % 4, (*trick, (seat, held)))
            for held in legal
        )

    hands = tuple(frozenset(card(str(held)) for held in hand) for hand in deal.hands)
    trick = tuple((play.seat, card(str(play.card))) for play in deal.trick)
    return deal.tricks_of(deal.contract.maker) + value(hands, deal.turn, trick)


@pytest.mark.slow
def test_the_solver_agrees_with_brute_force_compiled_and_plain():
    in_play = [(seed, deal) for seed in range(250) for deal in random_line(seed) if deal.phase == "play"]
    positions = [deal for seed, deal in in_play if deal.tricks or seed < 12]  # A first trick takes brute force long.
    duels = [deal for seed in range(60) for deal in random_line(seed, defend_alone=True) if deal.phase == "play"]
    positions += (duels := [deal for deal in duels if deal.contract.defender is not None])
    assert len(positions) > 3000 and len(duels) > 100
    assert {(deal.contract.alone, len(deal.trick)) for deal in positions} >= {(True, 2), (False, 3), (False, 0)}
    for deal in positions:
        assert euchre.solve(deal) == euchre.solve(deal, compiled=False) == brute_force(deal), str(deal)


def test_numba_is_used_where_it_is_installed_and_a_batch_comes_out_the_same_either_way():
    pytest.importorskip("numba", reason="numba has no build for this platform")
    assert solver.fastest().__name__ == "cards.euchre.solver.compiled"
    deals = [deal for seed in range(20) for deal in random_line(seed) if deal.phase == "play"]
    batch = np.array([solver.position_of(deal) for deal in deals])
    assert solver.plain.tricks_of_each(batch).tolist() == solver.fastest().tricks_of_each(batch).tolist()


def test_answers_and_advice_are_the_same_in_an_environment_without_numba(tmp_path):
    code = """
import importlib.util
from cards import euchre
from tests.tools.deals import random_line

assert importlib.util.find_spec("numba") is None
print(*(euchre.solve(deal) for seed in range(40) for deal in random_line(seed) if deal.phase == "play"))
print(euchre.advise(euchre.Deal.from_seed(1, 3).view(0), seed=1).best)
"""
    python = environment(tmp_path / "env", LOCKED, "numpy") / "python"
    answers, advice = subprocess.check_output([python, "-c", code], cwd=ROOT, text=True).splitlines()
    here = [euchre.solve(deal) for seed in range(40) for deal in random_line(seed) if deal.phase == "play"]
    assert answers.split() == list(map(str, here)) and set(here) == set(range(6))
    assert advice == str(euchre.advise(euchre.Deal.from_seed(1, 3).view(0), seed=1).best)


def test_a_finished_deal_solves_to_the_tricks_taken():
    *_, deal = random_line(1)
    assert euchre.solve(deal) == deal.tricks_of(deal.contract.maker)


@pytest.mark.parametrize("moves", ["", "call H"])
def test_there_is_nothing_to_solve_before_the_discard(moves):
    with pytest.raises(ImpossiblePosition):
        euchre.solve(example(moves))
