"""Measures how fast pages load and answer, alone and with a whole class. Start with `class_load`."""
