from collections import Counter
from itertools import combinations, permutations

import pytest

from cards import BadNotation, ImpossiblePosition
from cards.euchre.exercises import bowers, calling, dealing, method, real_cards, scoring, tracking, tricks
from cards.euchre.seats import Place
from cards.exercise import Answering
from cardschool.words import label, say
from tests.deals import names

BY_THE_RULES = [
    dealing.find_the_partner,
    dealing.who_gets_the_first_card,
    dealing.who_deals_next,
    dealing.find_the_upcard,
    dealing.count_the_hidden_cards,
    calling.what_may_you_say,
    calling.who_takes_the_upcard,
    bowers.find_the_bowers,
    bowers.put_in_order,
    bowers.rank_a_suit,
    bowers.which_suit,
    tricks.which_may_you_play,
    tricks.which_card_wins,
    tricks.who_leads_first,
    tricks.who_leads_next,
    scoring.score_the_deal,
    real_cards.who_cuts,
    real_cards.read_the_score_cards,
    real_cards.spot_the_renege,
    real_cards.spot_the_misdeal,
    method.count_the_hand,
    tracking.count_the_trumps,
    tracking.find_the_bosses,
]


def every_answer(exercise):
    if exercise.answering is Answering.ORDER:
        return list(permutations(exercise.choices))
    sizes = range(1, len(exercise.choices) + 1) if exercise.answering is Answering.ALL else [1]
    return [answer for size in sizes for answer in combinations(exercise.choices, size)]


def feedback(exercise, *texts):
    by_name = {name: choice for choice in exercise.choices for name in (str(choice), label(choice))}
    verdict = exercise.key.mark(tuple(by_name[text] for text in texts))
    return verdict.right, " ".join(map(say, verdict.reasons))


@pytest.mark.parametrize("build", BY_THE_RULES, ids=lambda build: build.__name__)
def test_exactly_one_answer_is_right_and_each_gets_words(build):
    for seed in range(60):
        exercise = build(seed=seed)
        assert exercise == build(seed=seed)
        verdicts = [exercise.key.mark(answer) for answer in every_answer(exercise)]
        assert sum(verdict.right for verdict in verdicts) == 1 < len(verdicts)
        assert exercise.key.mark(exercise.key.solution).right and all(verdict.reasons for verdict in verdicts)
        for reason in {exercise.question, exercise.hint, *(r for verdict in verdicts for r in verdict.reasons)}:
            assert say(reason)[-1] in ".?" and "None" not in say(reason)


@pytest.mark.parametrize("build", BY_THE_RULES, ids=lambda build: build.__name__)
def test_fresh_positions_vary(build):
    answers = Counter(names(build(seed=seed).key.solution) for seed in range(100))
    assert max(answers.values()) < (60 if len(build(seed=0).choices) == 2 else 50)


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        (bowers.find_the_bowers("AS JH JC KS JS", trump="S"), "JS JC"),
        (bowers.which_suit("JD", trump="H"), "H"),
        (bowers.which_suit("JD", trump="S"), "D"),
        (bowers.put_in_order("AD 9D JH AH JD", trump="D"), "JD JH AD 9D AH"),
        (bowers.rank_a_suit("JS AS TS QS"), "AS QS JS TS"),
        (tricks.which_may_you_play("JC 9C AH KS TD", lead="AC", trump="S"), "9C"),
        (tricks.which_may_you_play("JC AH KS", lead="AC", trump="S"), "JC AH KS"),
        (tricks.which_may_you_play("AD KD 9H QS TC", lead="JD", trump="H"), "9H"),
        (tricks.which_card_wins("AD JD KD 9H", trump="H"), "JD"),
        (dealing.who_deals_next("east"), "you"),
        (dealing.who_gets_the_first_card("you"), "west"),
        (dealing.find_the_partner("west"), "east"),
        (calling.who_takes_the_upcard(alone=True, seed=1), "nobody"),
    ],
)
def test_known_answers(exercise, answer):
    assert names(exercise.key.solution) == answer


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (bowers.which_suit("JD", trump="H"), ["D"], "it belongs to hearts and not to diamonds"),
        (bowers.find_the_bowers("AS JH JC KS JS", trump="S"), ["JS", "JH"], "J♥ is not the colour of spades"),
        (bowers.put_in_order("AD JH", trump="D"), ["AD", "JH"], "J♥ is the left bower while diamonds are trump"),
        (tricks.which_may_you_play("JC 9C", lead="AC", trump="S"), ["JC", "9C"], "so it cannot follow A♣"),
        (tricks.which_card_wins("TC AH QC AD", trump="S"), ["AH"], "A♥ is not a trump and does not follow in clubs"),
        (scoring.score_the_deal(4, makers="us", alone=True), ["We score 4"], "only for all five tricks"),
        (scoring.score_the_deal(2, makers="them", alone=False), ["They score 1"], "needed three tricks and took 2"),
    ],
)
def test_feedback_names_the_very_mistake(exercise, answer, words):
    right, told = feedback(exercise, *answer)
    assert not right and words in told


def test_fresh_scoring_covers_every_row_for_both_sides_alone_or_not():
    exercises = [scoring.score_the_deal(seed=seed) for seed in range(200)]
    assert len({(label(e.key.solution[0]), e.position.maker is Place.YOU, e.position.alone) for e in exercises}) == 12


def test_keeping_score_runs_to_the_end_of_the_game():
    exercises = list(scoring.keep_the_score(5, seed=4))
    scores = [(0, 0), *(exercise.solved.score for exercise in exercises)]
    assert [exercise.position.score for exercise in exercises] == scores[:-1]
    assert [label(e.key.solution[0]) for e in exercises] == [f"We\xa0{we}, they\xa0{they}" for we, they in scores[1:]]
    assert max(scores[-2]) < 5 <= max(scores[-1])


@pytest.mark.parametrize("build", [calling.make_the_call, calling.choose_the_discard])
def test_calls_are_graded_by_points_lost_and_a_close_one_is_never_wrong(build):
    outcomes = set()
    for seed in range(8):
        exercise = build(seed=seed)
        for move in exercise.choices:
            verdict = exercise.key.mark((move,))
            assert verdict.right or verdict.advice.option(move).loss >= 0.1
            outcomes.add((verdict.right, move == verdict.advice.best, bool(" ".join(map(say, verdict.reasons)))))
    assert outcomes == {(True, True, True), (True, False, True), (False, False, True)}


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: bowers.find_the_bowers("AS KS QS", trump="S"), "needs J♠ and J♣"),
        (lambda: bowers.put_in_order("AS AH", trump="C"), "cannot be ranked"),
        (lambda: bowers.which_suit("JD", trump="X"), "“X” is not a suit"),
        (lambda: tricks.which_card_wins("AD AD", trump="H"), "A♦ appears twice"),
        (lambda: tricks.which_may_you_play("AD KD", lead="AD"), "A♦ appears twice"),
        (lambda: scoring.score_the_deal(6), "not 6"),
        (lambda: dealing.who_deals_next("north"), "no player “north”"),
        (lambda: calling.make_the_call("JH AH 9H AS TC"), "both a hand and an upcard"),
    ],
)
def test_an_edited_cell_that_makes_no_sense_says_why(build, words):
    with pytest.raises((BadNotation, ImpossiblePosition)) as caught:
        build()
    assert words in say(caught.value.reason)
