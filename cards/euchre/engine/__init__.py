"""The rules of Euchre: cards, bidding, tricks and scoring, with no strategy.

Start with `deal.py`, which plays one hand of five tricks, and `view.py`, which is what one player knows of it. Both
build on `public_state.py`, the one place that decides whether a move is legal.
"""
