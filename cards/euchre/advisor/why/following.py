"""Ideas about the trick that is on the table."""

from collections.abc import Iterator

from cards.euchre.advisor.simulation.lines import PARTNER, WEST, YOU
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.advisor.why.pair import GENERAL, Idea, idea
from cards.euchre.advisor.why.trick import Cards
from cards.euchre.engine.bowers import right_bower, strength
from cards.euchre.engine.deck import Card
from cards.euchre.engine.scoring import TRICKS_TO_MAKE
from cards.euchre.engine.seats import Place
from cards.euchre.engine.tricks import Play, would_win

USUALLY = 0.65
"""In the guesses, for a sentence that says so of the real chance."""


def faults(pair: Cards) -> Iterator[Idea]:
    card, best, now, good, bad = pair.worse, pair.standing.card, pair.now, pair.good, pair.bad
    if pair.to_play(WEST) and pair.beats(pair.better) and (pair.beats(card) or pair.partner_is_winning):
        yield from _threats(pair)
    if not pair.beats(card):
        if pair.beats(pair.better) and not pair.partner_is_winning:
            kind = "gives-up-trick" if pair.is_sure(pair.better) else "declines-trick"
            kind = "declines-to-trump" if pair.is_trump(pair.better) and not pair.is_trump(best) else kind
            kind = "leaves-it-to-partner" if pair.to_play(PARTNER) else kind
            yield idea(kind, pair.lost_now, card=card, best=best, suit=pair.suit(pair.view.trick[0].card))
            spent = (bad.winner[now] == PARTNER) & (good.winner[now] == YOU) & (good.winners & bad.top[now] != 0)
            yield idea("makes-partner-spend", spent, card=card, best=best)
            spared = (bad.top[now] == 1 << best.index) & (good.winner[now] == WEST)
            yield idea("spares-their-card", spared, card=card, best=best, instead=pair.better, who=Place.WEST)
        if pair.partner_is_winning and pair.beats(pair.better):
            moved = (bad.winner[now] == PARTNER) & (good.winner[now] == YOU)
            yield idea("leaves-partner-on-lead", moved, GENERAL / 2, card=card)
    elif pair.partner_is_winning and not pair.beats(pair.better):
        kind = "ruffs-partner" if pair.is_trump(card) and not pair.is_trump(best) else "overtakes-partner"
        yield idea(kind, good.ours[now], card=card, best=best)
    elif pair.beats(pair.better):
        yield from _too_high(pair)
    else:
        if pair.to_play(PARTNER):
            yield idea("partner-plays-after", good.winner[now] == PARTNER, card=card)
        if now < len(bad.winner) - 1:
            stuck = (bad.winner[now] == YOU) & good.theirs[now] & bad.theirs[now + 1]
            yield idea("wins-and-must-lead", stuck, GENERAL, card=card)
    if pair.to_play(WEST):
        cheap = (bad.winner[now] == WEST) & (good.winner[now] == WEST) & (bad.top[now] != good.top[now])
        if pair.beats(pair.better):
            cards, deals = pair.commonest(bad.top[now], cheap & (bad.top[now] & _under(pair, pair.better) != 0))
            yield idea("lets-them-win-cheaply", deals, card=card, who=Place.WEST, cards=cards, instead=pair.better)
        if pair.beats(card):
            cards, deals = pair.commonest(bad.top[now], (bad.winner[now] == WEST) & pair.saved)
            yield idea("beaten-anyway", deals, card=card, who=Place.WEST, cards=cards)


def _too_high(pair: Cards) -> Iterator[Idea]:
    """Yield the ideas that a winning card is worth saving. They say nothing where the better card is higher still."""
    card, good = pair.worse, pair.good
    if strength(pair.better, pair.trump) > strength(card, pair.trump):
        return
    follows = good.cards[:, 1::2] & pair.trumps != 0
    draws = pair.saved & (good.when(card, (good.leaders[:-1] == YOU) & follows.any(axis=1)) > 0)
    if pair.making and pair.is_trump(card) and not pair.above(card) and len(pair.view.hand) > 2:
        yield idea("needed-to-draw", draws, 1.3, card=card, best=pair.standing.card, instead=pair.better)
    yield idea("too-high", pair.saved & good.ours[pair.now], card=card, best=pair.standing.card, instead=pair.better)


