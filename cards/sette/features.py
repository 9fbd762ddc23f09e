"""Sette e Mezzo's optional features, such as house rules, the hands of the day and calling the last hand."""

from dataclasses import replace
from typing import Any

from cards.features import BoardLinks, ChangingSeats, DailyHand, DecisionLinks, HouseRules, LastCall, Sprint, Watching
from cards.reasons import because
from cards.sette import daily
from cards.sette.advisor import value
from cards.sette.analysis import position
from cards.sette.engine.game import Game
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, PEOPLE, Rules
from cards.sette.engine.view import View
from cards.sette.exercises import sprint
from cards.sette.house import BEYOND_ONE_ROUND, CHOICES
from cards.sette.players.dealers import Dealer
from cards.sette.setup import Daily, Setup


def read_link_argument(text: str) -> Dealer | str:
    """Turn a dealer that a link holds as text back into a `Dealer`. Any other text is left as it is."""
    return position.read_dealer(text) or text


def _worth_of(setup: Setup, switch: str) -> float:
    if switch in BEYOND_ONE_ROUND:
        return 0.0
    changes: list[dict[str, Any]] = [{switch: choice} for choice in CHOICES[switch]]
    off, on = (value(replace(setup.rules, **change), setup.dealer) for change in changes)
    return on - off


def _is_from_the_day(day: str, text: str) -> bool:
    given = position.possible(text)
    return given.rules == daily.RULES and any(given.deck[0] == round.deck[0] for round in daily.rounds_of(day))


def _call_last_round(setup: Setup, game: Game) -> Game:
    """Call the last round, except in the hands of the day, which cannot be cut short."""
    return game if setup.scored else game.call_last_round()


def public_view(round: Round) -> View:
    """Return the round as the dealer sees it, but without their own covered card."""
    view = round.view(round.dealer)
    if round.turn is None:
        return view
    return replace(view, piles=tuple(tuple(pile.hidden() for pile in piles) for piles in view.piles))


HOUSE_RULES = HouseRules[Setup, Rules](
    choices=CHOICES,
    rules_of=lambda setup: setup.rules,
    with_rules=Setup.with_rules,
    plain=lambda setup: replace(setup, house=""),
    by_the_book=lambda setup: setup.with_rules(CASA_FERRI),
    differences=Setup.house_rules,
    worth_of=_worth_of,
)
DAILY_HAND = DailyHand(
    setup=Daily(),
    includes=_is_from_the_day,
    description=because("daily-rounds", count=daily.ROUNDS),
    loss_reason="daily-lost-counters",
)
SPRINT = Sprint(questions=sprint.questions, description=because("sprint-totals"))
DECISION_LINKS = DecisionLinks(recipe=Setup.recipe, exercise=position.exercise)
BOARD_LINKS = BoardLinks(recipe=position.recipe_of)
LAST_CALL = LastCall(call=_call_last_round)
WATCHING = Watching(public_view=public_view)
CHANGING_SEATS = ChangingSeats[Setup, Game](
    fewest=PEOPLE[0], with_people=lambda setup, people: replace(setup, people=people), next_hand=Game.next_round
)
