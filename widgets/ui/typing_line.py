"""The text field in which a learner types a numeric answer."""

from collections.abc import Callable
from typing import Any

from cards.exercise import Typed
from cards.probability.reading.answers import LONGEST
from cardschool.words.language import _
from widgets.ui import fields


class TypingLine:
    """An answer field that sends its text on Enter or on losing focus. Sent key by key, it could arrive late."""

    def __init__(self, hand_in: Callable[[], None]) -> None:
        self.widget = fields.line(_("Your answer"), "", _("3/8, 0.375 or 37.5%"))
        self._hand_in = hand_in
        self._entered = False
        self.widget.continuous_update = False
        self.widget.add_class("cs-figure")
        self.widget.on_msg(lambda *_message: setattr(self, "_entered", True))  # The browser tells of Enter first.
        self.widget.observe(self._changed, "value")

    def take(self) -> Typed:
        """Return the cleaned text, cut to one character more than an answer may have, which is enough to refuse it."""
        self._entered = False
        return Typed("".join(filter(str.isprintable, " ".join(self.widget.value.split())))[: LONGEST + 1])

    def clear(self) -> None:
        self._entered, self.widget.value = False, ""

    def _changed(self, _change: Any) -> None:
        if self._entered:
            self._hand_in()
