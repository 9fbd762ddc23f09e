"""The table for any game: its seats, the game in play, and what each seat may see. A game alone is a table too.

Start with `table`, which applies the `actions` that people take. A screen reaches a table through a `session`, and sees
only a `snapshot` of it.
"""
