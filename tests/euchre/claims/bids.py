"""Claims about a bid."""

from cards.euchre import Bid, Card, Phase, Rank, Suit
from cards.euchre.engine.moves import PASS
from tests.euchre.claims.claim import OFTEN, USUALLY, Doubt, checks, need, right, wrong
from tests.euchre.claims.known import OPPONENTS, PARTNER, YOU, height, suit_of
from tests.euchre.claims.outcomes import NONE

HARDLY = 0.1
"""The most by which a chance can rise and be called hardly any greater."""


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


def holds(c, suit=None):
    """The trump and off aces that the sentence counts are the ones that the player would have."""
    told, suit = c.holding, suit or c.subject.suit
    hand = hand_after_call(c) if suit == c.view.upcard.suit else c.known.hand
    held = sorted(trumps(hand, suit), key=lambda card: -height(card, suit))[:5]
    aces = {card for card in hand if card.rank == Rank.ACE and card.suit != suit}
    need(told.suit == suit and list(told.trumps) == held, f"you would have {held} in {suit}")
    need(set(told.aces) <= aces and len(told.aces) == min(len(aces), 5 - len(held)), f"your off aces are {aces}")
    need(told.with_upcard == (hand != c.known.hand), "it is wrong about the upcard")
    need(not told.as_weakness or len(held) < 3 or not bowers(held), "three trump with a bower are no weakness")
    return held


def bowers(held):
    return {card for card in held if card.rank == Rank.JACK}


def others_on_offer(c, suit):
    """The trump that each other suit would give, in round two."""
    need(c.view.phase is Phase.SECOND_ROUND, "no other suit can be called")
    return [trumps(c.known.hand, other) for other in Suit if other not in (suit, c.view.upcard.suit)]


def usually_makes(c):
    c.chance_over(USUALLY, c.subject, lambda line: line.ours >= 3)


def is_the_right_bower(c):
    need(c.upcard.rank == Rank.JACK, "the upcard is no bower")


def an_opponent_picks_up(c, alone=None):
    orders_up(c, alone)
    need(c.known.dealer in OPPONENTS, "no opponent deals")


def dealer_lacks_the_jacks(c):
    need(c.view.phase is Phase.SECOND_ROUND and c.turned == c.view.upcard.suit, "that was not turned down")
    need(c.suit != c.turned and c.suit.is_red == c.turned.is_red, "that is not the other suit of its color")
    jacks = {Card(Rank.JACK, suit) for suit in (c.suit, c.turned)}
    c.at_least(USUALLY, (c.sample.holding(c.known.dealer, jacks) == 0).mean(), c.case.tried(c.subject))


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


@wrong("call-risks-two", "feeds-a-trump")
def risks_two(c):
    if c.kind == "feeds-a-trump":
        an_opponent_picks_up(c, alone=False)
    else:
        calls(c, alone=False, suit=c.holding.suit)
        holds(c)
        c.exceeds(c.worse, c.worse, lambda line: line.points == 1, marches)
    c.happens(lambda bad, good: is_euchred(bad) and bad.points == -2)


@wrong("alone-too-thin", "alone-not-enough", "call-too-thin", "bower-is-not-enough", "call-is-euchred")
def too_thin(c):
    calls(c, alone=c.kind.startswith("alone"), suit=c.holding.suit)
    held = holds(c)
    need(c.kind != "bower-is-not-enough" or bowers(held), "you would have no bower")
    at_its_chance(c, is_euchred)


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


@wrong("alone-loses-upcard", "alone-loses-bower")
def alone_loses_upcard(c):
    orders_up(c, alone=True)
    if c.kind == "alone-loses-bower":
        is_the_right_bower(c)
    need(c.known.dealer == PARTNER, "your partner is not the dealer")
    c.happens(lambda bad, good: good.trick_of(c.upcard))


@wrong("march-is-only-two")
def march_is_only_two(c):
    calls(c, alone=False, suit=c.better.suit)
    need(c.count == c.view.rules.lone_march_points, "at this table a loner scores another number")
    c.happens(lambda bad, good: marches(bad) and bad.points == 2)


@wrong("partner-gets-in-the-way")
def partner_gets_in_the_way(c):
    calls(c, alone=False)
    need(c.better == Bid(c.suit, alone=True), "the better bid is not that loner")
    c.happens(lambda bad, good: marches(good) and not marches(bad))


