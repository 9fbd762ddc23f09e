"""Which rule of the printed method bears on a position, and why the position is an exception when the rule fails."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from cards.advice import Option
from cards.grades import grade_of
from cards.pausing import to_the_end
from cards.reasons import Reason, because
from cards.sette import method
from cards.sette.advisor import player
from cards.sette.advisor.why.ideas import WAYS, Way
from cards.sette.engine.moves import Move
from cards.sette.engine.piles import Pile
from cards.sette.engine.rules import CASA_FERRI
from cards.sette.engine.view import View
from cards.sette.players.dealers import Dealer, StandAt

_USUAL = {
    **{name: name for name in ("swap", "sit-out", "bet-most", "bet-least", "split", "ace-figure", "bluff", "declare")},
    "dealer-swap": "swap",
    "dealer-chase": "chase",
}
"""What each line of the method usually has one do, apart from the lines that just draw or stand."""
_IN_ONE_BREATH = {
    ("draw", "seven-busts-the-ace"): "draw-but-ace",
    ("draw", "two-figures-make-no-amble"): "draw-but-figures",
    ("stand", "stand-misses-amble"): "stand-but-matta",
    ("bluff", "bluff-is-too-dear"): "bluff-but-seldom",
    ("bluff", "bluff-is-read"): "bluff-but-seldom",
    ("bluff", "bluff-cannot-win"): "bluff-but-seldom",
}
"""The common pairs of a rule and a fault, which have a wording of their own."""


class Citation:
    """What the method and the basic rule say in one position."""

    def __init__(self, view: View, dealer: Dealer, options: Sequence[Option[Move]], equal: Collection[Move]) -> None:
        """Look up the method's move, and why it fails if it does. `equal` are the best move and those as good."""
        self._view, self._best = view, options[0].move
        self._move, self._line = method.follow(view)
        self._agrees = self._move == self._best or ({self._move, self._best} == WAYS and self._move in equal)
        fails = self._line and any(option.move == self._move and grade_of(option).is_fault for option in options)
        self._cause = _cause(view, dealer, self._move) if fails else None

    def is_exception(self, option: Option[Move]) -> bool:
        """Return whether a move is faulted although it follows the method or the basic rule."""
        if not grade_of(option).is_fault:
            return False
        if self._line and option.move == self._move:
            return True
        return method.follows_basic_rule(self._view, option.move) and {self._best, option.move} != WAYS

    def as_exception(self, move: Move, fault: Reason) -> Reason:
        """Put the rule that a move keeps to in front of what is wrong with the move."""
        pile = self._view.pile
        line = self._line.name if self._line and move == self._move else ""
        facts = {"total": pile.worth(self._view.rules).total, "shown": Fraction(pile.shape.face_up, 2)}
        if {move, self._best} == WAYS:
            return because("usually-this-way", why=fault, way=Way(move.action))
        usual = _USUAL.get(line, "draw" if move in WAYS else "stand")
        wording = _IN_ONE_BREATH.get((usual, fault.kind), usual)
        return because(f"usually-{wording}", why=fault, **facts)

    def notes(self, option: Option[Move]) -> list[Reason]:
        """Quote the rules that bear on a move. A rule that points away from the advice is left out, unless it fails."""
        notes = []
        quotes_the_same = self._cause and method.follows_basic_rule(self._view, self._move)
        if self.is_exception(option) and option.move != self._move and not quotes_the_same:
            notes.append(because("sette-basic-rule", draw_on=method.NUMBERS.draw_on))
        if self._line is None:
            return notes
        facts = {"move": self._move, "number": method.NUMBERED.index(self._line) + 1}
        rule = method.wording(self._line)
        if self._cause:
            kind = "sette-method-followed" if option.move == self._move else "sette-method-fails"
            notes += [because(kind, **facts, rule=rule), self._cause]
        elif self._agrees or option.move == self._move:
            notes.append(because("sette-method-says", **facts, rule=rule))
        return notes


def _cause(view: View, dealer: Dealer, move: Move) -> Reason:
    """Find why the method's move is a fault, by changing one thing after another until it no longer is."""
    if view.seat == view.dealer:
        return because("method-reads-little")
    piles = tuple(replace(pile, from_discards=False) for pile in view.piles[view.seat])
    alone = View(rules=view.rules, piles=(piles, (Pile((None,)),)), seat=0, playing=view.playing)
    usual = StandAt(method.NUMBERS.dealer_stands_on)
    if _works(alone, dealer, move):
        return because("method-counts-no-cards")
    if dealer != usual and _works(alone, usual, move):
        return because("method-expects-another-dealer", total=usual.stands_on)
    standard = replace(CASA_FERRI, min_bet=view.rules.min_bet, max_bet=view.rules.max_bet)
    if view.rules != standard and _works(replace(alone, rules=standard), usual, move):
        return because("method-expects-other-rules")
    return because("method-is-simple")


@lru_cache(maxsize=512)
def _works(view: View, dealer: Dealer, move: Move) -> bool:
    """Return whether the method makes this move here, and the move is no fault."""
    if method.taught(view) != move:
        return False
    options, _ = to_the_end(player.options(view, dealer))
    return not any(option.move == move and grade_of(option).is_fault for option in options)
