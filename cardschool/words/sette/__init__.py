"""Sette e Mezzo's sentences, by reason key, and the names of its cards, people and moves.

Each module has a `PHRASES` table for one subject, and must be listed in `BOOKS`. Start with `rules.py`.
"""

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
