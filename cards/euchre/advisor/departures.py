"""Where the figures overrule a rule of thumb, and by how much."""

from collections.abc import Iterator, Sequence

from cards.advice import Option
from cards.euchre.engine.moves import Move
from cards.euchre.engine.view import View
from cards.euchre.players import maxims
from cards.grades import grade_of
from cards.reasons import Reason, because

LEAST = 0.005
"""Points. Less than this would be shown as nothing."""


def following(view: View, options: Sequence[Option[Move]]) -> dict[int, Option[Move]]:
    """For each rule that applies, the best option that keeps to it. `options` has the best first."""
    return {number: next(o for o in options if o.move in moves) for number, moves in maxims.applying(view).items()}


def departures(view: View, options: Sequence[Option[Move]]) -> Iterator[tuple[Move, Reason]]:
    """Yield reasons for the best move where it breaks a rule, and for each faulted move that follows that rule."""
    best = options[0]
    for broken in maxims.broken_by(view, best.move):
        kept = [option for option in options if option.move in broken.moves]
        facts = {"rule": because(broken.wording), "clause": f"E7.{broken.number}"}
        if grade_of(kept[0]).is_fault:
            yield best.move, because("exception-to-rule", **facts)
            yield best.move, _cost(best, kept[0])
        elif kept[0].loss >= LEAST:
            yield best.move, because("slight-exception", move=kept[0].move, **facts)
        yield from ((option.move, because("rule-fails", **facts)) for option in kept if grade_of(option).is_fault)


def _cost(best: Option[Move], kept: Option[Move]) -> Reason:
    """Return what following the rule costs, in the unit by which the moves were ranked."""
    if kept.by_score:
        return because("exception-costs-by-score", move=kept.move, own=kept.win_chance, best=best.win_chance)
    return because("exception-costs", move=kept.move, loss=kept.loss)
