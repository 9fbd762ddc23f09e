"""Sette e Mezzo by the Casa Ferri rules (S1 to S7), with an exact advisor."""

from cards.sette.advisor import advise, explain, value
from cards.sette.dealers import Reader, StandAt
from cards.sette.deck import Card, Rank, Suit
from cards.sette.game import Game
from cards.sette.method import taught
from cards.sette.moves import Move
from cards.sette.record import Phase
from cards.sette.retelling import view_from
from cards.sette.round import Round
from cards.sette.rules import Rules
from cards.sette.view import View

__all__ = [
    "Card",
    "Game",
    "Move",
    "Phase",
    "Rank",
    "Reader",
    "Round",
    "Rules",
    "StandAt",
    "Suit",
    "View",
    "advise",
    "explain",
    "taught",
    "value",
    "view_from",
]
