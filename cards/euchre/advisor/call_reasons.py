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
from cards.euchre.seats import partner_of, side_of
from cards.euchre.view import View
from cards.grades import NOISE
from cards.reasons import Reason, because


def explain(view: View, option: Option[Move], options: Sequence[Option[Move]]) -> Iterator[Reason]:
    """What the hand has, if the call makes a profit, or else what it lacks; then the odds. The best option is first."""
    bid = option.move
    assert isinstance(bid, Bid)
    if bid.suit is None:
        yield from _pass(view, option, next(other for other in options if other.move != PASS))
        return
    yield from _hand(view, bid, bid.suit, option)
    march = option.outcomes.get(Result.of(5, bid.alone).value, 0.0)
    yield because("lone-odds" if bid.alone else "call-odds", march=march, euchred=_euchred(option))
    twin = next(other for other in options if other.move == Bid(bid.suit, not bid.alone))
    if twin is options[0] and option.loss > NOISE * option.loss_error and twin.points > option.points:
        march = twin.outcomes.get(Result.of(5, not bid.alone).value, 0.0)
        yield because("better-together" if bid.alone else "better-alone", march=march, euchred=_euchred(twin))


def _pass(view: View, option: Option[Move], call: Option[Move]) -> Iterator[Reason]:
    assert isinstance(call.move, Bid) and call.move.suit
    if call.points > 0 and option.loss <= call.loss:
        next_suit = view.upcard.suit.same_colour
        in_next = trumps_in(view.hand, next_suit)
        first_to_speak = view.phase is Phase.FIRST_ROUND and not view.bids
        if first_to_speak and len(in_next) >= 2:
            yield because("wait-for-next", trump=next_suit, cards=in_next)
        yield because("pass-to-euchre", suit=call.move.suit, chance=option.outcomes.get(-Result.EUCHRED.value, 0.0))
    else:
        if call.points > 0 and option.loss > NOISE * option.loss_error:
            yield because("too-good-to-pass")
        yield from _hand(view, call.move, call.move.suit, call)
    scoring = float(sum(chance for result, chance in option.outcomes.items() if result > 0))
    yield because("pass-odds", suit=call.move.suit, euchred=_euchred(call), scoring=scoring)


def _hand(view: View, bid: Bid, trump: Suit, call: Option[Move]) -> Iterator[Reason]:
    hand = thumb.hand_if_called(view, trump)
    trumps, aces, voids = trumps_in(hand, trump), thumb.side_aces(hand, trump), thumb.void_suits(hand, trump)
    bowers = tuple(card for card in trumps if is_bower(card, trump))
    if view.phase is Phase.FIRST_ROUND and view.seat == view.dealer:
        yield because("trumps-with-upcard", upcard=view.upcard, count=len(trumps), cards=trumps)
    elif trumps:
        yield because("trumps-held", trump=trump, count=len(trumps), cards=trumps)
    else:
        yield because("no-trumps-held", trump=trump)
    taken = dealer_takes_upcard(Contract(view.seat, trump, bid.alone), view.upcard, view.dealer)
    they_deal = side_of(view.seat) != side_of(view.dealer)
    if call.points <= 0:
        if taken and they_deal:
            yield because("upcard-helps-them", upcard=view.upcard)
        if lacks := {(0, 0): "no-bower-or-ace", (0, 1): "no-bower", (1, 0): "no-side-ace"}.get(
            (bool(bowers), bool(aces))
        ):
            yield because(lacks)
        return
    if len(bowers) == 2:
        yield because("both-bowers")
    elif bowers:
        yield because("holds-right" if bowers[0].suit == trump else "holds-left", card=bowers[0])
    if aces:
        yield because("side-aces", count=len(aces), cards=aces)
    if voids and len(trumps) > 1:
        yield because("voids", suits=voids)
    if taken and view.dealer == partner_of(view.seat):
        yield because("upcard-helps-partner", upcard=view.upcard)
    if view.phase is Phase.SECOND_ROUND and is_bower(view.upcard, trump):
        yield because("bower-turned-down", upcard=view.upcard)
    elif trump == view.upcard.suit.same_colour and they_deal and len(bowers) < 2:
        yield because("next-suit", trump=trump, upcard=view.upcard)


def _euchred(call: Option[Move]) -> float:
    return call.outcomes.get(Result.EUCHRED.value, 0.0)
