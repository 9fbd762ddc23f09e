"""The analysis board of any game: try moves, take them back, and ask the advisor. Its address holds its position."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from html import escape
from typing import Any, Generic, TypeVar

from cards import grade
from cards.advice import Advice
from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import runtime
from cardschool.games import GAMES
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls, request
from cardschool.words import names
from cardschool.words.language import _
from widgets.lessons import class_calls, feedback, sharing, show_me, withheld
from widgets.ui import fields, markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script
from widgets.ui.setting_rows import Rows, Setting

Position = TypeVar("Position")
UNDO, NEW, LOAD = map(because, ("take-it-back", "new-position", "load-position"))
POSE, KEEP = because("pose-position"), because("keep-position")
CANCEL, ANALYSE, ARGUMENT = because("cards-cancel"), because("analyse-position"), "position"


@dataclass(frozen=True)
class _WhyNot:
    move: Hashable


class AnalysisBoard(ABC, Generic[Position]):
    """The base class of each game's analysis board. A position's `str()` is its text."""

    first: str
    """The text of the position that the board opens with."""

    def __init__(self, panel: Panel, text: str) -> None:
        self.panel, self.position = panel, self.read(self.first)
        self.advice: Advice[Any] | None = None
        self.note: tuple[Tone, Reason] | None = None
        """What comes before the advice, until the next tap."""
        self._text, left = fields.line(_("The position as text")), panel.place.state
        self._in_a_lesson = bool(text)
        """A board that is given its position may be one of several on a page, and leaves the address alone."""
        question = class_calls.read()
        self._is_teacher = question is not None and question.teacher
        self.arguments = {"teacher": "1"} if self._is_teacher else {}
        """What the page's address must keep besides the position."""
        self.conditions: dict[str, str] = {}
        """What a link to the position must also have, such as a game's "what if?"."""
        given = ("" if text else request.current().argument(ARGUMENT)) or (left["position"] if left else text)
        if given and (cause := self.take_up(partial(self.read, given))):
            self.note = Tone.WRONG, cause

    @abstractmethod
    def read(self, text: str) -> Position:
        """Read a position from its text, or raise `Refusal`."""

    @abstractmethod
    def analyse(self) -> Script[Ask]:
        """Show the position and what the advisor finds in it. Return the moves and controls to offer."""

    @abstractmethod
    def answer(self, pressed: Any) -> Script[None]:
        """Act on the move, control or setting that was tapped."""

    @abstractmethod
    def rows(self) -> Rows:
        """Return the game's own settings, which go under the board."""

    def run(self) -> Script[None]:
        panel = self.panel
        while True:
            panel.place.keep({"position": str(self.position), **self.conditions}, now=True)
            panel.fields()
            self.advice = None
            panel.settings.show(self._rows)
            pressed = yield from self._ask((yield from self.analyse()))
            self.note = None
            if pressed == LOAD:
                yield from self._load()
            elif pressed in (POSE, KEEP):
                self._give_the_class(pressed)
            else:
                yield from self.answer(pressed)

    def withholds_advice(self) -> bool:
        """Say whether advice would give away a question of the teacher's. If it would, tell the student so."""
        if not withheld.is_withheld(self.panel.game, str(self.position)):
            return False
        self.panel.prompt(because("no-advice-yet"))
        self.tell([withheld.NOT_YET])
        self.panel.link()
        return True

    def teachers_controls(self) -> list[Reason]:
        """Return the buttons that make the position a question for the class. Only a teacher has them."""
        return [POSE, KEEP] if self._is_teacher and GAMES[self.panel.game].teacher_questions else []

    def _give_the_class(self, pressed: Reason) -> None:
        server = runtime.current().server
        assert server  # Without one, there would be no teacher.
        game, text = self.panel.game, str(self.position)
        try:
            if pressed == POSE:
                server.call(calls.PosePosition(game, text))
                self.note = Tone.RIGHT, because("position-posed")
            else:
                number = server.call(calls.KeepPosition(game, text))
                self.note = Tone.RIGHT, because("position-kept", number=number)
        except Refusal as refusal:
            self.note = Tone.WRONG, refusal.reason
        except Unavailable:
            self.note = Tone.WRONG, because("page-failed")

    def take_up(self, make: Callable[[], Position]) -> Reason | None:
        """Make a new position and put it on the board. If it is impossible, return the reason instead."""
        try:
            self.position = make()
        except Refusal as refusal:
            return self.worded(refusal.reason)
        return None

    def worded(self, cause: Reason) -> Reason:
        """Return the cause of a refusal as the board should say it."""
        return cause

    def tell(self, told: Sequence[Reason], more: str = "", found: str = "") -> None:
        """Show the feedback, and the position's text under the table. `found` is HTML to go with that text."""
        if self.note:
            self.panel.tell(self.note[0], [self.note[1]], more=markup.paragraph(told) + more)
        else:
            self.panel.tell(Tone.NOTE, told, more=more)
        text, page = str(self.position), request.current()
        title = markup.sentences([because("position-link")])
        href = (
            sharing.board_address(self.panel.game, text)
            if self._in_a_lesson
            else page.link(False, **self.conditions, position=text)
        )
        link = f'<p><a class="cs-address" href="{escape(href)}">{title}</a></p>' if page.url else ""
        address = "" if self._in_a_lesson else markup.address(**self.arguments, **self.conditions, position=text)
        self.panel.aside(
            markup.note(f"{found}<p><code>{markup.text(text)}</code></p>{link}") + address + markup.TOOLS_FIRST
        )

    def sends(self, label: str, news: Hashable, on: bool | None = None, enabled: bool = True) -> Setting:
        return Setting(label, partial(self.panel.interrupt, news), on, enabled, to_the_table=True)

    def changes(self, label: str, on: bool | None = None, enabled: bool = True, **change: object) -> Setting:
        """Return a setting that changes the position. `answer` is given the change as a tuple of pairs."""
        return self.sends(label, tuple(change.items()), on, enabled)

    def _rows(self) -> Rows:
        worse = [each.move for each in self.advice.options if each.versus == self.advice.best] if self.advice else []
        why_not = [self.sends(names.label(move) + "?", _WhyNot(move)) for move in worse]
        if why_not:
            return [(_("Show me why not"), why_not), *self.rows()]
        return self.rows()

    def _ask(self, ask: Ask) -> Script[Any]:
        """Wait for a tap. Show any examples that are asked for meanwhile, without asking the advisor again."""
        best = show_me.Subject(self.advice, self.advice.best) if self.advice else None
        while True:
            pressed = yield Ask(ask.choices, [*ask.controls, *show_me.offer(best)])
            if pressed != show_me.SHOW_ME and not isinstance(pressed, _WhyNot):
                return pressed
            assert best
            yield from show_me.show(
                self.panel, best if pressed == show_me.SHOW_ME else best._replace(move=pressed.move)
            )

    def _load(self) -> Script[None]:
        panel, self._text.value = self.panel, str(self.position)
        panel.clear()
        panel.prompt(because("paste-a-position"))
        panel.fields(self._text)
        while (yield Ask(controls=[ANALYSE, CANCEL])) == ANALYSE:
            if (cause := self.take_up(partial(self.read, self._text.value))) is None:
                return
            panel.tell(Tone.WRONG, [cause])


def options(advice: Advice[Any], called: feedback.Called, mover: object = None) -> feedback.Feedback:
    """Return every move's worth and reasons. They speak to the mover, who is named if not in the near seat."""
    each = "".join(
        markup.paragraph(
            feedback.with_player_names(option.idea, called),
            f"{names.label(option.move)} ({names.name(grade(advice, option.move))}).",
        )
        for option in advice.options[1:]
    )
    idea, more = feedback.about(advice, advice.best, called, unseen=False)
    told = [because("best-is", move=advice.best), *idea]
    if mover is not None:
        told.insert(0, because("in-their-seat", who=mover))
    return feedback.Feedback(told, more + (each and markup.folded(_("Why not the others?"), each)))
