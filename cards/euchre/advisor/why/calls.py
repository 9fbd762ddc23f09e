"""Ideas about a bid. Each starts from what the player can see: their own trump, the upcard, and who has passed.

`plain_faults` and `plain_merits` give ideas in the order in which a player would think of them, and the first that fits
is told. Where none fits, the ideas of `faults` and `merits` are weighed against each other.
"""

from collections.abc import Iterator

import numpy as np

from cards.euchre.advisor.models.calling import FIRST_ALONE, bids_for
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.lines import PARTNER, YOU, Lines
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.advisor.why.pair import GENERAL, SHOWS, VAGUE, Idea, Pair, idea
from cards.euchre.advisor.why.plain_facts import Holding, Roughly
from cards.euchre.engine.bowers import left_bower, right_bower, sort_hand
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.euchre.engine.moves import PASS, Bid
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.scoring import Result
from cards.euchre.engine.seats import Place, side_of
from cards.euchre.engine.view import View
from cards.euchre.house import has_usual_points

MADE, MARCH, LONE_MARCH, EUCHRED = (result.value for result in Result)
SELDOM, SOMETIMES, OFTEN, USUALLY = 0.15, 0.25, 0.4, 0.55
TOO_RISKY = 0.45
"""The least chance of a euchre that sounds like a reason to pass. Under it, the stakes are told instead."""
MORE_TRICKS = 0.1
"""The least by which one suit is said to take more tricks than another."""


def plain_faults(pair: Pair[Bid]) -> Iterator[Idea]:
    """Yield what a player could see to be wrong with the worse bid, the plainest first."""
    if (suit := pair.worse.suit) is None:
        yield from _why_to_call(pair)
    elif pair.better == Bid(suit, alone=True):
        yield from _why_to_go_alone(pair, suit)
    else:
        yield from _a_bower_turned_up(pair, suit)
        if pair.better == PASS:
            yield from _why_to_pass(pair, suit)
        elif pair.better.suit == suit:
            if _partner_gets_the_upcard(pair.view) and len(Holding.of(pair.view, suit).trumps) < 3:
                yield idea("alone-loses-upcard", pair.good.wins(pair.view.upcard), upcard=pair.view.upcard)
            yield from _too_thin(pair, suit, OFTEN)
        else:
            yield from _why_another_suit(pair, suit)


def plain_merits(pair: Pair[Bid]) -> Iterator[Idea]:
    """Yield what a player could see to be right with the better bid, the plainest first."""
    if (suit := pair.better.suit) is None or pair.worse == Bid(suit, alone=True):
        return
    if pair.better.alone:
        yield from _why_to_go_alone(pair, suit)
    yield from _why_to_call(pair)


def why_to_call(pair: Pair[Bid]) -> Idea | None:
    """Return why the better bid is worth making at all, whatever it is set against."""
    return next(_why_to_call(pair), None)


def hands_over_a_bower(view: View, bid: Bid) -> bool:
    """Return whether the bid orders the right bower into an opponent's cards."""
    return bid.suit is not None and _they_get_the_upcard(view) and view.upcard.rank == Rank.JACK


def _why_to_call(pair: Pair[Bid]) -> Iterator[Idea]:
    view, bid = pair.view, pair.better
    made = pair.good.points > 0
    if (suit := bid.suit) is None:
        return
    holding = Holding.of(view, suit)
    may_pass = PASS in view.legal_moves()
    usually_makes = 1 - pair.chance(bid, EUCHRED) > USUALLY
    helps_partner = _partner_gets_the_upcard(view) and not bid.alone
    if usually_makes and _looks_strong(holding):
        yield idea("too-good-to-pass" if pair.worse == PASS else "enough-to-call", made, holding=holding)
    if helps_partner and view.upcard.rank == Rank.JACK:
        yield idea("bower-helps-partner", made, upcard=view.upcard)
    if helps_partner and usually_makes:
        yield idea("upcard-helps-partner", made, holding=holding, upcard=view.upcard)
    if side_of(view.dealer) != side_of(view.seat) and _dealer_lacks_bowers(view, pair.good, suit):
        yield idea("call-next", made, suit=suit, turned=view.upcard.suit)
    if usually_makes and holding.trumps:
        yield idea("enough-to-call" if bid.alone else "enough-with-partner", made, holding=holding)
    if pair.worse == PASS:
        they_score = _they_call(pair.bad) & (pair.bad.points < 0)
        if they_score.mean() > USUALLY:
            yield idea("call-shuts-them-out", they_score, holding=holding)
    elif not may_pass:
        most_trumps = max(len(Holding.of(view, other).trumps) for other in _suits_on_offer(view))
        if len(holding.trumps) >= most_trumps:
            yield idea("longest-when-stuck", made, holding=holding)


