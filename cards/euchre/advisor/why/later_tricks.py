"""Ideas about what a card does to the tricks that follow."""

from collections.abc import Iterator

from cards.euchre.advisor.why.pair import GENERAL, SHOWS, VAGUE, Idea, idea
from cards.euchre.advisor.why.trick import Cards
from cards.euchre.engine.public_state import Phase, without


def faults(pair: Cards) -> Iterator[Idea]:
    card, instead, good, bad = pair.worse, pair.better, pair.good, pair.bad
    for own in without(pair.view.hand, card):
        if good.wins(own).mean() < bad.wins(own).mean() + SHOWS:
            continue
        if own == instead:
            yield idea("waits-too-long", pair.rescued(own), GENERAL, card=card, own=own)
        elif pair.suit(own) == pair.suit(card) != pair.suit(instead) and not pair.beats(instead):
            yield idea("splits-a-suit", pair.rescued(own), GENERAL, card=card, own=own)
        elif pair.view.phase is Phase.PLAY:
            yield idea("costs-own-trick", pair.rescued(own), VAGUE, card=card, own=own, instead=instead)
    yield idea("costs-a-trick", pair.gains, VAGUE / 100, card=card)


def merits(pair: Cards) -> Iterator[Idea]:
    card = pair.better
    for own in without(pair.view.hand, card):
        yield idea("saves-own-trick", pair.rescued(own), VAGUE, card=card, own=own)
    yield idea("saves-partners-trick", pair.partner_gains, VAGUE, card=card)
    yield idea("saves-a-trick", pair.gains, VAGUE / 10, card=card)
