"""The sprint's questions: what a pile makes, with the matta in about one in three."""

from collections.abc import Iterator

from cards.chance import Chance
from cards.exercise import Exercise, repeatable
from cards.sette.engine.counting import TOP, Count
from cards.sette.engine.deck import MATTA, rest_of_deck
from cards.sette.engine.rules import CASA_FERRI
from cards.sette.exercises.rules.counting import count_the_pile
from cards.text import write_cards

MOST = 200
"""There are not many more piles of up to five cards."""


def questions(chance: Chance) -> Iterator[Exercise]:
    """Piles that could have been drawn, and no two with the same values."""
    asked = set[tuple[int, ...]]()
    while len(asked) < MOST:
        size, wild = chance.pick((2, 3, 3, 3, 4, 4, 5)), chance.happens(0.25)
        for _ in range(20):
            cards = chance.shuffled((*[MATTA] * wild, *chance.shuffled(rest_of_deck([MATTA]))[: size - wild]))
            values = tuple(sorted(card.value for card in cards))
            drawn_to = (Count.of(cards[:held]) for held in range(1, size))
            if values not in asked and all(each.worth(CASA_FERRI).halves < TOP or each.cards == 1 for each in drawn_to):
                asked.add(values)
                yield repeatable(count_the_pile, write_cards(cards), seed=chance.below(1000))
                break
