"""A rule of thumb measured against the advisor."""

import json
from dataclasses import dataclass
from importlib.resources import files
from itertools import islice
from statistics import fmean, stdev

from cards.chance import Chance, Seed
from cards.euchre.advisor import advise
from cards.euchre.advisor.departures import LEAST, following
from cards.euchre.engine.public_state import Phase
from cards.euchre.exercises.clear import self_play
from cards.euchre.players import maxims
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


def audit(rule: int, count: int = 200, seed: Seed = 1) -> Audit:
    """Over positions from the networks' self-play to which the rule applies."""
    chance, losses, faults = Chance(seed), {}, 0
    played = self_play(chance, Phase.SECOND_ROUND if rule in maxims.ONLY_FOR_BIDS else Phase.PLAY)
    for deal, view in islice(((deal, view) for deal, view, _ in played if rule in maxims.applying(view)), count):
        advice = advise(view, seed=chance.seed())
        kept = following(view, advice.options)[rule]
        losses[deal] = kept.loss
        faults += grade(advice, kept.move).is_fault
    each = list(losses.values())
    agreement, worst = fmean(loss < LEAST for loss in each), max(losses, key=losses.__getitem__)
    return Audit(rule, count, agreement, faults / count, fmean(each), stdev(each) / count**0.5, str(worst))


def shipped_audits() -> dict[int, Audit]:
    """What `python -m benchmarks.euchre.rules_of_thumb --json` gave for the shipped weights."""
    rows = json.loads(files("cards.euchre").joinpath("audits.json").read_text(encoding="utf-8"))
    return {row["rule"]: Audit(**row) for row in rows}
