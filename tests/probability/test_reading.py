"""A right answer is never marked wrong, however it is written."""

import random
from collections import Counter
from decimal import Decimal
from fractions import Fraction

import pytest

from cards.errors import Refusal
from cards.probability.exercises import drills
from cards.probability.figures import FigureKey, Ratio, read_chance
from cards.probability.reading.answers import readings
from cardschool.words import language, names, say

RIGHT, WRONG, SENT_BACK = "right", "wrong", "sent back"


def key_for(answer):
    value = Fraction(answer)
    return FigureKey(Ratio.of(value), (), (), is_chance=0 <= value <= 1)


def graded(key, text):
    try:
        key.check(text)
    except Refusal as refusal:
        return SENT_BACK, say(refusal.reason)
    verdict = key.mark((text,))
    return RIGHT if verdict.right else WRONG, " ".join(map(say, verdict.reasons))


@pytest.mark.parametrize(
    "text, answer, shown",
    [
        ("11/37(10/36)", "55/666", "11/37 × 10/36 = 55/666 ≈ 8.3%"),
        ("11/37 × 10/36", "55/666", "11/37 × 10/36 = 55/666 ≈ 8.3%"),
        ("2(4/11)", "8/11", "2 × 4/11 = 8/11 ≈ 72.7%"),
        ("2·286/1332", "143/333", "2 × 286/1332 = 143/333 ≈ 42.9%"),
        ("1 - 26/38", "12/38", "1 − 26/38 = 6/19 ≈ 31.6%"),
        ("10 carte su 37", "10/37", "10/37"),
        ("il 27%", "10/37", "27%"),
        ("10 out of the 37 cards", "10/37", "10/37"),
        ("about 27 percent", "10/37", "27%"),
        ("una carta su quattro", "1/4", "1/4"),
        ("una probabilità del 27 per cento", "10/37", "27%"),
        ("P(2 figure) = 11/37 · 10/36 ≈ 0,083", "55/666", "11/37 × 10/36 = 55/666 ≈ 8.3%"),
        ("=(11/37)(10/36)", "55/666", "11/37 × 10/36 = 55/666 ≈ 8.3%"),
        ("110/1,332", "55/666", "110/1332"),
        ("110/1.332", "55/666", "110/1332"),
        ("1.332,5", "2665/2", "1332.5"),
        ("8.3e-2", "55/666", "0.083"),
        ("8,3 × 10⁻²", "55/666", "8.3 × 10^(−2) = 8.3%"),
        ("(17/19)²", "289/361", "(17/19)^2 = 289/361 ≈ 80.1%"),
        ("-2**2", "-4", "−2^2 = −4"),
        ("1/2 : 3/4", "2/3", "(1/2)/(3/4) = 2/3 ≈ 66.7%"),
        ("1/2/3", "1/6", "(1/2)/3 = 1/6 ≈ 16.7%"),
        ("1/2/3", "3/2", "1/(2/3) = 3/2 = 1.50"),
        ("2 1/2", "5/2", "2 + 1/2 = 5/2 = 2.50"),
        ("1¹⁄₂", "3/2", "1 + 1/2 = 3/2 = 1.50"),
        ("3:4", "3/7", "3/(3 + 4) = 3/7 ≈ 42.9%"),
        ("C(22,3)/C(24,5)", "5/138", "C(22, 3)/C(24, 5) = 5/138 ≈ 3.6%"),
        ("4!/(2!2!)", "6", "4!/(2! × 2!) = 6"),
        ("Fraction(7, 24)", "7/24", "7/24"),
        ("0,41(6)", "5/12", "5/12"),
        ("0·32", "12/38", "0.32"),
        ("1/4 of 36", "9", "1/4 × 36 = 9"),
        ("-1/19, circa -0,05 gettoni", "-1/19", "−1/19"),
    ],
)
def test_arithmetic_is_read_and_the_reading_is_shown(text, answer, shown):
    assert graded(key_for(answer), text) == (RIGHT, f"Read as {shown}.")


@pytest.mark.parametrize("text", ["15/37", " 15 / 37 ", "0.41", "0,405", "40.5 %", "0.40540540540540543"])
def test_a_plain_number_is_not_repeated(text):
    assert graded(key_for("15/37"), text) == (RIGHT, "")


def test_the_reading_is_shown_with_a_decimal_comma_in_italian():
    with language.speaking("it"):
        assert graded(key_for("12/38"), "1 - 0.684")[1] == "Risposta letta come 1 − 0,684 = 31,6%."


