"""Makes fresh probability exercises for practice, homework and worksheets, by skill and level."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cards.chance import Chance, Seed
from cards.exercise import Exercise
from cards.probability.exercises import averages, conditional, counting, frequency, spread, trees

Builder = Callable[..., Exercise]
SKILLS: dict[str, tuple[tuple[Builder, ...], ...]] = {
    counting.SKILL: (
        (counting.mark_the_cards, counting.chance_of, counting.chance_of, counting.decide_by_counting),
        (counting.chance_of, counting.chance_of, counting.decide_by_counting),
        (
            partial(counting.chance_of, event="bust"),
            partial(counting.chance_of, event="trump"),
            counting.decide_by_counting,
        ),
    ),
    frequency.SKILL: (
        (frequency.share_so_far, frequency.times_to_expect, frequency.after_a_streak),
        (frequency.times_to_expect, frequency.after_a_streak, frequency.decide_by_trials),
        (partial(frequency.times_to_expect, event="bust"), frequency.after_a_streak, frequency.decide_by_trials),
    ),
    trees.SKILL: (
        (
            trees.fill_in_the_branch,
            partial(trees.chance_of_both, filled=True),
            partial(trees.chance_of_just_one, filled=True),
        ),
        (trees.chance_of_both, trees.chance_of_just_one, partial(trees.chance_of_at_least_one, filled=True)),
        (trees.chance_of_just_one, trees.chance_of_at_least_one, trees.decide_by_a_tree),
    ),
    conditional.SKILL: (
        (conditional.chance_given_a_glimpse, conditional.mark_her_card, conditional.chance_given_a_stand),
        (
            conditional.chance_given_a_stand,
            conditional.chance_given_a_pass,
            conditional.are_they_independent,
            conditional.decide_by_her_stand,
        ),
        (
            partial(conditional.mark_her_card, drew=True),
            partial(conditional.chance_given_a_stand, drew=True),
            conditional.chance_given_a_pass,
        ),
    ),
    averages.SKILL: (
        (averages.worth_of_a_bet, averages.worth_of_standing, partial(averages.worth_of_a_card, counted=True)),
        (averages.worth_of_a_bet, averages.fair_prize, averages.worth_of_a_card),
        (averages.fair_prize, averages.worth_of_a_card, averages.decide_by_the_average),
    ),
    spread.SKILL: (
        (spread.chance_it_backfires, spread.chance_of_a_bad_run, spread.what_the_bank_makes),
        (spread.chance_of_a_bad_run, spread.variance_of_a_bet, spread.decide_by_the_spread),
        (spread.variance_of_a_bet, spread.what_the_bank_makes, spread.decide_by_the_spread),
    ),
}
"""For each skill, the builders to pick from at levels 1, 2 and 3. One that is listed twice comes up more often."""


def _name(build: Builder) -> str:
    return str(getattr(build, "func", build).__name__)


BUILDERS: dict[str, Builder] = {
    _name(build): getattr(build, "func", build)
    for levels in SKILLS.values()
    for builders in levels
    for build in builders
}


def drill(skill: str, level: int = 1, idea: str = "", seed: Seed = None) -> Exercise:
    """Make a fresh exercise for a skill. `idea` names a builder, to bring back a kind of question that was missed."""
    chance = Chance(seed)
    levels = SKILLS[skill]
    at_this_level = levels[level - 1]
    named = [builder for builders in (at_this_level, *levels) for builder in builders if _name(builder) == idea]
    build = chance.pick(named[:1] or at_this_level)
    return replace(build(seed=chance.seed()), level=level, idea=_name(build))
