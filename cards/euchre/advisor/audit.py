"""A rule of thumb measured against the advisor."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import fmean, stdev

from cards.chance import Chance, Seed
from cards.euchre import maxims
from cards.euchre.advisor import advise, instinct
from cards.euchre.advisor.departures import LEAST, following
from cards.euchre.deal import Deal
from cards.euchre.view import View
from cards.grades import grade


@dataclass(frozen=True)
class Audit:
    rule: int
    positions: int
    agreement: float
    """How often the advisor's best move keeps to the rule."""
    faulted: float
    """How often keeping to the rule is graded an inaccuracy or worse."""
    cost: float
    """The points lost on average by the best move that keeps to the rule."""
    error: float
    exception: str
    """The text of the deal in which the rule cost the most."""


def positions(rule: int, chance: Chance) -> Iterator[tuple[Deal, View]]:
    """Positions from the networks' self-play to which a rule of E7 applies."""
    while True:
        deal = Deal.from_seed(chance.seed())
        while deal.turn is not None and (deal.trump is None or rule not in maxims.ONLY_FOR_BIDS):
            view = deal.view(deal.turn)
            if rule in maxims.applying(view):
                yield deal, view
            deal = deal.after(instinct.choose(view))


def audit(rule: int, count: int = 200, seed: Seed = 1) -> Audit:
    chance, losses, faults = Chance(seed), {}, 0
    for deal, view in islice(positions(rule, chance), count):
        advice = advise(view, seed=chance.seed())
        kept = following(view, advice.options)[rule]
        losses[deal] = kept.loss
        faults += grade(advice, kept.move).is_fault
    each = list(losses.values())
    agreement, worst = fmean(loss < LEAST for loss in each), max(losses, key=losses.__getitem__)
    return Audit(rule, count, agreement, faults / count, fmean(each), stdev(each) / count**0.5, str(worst))
