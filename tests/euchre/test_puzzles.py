"""The puzzles that ship, the learner's rating, and the page."""

import re
from collections import Counter

import pytest

from cards import grade
from cards.chance import Chance
from cards.euchre.players import book_player
from cards.euchre.puzzles import collection
from cards.euchre.puzzles.puzzle import THEMES
from cardschool import saved
from cardschool.classes.homework import Assignment, Task, counted_as, puzzle_skill
from cardschool.learning import puzzles
from cardschool.progress import learner
from cardschool.saved.puzzles import PuzzleRecord, merge
from tests.tools.learner import in_cell
from training import puzzles as mining
from widgets import euchre

SHIPPED = list(collection.shipped().values())


def test_there_are_two_thousand_and_in_each_the_rules_of_thumb_go_wrong():
    counts = Counter(each.theme for each in SHIPPED)
    assert len(SHIPPED) >= 2000 and set(counts) == set(THEMES) and min(counts.values()) >= 150
    for listed in SHIPPED:
        steps = list(listed.puzzle.steps())
        assert listed.puzzle.code == listed.code and (len(steps) > 1) == (listed.theme == "endgame")
        assert any(book_player.choose(view) != answer for view, answer in steps)


@pytest.mark.parametrize("listed", SHIPPED[::170], ids=lambda listed: listed.code)
def test_a_puzzle_holds_up_on_another_seed_and_its_explanation_agrees(listed):
    for (view, answer), exercise in zip(listed.puzzle.steps(), collection.exercises(listed.puzzle), strict=True):
        assert mining.is_clearly_best(view, answer, 300, -2, seed=99)
        advice = exercise.key.advice
        assert [move for move in view.legal_moves() if not grade(advice, move).is_fault] == [answer]
    assert mining.rating_of(listed.puzzle) == listed.rating


def test_the_check_refuses_a_wrong_answer():
    view, _answer = next(SHIPPED[0].puzzle.steps())
    assert not mining.is_clearly_best(view, book_player.choose(view), 300, -2, seed=99)


def test_only_a_first_try_moves_the_rating_and_a_hard_puzzle_moves_it_further():
    easy, *_, hard = sorted(SHIPPED, key=lambda each: each.rating)
    new = PuzzleRecord()
    missed = puzzles.after(new, easy, False)
    assert missed.rating < new.rating < puzzles.after(new, easy, True).rating < puzzles.after(new, hard, True).rating
    assert puzzles.after(missed, easy, True).rating == missed.rating


def test_a_missed_puzzle_comes_back_after_six_others_and_then_stays_away():
    record, chance, seen = PuzzleRecord(), Chance(1), []
    for number in range(20):
        seen.append(puzzles.choose(record, ["leading"], chance))
        record = puzzles.after(record, seen[-1], solved=number > 0)
    assert [number for number, each in enumerate(seen) if each == seen[0]] == [0, 7]
    assert len(set(seen)) == 19 and {each.theme for each in seen} == {"leading"}


def test_two_tabs_keep_each_others_puzzles():
    start = PuzzleRecord()
    one, other = puzzles.after(start, SHIPPED[0], True), puzzles.after(start, SHIPPED[1], False)
    assert set(merge(start, one, other).tried) == {SHIPPED[0].code, SHIPPED[1].code}


def test_homework_counts_puzzles_apart_from_practice():
    assignment = Assignment(
        id="a", set_at="2027-01-01T00:00:00Z", practice=(("euchre", puzzle_skill("endgame")),), answers=5
    )
    task = Task(assignment, {counted_as("euchre", puzzle_skill("endgame")): 2, "euchre": 9})
    assert assignment.puzzle_themes("euchre") == ["endgame"] and task.puzzles_left("euchre") == 3


@pytest.mark.parametrize("is_right", [True, False])
def test_an_answer_is_rated_once_and_a_reload_shows_the_same_puzzle(is_right, new_learner, monkeypatch):
    listed = next(each for each in SHIPPED if each.theme == "calling")
    monkeypatch.setattr(puzzles, "choose", lambda *_: listed)
    ((view, answer),) = listed.puzzle.steps()
    page = in_cell("puzzles", euchre.rated_puzzles, page="euchre/puzzles")
    told = page.taps(page.moves[view.legal_moves().index(answer if is_right else book_player.choose(view))])
    record = learner.current().read(saved.PUZZLES)
    assert record.count == 1 and (record.rating > 1200) == is_right == ("another try" not in told)
    assert re.search(rf"\b{round(record.rating)}\b", told.replace(",", "")) and "Show me" in page.buttons
    new_learner()
    monkeypatch.setattr(puzzles, "choose", None)
    assert "Next puzzle" in in_cell("puzzles", euchre.rated_puzzles, page="euchre/puzzles").buttons
    assert learner.current().read(saved.PUZZLES) == record
