import json
import random
from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import comb
from pathlib import Path

import numpy as np
import pytest
from ipywidgets import HTML

from cards import euchre
from cards.errors import Refusal
from cards.euchre import Rank, Suit
from cards.labs import bidding, solutions
from cardschool.course import labs as in_the_browser
from cardschool.progress import learner as records
from cardschool.saved import LAB_CODE
from tests.course.test_course import cells
from tests.tools.learner import Learner, parts
from widgets import labs
from widgets.labs import DECK, draws, is_bust, standing

GIVEN = {
    "random": random,
    "cache": cache,
    "Fraction": Fraction,
    "comb": comb,
    "worth": solutions.worth,
    "Rank": Rank,
    "Suit": Suit,
    **{name: getattr(labs, name) for name in labs.__all__},
}


@pytest.mark.parametrize(
    "check, names",
    [
        (labs.check_winner, ["winner"]),
        (labs.check_simulation, ["deal_a_hand", "holds_a_bower"]),
        (labs.check_bidding, ["my_bid"]),
        (labs.check_worth, ["worth"]),
        (labs.check_deals_needed, ["deals_needed"]),
        (labs.check_expected, ["expected"]),
        (labs.check_one_card, ["one_card"]),
    ],
)
def test_a_counterexample_then_a_hint_then_a_solution_that_passes_when_pasted(check, names):
    learner = Learner(check(*[lambda *given: None] * len(names)))
    assert "didn’t return anything" in learner.reads and learner.moves == ["Hint"]
    assert "Hint:" in learner.taps("Hint") and "def " not in learner.reads
    shown, pasted = learner.taps("Show a solution"), dict(GIVEN)
    exec(shown[shown.index("@cache" if "@cache" in shown else "def ") :].rstrip(), pasted)
    assert "Your code passes." in Learner(check(*(pasted[name] for name in names))).reads


def by_printed_suit(trick, trump):
    return max(trick, key=lambda card: (card.suit == trump, card.suit == trick[0].suit, card.rank))


def right_bower_only(trick, trump):
    return next((card for card in trick if (card.rank, card.suit) == (Rank.JACK, trump)), by_printed_suit(trick, trump))


def one_card_ahead(pile):
    return max(standing(pile), sum(chance * standing(bigger) for chance, bigger in draws(pile)) if draws(pile) else -1)


@pytest.mark.parametrize(
    "check, functions, told",
    [
        (labs.check_winner, [lambda trick, trump: max(trick, key=lambda card: card.rank)], "says that"),
        (labs.check_winner, [by_printed_suit], "bower"),
        (labs.check_winner, [right_bower_only], "left bower"),
        (labs.check_winner, [lambda trick, trump: 0], "one of the four cards"),
        (labs.check_winner, [lambda trick, trump: trick[9]], "IndexError"),
        (labs.check_simulation, [lambda: random.choices(DECK, k=5), solutions.holds_a_bower], "twice"),
        (labs.check_simulation, [lambda: DECK[:5], solutions.holds_a_bower], "With a fair shuffle"),
        (labs.check_simulation, [lambda: random.sample(DECK, 6), solutions.holds_a_bower], "five cards"),
        (
            labs.check_simulation,
            [solutions.deal_a_hand, lambda hand, trump: euchre.Card(Rank.JACK, trump) in hand],
            "left bower",
        ),
        (labs.check_simulation, [solutions.deal_a_hand, lambda hand, trump: "J" in str(hand)], "there is none"),
        (labs.check_bidding, [lambda view: "pass"], "dealer"),
        (labs.check_bidding, [lambda view: view.legal_moves()[0]], "Its worst choice was"),
        (labs.check_bidding, [lambda view: view.legal_moves()[-1]], "Its worst choice was"),
        (labs.check_bidding, [lambda view: "call H"], "returned 'call H'"),
        (labs.check_hearts, [DECK[:6]], "which is not a heart"),
        (labs.check_hearts, [solutions.the_hearts()[:5]], "exactly once each"),
        (labs.check_trump_chance, [0.25], "jack of diamonds"),
        (labs.check_bower_chance, [10 / 24], "counts a hand twice"),
        (labs.check_bower_chance, [float("nan")], "should be a number"),
        (labs.check_bower_chance, [10**400], "should be a number"),
        (labs.check_bower_chance, [0.42], "counts a hand twice"),
        (labs.check_trump_chance, [0.28], "too low"),
        (labs.check_trump_chance, [1.5], "between 0 and 1"),
        (labs.check_both_bowers, [(5 / 24) ** 2], "four places"),
        (labs.check_deals_needed, [lambda deals, error, wanted: deals * error / wanted], "an error of 0.057"),
        (labs.check_expected, [lambda outcomes: sum(outcomes) / len(outcomes)], "equally likely"),
        (labs.check_one_card, [standing], "one more card"),
        (labs.check_drawing_on, [range(1, 7)], "Standing is worth"),
        (labs.check_worth, [standing], "Drawing"),
        (labs.check_worth, [one_card_ahead], "playing perfectly"),
        (labs.check_worth, [lambda pile: 0 if is_bust(pile) else standing(pile)], "has busted"),
        (labs.check_worth, [lambda pile: -0.114458], "has busted"),
    ],
)
def test_the_usual_wrong_answers_are_caught(check, functions, told):
    reads = Learner(check(*functions)).reads
    assert "Not quite." in reads and told in reads


