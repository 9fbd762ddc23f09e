"""The table, for any game: seats, the game in play, and a snapshot for each seat. A game alone is a table too."""
