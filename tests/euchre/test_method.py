"""The method against a second reading of its printed page, which shares no code with it."""

import hashlib
from collections import Counter

import pytest

from benchmarks.euchre.method_blunders import blunders_in, kind_of
from cards import Grade, ImpossiblePosition, euchre, grade
from cards.euchre import daily
from cards.euchre.advisor import advise_assuming
from cards.euchre.bots import match
from cards.euchre.method import cited, count, play
from cardschool.words import language, say
from tests.course.test_languages import english_in
from tests.tools.deals import decisions, example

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

    def counts(self, hand, upcard, turn, alone=False):
        if turn == 3:
            hand = {*hand, upcard} - {self.discards([*hand, upcard])[0]}
        points = {**count.POINTS, "ace": 3, "next": 0} if alone else count.POINTS
        trumps = [card for card in hand if card in self.trumps]
        bowers = {self.trumps[-1]: "right", self.trumps[-2]: "left"}
        total = sum(points[bowers.get(card, "trump")] for card in trumps)
        total += points["ace"] * sum(card[0] == "A" for card in hand if card not in trumps)
        total += points["void"] * (4 - len(set(map(self.suit, hand)))) * (len(trumps) > 1)
        return total + points["next"] * (turn in (4, 6) and self.trump == TWIN[upcard[1]])

    def lines(self, view):
        """By its number, the cards that each line allows. An exception comes just before its rule."""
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
            rounds = [trick for trick in view.tricks if str(trick[0].card) in self.trumps]
            theirs = [str(card) for trick in rounds for who, card in trick if who % 2 != view.seat % 2]
            return {
                2: top * (lost == 2),
                3: top * (making and len(trumps) > 2),
                4: top * (view.contract.maker == view.seat ^ 2 and fresh),
                5: cash * (not making and not lost),
                6: top * bool(bosses and (len(trumps) > 1 or any(map(boss, trumps)))),
                7: cash,
                8: top * (view.contract.alone and view.contract.maker == view.seat and not lost),
                (9, "exception"): list(filter(boss, top)) * bool(rounds and {*theirs} <= {*self.trumps}),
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
        defending, maker = view.contract.maker % 2 != view.seat % 2, view.contract.maker
        played = {who for who, _ in view.trick}
        partner_may_win = seat == view.seat ^ 2 or view.seat ^ 2 not in {*played, *view.contract.absent}
        live = sorted((c for c in (*hand, *map(str, view.still_out)) if c in self.trumps), key=self.height)[::-1]
        sure = bool({*trumps} & {*live[: len(trumps)]})
        run_out = {
            self.suit(str(trick[0].card))
            for trick in (*view.tricks, view.trick)
            for who, card in trick
            if who == maker and self.suit(str(card)) != self.suit(str(trick[0].card))
        }
        useless = [card for card in side if not following and self.suit(card) in run_out]
        return {
            11: (spare or self.lowest(legal)) * (seat == view.seat ^ 2 and (last or boss(best))),
            12: [card for card in self.highest(following) if card in winners and not last],
            (13, "exception"): self.lowest(side)
            * bool(partner_may_win and sure and winners and not boss(best) and 2 * len(trumps) < len(live)),
            13: self.lowest(winners),
            (14, "exception"): self.lowest(useless) * (defending and view.contract.alone),
            14: self.lowest(legal),
        }


def least(cards, key):
    return [card for card in cards if key(card) == min(map(key, cards))]


def check_call(view, move, reason):
    turn, upcard, legal = len(view.bids), str(view.upcard), list(map(str, view.legal_moves()))
    hand, suit = list(map(str, view.hand)), reason.facts["suit"]
    totals = {each: Reader(each).counts(hand, upcard, turn) for each in TWIN if (each == upcard[1]) == (turn < 4)}
    total, reader = totals[suit], Reader(suit)
    assert total == max(totals.values())
    plain = {"total": total, "needed": (*count.TO_ORDER, *[count.TO_NAME] * 4)[turn]}
    lone = {"total": reader.counts(hand, upcard, turn, alone=True), "needed": {2: 21, 4: 18}.get(turn, 19)}
    trumps = [card for card in [*hand, *[upcard] * (turn == 3)] if card in reader.trumps]
    jacks = [card for card in view.hand if str(card)[0] == "J" and str(card) not in trumps]
    if lone["total"] >= lone["needed"]:
        expected = f"alone {suit}", "method-goes-alone", lone
    elif "pass" not in legal:
        expected = f"call {suit}", "method-is-stuck", {"total": total}
    elif f"call {suit}" not in legal:
        expected = "pass", "method-passes", lone
    elif total < plain["needed"]:
        expected = "pass", "method-passes", plain
    elif jacks and len(trumps) < 3 and f"J{suit}" not in trumps:
        expected = "pass", "method-waits", {"card": jacks[0]}
    else:
        expected = f"call {suit}", "method-calls", plain
    assert (str(move), reason.kind, dict(reason.facts)) == (*expected[:2], {"suit": suit, **expected[2]})


def check_card(view, move, reason):
    key, cards = next(line for line in Reader(view.trump).lines(view).items() if line[1])
    excepted = isinstance(key, tuple)
    rule = play.RULES[(key[0] if excepted else key) - 1]
    assert str(move) in cards
    assert reason.facts == {"number": rule.number, "card": move, "rule": rule.exception_line if excepted else rule.line}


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
        ("TS AS KC AC TD", "9D", 3, "pass " * 3, "call D", "13 in diamonds. From your seat, the method calls with 13"),
        ("JH JD AH KH AS", "9H", 1, "pass", "alone H", "26 in hearts. From your seat, the method goes alone with 19"),
        ("QS TS KD KH 9C", "JS", 0, "", "pass", "8 in spades. From your seat, the method passes with less than 19."),
        ("9S TS QD 9H KC", "TH", 3, "pass " * 7, "call S", "your best suit. Your cards count 8 in spades."),
        ("JH AH KH TH AS", "9H", 1, "pass, alone H, AD", "TH", "chooses 10♥. Its rule 13 says, “If you can beat"),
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
    alone = (count.TO_GO_ALONE, *count.TO_GO_ALONE_AT, count.LONE_ACE)
    assert len((*count.POINTS, *count.TO_ORDER, count.TO_NAME, *alone)) <= 15
    assert len(play.RULES) <= 15 and sum(bool(rule.exception) for rule in play.RULES) <= 3


def test_it_beats_the_rules_of_thumb():
    assert match("method", "book", deals=300, seed=2_000_000).points > 0.05


FOUR = "pass " * 4
AVOIDED = {
    "next does not count toward a loner": ("JD KD TD 9S QC", "QH", 0, FOUR, "alone D"),
    "off aces make a loner": ("AC KC JD QC AD", "JH", 3, "pass " * 3, "call H"),
    "first seat goes alone on less in round two": ("AC JD QC AD JS", "KD", 0, FOUR, "call C"),
    "third seat needs more for a loner": ("TC JC JS TH 9H", "9C", 2, "pass pass", "alone C"),
    "a jack of the other color waits": ("JS KS JD AD AC", "TH", 3, "pass " * 3, "call H"),
    "trump is drawn again": ("QD QS JC AC 9S", "TC", 0, "pass call C 9S AS TS TH JS 9D 9C JC", "QS"),
    "a defender cashes an ace after trumping in": ("KH 9C AD TC KD", "KC", 3, "pass pass alone C KH AS QC KC", "TC"),
    "the makers save the boss trump": ("TC QD AD 9S QC", "JH", 3, "pass call H 9S AC 9C KD TC 9D 9H KH QD JS", "JH"),
    "the boss trump is saved": (
        "QS JD JC AH KH",
        "QD",
        0,
        "pass pass pass call D AH QH TH QD TS QS AS TD AC KD JC TC JS",
        "JD",
    ),
    "half the remaining trump is enough to trump in": (
        "AS KH 9S JH QD",
        "9C",
        1,
        FOUR + "call S JS 9S JC TS AH JH QH KS AD QS QD JD QC",
        "KH",
    ),
    "a guarded left bower is saved": ("9H JC KS JS AS", "AC", 0, "pass pass pass call C AS TS QH 9C TD", "JS"),
    "a loner's empty suit is thrown": (
        "JD AD AC QH TC",
        "TS",
        3,
        "pass pass alone S QH 9D QS JD JC TS 9S AS TC 9C KS",
        "AC",
    ),
}


@pytest.mark.parametrize(("hand", "upcard", "seat", "moves", "blunder"), AVOIDED.values(), ids=AVOIDED)
def test_it_avoids_the_common_kinds_of_blunder(hand, upcard, seat, moves, blunder):
    view = euchre.view_from(hand, upcard, seat, moves=moves)
    advice = advise_assuming(view, seed=1)
    assert grade(advice, blunder) is Grade.BLUNDER and not grade(advice, euchre.taught(view)).is_fault
    check = check_card if view.trump else check_call
    check(view, *cited(view))


def test_the_benchmark_finds_a_blunder_and_names_its_kind(monkeypatch):
    view = euchre.view_from("JD KD TD 9S QC", "QH", 0, moves=FOUR)
    best = euchre.taught(view)
    assert kind_of(view, euchre.Bid(best.suit, alone=True), best) == "round 2: goes alone, where the advisor calls"
    monkeypatch.setattr(count, "TO_GO_ALONE", 0)
    seen, blunders = blunders_in(1, 0.3, 0)
    assert seen["decisions"] >= seen["suspects"] >= len(blunders) and "round 1: goes alone" in blunders[0].kind


def test_a_change_to_the_method_does_not_change_the_hand_of_the_day():
    """Stored tables are replayed from their dates, so these digests must never be renewed."""

    def digest(things):
        return hashlib.sha256(" ".join(map(str, things)).encode()).hexdigest()[:16]

    moves = []
    for seed in range(400):
        deal = euchre.Deal.from_seed(seed)
        while deal.turn is not None:
            deal = deal.after(daily.others_move(deal.view(deal.turn)))
        moves += deal.moves
    assert digest(moves) == "cad34138a067730d"
    assert digest(daily.deal_of(f"2027-01-{day:02}") for day in range(1, 21)) == "a9e8ad6d2f7a05c2"
