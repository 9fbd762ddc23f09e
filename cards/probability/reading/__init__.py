"""Reads a typed answer as arithmetic, with exact fractions. `answers.readings` is the way in."""
