"""Measures how well each rule of thumb agrees with the advisor, and what following it costs."""

import json
from dataclasses import dataclass
from importlib.resources import files
from itertools import islice
from statistics import fmean, stdev

from cards.chance import Chance, Seed
from cards.euchre.advisor import advise_assuming
from cards.euchre.advisor.departures import LEAST, following
from cards.euchre.engine.public_state import Phase
from cards.euchre.exercises.clear import self_play
from cards.euchre.players import maxims
from cards.grades import grade


@dataclass(frozen=True)
class Audit:
    """The measurements for one rule of thumb."""

    rule: int
    positions: int
    agreement: float
    """How often the advisor's best move keeps to the rule."""
    faulted: float
    """How often keeping to the rule is graded an inaccuracy or worse."""
    cost: float
    """The points lost on average by the best move that keeps to the rule."""
    error: float
    """The standard error of `cost`."""
    exception: str
    """The text of the deal in which the rule cost the most."""


def audit(rule: int, count: int = 200, seed: Seed = 1) -> Audit:
    """Measure a rule of thumb over `count` positions where it applies, taken from the networks' self-play."""
    chance = Chance(seed)
    losses = {}
    faults = 0
    played = self_play(chance, Phase.SECOND_ROUND if rule in maxims.ONLY_FOR_BIDS else Phase.PLAY)
    relevant = ((deal, view) for deal, view, _ in played if rule in maxims.applying(view))
    for deal, view in islice(relevant, count):
        advice = advise_assuming(view, seed=chance.seed())
        best_by_rule = following(view, advice.options)[rule]
        losses[deal] = best_by_rule.loss
        faults += grade(advice, best_by_rule.move).is_fault
    costs = list(losses.values())
    agreement = fmean(loss < LEAST for loss in costs)
    worst = max(losses, key=losses.__getitem__)
    return Audit(rule, count, agreement, faults / count, fmean(costs), stdev(costs) / count**0.5, str(worst))


def shipped_audits() -> dict[int, Audit]:
    """Load the audits that `python -m benchmarks.euchre.rules_of_thumb --json` gave for the shipped weights."""
    rows = json.loads(files(__package__).joinpath("audits.json").read_text(encoding="utf-8"))
    return {row["rule"]: Audit(**row) for row in rows}
