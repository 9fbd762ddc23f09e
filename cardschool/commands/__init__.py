"""Implements the `cardschool` command line.

Start with `cli.py`, which builds the parser and runs the short commands. Each longer command has a module here, and
imports slow libraries only when it runs.
"""
