"""Lays out the Euchre table that goes beside a teacher's own question."""

from collections.abc import Mapping
from dataclasses import replace

from cards import own_question
from cards.chance import Chance
from cards.errors import ImpossiblePosition
from cards.euchre.diagram import Diagram
from cards.euchre.engine.deck import Card, Cards, Suit, read_cards, read_suit
from cards.euchre.engine.seats import SEATS, Place
from cards.euchre.engine.view import View
from cards.euchre.exercises.positions import PlaceName, given_cards, place_or_any
from cards.exercise import Exercise
from cards.reasons import because


def ask(
    question: str,
    hand: Cards | View | None = None,
    *,
    choices: Mapping[str, str],
    answer: str,
    hint: str = "",
    upcard: Card | str | None = None,
    dealer: PlaceName | None = None,
    trump: Suit | str | None = None,
    trick: Cards | None = None,
) -> Exercise:
    """Ask a question in your own words, beside a table. `choices` maps each choice to its feedback.

    The table shows only what you give. `trick` has the cards played so far, ending with the player on your right.
    `hand` may also be a `Deal` or a `View`, which sets the whole table.

    >>> euchre.ask(
    ...     "Hearts are trump. How many trump do you have?",
    ...     hand="JD AH 9H KS TC",
    ...     trump="H",
    ...     choices={"Two": "Look at the jack again.", "Three": "The jack of diamonds is the left bower."},
    ...     answer="Three",
    ... )
    """
    if not isinstance(hand, View):
        table = _table(hand, upcard, dealer, trump, trick)
    elif any(part is not None for part in (upcard, dealer, trump, trick)):
        raise ImpossiblePosition(because("own-table-given-twice"))
    else:
        table = Diagram.of(hand)
    # Labels on the bowers could give the answer away.
    return own_question.exercise(replace(table, marks_bowers=False), question, choices, answer, hint)


def _table(
    hand: Cards | None,
    upcard: Card | str | None,
    dealer: PlaceName | None,
    trump: Suit | str | None,
    trick: Cards | None,
) -> Diagram:
    held = given_cards(hand) if hand else ()
    played = given_cards(trick, most=len(SEATS)) if trick else ()
    turned_up = read_cards([upcard]) if upcard else ()
    # Reading cards together refuses any that appears twice. Once there is a trump, the upcard may have been picked up.
    read_cards([*held, *played, *(() if trump else turned_up)])
    return Diagram(
        seats=bool(dealer or played or turned_up or not held),
        hand=held,
        dealer=place_or_any(dealer, Chance()) if dealer else None,
        upcard=turned_up[0] if turned_up else None,
        kitty=bool(turned_up) and not played,
        trump=read_suit(trump) if trump else None,
        trick=tuple((Place.of(number - len(played)), card) for number, card in enumerate(played)),
    )
