"""Rebuilds the advisor's weights from a seed, with `python -m training`."""
