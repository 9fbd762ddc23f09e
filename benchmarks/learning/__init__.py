"""Measures the levels, the placement test and reviews. Start with `anchors`, which sets the levels."""
