"""A made-up deal with every card face up, played out after each of two moves: "Show me", in any game."""

from functools import partial
from typing import Any, NamedTuple

from cards.advice import Advice, Example
from cards.grades import grade_of
from cards.reasons import Reason, because
from cardschool.runtime import Pending
from cardschool.words import label
from widgets.lessons import feedback
from widgets.presenter import presenter_of
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, run_in_background

SHOW_ME, ONWARD, BACK, OTHER, CLOSE = map(
    because, ("show-me", "example-on", "example-back", "example-other", "example-close")
)


class Subject(NamedTuple):
    """A move that has just been explained."""

    advice: Advice[Any]
    move: Any
    called: feedback.Called | None = None


def offer(subject: Subject | None) -> list[Reason]:
    """The control, if there is a difference to show."""
    return [SHOW_ME] * bool(
        subject and subject.advice.contrast and subject.advice.option(subject.move).versus is not None
    )


def show(panel: Panel, subject: Subject | None, wake: Pending[Any] | None = None) -> Script[object]:
    """Until it is closed or `wake` comes; the panel is then as it was. Returns whatever else was pressed."""
    assert subject
    with panel.borrowed():
        panel.prompt(because("shuffling"))
        example = yield from run_in_background(partial(subject.advice.example, subject.move))
        examples = presenter_of(panel.game).examples
        if example is None or examples is None:
            panel.prompt(because("no-example"))
            return None if (pressed := (yield Ask(controls=[CLOSE]))) == CLOSE else pressed
        showing = examples.show(example, subject.called or {})
        start = showing.start._replace(told=[_point(subject.advice, example), *showing.start.told])
        steps = [(None, start), *((line, frame) for line, own in enumerate(showing.lines) for frame in own)]
        results = "".join(
            markup.paragraph([result], f"{label(move)}:")
            for move, result in zip(example.moves, showing.results, strict=True)
        )
        often = markup.small_print([because("example-share", chance=example.share)])
        panel.aside(markup.note(showing.overview))
        at = 0
        while True:
            line, frame = steps[at]
            panel.show(frame.diagram, frame.marks)
            panel.prompt(
                because("example-intro") if line is None else because("example-line", move=label(example.moves[line]))
            )
            at_an_end = line is None or at == len(steps) - 1
            panel.tell(
                Tone.EXAMPLE, feedback.naming(frame.told, subject.called or {}), more=(results + often) * at_an_end
            )
            onward = [] if at == len(steps) - 1 else [OTHER if line == 0 and steps[at + 1][0] else ONWARD]
            pressed = yield Ask(controls=[*onward, *[BACK] * bool(at), CLOSE] if onward else [CLOSE, BACK], wake=[wake])
            if pressed not in (ONWARD, OTHER, BACK):
                return None if pressed == CLOSE else pressed
            at += -1 if pressed == BACK else 1


def _point(advice: Advice[Any], example: Example[Any]) -> Reason:
    """What to watch for: the worse move's fault or, where it is nearly as good, the better one's merit."""
    own, other = map(advice.option, example.moves)
    worse = own if own.loss > other.loss else other
    return worse.idea[0] if grade_of(worse).is_fault else worse.idea[-1]
