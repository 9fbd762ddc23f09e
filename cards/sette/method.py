"""The simple strategy that the course prints: a few numbers and one-line rules, with no search or card counting."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from cards.errors import ImpossiblePosition
from cards.reasons import Reason, because
from cards.sette.engine.counting import TOP, Count
from cards.sette.engine.deck import FIGURE, WILD, Rank
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.piles import Shape, Status
from cards.sette.engine.public_state import Phase
from cards.sette.engine.view import View


class Numbers(NamedTuple):
    """The thresholds that a learner has to remember, in points."""

    draw_on: int = 5
    cover_on: int = 1
    bluff_from: int = 5
    bluff_below: int = 7
    dealer_stands_on: int = 5


NUMBERS = Numbers()
_LONE_MATTA = Count().plus(WILD)


class Sight(NamedTuple):
    """The few facts about a position that the method looks at."""

    pile: Shape
    total: float
    rival: float = 0
    """For the dealer, the total that shows of the pile with the highest bet, among those still in."""


class Line(NamedTuple):
    """One rule of the method, which says to take an action when a condition holds."""

    name: str
    action: Action
    when: Callable[[Sight], bool] = lambda _: True


def _low(sight: Sight) -> bool:
    return sight.total <= NUMBERS.draw_on


def _hides_little(sight: Sight) -> bool:
    return sight.pile.covered is None or sight.pile.covered <= NUMBERS.cover_on


def _looks_strong(sight: Sight) -> bool:
    return sight.total > TOP / 2 and NUMBERS.bluff_from <= sight.pile.face_up / 2 < NUMBERS.bluff_below


BET_MOST = Line("bet-most", Action.BET, lambda sight: sight.pile.covered in (FIGURE, Rank.SEVEN, WILD))
LINES = {
    Phase.BETTING: (
        Line("swap", Action.SWAP),
        Line("sit-out", Action.SIT_OUT),
        BET_MOST,
        Line("bet-least", Action.BET),
    ),
    Phase.PLAY: (
        Line("split", Action.SPLIT),
        Line("ace-figure", Action.ACE_FIGURE),
        Line("matta", Action.HIT, lambda sight: sight.pile.count == _LONE_MATTA),
        Line("cover", Action.HIT_COVERED, lambda sight: _low(sight) and _hides_little(sight)),
        Line("draw", Action.HIT, _low),
        Line("stand", Action.STAND, lambda sight: sight.total <= TOP / 2),
        Line("bluff", Action.STAND, _looks_strong),
        Line("declare", Action.BUST),
    ),
    Phase.DEALER: (
        Line("dealer-swap", Action.SWAP),
        Line(
            "dealer-draw",
            Action.HIT,
            lambda sight: sight.total < NUMBERS.dealer_stands_on or sight.pile.count == _LONE_MATTA,
        ),
        Line("dealer-chase", Action.HIT, lambda sight: sight.total <= sight.rival),
        Line("dealer-stand", Action.STAND),
    ),
}
"""The method's rules for each phase. The first one that fits and is legal is followed."""
NUMBERED = tuple(line for lines in LINES.values() for line in lines)
"""All the rules, in the order in which they are numbered."""


def line_for(phase: Phase, sight: Sight, legal: Collection[Action]) -> Line | None:
    """Return the first rule of a phase that is legal and fits, or None if there is none."""
    return next((line for line in LINES.get(phase, ()) if line.action in legal and line.when(sight)), None)


def wording(line: Line) -> Reason:
    """Return the reason that states a rule in words."""
    return because(f"sette-line-{line.name}", **NUMBERS._asdict())


def follow(view: View) -> tuple[Move, Line | None]:
    """Return the method's move and the rule that gives it. A forced move, or a choice of pile, has no rule."""
    legal = view.legal_moves()
    rules = view.rules
    if not legal:
        raise ImpossiblePosition(view.not_to_move())
    sight = Sight(view.pile.shape, view.pile.worth(rules).halves / 2, _rival(view))
    line = line_for(view.phase, sight, {move.action for move in legal}) if len(legal) > 1 else None
    if line is None:
        return legal[0], None
    bet = rules.max_bet if line is BET_MOST else rules.min_bet
    return Move(line.action, bet if line.action is Action.BET else 0), line


def taught(view: View) -> Move:
    """Return the move that the course's printed method makes.

    >>> from cards import sette
    >>> sette.taught(sette.view_from("3c Fs"))
    hit
    """
    return follow(view)[0]


def follows_basic_rule(view: View, move: Move) -> bool:
    """Return whether a player's move keeps to the first rule that a beginner learns: draw when low, or else stand."""
    total = view.pile.worth(view.rules).total
    if view.phase is not Phase.PLAY or total > TOP / 2:
        return False
    return move.action in ((Action.HIT, Action.HIT_COVERED) if total <= NUMBERS.draw_on else (Action.STAND,))


def _rival(view: View) -> float:
    """Return the total that shows of the pile with the highest bet, among those still in."""
    piles = (pile for held in view.piles[:-1] for pile in held if pile.status in (Status.STOOD, Status.AMBLE))
    shown = ((pile.bet, TOP if pile.status is Status.AMBLE else pile.hidden().count.least) for pile in piles)
    return max(shown, default=(0, 0))[1] / 2
