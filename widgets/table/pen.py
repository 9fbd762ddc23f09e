"""The pen that draws shapes and text on a canvas, and the table's colors and fonts."""

import re
from math import pi

from widgets.table.canvas import Drawing

INK, RED, PAPER, GOLD, SHADE = "#1d2127", "#c21f2e", "#fffdf7", "#f5c84c", "rgba(0, 20, 10, 0.5)"
SANS = "'Segoe UI', Roboto, 'Helvetica Neue', 'Liberation Sans', Arial, sans-serif"
SERIF = "Georgia, 'Liberation Serif', 'Times New Roman', serif"
_PATH_STEPS = {"M": "moveTo", "L": "lineTo", "Q": "quadraticCurveTo", "C": "bezierCurveTo", "Z": "closePath"}


class Pen:
    """Draws boxes, discs, outlines and text, each centered on the point given."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        fill: str = "",
        line: str = "",
        weight: float = 1,
    ) -> None:
        left, right, top, bottom = x - width / 2, x + width / 2, y - height / 2, y + height / 2
        self.drawing.add("beginPath")
        self.drawing.add("moveTo", x, top)
        for corner in (
            (right, top, right, y),
            (right, bottom, x, bottom),
            (left, bottom, left, y),
            (left, top, x, top),
        ):
            self.drawing.add("arcTo", *corner, radius)
        self.drawing.add("closePath")
        self._finish(fill, line, weight)

    def disc(self, x: float, y: float, radius: float, fill: str = "", line: str = "", weight: float = 1) -> None:
        self.drawing.add("beginPath")
        self.drawing.add("arc", x, y, radius, 0, 2 * pi)
        self._finish(fill, line, weight)

    def path(
        self,
        outline: str,
        fill: str = "",
        line: str = "",
        weight: float = 1,
        x: float = 0,
        y: float = 0,
        scale: float = 1,
    ) -> None:
        """Draw an outline written in SVG's absolute M, L, Q, C and Z. A negative scale turns it upside down."""
        self.drawing.add("beginPath")
        for step, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", outline):
            points = (round((x, y)[n % 2] + scale * float(number), 2) for n, number in enumerate(numbers.split()))
            self.drawing.add(_PATH_STEPS[step], *points)
        self._finish(fill, line, weight)

    def text(
        self, words: str, x: float, y: float, size: float, color: str, room: float | None = None, face: str = SANS
    ) -> None:
        """Draw bold text, squeezed if it is wider than `room`."""
        self.drawing.set("font", f"700 {size}px {face}")
        self.drawing.set("fill_style", color)
        limit = () if room is None else (room,)
        self.drawing.add("fillText", words, x, round(y + size * 0.35, 2), *limit)

    def _finish(self, fill: str, line: str, weight: float) -> None:
        if fill:
            self.drawing.set("fill_style", fill)
            self.drawing.add("fill", "nonzero")
        if line:
            self.drawing.set("stroke_style", line)
            self.drawing.set("line_width", weight)
            self.drawing.add("stroke")
