"""Shows an exercise's answer beside one that was given earlier, such as a student's vote."""

from collections.abc import Hashable
from dataclasses import replace

from cards.exercise import Answer, Exercise
from widgets.lessons import feedback, quiz, show_me
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone


def reveal(panel: Panel, exercise: Exercise, own: Answer, first: str = "") -> show_me.Subject | None:
    """Show and explain the solution, and grade `own`, the earlier answer, unless it is empty.

    `first` is HTML, to go before the advisor's figures. Returns the move for "Show me", if the advisor judged it.
    """
    solution = exercise.key.solution
    solved = exercise.key.mark(solution)
    verdict = exercise.key.mark(own) if own else None
    explanation, details = [quiz.the_answer(exercise), *solved.reasons], first
    subject = show_me.Subject(solved.advice, (own or solution)[0]) if solved.advice else None
    if subject:
        idea, more = feedback.about(*subject)
        explanation, details = [explanation[0], *idea], details + more
        verdict = verdict and replace(verdict, reasons=tuple(idea))
    marks: dict[Hashable, Mark] = dict.fromkeys(own, Mark.WRONG) if verdict and not verdict.right else {}
    panel.show(exercise.solved or exercise.position, marks | dict.fromkeys(solution, Mark.RIGHT))
    if verdict is None:
        panel.tell(Tone.NOTE, explanation, more=details)
    elif verdict.right:
        panel.tell(Tone.RIGHT, verdict.reasons, quiz.heading(verdict), details)
    else:
        rest = markup.paragraph(reason for reason in explanation if reason not in verdict.reasons)
        panel.tell(Tone.WRONG, verdict.reasons, quiz.heading(verdict), rest + details)
    return subject
