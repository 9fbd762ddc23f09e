"""Practice: for each skill, a fresh exercise at a level from 1 to 3."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from cards.chance import Chance, Seed
from cards.exercise import Exercise
from cards.sette.advisor import USUAL_DEALER
from cards.sette.dealers import Dealer, Reader, StandAt
from cards.sette.exercises import counting, decisions, rounds, settling
from cards.sette.exercises.positions import pile_or_any
from cards.sette.moves import Action

_GAPS = {1: (0.4, 99.0), 2: (0.22, 0.4), 3: (0.0, 0.22)}
"""The closer the choice, the harder."""


def drill(skill: str, level: int = 1, idea: str = "", seed: Seed = None) -> Exercise:
    """`idea` is a house move to bring back, such as "split"."""
    return replace(SKILLS[skill](level, idea, Chance(seed)), skill=skill, level=level)


def _dealer(level: int, chance: Chance) -> Dealer:
    return chance.pick((USUAL_DEALER, Reader(), StandAt(6))[:level])


def _totals(level: int, idea: str, chance: Chance) -> Exercise:
    if level == 1:
        pile = pile_or_any(None, chance, lambda pile: len(pile.cards) > 1 and not pile.count.matta)
        return counting.count_the_pile(pile.known, seed=chance.seed())
    return (counting.which_cards_are_safe if level == 2 else counting.name_the_pile)(seed=chance.seed())


def _matta(level: int, idea: str, chance: Chance) -> Exercise:
    pile = pile_or_any(None, chance, lambda pile: pile.count.matta and len(pile.cards) >= level, matta=True)
    return counting.what_is_the_matta(pile.known, seed=chance.seed())


def _draw_or_stand(level: int, idea: str, chance: Chance) -> Exercise:
    return decisions.fresh_draw_or_stand(chance, _dealer(level, chance), _GAPS[level])


def _house_moves(level: int, idea: str, chance: Chance) -> Exercise:
    """What the rules allow, and more often as the level rises, whether a house move is wise."""
    if idea in decisions.HOUSE_MOVES or chance.happens(level / 4):
        action = Action(idea) if idea in decisions.HOUSE_MOVES else chance.pick(decisions.HOUSE_MOVES)
        for found in decisions.clear(islice(decisions.offering(action, chance), 4), _dealer(level, chance)):
            return replace(found, idea=action.value)
    return rounds.what_may_you_do(seed=chance.seed())


def _betting(level: int, idea: str, chance: Chance) -> Exercise:
    return decisions.fresh_bet(chance, _dealer(level, chance))


def _settling(level: int, idea: str, chance: Chance) -> Exercise:
    return settling.settling_of(chance, {1: (1, -1, 2), 2: (1, -1, 2, -2), 3: settling.BETS}[level])


def _dealing(level: int, idea: str, chance: Chance) -> Exercise:
    return decisions.fresh_deal(chance, level, _GAPS[level])


SKILLS: dict[str, Callable[[int, str, Chance], Exercise]] = {
    "totals": _totals,
    "the matta": _matta,
    "draw or stand": _draw_or_stand,
    "betting": _betting,
    "house moves": _house_moves,
    "settling": _settling,
    "dealing": _dealing,
}
"""In the order that the course teaches them."""
