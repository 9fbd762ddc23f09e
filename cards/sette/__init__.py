"""Sette e Mezzo by the Casa Ferri rules (S1 to S7), with an exact advisor."""

from cards.sette.advisor import advise, explain, value
from cards.sette.analysis.partial_view import view_from
from cards.sette.engine.deck import Card, Rank, Suit
from cards.sette.engine.game import Game
from cards.sette.engine.moves import Move
from cards.sette.engine.public_state import Phase
from cards.sette.engine.round import Round
from cards.sette.engine.rules import Rules
from cards.sette.engine.view import View
from cards.sette.method import taught
from cards.sette.players.dealers import Reader, StandAt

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
