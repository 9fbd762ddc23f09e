"""Decodes a deal in EGN's condensed form, a string of bits in base64, and rewrites the comments in one.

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
_VERSIONS = (1, 2, 3)
_END_MARK = 0b1010
_LONGEST_TEXT = 0xFFFF


def _damaged() -> BadNotation:
    return BadNotation(because("egn-condensed"))


class _BitReader:
    """A reader that takes values one after another from the bits of a condensed deal."""

    def __init__(self, text: str) -> None:
        bare = "".join(text.split()).rstrip("=")
        if not re.fullmatch(r"[A-Za-z0-9+/_-]*", bare) or len(bare) % 4 == 1:
            raise _damaged()
        padding = "=" * (-len(bare) % 4)
        self._bytes = base64.urlsafe_b64decode(bare + padding)
        self._at = 0
        self.comment_spans: list[tuple[int, int]] = []
        """Where each phase's comments begin and end."""

    def __str__(self) -> str:
        return _binary(self._bytes)

    def take(self, width: int) -> int:
        """Read the next `width` bits as a number."""
        first = self._at // 8
        self._at += width
        if self._at > 8 * len(self._bytes):
            raise _damaged()
        covering_bytes = int.from_bytes(self._bytes[first : (self._at + 7) // 8])
        unread_bits = -self._at % 8
        return (covering_bytes >> unread_bits) & ((1 << width) - 1)

    def card(self, among: list[str] | tuple[str, ...] = _DECK) -> str:
        """Read a card, which is stored as its index in `among`, in as few bits as the last index needs."""
        width = max(1, (len(among) - 1).bit_length())
        place = self.take(width)
        if place >= len(among):
            raise _damaged()
        return among[place]

    def comments(self) -> dict[str, list[str]]:
        """Read a phase's comments, keyed by the number of the move that they are about."""
        first = self._at
        has_comments = self.take(1)
        found = {}
        for _ in range(self.take(8) if has_comments else 0):
            place = str(self.take(8))
            found[place] = [self._text() for _ in range(self.take(8))]
        self.comment_spans.append((first, self._at))
        return found

    def _text(self) -> str:
        size = self.take(16)
        return self.take(8 * size).to_bytes(size).decode(errors="replace")


def expanded(text: str) -> dict[str, Any]:
    """Decode a condensed deal into the usual JSON object. Its alternative lines are left out."""
    return _read_deal(_BitReader(text))


def with_comments(text: str, phases: list[dict[str, Any]]) -> str:
    """Return the condensed deal with its comments replaced by those in `phases`.

    Every other bit stays as it is, including any alternative lines.
    """
    bits = _BitReader(text)
    _read_deal(bits)  # Reading the deal records where its comments are.
    row = str(bits).rstrip("0") + "0"  # The last bit of the end mark, without the padding.
    for phase, (first, last) in reversed(list(zip(phases, bits.comment_spans, strict=True))):
        comments = phase.get(fields.CALL_COMMENTS) or phase.get(fields.PLAY_COMMENTS)
        row = row[:first] + _encode_comments(comments) + row[last:]
    row += "0" * (-len(row) % 8)
    return base64.urlsafe_b64encode(int(row, 2).to_bytes(len(row) // 8)).decode().rstrip("=")


def _encode_comments(comments: dict[str, list[str]] | None) -> str:
    if not comments:
        return "0"
    packed = bytes([len(comments)])
    for place in sorted(comments, key=int):
        texts = [text.encode(errors="replace")[:_LONGEST_TEXT] for text in comments[place]]
        packed += bytes([int(place), len(texts)]) + b"".join(len(text).to_bytes(2) + text for text in texts)
    return "1" + _binary(packed)


def _binary(content: bytes) -> str:
    return "".join(f"{byte:08b}" for byte in content)


def _read_deal(bits: _BitReader) -> dict[str, Any]:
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
        sitting_out = sum(bool(phase.get("isAlone")) + ("aloneDefender" in phase) for phase in phases[:1])
        phases.append(_read_play(bits, sitting_out) if bits.take(1) else _read_bidding(bits, version, start["upCard"]))
    has_alternative_lines = bits.take(1)
    if not has_alternative_lines and bits.take(4) != _END_MARK:
        raise _damaged()
    return {"initialState": start, "phases": phases}


def _read_bidding(bits: _BitReader, version: int, upcard: str) -> dict[str, Any]:
    calls: list[str] = []
    round_one = (1, ["Order"])
    round_two = (2, list(_SUITS.replace(upcard[1], "")))
    for width, words in [round_one] * len(SEATS) + [round_two] * len(SEATS):
        calls.append(["Pass", *words][bits.take(width)])
        if calls[-1] != "Pass":
            break
    phase: dict[str, Any] = {"type": fields.BIDDING, "calls": calls, "isAlone": bool(bits.take(1))}
    if version > 1 and phase["isAlone"] and bits.take(1):
        phase["aloneDefender"] = bits.take(3)
    if version > 2 and bits.take(1):
        phase["discard"] = bits.card()
    return phase | {fields.CALL_COMMENTS: bits.comments()}


def _read_play(bits: _BitReader, sitting_out: int) -> dict[str, Any]:
    unplayed = list(_DECK)
    tricks = [list[str]() for _ in range(bits.take(3))]
    for trick in tricks:
        for _ in range(len(SEATS) - sitting_out):
            trick.append(bits.card(unplayed))
            unplayed.remove(trick[-1])
    return {"type": fields.PLAY, "tricks": tricks, fields.PLAY_COMMENTS: bits.comments()}
