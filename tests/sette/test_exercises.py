import re
from collections import Counter

import nbformat
import pytest

from cards import grade
from cards.exercise import AdvisorKey
from cards.reasons import because
from cards.sette import Move, Phase, Reader, Round, Rules
from cards.sette.diagram import Someone
from cards.sette.engine.deck import read_card
from cards.sette.engine.moves import Action
from cards.sette.exercises import catalog, decisions, odds
from cards.sette.exercises.drills import SKILLS, drill
from cards.sette.exercises.rules import counting, real_cards, rounds, settling
from cards.sette.method import NUMBERS, taught
from cardschool import course
from cardschool.course import terms
from cardschool.words import label, language, names, say
from tests.euchre.test_exercises import every_answer, feedback
from widgets.sette.layout import scene

BY_THE_ADVISOR = [decisions.draw_or_stand, decisions.make_the_bet, decisions.make_the_move, decisions.play_the_dealer]
TESTED_APART = [*BY_THE_ADVISOR, real_cards.make_the_pack]
BY_THE_RULES = [each.build for each in catalog.EXERCISES.values() if each.build not in TESTED_APART]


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
        (counting.count_the_pile("3s Fc 2d Rb"), "7", False, "is a face card, so it is worth ½"),
        (counting.count_the_pile("6s Rd"), "6½", False, "looks like any other face card"),
        (counting.count_the_pile("1s 6d", ace_as_figure=True), "7", False, "so it is worth ½"),
        (counting.what_is_the_matta("2c 3b Rd"), "2½", True, "Here the matta is worth 2½"),
        (counting.name_the_pile("7s Rd"), "A double seven", False, "two real sevens"),
        (rounds.who_deals_first("7c Fs 2d Cb"), "You", False, "the Cavallo of clubs counts 9"),
        (rounds.who_deals_first("Cc Fs 2d Cb"), "Draw again", True, "tie for the highest"),
        (settling.settle_the_pile("7c Cs", dealer="3d 4b Fd", bet=2), "Win 4", False, "even against an amblé"),
        (settling.settle_the_pile("6c", dealer="Rb 7d", bet=4), "Lose 4", False, "twice your bet, which is 8"),
        (settling.settle_the_pile("3c 6b", dealer="5d 5s", bet=1, bluff=True), "Win 2", True, "your bluff worked"),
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


def lesson_cells(name, code="en"):
    return nbformat.read(course.notebooks() / code / f"{name}.ipynb", 4).cells


def advisor_graded_lesson_exercises():
    builders = {build.__name__: build for build in BY_THE_ADVISOR}
    for page in course.lessons("sette"):
        for cell in lesson_cells(page.name):
            call = cell.source.replace("sette.", "")
            if cell.cell_type == "code" and call.partition("(")[0] in builders:
                yield f"{page.name} {cell.id}", eval(call, {**builders, "Reader": Reader})


def is_right_or_called_an_exception(exercise, move):
    verdict = exercise.key.mark((move,))
    return verdict.right or ("would usually" in say(verdict.reasons[0]) and len(verdict.reasons) > 2)


def test_the_move_that_the_lessons_teach_is_right_in_each_of_their_exercises():
    exercises = dict(advisor_graded_lesson_exercises())
    faulted = [where for where, each in exercises.items() if not each.key.mark((taught(each.advised[0]),)).right]
    assert len(exercises) >= 10 and not faulted


def test_a_lesson_never_faults_drawing_on_a_low_total_without_calling_it_an_exception():
    for where, exercise in advisor_graded_lesson_exercises():
        view = exercise.advised[0]
        if view.phase is Phase.PLAY and view.pile.worth(view.rules).total <= NUMBERS.draw_on:
            assert is_right_or_called_an_exception(exercise, Move(Action.HIT)), where


@pytest.mark.slow
@pytest.mark.parametrize("build", BY_THE_ADVISOR, ids=lambda build: build.__name__)
def test_another_one_never_faults_the_taught_move_without_calling_it_an_exception(build):
    for seed in range(40):
        exercise = build(seed=seed)
        assert is_right_or_called_an_exception(exercise, taught(exercise.advised[0])), seed


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_a_glossary_entry_links_to_a_lesson_that_teaches_its_word(code):
    with language.speaking(code):
        guided = " ".join(
            say(because(kind, card="", total="")) for kind in ("first-bet", "first-stand", "first-settle")
        )
    linked = [term for term in terms.of("sette", code) if term.lesson]
    for term in linked:
        text = "\n".join(cell.source for cell in lesson_cells(term.lesson, code))
        words = re.findall(r"\*\*(.+?)\*\*", text)
        if "first_round()" in text:
            words += re.findall(r"[“«](.+?)[”»]", guided)
        assert any(re.fullmatch(term.pattern, word, re.IGNORECASE) for word in words), term.name
    assert len(linked) > 25


def test_the_traditional_matta_is_not_said_to_take_any_value():
    exercise = counting.matta_under(Rules(traditional_matta=True), "Rd", seed=1)
    assert "½ or a whole number" in say(exercise.key.explanation[0])


def test_the_dealer_is_not_said_to_win_ties_where_an_amble_wins_them():
    def told(rules):
        return say(settling.settled(settling.played("6c", "6d", 1, rules=rules)).key.explanation[0])

    assert "wins ties" in told(Rules()) and "wins this tie" in told(Rules(amble_outranks=True))


def test_a_bust_that_everyone_can_see_is_not_called_hidden():
    at = Round.from_deck("2c 6d 3d 5s", 1, Rules(bluff_needs_cover=False)).after_all("bet 1, hit, hit")
    assert say(decisions.question_in(at.view(0))) == (
        "You have 10, so you have busted. Do you declare it, or stand and bluff?"
    )


def test_the_hint_for_settling_a_bust_is_about_the_bust():
    assert "over 7½" in say(settling.settle_the_pile("3c 6b", dealer="5d", bluff=True).hint)
    assert "two totals" in say(settling.settle_the_pile("6b", dealer="5d").hint)


def test_italian_cards_take_the_definite_article():
    with language.speaking("it"):
        named = [names.name(read_card(card)) for card in ("Cb", "1d", "7c", "Rd")]
    assert named == ["il Cavallo di bastoni", "l’asso di denari", "il 7 di coppe", "la matta"]


def test_the_learner_is_spoken_to_when_the_bank_is_at_stake():
    with language.speaking("it"):
        assert say(because("made-no-amble", who=Someone.YOU)).startswith("Non hai fatto amblé")
        assert say(because("bank-passes", who=Someone.YOU)) == "Il banco passa a te."
