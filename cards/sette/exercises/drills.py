"""Makes practice drills: a fresh exercise for any skill, at a level from 1 to 3."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice, permutations

from cards.chance import Chance, Seed
from cards.exercise import AdvisorKey, Exercise
from cards.habits import TURNED, losses_in, tested
from cards.sette.advisor import USUAL_DEALER
from cards.sette.analysis.partial_view import staged
from cards.sette.engine.counting import TOP, Kind
from cards.sette.engine.deck import DECK, MATTA, rest_of_deck
from cards.sette.engine.moves import Action
from cards.sette.engine.piles import Pile
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.exercises import decisions
from cards.sette.exercises.positions import at_one_bet, given_pile, pile_or_any, positions, without_house_moves
from cards.sette.exercises.rules import counting, rounds, settling
from cards.sette.habits import HABITS, habit_of
from cards.sette.players.dealers import Dealer, Reader, StandAt
from cards.sette.setup import Setup
from cards.setup import changed

_GAPS = {1: (0.4, 99.0), 2: (0.22, 0.4), 3: (0.0, 0.22)}
"""For each level, the range for what the nearest wrong move loses. The closer the choice, the harder it is."""
_CARDS = {1: range(1, 3), 2: range(3, 4), 3: range(4, 9)}
"""For each level, how many cards a pile has. The longer the pile, the harder it is."""
_FOR_A_HABIT = 12
"""The most positions to ask the advisor about, when looking for one that tests a habit."""
_MOST_POSITIONS = 4000
"""The most positions to look through for a habit, since a table's rules may have no room for it."""
_COUNTING = ("traditional_matta", "matta_makes_amble", "double_seven", "matta_makes_double_seven")
_ALLOWING = (*_COUNTING, "sit_out", "swap", "bluff_needs_cover", "must_stand_on_the_top", "amble_after_split")
"""Some questions quote Casa Ferri's version of these rules, and are not asked at a table that differs."""
_SWITCHES = dict(zip(decisions.HOUSE_MOVES, ("sit_out", "swap", "bluff", "split", "ace_as_figure"), strict=True))


def drill(skill: str, level: int = 1, idea: str = "", seed: Seed = None, setup: str = "") -> Exercise:
    """Make a fresh exercise for a skill.

    `idea` is a house move to bring back, such as "split", or a habit to practice, if a position for it turns up.
    `setup` is the text of the table setup whose rules to follow. If those rules have no use for the skill, a
    draw-or-stand question is asked instead.
    """
    chance = Chance(seed)
    table = Setup.read(setup) or Setup()
    exercise = _on_a_habit(idea, level, chance, table.rules) if idea in HABITS else None
    exercise = exercise or SKILLS[skill](level, idea, chance, table.rules)
    if not exercise:
        return drill("draw or stand", level, "", chance.seed(), setup)
    return replace(exercise, skill=skill, level=level, house=table.house_rules())


def _on_a_habit(habit: str, level: int, chance: Chance, rules: Rules) -> Exercise | None:
    """Return a clear decision that tests the habit, or None if none turns up soon."""
    skill = HABITS[habit]
    rules = {"draw or stand": without_house_moves(rules), "house moves": at_one_bet(rules)}.get(skill, rules)
    # How a card is drawn matters only to a dealer who reads the table.
    dealer = Reader() if skill == "dealing" or habit == "wrong-way" else _dealer(level, chance)

    def offers_the_habit(at: Round) -> bool:
        view = at.view(at.turn or 0)
        pairs = permutations(decisions.offered(view), 2)
        return any(habit_of(view, *pair) == habit for pair in pairs)

    turned = chance.happens(TURNED)
    fallback = None
    rounds = filter(
        offers_the_habit, islice(positions(chance, rules, level if skill == "dealing" else 1), _MOST_POSITIONS)
    )
    for found in decisions.clear(islice(rounds, _FOR_A_HABIT), dealer):
        assert isinstance(found.key, AdvisorKey)
        habits_tested = partial(tested, habit_of, found.state.view(found.state.turn), losses_in(found.key.advice))
        if habit in habits_tested(turned):
            return found
        if fallback is None and habit in habits_tested(not turned):
            fallback = found
    return fallback


