"""The named computer players (E6.4), each with a style of play, at any of four levels."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cards.chance import Chance, Seed
from cards.euchre.advisor import advise_assuming, ties
from cards.euchre.engine.bowers import suit_in_play
from cards.euchre.engine.moves import Bid, Exchange, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.view import View
from cards.euchre.players import maxims
from cards.grades import grade
from cards.opponents import Level as Level

MISJUDGMENT = {Level.BEGINNER: 1.0, Level.CASUAL: 0.4, Level.CLUB: 0.0}
"""The most, in points, by which each level overrates a move."""


def misjudged_losses(
    view: View, moves: Iterable[Move], level: Level, chance: Chance, score: Score | None = None, target: int = 10
) -> dict[Move, float]:
    """Return the points that each move seems to give up, to a player at this level."""
    from cards.euchre.advisor.models import instinct

    judged = instinct.losses(view, score, target)
    return {move: judged[move] - MISJUDGMENT[level] * chance.below(1000) / 1000 for move in moves}


def _boldness(view: View, move: Move) -> float:
    if isinstance(move, Bid):
        for_calling = 0.25 if move.suit is not None else 0.0
        for_going_alone = 0.15 if move.alone else 0.0
        return for_calling + for_going_alone
    if isinstance(move, Exchange):
        return 0
    leading = view.phase is Phase.PLAY and not view.trick
    return 0.04 if leading and suit_in_play(move, view.trump) == view.trump else 0.0


def _goes_alone(move: Move) -> bool:
    return isinstance(move, Bid) and move.alone


def _by_the_book(view: View, move: Move) -> float:
    return 0.1 * sum(move in allowed for allowed in maxims.applying(view).values())


@dataclass(frozen=True)
class Regular:
    """A named computer player with a style of play."""

    name: str
    liking: Callable[[View, Move], float]
    """Points that this player would give up for the pleasure of making a move."""

    def choose(
        self,
        view: View,
        level: Level,
        *,
        score: Score | None = None,
        target: int = 10,
        may_go_alone: bool = True,
        seed: Seed = None,
    ) -> Move:
        """Choose this player's move at a level of skill. A person's partner is given `may_go_alone=False` (E2.8)."""

        chance = Chance(seed)
        moves = [move for move in view.legal_moves() if may_go_alone or not _goes_alone(move)]
        if len(moves) == 1:
            return moves[0]
        if level is Level.ADVISOR:  # Style decides only among moves that the advisor would not fault.
            advice = advise_assuming(view, score, target, chance.seed())
            ranked = [option for option in advice.options if option.move in moves]
            sound = [option for option in ranked if not grade(advice, option.move).is_fault] or ranked[:1]
            wins_anyway = score is not None and target - score[view.seat % 2] <= 2
            loss = {option.move: option.loss for option in sound if not (wins_anyway and _goes_alone(option.move))}
            if not loss:
                loss = {next(option.move for option in ranked if not _goes_alone(option.move)): 0}
        else:
            loss = misjudged_losses(view, moves, level, chance, score, target)
        return ties.equal_moves(view)[min(loss, key=lambda move: loss[move] - self.liking(view, move))]


BOLD = Regular("Bruna", _boldness)
CAREFUL = Regular("Carlo", lambda view, move: -_boldness(view, move))
BOOKISH = Regular("Sofia", _by_the_book)
SEATED = {0: Regular("Dario", _by_the_book), 1: BOLD, 2: BOOKISH, 3: CAREFUL}
"""The computer player for each seat. Dario plays only at a table of friends, where seat 0 may be empty."""
