"""Tells when two drills are really the same question, so that practice does not repeat itself."""

from cards.exercise import AdvisorKey, Exercise
from cards.sette.diagram import Diagram
from cards.sette.engine.moves import Action


def gist(exercise: Exercise) -> object:
    """Return a value that is equal for drills that differ only in suits, seats, bets or which figure is held."""
    table: Diagram = exercise.position
    asked = exercise.question.kind
    piles = [pile for place in table.places for pile in place.piles]
    if exercise.skill == "settling":
        return [(pile.worth(table.rules).kind, min(pile.worth(table.rules).halves, 16), pile.status) for pile in piles]
    if asked == "ask-allowed" or asked == "ask-allowed-ace-figure":
        return "allowed", exercise.key.solution
    if not isinstance(exercise.key, AdvisorKey):
        count = piles[0].count
        if asked == "ask-total":
            return asked, sorted(card.value for card in piles[0].known)
        return asked, count.least, count.matta, exercise.key.solution if asked == "ask-kind" else None
    pile = exercise.state.pile
    best = exercise.key.advice.best
    if exercise.skill == "dealing":
        showing = sorted(rival.count.least for rival in piles[:-1])
        return "dealing", pile.count.least, pile.count.matta, showing, best
    # A bluff turns on what shows, and any other move on the total.
    bust = any(move.action is Action.BUST for move in exercise.state.legal_moves())
    return bool(pile.bet), bust, pile.shape.face_up if bust else pile.count[:2], best.action, best.number > 1
