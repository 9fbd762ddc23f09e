"""Tools for studying Euchre hands and games that were played here or elsewhere.

Start with `position.py`, the position on the analysis board, or `transcript.py`, a whole recorded game.
`reconstruction.py` fills in the cards that a record leaves out.
"""
