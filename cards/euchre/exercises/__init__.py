"""Exercises, by rule chapter. Each builder takes the parts of a position, and draws the rest from its seed."""
