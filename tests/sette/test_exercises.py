from collections import Counter

import pytest

from cards import grade
from cards.exercise import AdvisorKey
from cards.sette.exercises import counting, odds, real_cards, rounds, settling
from cards.sette.exercises.drills import SKILLS, drill
from cardschool.words import label, say
from tests.euchre.test_exercises import every_answer, feedback
from widgets.sette.layout import scene

BY_THE_RULES = [
    counting.what_is_it_worth,
    counting.count_the_pile,
    counting.what_is_the_matta,
    counting.find_the_matta,
    counting.which_cards_are_safe,
    counting.name_the_pile,
    rounds.who_deals_first,
    rounds.who_plays_first,
    rounds.is_it_shuffled,
    rounds.what_may_you_do,
    rounds.what_will_show,
    settling.settle_the_pile,
    settling.who_takes_the_bank,
    real_cards.count_real_cards,
    real_cards.share_the_counters,
    real_cards.set_the_bets,
    real_cards.pay_the_pile,
    odds.count_the_outs,
    odds.predict_the_bust,
]


@pytest.mark.parametrize("build", BY_THE_RULES, ids=lambda build: build.__name__)
def test_exactly_one_answer_is_right_each_gets_words_and_no_place_is_a_good_bet(build):
    places = Counter()
    for seed in range(30):
        exercise = build(seed=seed)
        verdicts = [exercise.key.mark(answer) for answer in every_answer(exercise)]
        assert sum(verdict.right for verdict in verdicts) == 1 < len(verdicts)
        for reason in {exercise.question, exercise.hint, *(r for verdict in verdicts for r in verdict.reasons)}:
            assert say(reason)[-1] in ".?" and "None" not in say(reason)
        assert scene(exercise.position).sprites and len(set(map(label, exercise.choices))) == len(exercise.choices)
        places[tuple(map(exercise.choices.index, exercise.key.solution))] += 1
    assert max(places.values()) <= 20 and exercise == build(seed=seed)


@pytest.mark.parametrize(
    ("exercise", "answer", "right", "words"),
    [
        (counting.count_the_pile("3s Fc 2d Rb"), "6", True, "3 + ½ + 2 + ½ = 6."),
        (counting.count_the_pile("3s Fc 2d Rb"), "7", False, "every figure counts ½"),
        (counting.count_the_pile("6s Rd"), "6½", False, "looks like a figure"),
        (counting.count_the_pile("1s 6d", ace_as_figure=True), "7", False, "the ace counts ½"),
        (counting.what_is_the_matta("2c 3b Rd"), "2½", True, "Here the matta counts 2½"),
        (counting.name_the_pile("7s Rd"), "A double seven", False, "two real sevens"),
        (rounds.who_deals_first("7c Fs 2d Cb"), "You", False, "the Cavallo of clubs counts 9"),
        (rounds.who_deals_first("Cc Fs 2d Cb"), "Draw again", True, "tie for the highest"),
        (settling.settle_the_pile("7c Cs", dealer="3d 4b Fd", bet=2), "Win 4", False, "ties go to the dealer"),
        (settling.settle_the_pile("6c", dealer="Rb 7d", bet=4), "Lose 4", False, "collects two bets: 8 counters"),
        (settling.settle_the_pile("3c 6b", dealer="5d 5s", bet=1, bluff=True), "Win 2", True, "the bluff has worked"),
        (odds.count_the_outs("5c"), "19", False, "Did you count the matta?"),
        (odds.count_the_outs("5c"), "20", True, "That makes 20 outs"),
    ],
)
def test_feedback_is_on_the_very_mistake(exercise, answer, right, words):
    verdict, told = feedback(exercise, answer)
    assert verdict == right and words in told


@pytest.mark.parametrize("skill", SKILLS)
def test_drills_are_clear_and_no_fixed_button_does_well(skill):
    exercises, scores = [drill(skill, 1 + seed % 3, seed=seed) for seed in range(18)], Counter()
    for exercise in exercises:
        if isinstance(exercise.key, AdvisorKey):
            advice = exercise.key.advice
            assert all(option.loss < 0.05 or grade(advice, option.move).is_fault for option in advice.options)
            assert grade(advice, advice.options[-1].move).is_fault
        for place in (0, -1):
            scores[place] += exercise.key.mark((exercise.choices[place],)).right
    assert max(scores.values()) <= 0.75 * len(exercises) and {exercise.skill for exercise in exercises} == {skill}


@pytest.mark.parametrize(("cards", "told"), [("7c", True), ("4c 3s", False), ("5b", False)])
def test_a_hint_speaks_of_two_sevens_only_to_a_lone_seven(cards, told):
    hint = say(counting.which_cards_are_safe(cards, seed=1).hint)
    assert "room for" in hint and ("two sevens" in hint) == told
