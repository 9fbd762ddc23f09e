"""Lets Sette e Mezzo's tables and exercises take a `Round`, a `View` or a `Game` in place of text."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from cards.errors import ImpossiblePosition
from cards.exercise import Exercise
from cards.reasons import because
from cards.sette import Game, Phase, Round, View
from cards.sette.advisor import USUAL_DEALER
from cards.sette.analysis import board, position
from cards.text import write_cards
from widgets.lessons.given_positions import PositionReader

_DECISIONS = {
    "make_the_bet": (Phase.BETTING,),
    "draw_or_stand": (Phase.PLAY,),
    "make_the_move": (Phase.BETTING, Phase.CHOOSING, Phase.PLAY),
    "play_the_dealer": (Phase.DEALER,),
}
"""The exercises that ask for a decision and nothing else, with the phases in which each can be asked."""


class SettePositions(PositionReader[View]):
    """Describes a view by its whole decision, or else by the cards in its seat's pile."""

    def view_of(self, given: object) -> View | None:
        if isinstance(given, Game):
            given = given.round
        if isinstance(given, Round):
            return given.view(given.turn or 0)
        return given if isinstance(given, View) else None

    def decision(self, call: str, view: View, options: dict[str, Any]) -> Exercise | None:
        if call not in _DECISIONS:
            return None
        if not view.legal_moves():
            raise ImpossiblePosition(view.not_to_move())
        if view.phase not in _DECISIONS[call]:
            raise ImpossiblePosition(because("position-does-not-fit", name=call))
        recipe = position.recipe_of(view, options.get("dealer", USUAL_DEALER))
        return replace(position.exercise(*recipe.args), recipe=recipe)

    def arguments(self, view: View, parameters: Collection[str]) -> dict[str, Any] | None:
        if "cards" not in parameters or "moves" in parameters:
            return None
        pile = view.pile if view.turn == view.seat else view.piles[view.seat][0]
        described: dict[str, Any] = {"cards": write_cards(pile.known)}
        if "ace_as_figure" in parameters:
            described["ace_as_figure"] = pile.ace_as_figure
        return described


POSITIONS = SettePositions()


def board_text(given: str | Round | View | Game) -> str:
    """Return the text that opens the analysis board at a position, from the seat of the player to move."""
    view = POSITIONS.view_of(given)
    if view is None:
        return str(given)
    return str(replace(board.Position.from_text(position.write(view, USUAL_DEALER)), seat=view.seat))
