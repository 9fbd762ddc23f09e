"""A computer player that follows the rules of thumb in E7, and nothing else."""

from collections.abc import Sequence

from cards.errors import ImpossiblePosition
from cards.euchre.engine.bidding import LAST_TURN
from cards.euchre.engine.bowers import is_bower, of_suit, strength, suit_in_play, trumps_in
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.euchre.engine.farmers_hand import EXCHANGED
from cards.euchre.engine.moves import DEFEND, PASS, Bid, Exchange, Move
from cards.euchre.engine.public_state import HOUSE_PHASES, Phase, without
from cards.euchre.engine.seats import partner_of, side_of
from cards.euchre.engine.tricks import winning_play, would_win
from cards.euchre.engine.view import View
from cards.reasons import because

ENOUGH_TO_CALL = 2.0
"""The tricks that a player needs in their own hand for the weakest ordinary call (E7.1). Partner supplies the third."""
ENOUGH_ALONE = 3.7
ENOUGH_TO_DEFEND = 2.5


def choose(view: View, may_go_alone: bool = True) -> Move:
    """Return the move that the rules of thumb suggest. A person's computer partner has `may_go_alone=False` (E2.8)."""
    legal = view.legal_moves()
    if not legal:
        raise ImpossiblePosition(because("not-this-seats-turn", seat=view.seat, turn=view.turn))
    if view.phase in HOUSE_PHASES:
        return house_move(view, may_go_alone)
    if view.trump is None:
        return _bid(view, may_go_alone)
    if view.phase is Phase.DISCARD:
        return _discard(view.hand, view.trump)
    cards = sorted((move for move in legal if isinstance(move, Card)), key=lambda card: strength(card, view.trump))
    return _follow(view, cards, view.trump) if view.trick else _lead(view, cards, view.trump)


def house_move(view: View, may_go_alone: bool = True) -> Move:
    """Choose a move in a phase that only house rules have.

    A farmer always exchanges, and keeps the upcard's suit and then tens. To defend alone takes a hand fit to call on.
    """
    if view.trump is None:
        return Exchange(tuple(sorted(view.hand, key=lambda card: strength(card, view.upcard.suit))[:EXCHANGED]))
    return DEFEND if may_go_alone and count_tricks(view.hand, view.trump) >= ENOUGH_TO_DEFEND else PASS


def side_aces(hand: Sequence[Card], trump: Suit) -> tuple[Card, ...]:
    """Return the off aces in a hand."""
    return tuple(card for card in hand if card.rank == Rank.ACE and card.suit != trump)


def void_suits(hand: Sequence[Card], trump: Suit) -> tuple[Suit, ...]:
    """Return the off-suits that a hand has no cards in."""
    return tuple(suit for suit in Suit if suit != trump and not of_suit(hand, suit, trump))


def count_tricks(hand: Sequence[Card], trump: Suit) -> float:
    """Estimate a hand's tricks from its trump, its off aces, and the voids that it can trump (E7.1 to E7.3)."""
    trumps = trumps_in(hand, trump)
    from_trumps = sum(_tricks_from_trump(card, trump) for card in trumps)
    return from_trumps + tricks_from_aces(hand, trump) + tricks_from_ruffs(hand, trump)


def _tricks_from_trump(card: Card, trump: Suit) -> float:
    if is_bower(card, trump):
        return 0.95
    return 0.7 if card.rank == Rank.ACE else 0.55


def tricks_from_aces(hand: Sequence[Card], trump: Suit) -> float:
    return 0.7 * len(side_aces(hand, trump))


def tricks_from_ruffs(hand: Sequence[Card], trump: Suit) -> float:
    """Estimate the tricks won by trumping in: a little for each void that has a trump to spare."""
    return 0.2 * min(len(void_suits(hand, trump)), max(0, len(trumps_in(hand, trump)) - 1))


def upcard_tricks(view: View) -> float:
    """Estimate the tricks gained or lost by ordering the upcard into another player's hand (E7.4)."""
    if view.phase is not Phase.FIRST_ROUND or view.seat == view.dealer:
        return 0
    return 0.3 if view.dealer == partner_of(view.seat) else -0.9


