"""Euchre's words."""

from cardschool.words.euchre import advice, errors, exercises, game, names, rules, study, table

__all__ = ["BOOKS", "names"]
BOOKS = (advice.PHRASES, errors.PHRASES, exercises.PHRASES, game.PHRASES, rules.PHRASES, study.PHRASES, table.PHRASES)
