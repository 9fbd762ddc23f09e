"""Feedback leads with the idea, and "Show me" is wherever the advisor speaks."""

import re

import pytest
from ipywidgets import HTML

from cardschool.progress.learner import current as record
from cardschool.words import language, say, skill_name
from tests.tools.learner import Learner, in_cell, parts
from tests.widgets.test_game import started, stored, until
from tests.widgets.test_review import careless, keep
from widgets import euchre

RUFF = {"upcard": "9H", "dealer": "partner", "moves": "pass, alone H, AD"}


def unfolded(learner):
    (said,) = (part.value for part in parts(learner.panel, HTML) if 'class="feedback' in part.value)
    return re.sub("<details>.*?</details>|<[^>]+>", "", said, flags=re.S)


def through_the_example(learner):
    """What each step reads. The page must then be as it was."""
    before, moves = learner.reads, learner.moves
    steps = [learner.taps("Show me")]
    while learner.moves[0] != "Close the example":
        steps.append(learner.taps(learner.moves[0]))
    assert learner.taps("Step back") == steps[-2]
    assert (learner.taps("Close the example"), learner.moves) == (before, moves)
    assert "made up" in steps[0] and "pays off like this" in steps[0] and len(steps) > 2
    return steps


def test_a_second_try_is_not_given_the_answer_and_the_figures_are_folded():
    learner = Learner(euchre.use_the_rule(10, "JH AH KH TH AS", **RUFF))
    assert "could beat your 10♥ with a higher trump" in learner.taps("ten of hearts") and "K♥" not in learner.reads
    assert "Show me" not in learner.moves
    learner.taps("king of hearts")
    assert "They may still have Q♥" in unfolded(learner) and "%" not in unfolded(learner)
    assert "Average points for your team" in learner.reads and "Where the hidden cards probably are" in learner.reads


def test_an_exercise_plays_both_lines_to_their_results():
    learner = Learner(euchre.use_the_rule(10, "JH AH KH TH AS", **RUFF))
    learner.taps("king of hearts")
    first, *steps = through_the_example(learner)
    assert "K♥: Your team scores 4 points.10♥: Your team scores 1 point." in first
    assert ["“K♥”" in step for step in steps] == [True] * 5 + [False] * 5
    assert "West wins the trick. Q♥" in steps[5] and len(record().history().attempts) == 1


def test_a_screen_reader_says_that_a_card_wins_the_trick_and_does_not_call_it_right_or_wrong():
    learner = Learner(euchre.use_the_rule(10, "JH AH KH TH AS", **RUFF))
    learner.taps("king of hearts", "Show me")
    spoken = ""
    while learner.moves[0] != "Close the example":
        learner.taps(learner.moves[0])
        spoken += " ".join(part.value for part in parts(learner.panel, HTML) if "cs-unseen" in part._dom_classes)
    assert "Wins the trick: king of hearts" in spoken and "for the other team: queen of hearts" in spoken
    assert "Marked" not in spoken


def test_an_example_comes_back_where_it_was_left_in_the_other_language(new_learner):
    in_cell("one", euchre.use_the_rule, 10, "JH AH KH TH AS", **RUFF).taps("king of hearts", "Show me", "Next step")
    new_learner()
    with language.speaking("it"):
        learner = in_cell("one", euchre.use_the_rule, 10, "JH AH KH TH AS", **RUFF)
        assert "se scegli «K♥»" in learner.reads and "Mossa migliore" in learner.taps("Chiudi l’esempio")


def test_practice_has_it():
    learner = Learner(euchre.practice(seed=1))
    learner.taps(say(skill_name("lead")))
    learner.taps(learner.moves[0])
    learner.taps(learner.moves[0])
    through_the_example(learner)


def test_the_coach_has_it_with_the_names_on_the_table_and_the_game_stays_as_it_was():
    learner = started("Club players")
    learner.taps("Settings", "Coach")
    until(learner, "The coach has a tip", choice=-1)
    real = stored().deal
    learner.taps("Show me")
    (table,) = (part.value for part in parts(learner.panel, HTML) if "cs-unseen" in part._dom_classes)
    assert "Bruna: " in table and "West" not in table + learner.reads
    learner.taps("Close the example")
    assert not any("West" in step or "East" in step for step in through_the_example(learner))
    assert stored().deal == real and "Settings" in learner.buttons


def test_a_hint_has_it_and_the_move_can_still_be_made():
    learner = started()
    moves = learner.moves
    learner.taps("Hint")
    through_the_example(learner)
    assert learner.moves == [*moves, "Show me"]


def test_a_review_has_it():
    keep("euchre", careless("euchre", "5 stick club"))
    learner = Learner(euchre.review())
    learner.taps(learner.moves[0])
    while "Show me" not in learner.moves:
        learner.taps("Next decision")
    through_the_example(learner)


@pytest.mark.parametrize("button", ["Show me", "Pass?"])
def test_the_analysis_board_has_it_for_the_best_move_and_each_worse_one(button):
    learner = Learner(euchre.analyse())
    before = learner.reads
    told = learner.taps(button)
    assert "Order it up: " in told and ("Pass: " in told) == (button == "Pass?")
    assert learner.taps("Close the example") == before
