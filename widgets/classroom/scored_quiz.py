"""A scored round of questions for the class: the projector's buttons, the scoreboard, and the choice of questions."""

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
    """Put the question's number in front of a prompt, if a round is under way."""
    return because("numbered", number=len(round_.asked), count=QUIZ_LENGTH, text=text) if round_ else text


def controls(view: QuestionView) -> list[Reason]:
    """Return the teacher's buttons for a round."""
    assert view.round
    asked = len(view.round.asked)
    if view.round.marked != asked:  # A question is still open.
        return [END]
    buttons = [SHOW if view.round.hidden else HIDE, END]
    if asked < QUIZ_LENGTH:
        buttons.insert(0, NEXT if asked else START)
    return buttons


def act(panel: Panel, server: Server, round_: ScoredQuiz, pressed: Hashable) -> Script[None]:
    """Carry out the round's button that the teacher pressed. Ending a round with scores asks first."""
    if pressed in (START, NEXT):
        panel.frame = lambda prompt: prompt
        panel.clear_feedback()
        panel.prompt(because("shuffling"))
        call = yield from run_in_background(partial(_next_question, round_))
        server.call(call)
    elif pressed in (HIDE, SHOW):
        server.call(calls.HideScores(pressed == HIDE))
    elif pressed == END and (not round_.marked or (yield from _agrees_to_erase(panel))):
        server.call(calls.SetStage(None))


def _agrees_to_erase(panel: Panel) -> Script[bool]:
    panel.frame = lambda prompt: prompt
    panel.prompt(because("really-end-round"))
    return bool((yield Ask(controls=[KEEP, ERASE])) == ERASE)


def scoreboard(view: QuestionView) -> str:
    """Return the scoreboard as HTML, or nothing if it is hidden. Equal scores share a place."""
    if not (round_ := view.round) or round_.hidden:
        return ""
    over = round_.marked == QUIZ_LENGTH
    scores = sorted(round_.points.values(), reverse=True)
    by_score = {score: sorted(name for name in round_.points if round_.points[name] == score) for score in scores}
    rows = [
        (f"{scores.index(score) + 1}. {', '.join(names)}", str(score))
        for score, names in by_score.items()
        if over or scores.index(score) < LEADERS
    ]
    caption = _("Final scores") if over else _("Scores so far")
    return markup.figures(caption, (_("Name"), _("Correct answers")), rows, look="cs-scores") if rows else ""


def with_own_score(view: QuestionView, question: Reason) -> Reason:
    """Add the student's own score to the prompt, once the question has been graded."""
    if not (round_ := view.round) or view.own_points is None or round_.marked < len(round_.asked):
        return question
    kind = "round-score-final" if round_.marked == QUIZ_LENGTH else "round-score"
    return because("both", first=question, second=because(kind, right=view.own_points, count=round_.marked))


def _next_question(round_: ScoredQuiz) -> calls.AskInRound:
    """Choose a question that the round has not had, and return the call that asks it.

    With no skill chosen, the round goes through the game's skills from first to last.
    """
    spec = SUBJECTS[round_.game]
    chance = Chance()
    number = len(round_.asked)
    skill = round_.skill or spec.skills[number * len(spec.skills) // QUIZ_LENGTH]
    candidates = [practice.Wish(name, 2) for name in (skill, *spec.skills)]
    _recipe, exercise = practice.fresh(spec, candidates, round_.asked, QUIZ_LENGTH, chance.seed())
    link = links.Link.to(spec.name, exercise)
    question = Question(spec.name, exercise.skill, seed=chance.seed(), link=links.write(link) if link else "")
    return calls.AskInRound(number + 1, question, practice.gist_of(spec, exercise))
