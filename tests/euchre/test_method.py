"""The method against a second reading of its printed page, which shares no code with it."""

from collections import Counter

import pytest

from benchmarks.match import duplicate
from cards import ImpossiblePosition, euchre
from cards.euchre.method import cited, count, play
from cardschool.words import language, say
from tests.deals import decisions, example
from tests.test_languages import english_in

TWIN = dict(zip("SCHD", "CSDH", strict=True))
VARIANTS = [{}, {"stick_the_dealer": False}, {"canadian_loner": True, "lead_left_of_loner": True}]


class Reader:
    """Someone with the sheet in front of them, who knows cards by their names."""

    def __init__(self, trump):
        self.trump = trump
        self.trumps = [*(rank + trump for rank in "9TQKA"), "J" + TWIN[trump], "J" + trump]

    def suit(self, card):
        return self.trump if card in self.trumps else card[1]

    def height(self, card):
        return 10 + self.trumps.index(card) if card in self.trumps else "9TJQKA".index(card[0])

    def length(self, card, hand):
        return sum(self.suit(own) == self.suit(card) for own in hand)

    def lowest(self, cards):
        return least(cards, self.height)

    def highest(self, cards):
        return least(cards, lambda card: -self.height(card))

    def discards(self, six):
        singletons = [c for c in six if c not in self.trumps and c[0] != "A" and self.length(c, six) == 1]
        return self.lowest(singletons or six)

    def counts(self, hand, upcard, turn):
        if turn == 3:
            hand = {*hand, upcard} - {self.discards([*hand, upcard])[0]}
        points, trumps = count.POINTS, [card for card in hand if card in self.trumps]
        bowers = {self.trumps[-1]: "right", self.trumps[-2]: "left"}
        total = sum(points[bowers.get(card, "trump")] for card in trumps)
        total += points["ace"] * sum(card[0] == "A" for card in hand if card not in trumps)
        total += points["void"] * (4 - len(set(map(self.suit, hand)))) * (len(trumps) > 1)
        return total + points["next"] * (turn in (4, 6) and self.trump == TWIN[upcard[1]])

    def lines(self, view):
        """By its number, the cards that each line allows."""
        hand, legal = list(map(str, view.hand)), list(map(str, view.legal_moves()))
        if len(hand) == 6:
            return {1: self.discards(hand)}

        def boss(card):
            rivals = (str(out) for out in view.still_out if self.suit(str(out)) == self.suit(card))
            return all(self.height(rival) < self.height(card) for rival in rivals)

        trumps, side = [c for c in legal if c in self.trumps], [c for c in legal if c not in self.trumps]
        if not view.trick:
            top, making = self.highest(trumps), view.contract.maker % 2 == view.seat % 2
            lost, bosses = sum(view.tricks_won[1 - view.seat % 2 :: 2]), list(filter(boss, side))
            cash = self.highest(least(bosses, lambda card: self.length(card, hand)))
            fresh = not any(str(card) in self.trumps for _, card in view.plays)
            return {
                2: top * (lost == 2),
                3: top * (making and len(trumps) > 2),
                4: top * (view.contract.maker == view.seat ^ 2 and fresh),
                5: cash * (not making and fresh),
                6: top * bool(bosses and (len(trumps) > 1 or any(map(boss, trumps)))),
                7: cash,
                8: top * (view.contract.alone and view.contract.maker == view.seat and not lost),
                9: self.lowest(least(side, lambda card: -self.length(card, hand))) * bool(trumps),
                10: self.highest(legal),
            }
        led = self.suit(str(view.lead))

        def power(card):
            return self.height(card) if self.suit(card) in (led, self.trump) else -1

        seat, best = max(((seat, str(card)) for seat, card in view.trick), key=lambda each: power(each[1]))
        last, winners = len(view.trick) == 3 - len(view.contract.absent), [c for c in legal if power(c) > power(best)]
        following = [card for card in legal if self.suit(card) == led]
        spare = self.lowest([c for c in side if self.length(c, hand) == 1 and not boss(c)])
        return {
            11: (spare or self.lowest(legal)) * (seat == view.seat ^ 2 and (last or boss(best))),
            12: [card for card in self.highest(following) if card in winners and not last],
            13: self.lowest(winners),
            14: self.lowest(legal),
        }


