"""Holds every use of a private name of ipywidgets or ipycanvas. A test fails when one of them changes."""

from typing import Any

from ipycanvas import Canvas, canvas
from ipywidgets import DOMWidget


def with_classes(*names: str) -> dict[str, Any]:
    """Return keywords that give a new widget its CSS classes. `add_class` would send a message for each."""
    return {"_dom_classes": names}


def classes_of(widget: DOMWidget) -> set[str]:
    return set(widget._dom_classes)


def forget_the_last_canvas(any_canvas: Canvas) -> None:
    """Make the canvases' shared manager name its canvas again, even if it thinks that the browser knows it."""
    any_canvas._canvas_manager._current_canvas = None


def reopen_the_canvas_manager() -> None:
    """Give the canvas manager a new comm and id. It opened its first on import, before the kernel was forked."""
    manager = canvas._CANVAS_MANAGER
    manager.close()
    manager._model_id = None
    manager.open()
