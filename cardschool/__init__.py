"""Everything around the games: the course's pages, progress, classes, the server and the words on screen.

The rules and advisors are in `cards`, which this package imports, and the tables on screen are in `widgets`, which
imports this one. Start with `commands/cli.py`, where each command leads to the package that does its work.
"""
