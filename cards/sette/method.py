"""The method on the printed page: a few whole numbers and one-line rules. It searches nothing, and counts no cards."""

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
    """All that there is to remember, in points."""

    draw_on: int = 5
    cover_on: int = 1
    bluff_from: int = 5
    bluff_below: int = 7
    dealer_stands_on: int = 5


NUMBERS = Numbers()
_LONE_MATTA = Count().plus(WILD)


class Sight(NamedTuple):
    """All that the method looks at."""

    pile: Shape
    total: float
    rival: float = 0
    """For the dealer: what shows of the pile with the highest bet, among those still in."""


class Line(NamedTuple):
    name: str
    action: Action
    when: Callable[[Sight], bool] = lambda _: True


def _low(at: Sight) -> bool:
    return at.total <= NUMBERS.draw_on


def _hides_little(at: Sight) -> bool:
    return at.pile.covered is None or at.pile.covered <= NUMBERS.cover_on


def _looks_strong(at: Sight) -> bool:
    return at.total > TOP / 2 and NUMBERS.bluff_from <= at.pile.face_up / 2 < NUMBERS.bluff_below


BET_MOST = Line("bet-most", Action.BET, lambda at: at.pile.covered in (FIGURE, Rank.SEVEN, WILD))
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
        Line("matta", Action.HIT, lambda at: at.pile.count == _LONE_MATTA),
        Line("cover", Action.HIT_COVERED, lambda at: _low(at) and _hides_little(at)),
        Line("draw", Action.HIT, _low),
        Line("stand", Action.STAND, lambda at: at.total <= TOP / 2),
        Line("bluff", Action.STAND, _looks_strong),
        Line("declare", Action.BUST),
    ),
    Phase.DEALER: (
        Line("dealer-swap", Action.SWAP),
        Line("dealer-draw", Action.HIT, lambda at: at.total < NUMBERS.dealer_stands_on or at.pile.count == _LONE_MATTA),
        Line("dealer-chase", Action.HIT, lambda at: at.total <= at.rival),
        Line("dealer-stand", Action.STAND),
    ),
}
"""In each phase, the first that fits and is legal is followed."""
NUMBERED = tuple(line for lines in LINES.values() for line in lines)


def line_for(phase: Phase, at: Sight, legal: Collection[Action]) -> Line | None:
    return next((line for line in LINES.get(phase, ()) if line.action in legal and line.when(at)), None)


def wording(line: Line) -> Reason:
    return because(f"sette-line-{line.name}", **NUMBERS._asdict())


def follow(view: View) -> tuple[Move, Line | None]:
    """The method's move, and the line that gives it. There is no line for a forced move, or for the order of piles."""
    legal, rules = view.legal_moves(), view.rules
    if not legal:
        raise ImpossiblePosition(view.not_to_move())
    at = Sight(view.pile.shape, view.pile.worth(rules).halves / 2, _rival(view))
    line = line_for(view.phase, at, {move.action for move in legal}) if len(legal) > 1 else None
    if line is None:
        return legal[0], None
    bet = rules.max_bet if line is BET_MOST else rules.min_bet
    return Move(line.action, bet if line.action is Action.BET else 0), line


def taught(view: View) -> Move:
    """The move that the course's printed method makes."""
    return follow(view)[0]


def follows_basic_rule(view: View, move: Move) -> bool:
    """Return whether a player's move keeps to the first rule that a beginner learns: draw when low, or else stand."""
    total = view.pile.worth(view.rules).total
    if view.phase is not Phase.PLAY or total > TOP / 2:
        return False
    return move.action in ((Action.HIT, Action.HIT_COVERED) if total <= NUMBERS.draw_on else (Action.STAND,))


def _rival(view: View) -> float:
    piles = (pile for own in view.piles[:-1] for pile in own if pile.status in (Status.STOOD, Status.AMBLE))
    shown = ((pile.bet, TOP if pile.status is Status.AMBLE else pile.hidden().count.least) for pile in piles)
    return max(shown, default=(0, 0))[1] / 2