@pytest.mark.parametrize(
    "text, answer, first, second",
    [
        ("11/37(10/36)", "10/36", "11/37 × 10/36", "11/(37 × 10/36)"),
        ("2(4/11)", "4/11", "2 × 4/11", "2 + 4/11"),
        ("1/2/3", "1/2", "(1/2)/3", "1/(2/3)"),
        ("2 1/2", "1/2", "2 + 1/2", "2 × 1/2"),
        ("3:4", "1/2", "3/4", "3/(3 + 4)"),
        ("3:4", "4/7", "3/4", "4/(3 + 4)"),
        ("1/50%", "1/2", "1/(50%)", "(1/50)%"),
        ("110/1,332", "1/2", "110/1.332", "110/1332"),
        ("1,332", "1332", "1.332", "1332"),
        ("1.332", "1332", "1.332", "1332"),
        ("11+4/38", "15/38", "11 + 4/38", "(11 + 4)/38"),
        ("1 - 26*25/38*37", "378/703", "1 − 26 × 25/38 × 37", "1 − 26 × 25/(38 × 37)"),
        ("100-68%", "12/38", "100 − 68%", "(100 − 68)%"),
        ("8-1/2", "17/2", "8 − 1/2", "8 + 1/2"),
        ("50-50", "1/2", "50 − 50", "50/(50 + 50)"),
        ("55 times out of 190", "55", "55/190", "55"),
    ],
)
def test_what_is_ambiguous_is_sent_back_with_its_readings(text, answer, first, second):
    outcome, sentence = graded(key_for(answer), text)
    assert outcome == SENT_BACK and sentence.startswith(f"That could mean {first} or {second}.")


@pytest.mark.parametrize(
    "text, words",
    [
        ("not 1/2", "“not” can’t be read"),
        ("lose 1/2", "“lose” can’t be read"),
        ("< 1/2", "“<” can’t be read"),
        ("1/3 or 1/2", "both 1/3 and 1/2"),
        ("0.5 or 0.6", "both 0.5 and 0.6"),
        ("1/3 = 1/2", "not equal"),
        ("3 cards 1/2", "not equal"),
        ("1/2 2/4", "no sign between"),
        ("1/2 +", "unfinished"),
        ("(1/2", "parentheses"),
        ("1/2)", "parentheses"),
        ("over 1/2", "“over” is out of place"),
        ("the answer", "no number"),
        ("1/(2-2)", "divides by zero"),
        ("(" * 11 + "1/2" + ")" * 11, "Use 10 or fewer"),
        ("9^9^9", "from −100 to 100"),
        ("(1/4)^(1/2)", "whole number"),
        ("((9^99)^99)^99", "too many digits"),
        ("10^15", "too many digits"),
        ("999!/2", "from 0 to 100"),
        ("C(999999999,99999)", "from 0 to 100"),
        ("1,332+1.332+1 332+0·5+0,4(6)+2 1/2+2(1/2)+1/2(3)+1/2/3", "too many ways"),
    ],
)
def test_nothing_is_dropped_and_each_refusal_names_its_cause(text, words):
    outcome, sentence = graded(key_for("1/2"), text)
    assert outcome == SENT_BACK and words in sentence


def test_a_product_of_equal_factors_is_not_taken_for_one_of_them():
    assert graded(key_for("1/2"), "(1/2)(1/2)") == (WRONG, "Read as 1/2 × 1/2 = 1/4 = 25.0%. Your answer is too low.")


def test_a_prediction_is_read_in_the_way_that_makes_it_a_probability():
    assert read_chance("11/37(10/36)") == read_chance("110/1,332") == Fraction(55, 666)
    for text, words in (("1:4", "could mean"), ("1 + 1/4", "Read as 1 + 1/4"), ("30", "add the % sign")):
        with pytest.raises(Refusal) as refused:
            read_chance(text)
        assert words in say(refused.value.reason)


WORDS = {
    "en": {
        "point": ".",
        "thousands": ",",
        "out of": [" out of ", " in ", " over ", " of ", " cards out of ", " divided by "],
        "times": [" times "],
        "percent": [" percent", " per cent"],
        "around": ["about {}", "The answer is {}.", "probability: {}", "I think it's {}", "{}!"],
    },
    "it": {
        "point": ",",
        "thousands": ".",
        "out of": [" su ", " carte su ", " fratto ", " diviso ", " volte su "],
        "times": [" per "],
        "percent": [" per cento"],
        "around": ["circa {}", "il {}", "La probabilità è {}.", "risposta: {}", "{} circa"],
    },
}


