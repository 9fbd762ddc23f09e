"""Puts a stored answer, such as "call H", into the words that the student saw, such as "Order it up".

The record has the `str()` of each choice that was picked, with spaces between. Text that cannot be read as choices,
such as a typed figure or a person's name, is given back as it was stored.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cards import french
from cards.errors import Refusal
from cards.euchre import Bid, Suit
from cards.euchre.engine import moves
from cards.euchre.engine.bidding import DEALERS_FIRST_TURN
from cards.euchre.engine.seats import Place
from cards.reasons import Reason
from cards.sette.diagram import Someone
from cards.sette.engine import deck
from cards.sette.engine import moves as sette_moves
from cards.sette.engine.counting import Kind
from cardschool.serialization import MALFORMED
from cardschool.words import label, language

_EUCHRE_CHOICE = re.compile(r"(?:call|alone) \S+|exchange .+|\S+")
_EUCHRE_BID = re.compile(r"\b(?:pass|call|alone)\b")
_REASON = re.compile(r"(?P<kind>[a-z ]+?)(?: \((?P<facts>.+)\))?")
_FRENCH_CARDS = [card for suit in french.SUITS for card in french.whole_suit(suit)]
_EUCHRE_NAMES: Mapping[str, object] = {str(each): each for each in (*Place, *Suit, *_FRENCH_CARDS)}
_SETTE_CARDS: Mapping[str, object] = {str(card): card for card in deck.DECK}
_SETTE_NAMES: Mapping[str, object] = {
    **_SETTE_CARDS,
    **{str(each): each for each in (*sette_moves.Action, *_FRENCH_CARDS)},
    **{each.name.lower(): each for each in Someone},
}
_PROBABILITY_NAMES: Mapping[str, object] = {**_SETTE_CARDS, **{str(each): each for each in sette_moves.Action}}


class _Situation(NamedTuple):
    """A situation is the small part of a position that changes the words for an answer."""

    first_round_turn: int | None = None
    """In Euchre's first round of bidding, a turn that gives the words for this player's bids."""
    upcard_suit: str = ""
    asks_kind_of_pile: bool = False
    """In Sette e Mezzo, "bust" and "amble" are kinds of pile as well as moves."""


def needs_position(game: str, stored: str) -> bool:
    """Say whether the words for a stored answer depend on the position in which it was given."""
    if game == "euchre":
        return bool(_EUCHRE_BID.search(stored))
    return game == "sette" and stored in tuple(Kind)


def in_words(game: str, stored: str, position: str = "") -> str:
    """Return a stored answer in the language being spoken. `position` is the JSON that was stored with it."""
    situation = _situation(position) if needs_position(game, stored) else _Situation()
    return _in_words(game, stored, situation, language.current())


@lru_cache(4096)
def _in_words(game: str, stored: str, situation: _Situation, _language: str) -> str:
    if game in _READERS:
        for read in (_READERS[game], _read_reason):
            with suppress(Refusal, ArithmeticError, *MALFORMED):
                return ", ".join(map(label, read(stored, situation)))
    return stored


def _situation(position: str) -> _Situation:
    """Read an exercise's question and table, or else a seat's view of a game. Fields with default values are absent."""
    with suppress(*MALFORMED):
        stored = json.loads(position)
        if "question" not in stored:
            if "phase" in stored:
                return _Situation()
            return _Situation(len(stored.get("bids", ())), str(stored["upcard"][-1]))
        question, table = stored["question"], stored["table"]
        if "ask kind" in question:
            return _Situation(asks_kind_of_pile=True)
        if not (table.get("turned_down") or table.get("trump") or "ask exchange" in question):
            is_dealer = table.get("dealer") == Place.YOU.value
            return _Situation(DEALERS_FIRST_TURN if is_dealer else 0, str(table["upcard"][-1]))
    return _Situation()


def _read_euchre(stored: str, situation: _Situation) -> Sequence[object]:
    choices = []
    for code in _EUCHRE_CHOICE.findall(stored):
        choice = _EUCHRE_NAMES[code] if code in _EUCHRE_NAMES else moves.read_move(code)
        if isinstance(choice, Bid) and choice.suit in (None, situation.upcard_suit):
            choice = replace(choice, turn=situation.first_round_turn)
        choices.append(choice)
    return choices


def _read_sette(stored: str, situation: _Situation) -> Sequence[object]:
    if situation.asks_kind_of_pile:
        return [Kind(stored)]
    if re.fullmatch("[0-9]+/2", stored):
        return [Fraction(stored)]
    if re.fullmatch("(bet|pile) [0-9]+", stored):
        return [sette_moves.read_move(stored)]
    return [_SETTE_NAMES[code] for code in stored.split()]


def _read_probability(stored: str, _situation: _Situation) -> Sequence[object]:
    return [_PROBABILITY_NAMES[code] for code in stored.split()]


def _read_reason(stored: str, _situation: _Situation) -> Sequence[object]:
    """Read a multiple-choice answer, such as "score (ours: 5, theirs: 2)". Its facts are always numbers."""
    found = _REASON.fullmatch(stored)
    if not found:
        raise ValueError(stored)
    facts: dict[str, float] = {}
    for fact in found["facts"].split(", ") if found["facts"] else ():
        name, number = fact.split(": ")
        facts[name] = float(number) if "." in number else int(number)
    return [Reason(found["kind"].replace(" ", "-"), facts)]


_READERS: Mapping[str, Callable[[str, _Situation], Sequence[object]]] = {
    "euchre": _read_euchre,
    "sette": _read_sette,
    "probability": _read_probability,
}
"""Each raises an error for text that is not its game's choices."""
