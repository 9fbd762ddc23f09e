"""The thirteen rules of thumb (E7), each as the moves that it allows in the positions that it speaks to."""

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


def _calls(suits: Iterable[Suit]) -> list[Move]:
    return [Bid(suit, alone) for suit in suits for alone in (False, True)]


def _trumps_if(view: View, suit: Suit) -> tuple[Card, ...]:
    return trumps_in(book_player.hand_if_called(view, suit), suit)


def _may_pass(view: View) -> bool:
    return PASS in view.legal_moves()


def _cards(view: View) -> list[Card]:
    return [move for move in view.legal_moves() if isinstance(move, Card)] if view.phase is Phase.PLAY else []


def _making(view: View) -> bool:
    return view.contract is not None and side_of(view.contract.maker) == side_of(view.seat)


def _led_before(view: View, suit: Suit) -> bool:
    return any(suit_in_play(trick[0].card, view.trump) == suit for trick in view.tricks)


def _tipped_by(view: View, tricks: Callable[[tuple[Card, ...], Suit], float]) -> Moves:
    """The call that the count reaches only with these tricks."""
    bid = book_player.choose(view) if _may_pass(view) else PASS
    if isinstance(bid, Bid) and bid.suit:
        without_them = book_player.worth_of_call(view, bid.suit) - tricks(
            book_player.hand_if_called(view, bid.suit), bid.suit
        )
        if without_them < book_player.ENOUGH_TO_CALL:
            return _calls([bid.suit])
    return ()


def count_trumps(view: View) -> Moves:
    if not _may_pass(view):
        return ()
    held = {suit: _trumps_if(view, suit) for suit in book_player.suits_on_offer(view)}
    if all(len(trumps) < 2 for trumps in held.values()):
        return [PASS]
    if book_player.upcard_tricks(view) < 0:  # Rule 4 speaks here.
        return ()
    ordinary = any(len(trumps) >= 3 and is_bower(trumps[0], suit) for suit, trumps in held.items())
    return _calls(held) if ordinary else ()


def count_side_aces(view: View) -> Moves:
    return _tipped_by(view, book_player.tricks_from_aces)


def count_voids(view: View) -> Moves:
    if view.trump is None:
        return _tipped_by(view, book_player.tricks_from_ruffs)
    if view.phase is not Phase.DISCARD or len(trumps_in(view.hand, view.trump)) < 2:
        return ()
    voids = len(book_player.void_suits(view.hand, view.trump))
    emptying = (card for card in view.hand if len(book_player.void_suits(without(view.hand, card), view.trump)) > voids)
    return [card for card in emptying if card.rank != Rank.ACE]


def mind_the_upcard(view: View) -> Moves:
    upcard = book_player.upcard_tricks(view)
    if upcard < 0 and len(_trumps_if(view, view.upcard.suit)) >= 2:
        worth = book_player.worth_of_call(view, view.upcard.suit)
        return [PASS] if worth < book_player.ENOUGH_TO_CALL <= worth - upcard else ()
    return _tipped_by(view, lambda *_: upcard) if upcard > 0 else ()


def prefer_next(view: View) -> Moves:
    if view.phase is not Phase.SECOND_ROUND or not _may_pass(view):
        return ()
    next_suit = view.upcard.suit.same_colour
    reverse = max(len(_trumps_if(view, suit)) for suit in book_player.suits_on_offer(view) if suit != next_suit)
    return [PASS, *_calls([next_suit])] if len(_trumps_if(view, next_suit)) >= reverse >= 2 else ()


def lead_trump(view: View) -> Moves:
    if not view.contract or view.contract.alone or view.trick or len(view.tricks) > 1 or not _making(view):
        return ()
    return () if _led_before(view, view.contract.trump) else trumps_in(_cards(view), view.contract.trump)[:1]


def save_trumps(view: View) -> Moves:
    if view.trick or _making(view):
        return ()
    return [card for card in _cards(view) if suit_in_play(card, view.trump) != view.trump]


def play_low_under_partner(view: View) -> Moves:
    if not view.trump or not view.trick or winning_play(view.trick, view.trump).seat != partner_of(view.seat):
        return ()
    lowest = min(_cards(view), key=lambda card: strength(card, view.trump))
    spare = (card for card in _cards(view) if not would_win(card, view.trick, view.trump))
    return [lowest, *(card for card in spare if suit_in_play(card, view.trump) != view.trump)]


def cash_aces(view: View) -> Moves:
    if not view.contract or view.contract.alone or view.trick or len(view.tricks) > 2 or lead_trump(view):
        return ()
    return [ace for ace in book_player.side_aces(_cards(view), view.contract.trump) if not _led_before(view, ace.suit)]


def run_a_loner(view: View) -> Moves:
    if not view.contract or not view.contract.alone or view.trick or not _making(view):
        return ()
    return trumps_in(_cards(view), view.contract.trump)[:1] or book_player.side_aces(_cards(view), view.contract.trump)


def hold_stoppers(view: View) -> Moves:
    if not view.contract or not view.contract.alone or not view.trick or _making(view) or view.tricks_of(view.seat):
        return ()
    trump = view.contract.trump
    stoppers = (*trumps_in(view.hand, trump)[:1], *book_player.side_aces(view.hand, trump))
    return [card for card in _cards(view) if card not in stoppers or would_win(card, view.trick, trump)]


def _lengths_if_stuck(view: View) -> dict[Suit, int]:
    return {} if _may_pass(view) else {suit: len(_trumps_if(view, suit)) for suit in book_player.suits_on_offer(view)}


def name_the_longest(view: View) -> Moves:
    lengths = _lengths_if_stuck(view)
    return _calls(suit for suit in lengths if lengths[suit] == max(lengths.values()))


def place_the_jacks(view: View) -> Moves:
    """Of the suits with two trumps or more, one with the most bowers in hand or turned down."""
    suits = (suit for suit, length in _lengths_if_stuck(view).items() if length >= 2)
    jacks = {suit: sum(is_bower(card, suit) for card in (*view.hand, view.upcard)) for suit in suits}
    return _calls(suit for suit in jacks if jacks[suit] == max(jacks.values())) if len(set(jacks.values())) > 1 else ()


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
    """By its number in E7, each rule that narrows the choice here, with the moves that it allows."""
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
        allowed = allowed | {1: frozenset(_calls(suits))}
    for number, moves in sorted(allowed.items()):
        asked = frozenset(each for each in view.legal_moves() if each in moves and _is_asked_for(view, number, each))
        if asked and move not in moves and (number != 8 or _overtakes(view, move)):
            yield Broken(number, f"maxim-{number}" if number != 1 else _half_of_rule_one(asked), asked)


def _ordinary_calls(view: View) -> list[Suit]:
    held = {suit: _trumps_if(view, suit) for suit in book_player.suits_on_offer(view)}
    return [suit for suit, trumps in held.items() if len(trumps) >= 3 and is_bower(trumps[0], suit)]


def _half_of_rule_one(asked: frozenset[Move]) -> str:
    return "maxim-1-pass" if PASS in asked else "maxim-1-call"


def _is_asked_for(view: View, number: int, move: Move) -> bool:
    """Return whether the rule's words ask for a move that the rule allows. None of them asks for a loner."""
    if isinstance(move, Bid):
        return not move.alone and (number != 5 or move != PASS)
    if number == 8 and isinstance(move, Card):
        return move == min(_cards(view), key=lambda card: strength(card, view.trump)) or move.rank <= Rank.TEN
    return True


def _overtakes(view: View, move: Move) -> bool:
    return isinstance(move, Card) and view.trump is not None and would_win(move, view.trick, view.trump)
