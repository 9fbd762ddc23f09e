"""The class's question: on the teacher's projector, and on each learner's own screen."""

import ast
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from cards.errors import Refusal
from cards.exercise import Answer, Answering, Exercise, repeatable
from cards.reasons import because
from cardschool import course
from cardschool.classes import teachers_positions
from cardschool.classes.class_question import Question, QuestionView, Stage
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
    """The position that the teacher chose, the votes as they come in, and then the answer."""
    return Panel(_FIRST_GAME, presenter_of(_FIRST_GAME).scene, partial(_script, teacher=True))


def question() -> Panel:
    """The teacher's question, to vote on."""
    return Panel(_FIRST_GAME, presenter_of(_FIRST_GAME).scene, partial(_script, teacher=False))


def exercise_for(asked: Question) -> Exercise:
    """The same in every kernel. A position that was missed comes back as it was, and a skill as a new position."""
    spec = SUBJECTS[asked.game]
    if asked.link and not asked.fresh:
        import_module(spec.widgets)
        with suppress(Refusal):  # It is from another release.
            return sharing.exercise_of(links.read(asked.link))
    if teachers_positions.game_of(asked.source) and not asked.fresh:
        return sharing.decision(asked.game, asked.source)
    if asked.source in course.exercises() and not (asked.fresh and asked.skill in spec.skills):
        with suppress(Exception):  # A lesson that is broken, or whose exercise has a script, gives way to its skill.
            return _built(course.exercises()[asked.source][1], asked)
    skill = asked.skill if asked.skill in spec.skills else spec.skills[asked.seed % len(spec.skills)]
    return repeatable(spec.drill, skill, 2, asked.idea, asked.seed)


def _to_vote_on(exercise: Exercise) -> Exercise:
    """A figure is then picked from among the usual slips, and not typed."""
    return replace(exercise, answering=Answering.ONE, groups={}) if exercise.answering is Answering.TYPED else exercise


def _built(exercise: course.Exercise, asked: Question) -> Exercise:
    """From the arguments of its call, with the imports and assignments above it. No table is made."""
    build = getattr(import_module(SUBJECTS[exercise.game].widgets), exercise.name).__wrapped__
    names: dict[str, Any] = {"_build": partial(repeatable, build, seed=asked.seed if asked.fresh else exercise.source)}
    call = ast.Call(ast.Name("_build", ast.Load()), exercise.call.args, exercise.call.keywords)
    code = "\n".join(map(ast.unparse, exercise.before))
    exec(f"{code}\n_made = {'_build()' if asked.fresh else ast.unparse(call)}", names)
    made: Exercise = names["_made"]
    return made


def _idle(panel: Panel, prompt: str) -> None:
    panel.show(presenter_of(panel.game).idle())
    panel.prompt(because(prompt))


def _script(panel: Panel, teacher: bool) -> Script[None]:
    server, first = yield from until_served(panel, calls.ReadQuestion())
    feed, made = server.follow(first, calls.ReadQuestion), dict[Question, Exercise]()
    while True:
        board, news = feed.latest()
        panel.clear()
        panel.frame = lambda prompt: prompt
        if (asked := board.question) and asked not in made:
            panel.prompt(because("shuffling"))
            panel.switch(asked.game, presenter_of(asked.game).scene)
            made = {asked: _to_vote_on((yield from run_in_background(partial(exercise_for, asked))))}
        with suppress(Unavailable):
            if asked:
                panel.frame = partial(scored_quiz.numbered, board.round)
                yield from (_project if teacher else _vote)(panel, server, made[asked], board, news)
            elif teacher and board.round:
                panel.switch(board.round.game, presenter_of(board.round.game).scene)
                _idle(panel, "round-is-ready")
                yield from scored_quiz.act(
                    panel, server, board.round, (yield Ask(controls=scored_quiz.controls(board), wake=[news]))
                )
            else:
                _idle(panel, "choose-a-question" if teacher else "no-question")
                yield Ask(wake=[news])
        feed.hear(class_calls.read() or board)


