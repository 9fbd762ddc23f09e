"""Claims about a bid."""

from cards.euchre import Bid, Phase, Rank
from cards.euchre.moves import PASS
from tests.euchre.claims.claim import OFTEN, USUALLY, need, right, wrong
from tests.euchre.claims.known import OPPONENTS, PARTNER, YOU, suit_of
from tests.euchre.claims.outcomes import NONE

ROUNDING = 0.05
"""Tricks are given to one decimal place."""


def calls(c, alone=None, suit=None):
    bid, suit = c.subject, suit or c.suit
    need(isinstance(bid, Bid) and bid.suit == suit and alone in (None, bid.alone), f"it should speak of {bid}")


def orders_up(c, alone=None):
    need(c.view.phase is Phase.FIRST_ROUND and c.upcard == c.view.upcard, "that is not the upcard on offer")
    calls(c, alone, c.upcard.suit)


def passes(c):
    need(c.subject == PASS, f"it should speak of {c.subject}")


def hand_after_call(c):
    picks_up = c.view.phase is Phase.FIRST_ROUND and c.known.dealer == YOU
    return c.known.hand | ({c.view.upcard} if picks_up else set())


def trumps(hand, suit):
    return {card for card in hand if suit_of(card, suit) == suit}


def lists(c, cards):
    need(sorted(map(str, c.cards)) == sorted(map(str, cards)), f"they are {cards}")
    need(c.facts.get("count", len(cards)) == len(cards), f"there are {len(cards)}")


def takes(c, seat):
    c.mean_is(c.tricks, [line.taken[seat] for line in c.sample[c.subject]], c.subject, rounding=ROUNDING)


def at_its_chance(c, event):
    """The event follows the move that is spoken of, as often as is said."""
    c.chance_is(c.chance, c.subject, event)
    c.happens(lambda bad, good: event(bad if c.subject == c.worse else good))


def loner_scores_four(c):
    need(c.view.rules.lone_march_points == 4, f"at this table it scores {c.view.rules.lone_march_points}")


def euchre_scores_two(c, bid):
    need(
        not bid.alone or (c.view.rules.lone_euchre_points, c.view.rules.defend_alone) == (2, False),
        "at this table it scores more",
    )


def is_euchred(line):
    return line.maker in (YOU, PARTNER) and line.ours < 3


def they_are_euchred(line):
    return line.maker in OPPONENTS and line.ours >= 3


def marches(line):
    return line.ours == 5


def against_the_pass(c):
    """A best call that is set against its own loner may first say why to call at all."""
    if c.better.suit == c.worse.suit and c.option.move == c.better and PASS in c.case.options:
        c.worse = PASS
    need(c.worse == PASS, "the other bid is no pass")


@wrong("alone-too-thin")
def alone_too_thin(c):
    calls(c, alone=True)
    takes(c, YOU)
    c.happens(lambda bad, good: is_euchred(bad))


@wrong("alone-with-losers")
def alone_with_losers(c):
    calls(c, alone=True)
    need(c.cards and set(c.cards) <= hand_after_call(c) and c.count == len(c.cards), "you do not hold those")

    def loses(line, card):
        return any(cards[YOU] == card.index for cards in line.cards) and not line.wins(card)

    for card in c.cards:
        c.chance_over(OFTEN, c.subject, lambda line, card=card: loses(line, card))
    c.happens(lambda bad, good: any(loses(bad, card) for card in c.cards))


@wrong("alone-falls-short")
def alone_falls_short(c):
    calls(c, alone=True)
    c.chance_is(c.chance, c.subject, marches)
    c.happens(lambda bad, good: not marches(bad))


@wrong("alone-loses-upcard")
def alone_loses_upcard(c):
    orders_up(c, alone=True)
    need(c.known.dealer == PARTNER, "your partner is not the dealer")
    c.happens(lambda bad, good: good.trick_of(c.upcard))


@wrong("march-is-only-two")
def march_is_only_two(c):
    calls(c, alone=False)
    c.happens(lambda bad, good: marches(bad) and bad.points == 2)


@wrong("partner-gets-in-the-way")
def partner_gets_in_the_way(c):
    calls(c, alone=False)
    need(c.better == Bid(c.suit, alone=True), "the better bid is not that loner")
    c.happens(lambda bad, good: marches(good) and not marches(bad))


