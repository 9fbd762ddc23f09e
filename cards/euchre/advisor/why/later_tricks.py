"""Ideas about what a card does to the tricks that follow."""

from collections.abc import Iterator

from cards.euchre.advisor.why.pair import GENERAL, SHOWS, VAGUE, Idea, idea
from cards.euchre.advisor.why.trick import Cards
from cards.euchre.engine.public_state import Phase, without


def faults(pair: Cards) -> Iterator[Idea]:
    """Yield the later tricks that the worse card may cost."""
    card, instead, good, bad = pair.worse, pair.better, pair.good, pair.bad
    for held in without(pair.view.hand, card):
        if good.wins(held).mean() < bad.wins(held).mean() + SHOWS:
            continue
        if held == instead:
            yield idea("waits-too-long", pair.rescued(held), GENERAL, card=card, own=held)
        elif pair.suit(held) == pair.suit(card) != pair.suit(instead) and not pair.beats(instead):
            yield idea("splits-a-suit", pair.rescued(held), GENERAL, card=card, own=held)
        elif pair.view.phase is Phase.PLAY:
            yield idea("costs-own-trick", pair.rescued(held), VAGUE, card=card, own=held, instead=instead)
    yield idea("costs-a-trick", pair.gains, VAGUE / 100, card=card)


def merits(pair: Cards) -> Iterator[Idea]:
    """Yield the later tricks that the better card may save."""
    card = pair.better
    for held in without(pair.view.hand, card):
        yield idea("saves-own-trick", pair.rescued(held), VAGUE, card=card, own=held)
    yield idea("saves-partners-trick", pair.partner_gains, VAGUE, card=card)
    yield idea("saves-a-trick", pair.gains, VAGUE / 10, card=card)
