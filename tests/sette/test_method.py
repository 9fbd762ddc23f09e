import pytest

from benchmarks.sette import method as sette_method
from cards import ImpossiblePosition, sette
from cards.chance import Chance
from cards.sette import Reader, Round, Rules, StandAt, method, method_costs
from cards.sette.advisor.method_worth import methods_worth
from cards.sette.exercises.positions import positions
from cardschool.words import language, say
from tests.course.test_languages import english_in
from tests.tools.learner import Learner
from widgets import sette as tables


@pytest.mark.parametrize(
    ("number", "cards", "more", "move"),
    [
        (1, "4c", None, "swap"),
        (2, "5c", None, "sit-out"),
        (3, "Fc", None, "bet 10"),
        (4, "6c", None, "bet 1"),
        (5, "Fc Cs", None, "split"),
        (6, "1c", "bet 1", "ace-figure"),
        (7, "Rd", "bet 1", "hit"),
        (8, "1c 4s", None, "hit-covered"),
        (9, "2c 3s", None, "hit"),
        (10, "5c Fs", None, "stand"),
        (11, "3c 5s", None, "stand"),
        (12, "3c 7s", None, "bust"),
        (12, "5c 4s", None, "bust"),
        (13, "4c", ["1: ?"], "swap"),
        (14, "4c Fs", ["1: ?"], "hit"),
        (15, "6c", ["1: ?", "5: ? 6s"], "hit"),
        (15, "7c", ["5: Fs 7s"], "hit"),
        (16, "6c", ["5: ?", "1: ? 6s"], "stand"),
    ],
)
def test_each_rule_gives_its_move_and_feedback_cites_it(number, cards, more, move):
    view = sette.view_from(cards, against=more) if isinstance(more, list) else sette.view_from(cards, more)
    assert str(sette.taught(view)) == move
    followed = sette.advise(view, seed=1).option(move)
    assert (
        f"rule {number} of the method" in " ".join(map(say, followed.reasons[: followed.lead + followed.notes])).lower()
    )


@pytest.mark.parametrize("rules", [Rules(), Rules.classic(), Rules(min_bet=2, max_bet=3, both_piles_are_new=False)])
def test_the_method_always_has_a_legal_move(rules):
    for at, _ in zip(positions(Chance(1), rules, players=3), range(500), strict=False):
        if at.turn is not None:
            assert sette.taught(at.view(at.turn)) in at.legal_moves()
    with pytest.raises(ImpossiblePosition):
        sette.taught(Round.from_seed(1).view(1))


def test_the_printed_costs_are_the_engines():
    for dealer in (StandAt(5), Reader()):
        assert sette_method.fixed_bet(dealer) == method_costs.FIXED_BET[dealer]
        assert sette_method.chosen_bet(dealer) == method_costs.CHOSEN_BET[dealer]
    few = sette_method.dealing(12)
    assert (
        abs(few.cost - method_costs.DEALING.cost)
        < 3 * method_costs.DEALING.error * (method_costs.DEALING.turns / 12) ** 0.5
    )


def test_the_methods_worth_follows_its_numbers(monkeypatch):
    monkeypatch.setattr(method, "NUMBERS", method.NUMBERS._replace(draw_on=6))
    assert methods_worth(Rules(), StandAt(5)) < method_costs.FIXED_BET[StandAt(5)].method - 0.03
    assert "If you have more than 6 and" in Learner(tables.method_rules(10)).reads


def test_the_sheet_has_every_rule_and_the_cost_in_both_languages():
    reads = Learner(tables.method_sheet()).reads
    assert all(say(method.wording(line)) in reads for line in method.NUMBERED)
    assert f"{100 * method_costs.FIXED_BET[StandAt(5)].method:+.1f}" in reads
    with language.speaking("it"):
        assert not english_in(Learner(tables.method_sheet()).reads)
    with pytest.raises(ImpossiblePosition):
        tables.method_rules(17)
