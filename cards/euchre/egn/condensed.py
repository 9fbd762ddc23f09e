"""A deal in EGN's condensed form, a string of bits in base64, spelled out as the object that it stands for.

Where the format's prose and its own converter differ (the order of the suits, the width of the dealer's seat in
version 1, no count before the hands), this follows the converter, since that is what writes the files.
"""

import base64
import re
from typing import Any

from cards.errors import BadNotation
from cards.euchre.egn import fields
from cards.euchre.engine.seats import SEATS
from cards.reasons import because

_SUITS = "shcd"
_DECK = tuple(rank + suit for rank in "9TJQKA" for suit in _SUITS)
_VERSIONS, _END, _LONGEST_TEXT = (1, 2, 3), 0b1010, 0xFFFF


def _damaged() -> BadNotation:
    return BadNotation(because("egn-condensed"))


class _Bits:
    def __init__(self, text: str) -> None:
        bare = "".join(text.split()).rstrip("=")
        if not re.fullmatch(r"[A-Za-z0-9+/_-]*", bare) or len(bare) % 4 == 1:
            raise _damaged()
        self._bytes, self._at = base64.urlsafe_b64decode(bare + "=" * (-len(bare) % 4)), 0
        self.comment_spans: list[tuple[int, int]] = []
        """Where each phase's comments begin and end."""

    def __str__(self) -> str:
        return _binary(self._bytes)

    def take(self, width: int) -> int:
        first, self._at = self._at // 8, self._at + width
        if self._at > 8 * len(self._bytes):
            raise _damaged()
        return int.from_bytes(self._bytes[first : (self._at + 7) // 8]) >> -self._at % 8 & (1 << width) - 1

    def card(self, among: list[str] | tuple[str, ...] = _DECK) -> str:
        """Its place is written in as few bits as the last place needs."""
        if (place := self.take(max(1, (len(among) - 1).bit_length()))) >= len(among):
            raise _damaged()
        return among[place]

    def comments(self) -> dict[str, list[str]]:
        first, places = self._at, range(self.take(8) if self.take(1) else 0)
        found = {str(self.take(8)): [self._text() for _ in range(self.take(8))] for _ in places}
        self.comment_spans.append((first, self._at))
        return found

    def _text(self) -> str:
        size = self.take(16)
        return self.take(8 * size).to_bytes(size).decode(errors="replace")


def expanded(text: str) -> dict[str, Any]:
    """All but its alternative lines."""
    return _deal(_Bits(text))


def with_comments(text: str, phases: list[dict[str, Any]]) -> str:
    """The same deal, with these phases' comments for its own. Every other bit stays, alternative lines included."""
    _deal(bits := _Bits(text))
    row = str(bits).rstrip("0") + "0"  # The last bit of the end mark, without the padding.
    for phase, (first, last) in reversed(list(zip(phases, bits.comment_spans, strict=True))):
        row = row[:first] + _packed(phase.get(fields.CALL_COMMENTS) or phase.get(fields.PLAY_COMMENTS)) + row[last:]
    row += "0" * (-len(row) % 8)
    return base64.urlsafe_b64encode(int(row, 2).to_bytes(len(row) // 8)).decode().rstrip("=")


def _packed(comments: dict[str, list[str]] | None) -> str:
    if not comments:
        return "0"
    packed = bytes([len(comments)])
    for place in sorted(comments, key=int):
        texts = [text.encode(errors="replace")[:_LONGEST_TEXT] for text in comments[place]]
        packed += bytes([int(place), len(texts)]) + b"".join(len(text).to_bytes(2) + text for text in texts)
    return "1" + _binary(packed)


def _binary(content: bytes) -> str:
    return "".join(f"{byte:08b}" for byte in content)


def _deal(bits: _Bits) -> dict[str, Any]:
    if (version := bits.take(4)) not in _VERSIONS:
        raise _damaged()
    dealer = bits.take(2 if version == 1 else 3)
    if version > 1 and bits.take(3) + 1 != len(SEATS):
        raise fields.not_played("num_players")
    if version > 1 and bits.take(2):
        raise fields.not_played("min_rank")
    start: dict[str, Any] = {"dealer": dealer, "upCard": bits.card()}
    if version > 2 and bits.take(1):
        start["playerCards"] = [[bits.card() for _ in range(bits.take(4))] for _ in SEATS]
    phases: list[dict[str, Any]] = []
    for _ in range(bits.take(3)):
        alone = sum(bool(phase.get("isAlone")) + ("aloneDefender" in phase) for phase in phases[:1])
        phases.append(_play(bits, alone) if bits.take(1) else _bidding(bits, version, start["upCard"]))
    has_alternative_lines = bits.take(1)
    if not has_alternative_lines and bits.take(4) != _END:
        raise _damaged()
    return {"initialState": start, "phases": phases}


def _bidding(bits: _Bits, version: int, upcard: str) -> dict[str, Any]:
    calls: list[str] = []
    for width, words in [(1, ["Order"])] * len(SEATS) + [(2, list(_SUITS.replace(upcard[1], "")))] * len(SEATS):
        calls.append(["Pass", *words][bits.take(width)])
        if calls[-1] != "Pass":
            break
    phase: dict[str, Any] = {"type": fields.BIDDING, "calls": calls, "isAlone": bool(bits.take(1))}
    if version > 1 and phase["isAlone"] and bits.take(1):
        phase["aloneDefender"] = bits.take(3)
    if version > 2 and bits.take(1):
        phase["discard"] = bits.card()
    return phase | {fields.CALL_COMMENTS: bits.comments()}


def _play(bits: _Bits, alone: int) -> dict[str, Any]:
    unplayed, tricks = list(_DECK), [list[str]() for _ in range(bits.take(3))]
    for trick in tricks:
        for _ in range(len(SEATS) - alone):
            trick.append(bits.card(unplayed))
            unplayed.remove(trick[-1])
    return {"type": fields.PLAY, "tricks": tricks, fields.PLAY_COMMENTS: bits.comments()}