def least(cards, key):
    return [card for card in cards if key(card) == min(map(key, cards))]


def check_call(view, move, reason):
    turn, upcard, legal = len(view.bids), str(view.upcard), list(map(str, view.legal_moves()))
    suits = [suit for suit in TWIN if (suit == upcard[1]) == (turn < 4)]
    totals = {suit: Reader(suit).counts(list(map(str, view.hand)), upcard, turn) for suit in suits}
    suit, total, needed = (reason.facts[name] for name in ("suit", "total", "needed"))
    assert total == totals[suit] == max(totals.values())
    to_call = (*count.TO_ORDER, *[count.TO_NAME] * 4)[turn] if f"call {suit}" in legal else count.TO_GO_ALONE
    if total >= count.TO_GO_ALONE:
        expected = f"alone {suit}", "method-goes-alone", count.TO_GO_ALONE
    elif "pass" not in legal:
        expected = f"call {suit}", "method-is-stuck", count.TO_GO_ALONE
    else:
        expected = (f"call {suit}", "method-calls", to_call) if total >= to_call else ("pass", "method-passes", to_call)
    assert (str(move), reason.kind, needed) == expected


def check_card(view, move, reason):
    number, cards = next(line for line in Reader(view.trump).lines(view).items() if line[1])
    assert str(move) in cards
    assert reason.facts == {"number": number, "card": move, "rule": play.RULES[number - 1].line}


def own_play(seeds, **rules):
    for seed in seeds:
        deal = euchre.Deal.from_seed(seed, rules=euchre.Rules(**rules))
        while deal.turn is not None:
            yield deal
            deal = deal.after(euchre.taught(deal.view(deal.turn)))


@pytest.mark.parametrize("rules", VARIANTS)
def test_each_move_is_legal_and_is_what_the_page_and_its_sentence_say(rules):
    met = Counter()
    for deal in (*decisions(range(50), **rules), *own_play(range(50, 100), **rules)):
        view = deal.view(deal.turn)
        move, reason = cited(view)
        assert move in view.legal_moves()
        (check_card if view.trump else check_call)(view, move, reason)
        met[reason.facts.get("number", reason.kind)] += 1
    assert set(met) >= {*range(1, len(play.RULES) + 1), "method-calls", "method-passes", "method-goes-alone"}


@pytest.mark.parametrize(
    ("hand", "upcard", "seat", "moves", "move", "words"),
    [
        ("TS AS KC AC TD", "9D", 3, "pass " * 3, "call D", "counts 13 in diamonds here, and calls with 13 or more."),
        ("JH JD AH KH AS", "9H", 1, "pass", "alone H", "counts 25 in hearts here, and goes alone with 19 or more."),
        ("QS TS KD KH 9C", "JS", 0, "", "pass", "counts 8 in spades here, and passes with less than 19."),
        ("9S TS QD 9H KC", "TH", 3, "pass " * 7, "call S", "spades with 8, and would need 19 to go alone."),
        ("JH AH KH TH AS", "9H", 1, "pass, alone H, AD", "TH", "rule 13 gives 10♥: “Beat the cards played with"),
    ],
)
def test_known_positions(hand, upcard, seat, moves, move, words):
    chosen, reason = cited(euchre.view_from(hand, upcard, seat, moves=moves))
    assert str(chosen) == move and words in say(reason)
    with language.speaking("it"):
        assert not english_in(say(reason))


def test_it_refuses_out_of_turn_and_when_the_deal_is_over():
    over = example("pass " * 8, stick_the_dealer=False)
    for view, kind in ((example().view(1), "not-this-seats-turn"), (over.view(0), "deal-is-over")):
        with pytest.raises(ImpossiblePosition) as caught:
            euchre.taught(view)
        assert caught.value.reason.kind == kind


def test_it_is_small_enough_to_carry():
    assert len(play.RULES) <= 15 and len((*count.POINTS, *count.TO_ORDER, count.TO_NAME, count.TO_GO_ALONE)) <= 13


def test_it_beats_the_rules_of_thumb():
    margins = [duplicate("taught", ["thumb"], seed)[0] for seed in range(2_000_000, 2_000_200)]
    assert sum(margins) / len(margins) > 0.05