@pytest.mark.parametrize(
    "given", [0.29, 0.292, 0.2917, 7 / 24, 1 - 17 / 24, Fraction(7, 24), Decimal("0.29"), np.float32(0.29)], ids=repr
)
def test_a_probability_may_be_rounded_as_in_the_lessons(given):
    assert "Your code passes." in Learner(labs.check_trump_chance(given)).reads


@pytest.mark.parametrize(
    "check, given, told",
    [
        (labs.check_trump_chance, 0.3, "rounded too much"),
        (labs.check_trump_chance, 0.291, "how you rounded"),
        (labs.check_trump_chance, 29.2, "divide it by 100"),
        (labs.check_both_bowers, 0.04, "rounded too much"),  # The usual mistake gives 0.043.
    ],
)
def test_an_unclear_number_neither_passes_nor_is_called_wrong(check, given, told):
    reads = Learner(check(given)).reads
    assert told in reads and "Not quite." not in reads and not records.current().summary().lessons


def test_a_function_may_round_what_it_returns():
    assert "Your code passes." in Learner(labs.check_one_card(lambda pile: round(solutions.one_card(pile), 4))).reads
    assert (
        "Your code passes." in Learner(labs.check_expected(lambda own: round(float(solutions.expected(own)), 3))).reads
    )


def test_the_recursion_reaches_the_published_value():
    assert solutions.worth(()) == pytest.approx(-0.114458, abs=1e-6)


def test_a_match_is_duplicate_and_has_error_bars():
    assert bidding.duplicate(bidding.RIVALS["Carlo"], "Carlo", range(5)) == [0] * 5
    learner = Learner(labs.play_match(lambda view: view.legal_moves()[-1], deals=30))
    assert "behind by more than luck" in learner.taps("Bruna") and "After 60 hands" in learner.taps("Bruna")
    assert "After 2 hands" in Learner(labs.play_match(solutions.my_bid, deals=2)).taps("The advisor")
    assert "returned 'call'" in Learner(labs.play_match(lambda view: "call")).taps("Sofia")


