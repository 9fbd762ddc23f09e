"""A live question for the class, on the teacher's projector and on each student's own screen.

Start with `projector` and `question`, which run the same script from the two sides. `scored_quiz` adds a round of
questions with a scoreboard.
"""

import ast
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from inspect import signature
from typing import Any

from cards.errors import Refusal
from cards.exercise import Answer, Answering, Exercise, repeatable
from cards.reasons import because
from cardschool import course
from cardschool.classes import teachers_positions
from cardschool.classes.class_question import Question, QuestionView, Stage
from cardschool.course import lesson_folder
from cardschool.games import SUBJECTS
from cardschool.learning import links
from cardschool.progress.records import CLASS, Unavailable
from cardschool.runtime import Pending, Server, calls
from cardschool.words import label, say
from cardschool.words.language import _
from widgets.classroom import scored_quiz
from widgets.classroom.wait_for_class import until_served
from widgets.lessons import class_calls, quiz, sharing, show_me
from widgets.lessons.answer_reveal import reveal
from widgets.lessons.recording import attempt_at
from widgets.presenter import presenter_of
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, run_in_background

__all__ = ["projector", "question"]

ASK, REVEAL, CLOSE = map(because, ("ask-the-class", "reveal", "close-question"))
_FIRST_GAME = next(iter(SUBJECTS))


def projector() -> Panel:
    """Show the position that the teacher chose, the votes as they come in, and then the answer."""
    return Panel(_FIRST_GAME, presenter_of(_FIRST_GAME).scene, partial(_script, teacher=True))


def question() -> Panel:
    """Show the teacher's question, for a student to vote on."""
    return Panel(_FIRST_GAME, presenter_of(_FIRST_GAME).scene, partial(_script, teacher=False))


def exercise_for(asked: Question) -> Exercise:
    """Build the exercise for a class's question, the same in every kernel.

    A position that was missed comes back as it was, and a skill as a new position.
    """
    spec = SUBJECTS[asked.game]
    if asked.link and not asked.fresh:
        with suppress(Refusal):  # It is from another release.
            return sharing.exercise_of(links.read(asked.link))
    if teachers_positions.game_of(asked.source) and not asked.fresh:
        return sharing.decision(asked.game, asked.source)
    if asked.source in course.exercises() and not (asked.fresh and asked.skill in spec.skills):
        with suppress(Exception):  # A lesson that is broken, or whose exercise has a script, gives way to its skill.
            page, exercise = course.exercises()[asked.source]
            with lesson_folder.entered(page.files):
                return _build_from_lesson(exercise, asked)
    skill = asked.skill if asked.skill in spec.skills else spec.skills[asked.seed % len(spec.skills)]
    return repeatable(spec.drill, skill, 2, asked.idea, asked.seed)


def _to_vote_on(exercise: Exercise) -> Exercise:
    """Turn an exercise with a typed answer into a choice among the right figure and the usual slips."""
    return replace(exercise, answering=Answering.ONE, groups={}) if exercise.answering is Answering.TYPED else exercise


def _build_from_lesson(exercise: course.Exercise, asked: Question) -> Exercise:
    """Build a lesson's exercise from its cell's call and the imports and assignments above it, with no table."""
    build = getattr(import_module(SUBJECTS[exercise.game].widgets), exercise.name).__wrapped__
    has_variations = "seed" in signature(build).parameters  # A teacher's own question has none.
    is_fresh = asked.fresh and has_variations
    if has_variations:
        build = partial(build, seed=asked.seed if is_fresh else exercise.source)
    names: dict[str, Any] = {"_build": build}
    call = ast.Call(ast.Name("_build", ast.Load()), exercise.call.args, exercise.call.keywords)
    code = "\n".join(map(ast.unparse, exercise.before))
    exec(f"{code}\n_made = {'_build()' if is_fresh else ast.unparse(call)}", names)
    made: Exercise = names["_made"]
    return made


def _idle(panel: Panel, prompt_key: str) -> None:
    panel.show(presenter_of(panel.game).idle())
    panel.prompt(because(prompt_key))


def _script(panel: Panel, teacher: bool) -> Script[None]:
    server, first = yield from until_served(panel, calls.ReadQuestion())
    feed = server.follow(first, calls.ReadQuestion)
    made: dict[Question, Exercise] = {}
    while True:
        view, next_change = feed.latest()
        panel.clear()
        panel.frame = lambda prompt: prompt
        if (asked := view.question) and asked not in made:
            panel.prompt(because("shuffling"))
            panel.switch(asked.game, presenter_of(asked.game).scene)
            exercise = yield from run_in_background(partial(exercise_for, asked))
            made = {asked: _to_vote_on(exercise)}
        with suppress(Unavailable):
            if asked:
                panel.frame = partial(scored_quiz.numbered, view.round)
                yield from (_project if teacher else _vote)(panel, server, made[asked], view, next_change)
            elif teacher and view.round:
                panel.switch(view.round.game, presenter_of(view.round.game).scene)
                _idle(panel, "round-is-ready")
                pressed = yield Ask(controls=scored_quiz.controls(view), wake=[next_change])
                yield from scored_quiz.act(panel, server, view.round, pressed)
            else:
                _idle(panel, "choose-a-question" if teacher else "no-question")
                yield Ask(wake=[next_change])
        feed.hear(class_calls.read() or view)


