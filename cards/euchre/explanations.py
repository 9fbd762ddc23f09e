"""Explanations that follow from the rules alone: a card's suit, who wins a trick, and what a hand scores."""

from collections.abc import Sequence

from cards.euchre.engine.bowers import is_bower, left_bower, right_bower, suit_in_play
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.euchre.engine.public_state import PublicState
from cards.euchre.engine.scoring import Result
from cards.euchre.engine.seats import side_of
from cards.euchre.engine.tricks import winning_card
from cards.reasons import Reason, because


def what_it_is(card: Card, trump: Suit) -> Reason:
    """Explain whether a card is a bower, a plain jack, another trump or an off-suit card."""
    if card == right_bower(trump):
        kind = "is-right-bower"
    elif card == left_bower(trump):
        kind = "is-left-bower"
    elif card.rank == Rank.JACK:
        kind = "is-plain-jack"
    else:
        kind = "is-plain-trump" if card.suit == trump else "is-side-card"
    return because(kind, card=card, suit=card.suit, trump=trump)


def why_higher(high: Card, low: Card, trump: Suit | None) -> Reason:
    """Explain why one card outranks another of its suit, or why a trump outranks an off-suit card."""
    if is_bower(high, trump):
        kind = "right-bower-beats" if high.suit == trump else "left-bower-beats"
    elif suit_in_play(high, trump) != suit_in_play(low, trump):
        kind = "trump-beats"
    else:
        kind = "beats-plain-jack" if low.rank == Rank.JACK else "higher-beats"
    return because(kind, high=high, low=low, trump=trump)


def why_it_loses(card: Card, trick: Sequence[Card], trump: Suit) -> Reason:
    """Explain why one of the cards in a trick does not win it."""
    led = suit_in_play(trick[0], trump)
    if suit_in_play(card, trump) not in (led, trump):
        return because("off-suit-never-wins", card=card, led=led)
    return why_higher(winning_card(trick, trump), card, trump)


def why_it_wins(trick: Sequence[Card], trump: Suit) -> Reason:
    """Explain why the winning card takes the trick."""
    card = winning_card(trick, trump)
    if is_bower(card, trump):
        return because("right-bower-wins" if card.suit == trump else "left-bower-wins", card=card, trump=trump)
    return because("highest-trump-wins" if card.suit == trump else "highest-led-wins", card=card, suit=card.suit)


def why_it_scores(makers_tricks: int, alone: bool, ours: bool) -> Reason:
    """Explain the points to a player. `ours` says whether that player's team called trump."""
    result = Result.of(makers_tricks, alone)
    kind = "made-alone" if result is Result.MADE and alone else result.name.lower().replace("_", "-")
    return because(f"scores-{kind}{'' if ours else '-them'}", count=makers_tricks, points=abs(result.value))


def why_it_scored(end: PublicState, seat: int) -> Reason:
    """Explain a finished hand to the player in `seat`, by the table's own points."""
    assert end.contract and end.result and end.points
    tricks, points = end.tricks_of(end.contract.maker), max(end.points)
    if end.result is Result.EUCHRED and end.contract.defender is not None:
        return because("scores-lone-defence", points=points)
    if points != abs(end.result.value):
        return because("scores-house-euchre" if end.result is Result.EUCHRED else "scores-house-march", count=points)
    return why_it_scores(tricks, end.contract.alone, side_of(end.contract.maker) == side_of(seat))
