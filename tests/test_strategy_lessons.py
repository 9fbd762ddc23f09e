"""What the strategy lessons claim, against the advisor."""

import hashlib
import re
from types import SimpleNamespace

import nbformat
import pytest

from cards import euchre as engine
from cards import grade
from cards.euchre import maxims
from cards.euchre.advisor.network import shipped
from cards.euchre.audit import shipped_audits
from cards.euchre.exercises import mistakes, strategy
from cards.euchre.seats import Place
from cardschool import course
from tests.learner import Learner
from widgets import euchre

CELLS = [
    cell.source
    for page in course.lessons()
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
    advice, allowed = engine.advise(view, seed=1), maxims.applying(view)[rule]
    assert {move in allowed for move in view.legal_moves() if not grade(advice, move).is_fault} == {holds}
    assert holds or f"E7.{rule}" in [reason.facts.get("clause") for reason in advice.options[0].reasons]


def test_every_rule_has_its_figures():
    assert sorted(rule for rules, _ in arguments("how_good_are_rules") for rule in rules) == list(range(1, 14))
    agreement = re.search(r"agrees in (\d+)%", Learner(euchre.how_good_are_rules(6)).reads)[1]
    assert int(agreement) == round(100 * shipped_audits()[6].agreement)


def test_the_figures_were_measured_with_the_shipped_weights():
    """After training, run `python -m benchmarks.rules_of_thumb --json`, the matches and the calibration again."""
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
