"""Ideas about which card to lead."""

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
    """Yield what may be wrong with leading the worse card."""
    card, now, good, bad = pair.worse, pair.now, pair.good, pair.bad
    higher = pair.beaten_by(bad, card)
    kept_wins = pair.rescued(card)
    changes_suit = pair.suit(card) != pair.suit(pair.better)
    cards, deals = pair.commonest(higher, kept_wins & (higher != 0))
    yield idea("led-too-soon", deals, 1.1, card=card, cards=cards)
    if changes_suit:
        cards, deals = pair.commonest(higher, (higher != 0) & (good.winners & higher == 0))
        yield idea("gives-them-a-trick", deals, card=card, cards=cards)
    partner_wins_in_suit = (bad.winner[now] == PARTNER) & (bad.top[now] & pair.alike(card) != 0)
    cards, deals = pair.commonest(bad.top[now], partner_wins_in_suit)
    both_could_win = kept_wins & (good.winners & bad.top[now] != 0)
    yield idea("falls-under-partner", deals & both_could_win, 1.2, card=card, cards=cards)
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
                cleared = _off_suit_tricks(pair, bad.theirs, bad.top) > _off_suit_tricks(pair, good.theirs, good.top)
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
    card, instead, now = pair.worse, pair.better, pair.now
    suit = pair.suit(card)
    ruffed = pair.ruffs(pair.bad)[now] & pair.bad.theirs[now]
    ruffed_anyway = pair.ruffs(pair.good)[now] & pair.good.theirs[now]
    cheaply = ruffed & _fewer_trump_tricks(pair)
    wasted = ruffed & pair.rescued(card)
    if pair.is_trump(instead):
        yield idea("leaves-trumps-out", _they_ruff_more(pair), 0.9, card=card)
    if pair.above(instead) or pair.above(card) or pair.is_trump(instead):
        yield idea("lead-gets-ruffed", wasted, 1.15, card=card, suit=suit)
    if ruffed.mean() < ruffed_anyway.mean() + SHOWS:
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
    """Yield what may be right with leading the better card."""
    card, kept = pair.better, pair.worse
    good, bad, now = pair.good, pair.bad, pair.now
    suit = pair.suit(card)
    top = good.top[now]
    if pair.is_trump(card):
        yield from _merits_of_trump(pair)
    else:
        yield from _merits_of_an_off_suit(pair)
    partner_wins_in_suit = (good.winner[now] == PARTNER) & (top & pair.alike(card) != 0)
    cards, deals = pair.commonest(top, partner_wins_in_suit)
    yield idea("leads-to-partner", deals, 1 if pair.suit(kept) == suit else 0.85, card=card, cards=cards)
    if pair.suit(kept) == suit:
        stopped = pair.beaten_by(bad, kept) & ~deck_bits(pair.above(card))
        cards, deals = pair.commonest(stopped, pair.lost_now & (stopped != 0))
        if card == right_bower(pair.trump):
            yield idea("nothing-beats-the-right", deals, 1.1, card=card)
        else:
            yield idea("shuts-out", deals, 1.1, card=card, cards=cards)
    yield from _sets_up_another_card(pair)
    if now < len(good.winner) - 1:
        west_leads_next = good.winner[now] == WEST
        kept_wins_next = (good.winner[now + 1] == YOU) & (good.cards[now + 1, YOU] == 1 << kept.index)
        deals = west_leads_next & kept_wins_next & pair.rescued(kept)
        yield idea("plays-last-next", deals, 1.05, card=card, kept=kept, who=Place.WEST)
    yield idea("keeps-back", pair.rescued(kept), 0.8, card=card, kept=kept)
    if pair.above(card):
        their_card_wins_anyway = good.theirs[now] & (bad.winners & top != 0)
        yield idea("gives-little-away", their_card_wins_anyway, 0.6, card=card)
    elif pair.is_trump(card):
        yield idea("holds-the-lead", (good.winner[now] == YOU) & bad.theirs[now], GENERAL, card=card)


def _merits_of_trump(pair: Cards) -> Iterator[Idea]:
    """Yield what the better lead gains by drawing the opponents' trump."""
    card, good, bad = pair.better, pair.good, pair.bad
    plays_trump = good.cards[pair.now, 1::2] & pair.trumps != 0  # A row for each opponent.
    draws = plays_trump.any(axis=0)
    kind = "draws-trumps" if pair.above(card) else "draws-with-top"
    yield idea(kind, draws & _fewer_trump_tricks(pair), card=card)
    for held in without(pair.view.hand, card):
        if pair.is_trump(held):
            continue
        ruffed = bad.when(held, pair.ruffs(bad) & bad.theirs) > 0
        ruffed_anyway = good.when(held, pair.ruffs(good) & good.theirs) > 0
        if ruffed.sum() > ruffed_anyway.sum():
            yield idea("draws-to-protect", draws & pair.rescued(held) & ruffed, 1.2, card=card, safe=held)
    yield idea("draws-two-for-one", plays_trump.all(axis=0) & _fewer_trump_tricks(pair), 1.1, card=card)


