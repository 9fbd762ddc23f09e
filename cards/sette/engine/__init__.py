"""The rules of Sette e Mezzo: cards, piles, moves, rounds and whole games.

Start with `round.py`, which plays one round; `public_state.py` decides which moves are legal. The matta is the wild
card, a figure is a face card and counts ½, and an amblé is 7½ in two cards.
"""
