"""An exercise's answer, set beside one that was given earlier."""

from collections.abc import Hashable
from dataclasses import replace

from cards.exercise import Answer, Exercise
from widgets.lessons import feedback, quiz, show_me
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone


def reveal(panel: Panel, exercise: Exercise, own: Answer, first: str = "") -> show_me.Subject | None:
    """`first` is HTML, to go before the advisor's figures."""
    solution = exercise.key.solution
    solved, verdict = exercise.key.mark(solution), exercise.key.mark(own) if own else None
    told, bars = [quiz.the_answer(exercise), *solved.reasons], first
    subject = show_me.Subject(solved.advice, (own or solution)[0]) if solved.advice else None
    if subject:
        idea, more = feedback.about(*subject)
        told, bars = [told[0], *idea], bars + more
        verdict = verdict and replace(verdict, reasons=tuple(idea))
    marks: dict[Hashable, Mark] = dict.fromkeys(own, Mark.WRONG) if verdict and not verdict.right else {}
    panel.show(exercise.solved or exercise.position, marks | dict.fromkeys(solution, Mark.RIGHT))
    if verdict is None:
        panel.tell(Tone.NOTE, told, more=bars)
    elif verdict.right:
        panel.tell(Tone.RIGHT, verdict.reasons, quiz.heading(verdict), bars)
    else:
        rest = markup.paragraph(reason for reason in told if reason not in verdict.reasons)
        panel.tell(Tone.WRONG, verdict.reasons, quiz.heading(verdict), rest + bars)
    return subject
