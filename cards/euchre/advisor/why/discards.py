"""Ideas about giving up a card: the dealer's discard, or a card that does not win its trick."""

from collections.abc import Iterator

from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.lines import YOU
from cards.euchre.advisor.why.pair import GENERAL, SHOWS, VAGUE, Idea, idea
from cards.euchre.advisor.why.trick import Cards
from cards.euchre.conventions.situations import keep_the_longer_suit
from cards.euchre.engine.bowers import of_suit, strength, trumps_in
from cards.euchre.engine.deck import Card
from cards.euchre.engine.public_state import Phase, without

PLAINER = 1.8
"""How much more an idea weighs when it needs only a look at the card, as with a trump or an ace."""
DECISIVE = 3
"""The weight of an idea that is the whole reason for a choice."""


def faults(pair: Cards) -> Iterator[Idea]:
    """Yield what may be wrong with giving up the worse card."""
    card = pair.worse
    higher_held = _higher_held(pair, card)
    if _makes_a_void(pair):
        plays_the_suit = pair.bad.cards[:, YOU] & pair.alike(pair.better) != 0
        suit_is_led = pair.bad.led & pair.alike(pair.better) != 0
        follows = (plays_the_suit & suit_is_led & (pair.bad.leaders[:-1] != YOU)).any(axis=0)
        # If the card that was thrown also empties its suit, this reason does not tell the two cards apart.
        also_empties = sum(pair.suit(held) == pair.suit(card) for held in pair.view.hand) == 1
        yield idea(
            "keeps-no-void",
            _gains_a_ruff(pair) & follows,
            VAGUE if pair.is_trump(card) or also_empties else 1,
            card=card,
            suit=pair.suit(pair.better),
            instead=pair.better,
        )
    if pair.beats(card):
        return
    if count := _count_against_a_loner(pair):
        yield idea("throws-the-longer-boss", pair.saved, DECISIVE, card=card, **count)
    weight = GENERAL if pair.beats(pair.better) else 1
    suit = pair.suit(card)
    if card in _higher_held(pair, pair.better) and pair.view.trick:
        kind = "partner-has-it" if pair.partner_is_winning else "cannot-win-now"
        yield idea(kind, pair.saved, weight, card=card, best=pair.standing.card)
    elif pair.is_trump(card):
        yield idea("throws-trump", pair.saved & (not pair.is_trump(pair.better)), PLAINER * weight, card=card)
    elif not pair.above(card) and (pair.above(pair.better) or pair.is_trump(pair.better)):
        upcard = pair.view.upcard
        if not pair.view.upcard_taken and pair.outranks(upcard, card):
            yield idea("throws-promoted-card", pair.saved, PLAINER * weight, card=card, suit=suit, upcard=upcard)
        else:
            yield idea("throws-top-card", pair.saved, PLAINER * weight, card=card, suit=suit)
    elif higher_held and not pair.above(higher_held[0]) and higher_held[0] != pair.better:
        yield idea(
            "throws-follower",
            pair.saved & pair.good.wins(higher_held[0]),
            weight,
            card=card,
            suit=suit,
            high=higher_held[0],
        )
    if not pair.is_trump(card) and not pair.beats(pair.better):
        yield from _the_likelier_winner(pair)
    for high in higher_held:
        beaten_by = pair.beaten_by(pair.bad, high)
        cards, deals = pair.commonest(beaten_by, pair.rescued(high) & (beaten_by != 0) & (high != pair.better))
        yield idea("unguards", deals, 1.1, card=card, high=high, cards=cards)


def _the_likelier_winner(pair: Cards) -> Iterator[Idea]:
    """Yield why the worse card is the one to keep, with a cause that the player can see if there is one."""
    card, instead = pair.worse, pair.better
    suit, other = pair.suit(card), pair.suit(instead)
    if card.rank > instead.rank and not pair.is_trump(instead):
        yield idea("throws-the-higher", pair.saved, 0.8, card=card, suit=suit)
    elif pair.good.wins(card).mean() > pair.bad.wins(instead).mean() + SHOWS:
        if len(pair.above(card)) < len(pair.above(instead)) and not pair.is_trump(instead):
            yield idea("throws-the-stronger", pair.saved, 0.8, card=card, suit=suit, instead=instead)
        elif pair.is_shorter(instead, card) and not pair.is_trump(instead):
            yield idea("throws-the-live-suit", pair.saved, 0.8, card=card, suit=suit, other=other, instead=instead)
        else:
            yield idea("throws-a-chance", pair.saved, 0.6, card=card, suit=suit, instead=instead)


def merits(pair: Cards) -> Iterator[Idea]:
    """Yield what may be right with giving up the better card."""
    card, kept = pair.better, pair.worse
    if _makes_a_void(pair):
        weight = 2.5 if pair.view.phase is Phase.DISCARD else 1.1
        yield idea("makes-void", pair.ruffs_in(pair.good, pair.suit(card)), weight, card=card, suit=pair.suit(card))
    if count := _count_against_a_loner(pair):
        yield idea("keeps-the-longer-boss", pair.saved, DECISIVE, card=card, kept=kept, **count)
    for high in _higher_held(pair, kept):
        if high != card:
            guarded = pair.rescued(high) & (pair.beaten_by(pair.bad, high) != 0)
            yield idea("keeps-guard", guarded, 1.1, card=card, kept=kept, high=high)
    if not pair.beats(card) and not pair.beats(kept):
        lower = card in of_suit(pair.view.hand, pair.suit(kept), pair.trump) and kept in _higher_held(pair, card)
        spare = pair.bad.wins(card).mean() < pair.good.wins(kept).mean() * 0.7
        if lower:
            kind = "plays-the-lower"
        elif spare:
            kind = "can-be-spared"
        else:
            kind = "keeps-back"
        yield idea(kind, pair.good.wins(kept), card=card, kept=kept)


def _count_against_a_loner(pair: Cards) -> dict[str, object]:
    """Return the count of each suit, if it decides which of two bosses to keep for a loner's last card."""
    if choice := keep_the_longer_suit(pair.view):
        suit, other = pair.suit(pair.worse), pair.suit(pair.better)
        count, fewer = (len(of_suit(pair.view.still_out, each, pair.trump)) for each in (suit, other))
        if choice.followed == pair.better:
            return {"suit": suit, "count": count, "other": other, "fewer": fewer}
    return {}


def _higher_held(pair: Cards, card: Card) -> tuple[Card, ...]:
    """Return the viewer's higher cards of this card's suit."""
    in_suit = of_suit(pair.view.hand, pair.suit(card), pair.trump)
    return tuple(held for held in in_suit if strength(held, pair.trump) > strength(card, pair.trump))


def _makes_a_void(pair: Cards) -> bool:
    """Return whether the better card is the viewer's last of its suit, and leaves a trump to trump that suit with."""
    rest = without(pair.view.hand, pair.better)
    return bool(trumps_in(rest, pair.trump)) and not of_suit(rest, pair.suit(pair.better), pair.trump)


def _gains_a_ruff(pair: Cards) -> Array:
    """Return the deals in which the viewer trumps the better card's suit only after giving up that card."""
    suit = pair.suit(pair.better)
    return pair.ruffs_in(pair.good, suit) & ~pair.ruffs_in(pair.bad, suit)
