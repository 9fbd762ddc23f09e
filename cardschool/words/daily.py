"""The deal of the day, the sprint and links to positions."""

PHRASES: dict[str, str | tuple[str, str]] = {}
