"""Rows of switches and aids under a table. They answer at any time, whatever the script is waiting for."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from ipywidgets import HTML, Box

from widgets import markup
from widgets.buttons import Buttons, part


@dataclass(frozen=True)
class Setting:
    label: str
    action: Callable[[], None]
    on: bool | None = None
    """None for an aid that is not a switch."""
    enabled: bool = True


Rows = Sequence[tuple[str, Sequence[Setting]]]
"""Each row with its caption, which may be empty."""


class Settings:
    def __init__(self) -> None:
        self.box, self._buttons = part(Box, "cs-settings"), Buttons(self._tapped)
        self.rows: Callable[[], Rows] = tuple
        self._actions: dict[Hashable, Callable[[], None]] = {}
        self._captions: dict[str, HTML] = {}

    def show(self, rows: Callable[[], Rows]) -> None:
        """`rows` is asked again after every tap."""
        self.rows = rows
        self.refresh()

    def refresh(self) -> None:
        children, self._actions = [], {}
        for caption, settings in self.rows():
            if caption not in self._captions:
                self._captions[caption] = part(HTML, "cs-caption", value=markup.text(caption))
            children.append(self._captions[caption])
            for each in settings:
                key, look = (caption, each.label), ["switch"] * (each.on is not None) + ["picked"] * bool(each.on)
                children.append(self._buttons.labelled(key, each.label, "setting", *look, enabled=each.enabled))
                if each.enabled:
                    self._actions[key] = each.action
        self.box.children = children

    def _tapped(self, key: Hashable) -> None:
        if key in self._actions:
            self._actions[key]()
            self.refresh()
