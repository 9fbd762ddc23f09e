"""The questions for the timed sprint: which card wins, and which cards may be played."""

from collections.abc import Callable, Iterator
from itertools import cycle

from cards.chance import Chance
from cards.euchre.exercises.rules.tricks import which_card_wins, which_may_you_play
from cards.exercise import Exercise, repeatable


def questions(chance: Chance) -> Iterator[Exercise]:
    """Yield questions without end, in a fixed pattern so that scores can be compared.

    The same cards in another order are not asked again.
    """
    asked = set[object]()
    pattern: tuple[Callable[..., Exercise], ...] = which_card_wins, which_card_wins, which_may_you_play
    for build in cycle(pattern):
        exercise = repeatable(build, seed=chance.below(10**9))
        key = (str(exercise.question), frozenset(exercise.choices))
        if key not in asked:
            asked.add(key)
            yield exercise
