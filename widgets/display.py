"""How this learner wants tables to look and sound. It is read once for each page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files

from ipywidgets import HTML, Button

from cardschool import per_page, share
from cardschool.progress import preferences
from cardschool.words.language import _
from widgets.buttons import part, plain_style, set_classes
from widgets.settings import Setting


@dataclass
class Display(preferences.Display):
    device_is_still: bool = False
    """Whether the browser has asked for less motion. This one is not stored."""

    def save(self) -> None:
        preferences.save(preferences.DISPLAY, preferences.Display(self.four_colours, self.still, self.sounds))


@per_page.cached
def current() -> Display:
    return Display(**vars(preferences.read(preferences.DISPLAY)))


def switches(four_colours: bool = True, then: Callable[[], None] = lambda: None) -> list[Setting]:
    """Each saves itself, and holds at once. `then` draws again any cards that are on show, in their new colours."""
    wishes = current()

    def switch(name: str) -> None:
        setattr(wishes, name, not getattr(wishes, name))
        wishes.save()
        apply()
        if name == "four_colours":
            then()

    labels = {"four_colours": _("Four-colour deck")} if four_colours else {}
    labels |= {"still": _("Cards do not glide"), "sounds": _("Sounds")}
    return [Setting(label, partial(switch, name), getattr(wishes, name)) for name, label in labels.items()]


def shared() -> tuple[HTML, Button]:
    """The stylesheet, as JupyterLab has no template to carry it; and an unseen button, the line to the page's scripts.

    A page presses that to ask for less motion, and reads on it whether sounds are on and which to play.
    """
    apply()
    return _shared()


def apply() -> None:
    """Bring the page into line with the wishes."""
    stylesheet, line = _shared()
    colours = ".cs-panel { --diamonds: var(--blue); --clubs: var(--green); }" * current().four_colours
    stylesheet.value = f"<style>{css()}{colours}</style>"
    set_classes(line, "cs-still", *["cs-sounding"] * current().sounds)


@cache
def css() -> str:
    looks = sorted((files("widgets") / "looks").iterdir(), key=lambda file: (file.name != "panel.css", file.name))
    return "".join(file.read_text(encoding="utf-8") for file in (share.COLOURS, *looks))


@per_page.cached
def _shared() -> tuple[HTML, Button]:
    line = part(Button, "cs-still", style=plain_style())
    line.on_click(lambda _: setattr(current(), "device_is_still", True))
    return part(HTML, "cs-style"), line
