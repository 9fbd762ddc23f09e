"""Measures the Euchre advisor, its reasons and the computer players. Start with `match`, which plays two of them."""
