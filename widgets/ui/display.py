"""The learner's display settings (colors, motion and sound), and the stylesheet that applies them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from html import escape
from importlib.resources import files

from ipywidgets import HTML, Button

from cardschool import per_page, saved, share
from cardschool.progress import learner
from cardschool.runtime import request
from cardschool.saved.preferences import Display
from cardschool.words.language import _
from widgets.ui.buttons import part, plain_style, set_classes
from widgets.ui.setting_rows import Setting


@dataclass
class _ThisPage:
    settings: Display
    device_is_still: bool = False
    """Whether the browser has asked for less motion. This is not stored."""


def current() -> Display:
    """Return the learner's display settings. They are read once for each page."""
    return _this_page().settings


def cards_glide() -> bool:
    return not (current().still or _this_page().device_is_still)


def read_again() -> None:
    """Take up the settings that are stored now, such as those that a progress file has just brought."""
    _this_page().settings = learner.current().read_or_default(saved.DISPLAY)
    apply()


@per_page.cached
def _this_page() -> _ThisPage:
    return _ThisPage(learner.current().read_or_default(saved.DISPLAY))


def switches(four_colours: bool = True, then: Callable[[], None] = lambda: None) -> list[Setting]:
    """Return the display switches, which save themselves and take effect at once.

    `then` is called to redraw the cards when their colors change.
    """

    def switch(name: str) -> None:
        before = current()
        _this_page().settings = replace(before, **{name: not getattr(before, name)})
        learner.current().change(saved.DISPLAY, before, current())
        apply()
        if name == "four_colours":
            then()

    labels = {"four_colours": _("Four-color deck")} if four_colours else {}
    labels |= {"still": _("No card animations"), "sounds": _("Sounds")}
    return [Setting(label, partial(switch, name), getattr(current(), name)) for name, label in labels.items()]


def shared() -> tuple[HTML, Button]:
    """Return the two widgets that all panels share: the stylesheet, and a hidden button for the page's scripts.

    The stylesheet is a widget because JupyterLab has no template to carry it. A page presses the button to ask for less
    motion, and reads from it whether sounds are on and which to play.
    """
    apply()
    return _shared()


def apply() -> None:
    """Update the page to match the display settings."""
    stylesheet, signal_button = _shared()
    colors = ".cs-panel { --diamonds: var(--blue); --clubs: var(--green); }"
    if not current().four_colours:
        colors = ""
    stylesheet.value = f"<style>{css()}{colors}</style>{_double_tap_guard()}"
    sound_classes = ["cs-sounding"] if current().sounds else []
    set_classes(signal_button, "cs-still", *sound_classes)


@cache
def css() -> str:
    """Return all of the widgets' stylesheets, joined."""
    looks = sorted((files("widgets") / "looks").iterdir(), key=lambda file: (file.name != "panel.css", file.name))
    return "".join(file.read_text(encoding="utf-8") for file in (share.COLOURS, *looks))


@per_page.cached
def _double_tap_guard() -> str:
    """Return HTML that runs `double-tap.js`. A widget cannot run a script tag, but it does run an event handler."""
    if request.current().url:  # The web app's own pages have loaded it already.
        return ""
    return f'<style onload="{escape(share.DOUBLE_TAP.read_text(encoding="utf-8"))}"></style>'


@per_page.cached
def _shared() -> tuple[HTML, Button]:
    line = part(Button, "cs-still", style=plain_style())
    line.on_click(lambda _: setattr(_this_page(), "device_is_still", True))
    return part(HTML, "cs-style"), line
