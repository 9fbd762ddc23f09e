"""The probability exercises, with one module for each lesson.

Start with `drills.py`, which lists the builders by skill and level. Every builder takes a `seed`, from which it draws
whatever it is not given; a "slip" is a usual mistake, with the answer that it leads to.
"""
