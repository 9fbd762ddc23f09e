"""The parts of the game that practice can be narrowed to, such as one seat or the opening lead."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from cards.euchre.engine.deal import Deal
from cards.euchre.engine.seats import left_of, side_of
from cards.euchre.engine.view import View

_CALLS = ("first round", "second round")
_PLAY = ("lead", "following play")


class Focus(NamedTuple):
    """A part of the game to practice: the skills that it involves, and a test of whether a position belongs to it."""

    skills: tuple[str, ...]
    fits: Callable[[View], bool]
    spent: Callable[[Deal], bool] = lambda deal: False
    """A test of whether to abandon a deal, because nothing in the rest of it can fit."""


def _sits_left_of_dealer(places: int, view: View) -> bool:
    return view.seat == left_of(view.dealer, places)


def _defends(view: View) -> bool:
    return bool(view.contract and side_of(view.contract.maker) != side_of(view.seat))


FOCUSES: Mapping[str, Focus] = {
    "first-seat": Focus((*_CALLS, *_PLAY), partial(_sits_left_of_dealer, 1)),
    "second-seat": Focus((*_CALLS, *_PLAY), partial(_sits_left_of_dealer, 2)),
    "third-seat": Focus((*_CALLS, *_PLAY), partial(_sits_left_of_dealer, 3)),
    "dealers-seat": Focus(("first round", "stuck dealer", "discard", *_PLAY), partial(_sits_left_of_dealer, 4)),
    "defence": Focus(_PLAY, _defends),
    "opening-lead": Focus(("lead",), lambda view: not view.plays, lambda deal: bool(deal.plays)),
    "against-a-loner": Focus(
        _PLAY,
        lambda view: _defends(view) and bool(view.contract and view.contract.alone),
        lambda deal: bool(deal.contract and not deal.contract.alone),
    ),
}
