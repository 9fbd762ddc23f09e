"""Sette e Mezzo's words."""

from cardschool.words.sette import (
    advice,
    errors,
    exercises,
    habits,
    house,
    method,
    names,
    real_cards,
    rules,
    study,
    table,
)

__all__ = ["BOOKS", "names"]
BOOKS = tuple(
    each.PHRASES for each in (advice, errors, exercises, habits, house, method, real_cards, rules, study, table)
)
