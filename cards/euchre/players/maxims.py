"""The thirteen rules of thumb (E7), each as a function from a position to the moves that the rule allows.

A rule returns no moves in a position that it does not apply to. Start with `applying`.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cards.euchre.engine.bowers import is_bower, strength, suit_in_play, trumps_in
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.public_state import HOUSE_PHASES, Phase, without
from cards.euchre.engine.seats import partner_of, side_of
from cards.euchre.engine.tricks import winning_play, would_win
from cards.euchre.engine.view import View
from cards.euchre.players import book_player

Moves = Iterable[Move]


def _bids_in(suits: Iterable[Suit]) -> list[Move]:
    return [Bid(suit, alone) for suit in suits for alone in (False, True)]


def _trumps_if_called(view: View, suit: Suit) -> tuple[Card, ...]:
    return trumps_in(book_player.hand_if_called(view, suit), suit)


def _may_pass(view: View) -> bool:
    return PASS in view.legal_moves()


def _playable_cards(view: View) -> list[Card]:
    return [move for move in view.legal_moves() if isinstance(move, Card)] if view.phase is Phase.PLAY else []


def _our_team_called(view: View) -> bool:
    return view.contract is not None and side_of(view.contract.maker) == side_of(view.seat)


def _led_before(view: View, suit: Suit) -> bool:
    return any(suit_in_play(trick[0].card, view.trump) == suit for trick in view.tricks)


def _calls_that_need(view: View, tricks: Callable[[tuple[Card, ...], Suit], float]) -> Moves:
    """Return the book player's call, with a partner or alone, if the hand would fall short without these tricks."""
    bid = book_player.choose(view) if _may_pass(view) else PASS
    if isinstance(bid, Bid) and bid.suit:
        hand = book_player.hand_if_called(view, bid.suit)
        without_them = book_player.worth_of_call(view, bid.suit) - tricks(hand, bid.suit)
        if without_them < book_player.ENOUGH_TO_CALL:
            return _bids_in([bid.suit])
    return ()


def count_trumps(view: View) -> Moves:
    """Call with three trump including a bower, and pass with fewer than two trump (E7.1)."""
    if not _may_pass(view):
        return ()
    held = {suit: _trumps_if_called(view, suit) for suit in book_player.suits_on_offer(view)}
    if all(len(trumps) < 2 for trumps in held.values()):
        return [PASS]
    if book_player.upcard_tricks(view) < 0:  # Rule 4 speaks here.
        return ()
    ordinary = any(len(trumps) >= 3 and is_bower(trumps[0], suit) for suit, trumps in held.items())
    return _bids_in(held) if ordinary else ()


def count_side_aces(view: View) -> Moves:
    """Count an off ace as almost a trick (E7.2)."""
    return _calls_that_need(view, book_player.tricks_from_aces)


def count_voids(view: View) -> Moves:
    """Count being out of a suit toward a call, and discard so as to run out of one (E7.3)."""
    if view.trump is None:
        return _calls_that_need(view, book_player.tricks_from_ruffs)
    if view.phase is not Phase.DISCARD or len(trumps_in(view.hand, view.trump)) < 2:
        return ()
    voids = len(book_player.void_suits(view.hand, view.trump))
    emptying = (card for card in view.hand if len(book_player.void_suits(without(view.hand, card), view.trump)) > voids)
    return [card for card in emptying if card.rank != Rank.ACE]


def mind_the_upcard(view: View) -> Moves:
    """With borderline cards, order it up only if your team gets the upcard (E7.4)."""
    upcard_tricks = book_player.upcard_tricks(view)
    if upcard_tricks < 0 and len(_trumps_if_called(view, view.upcard.suit)) >= 2:
        worth = book_player.worth_of_call(view, view.upcard.suit)
        return [PASS] if worth < book_player.ENOUGH_TO_CALL <= worth - upcard_tricks else ()
    return _calls_that_need(view, lambda *_: upcard_tricks) if upcard_tricks > 0 else ()


def prefer_next(view: View) -> Moves:
    """In round two, look first at the other suit of the upcard's color (E7.5)."""
    if view.phase is not Phase.SECOND_ROUND or not _may_pass(view):
        return ()
    next_suit = view.upcard.suit.same_colour
    longest_other = max(
        len(_trumps_if_called(view, suit)) for suit in book_player.suits_on_offer(view) if suit != next_suit
    )
    return [PASS, *_bids_in([next_suit])] if len(_trumps_if_called(view, next_suit)) >= longest_other >= 2 else ()


def lead_trump(view: View) -> Moves:
    """If your team called, lead your best trump early (E7.6)."""
    if not view.contract or view.contract.alone or view.trick or len(view.tricks) > 1 or not _our_team_called(view):
        return ()
    return () if _led_before(view, view.contract.trump) else trumps_in(_playable_cards(view), view.contract.trump)[:1]


def save_trumps(view: View) -> Moves:
    """If the other team called, do not lead trump (E7.7)."""
    if view.trick or _our_team_called(view):
        return ()
    return [card for card in _playable_cards(view) if suit_in_play(card, view.trump) != view.trump]


def play_low_under_partner(view: View) -> Moves:
    """Play low when your partner is winning the trick (E7.8)."""
    if not view.trump or not view.trick or winning_play(view.trick, view.trump).seat != partner_of(view.seat):
        return ()
    lowest = min(_playable_cards(view), key=lambda card: strength(card, view.trump))
    spare = (card for card in _playable_cards(view) if not would_win(card, view.trick, view.trump))
    return [lowest, *(card for card in spare if suit_in_play(card, view.trump) != view.trump)]


