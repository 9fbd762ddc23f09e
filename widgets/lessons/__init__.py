"""The parts that lessons are made of, in any game: exercises, feedback, practice runs and guided hands.

Start with `cells`, which turns an exercise builder into the one-line call in a notebook cell, and then `quiz`, which
runs the exercise.
"""
