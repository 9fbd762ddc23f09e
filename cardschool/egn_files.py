"""Files of Euchre Game Notation, and of matches in it."""

import json
import re
from pathlib import PurePath

from cards.errors import Refusal
from cards.euchre import egn
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.egn.writing import Notes
from cards.reasons import because
from cards.transcript import SeveralGames
from cardschool.files.decoding import decoded

__all__ = ["read", "write"]

LARGEST, DEEPEST = 2_000_000, 20
"""Bytes, and levels of nesting. A game to 10 takes about 12,000 and 9."""
_BINARY = {
    ".egnb": (rb"[\x00\x01]?\n\x14Euchre Game Notation", because("egn-binary")),
    ".emnb": (rb"\x02?\n\x15Euchre Match Notation", because("emn-binary")),
}
"""How each begins: a byte for its form, which early files lack, then its type as Protobuf's field 1."""


def read(content: bytes, name: str = "EGN", game: int | None = None) -> Transcript:
    """Raises a `ValueError` whose `reason` names the file and the fault. `game` picks one of a match, from 1."""
    if len(content) > LARGEST:
        raise Refusal(because("file-too-large", name=name, limit=LARGEST // 1_000_000))
    try:
        return egn.read(_parsed(content, name), game)
    except Refusal as refusal:
        told = because("in-file", name=name, text=refusal.reason)
        raise (SeveralGames(told, refusal.count) if isinstance(refusal, SeveralGames) else Refusal(told)) from None


def write(transcript: Transcript, notes: Notes | None = None) -> bytes:
    text = json.dumps(egn.write(transcript, notes), indent=1, ensure_ascii=False)
    return text.encode(errors="backslashreplace") + b"\n"  # Half an emoji becomes JSON's own escape for it.


def _not_json(content: bytes, name: str) -> Refusal:
    by_content = (told for start, told in _BINARY.values() if re.match(start, content))
    by_name = (told for suffix, (_, told) in _BINARY.items() if PurePath(name).suffix.lower() == suffix)
    return Refusal(next(by_content, None) or next(by_name, because("not-egn")))


def _parsed(content: bytes, name: str) -> object:
    try:
        text = decoded(content).strip("\ufeff\x1a\0 \t\r\n")
    except UnicodeError:
        raise _not_json(content, name) from None
    if not text.startswith("{"):
        raise _not_json(content, name)
    depth = 0
    for mark in re.findall(r"[\[\]{}]", "".join(re.sub(r"\\.", "", text).split('"')[::2])):
        if (depth := depth + (1 if mark in "[{" else -1)) > DEEPEST:
            raise Refusal(because("json-too-deep", limit=DEEPEST))
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        place = {"line": getattr(error, "lineno", 1), "column": getattr(error, "colno", 1)}
        raise Refusal(because("json-broken", **place)) from None
