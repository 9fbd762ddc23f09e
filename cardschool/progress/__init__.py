"""The learner's record: each decision, finished lessons and games, preferences, and the place on each page."""
