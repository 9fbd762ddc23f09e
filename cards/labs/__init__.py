"""The code labs: for each, what the learner is given, and a checker that looks for a counterexample."""
