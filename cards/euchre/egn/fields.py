"""EGN's names for things, and reading a field of the right kind."""

import re
from typing import Any, TypeVar

from cards.errors import BadNotation, Refusal
from cards.euchre.bowers import left_bower, right_bower
from cards.euchre.deck import Card, Suit, read_card
from cards.reasons import because

T = TypeVar("T")
FILE_TYPE, BIDDING, PLAY = "Euchre Game Notation", "EUCHRE_BIDDING", "TRICK_PLAY"
CALL_COMMENTS, PLAY_COMMENTS = "callAnnotations", "playAnnotations"
MOST_DEALS, LONGEST_NAME, MOST_COMMENTS, LONGEST_COMMENT = 100, 64, 50, 1024
ABOUT = {"gameId": 64, "title": 128, "description": 1024, "date": 64}
"""What a record says of itself, each with its greatest length."""
LEADS = {"LEFT_OF_DEALER": False, "LEFT_OF_LONER": True}
RULES = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "loner_march_score": "lone_march_points",
    "loner_euchred_score": "lone_euchre_points",
}
"""Each with its name in `Rules`."""


def field(parent: Any, name: str, kind: type[T], default: T | None = None) -> T:
    """Without a `default` it must be there."""
    value = parent.get(name) if isinstance(parent, dict) else None
    return checked(default if value is None else value, name, kind)


def checked(value: Any, name: str, kind: type[T]) -> T:
    if kind is int and type(value) is float and value.is_integer():
        value = int(value)
    if type(value) is not kind:
        raise BadNotation(because("egn-field-missing" if value is None else "egn-field-wrong", name=name))
    return value


def not_played(variant: str) -> Refusal:
    return Refusal(because("egn-variant", name=variant[:40]))


def card_from(text: Any, trump: Suit | None = None) -> Card | None:
    """None for one that the record does not give. Once there is a trump, a card may be named by it."""
    word = checked(text, "card", str).strip().upper()
    if word == "B" or re.fullmatch("[678].", word):
        raise not_played("joker" if word == "B" else "min_rank")
    if trump and word in ("R", "L"):
        return right_bower(trump) if word == "R" else left_bower(trump)
    if trump and re.fullmatch("[N9TJQKA][TN]", word):
        word = word[0] + (trump if word[1] == "T" else trump.same_colour)
    if re.fullmatch("[XRL]?|X[SHCDXTNG]|[N9TJQKA][XTNG]", word):
        return None
    try:
        return read_card(re.sub("^N", "9", word[:10]))
    except BadNotation:
        raise BadNotation(because("not-a-card", text=text[:10])) from None


def card_text(card: Card) -> str:
    return card.rank.letter + card.suit.lower()
