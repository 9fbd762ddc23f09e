"""The code labs: the functions that a learner is given, and checkers that look for a counterexample to their code.

Start with `finding.py`, which is what every checker returns, and then `tricks.py`, the simplest lab. `solutions.py` has
the answers that a learner can ask to see.
"""
