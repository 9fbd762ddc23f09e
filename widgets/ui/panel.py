"""The panel: a question, a table, buttons and feedback, driven by a script (see `script.py`)."""

import asyncio
import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from html import escape
from typing import Any

from ipywidgets import HTML, Box, DOMWidget, GridBox
from traitlets.log import get_logger

from cards.exercise import Typed
from cards.reasons import Reason, because
from cardschool import per_page
from cardschool.progress import learner
from cardschool.runtime import Pending
from cardschool.words import label, say
from widgets.table.marks import Marks, marked
from widgets.table.painter import Painter
from widgets.table.scene import Scene
from widgets.ui import display, markup
from widgets.ui.buttons import Buttons, part, plain_layout
from widgets.ui.internals import with_classes
from widgets.ui.saved_place import SavedPlace
from widgets.ui.script import Ask, Pause, Script
from widgets.ui.setting_rows import Settings
from widgets.ui.typing_line import TypingLine

_CATCH_UP = because("catch-up-with-tab")


class Tone(StrEnum):
    """The kind of feedback. Its value is the feedback's CSS class."""

    RIGHT = "right"
    WRONG = "wrong"
    NOTE = "note"
    EXAMPLE = "note example"
    GAME_OVER = "note game-over"


class Sheet(Box):  # type: ignore[misc]
    """A framed block of the page, with the course's stylesheet."""

    def __init__(self, look: str, *parts: DOMWidget) -> None:
        stylesheet, still = display.shared()
        record = learner.current()
        inner = part(Box, look, children=(stylesheet, *parts, still, _unsaved(record), _finished_lessons(record)))
        super().__init__([inner], layout=plain_layout(), **with_classes("cs-panel"))

    def __repr__(self) -> str:
        """Return a short name. A box's own repr would spell out every widget in it, each time it is shown."""
        return f"<{type(self).__name__}>"