def hand_if_called(view: View, trump: Suit) -> tuple[Card, ...]:
    """Return the five cards that this seat would play with. In round one, a dealer takes the upcard and discards."""
    if view.phase is Phase.FIRST_ROUND and view.seat == view.dealer:
        six = (*view.hand, view.upcard)
        return without(six, _discard(six, trump))
    return view.hand


def _bid(view: View, may_go_alone: bool) -> Bid:
    suits = suits_on_offer(view)
    stuck = len(view.bids) == LAST_TURN and view.rules.stick_the_dealer
    if stuck:  # E7.12
        trump = max(suits, key=lambda suit: (len(trumps_in(view.hand, suit)), count_tricks(view.hand, suit)))
    else:
        trump = max(suits, key=lambda suit: worth_of_call(view, suit))
    hand = hand_if_called(view, trump)
    if not stuck and (worth_of_call(view, trump) < ENOUGH_TO_CALL or len(trumps_in(hand, trump)) < 2):
        return PASS
    both_bowers = sum(is_bower(card, trump) for card in hand) == 2  # E8.5
    bid = Bid(trump, alone=may_go_alone and both_bowers and count_tricks(hand, trump) >= ENOUGH_ALONE)
    return bid if bid in view.legal_moves() else PASS  # A house rule may allow only a loner.


def suits_on_offer(view: View) -> list[Suit]:
    """Return the suits that this seat may call now."""
    return list(dict.fromkeys(move.suit for move in view.legal_moves() if isinstance(move, Bid) and move.suit))


def worth_of_call(view: View, trump: Suit) -> float:
    """Estimate the tricks that this seat would take by calling a suit, allowing for the upcard and for next."""
    is_next = trump == view.upcard.suit.same_colour  # E7.5
    next_bonus = 0.2 if is_next else 0.0
    return count_tricks(hand_if_called(view, trump), trump) + upcard_tricks(view) + next_bonus


def _discard(six: Sequence[Card], trump: Suit) -> Card:
    return max(six, key=lambda card: (count_tricks(without(six, card), trump), -strength(card, trump)))


def _lead(view: View, lowest_first: Sequence[Card], trump: Suit) -> Card:
    assert view.contract is not None
    trumps, aces = trumps_in(lowest_first, trump), side_aces(lowest_first, trump)
    side_cards = [card for card in lowest_first if card not in trumps]
    if side_of(view.contract.maker) == side_of(view.seat) and trumps:
        trump_was_led = any(suit_in_play(trick[0].card, trump) == trump for trick in view.tricks)
        if view.contract.alone or not trump_was_led:  # E7.6, E7.10
            return trumps[0]
    if aces:  # E7.9
        return aces[0]
    if not side_cards:
        return trumps[0]
    bosses = [card for card in side_cards if is_highest_out(view, card)]
    return bosses[-1] if bosses else side_cards[0]  # E7.7


def _follow(view: View, lowest_first: Sequence[Card], trump: Suit) -> Card:
    if winning_play(view.trick, trump).seat == partner_of(view.seat):  # E7.8
        return lowest_first[0]
    winners = [card for card in lowest_first if would_win(card, view.trick, trump)]
    if not winners:  # E7.11
        return lowest_first[0]
    assert view.contract is not None and view.lead is not None
    plays_last = len(view.trick) == 3 - len(view.contract.absent)
    follows_suit = suit_in_play(winners[0], trump) == suit_in_play(view.lead, trump)
    bosses = [card for card in winners if is_highest_out(view, card)]
    return bosses[0] if bosses and follows_suit and not plays_last else winners[0]


def is_highest_out(view: View, card: Card) -> bool:
    """Return whether a card is boss: no other player can hold a higher card of its suit."""
    rivals = of_suit(view.still_out, suit_in_play(card, view.trump), view.trump)
    return not rivals or strength(rivals[0], view.trump) < strength(card, view.trump)
