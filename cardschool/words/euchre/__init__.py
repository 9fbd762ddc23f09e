"""Euchre's words."""

from cardschool.words.euchre import (
    advice,
    errors,
    exercises,
    game,
    method,
    names,
    rules,
    study,
    table,
    tracking,
    why,
    why_calls,
    why_cards,
)

__all__ = ["BOOKS", "names"]
BOOKS = tuple(
    each.PHRASES
    for each in (advice, errors, exercises, game, method, rules, study, table, tracking, why, why_calls, why_cards)
)
