"""The forms that the probability exercises share: marking cards, showing the deck's grid, and the dealer's choice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from cards.exercise import Answering, Choice, Exercise, RulesKey
from cards.probability.bank import Bank
from cards.probability.packs import Cards, Draw, Layout, columns
from cards.reasons import Reason, because
from cards.sette.engine.moves import Action, Move

CARD, STAND = Move(Action.HIT), Move(Action.STAND)


def marking(layout: Layout, right: Cards, why: Callable[[Any], Reason], explanation: Reason, **rest: Any) -> Exercise:
    """Make an exercise in which the learner marks the `right` cards on a grid of the deck.

    `why` explains, for any card that is not on the table, whether it belongs. `rest` goes to `Exercise`.
    """
    faults = {
        card: because("card-is-seen", card=card) if card in layout.seen else why(card) for card in layout.pack.cards
    }
    faults |= {card: because("card-is-missed", card=card, why=faults[card]) for card in right}
    return Exercise(
        position=replace(layout, grid=True, heads=True),
        solved=replace(layout, grid=True, gaps=True),
        choices=layout.pack.cards,
        groups=columns(layout.pack),
        answering=Answering.ALL,
        key=RulesKey(right, (explanation,), faults),
        **rest,
    )


def with_a_grid(layout: Layout, ringed: Cards) -> dict[str, Any]:
    """Return the `Exercise` fields for a grid that can be tapped to count, and that ends with these cards ringed."""
    return {
        "position": replace(layout, grid=True, heads=True),
        "solved": replace(layout, grid=True, gaps=True, ringed=ringed),
        "groups": {**columns(layout.pack), **{card: (card,) for card in layout.pack.cards}},
    }


def beside_the_deck(draw: Draw, gaps: bool = True) -> dict[str, Any]:
    """Return the `Exercise` fields for a grid that is only to look at, and that ends with the fitting cards ringed."""
    return {
        "position": draw.layout(grid=True, gaps=gaps),
        "solved": draw.layout(grid=True, gaps=True, ringed=draw.fitting),
    }


def deciding(bank: Bank, draws: bool, explanation: Sequence[Reason], **rest: Any) -> Exercise:
    """Make an exercise in which the dealer draws or stands. A wrong move is given the first of the reasons."""
    faults: dict[Choice, Reason] = {STAND if draws else CARD: explanation[0]}
    key = RulesKey((CARD if draws else STAND,), tuple(explanation), faults)
    return Exercise(position=bank.diagram, choices=(CARD, STAND), key=key, **rest)


def endlessly(make: Callable[[], Bank]) -> Iterator[Bank]:
    while True:
        yield make()
