"""Claims about a lead."""

from tests.euchre.claims.claim import OFTEN, need, right, wrong
from tests.euchre.claims.known import OPPONENTS, PARTNER, YOU
from tests.euchre.claims.parting import are_out_and_beat, is_shorter, is_top, is_under, of_its_suit


def leads(c, trump=None):
    c.names_its_card()
    need(c.known.leading, "it is no lead")
    need(trump in (None, c.known.is_trump(c.card)), "it is no trump" if trump else "it is a trump")


def may_hold(c, *seats):
    need(c.cards, "no cards")
    for card in c.cards:
        need(any(c.known.may_hold(seat, card) for seat in seats), f"{card} cannot be there")


def wins_by_ruff(line, card):
    return line.wins(card) and line.trick_of(card).ruffed_by(YOU)


@wrong("led-too-soon")
def led_too_soon(c):
    leads(c)
    are_out_and_beat(c, c.card)
    c.happens(lambda bad, good: bad.now.top in c.cards and not bad.now.ours and good.wins(c.card))


@wrong("leads-too-low")
def leads_too_low(c):
    leads(c)
    are_out_and_beat(c, c.card)
    for card in (c.card, *c.cards):
        is_under(c, card, c.instead)
    c.happens(lambda bad, good: bad.now.top in c.cards and not bad.now.ours and good.wins(c.instead))


def changes_suit(c):
    need(c.known.suit(c.better) != c.known.suit(c.card), "the better lead is of the same suit")


@wrong("gives-them-a-trick")
def gives_them_a_trick(c):
    changes_suit(c)
    leads(c)
    may_hold(c, *OPPONENTS)
    are_out_and_beat(c, c.card)
    c.happens(lambda bad, good: any(not t.ours and t.top in c.cards and not good.wins(t.top) for t in bad.tricks))


@wrong("spends-a-ruff", "spends-last-trump")
def spends_a_ruff(c):
    leads(c, trump=True)
    if c.kind == "spends-last-trump":
        need(c.known.of_suit(c.known.trump, c.known.hand) == {c.card}, "you hold another")
    c.happens(lambda bad, good: wins_by_ruff(good, c.card))


@wrong("draws-partners-trump", "leads-over-partner")
def draws_partners_trump(c):
    if c.kind == "leads-over-partner":
        is_under(c, c.better, c.card)
    else:
        changes_suit(c)
    leads(c, trump=True)
    c.happens(lambda bad, good: bad.now.trump_from(PARTNER) and good.wins(bad.now[PARTNER]))


@wrong("draws-for-makers")
def draws_for_makers(c):
    leads(c, trump=True)
    need(c.known.maker in OPPONENTS, "you are the makers")

    def side_winners(line):
        return {trick.top for trick in line.tricks if not trick.ours and not c.known.is_trump(trick.top)}

    c.happens(lambda bad, good: side_winners(bad) - side_winners(good))


@wrong("into-a-void")
def into_a_void(c):
    leads(c, trump=False)
    of_its_suit(c)
    need(c.who in OPPONENTS and c.suit in c.known.voids(c.who), "no such void was shown")
    c.happens(lambda bad, good: bad.now.ruffed_by(c.who))


@wrong("lead-gets-ruffed")
def lead_gets_ruffed(c):
    leads(c, trump=False)
    c.happens(lambda bad, good: bad.now.ruffed_by(*OPPONENTS) and good.wins(c.card))


@wrong("gives-them-a-ruff", "leads-a-short-suit")
def gives_them_a_ruff(c):
    changes_suit(c)
    if c.kind == "leads-a-short-suit":
        need(c.other == c.known.suit(c.better), "the better card is of another suit")
        is_shorter(c, c.suit, c.other)
    c.exceeds(c.worse, c.better, lambda line: line.now.won_by_ruff(*OPPONENTS))
    leads(c, trump=False)
    of_its_suit(c)
    c.happens(lambda bad, good: bad.now.won_by_ruff(*OPPONENTS) and bad.ours < good.ours)


@wrong("falls-under-partner")
def falls_under_partner(c):
    leads(c)
    are_out_and_beat(c, c.card)
    may_hold(c, PARTNER)
    c.happens(
        lambda bad, good: (
            bad.now.winner == PARTNER and bad.now.top in c.cards and good.wins(c.card) and good.wins(bad.now.top)
        )
    )


@wrong("leaves-trumps-out")
def leaves_trumps_out(c):
    leads(c, trump=False)
    c.happens(lambda bad, good: any(trick.won_by_ruff(*OPPONENTS) for trick in bad.tricks))


@wrong("partner-ruffs-it")
def partner_ruffs_it(c):
    leads(c, trump=False)

    def would_hold(trick):
        return not any(c.known.beats(trick[seat], c.card) for seat in OPPONENTS if trick[seat])

    c.happens(lambda bad, good: bad.now.ruffed_by(PARTNER) and (would_hold(bad.now) or good.wins(c.card)))


