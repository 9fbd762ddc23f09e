"""The words of the unit on probability."""

from cardschool.words.probability import averages, counting, experiments, given, names, trees, typed

__all__ = ["BOOKS", "names"]
BOOKS = tuple(each.PHRASES for each in (averages, counting, experiments, given, trees, typed))
