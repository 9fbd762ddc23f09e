"""Tables for someone who has never held cards, and for doing by hand what the app does."""

from dataclasses import replace

from cards.chance import Seed
from cards.reasons import because
from cards.sette import Card, Rank, Suit
from cards.sette.diagram import NAMES, Diagram
from cards.sette.exercises.rules import real_cards
from cards.sette.explanations import what_it_counts
from widgets.lessons.quiz import GO_ON, endless_rounds, quiz
from widgets.table.marks import Mark
from widgets.ui.panel import Panel
from widgets.ui.script import Ask, Script

NEXT_ROUND, PEOPLE = because("next-round"), 5
_SUITS = {because(f"suit-{suit.name.lower()}"): suit for suit in Suit}


def pack(panel: Panel) -> Script[None]:
    """Let the learner look through the deck, and tap a card to see what it counts."""
    suit, tapped = because("suit-cups"), None
    panel.prompt(because("try-the-pack"))
    while True:
        cards = tuple(Card(rank, _SUITS[suit]) for rank in Rank)
        panel.show(Diagram(loose=cards, totals=False), dict.fromkeys((suit, tapped), Mark.PICKED))
        if isinstance(tapped := (yield Ask((*cards, *_SUITS))), Card):
            panel.note([what_it_counts(tapped)])
        else:
            suit = tapped
            panel.clear_feedback()


def seats(panel: Panel) -> Script[None]:
    """Let the learner pick the dealer, and see the order of play."""
    people = NAMES[:PEOPLE]
    dealer = people[0]
    panel.prompt(because("try-the-seats"))
    while True:
        panel.show(replace(Diagram.of_seats(people, dealer), numbered=True))
        dealer = yield Ask(people)
        panel.note([because("on-the-dealers-right", who=people[(people.index(dealer) + 1) % PEOPLE])])


def bank(panel: Panel, seed: Seed) -> Script[None]:
    """Have the learner, as the dealer, settle with each player in turn."""
    for _, own in endless_rounds(panel, seed):
        for number, exercise in enumerate(real_cards.settlements(own), 1):
            yield from quiz(panel, exercise, GO_ON if number < real_cards.PLAYERS else NEXT_ROUND)
