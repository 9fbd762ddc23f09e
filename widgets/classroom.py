"""The class's question: on the teacher's projector, and on each learner's own screen."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any

from cards.euchre.position import Position
from cards.exercise import Answer, Answering, Exercise
from cards.reasons import because
from cardschool import lesson_cells, link
from cardschool.classes.board import Stage
from cardschool.games import GAMES
from cardschool.progress.records import Unavailable
from cardschool.words import label
from cardschool.words.language import _
from widgets import euchre, markup, quiz, sette
from widgets.euchre.layout import scene as euchre_scene
from widgets.keeping import board as read_board
from widgets.keeping import note_attempt
from widgets.panel import Panel, Tone
from widgets.sette.layout import scene as sette_scene
from widgets.steps import Ask, Script, listening, thought
from widgets.table.marks import Mark
from widgets.table.scene import Scene

__all__ = ["projector", "question"]

Board = dict[str, Any]
ASK, REVEAL, CLOSE, LOOK_AGAIN = map(because, ("ask-the-class", "reveal", "close-question", "look-again"))
_TABLES: dict[str, tuple[object, Callable[[Any], Scene]]] = {
    "euchre": (euchre, euchre_scene),
    "sette": (sette, sette_scene),
}
_IDLE = euchre.practising.DRILLS.idle_table


def projector() -> Panel:
    """The position that the teacher chose, the votes as they come in, and then the answer."""
    return Panel("euchre", euchre_scene, partial(_script, teacher=True))


def question() -> Panel:
    """The teacher's question, to vote on."""
    return Panel("euchre", euchre_scene, partial(_script, teacher=False))


def exercise_for(asked: dict[str, Any]) -> Exercise:
    """The same in every kernel. A lesson's own exercise comes back as it was, and a skill as a new position."""
    if asked["source"].startswith("position/") and not asked.get("fresh"):
        return Position.from_text(asked["source"]).exercise()
    cell = lesson_cells.exercises().get(asked["source"])
    build = cell and getattr(getattr(_TABLES[cell.page.folder][0], cell.name), "__wrapped__", None)
    game, fresh = GAMES[asked["game"]], asked.get("fresh")
    if cell and build and not (fresh and asked["skill"] in game.skills):
        made: Exercise = (
            build(seed=asked["seed"]) if fresh else build(*cell.args, **{"seed": asked["seed"], **cell.kwargs})
        )
        return made
    return game.drill(
        asked["skill"] if asked["skill"] in game.skills else game.skills[0], 2, asked["idea"], asked["seed"]
    )


def _script(panel: Panel, teacher: bool) -> Script[None]:
    board, made = read_board(), dict[int, Exercise]()
    while True:
        panel.hush()
        if not board or not board["question"]:
            panel.switch("euchre", euchre_scene)
            panel.show(_IDLE)
            panel.prompt(because("not-in-a-class" if not board else "choose-a-question" if teacher else "no-question"))
            news = listening(partial(read_board, board["version"])) if board else None
            yield Ask(controls=[LOOK_AGAIN], wake=news)
            board = read_board()
            continue
        asked = board["question"]
        if asked["seed"] not in made:
            panel.prompt(because("shuffling"))
            if panel.game != asked["game"]:
                panel.switch(asked["game"], _TABLES[asked["game"]][1])
            made = {asked["seed"]: (yield from thought(partial(exercise_for, asked)))}
        with suppress(Unavailable):
            yield from (_project if teacher else _vote)(panel, made[asked["seed"]], board)
        board = read_board()


def _project(panel: Panel, exercise: Exercise, board: Board) -> Script[None]:
    panel.prompt(exercise.question)
    stage = board["stage"]
    if stage == Stage.REVEALED:
        _reveal(panel, exercise, board)
    else:
        panel.show(exercise.position)
    if stage == Stage.VOTING:
        counted = because("votes-are-in", votes=len(board["votes"]), count=board["learners"])
        panel.tell(Tone.NOTE, [counted], more=_tally(exercise, board))
    controls = {Stage.SHOWN: [ASK, REVEAL, quiz.ANOTHER], Stage.VOTING: [REVEAL], Stage.REVEALED: [quiz.ANOTHER, CLOSE]}
    news = listening(partial(read_board, board["version"]))
    pressed = yield Ask(exercise.choices, controls[stage], exercise.choices, wake=news)
    if pressed == quiz.ANOTHER:
        link.call("another")
    elif pressed:
        link.call("stage", {ASK: Stage.VOTING, REVEAL: Stage.REVEALED, CLOSE: None}[pressed])


def _vote(panel: Panel, exercise: Exercise, board: Board) -> Script[None]:
    panel.prompt(exercise.question)
    own = _answer(exercise, board["own"])
    if board["stage"] == Stage.VOTING and not own:
        own = yield from quiz.collect(panel, exercise, [], [], listening(partial(_until_it_moves_on, board)))
        if own:
            link.call("vote", board["question"]["seed"], list(map(exercise.choices.index, own)))
            verdict = exercise.key.mark(own)
            note_attempt(panel, exercise.skill, exercise.idea, "class", verdict.right, verdict.loss, exercise.level)
        return
    if board["stage"] == Stage.REVEALED:
        _reveal(panel, exercise, board)
    else:
        panel.show(exercise.position, dict.fromkeys(own, Mark.PICKED))
        panel.tell(Tone.NOTE, [because("vote-is-in")])
    yield Ask(exercise.choices, spent=exercise.choices, wake=listening(partial(_until_it_moves_on, board)))


def _until_it_moves_on(board: Board) -> None:
    """Others' votes are no news to a learner."""
    now: Board | None = board
    while now and (now["question"], now["stage"]) == (board["question"], board["stage"]):
        now = read_board(now["version"])


def _answer(exercise: Exercise, picks: list[int] | None) -> Answer:
    answer = tuple(exercise.choices[pick] for pick in dict.fromkeys(picks or ()) if pick < len(exercise.choices))
    if exercise.answering is Answering.ORDER:
        return answer if len(answer) == len(exercise.choices) else ()
    return tuple(choice for choice in exercise.choices if choice in answer)


def _reveal(panel: Panel, exercise: Exercise, board: Board) -> None:
    own, solution = _answer(exercise, board["own"]), exercise.key.solution
    solved, verdict = exercise.key.mark(solution), exercise.key.mark(own) if own else None
    told = [quiz.the_answer(exercise), *solved.reasons]
    bars = _tally(exercise, board) + (markup.option_bars(solved.advice, solution[0]) if solved.advice else "")
    marks: dict[Hashable, Mark] = dict.fromkeys(own, Mark.WRONG) if verdict and not verdict.right else {}
    panel.show(exercise.solved or exercise.position, marks | dict.fromkeys(solution, Mark.RIGHT))
    if verdict is None:
        panel.tell(Tone.NOTE, told, more=bars)
    elif verdict.right:
        panel.tell(Tone.RIGHT, verdict.reasons, quiz.heading(verdict), bars)
    else:
        rest = markup.paragraph(reason for reason in told if reason not in verdict.reasons)
        panel.tell(Tone.WRONG, verdict.reasons, quiz.heading(verdict), rest + bars)


def _tally(exercise: Exercise, board: Board) -> str:
    votes = Counter(filter(None, (_answer(exercise, picks) for picks in board["votes"])))
    rows = [(" ".join(map(label, answer)), count / votes.total(), str(count)) for answer, count in votes.most_common(8)]
    return markup.share_bars(_("The class’s votes"), rows) if rows else ""
