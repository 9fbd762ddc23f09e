"""Rebuilds Sette e Mezzo positions and played games, so that the advisor can study them.

Start with `partial_view.py`, which builds a view from a few cards. `position.py` writes one decision as text,
`board.py` is the analysis board's editable position, and `transcript.py` is a whole played game.
"""
