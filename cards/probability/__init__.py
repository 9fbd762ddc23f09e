"""The unit on probability: chances as exact fractions, exercises on them, and experiments.

Start with `packs.py`, which describes a draw from either deck, and then `exercises`. `reading` parses a typed answer,
and `figures.py` grades it.
"""