def names_the_better_suit(c):
    need(c.other == c.better.suit, "the better bid names another suit")
    return trumps(c.known.hand, c.other)


@wrong("call-takes-fewer", "partner-helps-less")
def takes_fewer(c):
    seat = YOU if c.kind == "call-takes-fewer" else PARTNER
    calls(c, alone=None if seat == YOU else False)
    names_the_better_suit(c)
    need(c.better.suit not in (None, c.worse.suit), "the better bid names no other suit")
    c.exceeds(c.better, c.worse, lambda line: line.taken[seat])
    c.happens(lambda bad, good: bad.taken[seat] < good.taken[seat])


@wrong("another-suit-is-longer")
def another_suit_is_longer(c):
    held = holds(c)
    need(len(names_the_better_suit(c)) > len(held), "that suit gives you no more")


@wrong("another-suit-has-a-bower", "another-suit-has-both")
def another_suit_has_bowers(c):
    calls(c)
    own = len(bowers(trumps(c.known.hand, c.suit)))
    need(own == (c.kind == "another-suit-has-both"), f"you have {own} bowers")
    need(len(bowers(names_the_better_suit(c))) > own, "that suit gives you no more")


@wrong("another-suit-has-the-right")
def another_suit_has_the_right(c):
    calls(c)
    need(c.card in bowers(trumps(c.known.hand, c.suit)) and c.card.suit != c.suit, "that is not your left bower")
    need(c.better.suit == c.card.suit == c.other, "the better bid names another suit")


@wrong("partner-turned-it-down")
def partner_turned_it_down(c):
    calls(c)
    need(c.known.dealer == PARTNER, "your partner is not the dealer")
    dealer_lacks_the_jacks(c)


def calls_it_later(c, suit):
    need(c.view.phase is Phase.FIRST_ROUND and suit != c.view.upcard.suit, "that cannot be called in round two")
    need(c.better == PASS, "the better bid is no pass")
    c.happens(lambda bad, good: good.maker == YOU and good.trump == suit)


@wrong("call-in-shorter-suit")
def call_in_shorter_suit(c):
    calls(c)
    need(len(trumps(c.known.hand, c.other)) > len(trumps(hand_after_call(c), c.suit)), "that is no more")
    calls_it_later(c, c.other)


@wrong("call-gives-up-round-two")
def call_gives_up_round_two(c):
    holds(c, c.holding.suit)
    calls_it_later(c, c.holding.suit)


@wrong("lone-euchre-costs")
def lone_euchre_costs(c):
    calls(c, alone=True)
    need(c.count == c.view.rules.lone_euchre_points, "at this table it costs another number")
    at_its_chance(c, is_euchred)


@wrong("feeds-the-dealer", "feeds-a-bower", "feeds-a-bower-without-trump")
def feeds_the_dealer(c):
    an_opponent_picks_up(c, alone=False)
    if c.kind != "feeds-the-dealer":
        is_the_right_bower(c)
    if c.kind == "feeds-a-bower-without-trump":
        need(c.suit == c.upcard.suit and all(card.suit != c.suit for card in c.known.hand), "you have one")
    at_its_chance(c, is_euchred)


@wrong("feeds-a-sure-trick", "bower-stops-the-loner")
def feeds_a_sure_trick(c):
    an_opponent_picks_up(c, alone=True if c.kind == "bower-stops-the-loner" else None)
    is_the_right_bower(c)
    c.happens(lambda bad, good: bad.wins(c.upcard))


@checks("gives-a-bower")
def gives_a_bower(c):
    need(c.view.phase is Phase.FIRST_ROUND and c.upcard == c.view.upcard, "that is not the upcard on offer")
    need(c.option.move.suit == c.upcard.suit and c.known.dealer in OPPONENTS, "no opponent would pick it up")
    is_the_right_bower(c)


def a_euchre_always_scores_two(c):
    euchre_scores_two(c, Bid(c.view.upcard.suit, alone=True))


@wrong("call-spoils-a-euchre", "call-cuts-off-partner")
def what_a_pass_would_bring(c):
    need(c.better == PASS, "the better bid is no pass")
    event = they_are_euchred if c.kind == "call-spoils-a-euchre" else lambda line: line.maker == PARTNER
    if c.kind == "call-spoils-a-euchre":
        a_euchre_always_scores_two(c)
    c.chance_is(c.chance, PASS, event)
    c.happens(lambda bad, good: event(good))


