"""Puts together each option's reasons: the one idea that compares it with another move, then notes, then figures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cards.advice import Option
from cards.grades import grade_of
from cards.reasons import Reason, because
from cards.sette.advisor.why.ideas import BARE_FAULT, BARE_MERIT, WAYS, Case, Story, Way
from cards.sette.advisor.why.method_citations import Citation
from cards.sette.engine.counting import Kind
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.view import View
from cards.sette.method import NUMBERS
from cards.sette.players.dealers import Dealer, StandAt

EVEN = 0.02
"""Moves are equal if they are no further apart than this share of the stake, or than the error in the gap."""
STAND = Move(Action.STAND)
Stories = dict[tuple[Move, Move], Story]
"""What an example must show, for each pair of a better move and a worse one."""


class _Wording(NamedTuple):
    """What is said about one move, and the move that it is compared with."""

    versus: Move | None
    lead: Sequence[Reason]
    notes: Sequence[Reason] = ()
    details: Sequence[Reason] = ()


def explained(
    view: View, dealer: Dealer, options: Sequence[Option[Move]], case: Case
) -> tuple[tuple[Option[Move], ...], Stories]:
    """Add reasons to the options, which come with the best first."""
    explainer = _Explainer(view, dealer, options, case)
    return tuple(map(explainer.with_reasons, options)), explainer.stories


class _Explainer:
    def __init__(self, view: View, dealer: Dealer, options: Sequence[Option[Move]], case: Case) -> None:
        self._view, self._case = view, case
        self._idea = cache(case.idea)
        self._best = options[0].move
        self._worse = [option for option in options if option.loss > max(EVEN, option.loss_error)]
        self._equal = [option.move for option in options if option not in self._worse]
        self._citation = Citation(view, dealer, options, self._equal)
        self._reads = not isinstance(dealer, StandAt)
        self.stories = Stories()

    def with_reasons(self, option: Option[Move]) -> Option[Move]:
        wording = self._for_a_best_move(option) if option.move in self._equal else self._for_a_worse_move(option)
        notes = [*wording.notes, *self._citation.notes(option)]
        shown = [*wording.lead, *notes]
        figures = [figure for figure in (*wording.details, *self._case.figures(option.move)) if figure not in shown]
        return replace(
            option, reasons=(*shown, *figures), versus=wording.versus, lead=len(wording.lead), notes=len(notes)
        )

    def _for_a_worse_move(self, option: Option[Move]) -> _Wording:
        """Say what is wrong with a move, and then what to do instead."""
        best, move = self._best, option.move
        idea = self._idea(best, move)
        self.stories[best, move] = idea.story
        fault = idea.fault
        if not grade_of(option).is_fault:
            lead = [because("slightly-worse", other=best)]
            why = idea.merit if fault.kind == BARE_FAULT else fault
            if why:
                lead.append(why)
            return _Wording(best, lead, details=idea.details)
        if self._citation.is_exception(option):
            fault = self._citation.as_exception(move, fault)
        elif {best, move} == WAYS:
            total = self._view.pile.worth(self._view.rules).total
            kind = "right-to-draw-high" if total > NUMBERS.draw_on else "right-to-draw"
            fault = because(kind, why=fault, total=total)
        remedy = idea.remedy or self._remedy(move)
        notes = [idea.merit] if idea.merit and idea.fault.kind == BARE_FAULT else []
        for twin in self._worse:
            if {twin.move, move} == WAYS and twin.loss < option.loss and grade_of(twin) != grade_of(option):
                notes.append(because("way-is-worse", way=Way(move.action), other=Way(twin.move.action)))
        return _Wording(best, [fault, remedy], notes, idea.details)

    def _remedy(self, worse: Move) -> Reason:
        """Name the best move in a few words."""
        best = self._best
        if worse.action is Action.BET:
            return because(f"{best.action}-instead-of-bet", move=best, best=best.number, number=worse.number)
        if best in WAYS:
            return because(self._how_to_draw(worse), move=best, way=Way(best.action))
        if best == STAND and self._view.pile.worth(self._view.rules).kind is Kind.BUST:
            return because("instead-bluff", move=best)
        return because(f"instead-{best.action}", move=best, best=best.number)

    def _how_to_draw(self, worse: Move) -> str:
        """Return the kind of remedy for a draw. It names a way only if the other is a fault, and then says why."""
        if worse in WAYS:
            return "instead-draw-this-way"
        if not any(option.move in WAYS and grade_of(option).is_fault for option in self._worse):
            return "instead-hit"
        if self._best.action is Action.HIT:
            return "instead-draw-this-way" if self._view.pile.covered is None else "instead-keep-hidden"
        return "instead-hide-new-card" if self._reads or not self._view.rules.bluff else "instead-keep-a-bluff"

    def _for_a_best_move(self, option: Option[Move]) -> _Wording:
        """Say why a move is the best, or as good as the best."""
        move = option.move
        equality = self._equal_move(option)
        if not self._worse:
            remark = self._case.level(move)
            lead = [remark] if move.action is Action.PILE else [equality, remark]
            return _Wording(None, list(filter(None, lead)) or [because("sette-only-move", move=move)])
        nearest = self._worse[0].move
        idea = self._idea(move, nearest)
        merit = self._merit(move, nearest)
        notes = []
        if {move, nearest} == WAYS and any(other.move == STAND for other in self._worse):
            # Why to draw at all matters more than which way to draw.
            notes.append(merit)
            merit = self._merit(move, STAND)
        if equality and option.loss and {move, self._best} != WAYS:
            return _Wording(None, [equality], [merit], idea.details)
        if equality and move.action is not Action.BET:
            notes.append(equality)
        if option.loss:
            return _Wording(None, [merit], notes, idea.details)
        self.stories[move, nearest] = idea.story
        return _Wording(nearest, [merit], notes, idea.details)

    def _equal_move(self, option: Option[Move]) -> Reason | None:
        """Name another move that is as good as this one, if there is one."""
        twins = [move for move in self._equal if move != option.move]
        if not twins:
            return None
        if option.loss:
            kind, other = "all-but-as-good", self._best
        else:
            kind, other = "as-good", twins[0 if self._worse else -1]
        return because("either-way-is-as-good" if {option.move, other} == WAYS else kind, move=option.move, other=other)

    def _merit(self, better: Move, worse: Move) -> Reason:
        """Return the reason for the better move. If it has none of its own, it is made from the other move's fault."""
        idea = self._idea(better, worse)
        if idea.merit:
            return idea.merit
        if idea.fault.kind == BARE_FAULT:
            return because(BARE_MERIT, move=better, other=worse)
        if better in WAYS and worse == STAND:
            return because("so-draw", why=idea.fault, move=better)
        if {better, worse} == WAYS:
            return because("so-draw-this-way", why=idea.fault, way=Way(better.action))
        if better == STAND and worse in WAYS:
            return because("so-stand", why=idea.fault, other=worse)
        return because("so-better", why=idea.fault, move=better, other=worse)
