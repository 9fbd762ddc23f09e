"""A question, a table, buttons and feedback, driven by a script.

A script is a generator. It sets what the panel shows, then yields `Ask` to wait for a tap, or `Pause` to let time pass:

    panel.show(position)
    choice = yield Ask(choices)
"""

import asyncio
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from ipywidgets import HTML, Box, GridBox
from traitlets.log import get_logger

from cards.reasons import Reason, because
from cardschool.words import label
from widgets import markup
from widgets.buttons import Buttons, plain_layout
from widgets.table.marks import Marks, marked
from widgets.table.painter import Painter
from widgets.table.scene import Scene


@dataclass(frozen=True)
class Ask:
    choices: Sequence[Hashable] = ()
    """Those that are on the table are tapped there; the others get a row of buttons."""
    controls: Sequence[Reason] = ()
    """The first is the one to press next."""
    spent: Sequence[Hashable] = ()
    """Choices that stay in view, but cannot be tapped."""


@dataclass(frozen=True)
class Pause:
    seconds: float


class Tone(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    NOTE = "note"


T = TypeVar("T")
Script = Generator[Ask | Pause, Any, T]


class Panel(Box):  # type: ignore[misc]
    """The widget that every lesson's cell returns."""

    def __init__(self, draw: Callable[[Any], Scene], script: Callable[["Panel"], Script[None]]) -> None:
        """`draw` turns one game's positions into scenes."""
        self._draw, self._painter, self._buttons = draw, Painter(), Buttons(self._tapped)
        self._scene, self._moving, self._asked = Scene(1, ()), 0.0, Ask()
        self._marks: Marks = {}
        self.frame: Callable[[Reason], Reason] = lambda prompt: prompt
        """Wraps every prompt, for a script that runs others as its steps."""
        self._prompt, self._feedback = _part(HTML, "cs-prompt"), _part(HTML, "cs-say")
        self._answers, self._controls = _part(Box, "cs-answers"), _part(Box, "cs-controls")
        self._table = _part(GridBox, "cs-table")
        self._script = script(self)
        self._advance(None)
        parts = (_stylesheet(), self._prompt, self._table, self._answers, self._feedback, self._controls)
        super().__init__([_part(Box, "cs-grid", children=parts)], layout=plain_layout(), _dom_classes=("cs-panel",))

    def show(self, position: Any, marks: Marks | None = None) -> None:
        self._scene, self._marks = self._draw(position), marks or {}
        self._moving += self._painter.show(marked(self._scene, self._marks))

    def prompt(self, reason: Reason) -> None:
        self._prompt.value = markup.sentences([self.frame(reason)])

    def tell(self, tone: Tone, reasons: Iterable[Reason], heading: str = "", more: str = "") -> None:
        """Give feedback. `more` is HTML from `markup`."""
        lead = f"<strong>{markup.text(heading)}</strong> " if heading else ""
        self._feedback.value = f'<div class="feedback {tone}"><p>{lead}{markup.sentences(reasons)}</p>{more}</div>'

    def hush(self) -> None:
        self._feedback.value = ""

    def _advance(self, choice: Hashable) -> None:
        self._asked, self._moving = Ask(), 0.0
        step = self._script.send(choice)
        while isinstance(step, Pause) and not self._painter.watched:
            step = next(self._script)
        if isinstance(step, Pause):
            asyncio.get_running_loop().call_later(self._moving + step.seconds, self._resume, None)
        self._offer(step if isinstance(step, Ask) else Ask())

    def _offer(self, ask: Ask) -> None:
        self._asked = ask
        sprites = {sprite.key: sprite for sprite in self._scene.sprites}
        spots = [sprite for key, sprite in sprites.items() if key in ask.choices and key not in ask.spent]
        self._table.children = (self._painter.canvas, *(self._buttons.over(spot, self._scene) for spot in spots))
        self._answers.children = [
            self._buttons.labelled(
                choice, label(choice), "answer", str(self._marks.get(choice, "plain")), enabled=choice not in ask.spent
            )
            for choice in ask.choices
            if choice not in sprites
        ]
        self._controls.children = [
            self._buttons.labelled(control, label(control), "control") for control in ask.controls
        ]

    def _tapped(self, choice: Hashable) -> None:
        if choice in (*self._asked.choices, *self._asked.controls) and choice not in self._asked.spent:
            self._resume(choice)

    def _resume(self, choice: Hashable) -> None:
        try:
            self._advance(choice)
        except Exception:  # Left alone, the traceback would go to the browser's console and not to the server's log.
            get_logger().exception("A table's script failed")
            self.tell(Tone.WRONG, [because("broken")])
            self._offer(Ask())


def _part(kind: Any, name: str, **traits: object) -> Any:
    return kind(layout=plain_layout(), _dom_classes=(name,), **traits)


@cache
def _stylesheet() -> HTML:
    """It travels with the widgets, since JupyterLab has no template to carry it."""
    css = files("widgets").joinpath("panel.css").read_text(encoding="utf-8")
    return _part(HTML, "cs-style", value=f"<style>{css}</style>")
