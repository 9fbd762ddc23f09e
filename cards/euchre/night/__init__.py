"""A Euchre night, at which people play with real cards and change tables after every round.

Start with `evening.py`, which holds who came, where they sat and what they scored. `seating.py` plans the rounds with
the help of `seat_search.py`, and `standings.py` ranks the players.
"""