def _dealer(level: int, chance: Chance) -> Dealer:
    return chance.pick((USUAL_DEALER, Reader(), StandAt(6))[:level])


def _totals(level: int, idea: str, chance: Chance, rules: Rules) -> Exercise:
    if level > 1 and not changed(rules, CASA_FERRI, _COUNTING) and chance.happens(0.5):
        return (counting.name_the_pile if level == 2 else counting.which_cards_are_safe)(seed=chance.seed())

    def wanted(pile: Pile) -> bool:
        plain = not pile.count.matta and pile.worth(rules) == pile.worth(CASA_FERRI)
        return plain and 1 < len(pile.cards) in _CARDS[level]

    pile = pile_or_any(None, chance, wanted)
    return counting.count_the_pile(pile.known, seed=chance.seed())


def _matta(level: int, idea: str, chance: Chance, rules: Rules) -> Exercise:
    """Ask about the matta in a pile dealt straight from the deck, since a long one is too rare to wait for in play."""
    count = chance.pick(_CARDS[level][:2])
    while True:
        cards = (*chance.shuffled(rest_of_deck([MATTA]))[: count - 1], MATTA)
        pile = given_pile(cards)
        if pile.count.least <= TOP and pile.worth(rules).kind is not Kind.DOUBLE_SEVEN:
            return counting.matta_under(rules, cards, chance.seed())


def _draw_or_stand(level: int, idea: str, chance: Chance, rules: Rules) -> Exercise:
    return decisions.fresh_draw_or_stand(chance, _dealer(level, chance), _GAPS[level], rules)


def _house_moves(level: int, idea: str, chance: Chance, rules: Rules) -> Exercise | None:
    """Ask what the rules allow or, more often as the level rises, whether a house move is wise."""
    allowed = [action for action, switch in _SWITCHES.items() if getattr(rules, switch)]
    can_quote_rules = not changed(rules, CASA_FERRI, _ALLOWING)
    if allowed and (idea in allowed or not can_quote_rules or chance.happens(level / 4)):
        action = Action(idea) if idea in allowed else chance.pick(allowed)
        offers = islice(decisions.offering(action, chance, rules), 4 if can_quote_rules else 12)
        for found in decisions.clear(offers, _dealer(level, chance)):
            return replace(found, idea=action.value)
    return rounds.allowed_under(rules, chance.seed()) if can_quote_rules else None


def _betting(level: int, idea: str, chance: Chance, rules: Rules) -> Exercise | None:
    dealer = _dealer(level, chance)
    if rules.min_bet == rules.max_bet or not (bets := decisions.bets_by_gap(dealer, rules)):
        return None
    values = chance.pick(bets)
    half = (len(values) + 1) // 2
    value = chance.pick({1: values[-half:], 2: values, 3: values[:half]}[level])
    card = chance.pick([card for card in DECK if card.value == value])
    return decisions.decision(staged([card], rules=rules, chance=Chance(chance.seed())), dealer)


def _settling(level: int, idea: str, chance: Chance, rules: Rules) -> Exercise:
    return settling.settling_of(chance, {1: (1, -1, 2), 2: (1, -1, 2, -2), 3: settling.BETS}[level], rules)


def _dealing(level: int, idea: str, chance: Chance, rules: Rules) -> Exercise:
    return decisions.fresh_deal(chance, level, _GAPS[level], rules)


SKILLS: dict[str, Callable[[int, str, Chance, Rules], Exercise | None]] = {
    "totals": _totals,
    "the matta": _matta,
    "draw or stand": _draw_or_stand,
    "betting": _betting,
    "house moves": _house_moves,
    "settling": _settling,
    "dealing": _dealing,
}
"""The drill maker for each skill, in the order that the course teaches them."""
