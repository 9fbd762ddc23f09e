"""Saved values that fall back on their defaults, such as preferences."""

from typing import Any


def fields_in(data: Any, version: int) -> dict[str, Any]:
    """What was saved beside its version. Nothing, for another version or for no such value."""
    if not isinstance(data, dict) or data.get("version") != version:
        return {}
    return {name: value for name, value in data.items() if name != "version"}
