"""Detects when two drills ask the same thing: the same cards in another suit or seat, or the same rule."""

from collections.abc import Iterable

from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import is_bower, left_bower, strength, suit_in_play
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.exercise import Exercise


def gist(exercise: Exercise) -> object:
    """Summarize a drill as a value that is equal for drills that ask the same thing."""
    table: Diagram = exercise.position
    asked = exercise.question.kind
    answer = exercise.key.solution
    trick = [card for _, card in table.trick]
    if exercise.skill == "scoring":
        assert table.maker
        tricks = sum(won for place, won in table.tricks_won.items() if place.is_ours == table.maker.is_ours)
        return table.maker.is_ours, tricks, table.alone, table.score is None
    trump = table.trump or (table.upcard.suit if table.upcard else None)
    assert trump
    if asked == "ask-suit":
        return asked, _role(table.hand[0], trump), table.hand[0].rank is Rank.JACK
    if asked == "ask-bowers":
        return asked, sum(card.rank is Rank.JACK for card in table.hand)
    if asked == "ask-order":
        return asked, sorted(strength(card, trump) for card in table.hand if suit_in_play(card, trump) == trump)
    if asked == "ask-legal":
        printed = sum(card.suit == trick[0].suit for card in table.hand)
        return asked, _role(trick[0], trump), left_bower(trump) in table.hand, printed, len(answer)
    if asked == "ask-winner":
        others = sorted(_role(card, trump) for card in trick[1:])
        return asked, _role(trick[0], trump), others, answer[0] == trick[0]
    return asked, _shape(table.hand, trump), _shape(trick, trump)


def _role(card: Card, trump: Suit) -> str:
    if is_bower(card, trump):
        return "right" if card.suit == trump else "left"
    if card.suit == trump:
        return "trump"
    return "next" if card.suit == trump.same_colour else "off"


def _shape(cards: Iterable[Card], trump: Suit) -> list[list[int]]:
    """Return the strengths of the cards grouped by suit, without saying which suit is which."""
    suits: dict[Suit, list[int]] = {}
    for card in cards:
        suits.setdefault(suit_in_play(card, trump), []).append(int(strength(card, trump)))
    return sorted(map(sorted, suits.values()))
