"""Exercises on one rule of thumb (E7): where it holds, and where it fails."""

from dataclasses import replace
from typing import Any

from cards.advice import Advice
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.analysis.partial_view import view_from
from cards.euchre.engine.deck import SUITS, Card, Cards
from cards.euchre.engine.moves import Bid, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.view import View
from cards.euchre.exercises import exceptions
from cards.euchre.exercises.clear import Losses, find_clear, right_moves
from cards.euchre.exercises.decisions import decision
from cards.euchre.exercises.positions import PlaceName, place_or_any
from cards.euchre.players import maxims
from cards.exercise import Exercise
from cards.reasons import because

ADVICE_SEED = 1
"""The advisor's seed for a lesson's own positions. The lesson's prose is tested against exactly this advice."""
LONGEST_SEARCH = 1200
"""The most positions to look through, which is about a second's work."""


def given(hand: Cards, upcard: Card | str, dealer: PlaceName, moves: str) -> View:
    """Build the learner's view from a lesson's arguments, and refuse it if it is not their turn."""
    view = view_from(hand, upcard, 0, place_or_any(dealer, Chance()).value, moves)
    if not view.legal_moves():
        raise ImpossiblePosition(because("not-this-seats-turn", seat=0, turn=view.turn))
    return view


def use_the_rule(
    rule: int, hand: Cards, *, upcard: Card | str, dealer: PlaceName, moves: str = "", seed: Seed = None
) -> Exercise:
    """Choose a move where a rule of thumb, 1 to 13, holds. `moves` are those so far.

    >>> euchre.use_the_rule(1, "QH KC QC JC TD", upcard="AS", dealer="east", moves="pass " * 4)
    """
    return about(rule, given(hand, upcard, dealer, moves), ADVICE_SEED)


def doubt_the_rule(
    rule: int, hand: Cards, *, upcard: Card | str, dealer: PlaceName, moves: str = "", seed: Seed = None
) -> Exercise:
    """Choose a move where a rule of thumb, 1 to 13, fails. `moves` are those so far.

    >>> euchre.doubt_the_rule(1, "AS JH TC AD TD", upcard="KD", dealer="east", moves="pass " * 4)
    """
    return about(rule, given(hand, upcard, dealer, moves), ADVICE_SEED, holds=False)


def another(holds: bool, seed: int, /, rule: int, hand: Cards, **position: Any) -> Exercise:
    """Build the exercise that follows `use_the_rule` or `doubt_the_rule`, given the first one's arguments.

    No prose introduces it, so its question says when it is an exception.
    """
    exercise = fresh(rule, holds, given(hand, position["upcard"], position["dealer"], position.get("moves", "")), seed)
    if holds:
        return exercise
    return replace(exercise, question=because("both", first=because("another-exception"), second=exercise.question))


def about(rule: int, view: View, seed: Seed, advice: Advice[Move] | None = None, holds: bool = True) -> Exercise:
    """Build the exercise for a position, with a hint that quotes the rule of thumb."""
    hint = because("hint-maxim" if holds else "hint-maxim-fails", rule=because(f"maxim-{check_number(rule)}"))
    return replace(decision(view, seed, advice=advice), idea=f"E7.{rule}", hint=hint)


def fresh(rule: int, holds: bool, model: View, seed: Seed) -> Exercise:
    """Build an exercise on a new, clear position in which the rule holds, or in which it fails.

    Where those are rare, use the `model` position in other suits.
    """

    def as_asked(view: View, losses: Losses) -> bool:
        if holds and exceptions.applies(rule, view):  # The lesson has told the learner to break the rule here.
            return False
        allowed = maxims.applying(view).get(rule)
        return allowed is not None and {move in allowed for move in right_moves(losses)} == {holds}

    chance = Chance(seed)
    last = Phase.SECOND_ROUND if rule in maxims.ONLY_FOR_BIDS else Phase.PLAY
    if found := find_clear(chance, last, as_asked, most=LONGEST_SEARCH):
        return about(rule, found.deal.view(0), None, found.advice, holds)
    return about(rule, in_other_suits(model, chance), chance.seed(), holds=holds)


def in_other_suits(view: View, chance: Chance) -> View:
    """Return the same position with the suits swapped at random, keeping suits of one color together."""
    spades = chance.pick(SUITS[1:])
    hearts = chance.pick([suit for suit in SUITS if suit.is_red != spades.is_red])
    suits = dict(zip(SUITS, (spades, hearts, spades.same_colour, hearts.same_colour), strict=True))

    def card(old: Card) -> Card:
        return Card(old.rank, suits[old.suit])

    bids = [Bid(bid.suit and suits[bid.suit], bid.alone) for bid in view.bids]
    cards = [card(old) for old in (view.discard, *(play.card for play in view.plays)) if old]
    return view_from(map(card, view.hand), card(view.upcard), view.seat, view.dealer, [*bids, *cards], view.rules)


def check_number(rule: int) -> int:
    """Return the number of a rule of thumb, or raise `ImpossiblePosition` if it is not 1 to 13."""
    if rule not in range(1, len(maxims.MAXIMS) + 1):
        raise ImpossiblePosition(because("no-such-number", text=repr(rule), most=len(maxims.MAXIMS)))
    return rule
