"""Practice: for each skill, a fresh exercise at a level from 1 to 3."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice, permutations

from cards.chance import Chance, Seed
from cards.exercise import AdvisorKey, Exercise
from cards.habits import TURNED, losses_in, tested
from cards.sette.advisor import USUAL_DEALER
from cards.sette.counting import TOP
from cards.sette.dealers import Dealer, Reader, StandAt
from cards.sette.deck import DECK, MATTA, rest_of_deck
from cards.sette.exercises import counting, decisions, rounds, settling
from cards.sette.exercises.positions import NO_HOUSE_MOVES, ONE_BET, given_pile, pile_or_any, positions
from cards.sette.habits import HABITS, habit_of
from cards.sette.moves import Action
from cards.sette.round import Round
from cards.sette.rules import CASA_FERRI

_GAPS = {1: (0.4, 99.0), 2: (0.22, 0.4), 3: (0.0, 0.22)}
"""The closer the choice, the harder."""
_CARDS = {1: range(1, 3), 2: range(3, 4), 3: range(4, 9)}
"""And the longer the pile."""
_FOR_A_HABIT = 12
"""The most positions to ask the advisor about."""


def drill(skill: str, level: int = 1, idea: str = "", seed: Seed = None) -> Exercise:
    """`idea` is a house move to bring back, such as "split", or a habit to practise, if a position for it turns up."""
    chance = Chance(seed)
    exercise = _on_a_habit(idea, level, chance) if idea in HABITS else None
    return replace(exercise or SKILLS[skill](level, idea, chance), skill=skill, level=level)


def _on_a_habit(habit: str, level: int, chance: Chance) -> Exercise | None:
    skill = HABITS[habit]
    rules = {"draw or stand": NO_HOUSE_MOVES, "house moves": ONE_BET}.get(skill, CASA_FERRI)
    # How a card is drawn matters only to a dealer who reads the table.
    dealer = Reader() if skill == "dealing" or habit == "wrong-way" else _dealer(level, chance)

    def offers_it(at: Round) -> bool:
        pairs = permutations(decisions.offered(view := at.view(at.turn or 0)), 2)
        return any(habit_of(view, *pair) == habit for pair in pairs)

    turned, other = chance.happens(TURNED), None
    rounds = filter(offers_it, positions(chance, rules, level if skill == "dealing" else 1))
    for found in decisions.clear(islice(rounds, _FOR_A_HABIT), dealer):
        assert isinstance(found.key, AdvisorKey)
        bearing = partial(tested, habit_of, found.state.view(found.state.turn), losses_in(found.key.advice))
        if habit in bearing(turned):
            return found
        other = other or (found if habit in bearing(not turned) else None)
    return other


def _dealer(level: int, chance: Chance) -> Dealer:
    return chance.pick((USUAL_DEALER, Reader(), StandAt(6))[:level])


def _totals(level: int, idea: str, chance: Chance) -> Exercise:
    if level > 1 and chance.happens(0.5):
        return (counting.name_the_pile if level == 2 else counting.which_cards_are_safe)(seed=chance.seed())
    pile = pile_or_any(None, chance, lambda pile: 1 < len(pile.cards) in _CARDS[level] and not pile.count.matta)
    return counting.count_the_pile(pile.known, seed=chance.seed())


def _matta(level: int, idea: str, chance: Chance) -> Exercise:
    """Straight from the deck: a long pile with the matta is too rare to wait for in play."""
    count = chance.pick(_CARDS[level][:2])
    while True:
        cards = (*chance.shuffled(rest_of_deck([MATTA]))[: count - 1], MATTA)
        if given_pile(cards).count.least <= TOP:
            return counting.what_is_the_matta(cards, seed=chance.seed())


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
    dealer = _dealer(level, chance)
    values = chance.pick(decisions.bets_by_gap(dealer))
    half = (len(values) + 1) // 2
    value = chance.pick({1: values[-half:], 2: values, 3: values[:half]}[level])
    card = chance.pick([card for card in DECK if card.value == value])
    return decisions.make_the_bet([card], dealer=dealer, seed=chance.seed())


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
