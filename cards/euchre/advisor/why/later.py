"""Ideas about what a card does to the tricks that follow."""

from collections.abc import Iterator

from cards.euchre.advisor.why.pair import GENERAL, VAGUE, Idea, idea
from cards.euchre.advisor.why.trick import Cards
from cards.euchre.record import without


def faults(pair: Cards) -> Iterator[Idea]:
    card, bad = pair.worse, pair.bad
    for own in without(pair.view.hand, card):
        if not (lost := pair.rescued(own)).any():
            continue
        follows = bad.when(own, bad.led) & pair.alike(own) != 0
        if not pair.is_trump(own):
            ruffed = bad.when(own, pair.ruffs(bad) & bad.theirs) > 0
            yield idea("later-ruffed", lost & follows & ruffed, GENERAL, card=card, own=own)
            yield idea("later-stranded", lost & ~follows, GENERAL, card=card, own=own)
        cards, deals = pair.commonest(by := pair.beaten_by(bad, own), lost & (by != 0))
        yield idea("later-beaten", deals, GENERAL, card=card, own=own, cards=cards)
        yield idea("later-wasted", lost & (bad.when(own, bad.ours) > 0), GENERAL, card=card, own=own)
        yield idea("costs-own-trick", lost, VAGUE, card=card, own=own)
    yield idea("costs-partners-trick", pair.partner_gains, VAGUE, card=card)
    yield idea("costs-a-trick", pair.gains, VAGUE / 10, card=card)


def merits(pair: Cards) -> Iterator[Idea]:
    card = pair.better
    for own in without(pair.view.hand, card):
        yield idea("saves-own-trick", pair.rescued(own), VAGUE, card=card, own=own)
    yield idea("saves-partners-trick", pair.partner_gains, VAGUE, card=card)
    yield idea("saves-a-trick", pair.gains, VAGUE / 10, card=card)
