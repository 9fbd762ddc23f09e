"""Claims about a card that is played to a trick."""

from cards.euchre import Card, Phase, Rank
from tests.euchre.claims.claim import USUALLY, need, right, wrong
from tests.euchre.claims.known import OPPONENTS, PARTNER, YOU


def in_a_trick(c):
    c.names_its_card()
    need(c.view.phase is Phase.PLAY, "there is no trick")


def against_the_best(c, beats):
    in_a_trick(c)
    need(c.best == c.known.top, f"{c.known.top} is winning")
    need(c.known.takes_over(c.card) == beats, "it does not beat it" if beats else "it beats it")


def is_certain(c, card):
    """For the side: a partner may yet have to overtake it."""
    need(c.known.takes_over(card), f"{card} does not beat {c.known.top}")
    need(not c.known.threats(card), f"{card} can be beaten by {c.known.threats(card)}")


def plays_after(c):
    need(c.who in OPPONENTS and c.who in c.known.after, "no such opponent plays after you")


def may_beat(c, target):
    """`who` may beat the target with each of `cards`."""
    plays_after(c)
    need(c.cards, "no cards")
    for card in c.cards:
        need(c.known.beats(card, target), f"{card} does not beat {target}")
        need(c.known.may_play(c.who, card, c.known.led or c.known.suit(target)), f"{card} cannot come from there")


def loses_to_them(c):
    c.happens(lambda bad, good: bad.now[c.who] in c.cards and not bad.now.ours)


def partner_leads_with(c, card):
    need((c.known.winner, c.known.top) == (PARTNER, card), "your partner is not winning with it")


@wrong("declines-trick", "gives-up-trick", "declines-to-trump")
def gives_up_trick(c):
    against_the_best(c, beats=False)
    need(c.known.takes_over(c.better), f"nor does {c.better}")
    if c.kind == "gives-up-trick":
        is_certain(c, c.better)
    if c.kind == "declines-to-trump":
        need(c.suit == c.known.led and not c.known.of_suit(c.suit, c.known.hand), "you can follow suit")
        need(c.known.is_trump(c.better) and not c.known.is_trump(c.best), "that is not trumping it")
    need(c.known.winner in OPPONENTS and PARTNER not in c.known.after, "your partner may still win it")
    c.happens(lambda bad, good: good.now.ours and not bad.now.ours)


@wrong("leaves-it-to-partner")
def leaves_it_to_partner(c):
    against_the_best(c, beats=False)
    need(PARTNER in c.known.after, "your partner does not play after you")
    need(c.known.takes_over(c.better), f"nor does {c.better}")
    c.happens(lambda bad, good: not bad.now.ours)


@wrong("makes-partner-spend")
def makes_partner_spend(c):
    against_the_best(c, beats=False)
    need(c.known.takes_over(c.better), f"nor does {c.better}")
    c.happens(lambda bad, good: bad.now.winner == PARTNER and good.wins(bad.now.top))


@wrong("spares-their-card")
def spares_their_card(c):
    against_the_best(c, beats=False)
    plays_after(c)
    height = c.known.height
    c.happens(lambda bad, good: bad.now.top == c.best and height(good.now[c.who]) > height(bad.now[c.who]))


@wrong("leaves-partner-on-lead")
def leaves_partner_on_lead(c):
    need(c.known.winner == PARTNER, "your partner is not winning")
    in_a_trick(c)
    c.happens(lambda bad, good: bad.now.winner == PARTNER and good.now.winner == YOU)


@wrong("can-be-overruffed", "can-be-beaten", "beaten-anyway")
def can_be_beaten(c):
    in_a_trick(c)
    need(c.known.takes_over(c.card), "it is beaten already")
    if c.kind == "can-be-overruffed":
        need(c.known.is_trump(c.card) and c.known.led not in (None, c.known.trump), "it is no ruff")
    may_beat(c, c.card)
    loses_to_them(c)


@wrong("partner-can-be-beaten")
def partner_can_be_beaten(c):
    partner_leads_with(c, c.card)
    may_beat(c, c.card)
    loses_to_them(c)


@wrong("partner-can-be-ruffed")
def partner_can_be_ruffed(c):
    partner_leads_with(c, c.card)
    plays_after(c)
    need(not c.known.is_trump(c.card), "it is a trump")
    c.happens(lambda bad, good: bad.now.won_by_ruff(c.who))


@wrong("ruffs-partner", "overtakes-partner")
def overtakes_partner(c):
    in_a_trick(c)
    partner_leads_with(c, c.best)
    need(c.known.is_trump(c.card) or c.kind != "ruffs-partner", "it is no trump")
    c.happens(lambda bad, good: good.now.ours)


