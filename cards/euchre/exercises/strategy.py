"""Exercises on one rule of thumb (E7): where it holds, and where it fails."""

from dataclasses import replace

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre import maxims
from cards.euchre.deck import Card, Cards
from cards.euchre.exercises.clear import Losses, find_clear, right_moves
from cards.euchre.exercises.decisions import decision
from cards.euchre.exercises.positions import PlaceName, place_or_any
from cards.euchre.record import Phase
from cards.euchre.retelling import view_from
from cards.euchre.view import View
from cards.exercise import Exercise
from cards.reasons import because


def given(rule: int, hand: Cards, upcard: Card | str, dealer: PlaceName, moves: str, seed: Seed) -> Exercise:
    check_number(rule)
    view = view_from(hand, upcard, 0, place_or_any(dealer, Chance(seed)).value, moves)
    if not view.legal_moves():
        raise ImpossiblePosition(because("not-this-seats-turn", seat=0, turn=view.turn))
    return _about(rule, decision(view, seed))


def fresh(rule: int, holds: bool, seed: Seed) -> Exercise:
    """A clear position to which the rule applies: one where it holds or fails, as asked, if such a one turns up."""

    def applies(view: View, losses: Losses) -> bool:
        return rule in maxims.applying(view)

    def as_asked(view: View, losses: Losses) -> bool:
        return bool(maxims.applying(view)[rule] & set(right_moves(losses))) == holds

    last = Phase.SECOND_ROUND if rule in maxims.ONLY_FOR_BIDS else Phase.PLAY
    found = find_clear(Chance(seed), last, applies, as_asked)
    return replace(_about(rule, decision(found.deal.view(0), None, advice=found.advice)), state=found.deal)


def check_number(rule: int) -> int:
    if rule not in range(1, len(maxims.MAXIMS) + 1):
        raise ImpossiblePosition(because("no-such-number", text=repr(rule), most=len(maxims.MAXIMS)))
    return rule


def _about(rule: int, exercise: Exercise) -> Exercise:
    return replace(exercise, idea=f"E7.{rule}", hint=because("hint-maxim", rule=because(f"maxim-{rule}")))
