"""Holds every use of a private name of ipywidgets or ipycanvas. A test fails when one of them changes."""

from typing import Any

from ipycanvas import Canvas, canvas
from ipywidgets import DOMWidget


def with_classes(*names: str) -> dict[str, Any]:
    """Keywords that give a new widget its CSS classes. `add_class` would send one more message for each."""
    return {"_dom_classes": names}


def classes_of(widget: DOMWidget) -> set[str]:
    return set(widget._dom_classes)


def forget_the_last_canvas(any_canvas: Canvas) -> None:
    """All canvases share a manager, which skips saying which one it means if it thinks that the browser knows."""
    any_canvas._canvas_manager._current_canvas = None


def reopen_the_canvas_manager() -> None:
    """It opens its comm on import, when a forked kernel did not yet exist. It gets a new one, with a new id."""
    manager = canvas._CANVAS_MANAGER
    manager.close()
    manager._model_id = None
    manager.open()
