"""Paints scenes on an ipycanvas canvas, and works around that library's pitfalls."""

import time
from collections.abc import Callable, Iterable
from math import cos, radians, sin

from ipywidgets import Layout

from cardschool import per_page
from widgets.table import motion
from widgets.table.canvas import Canvas, Drawing
from widgets.table.pen import Pen
from widgets.table.scene import WIDTH, Picture, Scene, Sprite
from widgets.ui import display, sounds

DENSITY = 3
"""Pixels to a unit: sharp on a phone's triple-density screen, and on a laptop's double-density one."""
_MARGIN = 3
_MOST_BEHIND = 0.5
"""Seconds. The browser plays movements one after another, so when moves come faster than that, cards jump."""

_stamps: dict[Picture, Canvas] = per_page.emptied({})
_inked: set[Picture] = per_page.emptied(set())
"""The stamps that the browser has been told how to draw."""


class Painter:
    """A canvas that shows the latest scene, as soon as there is a browser to see it."""

    def __init__(self) -> None:
        self.canvas = Canvas(width=WIDTH * DENSITY, height=DENSITY)
        self.watched, self._busy_until = False, 0.0
        self._scene: Scene | None = None
        self._waiting: Callable[[], None] = lambda: None
        self.on_first_view: Callable[[], object] = lambda: None
        self.canvas.on_msg(self._hear)

    def once_watched(self, then: Callable[[], None]) -> None:
        """Call `then` as soon as a browser has the canvas. A later call replaces one that is still waiting."""
        self._waiting = then
        if self.watched:
            then()

    def show(self, scene: Scene) -> float:
        """Move to a scene. Returns how many seconds the cards take to get there."""
        before, self._scene = self._scene, scene
        self.canvas.height = int(scene.height * DENSITY)
        if not self.watched or scene == before:
            return 0
        now = time.monotonic()
        glides = before and before.height == scene.height and self._busy_until - now < _MOST_BEHIND
        frames = list(motion.frames(before, scene)) if before and glides and display.cards_glide() else []
        sounds.accompany(before, scene)
        self._paint(scene, frames)
        self._busy_until = max(now, self._busy_until) + len(frames) * motion.FRAME
        return len(frames) * motion.FRAME

    def _hear(self, canvas: Canvas, message: dict[str, object], buffers: object) -> None:
        if message.get("event") == "client_ready":
            self._client_ready()

    def _client_ready(self) -> None:
        # What was drawn before now is lost: in Voilà at first, and in JupyterLab after a reload.
        first, self.watched = not self.watched, True
        _inked.clear()
        if self._scene:
            self._paint(self._scene, [])
        if first:
            self.on_first_view()
            self._waiting()

    def _paint(self, scene: Scene, frames: list[list[Sprite]]) -> None:
        drawing = Drawing()
        for picture in {sprite.picture for frame in (*frames[:1], scene.sprites) for sprite in frame}:
            if picture.stamped:
                _ink(drawing, picture)
        drawing.switch_to(self.canvas)
        drawing.set("text_align", "center")
        for frame in frames:
            _draw(drawing, scene.height, frame)
            drawing.add("sleep", motion.FRAME * 800)  # Drawing takes the rest of the frame's time.
        _draw(drawing, scene.height, scene.sprites)
        drawing.send()


def _draw(drawing: Drawing, height: int, sprites: Iterable[Sprite]) -> None:
    """Clear the table, and draw one frame on it."""
    drawing.add("setTransform", DENSITY, 0, 0, DENSITY, 0, 0)
    drawing.add("clearRect", 0, 0, WIDTH, height)  # The felt is the stylesheet's.
    for sprite in sprites:
        scale, angle = sprite.scale * DENSITY, radians(sprite.angle)
        a, b = round(scale * cos(angle), 3), round(scale * sin(angle), 3)
        drawing.add("setTransform", a, b, -b, a, round(sprite.x * DENSITY), round(sprite.y * DENSITY))
        if sprite.picture.stamped:
            width, depth = _padded(sprite.picture)
            drawing.add("drawImage", _stamps[sprite.picture].reference, -width / 2, -depth / 2, width, depth)
        else:
            sprite.picture.draw(Pen(drawing))


def _ink(drawing: Drawing, picture: Picture) -> None:
    """Draw a picture on its own hidden canvas, its stamp, unless the browser has it already."""
    if picture in _inked:
        return
    width, height = (round(side * DENSITY) for side in _padded(picture))
    if picture not in _stamps:
        _stamps[picture] = Canvas(width=width, height=height, layout=_unseen())
    drawing.switch_to(_stamps[picture])
    drawing.add("resetTransform")
    drawing.add("clear")
    drawing.add("setTransform", DENSITY, 0, 0, DENSITY, width / 2, height / 2)
    drawing.set("text_align", "center")
    picture.draw(Pen(drawing))
    _inked.add(picture)


def _padded(picture: Picture) -> tuple[float, float]:
    return picture.size[0] + 2 * _MARGIN, picture.size[1] + 2 * _MARGIN


@per_page.cached
def _unseen() -> Layout:
    return Layout()
