"""The pen that draws shapes and text on a canvas, and the table's colors and fonts."""

import re
from math import pi

from ipycanvas import Canvas

INK, RED, PAPER, GOLD, SHADE = "#1d2127", "#c21f2e", "#fffdf7", "#f5c84c", "rgba(0, 20, 10, 0.5)"
SANS = "'Segoe UI', Roboto, 'Helvetica Neue', 'Liberation Sans', Arial, sans-serif"
SERIF = "Georgia, 'Liberation Serif', 'Times New Roman', serif"


class Pen:
    """Draws boxes, discs, outlines and text, each centered on the point given."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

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
        self.canvas.begin_path()
        self.canvas.move_to(x, top)
        for corner in (
            (right, top, right, y),
            (right, bottom, x, bottom),
            (left, bottom, left, y),
            (left, top, x, top),
        ):
            self.canvas.arc_to(*corner, radius)
        self.canvas.close_path()
        self._finish(fill, line, weight)

    def disc(self, x: float, y: float, radius: float, fill: str = "", line: str = "", weight: float = 1) -> None:
        self.canvas.begin_path()
        self.canvas.arc(x, y, radius, 0, 2 * pi)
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
        canvas = self.canvas
        steps = {
            "M": canvas.move_to,
            "L": canvas.line_to,
            "Q": canvas.quadratic_curve_to,
            "C": canvas.bezier_curve_to,
            "Z": canvas.close_path,
        }
        canvas.begin_path()
        for step, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", outline):
            steps[step](*(round((x, y)[n % 2] + scale * float(number), 2) for n, number in enumerate(numbers.split())))
        self._finish(fill, line, weight)

    def text(
        self, words: str, x: float, y: float, size: float, colour: str, room: float | None = None, face: str = SANS
    ) -> None:
        """Draw bold text, squeezed if it is wider than `room`."""
        self.canvas.font = f"700 {size}px {face}"
        self.canvas.fill_style = colour
        self.canvas.fill_text(words, x, round(y + size * 0.35, 2), room)

    def _finish(self, fill: str, line: str, weight: float) -> None:
        if fill:
            self.canvas.fill_style = fill
            self.canvas.fill()
        if line:
            self.canvas.stroke_style = line
            self.canvas.line_width = weight
            self.canvas.stroke()
