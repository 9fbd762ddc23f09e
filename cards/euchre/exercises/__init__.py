"""The functions that build Euchre exercises for the lessons and for practice.

A builder takes whichever parts of a position the lesson gives, and draws the rest from its seed. Start with `rules/`
for exercises on the rules, `decisions.py` for moves that the advisor grades, and `drills.py` for practice.
"""
