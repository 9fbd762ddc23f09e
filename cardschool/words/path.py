"""Home's path, and the placement."""

PHRASES: dict[str, str | tuple[str, str]] = {}
