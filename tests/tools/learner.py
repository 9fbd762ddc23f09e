"""Works a panel as a learner does, through its buttons, with no browser."""

import html
import re

from ipywidgets import HTML, Button

from widgets.lessons import cells


def parts(widget, kind):
    if isinstance(widget, kind):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child, kind)


class Learner:
    def __init__(self, panel):
        self.panel = panel

    @property
    def buttons(self):
        return {
            button.description: button
            for button in parts(self.panel, Button)
            if button.description and not button.disabled
        }

    @property
    def moves(self):
        return [label for label, button in self.buttons.items() if "move" in button._dom_classes]

    @property
    def reads(self):
        shown = " ".join(part.value for part in parts(self.panel, HTML) if "cs-unseen" not in part._dom_classes)
        return html.unescape(
            re.sub("<style>.*?</style>|<span class=.cs-unseen.*?</span>|<[^>]+>", "", shown, flags=re.S)
        )

    def taps(self, *labels):
        for label in labels:
            self.buttons[label].click()
        return self.reads


def in_cell(cell, call, *arguments, page="euchre/04-bowers", **named):
    """As a served page runs a cell."""
    cells.begin(page, cell, f"{call.__name__}{arguments}{named}")
    return Learner(call(*arguments, **named))
