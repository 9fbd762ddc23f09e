"""The Sette e Mezzo exercises. Each builder returns an `Exercise`, and draws from its seed whatever it is not given.

Start with `drills.py`, which picks a builder for each practice skill. `rules` has the questions that the rules answer,
and `decisions.py` has those that the advisor grades.
"""