@pytest.mark.parametrize(
    "check, name",
    [
        (labs.check_hearts, "hearts"),
        (labs.check_trump_chance, "trump_chance"),
        (labs.check_bower_chance, "exact"),
        (labs.check_both_bowers, "both"),
        (labs.check_drawing_on, "drawing_on"),
    ],
)
def test_a_closing_question_keeps_its_answer_until_asked_and_a_pass_is_recorded_once(check, name):
    learner, pasted = Learner(check("?")), dict(GIVEN)
    assert "Not quite." in learner.reads and " = " not in learner.taps("Hint")
    assert in_the_browser.PASSED not in learner.panel._repr_mimebundle_()
    shown = learner.taps("Show a solution")
    exec(shown[shown.index(f"{name} = ") :].rstrip(), pasted)
    passed = [check(pasted[name])._repr_mimebundle_()[in_the_browser.PASSED] for _ in range(2)]
    assert passed == [check.__name__.removeprefix("check_")] * 2
    assert [each.name for each in records.current().history().lessons] == [f"check/{passed[0]}"]


@pytest.mark.parametrize("page", in_the_browser.pages_with_checks(), ids=lambda page: page.name)
def test_a_lab_as_it_is_given_runs_and_passes_none_of_its_checks(page):
    exec("\n".join(cell.source for cell in cells(page.path, "code")), {})
    assert in_the_browser.checks(page) and not records.current().summary().lessons


@pytest.mark.slow
def test_the_tours_matches_end_as_its_text_says():
    names = {}
    exec("\n".join(cell.source for cell in cells("en/labs/tour.ipynb", "code")), names)
    gains, result = names["gains"], names["result"]
    assert gains[3] < 0 < gains[4] == max(gains.values())
    assert result.points > 2 * result.error and "The winner is my_bot" in result._repr_html_()


def test_a_plot_of_gains_and_losses_has_zero_on_its_middle_line():
    assert "−0.050.000.05" in Learner(labs.plot({"a": -0.031, "b": 0.044})).reads


def test_every_checker_is_in_one_lab():
    found = [f"check_{name}" for page in in_the_browser.pages() for name in in_the_browser.checks(page)]
    assert sorted(found) == [name for name in labs.__all__ if name.startswith("check_")]


def test_simulated_play_comes_as_rows_that_pandas_reads():
    import pandas as pd

    deals, stands = pd.DataFrame(labs.deals(150, seed=1)), pd.DataFrame(labs.stands(labs.pile_of("6c"), 5000, seed=1))
    assert len(deals) == 150 and ((deals.tricks >= 3) == (deals.points > 0)).all() and deals.bowers.between(0, 2).all()
    assert deals.groupby("bowers").tricks.mean().is_monotonic_increasing and set(deals.seat) == {1, 2, 3, 4}
    assert stands.won.mean() == pytest.approx(standing(labs.pile_of("6c")), abs=0.04)
    assert "how many times that result came up" in Learner(labs.plot(deals.tricks)).reads
    with pytest.raises(Refusal, match="20000"):
        labs.deals(10**9)


@pytest.mark.parametrize(
    "values, bars",
    [
        ([1, 1, 3], 2),
        ([0.5, 7.5], 2),
        ("abca", 3),
        ([True, False], 2),
        ({"<b>": -1, 2: Fraction(1, 3)}, 2),
        ([5], 1),
        ([0.1], 1),
        ([n / 7 for n in range(500)], 20),
    ],
)
def test_anything_is_plotted_in_a_line(values, bars):
    drawn = "".join(each.value for each in parts(labs.plot(values), HTML) if "cs-plot" in each._dom_classes)
    assert drawn.count('class="bar"') == bars and "<b>" not in drawn and "nan" not in drawn


def test_a_plot_says_what_it_cannot_draw():
    assert "ends at 0.750" in Learner(labs.plot_average([True, False, True, True])).reads
    for plot, values in (
        (labs.plot, []),
        (labs.plot, [float("inf")]),
        (labs.plot, {1: "a"}),
        (labs.plot_average, "abc"),
    ):
        with pytest.raises(ValueError, match="every value is a finite number"):
            plot(values)


def test_saved_work_of_version_1_opens():
    saved = json.loads((Path(__file__).parents[1] / "samples/lab-v1.json").read_bytes())
    assert LAB_CODE.from_json(saved).cells[1].source == 'x = "½"\nx'
