"""Reads a typed answer as arithmetic, with exact fractions.

Start with `answers.readings`. It splits the text with `tokens.py`, and parses it with `grammar.py` once for each way in
which people might mean it (`conventions.py`).
"""