def _project(
    panel: Panel, server: Server, exercise: Exercise, board: QuestionView, news: Pending[None]
) -> Script[None]:
    """The class can see this screen, so the votes stay off it until the answer is out."""
    revealed, round_ = board.stage == Stage.REVEALED, board.round
    if revealed and round_ and board.question and round_.marked < len(round_.asked):
        right = [picks for picks in board.votes if (own := _answer(exercise, picks)) and exercise.key.mark(own).right]
        return server.call(calls.MarkQuestion(board.question.seed, right))
    panel.prompt(exercise.question)
    subject = reveal(panel, exercise, (), scored_quiz.scoreboard(board) + _tally(exercise, board)) if revealed else None
    if not revealed:
        panel.show(exercise.position)
    if board.stage == Stage.VOTING:
        panel.tell(Tone.NOTE, [because("votes-are-in", votes=board.voters, count=board.learners)])
    alone = {Stage.SHOWN: [ASK, REVEAL, quiz.ANOTHER], Stage.VOTING: [REVEAL], Stage.REVEALED: [quiz.ANOTHER]}
    controls = [*[REVEAL] * (not revealed), *scored_quiz.controls(board)] if round_ else [*alone[board.stage], CLOSE]
    pressed = yield Ask(exercise.choices, [*controls, *show_me.offer(subject)], exercise.choices, [news])
    if pressed == show_me.SHOW_ME:
        yield from show_me.show(panel, subject)
    elif pressed == quiz.ANOTHER:
        server.call(calls.AskAnother())
    elif pressed in (ASK, REVEAL, CLOSE):
        server.call(calls.SetStage({ASK: Stage.VOTING, REVEAL: Stage.REVEALED, CLOSE: None}[pressed]))
    elif round_:
        yield from scored_quiz.act(panel, server, round_, pressed)
    return None


def _vote(panel: Panel, server: Server, exercise: Exercise, board: QuestionView, news: Pending[None]) -> Script[None]:
    panel.prompt(exercise.question)
    own = _answer(exercise, board.own)
    if board.question and board.stage == Stage.VOTING and not own:
        if own := (yield from quiz.collect(panel, exercise, [], [], news)):
            graded = attempt_at(panel.game, exercise, own, exercise.key.mark(own), CLASS)
            server.call(calls.Vote(board.question.seed, tuple(map(exercise.choices.index, own)), graded))
        return
    subject = None
    if board.stage == Stage.REVEALED:
        panel.prompt(scored_quiz.with_own_score(board, exercise.question))
        subject = reveal(panel, exercise, own, _tally(exercise, board))
    else:
        panel.show(exercise.position, dict.fromkeys(own, Mark.PICKED))
        panel.tell(Tone.NOTE, [because("vote-is-uncounted" if board.own_points is None else "vote-is-in")] * bool(own))
    if (yield Ask(exercise.choices, show_me.offer(subject), exercise.choices, [news])) == show_me.SHOW_ME:
        yield from show_me.show(panel, subject, news)


def _answer(exercise: Exercise, picks: tuple[int, ...] | None) -> Answer:
    answer = tuple(exercise.choices[pick] for pick in dict.fromkeys(picks or ()) if pick < len(exercise.choices))
    if exercise.answering is Answering.ORDER:
        return answer if len(answer) == len(exercise.choices) else ()
    return tuple(choice for choice in exercise.choices if choice in answer)


def _tally(exercise: Exercise, board: QuestionView) -> str:
    """Every answer that was given, and the right one even if it was not. Those that are right come first."""
    votes = Counter(filter(None, (_answer(exercise, picks) for picks in board.votes)))
    right = {answer: exercise.key.mark(answer).right for answer in votes}
    right |= {} if any(right.values()) else {exercise.key.solution: True}
    rows = [
        ("✓ " * right[answer] + _named(exercise, answer), votes[answer] / votes.total(), str(votes[answer]))
        for answer in sorted(right, key=lambda answer: (not right[answer], -votes[answer]))
        if votes
    ]
    return markup.share_bars(_("How the class voted"), rows, rows[0][0]) if rows else ""


def _named(exercise: Exercise, answer: Answer) -> str:
    return say(because("cards-marked", count=len(answer))) if exercise.groups else " ".join(map(label, answer))
