"""Sette e Mezzo's words."""

from cardschool.words.sette import advice, errors, exercises, method, names, rules, table

__all__ = ["BOOKS", "names"]
BOOKS = (advice.PHRASES, errors.PHRASES, exercises.PHRASES, method.PHRASES, rules.PHRASES, table.PHRASES)