def _merits_of_an_off_suit(pair: Cards) -> Iterator[Idea]:
    """Yield what the better lead gains when it is not a trump."""
    card, kept = pair.better, pair.worse
    good, bad, now = pair.good, pair.bad, pair.now
    suit = pair.suit(card)
    if not pair.above(card):
        yield idea("cashes", _cashed(pair), 1.1, card=card, suit=suit)
        yield idea("cashes", good.winner[now] == YOU, 0.75, card=card, suit=suit)
    kind = "partner-has-shown-out" if pair.has_shown_out(PARTNER, suit) else "partner-may-ruff"
    yield idea(kind, _partner_ruffs(pair), 1.1 if pair.above(card) else VAGUE, card=card, suit=suit)
    forced = pair.ruffs(good)[now] & good.theirs[now]
    more_trump_tricks = pair.trump_tricks(good, good.ours) > pair.trump_tricks(bad, bad.ours)
    yield idea("forces-a-trump", forced & more_trump_tricks, GENERAL if pair.above(card) else VAGUE, card=card)
    if pair.is_trump(kept):
        yield idea("keeps-trumps-apart", _crashes(pair), card=card)
        ruffs = good.when(kept, pair.ruffs(good) & (good.winner == YOU)) > 0
        yield idea("keeps-for-a-ruff", ruffs, 0.9, card=card, kept=kept)


def _sets_up_another_card(pair: Cards) -> Iterator[Idea]:
    """Yield how the better lead gets rid of the card that would beat another of the viewer's cards."""
    card, good, now = pair.better, pair.good, pair.now
    for held in without(pair.view.hand, card):
        higher = pair.beaten_by(pair.bad, held)
        now_wins = pair.rescued(held) & (higher != 0)
        if pair.suit(held) == pair.suit(card):
            cards, deals = pair.commonest(higher, now_wins & (good.top[now] == higher))
            yield idea("drives-out", deals, 1.1, card=card, cards=cards, kept=held)
        else:
            they_play_it = (good.cards[:, 1::2] == higher).any(axis=1)
            another_suit_is_led = good.led & pair.alike(held) == 0
            thrown = (they_play_it & another_suit_is_led).any(axis=0)
            lead_wins = good.winner[now] == YOU
            cards, deals = pair.commonest(higher, now_wins & thrown & lead_wins & (not pair.is_trump(held)))
            yield idea("they-may-throw", deals, 1.2, card=card, cards=cards, kept=held)


def _cashed(pair: Cards) -> Array:
    """Return the deals in which the better lead wins now, and would not have won later."""
    return np.asarray((pair.good.winner[pair.now] == YOU) & pair.rescued(pair.better))


def _crashes(pair: Cards) -> Array:
    """Return the deals in which the partner's trump falls on the worse lead, but wins a trick after the better."""
    partners_trump = pair.bad.cards[pair.now, PARTNER] & pair.trumps
    more_trump_tricks = pair.trump_tricks(pair.good, pair.good.ours) > pair.trump_tricks(pair.bad, pair.bad.ours)
    return np.asarray(
        (pair.good.winners & partners_trump != 0) & (pair.bad.winner[pair.now] != PARTNER) & more_trump_tricks
    )


def _partner_ruffs(pair: Cards) -> Array:
    """Return the deals in which the partner gains a trick by trumping the better lead."""
    return np.asarray(pair.ruffs(pair.good)[pair.now] & (pair.good.winner[pair.now] == PARTNER) & pair.partner_gains)


def _fewer_trump_tricks(pair: Cards) -> Array:
    """Return the deals in which the other team wins fewer tricks with trump after the better lead."""
    return np.asarray(pair.trump_tricks(pair.good, pair.good.theirs) < pair.trump_tricks(pair.bad, pair.bad.theirs))


def _they_ruff_more(pair: Cards) -> Array:
    """Return the deals in which the other team gains tricks by trumping in more often after the worse lead."""
    good, bad = ((pair.ruffs(lines) & lines.theirs).sum(axis=0) for lines in (pair.good, pair.bad))
    return np.asarray((good < bad) & _fewer_trump_tricks(pair))


def _off_suit_tricks(pair: Cards, whose: Array, top: Array) -> Array:
    """Count, for each deal, the tricks flagged in `whose` that were won without a trump."""
    return np.asarray((whose & (top & pair.trumps == 0)).sum(axis=0))