class Panel(Sheet):
    """An interactive card table. Its script sets what is shown, and the panel sends the learner's taps back to it."""

    def __init__(
        self,
        game: str,
        draw: Callable[[Any], Scene],
        script: Callable[["Panel"], Script[None]],
        place: SavedPlace | None = None,
    ) -> None:
        """`draw` turns the game's positions into scenes."""
        self.game, self.settings, self.place = game, Settings(), place or SavedPlace()
        self.frame: Callable[[Reason], Reason] = lambda prompt: prompt
        """Wraps every prompt, for a script that runs others as its steps."""
        self._draw, self._painter, self._buttons = draw, Painter(), Buttons(self._tapped)
        self._scene, self._moving, self._asked = Scene(1, ()), 0.0, Ask()
        self._position: Any = None
        self._line: TypingLine | None = None
        self._notes = self._link = ""
        self._marks: Marks = {}
        self._queued_interrupts: list[Hashable] = []
        self._step: object = None
        """Stands for the script's current wait, so that a timer from an earlier wait does nothing."""
        self._prompt = part(HTML, "cs-prompt")
        self._feedback = part(HTML, "cs-say")
        self._aside = part(HTML, "cs-aside")
        self._answers, self._controls = part(Box, "cs-answers"), part(Box, "cs-controls")
        self._table, self._fields = part(GridBox, "cs-table"), part(Box, "cs-fields")
        self._words, self._question = part(HTML, "cs-unseen"), ""
        self._start_script = script
        self._replay_to_saved_place()
        parts = (
            self._prompt,
            self._table,
            self._fields,
            self._answers,
            self._feedback,
            self._controls,
            self._aside,
            self.settings.box,
        )
        super().__init__("cs-grid", *parts)

    @property
    def watched(self) -> bool:
        """Whether a browser has the table."""
        return self._painter.watched

    @property
    def picture(self) -> tuple[str, Scene]:
        """The current question, as HTML, and the scene on the table."""
        return self._question, marked(self._scene, self._marks)

    def when_watched(self, then: Callable[[], object]) -> None:
        """Call `then` as soon as a browser has the table, in place of any earlier call that is still waiting."""
        self._painter.on_first_view = then
        if self.watched:
            then()

    def interrupt(self, news: Hashable) -> None:
        """End the script's wait for a tap, from a setting or a field. If it is busy, the news ends its next wait."""
        if self._waiting:
            self._resume(news)
        else:
            self._queued_interrupts = [news]

    def fields(self, *widgets: DOMWidget) -> None:
        """Show these text fields or upload buttons, in place of any others."""
        self._fields.children = widgets

    def switch(self, game: str, draw: Callable[[Any], Scene]) -> None:
        """Change to another game, and its way of drawing positions."""
        self.game, self._draw = game, draw

    def show(self, position: Any, marks: Marks | None = None) -> None:
        """Draw a position on the table, with marks on some of its choices."""
        self._position, self._scene = position, self._draw(position)
        self.mark(marks or {})

    def redraw(self) -> None:
        if self._position is not None:
            self.show(self._position, self._marks)

    def mark(self, marks: Marks) -> None:
        self._marks = marks
        self._moving += self._painter.show(marked(self._scene, marks))
        self._words.value = markup.table_in_words(self._scene.words, _marks_in_words(self._scene, marks))
        self._ask(self._question)
        if self._asked.choices:
            self._offer(self._asked)

    def prompt(self, reason: Reason) -> None:
        self._ask(markup.sentences([self.frame(reason)]))

    def tell(self, tone: Tone, reasons: Iterable[Reason], heading: str = "", more: str = "") -> None:
        """Give feedback. `more` is HTML from `markup`."""
        self.say(tone, markup.paragraph(reasons, heading) + more)

    def say(self, tone: Tone, html: str) -> None:
        """Give feedback that is already HTML."""
        self._feedback.value = f'<div class="feedback {tone}">{html}</div>'

    def note(self, reasons: Sequence[Reason]) -> None:
        """Show neutral feedback, or clear the feedback if there are no reasons."""
        return self.tell(Tone.NOTE, reasons) if reasons else self.clear_feedback()

    def clear_feedback(self) -> None:
        self._feedback.value = ""

    def clear(self) -> None:
        """Clear everything but the table and the prompt."""
        self.clear_feedback()
        self._link = ""
        self.aside("")
        self.fields()
        self.settings.show(tuple)

    def aside(self, html: str) -> None:
        """Show HTML that stays under the table, whatever the feedback says."""
        self._notes, self._aside.value = html, html + self._link

    def link(self, html: str = "") -> None:
        """Show the sharing control for the current position. It ends the aside, so it needs no widget of its own."""
        self._link = html
        self.aside(self._notes)

    @contextmanager
    def borrowed(self) -> Iterator[None]:
        """Lend a cleared panel to an inner script, and then restore everything that was showing."""
        scene, marks, question, frame, rows = self._scene, self._marks, self._question, self.frame, self.settings.rows
        said, fields, position = self._feedback.value, self._fields.children, self._position
        notes, link = self._notes, self._link
        self.frame = lambda prompt: prompt
        self.clear()
        yield
        self._position, self._scene, self._question, self.frame = position, scene, question, frame
        self._feedback.value, self._fields.children, self._link = said, fields, link
        self.aside(notes)
        self.settings.show(rows)
        self.mark(marks)

    def _ask(self, question: str) -> None:
        """Set the prompt. It is a live region, so a screen reader announces the last move with it."""
        self._question, latest = question, self._scene.latest
        self._prompt.value = (latest and f'<span class="cs-unseen">{escape(latest)} </span>') + question

    def _replay_to_saved_place(self) -> None:
        """Start the script, and make again the taps that led to where it was left."""
        place = self.place
        place.replaying = True
        try:
            self._script = self._start_script(self)
            self._advance(None)
            for tap in place.taps:
                offered = {repr(each): each for each in (*self._asked.choices, *self._asked.controls)}
                if self._asked.typing and tap.startswith(Typed.MARK):
                    offered[tap] = Typed(tap[len(Typed.MARK) :])
                if tap not in offered:
                    break
                place.tapped(offered[tap])
                self._advance(offered[tap])
        except Exception:
            if place.state is None and not place.taps:
                raise
            get_logger().exception("A table could not come back to its place, and starts afresh")
            place.state, place.taps = None, ()
            place.keep(None)
            self._replay_to_saved_place()
        place.replaying = False

    def _advance(self, choice: Hashable) -> None:
        """Send a choice to the script, run it until it has to wait, and arrange to wake it."""
        self._asked, self._moving, self._waiting = Ask(), 0.0, False
        step = self._script.send(choice)
        while not isinstance(step, Ask) and (
            self.place.replaying or not self._painter.watched or (not isinstance(step, Pause) and step.done())
        ):
            step = next(self._script)
        if self.place.overtaken:
            self._stop_for_the_other_tab()
            return
        self._waiting = isinstance(step, Ask)
        self._step = turn = object()
        spent = step.spent if isinstance(step, Pause) else ()
        self._offer(step if isinstance(step, Ask) else Ask(spent, spent=spent))
        self.settings.refresh()
        if self._waiting and self._queued_interrupts:
            self._resume(self._queued_interrupts.pop())
        elif isinstance(step, Pause):
            asyncio.get_running_loop().call_later(self._moving + step.seconds, self._resume_after, turn)
        elif not isinstance(step, Ask):
            _when_done(step, partial(self._resume_after, turn))
        elif _in_a_loop():
            # A page that is still making its widgets would miss their changes, so news waits until it has a table.
            self._painter.once_watched(partial(self._wake_on_news, step))

    def _resume_after(self, step: object) -> None:
        if step is self._step:
            self._resume(None)

    def _stop_for_the_other_tab(self) -> None:
        """Drop the script, and tell the learner that this run has gone further in another tab."""
        self._script.close()
        self._step, self._queued_interrupts = None, []
        self.frame = lambda prompt: prompt
        self.clear()
        self.prompt(because("changed-elsewhere"))
        self._waiting = False
        self._offer(Ask(controls=[_CATCH_UP]))

    def _catch_up_with_the_other_tab(self) -> None:
        self.place.read_again()
        if not self.place.overtaken:
            self._replay_to_saved_place()

    def _wake_on_news(self, ask: Ask) -> None:
        for news in filter(None, ask.wake):
            _when_done(news, lambda: self._resume(None) if self._asked is ask else None)

    def _offer(self, ask: Ask) -> None:
        self._asked = ask
        self._offer_a_line(ask.typing)
        sprites = {sprite.key: sprite for sprite in self._scene.sprites}
        spots = [sprite for key, sprite in sprites.items() if key in ask.choices and key not in ask.spent]
        self._table.children = (
            self._painter.canvas,
            self._words,
            *(self._buttons.over(spot, self._scene) for spot in spots),
        )
        self._answers.children = [
            self._buttons.labelled(
                choice, label(choice), "answer", str(self._marks.get(choice, "plain")), enabled=choice not in ask.spent
            )
            for choice in ask.choices
            if choice not in sprites
        ]
        self._controls.children = [
            self._buttons.labelled(control, label(control), "control") for control in ask.controls
        ]

    def _offer_a_line(self, wanted: bool) -> None:
        if wanted:
            self._line = self._line or TypingLine(
                lambda: self._tapped(self._asked.controls[0]) if self._asked.typing else None
            )
            self.fields(self._line.widget)
        elif self._line and self._line.widget in self._fields.children:
            self._line.clear()
            self.fields()

    def _tapped(self, choice: Hashable) -> None:
        if self.place.overtaken:
            if choice == _CATCH_UP:
                self._catch_up_with_the_other_tab()
        elif choice in (*self._asked.choices, *self._asked.controls) and choice not in self._asked.spent:
            if self._line and self._asked.typing and choice == self._asked.controls[0]:
                choice = self._line.take()
            self.place.tapped(choice)
            if self.place.is_a_run:  # The tap counts only if no other tab has gone on with the run.
                self.place.save()
            if self.place.overtaken:
                self._stop_for_the_other_tab()
            else:
                self._resume(choice)
                self.place.save()

    def _resume(self, choice: Hashable) -> None:
        try:
            self._advance(choice)
        except Exception:  # Left alone, the traceback would go to the browser's console and not to the server's log.
            get_logger().exception("A table's script failed")
            self.tell(Tone.WRONG, [because("broken")])
            self._offer(Ask())


