"""What `match` and `simulate` share in both games. A *bot* is any function from a view to a move.

Start with `playing.py`, which seats the players and plays one deal. `simulation.py` and `duplicate.py` hold the
results, and `progress.py` draws the bar. Each game's own `bots` package has the public functions.
"""
