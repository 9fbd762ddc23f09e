"""Where the figures overrule a rule of thumb, and by how much."""

from collections.abc import Iterator, Sequence

from cards.advice import Option
from cards.euchre import maxims
from cards.euchre.moves import Move
from cards.euchre.view import View
from cards.grades import NOISE
from cards.reasons import Reason, because

LEAST = 0.005
"""Points. Less than this would be shown as nothing."""


def following(view: View, options: Sequence[Option[Move]]) -> dict[int, Option[Move]]:
    """For each rule that applies, the best option that keeps to it. `options` has the best first."""
    return {number: next(o for o in options if o.move in moves) for number, moves in maxims.applying(view).items()}


def departures(view: View, options: Sequence[Option[Move]]) -> Iterator[tuple[Move, Reason]]:
    """Reasons for the best move, and for the move that the rule would have made."""
    for number, kept in following(view, options).items():
        if kept.loss >= LEAST:
            kind = "exception" if kept.loss > NOISE * kept.loss_error else "slight-exception"
            reason = because(
                kind, rule=because(f"maxim-{number}"), clause=f"E7.{number}", move=kept.move, loss=kept.loss
            )
            yield options[0].move, reason
            if kind == "exception":
                yield kept.move, because("rule-fails", rule=reason.facts["rule"], clause=f"E7.{number}")
