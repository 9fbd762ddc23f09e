"""The probability unit's sentences, by reason key, and its way of writing fractions and sums.

Each module has a `PHRASES` table for one subject, and must be listed in `BOOKS`. Start with `counting.py`.
"""

from cardschool.words.probability import averages, counting, experiments, given, names, trees, typed

__all__ = ["BOOKS", "names"]
BOOKS = tuple(each.PHRASES for each in (averages, counting, experiments, given, trees, typed))
