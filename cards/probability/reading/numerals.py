"""Reads one written number, with its decimal point or comma and its thousands separators."""

import re
from decimal import Decimal
from fractions import Fraction

from cards.errors import BadNotation
from cards.probability.reading.expressions import LARGEST_EXPONENT, Expression, bad_exponent, whole
from cards.probability.tolerance import Figure
from cards.reasons import because

_GROUPED = re.compile(r"(?P<whole>[1-9][0-9]{0,2}(?P<separator>[.,'])[0-9]{3}(?:(?P=separator)[0-9]{3})*)(?P<rest>.*)")
_DECIMAL = re.compile(r"[0-9]*[.,]?[0-9]+")


def may_be_thousands(text: str) -> bool:
    """Say whether a number's only separator could be either a decimal sign or a thousands separator, as in 1,332."""
    return bool(re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", text))


def numeral(text: str, in_thousands: bool = False) -> Expression:
    """Read a number. `in_thousands` settles one that could be read in both ways."""
    digits, _e, exponent = text.rstrip(".").partition("e")
    if in_thousands or not _DECIMAL.fullmatch(digits):
        digits = _without_separators(digits)
    number = Decimal(digits.replace(",", "."))
    value, margin = Figure.of_decimal(number)
    written = f"{number:f}"
    if text.endswith(".."):  # The digits may be cut off instead of rounded.
        return Expression(value, 2 * margin, written + "…", is_plain=True)
    if not exponent:
        return Expression(value, margin, written, is_plain=True)
    if abs(int(exponent)) > LARGEST_EXPONENT:
        raise bad_exponent()
    return numeral(f"{Decimal(f'{written}e{exponent}'):f}")


def repeating(start: str, period: str) -> Expression:
    """Return the fraction for a repeating decimal. For 0.41666…, `start` is "0.41" and `period` is "6"."""
    units, decimals = re.split("[.,]", start)
    value = (int(units + decimals) + Fraction(int(period), 10 ** len(period) - 1)) / 10 ** len(decimals)
    return whole(value.numerator) / whole(value.denominator)


def _without_separators(digits: str) -> str:
    found = _GROUPED.fullmatch(digits)
    if not found or not re.fullmatch(r"([.,][0-9]+)?", found["rest"]) or found["separator"] in found["rest"]:
        raise BadNotation(because("figure-bad-number", text=digits))
    return found["whole"].replace(found["separator"], "") + found["rest"]
