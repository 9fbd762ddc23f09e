"""EGN's names and limits, and functions that read single fields, calls and cards from a record."""

import re
from contextlib import suppress
from typing import Any, TypeVar

from cards.errors import BadNotation, Refusal
from cards.euchre.engine.bowers import left_bower, right_bower
from cards.euchre.engine.deck import Card, Suit, read_card, read_suit
from cards.reasons import because

T = TypeVar("T")
FILE_TYPE = "Euchre Game Notation"
BIDDING, PLAY = "EUCHRE_BIDDING", "TRICK_PLAY"
CALL_COMMENTS, PLAY_COMMENTS = "callAnnotations", "playAnnotations"
MOST_DEALS = 100
LONGEST_NAME = 64
MOST_COMMENTS = 50
LONGEST_COMMENT = 1024
ABOUT = {"gameId": 64, "title": 128, "description": 1024, "date": 64}
"""The fields that describe a record, each with its maximum length."""
LEADS = {"LEFT_OF_DEALER": False, "LEFT_OF_LONER": True}
"""The values of `loner_lead`, each with the matching value of `Rules.lead_left_of_loner`."""
RULES = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "loner_march_score": "lone_march_points",
    "loner_euchred_score": "lone_euchre_points",
    "defend_alone": "defend_alone",
    "farmers": "farmers_hand",
}
"""EGN's name for each rule, mapped to its name in `Rules`."""
UNKNOWN_CALL = "x"
KITTY = 4
"""The number that stands for the kitty in `cardExchanges`, where a receiver must be a number."""


class NotPlayed(Refusal):
    """The record uses a variant that the engine does not play."""


def is_of_type(data: Any, file_type: str) -> bool:
    return isinstance(data, dict) and str(data.get("fileType")).strip().casefold() == file_type.casefold()


def check_version(data: dict[str, Any]) -> None:
    version = str(data.get("version", "1")).strip()
    if version.partition(".")[0] != "1":
        raise BadNotation(because("egn-version", version=line(version, 20)))


def field(parent: Any, name: str, kind: type[T], default: T | None = None) -> T:
    """Return a field of a JSON object, or raise `BadNotation` if it has the wrong type.

    A field with no `default` is required.
    """
    value = parent.get(name) if isinstance(parent, dict) else None
    return checked(default if value is None else value, name, kind)


def checked(value: Any, name: str, kind: type[T]) -> T:
    """Return the value if it has this type, or raise `BadNotation`. A whole float counts as an integer."""
    if kind is int and type(value) is float and value.is_integer():
        value = int(value)
    if type(value) is not kind:
        raise BadNotation(because("egn-field-missing" if value is None else "egn-field-wrong", name=name))
    return value


def whole(value: Any) -> int | None:
    """Return a JSON number as an integer, or None if the value is not a whole number."""
    return int(value) if type(value) is int or (type(value) is float and value.is_integer()) else None


def line(text: Any, longest: int) -> str:
    """Return text as one printable line of at most `longest` characters. Anything but a string gives ""."""
    if not isinstance(text, str):
        return ""
    one_line = " ".join(text[: 8 * longest].split())
    words = "".join(filter(str.isprintable, one_line))
    return " ".join(words[:longest].split())


def not_played(variant: str) -> NotPlayed:
    return NotPlayed(because("egn-variant", name=line(variant, 40)))


def phase_kind(word: Any) -> str | None:
    """Return `BIDDING` or `PLAY` for a phase's type, or None for any other type."""
    kind = str(word).strip().upper().removesuffix("_PHASE")
    return kind if kind in (BIDDING, PLAY) else None


def phase_of(deal: Any, kind: str) -> dict[str, Any]:
    """Return the deal's bidding or play phase, or an empty dict if it has none."""
    phases = deal.get("phases") if isinstance(deal, dict) else None
    found = (phase for phase in phases if isinstance(phase, dict)) if isinstance(phases, list) else ()
    return next((phase for phase in found if phase_kind(phase.get("type")) == kind), {})


def call_text(call: Any) -> str:
    """Return a call as the schema spells it, or `UNKNOWN_CALL`."""
    word = call.strip().lower() if isinstance(call, str) else ""
    if word in ("pass", "order"):
        return word.capitalize()
    with suppress(BadNotation):
        return word if word == "n" else read_suit(word[:10]).lower()
    return UNKNOWN_CALL


def card_from(text: Any, trump: Suit | None = None) -> Card | None:
    """Parse a card, or return None for one that the record leaves unknown.

    Once there is a trump, a card may be named relative to it: `R` and `L` are the bowers, and the suits `T` and `N` are
    trump and next.
    """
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
    """Write a card as EGN does, such as `Jh`."""
    return card.rank.letter + card.suit.lower()