@wrong("call-blocks-partners-loner")
def call_blocks_partners_loner(c):
    calls(c)
    loner_scores_four(c)
    need(c.better == PASS, "the better bid is no pass")
    c.happens(lambda bad, good: good.maker == PARTNER and good.alone and marches(good))


@wrong("pass-lets-them-go-alone")
def pass_lets_them_go_alone(c):
    passes(c)
    loner_scores_four(c)
    c.happens(lambda bad, good: bad.maker in OPPONENTS and bad.alone and bad.points == -4)


_AFTER_A_PASS = {
    "pass-lets-them-call": lambda bad, good: bad.maker in OPPONENTS and bad.points < 0,
    "pass-voids-the-deal": lambda bad, good: bad.maker == NONE,
    "pass-misses-a-loner": lambda bad, good: good.alone and marches(good),
    "pass-leaves-partner-guessing": lambda bad, good: bad.maker == PARTNER and bad.trump != good.trump,
    "pass-bars-the-suit": lambda bad, good: bad.maker == YOU and bad.trump != good.trump,
}


@wrong(*_AFTER_A_PASS)
def after_a_pass(c):
    passes(c)
    holds(c, c.better.suit)
    c.happens(_AFTER_A_PASS[c.kind])


_THANKS_TO_A_PASS = {
    "pass-throws-it-in": lambda line: line.maker == NONE,
    "pass-to-euchre": they_are_euchred,
    "pass-to-partner": lambda line: line.maker == PARTNER,
}


@right(*_THANKS_TO_A_PASS)
def thanks_to_a_pass(c):
    passes(c)
    if c.kind == "pass-to-euchre":
        a_euchre_always_scores_two(c)
    c.happens(lambda bad, good: _THANKS_TO_A_PASS[c.kind](good))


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


@right("strong-enough-alone", "partner-adds-little")
def worth_going_alone(c):
    need(c.subject.alone and c.subject.suit, "it is no loner")
    need(c.count == c.view.rules.lone_march_points, "at this table it scores another number")
    c.happens(lambda bad, good: marches(good))
    if c.kind == "strong-enough-alone":
        holds(c)
        usually_makes(c)
        return
    need(c.worse == Bid(c.better.suit), "the other bid is not that call with a partner")
    riskier = c.gaps(c.better, c.worse, is_euchred)
    if riskier.mean() > HARDLY + c.margin(riskier, c.better, c.worse):
        raise Doubt(f"it is euchred {riskier.mean():.2f} more often")


@right("partner-saves-euchre", "partner-completes-march")
def keep_your_partner(c):
    need(c.better.suit and not c.better.alone and c.worse.alone, "it is not a call against a loner")
    if c.kind == "partner-saves-euchre":
        c.exceeds(c.worse, c.better, is_euchred)
    else:
        c.exceeds(c.better, c.worse, marches)


@right("call-shuts-them-out")
def call_shuts_them_out(c):
    holds(c)
    need(c.worse == PASS, "the other bid is no pass")
    c.chance_over(USUALLY, PASS, lambda line: line.maker in OPPONENTS and line.points < 0)


@right("too-good-to-pass", "enough-to-call", "enough-with-partner")
def enough_to_call(c):
    holds(c)
    usually_makes(c)
    need(c.kind != "enough-with-partner" or not c.subject.alone, "your partner sits out")
    if c.kind == "too-good-to-pass":
        need(c.worse == PASS, "the other bid is no pass")


@right("call-has-a-chance")
def call_has_a_chance(c):
    holds(c)
    c.chance_is(c.chance, c.subject, lambda line: line.ours >= 3)


@right("longest-when-stuck")
def longest_when_stuck(c):
    held = holds(c)
    need(PASS not in c.case.options, "you may pass")
    need(all(len(other) <= len(held) for other in others_on_offer(c, c.subject.suit)), "a suit gives you more")


@right("upcard-helps-partner", "bower-helps-partner")
def upcard_helps_partner(c):
    orders_up(c, alone=False)
    need(c.known.dealer == PARTNER, "your partner is not the dealer")
    if c.kind == "bower-helps-partner":
        is_the_right_bower(c)
    else:
        holds(c)
        usually_makes(c)


@right("call-next")
def call_next(c):
    calls(c)
    need(c.known.dealer in OPPONENTS, "your team turned it down")
    dealer_lacks_the_jacks(c)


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