def _looks_strong(holding: Holding) -> bool:
    """Return whether there are three trump, or two with enough bowers and off aces to make up for the third."""
    count = len(holding.trumps)
    return count >= 3 or (count == 2 and len(holding.bowers) + len(holding.aces) >= 2)


def _why_to_go_alone(pair: Pair[Bid], suit: Suit) -> Iterator[Idea]:
    holding = Holding.of(pair.view, suit)
    sweeps = pair.good.points == LONE_MARCH
    points = pair.view.rules.lone_march_points
    risk = pair.chance(pair.better, EUCHRED)
    chance = pair.chance(pair.better, LONE_MARCH)
    if _looks_strong(holding) and risk < OFTEN and chance > SELDOM:
        yield idea("strong-enough-alone", sweeps, holding=holding, count=points)
    if pair.worse == Bid(suit) and risk < pair.chance(pair.worse, EUCHRED) + SELDOM / 2:
        yield idea("partner-adds-little", sweeps, count=points)


def _a_bower_turned_up(pair: Pair[Bid], suit: Suit) -> Iterator[Idea]:
    view, bid, bad = pair.view, pair.worse, pair.bad
    if hands_over_a_bower(view, bid):
        wins = bad.wins(view.upcard)
        risk = pair.chance(bid, EUCHRED)
        if bid.alone and pair.better != PASS:
            yield idea("bower-stops-the-loner", wins, upcard=view.upcard)
        if bid.alone:
            yield from _too_thin(pair, suit, OFTEN)
        elif risk > TOO_RISKY:
            kind = "feeds-a-bower" if Holding.of(view, suit).trumps else "feeds-a-bower-without-trump"
            yield idea(kind, wins & (bad.points == EUCHRED), upcard=view.upcard, suit=suit, chance=risk)
        yield idea("feeds-a-sure-trick", wins, upcard=view.upcard)
    elif bid.alone and pair.better != PASS and _partner_gets_the_upcard(view) and view.upcard.rank == Rank.JACK:
        yield idea("alone-loses-bower", pair.good.wins(view.upcard), upcard=view.upcard)


def _why_to_pass(pair: Pair[Bid], suit: Suit) -> Iterator[Idea]:
    view = pair.view
    count = len(Holding.of(view, suit).trumps)
    if count < 2:
        yield from _too_thin(pair, suit, OFTEN)
    for other, viewer_calls in _calls_in_round_two(pair):
        if len(Holding.of(view, other).trumps) > max(2, count) and viewer_calls.mean() > SELDOM:
            yield idea("call-in-shorter-suit", viewer_calls, suit=suit, other=other)
    yield from _too_thin(pair, suit, OFTEN)


def _why_another_suit(pair: Pair[Bid], suit: Suit) -> Iterator[Idea]:
    view, good, bad = pair.view, pair.good, pair.bad
    other = pair.better.suit
    assert other
    holding, better = Holding.of(view, suit), Holding.of(view, other)
    if len(better.trumps) > len(holding.trumps):
        yield idea("another-suit-is-longer", pair.gains, holding=holding.weakness, other=other)
    if pair.worse.alone:
        yield from _too_thin(pair, suit, OFTEN)
    if len(better.bowers) > len(holding.bowers):
        kind = "another-suit-has-both" if holding.bowers else "another-suit-has-a-bower"
        yield idea(kind, pair.gains, suit=suit, other=other)
    if holding.bowers == (right_bower(other),) == (left_bower(suit),):
        yield idea("another-suit-has-the-right", pair.gains, suit=suit, card=left_bower(suit), other=other)
    less_help = bad.tricks(PARTNER) < good.tricks(PARTNER)
    if Place.of(view.dealer, view.seat) is Place.PARTNER and _dealer_lacks_bowers(view, bad, suit):
        yield idea("partner-turned-it-down", less_help, suit=suit, turned=view.upcard.suit)
    if side_of(view.dealer) != side_of(view.seat) and _dealer_lacks_bowers(view, good, other):
        yield idea("call-next", pair.gains, suit=other, turned=view.upcard.suit)


