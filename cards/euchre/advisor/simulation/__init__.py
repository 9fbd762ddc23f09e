"""Guesses the hidden cards and plays each move out, in thousands of deals at once.

Start with `trials.py`, which draws deals from `guesses.py` and records how each one went in `lines.py`. A set of cards
is an integer: either *deck bits*, with one bit for each card of `DECK`, or the solver's layout, which depends on trump
and is used inside `batched_deals.py`.
"""
