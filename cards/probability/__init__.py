"""The unit on probability: chances as exact fractions, exercises on them, and experiments."""
