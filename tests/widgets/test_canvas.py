"""Our canvas sends the browser what ipycanvas's own Python classes would send."""

import json

import ipycanvas
import pytest
from ipycanvas import canvas as theirs
from ipywidgets import Widget

from cardschool import per_page
from widgets.table.canvas import COMMANDS, SETTINGS, Canvas, Drawing


def test_the_commands_and_settings_have_ipycanvass_numbers():
    assert COMMANDS.items() <= theirs.COMMANDS.items()
    assert SETTINGS.items() <= ipycanvas.Canvas.ATTRS.items()


def test_a_canvas_and_its_manager_have_ipycanvass_state():
    ours, reference = Canvas(width=30, height=20), ipycanvas.Canvas(width=30, height=20)
    own_widgets = ("layout", "_canvas_manager")
    state = {name: value for name, value in ours.get_state().items() if name not in own_widgets}
    assert state.items() <= reference.get_state().items() and "_view_name" in state
    assert ours._canvas_manager.get_state() == reference._canvas_manager.get_state()


@pytest.fixture
def sent(monkeypatch):
    messages = []

    def send(widget, content, buffers):
        assert list(content["shape"]) == [len(buffers[0])] and content["dtype"] == "uint8"
        messages.append(json.loads(bytes(buffers[0])))

    monkeypatch.setattr(Widget, "send", send)
    return messages


def test_a_drawing_is_the_message_that_ipycanvas_sends(sent):
    ours, reference, drawing = Canvas(), ipycanvas.Canvas(), Drawing()
    with ipycanvas.hold_canvas():
        reference.fill_text("Q♠", 1, 2.5)
        reference.fill()
    drawing.switch_to(ours)
    drawing.add("fillText", "Q♠", 1, 2.5)
    drawing.add("fill", "nonzero")
    drawing.send()
    expected, found = sent
    assert found[0][:2] == [expected[0][0], [expected[0][1][0].replace(reference.model_id, ours.model_id)]]
    assert found[1:] == expected[1:]


def test_the_next_page_has_a_manager_of_its_own():
    before = Canvas().get_state()["_canvas_manager"]
    assert Canvas().get_state()["_canvas_manager"] == before
    per_page.forget()
    assert Canvas().get_state()["_canvas_manager"] != before
