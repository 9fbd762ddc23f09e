"""What the strategy lessons claim, against the advisor."""

import hashlib
import re
from types import SimpleNamespace

import nbformat
import pytest

from cards import euchre as engine
from cards import grade
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.models.network import shipped
from cards.euchre.engine.seats import Place
from cards.euchre.exercises import exceptions, mistakes, strategy
from cards.euchre.exercises.clear import depends_on_the_table
from cards.euchre.exercises.rules import calling
from cards.euchre.players import maxims
from cards.euchre.players.audit import shipped_audits
from cardschool import course
from cardschool.words import say
from tests.tools.learner import Learner
from widgets import euchre

CELLS = [
    cell.source
    for page in course.lessons()
    if not page.is_quick_start
    for cell in nbformat.read(course.notebooks() / page.path, 4).cells
    if cell.cell_type == "code"
]


def arguments(name):
    recorder = SimpleNamespace(**{name: lambda *args, **options: (args, options)})
    calls = []
    for cell in CELLS:
        if f"euchre.{name}(" in cell:
            exec(cell.replace("euchre.", "calls += [euchre.") + "]", {"euchre": recorder, "calls": calls})
    return calls


@pytest.mark.parametrize("holds", [True, False])
@pytest.mark.parametrize("rule", range(1, 14))
def test_each_rule_is_shown_where_it_holds_and_where_it_fails(rule, holds):
    (((_, hand), options),) = [
        call for call in arguments("use_the_rule" if holds else "doubt_the_rule") if call[0][0] == rule
    ]
    view = engine.view_from(hand, options["upcard"], 0, Place[options["dealer"].upper()].value, options["moves"])
    advice, allowed = advise_assuming(view, seed=1), maxims.applying(view)[rule]
    assert {move in allowed for move in view.legal_moves() if not grade(advice, move).is_fault} == {holds}
    assert holds or f"E7.{rule}" in [reason.facts.get("clause") for reason in advice.options[0].reasons]


GRADED = {
    "use_the_rule": strategy.use_the_rule,
    "doubt_the_rule": strategy.doubt_the_rule,
    "make_the_call": calling.make_the_call,
    "choose_the_discard": calling.choose_the_discard,
}


def graded_exercises():
    """Yield each advisor-graded exercise in lessons 7 to 11, in order, with the prose before it in both languages."""
    for page in course.lessons():
        if not re.match(r"euchre/(0[789]|1[01])-", page.name):
            continue
        twins = [nbformat.read(course.notebooks() / code / f"{page.name}.ipynb", 4).cells for code in ("en", "it")]
        prose = ("", "")
        for cell, twin in zip(*twins, strict=True):
            if cell.cell_type == "markdown":
                prose = cell.source, twin.source
            elif any(f"euchre.{name}(" in cell.source for name in GRADED):
                found = {"euchre": SimpleNamespace(**GRADED)}
                exec(cell.source.replace("euchre.", "exercise = euchre."), found)
                yield f"{page.name} {cell.id}", found["exercise"], prose


@pytest.mark.slow
def test_following_a_lesson_is_never_faulted_unless_the_lesson_gives_the_exception():
    taught, excepted = set(), []
    for where, exercise, (english, italian) in graded_exercises():
        view, advice = exercise.advised[0], exercise.key.advice
        if exercise.idea.startswith("E7."):
            taught.add(int(exercise.idea.removeprefix("E7.")))
        assert depends_on_the_table(advice) == ("depends on" in english) == ("dipende" in italian), where
        usual = advise_assuming(view, seed=1) if depends_on_the_table(advice) else advice
        sound = {move for move in view.legal_moves() if not grade(usual, move).is_fault}
        failing = [rule for rule, allowed in maxims.applying(view).items() if rule in taught and not allowed & sound]
        assert failing == [rule for rule in sorted(taught) if exceptions.applies(rule, view)], where
        assert bool(failing) == ("exception" in english) == ("eccezione" in italian), where
        excepted += failing
    assert sorted(excepted) == list(range(1, 14))


def test_another_exception_says_that_it_is_one():
    (_, hand), options = next(call for call in arguments("doubt_the_rule") if call[0][0] == 8)
    assert "exception" in say(strategy.another(False, 1, 8, hand, **options).question)
    assert "exception" not in say(strategy.another(True, 1, 8, hand, **options).question)


@pytest.mark.slow
@pytest.mark.parametrize("rule", [2, 6, 8, 9])
def test_another_use_of_a_rule_is_not_the_exception_that_the_lesson_teaches(rule):
    (_, hand), options = next(call for call in arguments("use_the_rule") if call[0][0] == rule)
    for seed in range(4):
        assert not exceptions.applies(rule, strategy.another(True, seed, rule, hand, **options).advised[0])


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("number", range(1, 7))
def test_a_hand_with_a_planted_mistake_is_judged_as_the_lessons_would_judge_it(number, seed):
    review = mistakes.planted(number, seed).review
    (fault,) = review.faults
    for earlier in review.decisions[: review.decisions.index(fault)]:
        assert all(earlier.move in allowed for allowed in maxims.applying(earlier.view).values())
    broken = [rule for rule, allowed in maxims.applying(fault.view).items() if fault.move not in allowed]
    assert not any(exceptions.applies(rule, fault.view) for rule in broken)


def test_every_rule_has_its_figures():
    assert sorted(rule for rules, _ in arguments("how_good_are_rules") for rule in rules) == list(range(1, 14))
    agreement = re.search(r"chose the best move (\d+)%", Learner(euchre.how_good_are_rules(6)).reads)[1]
    assert int(agreement) == round(100 * shipped_audits()[6].agreement)


def test_the_figures_were_measured_with_the_shipped_weights():
    """After training, run `python -m benchmarks.euchre.rules_of_thumb --json` and the other benchmarks again."""
    weights = b"".join(own.tobytes() for name, own in shipped().arrays().items() if name.startswith(("calls", "cards")))
    assert hashlib.sha256(weights).hexdigest().startswith("2d5f786037854373")


@pytest.mark.parametrize("number", range(1, 7))
def test_e8_each_mistake_is_taught_and_is_the_one_fault_in_its_deal(number):
    assert (number,) in [args for args, _ in arguments("spot_the_mistake")]
    (fault,) = mistakes.planted(number, seed=2).review.faults
    assert mistakes.MISTAKES[number - 1][0](fault.view, fault.move) and fault.option.loss >= mistakes.COSTLY


@pytest.mark.parametrize(("rule", "holds"), [(8, True), (8, False), (13, False)])
def test_another_one_is_a_new_position_of_the_same_kind_even_where_they_are_rare(rule, holds):
    model = strategy.given("JS TH QH AH AC", "KD", "you", "pass " * 7)
    exercise = strategy.fresh(rule, holds, model, seed=1)
    clauses = [reason.facts.get("clause") for reason in exercise.key.advice.options[0].reasons]
    assert (f"E7.{rule}" in clauses) != holds and set(exercise.position.hand) != set(model.hand)


def test_next_is_worth_more_than_the_same_cards_in_reverse_next():
    def worth(upcard):
        advice = engine.advise(engine.view_from("KD TD KC TC AS", upcard, 0, moves="pass " * 4), seed=1)
        return advice.option("call D").points - advice.option("call C").points

    assert worth("QH") > 0.2 and worth("QS") < -0.2
