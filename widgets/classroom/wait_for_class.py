"""Keeps a class page waiting, with a "look again" button, until a class is being served."""

from typing import TypeVar

from cards.reasons import because
from cardschool import runtime
from cardschool.runtime import Server, calls
from widgets.lessons import class_calls, sharing
from widgets.presenter import presenter_of
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script

T = TypeVar("T")


def until_served(panel: Panel, call: calls.Call[T | None]) -> Script[tuple[Server, T]]:
    """Wait for a class's server, and return it with its first answer to the call."""
    while not ((server := runtime.current().server) and (first := class_calls.ask(call))):
        panel.show(presenter_of(panel.game).idle())
        panel.prompt(because("not-in-a-class"))
        panel.say(Tone.NOTE, sharing.how_to_serve())
        yield Ask(controls=[because("look-again")])
    return server, first
