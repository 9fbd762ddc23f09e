"""Ideas about a card that is played to a trick that someone else led."""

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
"""How often a thing must happen in the guesses for a sentence to say that it usually happens."""


def faults(pair: Cards) -> Iterator[Idea]:
    """Yield what may be wrong with playing the worse card to this trick."""
    card, good, bad, now = pair.worse, pair.good, pair.bad, pair.now
    best = pair.standing.card
    if pair.to_play(WEST) and pair.beats(pair.better) and (pair.beats(card) or pair.partner_is_winning):
        yield from _threats(pair)
    if not pair.beats(card):
        if pair.beats(pair.better):
            yield from _does_not_try_to_win(pair)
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
        west_wins = bad.winner[now] == WEST
        if pair.beats(pair.better):
            with_another_card = (good.winner[now] == WEST) & (bad.top[now] != good.top[now])
            with_a_low_card = bad.top[now] & _cannot_beat(pair, pair.better) != 0
            cards, deals = pair.commonest(bad.top[now], west_wins & with_another_card & with_a_low_card)
            yield idea("lets-them-win-cheaply", deals, card=card, who=Place.WEST, cards=cards, instead=pair.better)
        if pair.beats(card):
            cards, deals = pair.commonest(bad.top[now], west_wins & pair.saved)
            yield idea("beaten-anyway", deals, card=card, who=Place.WEST, cards=cards)


def _does_not_try_to_win(pair: Cards) -> Iterator[Idea]:
    """Yield the faults of a card that stays under the winning card, where the better card would beat it."""
    card, good, bad, now = pair.worse, pair.good, pair.bad, pair.now
    best = pair.standing.card
    viewer_wins_for_partner = (bad.winner[now] == PARTNER) & (good.winner[now] == YOU)
    if pair.partner_is_winning:
        yield idea("leaves-partner-on-lead", viewer_wins_for_partner, GENERAL / 2, card=card)
        return
    if pair.to_play(PARTNER):
        kind = "leaves-it-to-partner"
    elif pair.is_trump(pair.better) and not pair.is_trump(best):
        kind = "declines-to-trump"
    elif pair.is_sure(pair.better):
        kind = "gives-up-trick"
    else:
        kind = "declines-trick"
    yield idea(kind, pair.lost_now, card=card, best=best, suit=pair.suit(pair.view.trick[0].card))
    partners_card_wins_later = good.winners & bad.top[now] != 0
    yield idea("makes-partner-spend", viewer_wins_for_partner & partners_card_wins_later, card=card, best=best)
    spared = (bad.top[now] == 1 << best.index) & (good.winner[now] == WEST)
    yield idea("spares-their-card", spared, card=card, best=best, instead=pair.better, who=Place.WEST)


def _too_high(pair: Cards) -> Iterator[Idea]:
    """Yield the ideas that a winning card is worth saving. They say nothing where the better card is higher still."""
    card, good = pair.worse, pair.good
    if strength(pair.better, pair.trump) > strength(card, pair.trump):
        return
    they_play_trump = (good.cards[:, 1::2] & pair.trumps != 0).any(axis=1)
    leads_and_draws = (good.leaders[:-1] == YOU) & they_play_trump
    draws = pair.saved & (good.when(card, leads_and_draws) > 0)
    if pair.making and pair.is_trump(card) and not pair.above(card) and len(pair.view.hand) > 2:
        yield idea("needed-to-draw", draws, 1.3, card=card, best=pair.standing.card, instead=pair.better)
    yield idea("too-high", pair.saved & good.ours[pair.now], card=card, best=pair.standing.card, instead=pair.better)


