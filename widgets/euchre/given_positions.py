"""Lets Euchre's tables and exercises take a `Deal`, a `View` or a `Game` in place of text."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from cards.errors import ImpossiblePosition
from cards.euchre import Deal, Game, Phase, View
from cards.euchre.analysis.position import Position, recipe_of
from cards.euchre.engine.rules import STANDARD
from cards.euchre.engine.seats import Place
from cards.euchre.engine.view import check_turn
from cards.exercise import Exercise
from cards.reasons import because
from cards.text import write_cards
from widgets.lessons.given_positions import PositionReader

_ROUNDS = {Phase.FIRST_ROUND: 1, Phase.SECOND_ROUND: 2}
_DECISIONS = {"make_the_call": tuple(_ROUNDS), "choose_the_discard": (Phase.DISCARD,)}
"""The exercises that ask for a decision and nothing else, with the phases in which each can be asked."""


class EuchrePositions(PositionReader[View]):
    """Describes a view as the lessons do, with the table turned so that its seat is "you"."""

    def view_of(self, given: object) -> View | None:
        if isinstance(given, Game):
            given = given.deal
        if isinstance(given, Deal):
            return given.view(given.turn or 0)
        return given if isinstance(given, View) else None

    def decision(self, call: str, view: View, options: dict[str, Any]) -> Exercise | None:
        if call not in _DECISIONS:
            return None
        check_turn(view)
        if view.phase not in _DECISIONS[call]:
            raise ImpossiblePosition(because("position-does-not-fit", name=call))
        return replace(Position.of(view).exercise(), recipe=recipe_of(view))

    def arguments(self, view: View, parameters: Collection[str]) -> dict[str, Any] | None:
        if "makers" in parameters:
            return _result(view)
        if "upcard" in parameters:
            return _from_the_start(view, parameters)
        known = {
            "hand": write_cards(view.hand),
            "trump": view.trump and str(view.trump),
            "lead": view.lead and str(view.lead),
            "trick": view.tricks and write_cards(play.card for play in view.tricks[-1]),
        }
        wanted = {name: value for name, value in known.items() if name in parameters}
        return wanted if all(wanted.values()) and wanted.keys() & {"hand", "trick"} else None


def _result(view: View) -> dict[str, Any] | None:
    """Describe how a finished hand ended."""
    if view.contract is None or view.phase is not Phase.OVER:
        return None
    maker = view.contract.maker
    makers = "us" if Place.of(maker, view.seat).is_ours else "them"
    return {"tricks": view.tricks_of(maker), "makers": makers, "alone": view.contract.alone}


def _from_the_start(view: View, parameters: Collection[str]) -> dict[str, Any] | None:
    """Describe a view to a call that deals the hand again, which it does by the standard rules."""
    if replace(view.rules, deal_in_packets=False) != STANDARD:
        return None
    position = Position.of(view)
    described = {
        "hand": write_cards(position.hands[0]),
        "upcard": str(view.upcard),
        "dealer": str(Place.of(view.dealer, view.seat)),
    }
    if "moves" in parameters:
        discards = [view.discard] if view.discard else []
        return described | {"moves": ", ".join(map(str, [*position.bids, *discards, *position.plays]))}
    if "round" in parameters:
        return described | {"round": _ROUNDS[view.phase]} if view.phase in _ROUNDS else None
    return described if view.phase is Phase.FIRST_ROUND else None


POSITIONS = EuchrePositions()


def board_text(given: str | Deal | View | Game) -> str:
    """Return the text that opens the analysis board at a position, from the seat of the player to move."""
    view = POSITIONS.view_of(given)
    if view is None:
        return str(given)
    if isinstance(given, Game):
        return str(Position.of(view, given.score_before_deal, given.target))
    return str(Position.of(view))
