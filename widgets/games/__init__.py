"""Whole games, of any kind: the lobby, the table's controller, the coach and reviews."""
