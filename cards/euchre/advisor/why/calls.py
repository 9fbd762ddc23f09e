"""Ideas about a bid: what the hand takes, what partner must add, who gets the upcard, and what a pass leaves."""

from collections.abc import Iterator

import numpy as np

from cards.euchre.advisor.calling import FIRST_ALONE, bids_for
from cards.euchre.advisor.lines import PARTNER, YOU, Lines
from cards.euchre.advisor.network import Array
from cards.euchre.advisor.why.pair import GENERAL, VAGUE, Idea, Pair, idea
from cards.euchre.bowers import is_bower, sort_hand, trumps_in
from cards.euchre.deck import Card, Rank, Suit
from cards.euchre.house import has_usual_points
from cards.euchre.moves import PASS, Bid
from cards.euchre.record import Phase
from cards.euchre.scoring import TRICKS_TO_MAKE, Result
from cards.euchre.seats import Place, side_of
from cards.euchre.thumb import side_aces
from cards.euchre.view import View
from cards.reasons import Reason, because

MADE, MARCH, LONE_MARCH, EUCHRED = (result.value for result in Result)
SELDOM, OFTEN = 0.15, 0.4
SHOWS = 0.015
"""The least by which a chance is said to rise or fall."""
THIN, WEAK = 2.4, 1.8
"""Tricks from one's own cards, below which a call leans on partner, and below which it is a poor hand."""


def faults(pair: Pair[Bid]) -> Iterator[Idea]:
    view, bid, good, bad = pair.view, pair.worse, pair.good, pair.bad
    if (suit := bid.suit) is None:
        yield from _what_a_pass_leaves(pair)
        return
    tricks, trumps = _mean_tricks(bad, YOU), trumps_in(_held(view), suit)
    hand = {"suit": suit, "count": len(trumps), "cards": trumps, "tricks": tricks}
    if pair.better == PASS and view.phase is Phase.FIRST_ROUND:
        for later in bids_for(view.upcard)[2:FIRST_ALONE]:
            if later.suit and (more := len(trumps_in(view.hand, later.suit))) > max(2, len(trumps)):
                mine = (good.maker == YOU) & (_suits(good) == bids_for(view.upcard).index(later))
                yield idea("call-in-shorter-suit", mine, 2.5, suit=suit, other=later.suit, count=more)
    if bid.alone:
        if tricks < THIN:
            yield idea("alone-too-thin", bad.points == EUCHRED, 2, suit=suit, tricks=tricks)
        elif pair.better.alone and tricks < _mean_tricks(good, YOU) - 0.1:
            yield idea("call-takes-fewer", bad.tricks(YOU) < good.tricks(YOU), **hand)
        elif losers := _losers(view, bad, suit):
            lost = sum(bad.when(card, bad.theirs) for card in losers) > 0
            yield idea("alone-with-losers", np.asarray(lost), suit=suit, count=len(losers), cards=losers)
        if (duels := (bad.points == EUCHRED) & (bad.defender != 0)).any():
            yield idea("alone-meets-lone-defender", duels, 2.2, suit=suit, chance=float(duels.mean()))
        if (cost := view.rules.lone_euchre_points) > -EUCHRED and not view.rules.defend_alone:
            yield idea(
                "lone-euchre-costs", bad.points == EUCHRED, 1.5, suit=suit, chance=_chance(bad, EUCHRED), count=cost
            )
        yield idea("alone-falls-short", bad.points < LONE_MARCH, GENERAL, suit=suit, chance=_chance(bad, LONE_MARCH))
        if view.phase is Phase.FIRST_ROUND and Place.of(view.dealer, view.seat) is Place.PARTNER:
            yield idea("alone-loses-upcard", good.wins(view.upcard), 1.2, upcard=view.upcard)
    elif pair.better == Bid(suit, alone=True):
        yield idea("march-is-only-two", bad.points == MARCH, 1.5, suit=suit)
        yield idea("partner-gets-in-the-way", (bad.points < MARCH) & (good.points == LONE_MARCH), suit=suit)
    else:
        fewer = pair.better.suit is None or tricks < _mean_tricks(good, YOU) - 0.1
        if fewer and tricks < THIN:
            short = bad.points == EUCHRED if pair.better == PASS else bad.tricks(YOU) < TRICKS_TO_MAKE
            kind = "pickup-too-thin" if view.upcard in trumps else "call-too-thin" if trumps else "call-without-trumps"
            yield idea(kind, short, 1.2, upcard=view.upcard, **hand)
        elif fewer and pair.better.suit:
            yield idea("call-takes-fewer", bad.tricks(YOU) < good.tricks(YOU), **hand)
        if pair.better.suit and (help_ := _mean_tricks(bad, PARTNER)) < _mean_tricks(good, PARTNER) - 0.1:
            yield idea("partner-helps-less", bad.tricks(PARTNER) < good.tricks(PARTNER), 1.1, suit=suit, tricks=help_)
        yield idea("call-is-euchred", bad.points == EUCHRED, GENERAL, suit=suit, chance=_chance(bad, EUCHRED))
        yield idea("call-makes-one", bad.points == MADE, GENERAL, suit=suit, chance=_chance(bad, MADE))
    if view.phase is Phase.FIRST_ROUND and side_of(view.dealer) != side_of(view.seat) and pair.better == PASS:
        feeds = bad.wins(view.upcard) & (bad.points == EUCHRED)
        matters = len(trumps) > 1 or (trumps and is_bower(view.upcard, suit))
        yield idea(
            "feeds-the-dealer",
            feeds,
            1.6 if matters else GENERAL,
            upcard=view.upcard,
            who=Place.of(view.dealer, view.seat),
        )
    yield idea("bid-scores-less", pair.gains, VAGUE / 10, move=bid)


