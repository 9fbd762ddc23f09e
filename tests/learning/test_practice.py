from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from cards import grade
from cards.chance import Chance
from cards.euchre import Deal
from cards.euchre.exercises.drills import SKILLS, drill
from cardschool.learning import practice
from cardschool.progress.learner import current as record
from cardschool.progress.records import Attempt, History, timestamp
from cardschool.progress.summary import Summary
from cardschool.words import say, skill_name
from tests.tools.learner import Learner
from widgets import euchre

NOW = datetime(2026, 3, 1, tzinfo=UTC)
BY_THE_ADVISOR = list(SKILLS)[4:]


def attempts(skill, answers, idea="", ago=timedelta()):
    return [
        Attempt(
            at=timestamp(NOW - ago - timedelta(minutes=15 * (len(answers) - 1 - number))),
            game="euchre",
            skill=skill,
            idea=idea,
            source="practice",
            right=answer == "+",
        )
        for number, answer in enumerate(answers)
    ]


def standing(skill, history):
    return Summary().after(History(tuple(history))).skill("euchre", skill)


def chosen(history, skills=("a", "b", "c")):
    standings, chance = {skill: standing(skill, history) for skill in skills}, Chance(1)
    return Counter(practice.choose(standings, NOW, "", chance) for _ in range(300))


@pytest.mark.slow
@pytest.mark.parametrize("skill", BY_THE_ADVISOR)
def test_answers_are_clear_and_no_fixed_button_does_well(skill):
    exercises, scores = [drill(skill, 1 + seed % 3, seed=seed) for seed in range(12)], Counter()
    for exercise in exercises:
        advice = exercise.key.advice
        assert Deal.from_text(str(exercise.state)).view(0).legal_moves() == exercise.choices
        options = [option for option in advice.options if not (option.by_score and option.move.alone)]
        faults = [option for option in options if grade(advice, option.move).is_fault]
        assert faults and all(option.loss > 4 * option.loss_error for option in faults)
        assert all(option.loss < 0.05 for option in options if option not in faults)
        shown = [card for card in exercise.position.hand if card in exercise.choices] or exercise.choices
        for habit, move in {"first": shown[0], "second": shown[1], "last": shown[-1]}.items():
            scores[habit] += exercise.key.mark((move,)).right
    assert max(scores.values()) <= 0.75 * len(exercises)


@pytest.mark.parametrize("skill", list(SKILLS)[:4])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_first_button_does_badly_on_the_rules(skill, level):
    exercises = [drill(skill, level, seed=seed) for seed in range(30)]
    assert sum(exercise.key.solution == exercise.choices[:1] for exercise in exercises) <= 15
    assert {exercise.skill for exercise in exercises} == {skill} and say(skill_name(skill))


def test_a_higher_level_is_a_closer_choice():
    def gap(level):
        advice = [drill("first round", level, seed=seed).key.advice for seed in range(6)]
        return sum(min(option.loss for option in each.options if option.loss >= 0.05) for each in advice)

    assert gap(1) > 1.5 * gap(3)


@pytest.mark.slow
def test_a_missed_idea_returns_in_a_new_position_until_it_is_answered():
    missed = attempts("lead", "-", "E7.9", timedelta(hours=1))
    assert standing("lead", missed + attempts("lead", "+", "E7.6")).missed == "E7.9"
    assert standing("lead", missed + attempts("lead", "+", "E7.9")).missed is None
    again = [drill("lead", 1, "E7.9", seed) for seed in range(3)]
    assert {exercise.idea for exercise in again} == {"E7.9"} and len({exercise.state for exercise in again}) == 3


def test_a_missed_idea_returns_in_the_first_position_that_fits_even_at_the_top_level():
    lowest, top = (drill("first round", level, "E7.4", seed=1) for level in (1, 3))
    assert (top.idea, top.level, top.state) == ("E7.4", 3, lowest.state)


def test_a_position_met_before_moves_practice_on_though_not_the_accuracy():
    skill = standing("a", [replace(each, position="the same") for each in attempts("a", "-+++")])
    assert (skill.recent, skill.level, skill.missed) == ((False,), 2, None)


def test_a_mistake_in_a_game_comes_back_whatever_moves_follow_it():
    moves = [replace(each, source="game", position=each.at, best="pass") for each in attempts("a", "-" + "+" * 9)]
    assert (standing("a", moves).missed, standing("a", moves).right) == ("", 8)


def test_weak_skills_and_skills_that_are_due_come_most():
    known = attempts("a", "++++") + attempts("b", "++++")
    assert chosen(known + attempts("c", "-+--"))["c"] > 270
    assert chosen(known + attempts("c", "++++", ago=timedelta(days=90)))["c"] > 270
    assert 70 < chosen(known + attempts("c", "++++"))["c"] < 130


def test_a_newcomer_starts_with_the_first_skills():
    assert set(chosen([], list(SKILLS))) == {"bowers", "following suit"}


@pytest.mark.parametrize(("answers", "level"), [("++", 1), ("+++", 2), ("++-++", 1), ("+" * 12, 3), ("++++++--", 2)])
def test_difficulty_rises_with_success_and_falls_with_failure(answers, level):
    assert standing("a", attempts("a", answers)).level == level


def test_a_run_is_ten_exercises_with_feedback_and_a_summary():
    learner = Learner(euchre.practice(seed=1))
    learner.taps("First round", "Start practicing")
    for number in range(1, 11):
        assert f"{number} of 10." in learner.reads
        told = learner.taps("Turn it down" if "Pick it up" in learner.moves else "Pass")
        assert "Average points for your team" in told and ("Best move." in told or "this move loses" in told)
        if number == 1:
            learner.taps("Play it out")
            while "Continue" not in learner.moves:
                learner.taps(Chance().pick(learner.moves))
            assert "The hand is over" in learner.reads
        learner.taps("Continue")
    recorded = record().history().attempts
    assert [attempt.skill for attempt in recorded] == ["first round"] * 10
    assert f"You got {sum(attempt.right for attempt in recorded)} of 10" in learner.reads
    assert learner.moves == ["Practice some more"]
