from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.errors import Refusal
from cards.probability.exercises import averages, counting, frequency
from cards.probability.figures import Ratio, Worked, read
from cardschool.words import names, say

SAFE = counting.chance_of("5c Fs", "safe")  # 11 figures, 4 aces and 4 twos, of 38.
FIGURE = counting.chance_of("3s 2b", "figure")


def told(exercise, text):
    try:
        exercise.key.check(text)
    except Refusal as refusal:
        return None, say(refusal.reason)
    verdict = exercise.key.mark((text,))
    return verdict.right, " ".join(map(say, verdict.reasons))


HALVES = """19/38|1/2| 1 / 2 |½|0.5|0,5|.5|,50|50%|50 %|50,0%|50 per cent|50 per cento|9.5/19|1÷2|1:2|19 out of 38
|1 in 2|19 su 38|=1/2|19/38 = 0.5|１／２|0.5.|+0.5|\u200e50\u00a0%"""


@pytest.mark.parametrize("text", HALVES.split("|"))
def test_any_equal_form_is_right(text):
    verdict, sentence = told(SAFE, text)
    assert verdict is True
    assert sentence.endswith("19 of them are safe cards. So the probability is 19/38 = 1/2 = 50.0%.")


@pytest.mark.parametrize(
    "text, value",
    [
        ("1 1/2", "3/2"),
        ("1½", "3/2"),
        ("−4/37", "-4/37"),
        ("- 0,25", "-1/4"),
        ("(-2)", "-2"),
        ("55 volte", "55"),
        ("15 over 38", "15/38"),
        ("-1 1/2", "-3/2"),
        ("33 1/3 %", "1/3"),
    ],
)
def test_mixed_and_negative_numbers(text, value):
    assert read(text).value == Fraction(value)


@pytest.mark.parametrize(
    "text, right, words",
    [
        ("0,316", True, "12/38"),
        ("31.58%", True, "12/38"),
        ("32%", True, "12/38"),
        ("0.315", None, "how you rounded"),
        ("31.6", None, "add the % sign"),
        ("0.3", None, "rounded too much"),
        ("0.30", False, "full deck"),
        ("12/38 = 0.3", True, "12/38"),
        ("12/38 (32%)", True, "12/38"),
        ("about 0.3158…", True, "12/38"),
        ("12/38 = 0.9", None, "both 12/38 and 0.9"),
        ("11/38", False, "matta"),
        ("12/40", False, "2 cards are already on the table"),
        ("68.4%", False, "does not happen"),
        ("12/26", False, "don’t fit"),
        ("12", False, "Now divide"),
        ("38/12", False, "upside down"),
        ("0.317", False, "too high"),
        ("1/4", False, "too low"),
        ("-1/4", False, "between 0 and 1"),
        ("", None, "Type your answer"),
        ("1/0", None, "divides by zero"),
        ("1.2.3", None, "look like a number"),
        ("1e999999999", None, "from −100 to 100"),
        ("9" * 101, None, "100 characters"),
        ("0.3157894736842105", True, "12/38"),
        ("0.3157894", True, "12/38"),
        ("0.315...", True, "12/38"),
        ("1 - 0.684", True, "Read as 1 − 0.684 = 31.6%."),
        ("1 - 0.7", None, "rounded too much"),
        ("1 - 0.70", False, "full deck"),
        ("32 out of 100", True, "Read as 32/100."),
        ("12:26", None, "12/26 or 12/(12 + 26)"),
        ("1 - 12/38", False, "Read as 1 − 12/38 = 13/19 ≈ 68.4%. You found the probability that this does not"),
    ],
)
def test_rounding_and_slips(text, right, words):
    verdict, sentence = told(FIGURE, text)
    assert verdict is right and words in sentence


def test_each_way_to_forget_a_card_is_named():
    assert "Did you count the Fante of swords?" in told(SAFE, "20/38")[1]
    assert "divided by all 40" in told(SAFE, "19/40")[1] and "matta" in told(SAFE, "18/38")[1]
    assert "jack of diamonds" in told(counting.chance_of("AH 9H KS TC QD", "trump"), "4/19")[1]
    assert told(counting.chance_of("6c Fs", "safe"), "40%")[0] is False  # 16/40 exactly, and not 15/38 rounded.
    bet = averages.worth_of_a_bet("2c 4s", "figure", seed=1)
    assert told(bet, "-1/19")[0] and told(bet, "-0.1")[0] is not True and "sign" in told(bet, "1/19")[1]


PIECES = [
    *"0129 ./,%-+*·:^()!½=e٣²…'",
    "50",
    "332",
    "...",
    " of ",
    " per ",
    " and ",
    " or ",
    " un ",
    "C(4,2)",
    " cards ",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=8))
def test_any_text_is_marked_or_refused_in_words(text):
    assert told(FIGURE, text)[1][-1] in ".?"


def test_an_expected_count_may_come_from_a_rounded_chance():
    exercise = frequency.times_to_expect("5c Cs", "figure", seed=1)
    assert [told(exercise, text)[0] for text in ("55", "55,1 times", "56")] == [True, True, False]


def test_a_half_is_rounded_away_from_zero():
    assert (
        names.name(Worked(Ratio(-17, 8), False)) == "−17/8 ≈ −2.13"
        and names.name(Worked(Ratio(1, 16))) == "1/16 ≈ 6.3%"
    )
