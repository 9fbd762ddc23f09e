"""Claims about letting a card go, and about the tricks that follow."""

from cards.euchre import Phase
from tests.euchre.claims.claim import need, right, wrong
from tests.euchre.claims.following import against_the_best
from tests.euchre.claims.known import PARTNER, YOU


def of_its_suit(c):
    c.names_its_card()
    need(c.known.suit(c.card) == c.suit, "it is of another suit")


def is_top(c):
    of_its_suit(c)
    need(not c.known.higher_out(c.card), f"{c.known.higher_out(c.card)} may be out")


def are_out_and_beat(c, target):
    need(c.cards, "no cards")
    for card in c.cards:
        need(c.known.beats(card, target), f"{card} does not beat {target}")
        need(c.known.is_out(card), f"nobody can hold {card}")


def is_under(c, low, high):
    need(c.known.suit(low) == c.known.suit(high) and c.known.beats(high, low), f"{low} is not under {high}")


def later(c, line):
    return line.tricks[c.view.phase is Phase.PLAY :]


def you_ruff(c, line):
    return any(trick.led == c.suit and trick.ruffed_by(YOU) for trick in later(c, line))


def would_have_won(c):
    c.happens(lambda bad, good: good.wins(c.card))


@wrong("cannot-win-now", "partner-has-it")
def cannot_win_now(c):
    against_the_best(c, beats=False)
    need((c.known.winner == PARTNER) == (c.kind == "partner-has-it"), "it is wrong about who is winning")
    c.happens(lambda bad, good: good.wins(c.card) and good.now.ours >= bad.now.ours)


@wrong("throws-trump")
def throws_trump(c):
    c.names_its_card()
    need(c.known.is_trump(c.card), "it is no trump")
    would_have_won(c)


@wrong("throws-top-card", "throws-promoted-card")
def throws_top_card(c):
    if c.kind == "throws-promoted-card":
        need(c.upcard == c.view.upcard and not c.view.upcard_taken, "that was not turned down")
        is_under(c, c.card, c.upcard)
    is_top(c)
    would_have_won(c)


@wrong("throws-follower")
def throws_follower(c):
    of_its_suit(c)
    c.keeps(c.high)
    is_under(c, c.card, c.high)
    c.happens(lambda bad, good: good.wins(c.card) and good.wins(c.high))


def is_shorter(c, suit, other):
    own, others = (sum(map(c.known.is_out, c.known.of_suit(each))) for each in (suit, other))
    need(own < others, f"{own} and {others} are out")


@wrong("throws-a-chance", "throws-the-higher", "throws-the-stronger", "throws-the-live-suit")
def throws_a_chance(c):
    of_its_suit(c)
    if c.kind == "throws-the-higher":
        need(c.known.height(c.better) < c.known.height(c.card), "the other is no lower")
    else:
        c.exceeds(c.better, c.worse, lambda good: good.wins(c.card), lambda bad: bad.wins(c.better))
    if c.kind == "throws-the-stronger":
        need(len(c.known.higher_out(c.card)) < len(c.known.higher_out(c.better)), "no fewer beat it")
    if c.kind == "throws-the-live-suit":
        need(c.other == c.known.suit(c.better), "the better card is of another suit")
        is_shorter(c, c.other, c.suit)
    would_have_won(c)


def counts_both_suits(c, kept, thrown):
    need(len(c.view.hand) == 2, "the next trick is not the last")
    need((c.known.suit(kept), c.known.suit(thrown)) == (c.suit, c.other), "the cards are of other suits")
    counted = [sum(map(c.known.is_out, c.known.of_suit(suit))) for suit in (c.suit, c.other)]
    need(counted == [c.count, c.fewer] and c.count > c.fewer, f"the counts are {counted}")
    c.exceeds(c.better, c.worse, lambda good: good.wins(kept), lambda bad: bad.wins(thrown))


@wrong("throws-the-longer-boss")
def throws_the_longer_boss(c):
    c.names_its_card()
    counts_both_suits(c, c.card, c.better)


@right("keeps-the-longer-boss")
def keeps_the_longer_boss(c):
    c.names_its_card()
    c.keeps(c.kept)
    counts_both_suits(c, c.kept, c.card)


@wrong("unguards")
def unguards(c):
    c.names_its_card()
    c.keeps(c.high)
    is_under(c, c.card, c.high)
    are_out_and_beat(c, c.high)
    c.happens(lambda bad, good: any(card in bad.trick_of(c.high) for card in c.cards))


@wrong("keeps-no-void")
def keeps_no_void(c):
    c.names_its_card()
    need(c.suit != c.known.trump and c.known.of_suit(c.suit, c.known.hand - {c.card}), "you would hold none")
    need(len(c.known.of_suit(c.suit, c.known.hand)) == 1, "you hold more than one")

    def must_follow(line):
        return any(
            trick.led == c.suit and trick.leader != YOU and trick.follows(trick[YOU]) for trick in later(c, line)
        )

    c.happens(lambda bad, good: must_follow(bad) and you_ruff(c, good))


@right("makes-void")
def makes_void(c):
    of_its_suit(c)
    need(c.known.of_suit(c.suit, c.known.hand) == {c.card}, "you hold another")
    need(c.known.of_suit(c.known.trump, c.known.hand - {c.card}), "you would hold no trump")
    c.happens(lambda bad, good: you_ruff(c, good))


@right("keeps-guard")
def keeps_guard(c):
    c.names_its_card()
    c.keeps(c.kept, c.high)
    is_under(c, c.kept, c.high)
    need(c.known.higher_out(c.high), f"{c.high} needs no guard")


@right("plays-the-lower")
def plays_the_lower(c):
    c.names_its_card()
    c.keeps(c.kept)
    need(c.known.height(c.card) < c.known.height(c.kept), "it is not lower")


@right("can-be-spared")
def can_be_spared(c):
    """Each card is judged in the line that keeps it."""
    c.names_its_card()
    c.keeps(c.kept)
    c.exceeds(c.better, c.worse, lambda good: good.wins(c.kept), lambda bad: bad.wins(c.card))


@right("keeps-back")
def keeps_back(c):
    c.names_its_card()
    c.keeps(c.kept)
    c.happens(lambda bad, good: good.wins(c.kept))


@wrong("waits-too-long", "splits-a-suit", "costs-own-trick")
def own_card_does_better(c):
    own_trick(c)
    need((c.own == c.better) == (c.kind == "waits-too-long"), "it is wrong about which card to play")
    need(c.kind != "splits-a-suit" or c.known.suit(c.own) == c.known.suit(c.card), "they are of two suits")
    c.exceeds(c.better, c.worse, lambda line: line.wins(c.own))


@right("saves-own-trick")
def own_trick(c):
    c.names_its_card()
    need(c.own in c.known.hand, "you do not hold it")
    c.happens(lambda bad, good: good.wins(c.own) and not bad.wins(c.own))


@right("saves-partners-trick")
def partners_trick(c):
    c.names_its_card()
    c.happens(lambda bad, good: good.taken[PARTNER] > bad.taken[PARTNER])


@wrong("costs-a-trick")
@right("saves-a-trick")
def a_trick(c):
    c.names_its_card()
    c.happens(lambda bad, good: good.ours > bad.ours)