def _too_thin(pair: Pair[Bid], suit: Suit, least: float, weight: float = 1) -> Iterator[Idea]:
    """Yield the idea that the cards are too poor for the worse bid, if it is euchred more often than `least`."""
    holding = Holding.of(pair.view, suit)
    risk = pair.chance(pair.worse, EUCHRED)
    euchred = pair.bad.points == EUCHRED
    if risk <= least:
        return
    if pair.worse.alone:
        sounds_good = not holding.is_thin or (pair.better.suit == suit and bool(holding.bowers))
        if sounds_good:
            yield idea("alone-not-enough", euchred, weight, holding=holding, chance=risk)
        else:
            yield idea("alone-too-thin", euchred, weight, holding=holding.weakness, chance=risk)
    elif holding.is_thin and risk > TOO_RISKY:
        kind = "bower-is-not-enough" if len(holding.bowers) == 1 else "call-too-thin"
        yield idea(kind, euchred, weight, holding=holding.weakness, chance=risk)
    elif holding.is_thin and pair.better == PASS and pair.chance(pair.worse, MADE) > pair.chance(pair.worse, MARCH):
        yield idea("call-risks-two", euchred, weight, holding=holding.weakness)


def faults(pair: Pair[Bid]) -> Iterator[Idea]:
    """Yield all that may be wrong with the worse bid, each with its weight."""
    view, bid, good, bad = pair.view, pair.worse, pair.good, pair.bad
    yield idea("bid-scores-less", pair.gains, VAGUE / 100, move=bid)
    if (suit := bid.suit) is None:
        yield from _what_a_pass_leaves(pair)
        return
    if pair.better == Bid(suit, alone=True):
        yield idea("march-is-only-two", bad.points == MARCH, 1.5, count=view.rules.lone_march_points)
        yield idea("partner-gets-in-the-way", (bad.points < MARCH) & (good.points == LONE_MARCH), suit=suit)
        return
    holding = Holding.of(view, suit)
    risk = pair.chance(bid, EUCHRED)
    euchred = bad.points == EUCHRED
    yield from _too_thin(pair, suit, SOMETIMES, 1.2)
    if pair.better == PASS:
        yield from _what_a_call_gives_up(pair, suit)
    elif pair.better.suit != suit:
        for kind, seat in (("call-takes-fewer", YOU), ("partner-helps-less", PARTNER)):
            fewer = bad.tricks(seat).mean() < good.tricks(seat).mean() - MORE_TRICKS
            if fewer and not (bid.alone and seat == PARTNER):
                yield idea(kind, bad.tricks(seat) < good.tricks(seat), 1.3, suit=suit, other=pair.better.suit)
    if bid.alone:
        yield from _what_a_loner_risks(pair, suit)
    elif risk > TOO_RISKY and not holding.is_thin:
        yield idea("call-is-euchred", euchred, GENERAL * risk / OFTEN, holding=holding, chance=risk)
    elif risk > SELDOM and pair.better == PASS and pair.chance(bid, MADE) > pair.chance(bid, MARCH):
        yield idea("call-risks-two", euchred, GENERAL * risk, holding=holding.weakness)


def _what_a_loner_risks(pair: Pair[Bid], suit: Suit) -> Iterator[Idea]:
    view, bad = pair.view, pair.bad
    euchred = bad.points == EUCHRED
    if losers := _losers(view, bad, suit):
        lost = sum(bad.when(card, bad.theirs) for card in losers) > 0
        yield idea("alone-with-losers", np.asarray(lost), suit=suit, count=len(losers), cards=losers)
    duels = euchred & (bad.defender != 0)
    if duels.any():
        yield idea("alone-meets-lone-defender", duels, 2.2, suit=suit, chance=Roughly(duels.mean()))
    cost = view.rules.lone_euchre_points
    if cost > -EUCHRED and not view.rules.defend_alone:
        yield idea("lone-euchre-costs", euchred, 1.5, suit=suit, chance=pair.chance(pair.worse, EUCHRED), count=cost)
    chance = pair.chance(pair.worse, LONE_MARCH)
    yield idea("alone-falls-short", bad.points < LONE_MARCH, GENERAL, suit=suit, chance=chance)
    if _partner_gets_the_upcard(view):
        yield idea("alone-loses-upcard", pair.good.wins(view.upcard), 1.2, upcard=view.upcard)


