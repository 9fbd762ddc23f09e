"""Holds every use of a private name of ipywidgets. A test fails when one of them changes."""

from typing import Any

from ipywidgets import DOMWidget


def with_classes(*names: str) -> dict[str, Any]:
    """Return keywords that give a new widget its CSS classes. `add_class` would send a message for each."""
    return {"_dom_classes": names}


def classes_of(widget: DOMWidget) -> set[str]:
    return set(widget._dom_classes)
