"""Sette e Mezzo's pages for studying positions.

There is one: the analysis board in `analysis`, which builds on `widgets.games.analysis_board`.
"""
