"""What the coach says after a mistake, and after a deal."""

from collections.abc import Callable
from typing import Any

from cards.exercise import cost_of
from cards.reasons import Reason, because
from cards.review import Decision, Review
from cardschool.words import names
from cardschool.words.language import _
from widgets import markup


def fault(decision: Decision[Any, Any]) -> tuple[list[Reason], str, str]:
    """Reasons, a heading and more, as `Panel.tell` takes them: what the move cost, and why another was better."""
    own, best = decision.option, decision.advice.options[0]
    better = [because("better-was", move=best.move), *(reason for reason in best.reasons if reason not in own.reasons)]
    more = markup.paragraph(better) + markup.option_bars(decision.advice, decision.move)
    return [*own.reasons, cost_of(decision.advice, decision.move)], names.name(decision.grade) + ".", more


def verdict(review: Review[Any, Any] | None, costliest: Callable[[Decision[Any, Any]], Reason]) -> str:
    """HTML: the costliest decision, and the result split into cards, skill and luck."""
    if review is None:
        return markup.paragraph([because("no-decisions")])
    worst = review.costliest
    told = [costliest(worst), worst.advice.options[0].reasons[0]] if worst else [because("no-faults")]
    return markup.paragraph(told) + result_bars(review.worth, review.given_up, review.luck, review.result)


def result_bars(cards: float, given_up: float, luck: float, result: int) -> str:
    parts = {_("Your cards"): cards, _("Your play"): -given_up, _("Luck"): luck, _("Result"): float(result)}
    return markup.point_bars(_("What made the result"), parts, _("Result"))
