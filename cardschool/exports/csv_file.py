"""Writes CSV as Excel expects it in the language being spoken, and so that text is never taken for a formula."""

import csv
from collections.abc import Iterable
from typing import TextIO

from babel.numbers import get_decimal_symbol

from cardschool.words import language

ENCODING = "utf-8-sig"
"""Excel reads a CSV file as UTF-8 only if it starts with the mark that this encoding adds."""
FORMULA_STARTS = ("=", "+", "-", "@")


class _WithDecimalComma(float):
    """A number that the csv module writes with a decimal comma, and still without quotation marks."""

    def __str__(self) -> str:
        return super().__repr__().replace(".", ",")


def write(text: TextIO, lines: Iterable[Iterable[object]]) -> None:
    """Write the lines to an open file. In a language with decimal commas, semicolons separate the cells."""
    decimal_comma = get_decimal_symbol(language.current()) == ","
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_prepared(cell, decimal_comma) for cell in line] for line in lines)


def _prepared(cell: object, decimal_comma: bool) -> object:
    """Prepare a cell. CSV has no types, so text that looks like a formula gets an apostrophe before it."""
    if isinstance(cell, str) and cell.startswith(FORMULA_STARTS):
        return f"'{cell}"
    if isinstance(cell, float) and decimal_comma:
        return _WithDecimalComma(cell)
    return cell
