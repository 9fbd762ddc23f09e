"""The questions for the timed sprint: add up a pile, which has the matta about one time in three."""

from collections.abc import Iterator

from cards.chance import Chance
from cards.exercise import Exercise, repeatable
from cards.sette.engine.counting import TOP, Count
from cards.sette.engine.deck import MATTA, rest_of_deck
from cards.sette.engine.rules import CASA_FERRI
from cards.sette.exercises.rules.counting import count_the_pile
from cards.text import write_cards

MOST = 200
"""The most questions in one sprint. There are not many more different piles of up to five cards."""


def questions(chance: Chance) -> Iterator[Exercise]:
    """Yield questions on piles that could have been drawn in play, no two with the same values."""
    asked = set[tuple[int, ...]]()
    while len(asked) < MOST:
        size = chance.pick((2, 3, 3, 3, 4, 4, 5))
        matta = [MATTA] if chance.happens(0.25) else []
        for _ in range(20):
            others = chance.shuffled(rest_of_deck([MATTA]))[: size - len(matta)]
            cards = chance.shuffled((*matta, *others))
            values = tuple(sorted(card.value for card in cards))
            drawn_to = (Count.of(cards[:held]) for held in range(1, size))
            could_be_drawn = all(count.worth(CASA_FERRI).halves < TOP or count.cards == 1 for count in drawn_to)
            if values not in asked and could_be_drawn:
                asked.add(values)
                yield repeatable(count_the_pile, write_cards(cards), seed=chance.below(1000))
                break
