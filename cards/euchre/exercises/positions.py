"""Building blocks for exercise positions: read the parts that a lesson gives, and draw the rest at random."""

from collections.abc import Callable, Iterator, Sequence

from cards.chance import Chance
from cards.errors import ImpossiblePosition
from cards.euchre.engine.bowers import is_bower, trumps_in
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import DECK, HAND_SIZE, SUITS, Card, Cards, Suit, read_cards, read_suit
from cards.euchre.engine.farmers_hand import LOW
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.seats import Place
from cards.euchre.players import book_player
from cards.reasons import because

PlaceName = Place | str


def suit_or_any(suit: Suit | str | None, chance: Chance) -> Suit:
    """Parse a suit, or pick one at random if none is given."""
    return chance.pick(SUITS) if suit is None else read_suit(suit)


def place_or_any(place: PlaceName | None, chance: Chance) -> Place:
    """Parse a place at the table, such as "west", or pick one at random if none is given."""
    if place is None:
        return chance.pick(tuple(Place))
    try:
        return Place[str(place).strip().upper()]
    except KeyError:
        raise ImpossiblePosition(because("no-such-place", text=str(place))) from None


def given_cards(cards: Cards, least: int = 1, most: int = HAND_SIZE + 1) -> tuple[Card, ...]:
    """Parse cards, and refuse them if there are too few or too many."""
    read = read_cards(cards)
    if not least <= len(read) <= most:
        raise ImpossiblePosition(because("wrong-card-count", count=len(read), least=least, most=most))
    return read


def filled(chance: Chance, cards: Sequence[Card], size: int, pool: Sequence[Card] = DECK) -> tuple[Card, ...]:
    """Return these cards and enough others from the pool to make `size`, shuffled."""
    others = chance.shuffled(card for card in pool if card not in cards)
    return chance.shuffled((*cards, *others[: size - len(cards)]))


def deal_around(hand: Cards, upcard: Card | str, dealer: Place, chance: Chance) -> Deal:
    """Build a deal in which seat 0 holds this hand, and the other cards fall at random."""
    known = read_cards([*given_cards(hand, HAND_SIZE, HAND_SIZE), upcard])
    rest = chance.shuffled(card for card in DECK if card not in known)
    return Deal.from_cards([known[:5], rest[:5], rest[5:10], rest[10:15]], (known[5], *rest[15:]), dealer.value)


def played_out(deal: Deal) -> Iterator[Deal]:
    """Yield each state of a deal as four players finish it by the rules of thumb."""
    yield deal
    while deal.turn is not None:
        deal = deal.after(book_player.choose(deal.view(deal.turn)))
        yield deal


def find(chance: Chance, wanted: Callable[[Deal], bool]) -> Deal:
    """Play random deals by the rules of thumb, and return the first state that is `wanted`."""
    while True:
        for deal in played_out(Deal.from_seed(chance.seed())):
            if wanted(deal):
                return deal


def facing(phase: Phase, rules: Rules, chance: Chance) -> Deal:
    """Find a deal in which seat 0 faces a house-rule decision.

    Depending on `phase`, it holds a farmer's hand, or must answer a loner while holding a bower and another trump.
    """
    from cards.euchre.advisor.models import instinct

    while True:
        hand = chance.shuffled(card for card in DECK if card in LOW or phase is Phase.DEFENCE)[:HAND_SIZE]
        rest = chance.shuffled(card for card in DECK if card not in hand)
        deal = Deal.from_cards([hand, rest[:5], rest[5:10], rest[10:15]], rest[15:], chance.below(4), rules)
        while deal.turn is not None and deal.phase not in (Phase.DISCARD, Phase.PLAY):
            if (deal.phase, deal.turn) == (phase, 0) and (not deal.trump or _may_stop_a_loner(hand, deal.trump)):
                return deal
            deal = deal.after(instinct.choose(deal.view(deal.turn)))


def _may_stop_a_loner(hand: Sequence[Card], trump: Suit) -> bool:
    trumps = trumps_in(hand, trump)
    return len(trumps) > 1 and is_bower(trumps[0], trump)
