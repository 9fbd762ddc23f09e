"""The class's question: on the teacher's projector, and on each learner's own screen."""

import ast
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from cards.euchre.position import Position
from cards.exercise import Answer, Answering, Exercise
from cards.reasons import because
from cardschool import calls, course, runtime
from cardschool.classes.board import BoardView, Question, Stage
from cardschool.games import GAMES
from cardschool.progress.records import CLASS, Unavailable
from cardschool.runtime import Pending, Server
from cardschool.words import label
from cardschool.words.language import _
from widgets import board as boards
from widgets import feedback, markup, quiz, sharing, show_me
from widgets.panel import Panel, Tone
from widgets.presenter import presenter_of
from widgets.recording import note_answer
from widgets.steps import Ask, Script, thought
from widgets.table.marks import Mark

__all__ = ["projector", "question"]

ASK, REVEAL, CLOSE, LOOK_AGAIN = map(because, ("ask-the-class", "reveal", "close-question", "look-again"))
_FIRST_GAME = next(iter(GAMES))


def projector() -> Panel:
    """The position that the teacher chose, the votes as they come in, and then the answer."""
    return Panel(_FIRST_GAME, presenter_of(_FIRST_GAME).scene, partial(_script, teacher=True))


def question() -> Panel:
    """The teacher's question, to vote on."""
    return Panel(_FIRST_GAME, presenter_of(_FIRST_GAME).scene, partial(_script, teacher=False))


def exercise_for(asked: Question) -> Exercise:
    """The same in every kernel. A lesson's own exercise comes back as it was, and a skill as a new position."""
    spec = GAMES[asked.game]
    if asked.source.startswith("position/") and not asked.fresh:
        return Position.from_text(asked.source).exercise()
    if asked.source in course.exercises() and not (asked.fresh and asked.skill in spec.skills):
        with suppress(Exception):  # A lesson that is broken, or whose exercise has a script, gives way to its skill.
            return _built(course.exercises()[asked.source][1], asked)
    return spec.drill(asked.skill if asked.skill in spec.skills else spec.skills[0], 2, asked.idea, asked.seed)


def _built(exercise: course.Exercise, asked: Question) -> Exercise:
    """From the arguments of its call, with the imports and assignments above it. No table is made."""
    build = getattr(import_module(GAMES[exercise.game].widgets), exercise.name).__wrapped__
    names: dict[str, Any] = {"_build": partial(build, seed=asked.seed if asked.fresh else exercise.source)}
    call = ast.Call(ast.Name("_build", ast.Load()), exercise.call.args, exercise.call.keywords)
    code = "\n".join(map(ast.unparse, exercise.before))
    exec(f"{code}\n_made = {'_build()' if asked.fresh else ast.unparse(call)}", names)
    made: Exercise = names["_made"]
    return made


def _idle(panel: Panel, prompt: str) -> None:
    panel.show(presenter_of(panel.game).idle_table(GAMES[panel.game].setup()))
    panel.prompt(because(prompt))


def _script(panel: Panel, teacher: bool) -> Script[None]:
    while not ((server := runtime.current().server) and (first := boards.read())):
        _idle(panel, "not-in-a-class")
        panel.say(Tone.NOTE, sharing.how_to_serve())
        yield Ask(controls=[LOOK_AGAIN])
    feed, made = server.follow(first, calls.ReadBoard), dict[Question, Exercise]()
    while True:
        board, news = feed.latest()
        panel.hush()
        if not (asked := board.question):
            _idle(panel, "choose-a-question" if teacher else "no-question")
            yield Ask(wake=[news])
            continue
        if asked not in made:
            panel.prompt(because("shuffling"))
            panel.switch(asked.game, presenter_of(asked.game).scene)
            made = {asked: (yield from thought(partial(exercise_for, asked)))}
        with suppress(Unavailable):
            yield from (_project if teacher else _vote)(panel, server, made[asked], board, news)
        feed.hear(boards.read() or board)


def _project(panel: Panel, server: Server, exercise: Exercise, board: BoardView, news: Pending[None]) -> Script[None]:
    panel.prompt(exercise.question)
    subject = _reveal(panel, exercise, board) if board.stage == Stage.REVEALED else None
    if board.stage != Stage.REVEALED:
        panel.show(exercise.position)
    if board.stage == Stage.VOTING:
        counted = because("votes-are-in", votes=len(board.votes), count=board.learners)
        panel.tell(Tone.NOTE, [counted], more=_tally(exercise, board))
    controls = {Stage.SHOWN: [ASK, REVEAL, quiz.ANOTHER], Stage.VOTING: [REVEAL], Stage.REVEALED: [quiz.ANOTHER, CLOSE]}
    pressed = yield Ask(exercise.choices, [*controls[board.stage], *show_me.offer(subject)], exercise.choices, [news])
    if pressed == show_me.SHOW_ME:
        yield from show_me.show(panel, subject)
    elif pressed == quiz.ANOTHER:
        server.call(calls.AskAnother())
    elif pressed:
        server.call(calls.SetStage({ASK: Stage.VOTING, REVEAL: Stage.REVEALED, CLOSE: None}[pressed]))


def _vote(panel: Panel, server: Server, exercise: Exercise, board: BoardView, news: Pending[None]) -> Script[None]:
    panel.prompt(exercise.question)
    own = _answer(exercise, board.own)
    if board.question and board.stage == Stage.VOTING and not own:
        if own := (yield from quiz.collect(panel, exercise, [], [], news)):
            server.call(calls.Vote(board.question.seed, tuple(map(exercise.choices.index, own))))
            note_answer(panel, exercise, own, exercise.key.mark(own), CLASS)
        return
    subject = _reveal(panel, exercise, board) if board.stage == Stage.REVEALED else None
    if board.stage != Stage.REVEALED:
        panel.show(exercise.position, dict.fromkeys(own, Mark.PICKED))
        panel.tell(Tone.NOTE, [because("vote-is-in")])
    if (yield Ask(exercise.choices, show_me.offer(subject), exercise.choices, [news])) == show_me.SHOW_ME:
        yield from show_me.show(panel, subject, news)


def _answer(exercise: Exercise, picks: tuple[int, ...] | None) -> Answer:
    answer = tuple(exercise.choices[pick] for pick in dict.fromkeys(picks or ()) if pick < len(exercise.choices))
    if exercise.answering is Answering.ORDER:
        return answer if len(answer) == len(exercise.choices) else ()
    return tuple(choice for choice in exercise.choices if choice in answer)


def _reveal(panel: Panel, exercise: Exercise, board: BoardView) -> show_me.Subject | None:
    own, solution = _answer(exercise, board.own), exercise.key.solution
    solved, verdict = exercise.key.mark(solution), exercise.key.mark(own) if own else None
    told, bars = [quiz.the_answer(exercise), *solved.reasons], _tally(exercise, board)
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


def _tally(exercise: Exercise, board: BoardView) -> str:
    votes = Counter(filter(None, (_answer(exercise, picks) for picks in board.votes)))
    rows = [(" ".join(map(label, answer)), count / votes.total(), str(count)) for answer, count in votes.most_common(8)]
    return markup.share_bars(_("The class’s votes"), rows) if rows else ""
