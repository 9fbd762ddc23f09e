"""Turns any position into an exercise that asks for a move, graded by the advisor."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from cards.advice import Advice
from cards.chance import Seed
from cards.euchre.advisor import advise
from cards.euchre.diagram import Diagram
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.seats import Place, side_of
from cards.euchre.engine.view import View
from cards.euchre.players import maxims
from cards.exercise import AdvisorKey, Exercise
from cards.reasons import Reason, because


def decision(view: View, seed: Seed, score: Score | None = None, advice: Advice[Move] | None = None) -> Exercise:
    """Build the exercise that asks for the move in a view.

    `score` is for a view from seat 0. Pass `advice` if you already have it, to save asking the advisor again.
    """
    question = question_in(view)
    if score:
        question = because("both", first=because("score-is", ours=score[0], theirs=score[1]), second=question)
    gone = tuple(tuple((Place.of(seat, view.seat), card) for seat, card in trick) for trick in view.tricks)
    hints = {
        Phase.DISCARD: "hint-discard",
        Phase.PLAY: "hint-play",
        Phase.EXCHANGE: "hint-exchange",
        Phase.DEFENCE: "hint-defend",
    }
    team = side_of(view.seat)
    ours_first = (score[team], score[1 - team]) if score else None
    return Exercise(
        skill=skill_in(view),
        position=replace(Diagram.of(view, score), gone=gone),
        question=question,
        choices=view.legal_moves(),
        key=AdvisorKey(partial(advise, view, score, seed=seed)) if advice is None else AdvisorKey.of(advice),
        hint=because("hint-score" if score else hints.get(view.phase, "hint-count-tricks")),
        advised=(view, ours_first),
    )


def at_a_score(exercise: Exercise, view: View, score: Score, target: int) -> Exercise:
    """Return the exercise with a question that states both the score and the target."""
    race = because("score-to", ours=score[0], theirs=score[1], target=target)
    question = because("both", first=race, second=question_in(view))
    return replace(exercise, question=question, advised=(*exercise.advised[:2], target))


def question_in(view: View) -> Reason:
    """Return the question for the player whose turn it is, in the same words as the buttons that answer it."""
    if view.phase is Phase.PLAY:
        return because("ask-follow", lead=view.lead) if view.lead else because("ask-lead")
    if view.phase is Phase.EXCHANGE:
        return because("ask-exchange")
    if view.contract and view.phase is Phase.DEFENCE:
        return because("ask-defend", who=Place.of(view.contract.maker, view.seat), suit=view.trump)
    if view.phase is Phase.DISCARD:
        kind = "ask-discard"
    elif view.phase is Phase.FIRST_ROUND and view.seat == view.dealer:
        kind = "ask-pick-up"
    elif view.phase is Phase.FIRST_ROUND:
        kind = "ask-order-up" if Bid(view.upcard.suit) in view.legal_moves() else "ask-order-up-alone"
    else:
        kind = "ask-name" if PASS in view.legal_moves() else "ask-stuck"
    return because(kind, upcard=view.upcard, suit=view.upcard.suit, who=Place.of(view.dealer, view.seat))


def skill_in(view: View, at_issue: Iterable[Move] = ()) -> str:
    """Return the practice skill that a position calls on, given the moves at issue in it."""
    if view.phase is Phase.PLAY:
        return "following play" if view.trick else "lead"
    if view.phase is Phase.EXCHANGE:
        return str(Phase.FIRST_ROUND)
    if view.phase is Phase.DEFENCE or any(isinstance(move, Bid) and move.alone for move in at_issue):
        return "going alone"
    return "stuck dealer" if view.phase is Phase.SECOND_ROUND and PASS not in view.legal_moves() else str(view.phase)


def idea_in(view: View, best: Move) -> str:
    """Return the clause of the first rule of thumb that points to the best move, or "" if none does."""
    return next((f"E7.{number}" for number, moves in maxims.applying(view).items() if best in moves), "")
