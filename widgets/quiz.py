"""The one controller for exercises, in any game: feedback on the mistake, another try, a hint, then the answer."""

from collections.abc import Callable, Hashable, Iterable

from cards.chance import Chance, Seed
from cards.exercise import Answer, Answering, Exercise, Verdict
from cards.reasons import Reason, because
from cardschool.words import names
from cardschool.words.language import _
from widgets import markup
from widgets.panel import Ask, Panel, Script, Tone
from widgets.table.marks import Mark, Marks

CHECK, HINT, SHOW_ANSWER = because("check"), because("hint"), because("show-answer")
ANOTHER, GO_ON = because("another"), because("go-on")
TRIES = 3


def endless(panel: Panel, first: Exercise, fresh: Callable[[int], Exercise], seed: Seed) -> Script[None]:
    """One exercise, then as many more of its kind as the learner asks for."""
    exercise, chance = first, Chance(seed)
    while True:
        yield from quiz(panel, exercise, ANOTHER)
        exercise = fresh(chance.seed())


def series(panel: Panel, exercises: Iterable[Exercise]) -> Script[None]:
    """Exercises that follow on from each other."""
    current, *rest = exercises
    for following in rest:
        yield from quiz(panel, current, GO_ON)
        current = following
    yield from quiz(panel, current, ANOTHER)


def quiz(panel: Panel, exercise: Exercise, onward: Reason) -> Script[None]:
    """Run an exercise to its answer, and wait for the learner to press `onward`."""
    panel.prompt(exercise.question)
    panel.hush()
    answer, verdict = yield from _attempts(panel, exercise)
    reasons, heading = verdict.reasons, _heading(verdict)
    if not answer:
        answer, heading = exercise.key.solution, ""
        kind = "order-is" if exercise.answering is Answering.ORDER else "answer-is"
        reasons = (because(kind, answer=answer[0] if isinstance(answer[0], Reason) else answer), *reasons)
    panel.show(exercise.solved or exercise.position, dict.fromkeys(answer, Mark.RIGHT))
    bars = markup.option_bars(verdict.advice, answer[0]) if verdict.advice else ""
    panel.tell(Tone.RIGHT if heading else Tone.NOTE, reasons, heading, bars)
    yield Ask(exercise.choices, [onward], spent=exercise.choices)


def _attempts(panel: Panel, exercise: Exercise) -> Script[tuple[Answer, Verdict]]:
    """The learner's right answer and its verdict; or no answer, and the verdict on the solution."""
    misses, hinted = 0, False
    ruled_out: list[Hashable] = []
    while misses < TRIES:
        help_ = [SHOW_ANSWER] if hinted else [HINT] if misses else []
        answer = yield from _collect(panel, exercise, ruled_out, help_)
        if answer == (SHOW_ANSWER,):
            break
        if answer == (HINT,):
            hinted = True
            panel.tell(Tone.NOTE, [exercise.hint], _("Hint:"))
            continue
        verdict = exercise.key.mark(answer)
        if verdict.right:
            return answer, verdict
        misses += 1
        hinted = hinted or misses == TRIES - 1
        if exercise.answering is Answering.ONE:
            ruled_out += answer
        hint = f"<p><strong>{markup.text(_('Hint:'))}</strong> {markup.sentences([exercise.hint])}</p>" * hinted
        panel.tell(Tone.WRONG, (*verdict.reasons, because("try-again")), _heading(verdict), hint)
    return (), exercise.key.mark(exercise.key.solution)


def _collect(panel: Panel, exercise: Exercise, ruled_out: list[Hashable], help_: list[Reason]) -> Script[Answer]:
    """Taps, until they make a whole answer or ask for help. A second tap takes a pick back."""
    wanted = {Answering.ONE: 1, Answering.ORDER: len(exercise.choices), Answering.ALL: exercise.count}[
        exercise.answering
    ]
    picks: list[Hashable] = []
    while len(picks) != wanted:
        marks: Marks = {
            **dict.fromkeys(ruled_out, Mark.WRONG),
            **{pick: n if exercise.answering is Answering.ORDER else Mark.PICKED for n, pick in enumerate(picks, 1)},
        }
        panel.show(exercise.position, marks)
        tapped = yield Ask(exercise.choices, help_ if wanted else [CHECK, *help_], spent=ruled_out)
        if tapped in help_:
            return (tapped,)
        if tapped == CHECK and picks:
            break
        if tapped == CHECK:
            panel.tell(Tone.NOTE, [because("pick-first")])
        elif tapped in picks:
            picks.remove(tapped)
        else:
            picks.append(tapped)
    return tuple(picks)


def _heading(verdict: Verdict) -> str:
    if verdict.grade:
        return names.name(verdict.grade) + "."
    return _("Right.") if verdict.right else _("Not quite.")
