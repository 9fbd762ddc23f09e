"""How this learner wants tables to look. It is read once for each page."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from ipywidgets import HTML, Button

from cardschool import share
from cardschool.progress import preferences
from widgets.buttons import part, plain_style


@dataclass
class Display(preferences.Display):
    device_is_still: bool = False
    """Whether the browser has asked for less motion. This one is not stored."""

    def save(self) -> None:
        preferences.save(preferences.DISPLAY, preferences.Display(self.four_colours, self.still, self.sounds))


@cache
def current() -> Display:
    return Display(**vars(preferences.read(preferences.DISPLAY)))


@cache
def shared() -> tuple[HTML, Button]:
    """The stylesheet, as JupyterLab has no template to carry it; and a button by which a page asks for less motion."""
    looks = sorted((files("widgets") / "looks").iterdir(), key=lambda file: (file.name != "panel.css", file.name))
    css = "".join(file.read_text(encoding="utf-8") for file in (share.COLOURS, *looks))
    if current().four_colours:
        css += ".cs-panel { --diamonds: var(--blue); --clubs: var(--green); }"
    still = part(Button, "cs-still", style=plain_style())
    still.on_click(lambda _: setattr(current(), "device_is_still", True))
    return part(HTML, "cs-style", value=f"<style>{css}</style>"), still
