"""Ideas about the lead."""

from collections.abc import Iterator

import numpy as np

from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.lines import EAST, PARTNER, WEST, YOU
from cards.euchre.advisor.simulation.replay import deck_bits
from cards.euchre.advisor.why.pair import GENERAL, SHOWS, VAGUE, Idea, idea
from cards.euchre.advisor.why.trick import Cards
from cards.euchre.engine.bowers import right_bower, trumps_in
from cards.euchre.engine.public_state import without
from cards.euchre.engine.seats import Place


def plain_faults(pair: Cards) -> Iterator[Idea]:
    """Yield the idea that a higher card of the same suit would have held the trick."""
    card, instead = pair.worse, pair.better
    if pair.outranks(instead, card):
        stopped = pair.beaten_by(pair.bad, card) & ~deck_bits(pair.above(instead))
        cards, deals = pair.commonest(stopped, (stopped != 0) & (pair.good.winner[pair.now] == YOU))
        yield idea("leads-too-low", deals, card=card, cards=cards, instead=instead)


def faults(pair: Cards) -> Iterator[Idea]:
    card, now, good, bad = pair.worse, pair.now, pair.good, pair.bad
    higher, kept_wins = pair.beaten_by(bad, card), pair.rescued(card)
    changes_suit = pair.suit(card) != pair.suit(pair.better)
    cards, deals = pair.commonest(higher, kept_wins & (higher != 0))
    yield idea("led-too-soon", deals, 1.1, card=card, cards=cards)
    if changes_suit:
        cards, deals = pair.commonest(higher, (higher != 0) & (good.winners & higher == 0))
        yield idea("gives-them-a-trick", deals, card=card, cards=cards)
    cards, deals = pair.commonest(bad.top[now], (bad.winner[now] == PARTNER) & (bad.top[now] & pair.alike(card) != 0))
    yield idea(
        "falls-under-partner", deals & kept_wins & (good.winners & bad.top[now] != 0), 1.2, card=card, cards=cards
    )
    if pair.is_trump(card):
        if pair.outranks(card, pair.better):
            yield idea("leads-over-partner", _crashes(pair), 1.1, card=card)
        if changes_suit:
            yield idea("draws-partners-trump", _crashes(pair), 1.1, card=card)
            ruffs = good.when(card, pair.ruffs(good) & (good.winner == YOU)) > 0
            kind = "spends-last-trump" if len(trumps_in(pair.view.hand, pair.trump)) == 1 else "spends-a-ruff"
            yield idea(kind, ruffs & (kept_wins | (good.tricks(YOU) > bad.tricks(YOU))), card=card)
            if kind == "spends-last-trump":
                yield idea(kind, ruffs, GENERAL, card=card)
            if not pair.making:
                cleared = _side_tricks(pair, bad.theirs, bad.top) > _side_tricks(pair, good.theirs, good.top)
                yield idea("draws-for-makers", cleared, 0.9, card=card)
    else:
        if changes_suit:
            yield from _gets_trumped(pair)
        if not pair.outranks(pair.better, card):
            wasted = (bad.winner[now] == PARTNER) & pair.ruffs(bad)[now] & good.wins(card)
            yield idea("partner-ruffs-it", wasted, card=card)
    if changes_suit and pair.above(pair.better):
        missed = ~(pair.ruffs(bad)[now] & (bad.winner[now] == PARTNER))
        yield idea("misses-partners-ruff", _partner_ruffs(pair) & missed, card=card, suit=pair.suit(pair.better))
    if not pair.is_trump(pair.better) and not pair.above(pair.better):
        yield idea("delays-a-winner", _cashed(pair), 1.05, card=card, suit=pair.suit(pair.better), instead=pair.better)


def _gets_trumped(pair: Cards) -> Iterator[Idea]:
    """Yield the ideas that an opponent may trump the worse lead, where the better lead runs less of that risk."""
    card, instead, now, suit = pair.worse, pair.better, pair.now, pair.suit(pair.worse)
    ruffed, anyway = (pair.ruffs(lines)[now] & lines.theirs[now] for lines in (pair.bad, pair.good))
    cheaply, wasted = ruffed & _fewer_trump_tricks(pair), ruffed & pair.rescued(card)
    if pair.is_trump(instead):
        yield idea("leaves-trumps-out", _they_ruff_more(pair), 0.9, card=card)
    if pair.above(instead) or pair.above(card) or pair.is_trump(instead):
        yield idea("lead-gets-ruffed", wasted, 1.15, card=card, suit=suit)
    if ruffed.mean() < anyway.mean() + SHOWS:
        return
    for place in (WEST, EAST):
        if pair.has_shown_out(place, suit):
            deals = (cheaply | wasted) & (pair.bad.winner[now] == place)
            yield idea("into-a-void", deals, 1.3, card=card, who=Place(place), suit=suit)
    if pair.is_trump(instead):
        return
    if pair.is_shorter(card, instead):
        yield idea("leads-a-short-suit", cheaply, 0.85, card=card, suit=suit, other=pair.suit(instead))
    else:
        yield idea("gives-them-a-ruff", cheaply, 0.6, card=card, suit=suit, instead=instead)


