"""The "Show me" button: plays out a made-up hand, with every card face up, after each of two moves."""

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
from widgets.ui.script import Ask, Script, ask_the_advisor

SHOW_ME, ONWARD, BACK, OTHER, CLOSE = map(
    because, ("show-me", "example-on", "example-back", "example-other", "example-close")
)


class Subject(NamedTuple):
    """A move that has just been explained."""

    advice: Advice[Any]
    move: Any
    called: feedback.Called | None = None


def offer(subject: Subject | None) -> list[Reason]:
    """Return the "Show me" button in a list, which is empty if there is no difference to show."""
    if subject and subject.advice.contrast and subject.advice.option(subject.move).versus is not None:
        return [SHOW_ME]
    return []


def show(panel: Panel, subject: Subject | None, wake: Pending[Any] | None = None) -> Script[object]:
    """Step through the example until it is closed or `wake` finishes, then put the panel back as it was.

    Returns whatever was pressed, if it was not one of the example's own buttons.
    """
    assert subject
    with panel.borrowed():
        panel.prompt(because("shuffling"))
        example = yield from ask_the_advisor(partial(subject.advice.example, subject.move))
        examples = presenter_of(panel.game).examples
        if example is None or examples is None:
            panel.prompt(because("no-example"))
            pressed = yield Ask(controls=[CLOSE])
            return None if pressed == CLOSE else pressed
        showing = examples.show(example, subject.called or {})
        start = showing.start._replace(told=[_what_to_watch(subject.advice, example), *showing.start.told])
        steps = [(None, start), *((line, frame) for line, frames in enumerate(showing.lines) for frame in frames)]
        results = "".join(
            markup.paragraph([result], f"{label(move)}:")
            for move, result in zip(example.moves, showing.results, strict=True)
        )
        how_often = markup.small_print([because("example-share", chance=example.share)])
        panel.aside(markup.note(showing.overview))
        step = 0
        while True:
            line, frame = steps[step]
            panel.show(frame.diagram, frame.marks)
            panel.prompt(
                because("example-intro") if line is None else because("example-line", move=label(example.moves[line]))
            )
            is_last = step == len(steps) - 1
            more = results + how_often if line is None or is_last else ""
            panel.tell(Tone.EXAMPLE, feedback.with_player_names(frame.told, subject.called or {}), more=more)
            if is_last:
                controls = [CLOSE, BACK]
            else:
                onward = OTHER if line == 0 and steps[step + 1][0] else ONWARD
                controls = [onward, BACK, CLOSE] if step else [onward, CLOSE]
            pressed = yield Ask(controls=controls, wake=[wake])
            if pressed not in (ONWARD, OTHER, BACK):
                return None if pressed == CLOSE else pressed
            step += -1 if pressed == BACK else 1


def _what_to_watch(advice: Advice[Any], example: Example[Any]) -> Reason:
    """Return what to watch for: the worse move's fault or, where it is nearly as good, the better one's merit."""
    chosen, other = map(advice.option, example.moves)
    worse = chosen if chosen.loss > other.loss else other
    return worse.idea[0] if grade_of(worse).is_fault else worse.idea[-1]
