"""Rows of switches and aids under a table. They answer at any time, whatever the script is waiting for."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from ipywidgets import HTML, Box, DOMWidget

from cardschool.words.language import _
from widgets.ui import markup
from widgets.ui.buttons import Buttons, part


@dataclass(frozen=True)
class Setting:
    """One button under a table: a switch, an option or an aid."""

    label: str
    action: Callable[[], None]
    on: bool | None = None
    """None for an aid that is not a switch."""
    enabled: bool = True
    key: str = ""
    """For one whose label changes, and which should keep its button and so the keyboard's focus."""
    to_the_table: bool = False
    """Whether it changes what the table shows, so that a page must bring that into view."""


Rows = Sequence[tuple[str, Sequence[Setting]]]
"""Each row with its caption, which may be empty."""
FOLD: tuple[str, Sequence[Setting]] = ("\0fold", ())
"""Among rows: those after it are behind one button."""


class Settings:
    """The rows of settings under one panel."""

    def __init__(self) -> None:
        self.box, self._buttons = part(Box, "cs-settings"), Buttons(self._tapped)
        self.rows: Callable[[], Rows] = tuple
        self._open = False
        self._actions: dict[Hashable, Callable[[], None]] = {}
        self._captions: dict[str, HTML] = {}

    def show(self, rows: Callable[[], Rows]) -> None:
        """Show the rows that `rows` returns, asking again after every tap. A different menu starts folded."""
        self.rows, self._open = rows, self._open and rows == self.rows
        self.refresh()

    def refresh(self) -> None:
        rows, self._actions = list(self.rows()), {}
        if FOLD not in rows:
            self._open, self.box.children = False, [*self._widgets(rows)]
            return
        (bar, drawer), fold = self._boxes, rows.index(FOLD)
        bar.children = [*self._widgets(rows[:fold])]
        drawer.children = [*self._widgets(rows[fold + 1 :] if self._open else ())]
        classes = ["cs-opener", "open"] if self._open else ["cs-opener"]
        opener = self._buttons.labelled(FOLD, _("Settings"), "setting", *classes)
        self._actions[FOLD] = partial(setattr, self, "_open", not self._open)
        self.box.children = bar, opener, drawer

    @cached_property
    def _boxes(self) -> tuple[Box, Box]:
        """A box for each side of the fold, so that changing one does not take the keyboard's focus from the other."""
        return part(Box, "cs-bar"), part(Box, "cs-drawer")

    def _widgets(self, rows: Rows) -> Iterator[DOMWidget]:
        for caption, settings in rows:
            if caption not in self._captions:
                self._captions[caption] = part(HTML, "cs-caption", value=markup.text(caption))
            yield self._captions[caption]
            for setting in settings:
                key = caption, setting.key or setting.label
                applies = {"switch": setting.on is not None, "picked": setting.on, "cs-to-table": setting.to_the_table}
                look = [name for name in applies if applies[name]]
                yield self._buttons.labelled(key, setting.label, "setting", *look, enabled=setting.enabled)
                if setting.enabled:
                    self._actions[key] = setting.action

    def _tapped(self, key: Hashable) -> None:
        if key in self._actions:
            self._actions[key]()
            self.refresh()