def _what_a_call_gives_up(pair: Pair[Bid], suit: Suit) -> Iterator[Idea]:
    view, good, bad = pair.view, pair.good, pair.bad
    if _they_get_the_upcard(view) and not pair.worse.alone:
        risk = pair.chance(pair.worse, EUCHRED)
        if risk > TOO_RISKY:
            yield idea("feeds-the-dealer", bad.points == EUCHRED, upcard=view.upcard, chance=risk)
        elif risk > SELDOM:
            yield idea("feeds-a-trump", bad.points == EUCHRED, upcard=view.upcard)
    for other, viewer_calls in _calls_in_round_two(pair):
        holding = Holding.of(view, other)
        if len(holding.trumps) > 1:
            yield idea("call-gives-up-round-two", viewer_calls, 2, holding=holding)
    chance = _they_are_euchred(good)
    if _a_euchre_scores_two(view) and chance > SELDOM:
        yield idea("call-spoils-a-euchre", _they_call(good) & (good.points > 0), 1.1, chance=chance)
    partner_calls = good.maker == PARTNER
    if partner_calls.mean() > SELDOM:
        yield idea("call-cuts-off-partner", partner_calls & (good.points > 0), chance=Roughly(partner_calls.mean()))
    if has_usual_points(view.rules) and not pair.worse.alone:
        yield idea("call-blocks-partners-loner", partner_calls & (good.points == LONE_MARCH), 1.5, suit=suit)


def _what_a_pass_leaves(pair: Pair[Bid]) -> Iterator[Idea]:
    view, bad, suit = pair.view, pair.bad, pair.better.suit
    assert suit
    they_call = _they_call(bad)
    holding = Holding.of(view, suit)
    in_another_suit = _suit_called(bad) != bids_for(view.upcard).index(Bid(suit))
    yield idea("pass-lets-them-call", they_call & (bad.points < 0), 1.2, holding=holding)
    if has_usual_points(view.rules):
        yield idea("pass-lets-them-go-alone", bad.points == -LONE_MARCH, 1.8)
    if pair.better.alone:
        yield idea("pass-misses-a-loner", (bad.points > 0) & (pair.good.points == LONE_MARCH), holding=holding)
    yield idea("pass-leaves-partner-guessing", (bad.maker == PARTNER) & in_another_suit, holding=holding)
    yield idea("pass-bars-the-suit", bad.maker == YOU, holding=holding)
    yield idea("pass-voids-the-deal", bad.bid == 0, holding=holding)


def merits(pair: Pair[Bid]) -> Iterator[Idea]:
    """Yield all that may be right with the better bid, each with its weight."""
    bid, good, bad = pair.better, pair.good, pair.bad
    yield idea("bid-scores-more", pair.gains, VAGUE / 100, move=bid)
    if (suit := bid.suit) is None:
        yield from _what_a_pass_keeps(pair)
    elif bid.alone:
        chance = pair.chance(bid, LONE_MARCH)
        points = pair.view.rules.lone_march_points
        yield idea("alone-marches", good.points == LONE_MARCH, 1.5, suit=suit, chance=chance, count=points)
    elif pair.worse == Bid(suit, alone=True):
        partner_helps = good.tricks(PARTNER) > 0
        if pair.chance(bid, EUCHRED) + SHOWS < pair.chance(pair.worse, EUCHRED):
            yield idea("partner-saves-euchre", partner_helps & (bad.points == EUCHRED), 1.2)
        if pair.chance(bid, MARCH) - SHOWS > pair.chance(pair.worse, LONE_MARCH):
            yield idea("partner-completes-march", partner_helps & (good.points == MARCH), 1.2)
    else:
        chance = Roughly(1 - pair.chance(bid, EUCHRED))
        yield idea("call-has-a-chance", good.points > 0, holding=Holding.of(pair.view, suit), chance=chance)


