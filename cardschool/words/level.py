"""A learner's level and habits."""

PHRASES: dict[str, str | tuple[str, str]] = {}
