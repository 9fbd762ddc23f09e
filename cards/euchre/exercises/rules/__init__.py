"""Exercises on the rules of Euchre, with one module for each chapter of the rule book.

In the book's order they are `dealing`, `calling`, `bowers`, `tricks` and `scoring`. `real_cards` covers the customs of
playing with a real deck.
"""
