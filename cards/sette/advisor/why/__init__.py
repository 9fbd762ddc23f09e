"""Chooses the reasons why one Sette e Mezzo move beats another, and makes up a round that shows it.

Start with `option_reasons.py`, which asks `player_ideas.py` or `dealer_ideas.py` for the one idea that tells two moves
apart. The sentences themselves are in `cardschool/words/sette/`.
"""