def _project(
    panel: Panel, server: Server, exercise: Exercise, view: QuestionView, next_change: Pending[None]
) -> Script[None]:
    """Show the question on the projector, and act on one press.

    The class can see this screen, so the votes stay off it until the answer is out.
    """
    revealed = view.stage == Stage.REVEALED
    round_ = view.round
    if revealed and round_ and view.question and round_.marked < len(round_.asked):
        right = [picks for picks in view.votes if _is_right(exercise, picks)]
        return server.call(calls.MarkQuestion(view.question.seed, right))
    panel.prompt(exercise.question)
    subject = None
    if revealed:
        subject = reveal(panel, exercise, (), scored_quiz.scoreboard(view) + _tally(exercise, view))
    else:
        panel.show(exercise.position)
    if view.stage == Stage.VOTING:
        panel.tell(Tone.NOTE, [because("votes-are-in", votes=view.voters, count=view.learners)])
    if not round_:
        by_stage = {Stage.SHOWN: [ASK, REVEAL, quiz.ANOTHER], Stage.VOTING: [REVEAL], Stage.REVEALED: [quiz.ANOTHER]}
        controls = [*by_stage[view.stage], CLOSE]
    elif revealed:
        controls = scored_quiz.controls(view)
    else:
        controls = [REVEAL, *scored_quiz.controls(view)]
    pressed = yield Ask(exercise.choices, [*controls, *show_me.offer(subject)], exercise.choices, [next_change])
    if pressed == show_me.SHOW_ME:
        yield from show_me.show(panel, subject)
    elif pressed == quiz.ANOTHER:
        server.call(calls.AskAnother())
    elif pressed in (ASK, REVEAL, CLOSE):
        server.call(calls.SetStage({ASK: Stage.VOTING, REVEAL: Stage.REVEALED, CLOSE: None}[pressed]))
    elif round_:
        yield from scored_quiz.act(panel, server, round_, pressed)
    return None


def _vote(
    panel: Panel, server: Server, exercise: Exercise, view: QuestionView, next_change: Pending[None]
) -> Script[None]:
    """Take a student's vote if one is wanted. Otherwise show their vote, or the answer, until something changes."""
    panel.prompt(exercise.question)
    answer = _answer(exercise, view.own)
    if view.question and view.stage == Stage.VOTING and not answer:
        if answer := (yield from quiz.collect(panel, exercise, [], [], next_change)):
            graded = attempt_at(panel.game, exercise, answer, exercise.key.mark(answer), CLASS)
            server.call(calls.Vote(view.question.seed, tuple(map(exercise.choices.index, answer)), graded))
        return
    subject = None
    if view.stage == Stage.REVEALED:
        panel.prompt(scored_quiz.with_own_score(view, exercise.question))
        subject = reveal(panel, exercise, answer, _tally(exercise, view))
    else:
        panel.show(exercise.position, dict.fromkeys(answer, Mark.PICKED))
        receipt = because("vote-is-uncounted" if view.own_points is None else "vote-is-in")
        panel.tell(Tone.NOTE, [receipt] if answer else [])
    if (yield Ask(exercise.choices, show_me.offer(subject), exercise.choices, [next_change])) == show_me.SHOW_ME:
        yield from show_me.show(panel, subject, next_change)


def _answer(exercise: Exercise, picks: tuple[int, ...] | None) -> Answer:
    """Turn a vote's indexes into an answer, which is empty if they do not make one."""
    answer = tuple(exercise.choices[pick] for pick in dict.fromkeys(picks or ()) if pick < len(exercise.choices))
    if exercise.answering is Answering.ORDER:
        return answer if len(answer) == len(exercise.choices) else ()
    return tuple(choice for choice in exercise.choices if choice in answer)


def _is_right(exercise: Exercise, picks: tuple[int, ...]) -> bool:
    answer = _answer(exercise, picks)
    return bool(answer) and exercise.key.mark(answer).right


def _tally(exercise: Exercise, view: QuestionView) -> str:
    """Return a bar for every answer that was given, and for the right one even if it was not. Right ones come first."""
    votes = Counter(filter(None, (_answer(exercise, picks) for picks in view.votes)))
    right = {answer: exercise.key.mark(answer).right for answer in votes}
    if not any(right.values()):
        right[exercise.key.solution] = True
    if not votes:
        return ""
    rows = []
    for answer in sorted(right, key=lambda answer: (not right[answer], -votes[answer])):
        tick = "✓ " if right[answer] else ""
        rows.append((tick + _answer_label(exercise, answer), votes[answer] / votes.total(), str(votes[answer])))
    return markup.share_bars(_("How the class voted"), rows, rows[0][0])


def _answer_label(exercise: Exercise, answer: Answer) -> str:
    return say(because("cards-marked", count=len(answer))) if exercise.groups else " ".join(map(label, answer))
