"""Why a call or a pass is worth what it is."""

from collections.abc import Iterator, Sequence

from cards.advice import Option
from cards.euchre import thumb
from cards.euchre.bidding import Contract, dealer_takes_upcard
from cards.euchre.bowers import is_bower, trumps_in
from cards.euchre.deck import Suit
from cards.euchre.moves import PASS, Bid, Move
from cards.euchre.record import Phase
from cards.euchre.scoring import Result
from cards.euchre.seats import partner_of
from cards.euchre.view import View
from cards.reasons import Reason, because


def explain(view: View, option: Option[Move], options: Sequence[Option[Move]]) -> Iterator[Reason]:
    """Facts on the side that the figures come down on, then the figures. `options` has the best first."""
    bid = option.move
    assert isinstance(bid, Bid)
    passing = next((other for other in options if other.move == PASS), None)
    if bid.suit is None:
        call = next(other for other in options if other.move != PASS)
        assert isinstance(call.move, Bid) and call.move.suit
        yield from _hand(view, call.move, call.move.suit, good=call.loss < option.loss)
        yield because("pass-odds", suit=call.move.suit, euchred=_euchred(call), scoring=_scoring(option))
        return
    if passing is None:
        yield because("dealer-is-stuck")
    rivals = [other for other in options if isinstance(other.move, Bid) and other.move.suit != bid.suit]
    yield from _hand(view, bid, bid.suit, good=option.loss <= rivals[0].loss)
    march = option.outcomes.get(Result.of(5, bid.alone).value, 0.0)
    yield because("lone-odds" if bid.alone else "call-odds", march=march, euchred=_euchred(option))


def _hand(view: View, bid: Bid, trump: Suit, good: bool) -> Iterator[Reason]:
    hand = thumb.hand_if_called(view, trump)
    trumps, aces, voids = trumps_in(hand, trump), thumb.side_aces(hand, trump), thumb.void_suits(hand, trump)
    bowers = tuple(card for card in trumps if is_bower(card, trump))
    first_round = view.phase is Phase.FIRST_ROUND
    if first_round and view.seat == view.dealer:
        yield because("trumps-with-upcard", upcard=view.upcard, count=len(trumps), cards=trumps)
    elif trumps:
        yield because("trumps-held", trump=trump, count=len(trumps), cards=trumps)
    else:
        yield because("no-trumps-held", trump=trump)
    taken = dealer_takes_upcard(Contract(view.seat, trump, bid.alone), view.upcard, view.dealer)
    if good:
        if bowers:
            yield because("bowers-held", count=len(bowers), cards=bowers)
        if aces:
            yield because("side-aces", count=len(aces), cards=aces)
        if voids and len(trumps) > 1:
            yield because("voids", suits=voids)
        if taken and view.dealer == partner_of(view.seat):
            yield because("upcard-helps-partner", upcard=view.upcard)
        if trump == view.upcard.suit.same_colour and (view.seat - view.dealer) % 2:
            yield because("next-suit", trump=trump, upcard=view.upcard)
        return
    if taken and (view.seat - view.dealer) % 2:
        yield because("upcard-helps-them", upcard=view.upcard)
    if trumps and not bowers:
        yield because("no-bower")
    if not aces:
        yield because("no-side-ace")


def _euchred(call: Option[Move]) -> float:
    return call.outcomes.get(Result.EUCHRED.value, 0.0)


def _scoring(option: Option[Move]) -> float:
    return float(sum(chance for result, chance in option.outcomes.items() if result > 0))
