"""Reads and writes a deal as one line of text: `euchre/1 | dealer 3 | house rules | four hands | kitty | moves`."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from cards.errors import BadNotation
from cards.euchre.engine.deck import Card, read_cards, tidy
from cards.euchre.engine.moves import Move, read_moves
from cards.euchre.engine.rules import STANDARD, Rules
from cards.reasons import because
from cards.text import write_cards

VERSION = 1
_HOUSE_RULES = {
    "dealer-may-pass": ("stick_the_dealer", False),
    "packets": ("deal_in_packets", True),
    "lead-left-of-loner": ("lead_left_of_loner", True),
    "canadian": ("canadian_loner", True),
    "defend-alone": ("defend_alone", True),
    "farmers-hand": ("farmers_hand", True),
}
_POINTS = {"lone-march": "lone_march_points", "lone-euchre": "lone_euchre_points"}


class Written(NamedTuple):
    """The parts of a deal's text, parsed but not yet checked against the rules."""

    dealer: int
    rules: Rules
    hands: Sequence[Sequence[Card]]
    kitty: Sequence[Card]
    moves: Sequence[Move]


def write(deal: Written) -> str:
    parts = (
        f"euchre/{VERSION}",
        f"dealer {deal.dealer}",
        write_rules(deal.rules),
        " / ".join(map(write_cards, deal.hands)),
        write_cards(deal.kitty),
        ", ".join(map(str, deal.moves)),
    )
    return " | ".join(parts).rstrip(" |")


def read(text: str) -> Written:
    tidy(text)
    parts = [" ".join(part.split()) for part in text.lstrip("\ufeff").split("|")]
    header = re.fullmatch(r"euchre ?/ ?([0-9]+)", parts[0].lower())
    if header and int(header[1]) != VERSION:
        raise BadNotation(because("unknown-version", version=int(header[1]), known=VERSION))
    if not header or len(parts) not in (5, 6):
        raise BadNotation(because("not-a-deal", text=text.strip()[:40]))
    dealer = re.fullmatch(r"dealer ?(-?[0-9]+)", parts[1].lower())
    if not dealer:
        raise BadNotation(because("no-such-seat", text=parts[1]))
    hands = tuple(map(read_cards, parts[3].split("/")))
    return Written(int(dealer[1]), read_rules(parts[2]), hands, read_cards(parts[4]), read_moves("".join(parts[5:])))


def write_rules(rules: Rules) -> str:
    """Return the words for the rules that differ from the standard ones, or "standard"."""
    words = [word for word, (field, value) in _HOUSE_RULES.items() if getattr(rules, field) == value]
    for word, field in _POINTS.items():
        points = getattr(rules, field)
        if points != getattr(STANDARD, field):
            words.append(f"{word}={points}")
    return " ".join(words) or "standard"


def read_rules(text: str) -> Rules:
    """Parse the words that `write_rules` writes."""
    changes: dict[str, Any] = {}
    for word in text.lower().replace(",", " ").split():
        if word in _HOUSE_RULES:
            field, value = _HOUSE_RULES[word]
            changes[field] = value
        elif (points := re.fullmatch(r"([a-z-]+)=([0-9]{1,2})", word)) and points[1] in _POINTS:
            changes[_POINTS[points[1]]] = int(points[2])
        elif word != "standard":
            raise BadNotation(because("unknown-house-rule", text=word))
    return Rules(**changes)
