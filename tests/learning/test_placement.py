"""The placement finds the first lesson that a learner needs, and claims no more than that."""

import random
from dataclasses import replace
from itertools import count

import pytest

from benchmarks.learning import placement as simulated
from cardschool.games import GAMES
from cardschool.learning import placement as method
from cardschool.learning.placement import Ladder, Reply
from cardschool.progress import file
from cardschool.progress.learner import current as record
from cardschool.progress.records import History
from cardschool.saved.preferences import GamePreferences
from cardschool.words import language
from tests.learning.test_path import large_buttons, states
from tests.learning.test_progress import upload
from tests.tools.learner import in_cell
from tests.tools.saving import read_value, save_value
from widgets import home, placement


@pytest.mark.parametrize("game", GAMES)
def test_neither_one_slip_nor_one_lucky_guess_moves_anyone(game):
    ladder = Ladder(game)
    missed = {skill: Reply.to(simulated.position(game, skill, 0), False) for skill in ladder.skills}
    for height, start in enumerate(ladder.starts):
        for odd_one in range(method.MOST):
            replies = []
            while skill := ladder.ask(replies):
                right = (skill in ladder.skills[:height]) != (len(replies) == odd_one)
                replies.append(replace(missed[skill], right=right))
            assert ladder.starts[ladder.height(replies)] == start, (height, odd_one, replies)


@pytest.mark.parametrize("game", GAMES)
def test_simulated_learners_are_placed_where_they_belong(game):
    ladder, rng = Ladder(game), random.Random(1)

    def share(player, start):
        return sum(simulated.place(game, player, rng, positions=2)[0] == start for _ in range(40)) / 40

    assert share(simulated.guesser, ladder.starts[0]) >= 0.95
    assert share(simulated.knowing(ladder.skills), ladder.starts[-1]) == 1
    middle = ladder.starts[4]
    assert share(simulated.knowing(ladder.skills[: ladder.starts.index(middle)], 0.1), middle) >= 0.7


def sit(game):
    return in_cell("cell-3", placement.take, game, seed=1, page=f"{game}/placement")


def test_it_survives_reloads_and_moves_the_path_without_finishing_a_lesson(new_learner, monkeypatch):
    asked, make = [], method.position
    monkeypatch.setattr(method, "position", lambda *recipe: asked.append(make(*recipe)) or asked[-1])
    learner = sit("euchre")
    learner.taps("Find my place")
    for number in count(1):
        assert f"Question {number}." in learner.reads
        if asked[-1].skill == "scoring":
            assert "The answer:" in learner.taps("I don’t know")
        else:
            for choice in (*asked[-1].key.solution, *learner.panel._asked.controls[:-1]):
                learner.panel._tapped(choice)
            assert "Right." in learner.reads
        left = learner.reads, learner.moves
        new_learner()
        learner = sit("euchre")
        assert (learner.reads, learner.moves) == left
        if "Continue" not in learner.moves:
            break
        learner.taps("Continue")
    told = learner.taps("See where to start")
    assert "Your starting point: 6. Scoring" in told and "BowersFollowing suitWho wins" in told and "skip 5" in told
    assert states()[:6] == [*["skipped"] * 5, "ahead"] and large_buttons() == ["euchre/06-scoring.ipynb"]
    assert not record().history()
    with language.speaking("it"):
        assert "6. Il punteggio" in sit("euchre").reads


def test_taking_it_again_replaces_the_place_and_keeps_other_preferences():
    save_value("sette/preferences", GamePreferences(coach=True, placed_at="sette/06-the-odds"))
    learner = sit("sette")
    while "Take it again" not in learner.moves:
        learner.taps("I don’t know" if "I don’t know" in learner.moves else learner.moves[0])
    assert "not sure of: “Adding up”" in learner.reads
    assert read_value("sette/preferences") == GamePreferences(coach=True, placed_at="sette/01-cards-and-matta")
    assert "Question 1." in learner.taps("Take it again")


def test_a_progress_file_from_elsewhere_keeps_the_placement():
    save_value("sette/preferences", GamePreferences(placed_at="sette/06-the-odds"))
    upload(home.keep_progress(), "mine.json", file.write(History(), {"sette/preferences": GamePreferences(coach=True)}))
    assert read_value("sette/preferences") == GamePreferences(coach=True, placed_at="sette/06-the-odds")
