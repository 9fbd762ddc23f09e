"""Reads and writes a round as one line: `sette/1 | players 2 | house rules | deck / earlier discards | moves`."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from cards.errors import BadNotation
from cards.reasons import because
from cards.sette.engine.deck import Card, read_cards
from cards.sette.engine.moves import Move, read_moves
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.text import plain, write_cards

VERSION = 1
_NAMED = {"casa-ferri": CASA_FERRI, "classic": Rules.classic()}


class Written(NamedTuple):
    """The parts of a round's text, before its moves are checked against the rules."""

    players: int
    rules: Rules
    deck: Sequence[Card]
    earlier: Sequence[Card]
    moves: Sequence[Move]


def write(round: Written) -> str:
    cards = write_cards(round.deck) + (f" / {write_cards(round.earlier)}" if round.earlier else "")
    moves = ", ".join(map(str, round.moves))
    return f"sette/{VERSION} | players {round.players} | {write_rules(round.rules)} | {cards} | {moves}".rstrip(" |")


def read(text: str) -> Written:
    parts = [part.strip() for part in plain(text).split("|")]
    header = re.fullmatch(r"sette ?/ ?([0-9]+)", parts[0].lower())
    if header and int(header[1]) != VERSION:
        raise BadNotation(because("unknown-version", version=int(header[1]), known=VERSION))
    players = re.fullmatch(r"players ?(-?[0-9]+)", parts[1].lower()) if len(parts) in (4, 5) else None
    if not header or not players:
        raise BadNotation(because("not-a-deal", text=text.strip()[:40]))
    deck, _, earlier = parts[3].partition("/")
    moves = read_moves("".join(parts[4:]))
    return Written(int(players[1]), read_rules(parts[2]), read_cards(deck), read_cards(earlier), moves)


def write_rules(rules: Rules) -> str:
    """Write rules as the nearer named set and what differs from it, such as `casa-ferri no-split max-bet=5`."""

    def words(name: str) -> list[str]:
        written = [name]
        for rule, value in asdict(rules).items():
            if value == getattr(_NAMED[name], rule):
                continue
            if type(value) is int:
                written.append(f"{rule}={value}")
            else:
                written.append(rule if value else f"no-{rule}")
        return written

    shortest = min(map(words, _NAMED), key=len)
    return " ".join(shortest).replace("_", "-")


def read_rules(text: str) -> Rules:
    """Read rules in the form that `write_rules` gives. Whatever is not named is as at Casa Ferri."""
    values = asdict(CASA_FERRI)
    for word in plain(text).lower().replace(",", " ").split():
        parts = re.fullmatch(r"(no_)?(\w+)(?:=([0-9]{1,9}))?", word.replace("-", "_"))
        if word in _NAMED:
            values = asdict(_NAMED[word])
        elif parts and parts[2] in values and not (parts[1] and parts[3]):
            values[parts[2]] = int(parts[3]) if parts[3] else not parts[1]
        else:
            raise BadNotation(because("unknown-house-rule", text=word))
    return Rules(**values)