@wrong("call-too-thin", "call-without-trumps", "pickup-too-thin")
def call_too_thin(c):
    if c.kind == "pickup-too-thin":
        orders_up(c, alone=False)
        need(c.known.dealer == YOU, "you are not the dealer")
        need(c.count == len(trumps(hand_after_call(c), c.upcard.suit)), "you would have another number")
    else:
        calls(c, alone=False)
        held = trumps(hand_after_call(c), c.suit)
        lists(c, held)
        need(bool(held) == (c.kind == "call-too-thin"), f"your trumps are {held}")
    need(c.tricks < 3, "that leaves no rest for your partner to find")
    takes(c, YOU)
    c.happens(lambda bad, good: bad.taken[YOU] < 3)


@wrong("call-takes-fewer", "partner-helps-less")
def takes_fewer(c):
    seat = YOU if c.kind == "call-takes-fewer" else PARTNER
    calls(c, alone=None if seat == YOU else False)
    need(c.better.suit not in (None, c.suit), "the better bid names no other suit")
    takes(c, seat)
    c.exceeds(c.better, c.worse, lambda line: line.taken[seat])
    c.happens(lambda bad, good: bad.taken[seat] < good.taken[seat])


@wrong("call-in-shorter-suit")
def call_in_shorter_suit(c):
    calls(c)
    need(c.count == len(trumps(c.known.hand, c.other)), f"you would hold {trumps(c.known.hand, c.other)}")
    need(c.count > len(trumps(hand_after_call(c), c.suit)), "that is no more")
    need(c.other != c.view.upcard.suit, "that suit is turned down")
    c.happens(lambda bad, good: good.trump == c.other)


@wrong("call-is-euchred")
def call_is_euchred(c):
    calls(c, alone=False)
    at_its_chance(c, is_euchred)


@wrong("lone-euchre-costs")
def lone_euchre_costs(c):
    calls(c, alone=True)
    need(c.count == c.view.rules.lone_euchre_points, "at this table it costs another number")
    at_its_chance(c, is_euchred)


@wrong("call-makes-one")
def call_makes_one(c):
    calls(c, alone=False)
    at_its_chance(c, lambda line: line.points == 1)


@wrong("feeds-the-dealer")
def feeds_the_dealer(c):
    orders_up(c)
    need(c.who == c.known.dealer and c.who in OPPONENTS, "that is not an opponent who deals")
    c.happens(lambda bad, good: bad.wins(c.upcard))


_AFTER_A_PASS = {
    "pass-lets-them-call": lambda line: line.maker in OPPONENTS,
    "pass-lets-them-go-alone": lambda line: line.maker in OPPONENTS and line.alone,
    "pass-voids-the-deal": lambda line: line.maker == NONE,
    "pass-throws-it-in": lambda line: line.maker == NONE,
    "pass-to-euchre": they_are_euchred,
    "pass-to-partner": lambda line: line.maker == PARTNER,
}


@wrong("pass-lets-them-call", "pass-lets-them-go-alone", "pass-voids-the-deal")
@right("pass-throws-it-in", "pass-to-euchre", "pass-to-partner")
def after_a_pass(c):
    passes(c)
    at_its_chance(c, _AFTER_A_PASS[c.kind])
    need(
        c.kind != "pass-to-euchre" or (c.view.rules.lone_euchre_points, c.view.rules.defend_alone) == (2, False),
        "at this table it can score more",
    )
    if c.kind == "pass-lets-them-go-alone":
        loner_scores_four(c)


@wrong("pass-waits-for-a-euchre")
def pass_waits_for_a_euchre(c):
    passes(c)
    need(c.chance < USUALLY, "that is more often than not")
    c.chance_is(c.chance, PASS, they_are_euchred)
    c.happens(lambda bad, good: not they_are_euchred(bad))


@wrong("pass-misses-a-loner")
def pass_misses_a_loner(c):
    passes(c)
    need(c.better.suit == c.suit and c.better.alone, "the better bid is not that loner")
    c.happens(lambda bad, good: bad.points > 0 and marches(good))


@wrong("too-weak-to-call")
def too_weak_to_call(c):
    calls(c, alone=None)
    need(c.tricks < 2, "that is no weak hand")
    takes(c, YOU)


@wrong("pass-leaves-partner-guessing")
def pass_leaves_partner_guessing(c):
    passes(c)
    need(c.better.suit == c.suit, "the better bid names another suit")
    c.happens(lambda bad, good: bad.maker == PARTNER and bad.trump != c.suit and bad.points < good.points)


