"""Slow work that pauses between batches, as it does in a browser, gives the same result as work that does not."""

from functools import partial

import numpy as np
import pytest

from cards import euchre, sette
from cards.euchre.advisor.models import network
from cards.pausing import Pausable, Paused, run_steps
from cardschool.games import GAMES
from cardschool.learning import practice
from cardschool.runtime.browser import BrowserRuntime

LEAD = euchre.view_from("JH AH KS TC 9D", upcard="9H", seat=0, moves="call H")


def with_every_pause(work):
    """Return the work's result when it pauses at every chance, and how often it paused."""
    pausable = Pausable(work)
    for pauses in range(100_000):
        try:
            return pausable.run_for(0), pauses
        except Paused:
            continue
    raise AssertionError("it never ended")


@pytest.mark.parametrize(
    "advise",
    [
        partial(euchre.advise, LEAD, (8, 9), seed=3),
        partial(sette.advise, sette.view_from("3c", "bet 2"), seed=3),
        partial(sette.advise, sette.view_from("4c"), sette.Reader(), seed=3),
    ],
    ids=["euchre", "sette", "a four that may be swapped"],
)
def test_advice_is_the_same(advise):
    advice, pauses = with_every_pause(advise)
    assert advice.options == advise().options
    assert pauses >= 20, "With so few pauses, a tap would wait a long time for each batch."


def test_the_worth_of_some_rules_is_the_same():
    work = partial(sette.value.__wrapped__, sette.Rules.classic(), sette.StandAt(5))
    worth, pauses = with_every_pause(work)
    assert round(worth, 4) == -0.1145 and pauses >= 20


def test_a_browser_multiplies_matrices_to_the_same_result():
    chance = np.random.default_rng(1)
    rows, matrix = chance.random((7, 30)).T, chance.random((7, 5))
    assert network._product_in_a_browser(rows, matrix) == pytest.approx(rows @ matrix)


@pytest.mark.parametrize(("game", "skill"), [("euchre", "lead"), ("sette", "draw or stand")])
def test_a_practice_question_is_the_same(game, skill):
    make = partial(practice.fresh, GAMES[game], [practice.Wish(skill, 2)], (), 0, 5)
    (recipe, exercise), pauses = with_every_pause(make)
    usual_recipe, usual = make()
    assert recipe == usual_recipe and exercise.key.advice.options == usual.key.advice.options and pauses >= 2


def test_no_batch_is_done_twice():
    done = []

    def batches(name):
        for number in range(3):
            done.append((name, number))
            yield
        return name

    result, _pauses = with_every_pause(lambda: run_steps("a", batches("a")) + run_steps("b", batches("b")))
    assert result == "ab" and done == [(name, number) for name in "ab" for number in range(3)]


def test_work_with_no_seed_still_ends():
    advice, pauses = with_every_pause(partial(euchre.advise, LEAD))
    assert advice.best in LEAD.legal_moves() and pauses == 1


def test_a_browser_thinks_a_little_at_a_time_and_finishes_at_once_when_the_result_is_needed():
    runtime = BrowserRuntime()
    pending = runtime.ahead(Pausable(partial(euchre.advise, LEAD, seed=1)))
    assert runtime.think(0) and not pending.done()
    assert pending.result().options == euchre.advise(LEAD, seed=1).options and not runtime.think(0)
