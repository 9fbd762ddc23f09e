"""Rated puzzles: hard positions with one clearly best move at any ordinary table, where the natural move is wrong.

Start with `puzzle.py`. `collection.py` reads the ones that ship in `puzzles.txt`. `python -m training.puzzles`
mines them.
"""