@wrong("pass-leaves-partner-to-call")
def pass_leaves_partner_to_call(c):
    passes(c)
    need(c.better == Bid(c.suit, alone=True), "the better bid is not that loner")
    c.happens(lambda bad, good: bad.maker == PARTNER and bad.trump == c.suit)


@wrong("pass-bars-the-suit")
def pass_bars_the_suit(c):
    passes(c)
    need(c.view.phase is Phase.FIRST_ROUND and c.suit == c.view.upcard.suit, "that suit is not turned down by it")
    c.happens(lambda bad, good: bad.maker == YOU and bad.trump != c.suit)


@wrong("bid-scores-less")
@right("bid-scores-more")
def on_the_whole(c):
    need(c.move == c.subject, f"it should speak of {c.subject}")
    c.exceeds(c.better, c.worse, c.value)


@right("alone-marches")
def alone_marches(c):
    calls(c, alone=True)
    need(c.count == c.view.rules.lone_march_points, "at this table it scores another number")
    at_its_chance(c, marches)


@right("partner-saves-euchre", "partner-completes-march")
def keep_your_partner(c):
    need(c.better.suit and not c.better.alone and c.worse.alone, "it is not a call against a loner")
    saves = c.kind == "partner-saves-euchre"
    c.chance_is(c.chance, c.better, is_euchred if saves else marches)
    c.chance_is(c.alone, c.worse, is_euchred if saves else marches)
    change = round(100 * c.chance) - round(100 * c.alone)
    need(change < 0 if saves else change > 0, "the figures do not move that way")


@right("call-shuts-them-out")
def call_shuts_them_out(c):
    calls(c)
    against_the_pass(c)
    c.happens(lambda bad, good: bad.maker in OPPONENTS)


@right("call-on-trumps", "call-with-upcard")
def call_on_trumps(c):
    if c.kind == "call-with-upcard":
        orders_up(c)
        need(c.known.dealer == YOU, "you are not the dealer")
        held = trumps(hand_after_call(c), c.upcard.suit)
        need(c.count == len(held), f"you would have {held}")
        need(c.count > 1 or c.upcard.rank == Rank.JACK, "it is no bower")
    else:
        calls(c)
        lists(c, trumps(c.known.hand, c.suit))
        need(c.count > 1 or (c.cards and c.cards[0].rank == Rank.JACK), "it is no bower")
    takes(c, YOU)


@right("call-on-aces")
def call_on_aces(c):
    calls(c)
    lists(c, {card for card in c.known.hand if card.rank == Rank.ACE and card.suit != c.suit})
    need(c.cards and trumps(hand_after_call(c), c.suit), "you have no side ace, or no trump")
    takes(c, YOU)


@right("upcard-helps-partner")
def upcard_helps_partner(c):
    orders_up(c, alone=False)
    need(c.known.dealer == PARTNER, "your partner is not the dealer")
    takes(c, PARTNER)


@right("call-next")
def call_next(c):
    need(c.view.phase is Phase.SECOND_ROUND and c.upcard == c.view.upcard, "that was not turned down")
    need(c.known.dealer in OPPONENTS, "your side turned it down")
    need(c.suit == c.upcard.suit.same_colour, "that is not next")
    call_on_partner(c)


@right("call-on-partner")
def call_on_partner(c):
    calls(c, alone=False)
    takes(c, PARTNER)


@right("wait-for-next", "wait-for-round-two")
def wait_for_round_two(c):
    passes(c)
    need(c.view.phase is Phase.FIRST_ROUND and c.suit != c.view.upcard.suit, "that cannot be called in round two")
    need(c.kind != "wait-for-next" or c.suit == c.view.upcard.suit.same_colour, "that is not next")
    need(c.cards, "no cards")
    lists(c, trumps(c.known.hand, c.suit))
    c.happens(lambda bad, good: good.maker == YOU and good.trump == c.suit)


@right("pass-for-partners-loner")
def pass_for_partners_loner(c):
    passes(c)
    loner_scores_four(c)
    c.happens(lambda bad, good: good.maker == PARTNER and good.alone and marches(good))


@right("pass-costs-less")
def pass_costs_less(c):
    passes(c)
    euchre_scores_two(c, c.worse)
    c.happens(lambda bad, good: good.points == -1 and is_euchred(bad))
