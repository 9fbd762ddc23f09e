"""Steps through a hand or a whole game with a slider, in either game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ipywidgets import IntSlider

from cards.reasons import because
from cards.review import S
from cardschool.words import say
from widgets.features import Frame
from widgets.presenter import GamePresenter
from widgets.ui.buttons import part
from widgets.ui.panel import Panel
from widgets.ui.script import Ask, Script

FORWARD, BACK = because("example-on"), because("example-back")


def replay_panel(presenter: GamePresenter, hands: Sequence[Sequence[S]], frame: Callable[[int, S], Frame]) -> Panel:
    """Return a table with a slider that runs through every state of every hand.

    `frame` takes a hand's index and one of its states, and returns what to show for it.
    """
    return Panel(presenter.game, presenter.scene, partial(_script, hands, frame))


def _script(hands: Sequence[Sequence[Any]], frame: Callable[[int, Any], Frame], panel: Panel) -> Script[None]:
    stops = [(hand, move) for hand, states in enumerate(hands) for move in range(len(states))]
    last, shown = len(stops) - 1, 0
    slider = part(IntSlider, "cs-slider", max=last, description=say(because("shown-move")), readout=False)
    slider.disabled = last == 0

    def slid(_change: object) -> None:
        if slider.value != shown:
            panel.interrupt(None)

    slider.observe(slid, "value")
    panel.fields(slider)
    while True:
        hand, move = stops[shown]
        diagram, marks, reasons = frame(hand, hands[hand][move])
        panel.show(diagram, marks)
        prompt = because("replay-move", number=move, moves=len(hands[hand]) - 1) if move else because("replay-dealt")
        if len(hands) > 1:
            prompt = because("replay-hand", number=hand + 1, hands=len(hands), text=prompt)
        panel.prompt(prompt)
        panel.note(reasons)
        controls = [FORWARD] if shown < last else []
        if shown > 0:
            controls.append(BACK)
        pressed = yield Ask(controls=controls)
        shown = slider.value + {FORWARD: 1, BACK: -1}.get(pressed, 0)
        slider.value = shown