def _threats(pair: Cards) -> Iterator[Idea]:
    """Yield what the opponent who plays next may do to the card that is left winning."""
    viewer_is_winning = pair.beats(pair.worse)
    card = pair.worse if viewer_is_winning else pair.standing.card
    top = pair.bad.top[pair.now]
    assert pair.view.lead
    cards, deals = pair.commonest(top, pair.lost_now & (top & pair.alike(card) != 0))
    if not viewer_is_winning:
        kind = "partner-can-be-beaten"
    elif pair.is_trump(card) and not pair.is_trump(pair.view.lead):
        kind = "can-be-overruffed"
    else:
        kind = "can-be-beaten"
    yield idea(kind, deals, card=card, cards=cards, who=Place.WEST)
    if not pair.is_trump(card):
        ruffed = pair.lost_now & (top & pair.trumps != 0)
        yield idea("partner-can-be-ruffed", ruffed & (not viewer_is_winning), card=card, who=Place.WEST)


def merits(pair: Cards) -> Iterator[Idea]:
    """Yield what may be right with playing the better card to this trick."""
    card, kept = pair.better, pair.worse
    good, bad, now = pair.good, pair.bad, pair.now
    best = pair.standing.card
    if not pair.beats(card):
        if pair.partner_is_winning and pair.beats(kept):
            yield idea("partner-is-winning", good.ours[now], card=card, kept=kept)
        elif pair.beats(kept):
            yield idea("ducks", good.wins(kept), card=card, kept=kept)
        return
    sure = pair.is_sure(card)
    holds = good.winner[now] == YOU
    if pair.beats(kept) or pair.partner_is_winning:
        stopped = pair.lost_now & (bad.top[now] & _cannot_beat(pair, card) != 0)
        cards, deals = pair.commonest(bad.top[now], stopped)
        ruffs = pair.is_trump(card) and not any(map(pair.is_trump, cards))
        if card == right_bower(pair.trump):
            yield idea("nothing-beats-the-right", pair.lost_now, 1.1, card=card)
        else:
            yield idea("ruffs-to-be-safe" if ruffs else "shuts-out", deals, card=card, cards=cards)
            yield idea("secures-trick", pair.lost_now & sure, 0.9, card=card)
    elif sure:
        won = pair.view.tricks_of(pair.view.seat)
        if won == TRICKS_TO_MAKE - 1:
            kind = "takes-third-trick"
        elif pair.making or won:
            kind = "takes-trick"
        else:
            kind = "stops-the-march"
        yield idea(kind, pair.lost_now, card=card, best=best)
    else:
        kind = "usually-holds" if holds.mean() > USUALLY else "fights-for-trick"
        yield idea(kind, pair.lost_now & holds, card=card, best=best)
    if pair.beats(kept) and strength(card, pair.trump) < strength(kept, pair.trump):
        winners = (move for move in pair.view.legal_moves() if isinstance(move, Card) and pair.beats(move))
        lowest_winner = min(winners, key=lambda winner: strength(winner, pair.trump))
        if sure:
            kind = "wins-cheaply" if card == lowest_winner else "is-enough"
        else:
            kind = "usually-enough" if holds.mean() > USUALLY else "may-be-enough"
        yield idea(kind, holds & good.wins(kept), card=card, kept=kept)
    elif pair.partner_is_winning and not pair.beats(kept) and now < len(good.winner) - 1:
        cards, deals = pair.commonest(good.led[now + 1], holds & (bad.winner[now] == PARTNER), 1)
        yield idea("takes-the-lead", deals, GENERAL, card=card, cards=cards)
    if pair.to_play(WEST):
        cheap = bad.top[now] & (_cannot_beat(pair, card) | 1 << best.index) != 0
        west_pays_more = (good.winner[now] == WEST) & cheap & bad.theirs[now]
        cards, deals = pair.commonest(good.top[now], west_pays_more)
        yield idea("forces-high", deals, card=card, who=Place.WEST, cards=cards)


def _cannot_beat(pair: Cards, card: Card) -> int:
    """Return, in deck bits, the cards still out that would not beat this one."""
    trick = (*pair.view.trick, Play(pair.view.seat, card))
    return deck_bits(out for out in pair.view.still_out if not would_win(out, trick, pair.trump))
