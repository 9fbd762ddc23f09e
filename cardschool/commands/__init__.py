"""Implements the `cardschool` command line.

Start with `cli.py`, which lists the commands and says which module here defines each. A command imports slow
libraries only when it runs.
"""
