"""While the advisor is still working, a table answers a tap at once."""

import asyncio
from concurrent.futures import Future

import pytest

from tests.tools.browsing import until
from tests.tools.learner import Learner
from widgets import sette


@pytest.fixture
def held_back(monkeypatch):
    """The work that the coach and the house rules' menu have started. None of it is done until a test says so."""
    started = []

    def start(work):
        started.append((Future(), work))
        return started[-1][0]

    for module in ("coach", "house_rules_menu"):
        monkeypatch.setattr(f"widgets.games.{module}.start_in_background", start)
    return started


def on_screen(panel):
    panel._painter._client_ready()
    return Learner(panel)


def test_a_game_stops_asking_for_a_move_that_has_been_made(held_back):
    async def play():
        learner = on_screen(sette.play())
        learner.taps("Start the game")
        await until(lambda: held_back and learner.moves)
        assert "The advisor is thinking…" in learner.taps(learner.moves[0]) and not learner.moves
        grading, work = held_back[0]
        grading.set_result(work())
        await until(lambda: "The advisor is thinking…" not in learner.reads)

    asyncio.run(play())


@pytest.mark.parametrize("label", ["Cancel", "Non gioco: you may sit out with a 5"])
def test_weighing_the_house_rules_ends_when_it_is_cancelled_or_a_rule_is_changed(held_back, label):
    async def play():
        learner = on_screen(sette.play())
        learner.taps("Settings", "Our rules", "What is each rule worth?")
        assert learner.moves == ["Cancel"]
        learner.taps(label)
        assert "What is each rule worth?" in learner.moves and len(held_back) == 1

    asyncio.run(play())
