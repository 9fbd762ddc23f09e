"""Lays out the Sette e Mezzo table that goes beside a teacher's own question."""

from collections.abc import Mapping
from dataclasses import replace

from cards import own_question
from cards.errors import ImpossiblePosition
from cards.exercise import Exercise
from cards.reasons import because
from cards.sette.diagram import Diagram, PlayerArea, Someone
from cards.sette.engine.deck import Cards, read_cards
from cards.sette.engine.view import View
from cards.sette.exercises.positions import given_pile


def ask(
    question: str,
    hand: Cards | View | None = None,
    *,
    choices: Mapping[str, str],
    answer: str,
    hint: str = "",
    dealer: Cards | None = None,
) -> Exercise:
    """Ask a question in your own words, beside a table. `choices` maps each choice to its feedback.

    `hand` has your cards and `dealer` has the dealer's, all face up. `hand` may also be a `Round` or a `View`, which
    sets the whole table.

    >>> sette.ask(
    ...     "Who wins?",
    ...     hand="5c Fs",
    ...     dealer="5d Cb",
    ...     choices={"I do": "You both have 5½.", "The dealer": "The dealer wins a tie."},
    ...     answer="The dealer",
    ... )
    """
    if not isinstance(hand, View):
        table = _table(hand, dealer)
    elif dealer is not None:
        raise ImpossiblePosition(because("own-table-given-twice"))
    else:
        table = Diagram.of(hand)
    # The piles' totals could give the answer away.
    return own_question.exercise(replace(table, totals=False), question, choices, answer, hint)


def _table(hand: Cards | None, dealer: Cards | None) -> Diagram:
    places = [PlayerArea(Someone.YOU, (given_pile(hand),) if hand else ())]
    if dealer:
        places.append(PlayerArea(Someone.DEALER, (given_pile(dealer),), deals=True))
    read_cards([card for place in places for pile in place.piles for card in pile.known])  # Refuses a repeated card.
    return Diagram(places=tuple(places))
