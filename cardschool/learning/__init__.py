"""Decides what a learner should do next, and measures how well they play, in any game.

Start with `path.py`, which follows them through the lessons, and `practice.py`, which chooses their practice questions.
Each of the other modules is the logic of one feature, such as placement or worksheets. What they have done is recorded
by `cardschool.progress`.
"""
