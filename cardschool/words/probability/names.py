"""Puts kinds of cards, fractions and sums into words."""

from fractions import Fraction
from math import copysign, floor

from cards.probability.exercises.averages import Sum
from cards.probability.figures import Ratio, Worked, WorkedOut
from cards.probability.packs import Sort
from cards.probability.reading.expressions import Expression
from cardschool.words.language import N_, _
from cardschool.words.names import decimal, label, name, percent, signed

_SORTS = {
    Sort.SAFE: N_("a safe card"),
    Sort.BUST: N_("a card that busts you"),
    Sort.FIGURE: N_("a face card"),
    Sort.COINS: N_("a coins card"),
    Sort.CUPS: N_("a cups card"),
    Sort.ACE: N_("an ace"),
    Sort.HIGH: N_("a 5, 6, or 7"),
    Sort.SEVEN: N_("a 7 or the matta"),
    Sort.JACK: N_("a jack"),
    Sort.BOWER: N_("a bower"),
    Sort.TRUMP: N_("a trump"),
}
_PLURALS = {
    Sort.SAFE: N_("safe cards"),
    Sort.BUST: N_("cards that bust you"),
    Sort.FIGURE: N_("face cards"),
    Sort.COINS: N_("coins cards"),
    Sort.CUPS: N_("cups cards"),
    Sort.ACE: N_("aces"),
    Sort.HIGH: N_("cards from 5 to 7"),
    Sort.SEVEN: N_("cards worth 7"),
    Sort.JACK: N_("jacks"),
    Sort.BOWER: N_("bowers"),
    Sort.TRUMP: N_("trump cards"),
}
_BRANCHES = {
    Sort.COINS: N_("Coins"),
    Sort.CUPS: N_("Cups"),
    "other": N_("Other card"),
    "win": N_("You beat both"),
    "half": N_("You add ½"),
    "bust": N_("You bust"),
}
_LONGEST_SHOWN = 10**6
"""A fraction with a larger denominator says nothing to a reader."""


@name.register
def _sort(sort: Sort) -> str:
    return _(_SORTS[sort])


@label.register
def _plural(sort: Sort) -> str:
    """Return the name of the whole group, such as "face cards". A phrase asks for it with `{sort:label}`."""
    return _(_PLURALS[sort])


def branch(ending: Sort | str) -> str:
    return _(_BRANCHES[ending]) if ending in _BRANCHES else name(ending)


@name.register
def _ratio(ratio: Ratio) -> str:
    return str(ratio).replace("-", "−")


@name.register
def _worked(worked: Worked) -> str:
    value = worked.ratio.value
    if value.denominator > _LONGEST_SHOWN:
        return _("about {figure}").format(figure=_rounded(value, worked.is_chance))
    forms = " = ".join(dict.fromkeys(map(name, (worked.ratio, Ratio.of(value)))))
    return forms if value.denominator == 1 else f"{forms} {_equals_rounded(value, worked.is_chance)}"


def _equals_rounded(value: Fraction, is_chance: bool) -> str:
    sign = "≈" if _scale(is_chance) % value.denominator else "="
    return f"{sign} {_rounded(value, is_chance)}"


def _scale(is_chance: bool) -> int:
    """Return how finely to round: to tenths of a percent for a probability, and otherwise to hundredths."""
    return 1000 if is_chance else 100


def _rounded(value: Fraction, is_chance: bool) -> str:
    scale = _scale(is_chance)
    near = copysign(floor(abs(value) * scale + Fraction(1, 2)) / scale, value)  # A half goes up, as at school.
    return percent(near if 0 < near < 1 else float(value), 1) if is_chance else decimal(near)


@name.register
def _expression(expression: Expression) -> str:
    decimal_sign = decimal(0.5, 1)[1]
    return expression.text.replace(".", decimal_sign)


@name.register
def _worked_out(worked: WorkedOut) -> str:
    expression, value = worked.expression, worked.expression.value
    if expression.is_plain:
        return name(expression)
    is_chance = worked.is_chance and 0 <= value <= 1
    if expression.margin or value.denominator > _LONGEST_SHOWN:  # A fraction would mean nothing to the reader.
        return f"{name(expression)} {_equals_rounded(value, is_chance)}"
    return f"{name(expression)} = {name(Worked(Ratio.of(value), is_chance))}"


@name.register
def _sum(own: Sum) -> str:
    ways = sum(count for _won, count in own.terms)
    return " + ".join(f"{count}/{ways}\u00a0×\u00a0({signed(won)})" for won, count in own.terms)