class Writer:
    """Writes a value in one of the many correct ways, at random."""

    def __init__(self, rng, code):
        self.rng, self.words = rng, WORDS[code]

    def whole(self, number):
        separator = self.rng.choice(["", "", self.words["thousands"], " "])
        return f"{number:,}".replace(",", separator).replace("-", self.rng.choice("-−"))

    def fraction(self, value, signs=("/", "/", " / ")):
        scale = self.rng.choice([1, 1, 2, 3])
        return self.whole(value.numerator * scale) + self.rng.choice(signs) + self.whole(value.denominator * scale)

    def in_words(self, value):
        return self.fraction(value, [*self.words["out of"], ":", " ÷ "])

    def decimal(self, value):
        rounded = f"{Decimal(value.numerator) / value.denominator:.{self.rng.randint(2, 12)}f}"
        return self.rng.choice([rounded, rounded, repr(float(value)), f"{float(value):.4e}"]).replace(
            ".", self.words["point"]
        )

    def percentage(self, value):
        number = f"{Decimal(100 * value.numerator) / value.denominator:.{self.rng.randint(0, 3)}f}"
        return number.replace(".", self.words["point"]) + self.rng.choice(["%", " %", *self.words["percent"]])

    def mixed(self, value):
        units, rest = divmod(abs(value), 1)
        if not (units and rest):
            return self.fraction(value)
        sign = "-" if value < 0 else ""
        return sign + self.rng.choice(["{} {}", "{} ({})"]).format(units, rest)

    def operand(self, value, depth):
        if depth and self.rng.random() < 0.3:
            return f"({self.calculation(value, depth - 1)})"
        text = self.whole(int(value)) if value.denominator == 1 else self.fraction(value)
        return f"({text})" if value < 0 or self.rng.random() < 0.2 else text

    def calculation(self, value, depth=1):
        other = Fraction(self.rng.randint(1, 12), self.rng.choice([1, 1, 2, 11, 36, 37]))
        times = self.rng.choice(["*", " × ", "·", " · ", "x", *self.words["times"]])
        template, left, right = self.rng.choice(
            [
                ("{} + {}", value - other, other),
                ("{}-{}", other, other - value),
                ("{}" + times + "{}", other, value / other),
                ("{}({})", other, value / other),
                ("({})({})", value / other, other),
                ("{} ÷ {}", value * other, other),
                ("({})/({})", value * other, other),
                ("({})²" + times + "{}", other, value / other**2),
            ]
        )
        return template.format(self.operand(left, depth), self.operand(right, depth))

    def chain(self, value):
        first = self.rng.choice([self.fraction, self.calculation])(value)
        second = self.rng.choice([self.decimal, self.percentage])(value)
        return self.rng.choice(["{} = {}", "{} ≈ {}", "{} ({})"]).format(first, second)

    def answer(self, value):
        """Return the name of a form, and the value written in it."""
        forms = (self.fraction, self.in_words, self.decimal, self.percentage, self.mixed, self.calculation, self.chain)
        form = self.rng.choice(forms)
        around = self.rng.choice(["{}", "{}", "={}", "P = {}", self.rng.choice(self.words["around"])])
        return form.__name__, around.format(form(value))


@pytest.fixture(scope="module")
def keys():
    made = (build(seed=seed).key for build in drills.BUILDERS.values() for seed in range(3))
    return [key for key in made if isinstance(key, FigureKey)]


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_any_correct_way_of_writing_a_value_is_right_or_sent_back(keys, code):
    rng, written, right = random.Random(code), Counter(), Counter()
    writer = Writer(rng, code)
    with language.speaking(code):
        for _ in range(600):
            key = rng.choice(keys)
            form, text = writer.answer(key.right.value)
            outcome, sentence = graded(key, text)
            assert outcome != WRONG, (text, key.right, sentence)
            written[form] += 1
            right[form] += outcome == RIGHT
    assert all(right[form] > 0.8 * count for form, count in written.items()), (right, written)
    assert right.total() > 0.93 * written.total()


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_no_way_of_writing_a_usual_mistake_is_right(keys, code):
    rng, outcomes = random.Random(code), Counter()
    writer = Writer(rng, code)
    for key in keys:
        for slip, _why in key.slips * 3:
            _form, text = writer.answer(slip.value)
            outcome, sentence = graded(key, text)
            assert outcome != RIGHT, (text, key.right, sentence)
            outcomes[outcome] += 1
    assert outcomes[WRONG] > 0.7 * outcomes.total()


def test_a_reading_is_shown_in_a_form_that_has_only_that_value(keys):
    rng = random.Random(1)
    writer = Writer(rng, "en")
    for _ in range(300):
        for reading in readings(writer.calculation(rng.choice(keys).right.value, depth=0)):
            if not reading.expression.margin and not reading.is_unlikely:
                again = readings(names.name(reading.expression))
                assert [each.expression.value for each in again if not each.is_unlikely] == [reading.expression.value]
