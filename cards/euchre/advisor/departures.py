"""Reasons for when the advisor's figures overrule a rule of thumb, and what following the rule would cost."""

from collections.abc import Iterator, Sequence

from cards.advice import Option
from cards.euchre.engine.moves import Move
from cards.euchre.engine.view import View
from cards.euchre.players import maxims
from cards.grades import grade_of
from cards.reasons import Reason, because

LEAST = 0.005
"""The smallest loss, in points, that is worth reporting. Less than this would be shown as zero."""


def following(view: View, options: Sequence[Option[Move]]) -> dict[int, Option[Move]]:
    """Return the best option that follows each rule that applies, by rule number. `options` has the best first."""
    return {
        number: next(option for option in options if option.move in moves)
        for number, moves in maxims.applying(view).items()
    }


def departures(view: View, options: Sequence[Option[Move]]) -> Iterator[tuple[Move, Reason]]:
    """Yield reasons for the best move where it breaks a rule, and for each faulted move that follows that rule."""
    best = options[0]
    for broken in maxims.broken_by(view, best.move):
        by_the_rule = [option for option in options if option.move in broken.moves]
        facts = {"rule": because(broken.wording), "clause": f"E7.{broken.number}"}
        if grade_of(by_the_rule[0]).is_fault:
            yield best.move, because("exception-to-rule", **facts)
            yield best.move, _cost(best, by_the_rule[0])
        elif by_the_rule[0].loss >= LEAST:
            yield best.move, because("slight-exception", move=by_the_rule[0].move, **facts)
        yield from (
            (option.move, because("rule-fails", **facts)) for option in by_the_rule if grade_of(option).is_fault
        )


def _cost(best: Option[Move], by_the_rule: Option[Move]) -> Reason:
    """Return what following the rule costs, in the unit by which the moves were ranked."""
    if by_the_rule.by_score:
        return because(
            "exception-costs-by-score", move=by_the_rule.move, own=by_the_rule.win_chance, best=best.win_chance
        )
    return because("exception-costs", move=by_the_rule.move, loss=by_the_rule.loss)
