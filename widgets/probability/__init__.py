"""The unit on probability's exercises and experiments, one call to a notebook cell.

    from widgets import probability
    probability.chance_of("5c Fs", "safe")

Whatever a call leaves out is drawn from its `seed`, and "Another one" draws everything afresh.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec, cast

from ipywidgets import HTML

from cards.chance import Seed
from cards.exercise import Exercise
from cards.probability.exercises import averages, conditional, counting, frequency, spread, trees
from cards.probability.experiments import Experiment
from widgets.lessons import cells
from widgets.probability import answers as teachers_answers
from widgets.probability import experiment as bench
from widgets.probability import pool as pooled
from widgets.probability.presenter import PRESENTER
from widgets.ui.buttons import part
from widgets.ui.panel import Panel, Sheet

P = ParamSpec("P")
_CELLS, _USUAL = cells.GameCells(PRESENTER), Experiment.of("bust", "3s Fb")


def _exercise(build: Callable[P, Exercise]) -> Callable[P, Panel]:
    """Turn an exercise builder into a notebook call. "Another one" draws new cards, and keeps the help flags."""

    def another(seed: int, *_args: Any, **kwargs: Any) -> Exercise:
        kept = {name: own for name, own in kwargs.items() if isinstance(own, bool)}
        return cast(Callable[..., Exercise], build)(**kept, seed=seed)

    return _CELLS.exercise(build, another)


practice, lesson_end = _CELLS.practice, _CELLS.lesson_end
mark_the_cards = _exercise(counting.mark_the_cards)
chance_of = _exercise(counting.chance_of)
decide_by_counting = _exercise(counting.decide_by_counting)
share_so_far = _exercise(frequency.share_so_far)
times_to_expect = _exercise(frequency.times_to_expect)
after_a_streak = _exercise(frequency.after_a_streak)
decide_by_trials = _exercise(frequency.decide_by_trials)
fill_in_the_branch = _exercise(trees.fill_in_the_branch)
chance_of_both = _exercise(trees.chance_of_both)
chance_of_just_one = _exercise(trees.chance_of_just_one)
chance_of_at_least_one = _exercise(trees.chance_of_at_least_one)
decide_by_a_tree = _exercise(trees.decide_by_a_tree)
chance_given_a_glimpse = _exercise(conditional.chance_given_a_glimpse)
are_they_independent = _exercise(conditional.are_they_independent)
mark_her_card = _exercise(conditional.mark_her_card)
chance_given_a_stand = _exercise(conditional.chance_given_a_stand)
chance_given_a_pass = _exercise(conditional.chance_given_a_pass)
decide_by_her_stand = _exercise(conditional.decide_by_her_stand)
worth_of_a_bet = _exercise(averages.worth_of_a_bet)
fair_prize = _exercise(averages.fair_prize)
worth_of_standing = _exercise(averages.worth_of_standing)
worth_of_a_card = _exercise(averages.worth_of_a_card)
decide_by_the_average = _exercise(averages.decide_by_the_average)
chance_it_backfires = _exercise(spread.chance_it_backfires)
chance_of_a_bad_run = _exercise(spread.chance_of_a_bad_run)
variance_of_a_bet = _exercise(spread.variance_of_a_bet)
what_the_bank_makes = _exercise(spread.what_the_bank_makes)
decide_by_the_spread = _exercise(spread.decide_by_the_spread)


def try_an_experiment(event: str | None = None, cards: str = "", *, seed: Seed = None) -> Panel:
    """Predict an event's chance, and run trials of it. With no event, it starts from the class's experiment."""
    first = _USUAL if event is None else Experiment.of(event, cards)
    return _CELLS.table(lambda panel: bench.Bench(panel, first, seed, event is None).script(), by_taps=False)


def pool() -> Panel:
    """Show the whole class's trials of one experiment, for the projector."""
    return Panel(PRESENTER.game, PRESENTER.scene, partial(pooled.script, usual=_USUAL))


def answers(lesson: str) -> Sheet:
    """Show the answers to a lesson such as `01-counting-outcomes`, folded."""
    return Sheet("cs-sheet", part(HTML, "cs-tally", value=teachers_answers.of_lesson(f"{PRESENTER.game}/{lesson}")))


__all__ = [
    "after_a_streak",
    "answers",
    "are_they_independent",
    "chance_given_a_glimpse",
    "chance_given_a_pass",
    "chance_given_a_stand",
    "chance_it_backfires",
    "chance_of",
    "chance_of_a_bad_run",
    "chance_of_at_least_one",
    "chance_of_both",
    "chance_of_just_one",
    "decide_by_a_tree",
    "decide_by_counting",
    "decide_by_her_stand",
    "decide_by_the_average",
    "decide_by_the_spread",
    "decide_by_trials",
    "fair_prize",
    "fill_in_the_branch",
    "lesson_end",
    "mark_her_card",
    "mark_the_cards",
    "pool",
    "practice",
    "share_so_far",
    "times_to_expect",
    "try_an_experiment",
    "variance_of_a_bet",
    "what_the_bank_makes",
    "worth_of_a_bet",
    "worth_of_a_card",
    "worth_of_standing",
]
