"""Reads and writes Euchre Game Notation files. It can also read one game from a match file."""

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

LARGEST = 2_000_000
"""The largest file that is read, in bytes. A game to 10 takes about 12,000."""
DEEPEST = 20
"""The most levels of nesting in its JSON. A game has about 9."""
_BINARY = {
    ".egnb": (rb"[\x00\x01]?\n\x14Euchre Game Notation", because("egn-binary")),
    ".emnb": (rb"\x02?\n\x15Euchre Match Notation", because("emn-binary")),
}
"""Each binary format begins with a byte for its form, which early files lack, then its type as Protobuf's field 1."""


def read(content: bytes, name: str = "EGN", game: int | None = None) -> Transcript:
    """Read a game from a file's bytes. For a match, `game` picks one of its games, counting from 1.

    A bad file raises a `ValueError` whose `reason` names the file and the fault.
    """
    if len(content) > LARGEST:
        raise Refusal(because("file-too-large", name=name, limit=LARGEST // 1_000_000))
    try:
        return egn.read(_parsed(content, name), game)
    except Refusal as refusal:
        reason = because("in-file", name=name, text=refusal.reason)
        if isinstance(refusal, SeveralGames):
            raise SeveralGames(reason, refusal.count) from None
        raise Refusal(reason) from None


def write(transcript: Transcript, notes: Notes | None = None) -> bytes:
    """Return a game as the bytes of an EGN file, with any notes on its moves."""
    text = json.dumps(egn.write(transcript, notes), indent=1, ensure_ascii=False)
    return text.encode(errors="backslashreplace") + b"\n"  # Half an emoji becomes JSON's own escape for it.


def _not_json(content: bytes, name: str) -> Refusal:
    """Return the refusal for a file that is not JSON, naming the binary format if it is one."""
    by_content = (reason for start, reason in _BINARY.values() if re.match(start, content))
    by_name = (reason for suffix, (_, reason) in _BINARY.items() if PurePath(name).suffix.lower() == suffix)
    return Refusal(next(by_content, None) or next(by_name, because("not-egn")))


def _parsed(content: bytes, name: str) -> object:
    try:
        text = decoded(content).strip("\ufeff\x1a\0 \t\r\n")
    except UnicodeError:
        raise _not_json(content, name) from None
    if not text.startswith("{"):
        raise _not_json(content, name)
    depth = 0
    without_escapes = re.sub(r"\\.", "", text)
    outside_strings = "".join(without_escapes.split('"')[::2])
    for bracket in re.findall(r"[\[\]{}]", outside_strings):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise Refusal(because("json-too-deep", limit=DEEPEST))
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        place = {"line": getattr(error, "lineno", 1), "column": getattr(error, "colno", 1)}
        raise Refusal(because("json-broken", **place)) from None