@wrong("misses-partners-ruff")
def misses_partners_ruff(c):
    need(c.suit == c.known.suit(c.better), "the better card is of another suit")
    leads(c)
    c.happens(lambda bad, good: good.now.won_by_ruff(PARTNER) and good.now.led != bad.now.led)


@wrong("delays-a-winner")
def delays_a_winner(c):
    leads(c)
    held = c.known.of_suit(c.suit, c.known.hand - {c.card})
    need(held and c.suit != c.known.trump, "you would hold no such side card")
    best = max(held, key=c.known.height)
    need(not c.known.higher_out(best), f"{best} is not the highest left")

    def is_lost(trick):
        return not trick.follows(best) or trick.ruffed_by(*OPPONENTS, PARTNER)

    c.happens(lambda bad, good: is_lost(bad.trick_of(best)))


@right("draws-trumps")
def draws_trumps(c):
    leads(c, trump=True)

    def trump_tricks(line):
        return sum(not trick.ours and c.known.is_trump(trick.top) for trick in line.tricks)

    c.happens(lambda bad, good: any(map(good.now.trump_from, OPPONENTS)) and trump_tricks(good) < trump_tricks(bad))


@right("draws-with-top")
def draws_with_top(c):
    leads(c, trump=True)
    need(not c.known.higher_out(c.card), f"{c.known.higher_out(c.card)} may be out")
    c.happens(lambda bad, good: any(map(good.now.trump_from, OPPONENTS)))


@right("draws-to-protect")
def draws_to_protect(c):
    leads(c, trump=True)
    c.keeps(c.safe)
    need(not c.known.is_trump(c.safe), f"{c.safe} is a trump")

    def is_trumped(line):
        trick = line.trick_of(c.safe)
        return trick.follows(c.safe) and trick.ruffed_by(*OPPONENTS)

    c.exceeds(c.worse, c.better, is_trumped)


@right("draws-two-for-one")
def draws_two_for_one(c):
    leads(c, trump=True)
    c.happens(lambda bad, good: all(map(good.now.trump_from, OPPONENTS)))


@right("cashes")
def cashes(c):
    is_top(c)
    holds_the_lead(c)


@right("holds-the-lead")
def holds_the_lead(c):
    leads(c)
    c.happens(lambda bad, good: good.wins(c.card))


@right("partner-has-shown-out", "partner-may-ruff")
def partner_may_ruff(c):
    leads(c, trump=False)
    of_its_suit(c)
    need(c.kind == "partner-may-ruff" or c.suit in c.known.voids(PARTNER), "no such void was shown")
    c.happens(lambda bad, good: good.now.won_by_ruff(PARTNER))


@right("forces-a-trump")
def forces_a_trump(c):
    leads(c)
    c.happens(lambda bad, good: any(map(good.now.trump_from, OPPONENTS)))


@right("keeps-trumps-apart")
def keeps_trumps_apart(c):
    leads(c, trump=False)
    c.happens(lambda bad, good: {t.winner for t in good.tricks if c.known.is_trump(t.top)} >= {YOU, PARTNER})


@right("keeps-for-a-ruff")
def keeps_for_a_ruff(c):
    leads(c)
    c.keeps(c.kept)
    need(c.known.is_trump(c.kept), f"{c.kept} is no trump")
    c.happens(lambda bad, good: good.trick_of(c.kept).ruffed_by(YOU))


@right("leads-to-partner")
def leads_to_partner(c):
    leads(c)
    are_out_and_beat(c, c.card)
    may_hold(c, PARTNER)
    c.happens(lambda bad, good: good.now.winner == PARTNER and good.now.top in c.cards)


@right("drives-out")
def drives_out(c):
    leads(c)
    c.keeps(c.kept)
    are_out_and_beat(c, c.kept)
    c.happens(lambda bad, good: any(card in good.now for card in c.cards) and good.wins(c.kept))


@right("they-may-throw")
def they_may_throw(c):
    leads(c)
    c.keeps(c.kept)
    may_hold(c, *OPPONENTS)

    def is_thrown(trick):
        return any(trick[seat] in c.cards and trick.winner != seat for seat in OPPONENTS)

    def clears_the_way(line):
        return any(map(is_thrown, line.tricks[: line.tricks.index(line.trick_of(c.kept))]))

    c.happens(lambda bad, good: good.wins(c.kept) and clears_the_way(good))


@right("plays-last-next")
def plays_last_next(c):
    leads(c)
    c.keeps(c.kept)
    need(c.who == c.known.after[0], "you would not play last")
    c.happens(lambda bad, good: good.now.winner == c.who and good.next.top == c.kept)


@right("gives-little-away")
def gives_little_away(c):
    leads(c)
    c.happens(lambda bad, good: not good.wins(c.card) and bad.wins(good.now.top))
    pairs = zip(c.sample[c.worse], c.sample[c.better], strict=True)
    if anyway := [bad.wins(good.now.top) for bad, good in pairs if not good.wins(c.card)]:
        tried = c.case.tried(c.worse, c.better) * len(anyway) / c.look.deals
        c.at_least(OFTEN, sum(anyway) / len(anyway), tried, deals=len(anyway))