def a_lower_card_wins(c):
    against_the_best(c, beats=True)
    need(c.known.takes_over(c.better), f"{c.better} does not beat it")
    need(c.known.height(c.better) < c.known.height(c.card), "the better card is no lower")


@wrong("needed-to-draw")
def needed_to_draw(c):
    a_lower_card_wins(c)
    need(c.known.is_trump(c.card), "it is no trump")

    def draws(trick):
        return trick.leader == YOU and any(map(trick.trump_from, OPPONENTS))

    c.happens(lambda bad, good: draws(good.trick_of(c.card)))


@wrong("too-high")
def too_high(c):
    a_lower_card_wins(c)
    c.happens(lambda bad, good: good.wins(c.card))


@wrong("partner-plays-after")
def partner_plays_after(c):
    in_a_trick(c)
    need(PARTNER in c.known.after, "your partner does not play after you")
    c.happens(lambda bad, good: good.now.winner == PARTNER)


@wrong("wins-and-must-lead")
def wins_and_must_lead(c):
    in_a_trick(c)
    c.happens(lambda bad, good: bad.now.winner == YOU and not bad.next.ours)


@wrong("lets-them-win-cheaply")
def lets_them_win_cheaply(c):
    in_a_trick(c)
    may_beat(c, c.card if c.known.takes_over(c.card) else c.known.top)
    c.happens(lambda bad, good: bad.now.winner == c.who and bad.now.top in c.cards)


@right("partner-is-winning")
def partner_is_winning(c):
    in_a_trick(c)
    c.keeps(c.kept)
    need(not c.known.takes_over(c.card), "it takes the trick over")
    need(c.known.winner == PARTNER, "your partner is not winning")


@right("ducks")
def ducks(c):
    in_a_trick(c)
    c.keeps(c.kept)
    need(not c.known.takes_over(c.card), "it takes the trick over")
    c.happens(lambda bad, good: good.wins(c.kept))


@right("shuts-out")
def shuts_out(c):
    in_a_trick(c)
    need(c.known.takes_over(c.card), "it is beaten already")
    need(c.cards and not any(c.known.beats(card, c.card) for card in c.cards), "one of them beats it")
    need(all(any(c.known.may_hold(seat, card) for seat in c.known.after) for card in c.cards), "one is no threat")


@right("nothing-beats-the-right")
def nothing_beats_the_right(c):
    in_a_trick(c)
    need(c.card == Card(Rank.JACK, c.known.trump), "it is not the right bower")


@right("ruffs-to-be-safe")
def ruffs_to_be_safe(c):
    need(c.known.is_trump(c.card) and not any(map(c.known.is_trump, c.cards)), "it is no trump against side cards")
    shuts_out(c)


@right("secures-trick")
def secures_trick(c):
    in_a_trick(c)
    is_certain(c, c.card)


@right("takes-trick")
def takes_trick(c):
    against_the_best(c, beats=True)
    is_certain(c, c.card)


@right("stops-the-march")
def stops_the_march(c):
    secures_trick(c)
    need(c.known.maker in OPPONENTS, "you are the makers")
    need(c.known.taken[YOU] + c.known.taken[PARTNER] == 0, "the march is stopped already")


@right("takes-third-trick")
def takes_third_trick(c):
    secures_trick(c)
    need(c.known.taken[YOU] + c.known.taken[PARTNER] == 2, "it is not the third")


@right("usually-holds", "fights-for-trick")
def beats_the_best(c):
    against_the_best(c, beats=True)
    wins(c, usually=c.kind == "usually-holds")


@right("usually-enough", "may-be-enough")
def may_be_enough(c):
    in_a_trick(c)
    c.keeps(c.kept)
    wins(c, usually=c.kind == "usually-enough")


def wins(c, usually):
    c.happens(lambda bad, good: good.wins(c.card))
    if usually:
        c.chance_over(USUALLY, c.card, lambda line: line.wins(c.card))


@right("is-enough")
def is_enough(c):
    secures_trick(c)
    c.keeps(c.kept)
    need(c.known.height(c.card) < c.known.height(c.kept), "it is not the cheaper")


@right("wins-cheaply")
def wins_cheaply(c):
    is_enough(c)
    known = c.known
    for card in c.view.legal_moves():
        if known.height(card) < known.height(c.card) and not known.touch(card, c.card):
            need(not known.takes_over(card) or known.threats(card), f"{card} is cheaper, and sure to be enough")


@right("takes-the-lead")
def takes_the_lead(c):
    in_a_trick(c)
    c.keeps(*c.cards)
    c.happens(lambda bad, good: good.now.winner == YOU and good.next[YOU] in c.cards)


@right("forces-high")
def forces_high(c):
    in_a_trick(c)
    need(c.known.takes_over(c.card), "it is beaten already")
    may_beat(c, c.card)
    c.happens(lambda bad, good: good.now[c.who] in c.cards)
