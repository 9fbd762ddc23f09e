"""The page that shows a teacher one of a student's decisions, at the table as the student saw it."""

from contextlib import suppress
from functools import partial

from cards.errors import Refusal
from cards.exercise import Answer, Answering, Exercise, Typed
from cards.probability import figures
from cards.reasons import because
from cardschool import course
from cardschool.classes.class_question import Question
from cardschool.games import GAMES, SUBJECTS
from cardschool.learning import links
from cardschool.progress.ratings import link_of, position_of
from cardschool.progress.records import GAME, Attempt
from cardschool.runtime import calls, request
from cardschool.serialization import as_text
from cardschool.words import label
from widgets import classroom
from widgets.lessons import class_calls, sharing, show_me
from widgets.lessons.answer_reveal import reveal
from widgets.level import habits
from widgets.presenter import game_presenter_of, presenter_of
from widgets.ui.panel import Panel
from widgets.ui.script import Ask, Script, run_in_background

__all__ = ["answer"]


def answer() -> Panel:
    """Show the student's answer that the page's address names."""
    game = next(iter(SUBJECTS))
    return Panel(game, presenter_of(game).scene, _script)


def _script(panel: Panel) -> Script[None]:
    found, subject = None, None
    with suppress(Refusal):
        found = class_calls.ask(calls.ReadAnswer(*map(request.current().argument, ("learner", "at"))))
    if found and found[1].game in SUBJECTS:
        panel.switch(found[1].game, presenter_of(found[1].game).scene)
    panel.show(presenter_of(panel.game).idle())
    panel.prompt(because("shuffling" if found else "no-such-answer"))
    if found:
        subject = yield from _show(panel, *found)
    while True:
        yield Ask(controls=show_me.offer(subject))
        yield from show_me.show(panel, subject)


def _show(panel: Panel, name: str, attempt: Attempt) -> Script[show_me.Subject | None]:
    if attempt.source == GAME and panel.game in GAMES and position_of(GAMES[panel.game], attempt):
        prompt = partial(because, "pupil-moved", name=name)
        return (yield from habits.show_move(panel, game_presenter_of(panel.game), attempt, prompt))
    exercise = yield from run_in_background(partial(_exercise, attempt))
    if not exercise:
        panel.prompt(because("position-not-kept"))
        return None
    given = _read_answer(exercise, attempt.move)
    if given:
        caption = because("pupil-answered", name=name, text=", ".join(map(label, given)))
    else:
        caption = because("pupil-judged", name=name)
    panel.prompt(because("both", first=exercise.question, second=caption))
    panel.link(sharing.to_exercise(panel.game, exercise))
    return reveal(panel, exercise, given)


def _exercise(attempt: Attempt) -> Exercise | None:
    """Rebuild the exercise that an attempt answered, or return None if that cannot be done.

    With no link, a lesson's own exercise will do if its table is still the one that was stored.
    """
    with suppress(Refusal):
        return sharing.exercise_of(links.read(link_of(attempt)))
    if attempt.source not in course.exercises():
        return None
    made = classroom.exercise_for(Question(attempt.game, attempt.skill, source=attempt.source))
    return made if as_text(made.position) in attempt.position else None


def _read_answer(exercise: Exercise, move: str) -> Answer:
    """Read a recorded answer, which is the choices' texts with spaces between.

    The result is empty if they are not this exercise's choices.
    """
    if exercise.answering is Answering.TYPED:
        with suppress(Refusal):
            figures.read(move)
            return (Typed(move),)
        return ()
    picks, rest = [], f"{move} "
    longest_first = sorted(exercise.choices, key=lambda choice: -len(str(choice)))
    while found := [choice for choice in longest_first if rest.startswith(f"{choice} ")]:
        picks.append(found[0])
        rest = rest.removeprefix(f"{found[0]} ")
    whole = exercise.answering is not Answering.ORDER or set(picks) == set(exercise.choices)
    return tuple(picks) if whole and not rest else ()
