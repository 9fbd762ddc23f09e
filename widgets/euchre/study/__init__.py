"""Euchre's pages for studying positions and games.

`analysis` is the analysis board, `game_recorder` takes down a game played with real cards, and `calls_page` compares
the learner's calls with the advisor's. Start with the page that you want to change; the other modules are their parts.
"""
