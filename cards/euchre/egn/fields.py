"""EGN's names for things, and reading a field of the right kind."""

import re
from contextlib import suppress
from typing import Any, TypeVar

from cards.errors import BadNotation, Refusal
from cards.euchre.engine.bowers import left_bower, right_bower
from cards.euchre.engine.deck import Card, Suit, read_card, read_suit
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
    "defend_alone": "defend_alone",
    "farmers": "farmers_hand",
}
"""Each with its name in `Rules`."""
UNKNOWN_CALL = "x"
KITTY = 4
"""In `cardExchanges`, where a receiver must be a number."""


class NotPlayed(Refusal):
    """A variant that the engine does not play."""


def is_of_type(data: Any, file_type: str) -> bool:
    return isinstance(data, dict) and str(data.get("fileType")).strip().casefold() == file_type.casefold()


def check_version(data: dict[str, Any]) -> None:
    if (version := str(data.get("version", "1")).strip()).partition(".")[0] != "1":
        raise BadNotation(because("egn-version", version=line(version, 20)))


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


def whole(value: Any) -> int | None:
    return int(value) if type(value) is int or (type(value) is float and value.is_integer()) else None


def line(text: Any, longest: int) -> str:
    words = "".join(filter(str.isprintable, " ".join(text[: 8 * longest].split()))) if isinstance(text, str) else ""
    return " ".join(words[:longest].split())


def not_played(variant: str) -> NotPlayed:
    return NotPlayed(because("egn-variant", name=line(variant, 40)))


def phase_kind(word: Any) -> str | None:
    return kind if (kind := str(word).strip().upper().removesuffix("_PHASE")) in (BIDDING, PLAY) else None


def phase_of(deal: Any, kind: str) -> dict[str, Any]:
    """Empty where the deal has none."""
    phases = deal.get("phases") if isinstance(deal, dict) else None
    found = (each for each in phases if isinstance(each, dict)) if isinstance(phases, list) else ()
    return next((phase for phase in found if phase_kind(phase.get("type")) == kind), {})


def call_text(call: Any) -> str:
    """As the schema spells it."""
    word = call.strip().lower() if isinstance(call, str) else ""
    if word in ("pass", "order"):
        return word.capitalize()
    with suppress(BadNotation):
        return word if word == "n" else read_suit(word[:10]).lower()
    return UNKNOWN_CALL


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
        raise BadNotation(because("not-a-card", text=line(text, 10))) from None


def card_text(card: Card) -> str:
    return card.rank.letter + card.suit.lower()
