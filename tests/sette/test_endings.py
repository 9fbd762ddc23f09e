"""What the whole table is told when a hand ends."""

import random

from cards.sette import Round
from cards.sette.engine.settling import counters_won
from cards.sette.setup import Setup
from cardschool.words import say
from widgets.sette.presenter import PRESENTER

NAMES = ["Ann", "Bo", "Cy", "Di"]


def played_at_random(seed):
    round, chance = Round.from_seed(seed, len(NAMES) - 1), random.Random(seed)
    while round.turn is not None:
        round = round.after(chance.choice(round.legal_moves()))
    return round


def test_onlookers_are_told_why_whenever_a_pile_wins_or_loses_more_than_its_bet():
    kinds = set()
    for round in map(played_at_random, range(400)):
        *players, (dealers,) = round.piles
        dealer, piles = dealers.worth(round.rules), [pile for own in players for pile in own]
        is_multiplied = any(abs(counters_won(pile, dealer, round.rules)) > pile.bet for pile in piles)
        for seat in (0, round.dealer):
            reasons = PRESENTER.looking_on().ending(round.view(seat), NAMES, [0] * len(NAMES))[2]
            why = reasons[: -len(NAMES)]
            assert bool(why) == is_multiplied and all("the bet" in say(reason) for reason in why)
            kinds |= {reason.kind for reason in why}
    assert len(kinds) >= 4


def test_a_dealer_among_friends_is_told_what_each_player_won_or_lost():
    round = played_at_random(1)
    _table, _result, why = PRESENTER.among_friends(Setup()).ending(round.view(round.dealer), NAMES, [0] * len(NAMES))
    told = [(reason.facts["who"], reason.facts["count"]) for reason in why[-3:]]
    assert told == [(name, abs(won)) for name, won in zip(NAMES[:3], round.payouts, strict=False)]
