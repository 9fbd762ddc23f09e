"""The line on which a figure is typed."""

from collections.abc import Callable
from typing import Any

from cards.exercise import Typed
from cards.probability.reading.answers import LONGEST
from cardschool.words.language import _
from widgets.ui import fields


class TypingLine:
    """Its text is sent on Enter or on leaving it. Sent key by key, it could come after the tap that hands it in."""

    def __init__(self, hand_in: Callable[[], None]) -> None:
        self.widget, self._hand_in, self._entered = (
            fields.line(_("Your answer"), "", _("3/8, 0.375 or 37.5%")),
            hand_in,
            False,
        )
        self.widget.continuous_update = False
        self.widget.add_class("cs-figure")
        self.widget.on_msg(lambda *_message: setattr(self, "_entered", True))  # The browser tells of Enter first.
        self.widget.observe(self._changed, "value")

    def take(self) -> Typed:
        """One character more than an answer may have is enough to refuse it."""
        self._entered = False
        return Typed("".join(filter(str.isprintable, " ".join(self.widget.value.split())))[: LONGEST + 1])

    def clear(self) -> None:
        self._entered, self.widget.value = False, ""

    def _changed(self, _change: Any) -> None:
        if self._entered:
            self._hand_in()
