"""Euchre's optional features: house rules, the hand of the day, the sprint, links, asking a partner and suggestions."""

from dataclasses import replace

from cards.euchre import daily
from cards.euchre.analysis import earlier_hands
from cards.euchre.analysis.position import Position, recipe_of
from cards.euchre.engine.game import Game
from cards.euchre.engine.moves import read_move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.seats import partner_of
from cards.euchre.engine.view import View
from cards.euchre.exercises import sprint
from cards.euchre.house import CHOICES, USUAL_TARGET
from cards.euchre.setup import Daily, Setup
from cards.features import (
    AskPartner,
    BoardLinks,
    DailyHand,
    DecisionLinks,
    HouseRules,
    Sprint,
    Suggestions,
    TableReading,
    Watching,
)
from cards.reasons import Reason, because


def _is_from_the_day(day: str, text: str) -> bool:
    deal, given = daily.deal_of(day), Position.from_text(text)
    return given.upcard == deal.upcard and set(given.hands[0]) in map(set, deal.dealt)


def _public_view(view: View) -> View | None:
    return replace(view, discard=None, buried=()) if view.phase is Phase.PLAY else None


def _why_that_card(view: View, move: str) -> Reason:
    return because("why-follow" if view.trick else "why-lead", card=read_move(move))


HOUSE_RULES = HouseRules[Setup, Rules](
    choices=CHOICES,
    rules_of=lambda setup: setup.rules,
    with_rules=Setup.with_rules,
    plain=lambda setup: replace(setup, house=""),
    by_the_book=lambda setup: replace(setup.with_rules(STANDARD), target=USUAL_TARGET),
    differences=Setup.house_rules,
)
DAILY_HAND = DailyHand(
    setup=Daily(), includes=_is_from_the_day, description=because("daily-deal"), loss_reason="daily-lost-points"
)
SPRINT = Sprint(questions=sprint.questions, description=because("sprint-tricks"))
DECISION_LINKS = DecisionLinks(recipe=Setup.recipe, exercise=lambda text: Position.from_text(text).exercise())
BOARD_LINKS = BoardLinks(recipe=recipe_of)
ASK_PARTNER = AskPartner(partner_of=partner_of, public_view=_public_view, question=_why_that_card)
SUGGESTIONS = Suggestions[View](applies_to=lambda view: view.phase not in (Phase.DISCARD, Phase.PLAY))
WATCHING = Watching[View](public_view=lambda deal: replace(deal.view(0), hand=(), discard=None, buried=()))
TABLE_READING = TableReading[Setup, Game](
    earlier_hands=lambda setup, game, person: setup.transcript(game, [""] * 4).hands_before(
        len(game.deals) - 1, person
    ),
    read=earlier_hands.read,
    advise=Setup.advise,
    habits_in=earlier_hands.habits_in,
)