def _what_a_pass_leaves(pair: Pair[Bid]) -> Iterator[Idea]:
    view, bad, suit = pair.view, pair.bad, pair.better.suit
    theirs, named = (bad.maker & 1 == 1) & (bad.bid > 0), _suits(bad)
    other = named != bids_for(view.upcard).index(Bid(suit))
    yield idea("pass-lets-them-call", theirs & (bad.points < 0), 1.2, chance=float(theirs.mean()))
    if (loner := theirs & (bad.bid >= FIRST_ALONE)).any() and has_usual_points(view.rules):
        yield idea("pass-lets-them-go-alone", bad.points == -LONE_MARCH, 1.8, chance=float(loner.mean()))
    if (euchres := _chance(bad, -EUCHRED)) < OFTEN:
        yield idea("pass-waits-for-a-euchre", theirs & (bad.points < 0), chance=euchres)
    yield idea("pass-misses-a-loner", (bad.points > 0) & (pair.good.points == LONE_MARCH), suit=suit)
    yield idea("pass-leaves-partner-guessing", (bad.maker == PARTNER) & other, suit=suit)
    if pair.better.alone:
        yield idea("pass-leaves-partner-to-call", (bad.maker == PARTNER) & ~other, suit=suit)
    yield idea("pass-bars-the-suit", bad.maker == YOU, suit=suit)
    yield idea("pass-voids-the-deal", bad.bid == 0, chance=_chance(bad, 0))
    yield idea("bid-scores-less", pair.gains, VAGUE / 10, move=PASS)


def merits(pair: Pair[Bid]) -> Iterator[Idea]:
    bid, good, bad = pair.better, pair.good, pair.bad
    yield idea("bid-scores-more", pair.gains, VAGUE / 10, move=bid)
    if (suit := bid.suit) is None:
        yield from _what_a_pass_keeps(pair)
        return
    if bid.alone:
        march = _chance(good, LONE_MARCH)
        yield idea(
            "alone-marches",
            good.points == LONE_MARCH,
            1.5,
            suit=suit,
            chance=march,
            count=pair.view.rules.lone_march_points,
        )
    elif pair.worse == Bid(suit, alone=True):
        help_ = good.tricks(PARTNER) > 0
        if (risk := _chance(good, EUCHRED)) + SHOWS < (alone := _chance(bad, EUCHRED)):
            yield idea("partner-saves-euchre", help_ & (bad.points == EUCHRED), 1.2, chance=risk, alone=alone)
        if (march := _chance(good, MARCH)) - SHOWS > (alone := _chance(bad, LONE_MARCH)):
            yield idea("partner-completes-march", help_ & (good.points == MARCH), 1.2, chance=march, alone=alone)
        return
    if pair.worse == PASS:
        yield idea(
            "call-shuts-them-out",
            (bad.maker & 1 == 1) & (bad.points < 0),
            0.5 if good.points.mean() > 0 else 1.1,
            suit=suit,
        )
    yield from _what_the_hand_has(pair, suit)


