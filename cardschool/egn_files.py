"""Files of Euchre Game Notation."""

import json
import re

from cards.errors import Refusal
from cards.euchre import egn
from cards.euchre.egn.writing import Notes
from cards.euchre.transcript import Transcript
from cards.reasons import because
from cardschool.decoding import decoded

__all__ = ["read", "write"]

LARGEST, DEEPEST = 2_000_000, 20
"""Bytes, and levels of nesting. A game to 10 takes about 12,000 and 9."""


def read(content: bytes, name: str = "EGN") -> Transcript:
    """Raises a `ValueError` whose `reason` names the file and the fault."""
    if len(content) > LARGEST:
        raise Refusal(because("file-too-large", name=name, limit=LARGEST // 1_000_000))
    try:
        return egn.read(_parsed(content))
    except Refusal as refusal:
        raise Refusal(because("in-file", name=name, text=refusal.reason)) from None


def write(transcript: Transcript, notes: Notes | None = None) -> bytes:
    return json.dumps(egn.write(transcript, notes), indent=1, ensure_ascii=False).encode() + b"\n"


def _parsed(content: bytes) -> object:
    try:
        text = decoded(content).strip("\ufeff\x1a\0 \t\r\n")
    except UnicodeError:
        raise Refusal(because("not-egn")) from None
    if not text.startswith("{"):
        raise Refusal(because("not-egn"))
    depth = 0
    for mark in re.findall(r"[\[\]{}]", "".join(re.sub(r"\\.", "", text).split('"')[::2])):
        if (depth := depth + (1 if mark in "[{" else -1)) > DEEPEST:
            raise Refusal(because("json-too-deep", limit=DEEPEST))
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        place = {"line": getattr(error, "lineno", 1), "column": getattr(error, "colno", 1)}
        raise Refusal(because("json-broken", **place)) from None
