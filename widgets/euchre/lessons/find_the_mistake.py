"""Spot one of the six mistakes in a played hand, then replay the hand the right way."""

from dataclasses import replace
from functools import partial

from cards.chance import Seed
from cards.euchre import Phase
from cards.euchre.analysis.position import recipe_of
from cards.euchre.diagram import Diagram
from cards.euchre.engine.moves import Move
from cards.euchre.engine.seats import Place
from cards.euchre.engine.view import View
from cards.euchre.exercises import decisions, mistakes
from cards.exercise import Verdict
from cards.reasons import because
from cards.review import Decision, steps
from cardschool.learning.links import Link
from cardschool.progress.records import LESSON
from cardschool.tables.table import THINKING
from cardschool.words.language import _
from widgets.euchre.presenter import AMONG_CLUB_PLAYERS
from widgets.lessons import feedback, recording, sharing
from widgets.lessons.live_hand import LiveHand
from widgets.lessons.quiz import ANOTHER, endless_rounds, quiz
from widgets.table.marks import Mark
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Pause, Script, run_in_background

WATCH, SOUND, FAULTY = because("watch-deal"), because("move-is-fine"), because("move-is-wrong")
REPLAY, PLAY_IT_OUT = because("replay-right"), because("play-it-out")
WATCHING = 0.5
"""The pace of the moves between the questions."""


def script(panel: Panel, number: int, seed: Seed, source: str) -> Script[None]:
    table = LiveHand(panel, AMONG_CLUB_PLAYERS, pace=WATCHING)
    panel.show(Diagram(held={Place.PARTNER: 0}, kitty=True))
    panel.prompt(because("spot-intro"))
    if panel.place.state is None:
        yield Ask(controls=[WATCH])
    for go, own in endless_rounds(panel, seed):
        panel.clear_feedback()
        panel.prompt(because("shuffling"))
        planted = yield from run_in_background(partial(mistakes.planted, number, own))
        yield from _watch(table, planted, number, LESSON if go else source)
        (fault,) = planted.review.faults
        state = next(
            state for state, _ in steps(planted.deal.start, planted.deal.moves) if state.view(table.seat) == fault.view
        )
        exercise = replace(decisions.decision(fault.view, None, advice=fault.advice), recipe=recipe_of(fault.view))
        outcome = yield from quiz(panel, exercise, PLAY_IT_OUT, ANOTHER, source=None)
        if outcome.pressed == PLAY_IT_OUT:
            yield from table.play_to_the_end((yield from table.make(state, str(outcome.answer[0]))))
            yield Ask(controls=[ANOTHER])


def _watch(table: LiveHand, planted: mistakes.Planted, number: int, source: str) -> Script[None]:
    """Play the hand up to the mistake, with a question at each of seat 0's choices."""
    panel, (fault,) = table.panel, planted.review.faults
    waiting, misjudged = list(planted.review.decisions), list[View]()
    for state, move in steps(planted.deal.start, planted.deal.moves):
        table.show(state)
        if waiting and state.view(table.seat) == waiting[0].view:
            decision = waiting.pop(0)
            right = yield from _judge(panel, decision, number)
            if not right:
                misjudged.append(decision.view)
            if decision is fault:
                idea = decisions.idea_in(fault.view, fault.advice.best)
                skill, answer = decisions.skill_in(fault.view, [move]), FAULTY if right else SOUND
                recipe, verdict = recipe_of((*misjudged, fault.view)[0]), Verdict(not misjudged, ())
                link = recipe and Link(panel.game, recipe)
                recording.note(panel, source, skill, idea, fault.view, str(answer), verdict, link=link)
                yield Ask(controls=[REPLAY])
                return
            panel.link()
        else:
            panel.prompt(because("spot-watching"))
            yield Pause(THINKING)
        yield from table.make(state, move)


def _judge(panel: Panel, decision: Decision[View, Move], number: int) -> Script[bool]:
    panel.clear_feedback()
    panel.mark({decision.move: Mark.PICKED})
    panel.link(sharing.to_decision(panel.game, recipe_of(decision.view)))
    kind = {Phase.PLAY: "spot-card", Phase.DISCARD: "spot-discard"}.get(decision.view.phase, "spot-bid")
    panel.prompt(because(kind, move=decision.move))
    right = ((yield Ask([SOUND, FAULTY])) == FAULTY) == decision.grade.is_fault
    heading, tone = (_("Right."), Tone.RIGHT) if right else (_("Not quite."), Tone.WRONG)
    if decision.grade.is_fault:
        named = because("mistake-is", mistake=because(f"mistake-{number}"))
        panel.tell(tone, [named, *feedback.without_the_answer(decision.advice, decision.move)], heading)
    else:
        idea, more = feedback.about(decision.advice, decision.move)
        panel.tell(tone, [because("move-was-fine", move=decision.move), *idea], heading, more)
        yield Ask(controls=[because("go-on")])
        panel.clear_feedback()
    return bool(right)
