"""Pictures and whole scenes as inline SVG, for wherever there is no canvas."""

import hashlib
from collections.abc import Iterable
from html import escape

from widgets.table.pen import GOLD, PAPER, SANS, SERIF, Pen
from widgets.table.scene import WIDTH, Scene, Sprite

_FELT = "radial-gradient(ellipse 68% 68% at 50% 46%, #238457 8%, #0e4a30)"
_FAMILIES = {SANS: "", SERIF: ' font-family="Georgia,serif"'}
_BLACK, _WHITE, _EDGE, _GRAY = "#000", "#fff", "#555", "#e2e2e2"
_ON_PAPER = {"#27497f": _GRAY, "#4a70ad": _WHITE, GOLD: _WHITE, PAPER: _WHITE}
"""Backs, robes and gold, which would take the most ink."""


class Drawing:
    """Draws any number of SVG pictures for one page. Each outline and card is written once, in `definitions`."""

    def __init__(self, on_paper: bool = False) -> None:
        """On paper there is no felt, and plates and tags are outlines, so that all reads in black and white."""
        self._defined: dict[str, str] = {}
        self._pen, self._ground = (_PaperPen, "none") if on_paper else (_SvgPen, _FELT)

    def sprites(self, sprites: Iterable[Sprite], width: float, height: float, attributes: str = "") -> str:
        """Return an SVG with a clear background, hidden from screen readers unless `attributes` says otherwise."""
        parts = []
        for sprite in sprites:
            sprite.picture.draw(pen := self._pen(self))
            drawn, placed = "".join(pen.parts), _placed(sprite.x, sprite.y, sprite.scale, sprite.angle)
            if sprite.picture.stamped:
                parts.append(f'<use href="#{self.define("g", f">{drawn}</g>")}"{placed}/>')
            else:
                parts.append(f"<g{placed}>{drawn}</g>")
        attributes = attributes or 'aria-hidden="true"'
        font = f'font-family="{SANS}" font-weight="700" text-anchor="middle"'
        return f'<svg viewBox="0 0 {width:g} {height:g}" {font} {attributes}>{"".join(parts)}</svg>'

    def scene(self, scene: Scene) -> str:
        """Return a scene as an SVG that fills its container's width, with the scene's words as its name."""
        words = escape(" ".join(scene.words))
        named = f'role="img" aria-label="{words}"' if words else 'aria-hidden="true"'
        look = f'class="cs-scene" style="display:block;width:100%;background:{self._ground}"'
        return self.sprites(scene.sprites, WIDTH, scene.height, f"{look} {named}")

    def define(self, tag: str, rest: str) -> str:
        """Define an element and return its id, a hash of its content, so that drawings on one page cannot clash."""
        name = "cs" + hashlib.sha256(rest.encode()).hexdigest()[:8]
        self._defined[name] = f'<{tag} id="{name}"{rest}'
        return name

    def definitions(self) -> str:
        """Return the definitions, as HTML for anywhere on the page. Call this after everything is drawn."""
        return f'<svg style="display:none"><defs>{"".join(self._defined.values())}</defs></svg>'


def picture_of(scene: Scene) -> str:
    """Return a scene as self-contained HTML."""
    drawing = Drawing()
    return drawing.scene(scene) + drawing.definitions()


class _SvgPen(Pen):
    def __init__(self, drawing: Drawing) -> None:
        self._drawing, self.parts = drawing, list[str]()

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
        where = f'x="{x - width / 2:.5g}" y="{y - height / 2:.5g}" width="{width:.5g}" height="{height:.5g}"'
        self.parts.append(f'<rect {where} rx="{radius:.5g}"{_paint(fill, line, weight)}/>')

    def disc(self, x: float, y: float, radius: float, fill: str = "", line: str = "", weight: float = 1) -> None:
        self.parts.append(f'<circle cx="{x:.5g}" cy="{y:.5g}" r="{radius:.5g}"{_paint(fill, line, weight)}/>')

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
        name = self._drawing.define("path", f' d="{outline}"/>')
        self.parts.append(f'<use href="#{name}"{_placed(x, y, scale)}{_paint(fill, line, weight / abs(scale or 1))}/>')

    def text(
        self, words: str, x: float, y: float, size: float, color: str, room: float | None = None, face: str = SANS
    ) -> None:
        """Draw text. SVG cannot squeeze only what is too wide, so the width is estimated."""
        wide = size * sum(0.3 if each in " .,:'ijlrtf" else 0.72 if each.isupper() else 0.57 for each in words)
        fit = f' textLength="{room:.5g}" lengthAdjust="spacingAndGlyphs"' if room and wide > room else ""
        font = f'font-size="{size:.5g}"' + _FAMILIES.get(face, f' font-family="{face},sans-serif"')
        self.parts.append(
            f'<text x="{x:.5g}" y="{y + size * 0.35:.5g}" {font} fill="{color}"{fit}>{escape(words)}</text>'
        )


class _PaperPen(_SvgPen):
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
        if fill.startswith("rgba(0, 0, 0"):  # A shadow.
            return
        weight = 2 if fill == GOLD else max(0.8, weight)
        super().box(x, y, width, height, radius, fill and _ON_PAPER.get(fill, _WHITE), _EDGE, weight)

    def disc(self, x: float, y: float, radius: float, fill: str = "", line: str = "", weight: float = 1) -> None:
        is_counter = radius > 10 and not _is_light(fill)
        super().disc(x, y, radius, *((_WHITE, _EDGE) if is_counter else (_ON_PAPER.get(fill, fill), line)), weight)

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
        if not (line == GOLD and fill in _ON_PAPER):  # In gray, the lozenge on a back would pass for a diamond.
            super().path(outline, fill if fill == GOLD else _ON_PAPER.get(fill, fill), line, weight, x, y, scale)

    def text(
        self, words: str, x: float, y: float, size: float, color: str, room: float | None = None, face: str = SANS
    ) -> None:
        super().text(words, x, y, size, _BLACK if _is_light(color) else color, room, face)


def _is_light(color: str) -> bool:
    return len(color) == 7 and color[0] == "#" and sum(bytes.fromhex(color[1:])) > 450


def _placed(x: float, y: float, scale: float, angle: float = 0) -> str:
    steps = ""
    if x or y:
        steps += f"translate({x:.5g} {y:.5g})"
    if angle:
        steps += f"rotate({angle:.4g})"
    if scale != 1:
        steps += f"scale({scale:.3g})"
    return steps and f' transform="{steps}"'


def _paint(fill: str, line: str, weight: float) -> str:
    stroke = f' stroke="{line}" stroke-width="{weight:.3g}"' if line else ""
    return f' fill="{fill or "none"}"' + stroke
