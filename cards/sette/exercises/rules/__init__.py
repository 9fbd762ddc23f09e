"""The exercises that the rules alone can answer, with no advisor.

Start with `counting.py`, on what cards and piles are worth. `rounds.py` covers how a round goes, `settling.py` who wins
what, and `real_cards.py` playing at a real table.
"""
