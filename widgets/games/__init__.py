"""The screens for playing and reviewing a whole game, shared by every card game.

Start with `lobby`, which opens a table, and `controller`, which runs it with the help of `seating`, `coach` and `aids`.
Finished games are listed in `archive` and stepped through in `game_review`.
"""