def merits(pair: Cards) -> Iterator[Idea]:
    card, kept, now, good, bad = pair.better, pair.worse, pair.now, pair.good, pair.bad
    suit, rest, top = pair.suit(card), without(pair.view.hand, card), good.top[now]
    if pair.is_trump(card):
        draws = (good.cards[now, 1::2] & pair.trumps != 0).any(axis=0)
        yield idea(
            "draws-trumps" if pair.above(card) else "draws-with-top", draws & _fewer_trump_tricks(pair), card=card
        )
        for side in (each for each in rest if not pair.is_trump(each)):
            ruffed, anyway = (lines.when(side, pair.ruffs(lines) & lines.theirs) > 0 for lines in (bad, good))
            if ruffed.sum() > anyway.sum():
                yield idea("draws-to-protect", draws & pair.rescued(side) & ruffed, 1.2, card=card, safe=side)
        both = (good.cards[now, 1::2] & pair.trumps != 0).all(axis=0)
        yield idea("draws-two-for-one", both & _fewer_trump_tricks(pair), 1.1, card=card)
    else:
        if not pair.above(card):
            yield idea("cashes", _cashed(pair), 1.1, card=card, suit=suit)
            yield idea("cashes", good.winner[now] == YOU, 0.75, card=card, suit=suit)
        kind = "partner-has-shown-out" if pair.has_shown_out(PARTNER, suit) else "partner-may-ruff"
        yield idea(kind, _partner_ruffs(pair), 1.1 if pair.above(card) else VAGUE, card=card, suit=suit)
        forced = pair.ruffs(good)[now] & good.theirs[now]
        more = pair.trump_tricks(good, good.ours) > pair.trump_tricks(bad, bad.ours)
        yield idea("forces-a-trump", forced & more, GENERAL if pair.above(card) else VAGUE, card=card)
        if pair.is_trump(kept):
            yield idea("keeps-trumps-apart", _crashes(pair), card=card)
            ruffs = good.when(kept, pair.ruffs(good) & (good.winner == YOU)) > 0
            yield idea("keeps-for-a-ruff", ruffs, 0.9, card=card, kept=kept)
    cards, deals = pair.commonest(top, (good.winner[now] == PARTNER) & (top & pair.alike(card) != 0))
    yield idea("leads-to-partner", deals, 1 if pair.suit(kept) == suit else 0.85, card=card, cards=cards)
    if pair.suit(kept) == suit:
        stopped = pair.beaten_by(bad, kept) & ~deck_bits(pair.above(card))
        cards, deals = pair.commonest(stopped, pair.lost_now & (stopped != 0))
        if card == right_bower(pair.trump):
            yield idea("nothing-beats-the-right", deals, 1.1, card=card)
        else:
            yield idea("shuts-out", deals, 1.1, card=card, cards=cards)
    for own in rest:
        by = pair.beaten_by(bad, own)
        gone = pair.rescued(own) & (by != 0)
        if pair.suit(own) == suit:
            cards, deals = pair.commonest(by, gone & (top == by))
            yield idea("drives-out", deals, 1.1, card=card, cards=cards, kept=own)
        else:
            thrown = ((good.cards[:, 1::2] == by).any(axis=1) & (good.led & pair.alike(own) == 0)).any(axis=0)
            cards, deals = pair.commonest(by, gone & thrown & (good.winner[now] == YOU) & (not pair.is_trump(own)))
            yield idea("they-may-throw", deals, 1.2, card=card, cards=cards, kept=own)
    if now < len(good.winner) - 1:
        after = (
            (good.winner[now] == WEST) & (good.winner[now + 1] == YOU) & (good.cards[now + 1, YOU] == 1 << kept.index)
        )
        yield idea("plays-last-next", after & pair.rescued(kept), 1.05, card=card, kept=kept, who=Place.WEST)
    yield idea("keeps-back", pair.rescued(kept), 0.8, card=card, kept=kept)
    if pair.above(card):
        anyway = good.theirs[now] & (bad.winners & top != 0)
        yield idea("gives-little-away", anyway, 0.6, card=card)
    elif pair.is_trump(card):
        yield idea("holds-the-lead", (good.winner[now] == YOU) & bad.theirs[now], GENERAL, card=card)


def _cashed(pair: Cards) -> Array:
    return np.asarray((pair.good.winner[pair.now] == YOU) & pair.rescued(pair.better))


def _crashes(pair: Cards) -> Array:
    """Partner's trump falls on the worse lead, and wins a trick of its own after the better."""
    own = pair.bad.cards[pair.now, PARTNER] & pair.trumps
    apart = pair.trump_tricks(pair.good, pair.good.ours) > pair.trump_tricks(pair.bad, pair.bad.ours)
    return np.asarray((pair.good.winners & own != 0) & (pair.bad.winner[pair.now] != PARTNER) & apart)


def _partner_ruffs(pair: Cards) -> Array:
    return np.asarray(pair.ruffs(pair.good)[pair.now] & (pair.good.winner[pair.now] == PARTNER) & pair.partner_gains)


def _fewer_trump_tricks(pair: Cards) -> Array:
    return np.asarray(pair.trump_tricks(pair.good, pair.good.theirs) < pair.trump_tricks(pair.bad, pair.bad.theirs))


def _they_ruff_more(pair: Cards) -> Array:
    good, bad = ((pair.ruffs(lines) & lines.theirs).sum(axis=0) for lines in (pair.good, pair.bad))
    return np.asarray((good < bad) & _fewer_trump_tricks(pair))


def _side_tricks(pair: Cards, whose: Array, top: Array) -> Array:
    return np.asarray((whose & (top & pair.trumps == 0)).sum(axis=0))
