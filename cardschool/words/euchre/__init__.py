"""Euchre's words."""

from cardschool.words.euchre import advice, errors, exercises, game, method, names, rules, study, table

__all__ = ["BOOKS", "names"]
BOOKS = (
    advice.PHRASES,
    errors.PHRASES,
    exercises.PHRASES,
    game.PHRASES,
    method.PHRASES,
    rules.PHRASES,
    study.PHRASES,
    table.PHRASES,
)
