"""Recognizes the exception that the lessons teach to each rule of thumb (E7).

Exercises use these so that they do not fault a learner for following what a lesson has said.
"""

from collections.abc import Callable

from cards.euchre.engine.bowers import left_bower, right_bower, suit_in_play, trumps_in
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import partner_of, side_of
from cards.euchre.engine.tricks import winning_play
from cards.euchre.engine.view import View
from cards.euchre.players import book_player, maxims


def applies(rule: int, view: View) -> bool:
    """Return whether a rule of thumb speaks to this position, and the position is its taught exception."""
    return rule in maxims.applying(view) and _EXCEPTIONS[rule](view)


def _trump(view: View) -> Suit:
    assert view.trump is not None
    return view.trump


def _trumps_held(view: View) -> tuple[Card, ...]:
    return trumps_in(view.hand, _trump(view))


def _off_aces(view: View) -> tuple[Card, ...]:
    return book_player.side_aces(view.hand, _trump(view))


def _is_maker(view: View) -> bool:
    return view.contract is not None and view.contract.maker == view.seat


def _trump_by_suit(view: View) -> dict[Suit, tuple[Card, ...]]:
    """Return the trump that the player would hold in each suit that can be called."""
    return {suit: trumps_in(book_player.hand_if_called(view, suit), suit) for suit in book_player.suits_on_offer(view)}


def _right_and_two_aces_in_next(view: View) -> bool:
    suit = view.upcard.suit.same_colour
    they_turned_it_down = view.phase is Phase.SECOND_ROUND and side_of(view.dealer) != side_of(view.seat)
    return they_turned_it_down and right_bower(suit) in view.hand and len(book_player.side_aces(view.hand, suit)) >= 2


def _two_trump_without_the_right(view: View) -> bool:
    return all(len(held) <= 2 and right_bower(suit) not in held for suit, held in _trump_by_suit(view).items())


def _two_trump_and_no_ace(view: View) -> bool:
    if view.trump is not None or any(card.rank == Rank.ACE for card in view.hand):
        return False
    return all(len(held) <= 2 for held in _trump_by_suit(view).values())


def _both_bowers(view: View) -> bool:
    return {right_bower(view.upcard.suit), left_bower(view.upcard.suit)} <= set(view.hand)


def _partner_turned_it_down(view: View) -> bool:
    return view.dealer == partner_of(view.seat)


def _maker_is_short(view: View) -> bool:
    return _is_maker(view) and len(_trumps_held(view)) <= 2 and not _off_aces(view)


def _highest_trump_and_an_ace(view: View) -> bool:
    return bool(_trumps_held(view) and _off_aces(view)) and book_player.is_highest_out(view, _trumps_held(view)[0])


def _partner_may_be_beaten(view: View) -> bool:
    assert view.contract is not None
    plays_last = len(view.trick) == 3 - len(view.contract.absent)
    return not plays_last and not book_player.is_highest_out(view, winning_play(view.trick, _trump(view)).card)


def _maker_can_draw_more(view: View) -> bool:
    return _is_maker(view) and bool(_trumps_held(view))


def _last_trump_may_lose(view: View) -> bool:
    return len(_trumps_held(view)) == 1 and not book_player.is_highest_out(view, _trumps_held(view)[0])


def _loner_trumped_the_aces_suit(view: View) -> bool:
    assert view.contract is not None
    trump = _trump(view)
    trumped = {
        suit_in_play(trick[0].card, trump)
        for trick in view.tricks
        for seat, card in trick
        if seat == view.contract.maker and suit_in_play(card, trump) == trump
    }
    return any(ace.suit in trumped for ace in _off_aces(view))


def _right_and_one_more(view: View) -> bool:
    return any(len(held) == 2 and right_bower(suit) in held for suit, held in _trump_by_suit(view).items())


def _three_with_the_ace(view: View) -> bool:
    return any(len(held) >= 3 and Card(Rank.ACE, suit) in held for suit, held in _trump_by_suit(view).items())


_EXCEPTIONS: dict[int, Callable[[View], bool]] = {
    1: _right_and_two_aces_in_next,
    2: _two_trump_without_the_right,
    3: _two_trump_and_no_ace,
    4: _both_bowers,
    5: _partner_turned_it_down,
    6: _maker_is_short,
    7: _highest_trump_and_an_ace,
    8: _partner_may_be_beaten,
    9: _maker_can_draw_more,
    10: _last_trump_may_lose,
    11: _loner_trumped_the_aces_suit,
    12: _right_and_one_more,
    13: _three_with_the_ace,
}
