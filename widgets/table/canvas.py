"""Sends drawing commands to ipycanvas's canvas in the browser.

ipycanvas's own Python classes import numpy and Pillow, which a lesson on the rules does not need, and which are slow to
load. These classes send the same messages, for the few commands that a card table uses.
`tests/widgets/test_canvas.py` compares the two.
"""

import json
from typing import Any

from ipywidgets import DOMWidget, Widget, widget_serialization
from traitlets import Bool, Instance, Int, Unicode

from cardschool import per_page

_FRONT_END, _VERSION = "ipycanvas", "^0.14"
COMMANDS = {
    "clearRect": 4,
    "beginPath": 14,
    "closePath": 15,
    "stroke": 16,
    "fill": 19,
    "moveTo": 20,
    "lineTo": 21,
    "arc": 23,
    "arcTo": 25,
    "quadraticCurveTo": 26,
    "bezierCurveTo": 27,
    "fillText": 28,
    "drawImage": 31,
    "setTransform": 40,
    "resetTransform": 41,
    "set": 42,
    "clear": 43,
    "sleep": 44,
    "switchCanvas": 60,
}
"""The number that the browser's side knows each command by. Most are methods of a canvas's 2D context."""
SETTINGS = {"fill_style": 0, "stroke_style": 1, "font": 3, "text_align": 4, "line_width": 8}
"""The number of each setting of the context."""


class _Manager(Widget):  # type: ignore[misc]
    """Receives the commands for every canvas on a page, and carries them out in order."""

    _model_module = Unicode(_FRONT_END).tag(sync=True)
    _model_module_version = Unicode(_VERSION).tag(sync=True)
    _model_name = Unicode("CanvasManagerModel").tag(sync=True)


@per_page.cached
def _manager() -> _Manager:
    return _Manager()


class Canvas(DOMWidget):  # type: ignore[misc]
    """A canvas in the page. The browser sends it a `client_ready` event when it can be drawn on."""

    _model_module = Unicode(_FRONT_END).tag(sync=True)
    _model_module_version = Unicode(_VERSION).tag(sync=True)
    _model_name = Unicode("CanvasModel").tag(sync=True)
    _view_module = Unicode(_FRONT_END).tag(sync=True)
    _view_module_version = Unicode(_VERSION).tag(sync=True)
    _view_name = Unicode("CanvasView").tag(sync=True)
    _canvas_manager = Instance(_Manager).tag(sync=True, **widget_serialization)
    _send_client_ready_event = Bool(True).tag(sync=True)
    width = Int().tag(sync=True)
    height = Int().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(_canvas_manager=_manager(), **traits)

    @property
    def reference(self) -> str:
        """Return the text that stands for this canvas in a command."""
        return f"IPY_MODEL_{self.model_id}"


class Drawing:
    """A list of commands, which go to the browser in one message. Begin with `switch_to`."""

    def __init__(self) -> None:
        self._commands: list[tuple[int, tuple[object, ...]]] = []

    def switch_to(self, canvas: Canvas) -> None:
        """Direct the commands that follow to this canvas."""
        self.add("switchCanvas", canvas.reference)

    def add(self, command: str, *arguments: object) -> None:
        self._commands.append((COMMANDS[command], arguments))

    def set(self, setting: str, value: object) -> None:
        self.add("set", SETTINGS[setting], value)

    def send(self) -> None:
        no_buffers = 0
        encoded = json.dumps([(*command, no_buffers) for command in self._commands], separators=(",", ":")).encode()
        _manager().send({"shape": [len(encoded)], "dtype": "uint8"}, buffers=[encoded])