def cash_aces(view: View) -> Moves:
    """Lead an off ace early (E7.9)."""
    if not view.contract or view.contract.alone or view.trick or len(view.tricks) > 2 or lead_trump(view):
        return ()
    return [
        ace
        for ace in book_player.side_aces(_playable_cards(view), view.contract.trump)
        if not _led_before(view, ace.suit)
    ]


def run_a_loner(view: View) -> Moves:
    """When you go alone, lead your trump from the highest down, and then your aces (E7.10)."""
    if not view.contract or not view.contract.alone or view.trick or not _our_team_called(view):
        return ()
    return trumps_in(_playable_cards(view), view.contract.trump)[:1] or book_player.side_aces(
        _playable_cards(view), view.contract.trump
    )


def hold_stoppers(view: View) -> Moves:
    """Against a loner, keep your best trump and your aces until they can win (E7.11)."""
    if (
        not view.contract
        or not view.contract.alone
        or not view.trick
        or _our_team_called(view)
        or view.tricks_of(view.seat)
    ):
        return ()
    trump = view.contract.trump
    stoppers = (*trumps_in(view.hand, trump)[:1], *book_player.side_aces(view.hand, trump))
    return [card for card in _playable_cards(view) if card not in stoppers or would_win(card, view.trick, trump)]


def _lengths_if_stuck(view: View) -> dict[Suit, int]:
    return (
        {}
        if _may_pass(view)
        else {suit: len(_trumps_if_called(view, suit)) for suit in book_player.suits_on_offer(view)}
    )


def name_the_longest(view: View) -> Moves:
    """If you have to call, pick the suit that gives you the most trump (E7.12)."""
    lengths = _lengths_if_stuck(view)
    return _bids_in(suit for suit in lengths if lengths[suit] == max(lengths.values()))


def place_the_jacks(view: View) -> Moves:
    """If you have to call, pick a suit of two or more trump with the most bowers in hand or turned down (E7.13)."""
    suits = (suit for suit, length in _lengths_if_stuck(view).items() if length >= 2)
    jacks = {suit: sum(is_bower(card, suit) for card in (*view.hand, view.upcard)) for suit in suits}
    return (
        _bids_in(suit for suit in jacks if jacks[suit] == max(jacks.values())) if len(set(jacks.values())) > 1 else ()
    )


MAXIMS = (
    count_trumps,
    count_side_aces,
    count_voids,
    mind_the_upcard,
    prefer_next,
    lead_trump,
    save_trumps,
    play_low_under_partner,
    cash_aces,
    run_a_loner,
    hold_stoppers,
    name_the_longest,
    place_the_jacks,
)
ONLY_FOR_BIDS = frozenset({1, 2, 4, 5, 12, 13})


def applying(view: View) -> dict[int, frozenset[Move]]:
    """Return each rule that narrows the choice here, by its number in E7, with the moves that it allows."""
    if view.phase in HOUSE_PHASES:
        return {}
    legal = frozenset(view.legal_moves())
    allowed = {number: legal.intersection(maxim(view)) for number, maxim in enumerate(MAXIMS, 1)}
    return {number: moves for number, moves in allowed.items() if 0 < len(moves) < len(legal)}


class Broken(NamedTuple):
    """A rule of thumb that a move breaks."""

    number: int
    wording: str
    """The key of the phrase that quotes it."""
    moves: frozenset[Move]
    """The moves that a player would make by following those words."""


def broken_by(view: View, move: Move) -> Iterator[Broken]:
    """Yield each rule whose words, read as a learner would read them, ask for something other than this move.

    This is stricter than `applying`, so that feedback never quotes a rule whose condition does not hold. It is wider in
    one place, since the lessons teach calling with three trump including a bower whoever the dealer is.
    """
    if view.phase in HOUSE_PHASES:
        return
    allowed = applying(view)
    if view.trump is None and _may_pass(view) and (suits := _ordinary_calls(view)):
        allowed = allowed | {1: frozenset(_bids_in(suits))}
    for number, moves in sorted(allowed.items()):
        asked = frozenset(
            option for option in view.legal_moves() if option in moves and _is_asked_for(view, number, option)
        )
        if asked and move not in moves and (number != 8 or _overtakes(view, move)):
            yield Broken(number, f"maxim-{number}" if number != 1 else _wording_of_rule_one(asked), asked)


def _ordinary_calls(view: View) -> list[Suit]:
    held = {suit: _trumps_if_called(view, suit) for suit in book_player.suits_on_offer(view)}
    return [suit for suit, trumps in held.items() if len(trumps) >= 3 and is_bower(trumps[0], suit)]


def _wording_of_rule_one(asked: frozenset[Move]) -> str:
    return "maxim-1-pass" if PASS in asked else "maxim-1-call"


def _is_asked_for(view: View, number: int, move: Move) -> bool:
    """Return whether the rule's words ask for a move that the rule allows. None of them asks for a loner."""
    if isinstance(move, Bid):
        return not move.alone and (number != 5 or move != PASS)
    if number == 8 and isinstance(move, Card):
        return move == min(_playable_cards(view), key=lambda card: strength(card, view.trump)) or move.rank <= Rank.TEN
    return True


def _overtakes(view: View, move: Move) -> bool:
    return isinstance(move, Card) and view.trump is not None and would_win(move, view.trick, view.trump)