def _what_the_hand_has(pair: Pair[Bid], suit: Suit) -> Iterator[Idea]:
    """These say where the tricks come from, so each is weighed by the tricks that it names."""
    view, good, held = pair.view, pair.good, _held(pair.view)
    trumps, aces, made = trumps_in(held, suit), side_aces(held, suit), good.points > 0
    tricks, help_ = _mean_tricks(good, YOU), _mean_tricks(good, PARTNER)

    def weight(cards: tuple[Card, ...]) -> float:
        return sum(float(good.wins(card).mean()) for card in cards) / 3

    if len(trumps) > 1 or any(is_bower(card, suit) for card in trumps):
        kind = "call-with-upcard" if view.upcard in trumps else "call-on-trumps"
        facts = {"suit": suit, "upcard": view.upcard, "count": len(trumps), "cards": trumps, "tricks": tricks}
        yield idea(kind, made, 0.6 + weight(trumps), **facts)
    if aces and trumps:
        lift = 0.3 * (len(aces) > 1 and len(trumps) < 3)
        yield idea(
            "call-on-aces", made, 0.6 + lift + weight(aces), suit=suit, count=len(aces), cards=aces, tricks=tricks
        )
    if pair.better.alone:
        return
    if view.phase is Phase.FIRST_ROUND and Place.of(view.dealer, view.seat) is Place.PARTNER:
        yield idea("upcard-helps-partner", made, 0.6 + help_ / 3.5, upcard=view.upcard, tricks=help_)
    elif help_ >= 1:
        is_next = suit == view.upcard.suit.same_colour and side_of(view.dealer) != side_of(view.seat)
        kind = "call-next" if is_next else "call-on-partner"
        yield idea(kind, made, 0.6 + help_ / 4, suit=suit, upcard=view.upcard, tricks=help_)


def _what_a_pass_keeps(pair: Pair[Bid]) -> Iterator[Idea]:
    view, good, bad = pair.view, pair.good, pair.bad
    theirs, named = (good.maker & 1 == 1) & (good.bid > 0), _suits(good)
    for number, later in enumerate(bids_for(view.upcard)[:FIRST_ALONE]):
        if later.suit and len(trumps := trumps_in(view.hand, later.suit)) > 1:
            kind = "wait-for-next" if later.suit == view.upcard.suit.same_colour else "wait-for-round-two"
            longer = len(trumps) > len(trumps_in(view.hand, view.upcard.suit))
            mine = (good.maker == YOU) & (named == number)
            yield idea(kind, mine, 2.5 if longer else 1.2, suit=later.suit, cards=trumps)
    euchres = _chance(good, -EUCHRED, theirs)
    if view.rules.lone_euchre_points == -EUCHRED and not view.rules.defend_alone:
        yield idea("pass-to-euchre", theirs & (good.points > 0), 1 if euchres > SELDOM else VAGUE, chance=euchres)
    partners = good.maker == PARTNER
    yield idea("pass-to-partner", partners & (good.points > 0), chance=float(partners.mean()))
    if has_usual_points(view.rules):
        yield idea("pass-for-partners-loner", partners & (good.points == LONE_MARCH), 1.5)
        yield idea("pass-costs-less", (good.points == -MADE) & (bad.points == EUCHRED))
    yield idea("pass-throws-it-in", good.bid == 0, chance=_chance(good, 0))


def too_weak(pair: Pair[Bid]) -> Reason | None:
    """For a pass that is best because the hand is poor, whatever the others then do."""
    if pair.better != PASS or pair.worse.suit is None or (tricks := _mean_tricks(pair.bad, YOU)) >= WEAK:
        return None
    return because("too-weak-to-call", suit=pair.worse.suit, tricks=tricks)


def _held(view: View) -> tuple[Card, ...]:
    """With the upcard, for a dealer who would take it."""
    return (*view.hand, view.upcard) if view.phase is Phase.FIRST_ROUND and view.seat == view.dealer else view.hand


def _losers(view: View, lines: Lines, suit: Suit) -> tuple[Card, ...]:
    """The one or two cards that most often lose their trick, aces aside."""
    lost = {card: float(lines.when(card, lines.theirs).mean()) for card in _held(view)}
    weak = (card for card in lost if lost[card] > 0.45 and card.rank != Rank.ACE)
    return sort_hand(sorted(weak, key=lambda card: -lost[card])[:2], suit)


def _suits(lines: Lines) -> Array:
    """The bid that ended the calling, as if it were not alone."""
    return np.asarray(np.where(lines.bid >= FIRST_ALONE, lines.bid - FIRST_ALONE + 1, lines.bid))


def _mean_tricks(lines: Lines, seat: int) -> float:
    return round(float(lines.tricks(seat).mean()), 1)


def _chance(lines: Lines, points: int, deals: Array | bool = True) -> float:
    return float(((lines.points == points) & deals).mean())
