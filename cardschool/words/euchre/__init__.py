"""Euchre's sentences, by reason key, and the names of its cards, seats and bids.

Each module has a `PHRASES` table for one subject, and must be listed in `BOOKS`. The advisor's reasons are in `why/`.
"""

from cardschool.words.euchre import (
    advice,
    conventions,
    errors,
    exercises,
    game,
    habits,
    house,
    method,
    names,
    night,
    puzzles,
    real_cards,
    rules,
    study,
    styles,
    table,
    tracking,
)
from cardschool.words.euchre.why import calls, card_play, general, house_rules

__all__ = ["BOOKS", "names"]
_ABOUT_PLAY = (
    advice,
    conventions,
    puzzles,
    game,
    habits,
    method,
    study,
    styles,
    tracking,
    general,
    calls,
    card_play,
    house_rules,
)
BOOKS = tuple(each.PHRASES for each in (errors, exercises, house, night, real_cards, rules, table, *_ABOUT_PLAY))
