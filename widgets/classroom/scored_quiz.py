"""A round of questions for the class, as the projector runs it."""

from collections.abc import Hashable
from functools import partial

from cards.chance import Chance
from cards.reasons import Reason, because
from cardschool.classes.class_question import QUIZ_LENGTH, Question, QuestionView, ScoredQuiz
from cardschool.games import SUBJECTS
from cardschool.learning import links, practice
from cardschool.runtime import Server, calls
from cardschool.words.language import _
from widgets.ui import markup
from widgets.ui.panel import Panel
from widgets.ui.script import Ask, Script, run_in_background

START, NEXT, END = map(because, ("start-round", "next-question", "end-round"))
HIDE, SHOW = because("hide-scores"), because("show-scores")
KEEP, ERASE = because("keep-the-round"), because("erase-the-scores")
LEADERS = 5
"""Places on the scoreboard during a round. At its end, everyone who scored is there."""


def numbered(round_: ScoredQuiz | None, text: Reason) -> Reason:
    return because("numbered", number=len(round_.asked), count=QUIZ_LENGTH, text=text) if round_ else text


def controls(board: QuestionView) -> list[Reason]:
    assert board.round
    between, asked = board.round.marked == len(board.round.asked), len(board.round.asked)
    onward = [NEXT if asked else START] * (between and asked < QUIZ_LENGTH)
    return [*onward, *[SHOW if board.round.hidden else HIDE] * between, END]


def act(panel: Panel, server: Server, round_: ScoredQuiz, pressed: Hashable) -> Script[None]:
    if pressed in (START, NEXT):
        panel.frame = lambda prompt: prompt
        panel.clear_feedback()
        panel.prompt(because("shuffling"))
        server.call((yield from run_in_background(partial(_next_question, round_))))
    elif pressed in (HIDE, SHOW):
        server.call(calls.HideScores(pressed == HIDE))
    elif pressed == END and (not round_.marked or (yield from _agrees_to_erase(panel))):
        server.call(calls.SetStage(None))


def _agrees_to_erase(panel: Panel) -> Script[bool]:
    panel.frame = lambda prompt: prompt
    panel.prompt(because("really-end-round"))
    return bool((yield Ask(controls=[KEEP, ERASE])) == ERASE)


def scoreboard(board: QuestionView) -> str:
    """Equal scores share a place."""
    if not (round_ := board.round) or round_.hidden:
        return ""
    over, scores = round_.marked == QUIZ_LENGTH, sorted(round_.points.values(), reverse=True)
    by_score = {own: sorted(name for name in round_.points if round_.points[name] == own) for own in scores}
    rows = [
        (f"{scores.index(own) + 1}. {', '.join(names)}", str(own))
        for own, names in by_score.items()
        if over or scores.index(own) < LEADERS
    ]
    caption = _("Final scores") if over else _("Scores so far")
    return markup.figures(caption, (_("Name"), _("Correct answers")), rows, look="cs-scores") if rows else ""


def with_own_score(board: QuestionView, question: Reason) -> Reason:
    if not (round_ := board.round) or board.own_points is None or round_.marked < len(round_.asked):
        return question
    kind = "round-score-final" if round_.marked == QUIZ_LENGTH else "round-score"
    return because("both", first=question, second=because(kind, right=board.own_points, count=round_.marked))


def _next_question(round_: ScoredQuiz) -> calls.AskInRound:
    """None comes twice. With no skill chosen, the round goes through the game's skills from first to last."""
    spec, chance, number = SUBJECTS[round_.game], Chance(), len(round_.asked)
    skill = round_.skill or spec.skills[number * len(spec.skills) // QUIZ_LENGTH]
    wishes = [practice.Wish(each, 2) for each in (skill, *spec.skills)]
    _recipe, exercise = practice.fresh(spec, wishes, round_.asked, QUIZ_LENGTH, chance.seed())
    link = links.Link.to(spec.name, exercise)
    question = Question(spec.name, exercise.skill, seed=chance.seed(), link=links.write(link) if link else "")
    return calls.AskInRound(number + 1, question, practice.gist_of(spec, exercise))
