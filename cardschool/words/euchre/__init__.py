"""Euchre's words."""

from cardschool.words.euchre import (
    advice,
    errors,
    exercises,
    game,
    habits,
    house,
    method,
    names,
    real_cards,
    rules,
    study,
    table,
    tracking,
    why,
    why_calls,
    why_cards,
    why_house,
)

__all__ = ["BOOKS", "names"]
_ABOUT_PLAY = (advice, game, habits, method, study, tracking, why, why_calls, why_cards, why_house)
BOOKS = tuple(each.PHRASES for each in (errors, exercises, house, real_cards, rules, table, *_ABOUT_PLAY))
