"""Euchre: the rules (E1 to E5), an exact solver and an advisor."""

from cards.euchre.advisor import advise, explain
from cards.euchre.deal import Deal
from cards.euchre.deck import Card, Rank, Suit
from cards.euchre.game import Game
from cards.euchre.method import taught
from cards.euchre.moves import Bid
from cards.euchre.record import Phase
from cards.euchre.retelling import view_from
from cards.euchre.rules import Rules
from cards.euchre.solver import solve
from cards.euchre.view import View

__all__ = [
    "Bid",
    "Card",
    "Deal",
    "Game",
    "Phase",
    "Rank",
    "Rules",
    "Suit",
    "View",
    "advise",
    "explain",
    "solve",
    "taught",
    "view_from",
]
