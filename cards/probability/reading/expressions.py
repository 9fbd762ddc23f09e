"""Exact arithmetic that keeps track of how it is written, and of how far rounded inputs may move the result."""

import math
from dataclasses import dataclass
from enum import IntEnum, auto
from fractions import Fraction

from cards.errors import BadNotation
from cards.probability.tolerance import Figure
from cards.reasons import because

LARGEST_EXPONENT, LARGEST_COUNT = 100, 100
"""The limits on a power, and on the number in a factorial or in C(n, k)."""
_MOST_BITS = 3000
"""The size of any number along the way, which is about 900 digits."""


class Binding(IntEnum):
    """How tightly an expression holds together, which decides where it needs parentheses."""

    SUM = auto()
    PRODUCT = auto()
    SIGNED = auto()
    POWER = auto()
    NUMBER = auto()


@dataclass(frozen=True)
class Expression:
    """A worked-out piece of arithmetic, with its exact value and its text. Operators combine two of them."""

    value: Fraction
    margin: Fraction
    """How far the value may be from what was meant, if its decimals were rounded."""
    text: str
    """The expression, written so that it can be read in only one way."""
    binding: Binding = Binding.NUMBER
    is_plain: bool = False
    """Whether it is just a number, a fraction or a percentage, with nothing to work out."""

    def __post_init__(self) -> None:
        if self._bits > _MOST_BITS:
            raise too_large()

    @property
    def _bits(self) -> int:
        return max(part.bit_length() for number in self.figure for part in number.as_integer_ratio())

    @property
    def figure(self) -> Figure:
        return Figure(self.value, self.margin)

    @property
    def is_whole_number(self) -> bool:
        return self.text.isdigit()

    def inside(self, binding: Binding) -> str:
        """Return the text, in parentheses unless it binds at least this tightly."""
        return self.text if self.binding >= binding else f"({self.text})"

    def as_right_operand(self, binding: Binding) -> str:
        """Return the text as `inside` does, but also in parentheses if it starts with a minus sign."""
        return f"({self.text})" if self.text.startswith("−") else self.inside(binding)

    def __neg__(self) -> "Expression":
        text = "−" + self.as_right_operand(Binding.PRODUCT)
        binding = Binding.PRODUCT if self.binding is Binding.PRODUCT else Binding.SIGNED
        return Expression(-self.value, self.margin, text, binding, self.is_plain)

    def __add__(self, other: "Expression") -> "Expression":
        text = f"{self.text} + {other.as_right_operand(Binding.SUM)}"
        return Expression(self.value + other.value, self.margin + other.margin, text, Binding.SUM)

    def __sub__(self, other: "Expression") -> "Expression":
        text = f"{self.text} − {other.as_right_operand(Binding.PRODUCT)}"
        return Expression(self.value - other.value, self.margin + other.margin, text, Binding.SUM)

    def __mul__(self, other: "Expression") -> "Expression":
        value = self.value * other.value
        margin = (abs(self.value) + self.margin) * (abs(other.value) + other.margin) - abs(value)
        text = f"{self.inside(Binding.PRODUCT)} × {other.as_right_operand(Binding.PRODUCT)}"
        return Expression(value, margin, text, Binding.PRODUCT)

    def __truediv__(self, other: "Expression") -> "Expression":
        value, margin = _quotient(self.figure, other.figure)
        is_plain = self.text.removeprefix("−").isdigit() and other.is_whole_number
        if is_plain and other.value in (100, 1000):  # "29 out of 100" is rounded, just as 29% is.
            margin = 1 / (2 * other.value)
        text = f"{self.inside(Binding.SIGNED)}/{other.inside(Binding.POWER)}"
        return Expression(value, margin, text, Binding.PRODUCT, is_plain)

    def __pow__(self, other: "Expression") -> "Expression":
        if other.value.denominator != 1 or abs(other.value) > LARGEST_EXPONENT:
            raise bad_exponent()
        times = abs(int(other.value))
        if self._bits * times > _MOST_BITS:
            raise too_large()
        value = self.value**times
        figure = Figure(value, (abs(self.value) + self.margin) ** times - abs(value))
        if other.value < 0:
            figure = _quotient(Figure(Fraction(1)), figure)
        return Expression(*figure, f"{self.inside(Binding.NUMBER)}^{other.inside(Binding.NUMBER)}", Binding.POWER)

    def percent(self) -> "Expression":
        """Return this many percent. A whole percentage may have been rounded, except for 100%."""
        is_whole = self.value.denominator == 1 and not self.margin
        margin = Fraction(1, 2) if is_whole and self.value != 100 else self.margin
        is_plain = self.is_plain and self.binding is Binding.NUMBER
        return Expression(self.value / 100, margin / 100, self.inside(Binding.NUMBER) + "%", Binding.SIGNED, is_plain)

    def factorial(self) -> "Expression":
        value = math.factorial(_count(self.value))
        return Expression(Fraction(value), Fraction(), self.inside(Binding.NUMBER) + "!", Binding.POWER)


def whole(number: int) -> Expression:
    return Expression(Fraction(number), Fraction(), str(number), is_plain=True)


def combinations(total: int, chosen: int) -> Expression:
    value = math.comb(_count(Fraction(total)), _count(Fraction(chosen)))
    return Expression(Fraction(value), Fraction(), f"C({total}, {chosen})")


def too_large() -> BadNotation:
    return BadNotation(because("figure-too-large"))


def bad_exponent() -> BadNotation:
    return BadNotation(because("figure-bad-exponent", limit=LARGEST_EXPONENT))


def _count(value: Fraction) -> int:
    if value.denominator != 1 or not 0 <= value <= LARGEST_COUNT:
        raise BadNotation(because("figure-bad-count", limit=LARGEST_COUNT))
    return int(value)


def _quotient(top: Figure, bottom: Figure) -> Figure:
    if not bottom.value:
        raise BadNotation(because("figure-divides-by-zero"))
    value, smallest_bottom = top.value / bottom.value, abs(bottom.value) - bottom.margin
    if smallest_bottom <= 0:  # Rounding could have given any result at all.
        return Figure(value, abs(value) + 1)
    return Figure(value, (abs(top.value) + top.margin) / smallest_bottom - abs(value))