def _in_a_loop() -> bool:
    """Return whether an event loop is running. In a plain script none is, so nothing could deliver news."""
    try:
        return bool(asyncio.get_running_loop())
    except RuntimeError:
        return False


def _when_done(work: Pending[Any], then: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    work.add_done_callback(lambda _: loop.call_soon_threadsafe(then))


def _marks_in_words(scene: Scene, marks: Marks) -> Iterator[str]:
    named = {sprite.key: sprite.name for sprite in scene.sprites}
    for choice, mark in marks.items():
        if choice is not None:
            kind = "mark-place" if isinstance(mark, int) else f"mark-{mark}"
            yield say(because(kind, what=named.get(choice) or label(choice), number=mark))


@per_page.cached
def _unsaved(record: learner.Progress) -> HTML:
    """Return a warning that shows for as long as any of the learner's work cannot be stored or read."""
    shown = part(HTML, "cs-unsaved")

    def update() -> None:
        warning = markup.paragraph([record.warning]) if record.warning else ""
        shown.value = warning and f'<div class="cs-warning">{warning}</div>'

    record.on_trouble = update
    update()
    return shown


@per_page.cached
def _finished_lessons(record: learner.Progress) -> HTML:
    """Tell the page which lessons the learner has finished, so that it stops underlining their terms."""
    finished = json.dumps(sorted(record.summary().lessons))
    return part(HTML, "cs-style", value=f'<span data-finished-lessons="{escape(finished)}"></span>')
