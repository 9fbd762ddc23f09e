"""Builds hands that each contain one of the six common mistakes (E8) and are otherwise well played."""

from collections.abc import Callable
from dataclasses import dataclass

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.advisor import advise
from cards.euchre.analysis.review import review
from cards.euchre.engine.bowers import is_bower, left_bower, suit_in_play, trumps_in
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import Card, Rank
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import partner_of, side_of
from cards.euchre.engine.tricks import winning_play, would_win
from cards.euchre.engine.view import View
from cards.euchre.exercises import exceptions
from cards.euchre.exercises.clear import from_seat, self_play
from cards.euchre.players import book_player, maxims
from cards.reasons import because
from cards.review import Review, steps

COSTLY = 0.2
"""The fewest points that a planted mistake must give up."""


def _forgets_the_left(view: View, move: Move) -> bool:
    return view.phase is Phase.DISCARD and view.trump is not None and move == left_bower(view.trump)


def _two_weak_trumps(view: View, move: Move) -> bool:
    if view.phase is not Phase.FIRST_ROUND or move != Bid(view.upcard.suit) or view.seat == view.dealer:
        return False
    trumps = trumps_in(view.hand, view.upcard.suit)
    weak = all(card.rank not in (Rank.JACK, Rank.ACE) for card in trumps)
    return len(trumps) == 2 and weak and not book_player.side_aces(view.hand, view.upcard.suit)


def _feeds_the_dealer(view: View, move: Move) -> bool:
    return move == Bid(view.upcard.suit) and maxims.applying(view).get(4) == frozenset({PASS})


def _overtakes_partner(view: View, move: Move) -> bool:
    if not (isinstance(move, Card) and view.trump and view.trick):
        return False
    partner_is_winning = winning_play(view.trick, view.trump).seat == partner_of(view.seat)
    return partner_is_winning and would_win(move, view.trick, view.trump)


def _alone_without_bowers(view: View, move: Move) -> bool:
    from cards.euchre.advisor.models import instinct

    if not (isinstance(move, Bid) and move.suit and move.alone):
        return False
    hand = book_player.hand_if_called(view, move.suit)
    return sum(is_bower(card, move.suit) for card in hand) == 1 and instinct.choose(view) == Bid(move.suit)


def _wastes_a_trump(view: View, move: Move) -> bool:
    if not (isinstance(move, Card) and view.contract and view.phase is Phase.PLAY) or view.trick:
        return False
    return side_of(view.contract.maker) != side_of(view.seat) and suit_in_play(move, view.trump) == view.trump


MISTAKES: tuple[tuple[Callable[[View, Move], bool], Phase], ...] = (
    (_forgets_the_left, Phase.DISCARD),
    (_two_weak_trumps, Phase.FIRST_ROUND),
    (_feeds_the_dealer, Phase.FIRST_ROUND),
    (_overtakes_partner, Phase.PLAY),
    (_alone_without_bowers, Phase.SECOND_ROUND),
    (_wastes_a_trump, Phase.PLAY),
)
"""A test for each mistake, in the order of E8, with the last phase in which it can be made."""


@dataclass(frozen=True)
class Planted:
    """A hand in which seat 0 makes exactly one mistake."""

    deal: Deal
    """The hand, played to its end."""
    review: Review[View, Move]
    """The review of seat 0's play, which finds just the one fault."""


def check_number(number: int) -> int:
    """Return the number of a mistake, or raise `ImpossiblePosition` if it is not 1 to 6."""
    if number not in range(1, len(MISTAKES) + 1):
        raise ImpossiblePosition(because("no-such-number", text=repr(number), most=len(MISTAKES)))
    return number


def _agrees_with_the_lessons(deal: Deal, view: View, mistake: Move) -> bool:
    """Return whether a learner who follows the lessons would accept the seat's earlier moves, and fault this one."""
    for state, move in steps(deal.start, deal.moves):
        if state.turn != view.seat:
            continue
        if any(move not in allowed for allowed in maxims.applying(state.view(view.seat)).values()):
            return False
    if isinstance(mistake, Bid) and mistake.suit and not mistake.alone:
        trumps = trumps_in(view.hand, mistake.suit)
        if len(trumps) >= 3 and is_bower(trumps[0], mistake.suit):
            return False
    broken = (rule for rule, allowed in maxims.applying(view).items() if mistake not in allowed)
    return not any(exceptions.applies(rule, view) for rule in broken)


def planted(number: int, seed: Seed = None) -> Planted:
    """Find a hand in which seat 0 makes the mistake with this number, and no other."""
    from cards.euchre.advisor.models import instinct

    chance = Chance(seed)
    is_the_mistake, last = MISTAKES[check_number(number) - 1]
    for deal, view, losses in self_play(chance, last):
        for move in (move for move, loss in losses.items() if loss >= COSTLY and is_the_mistake(view, move)):
            if not _agrees_with_the_lessons(deal, view, move):
                continue
            end = from_seat(deal, view.seat).after(move)
            while end.turn is not None:
                end = end.after(instinct.choose(end.view(end.turn)))
            judged = review(end, 0, lambda view: advise(view, seed=chance.seed()))
            if judged and [fault.move for fault in judged.faults] == [move] and judged.given_up >= COSTLY:
                return Planted(end, judged)
    raise AssertionError
