"""Euchre's words."""

from cardschool.words.euchre import (
    advice,
    errors,
    exercises,
    game,
    habits,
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
_ABOUT_PLAY = (advice, game, habits, method, study, tracking, why, why_calls, why_cards)
BOOKS = tuple(each.PHRASES for each in (errors, exercises, rules, table, *_ABOUT_PLAY))