def _what_a_pass_keeps(pair: Pair[Bid]) -> Iterator[Idea]:
    view, good, bad = pair.view, pair.good, pair.bad
    for suit, viewer_calls in _calls_in_round_two(pair):
        trumps = Holding.of(view, suit).trumps
        if len(trumps) > 1:
            kind = "wait-for-next" if suit == view.upcard.suit.same_colour else "wait-for-round-two"
            longer = len(trumps) > len(Holding.of(view, view.upcard.suit).trumps)
            yield idea(kind, viewer_calls, 2.5 if longer else 1.2, suit=suit, cards=trumps)
    if _a_euchre_scores_two(view):
        chance = _they_are_euchred(good)
        yield idea("pass-to-euchre", _they_call(good) & (good.points > 0), 1 if chance > SELDOM else VAGUE)
    partner_calls = good.maker == PARTNER
    yield idea("pass-to-partner", partner_calls & (good.points > 0))
    if has_usual_points(view.rules):
        yield idea("pass-for-partners-loner", partner_calls & (good.points == LONE_MARCH), 1.5)
        yield idea("pass-costs-less", (good.points == -MADE) & (bad.points == EUCHRED))
    yield idea("pass-throws-it-in", good.bid == 0)


def _calls_in_round_two(pair: Pair[Bid]) -> Iterator[tuple[Suit, Array]]:
    """Yield each suit that the viewer may call after a pass in round one, with the deals in which that happens."""
    if pair.view.phase is Phase.FIRST_ROUND:
        for number, later in enumerate(bids_for(pair.view.upcard)[:FIRST_ALONE]):
            if later.suit and later.suit != pair.view.upcard.suit:
                yield later.suit, (pair.good.maker == YOU) & (_suit_called(pair.good) == number)


def _suits_on_offer(view: View) -> set[Suit]:
    return {move.suit for move in view.legal_moves() if isinstance(move, Bid) and move.suit}


def _they_get_the_upcard(view: View) -> bool:
    return view.phase is Phase.FIRST_ROUND and side_of(view.dealer) != side_of(view.seat)


def _partner_gets_the_upcard(view: View) -> bool:
    return view.phase is Phase.FIRST_ROUND and Place.of(view.dealer, view.seat) is Place.PARTNER


def _a_euchre_scores_two(view: View) -> bool:
    return view.rules.lone_euchre_points == -EUCHRED and not view.rules.defend_alone


def _dealer_lacks_bowers(view: View, lines: Lines, suit: Suit) -> bool:
    """Return whether the suit is "next", and the dealer who turned down its color usually holds neither bower."""
    if view.phase is not Phase.SECOND_ROUND or suit != view.upcard.suit.same_colour:
        return False
    bowers = {right_bower(suit), left_bower(suit)} - {*view.hand, view.upcard}
    played = np.bitwise_or.reduce(lines.cards[:, Place.of(view.dealer, view.seat).value])
    holds_neither = (played != 0) & (played & deck_bits(bowers) == 0)
    return bool(bowers) and bool(holds_neither.mean() > USUALLY)


def _they_call(lines: Lines) -> Array:
    return np.asarray((lines.maker & 1 == 1) & (lines.bid > 0))


def _they_are_euchred(lines: Lines) -> Roughly:
    return Roughly((_they_call(lines) & (lines.points > 0)).mean())


def _losers(view: View, lines: Lines, suit: Suit) -> tuple[Card, ...]:
    """Return the one or two cards that most often lose their trick, aces aside."""
    held = (*view.hand, view.upcard) if Holding.of(view, suit).with_upcard else view.hand
    lost = {card: float(lines.when(card, lines.theirs).mean()) for card in held}
    weak = (card for card in lost if lost[card] > 0.45 and card.rank != Rank.ACE)
    return sort_hand(sorted(weak, key=lambda card: -lost[card])[:2], suit)


def _suit_called(lines: Lines) -> Array:
    """Return the bid that ended the calling, as if it were not alone."""
    return np.asarray(np.where(lines.bid >= FIRST_ALONE, lines.bid - FIRST_ALONE + 1, lines.bid))