def _threats(pair: Cards) -> Iterator[Idea]:
    """What the opponent who plays next may do to the card that is left winning."""
    own, top, facts = pair.beats(pair.worse), pair.bad.top[pair.now], {"who": Place.WEST}
    card = pair.worse if own else pair.standing.card
    assert pair.view.lead
    cards, deals = pair.commonest(top, pair.lost_now & (top & pair.alike(card) != 0))
    ruffing = pair.is_trump(card) and not pair.is_trump(pair.view.lead)
    kind = "partner-can-be-beaten" if not own else "can-be-overruffed" if ruffing else "can-be-beaten"
    yield idea(kind, deals, card=card, cards=cards, **facts)
    if not pair.is_trump(card):
        ruffed = pair.lost_now & (top & pair.trumps != 0)
        yield idea("partner-can-be-ruffed", ruffed & (not own), card=card, **facts)


def merits(pair: Cards) -> Iterator[Idea]:
    card, kept, best, now, good, bad = pair.better, pair.worse, pair.standing.card, pair.now, pair.good, pair.bad
    if not pair.beats(card):
        if pair.partner_is_winning and pair.beats(kept):
            yield idea("partner-is-winning", good.ours[now], card=card, kept=kept)
        elif pair.beats(kept):
            yield idea("ducks", good.wins(kept), card=card, kept=kept)
        return
    sure, holds = pair.is_sure(card), good.winner[now] == YOU
    if pair.beats(kept) or pair.partner_is_winning:
        stopped = pair.lost_now & (bad.top[now] & _under(pair, card) != 0)
        cards, deals = pair.commonest(bad.top[now], stopped)
        ruffs = pair.is_trump(card) and not any(map(pair.is_trump, cards))
        if card == right_bower(pair.trump):
            yield idea("nothing-beats-the-right", pair.lost_now, 1.1, card=card)
        else:
            yield idea("ruffs-to-be-safe" if ruffs else "shuts-out", deals, card=card, cards=cards)
            yield idea("secures-trick", pair.lost_now & sure, 0.9, card=card)
    elif sure:
        won = pair.view.tricks_of(pair.view.seat)
        first = "takes-trick" if pair.making or won else "stops-the-march"
        yield idea("takes-third-trick" if won == TRICKS_TO_MAKE - 1 else first, pair.lost_now, card=card, best=best)
    else:
        kind = "usually-holds" if holds.mean() > USUALLY else "fights-for-trick"
        yield idea(kind, pair.lost_now & holds, card=card, best=best)
    if pair.beats(kept) and strength(card, pair.trump) < strength(kept, pair.trump):
        winners = (each for each in pair.view.legal_moves() if isinstance(each, Card) and pair.beats(each))
        lowest = card == min(winners, key=lambda each: strength(each, pair.trump))
        kind = "usually-enough" if holds.mean() > USUALLY else "may-be-enough"
        kind = kind if not sure else "wins-cheaply" if lowest else "is-enough"
        yield idea(kind, holds & good.wins(kept), card=card, kept=kept)
    elif pair.partner_is_winning and not pair.beats(kept) and now < len(good.winner) - 1:
        cards, deals = pair.commonest(good.led[now + 1], holds & (bad.winner[now] == PARTNER), 1)
        yield idea("takes-the-lead", deals, GENERAL, card=card, cards=cards)
    if pair.to_play(WEST):
        cheap = bad.top[now] & (_under(pair, card) | 1 << best.index) != 0
        dearer = (good.winner[now] == WEST) & cheap & bad.theirs[now]
        cards, deals = pair.commonest(good.top[now], dearer)
        yield idea("forces-high", deals, card=card, who=Place.WEST, cards=cards)


def _under(pair: Cards, card: Card) -> int:
    """The cards still out that would not beat this one."""
    trick = (*pair.view.trick, Play(pair.view.seat, card))
    return deck_bits(out for out in pair.view.still_out if not would_win(out, trick, pair.trump))
