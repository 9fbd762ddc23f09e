"""The progress file that a learner downloads, and loads again later or elsewhere."""

import json

from cards.errors import Refusal
from cards.reasons import because
from cardschool.progress.records import History

FORMAT, VERSION = "cardschool-progress", 1
LARGEST = 8_000_000
"""Bytes: about 40,000 answers."""


class BadFile(Refusal):
    """A file that cannot be loaded."""


def write(history: History) -> bytes:
    return json.dumps({"format": FORMAT, "version": VERSION, **history.to_data()}, separators=(",", ":")).encode()


def read(name: str, content: bytes) -> History:
    """All of the file, or `BadFile`. It may be in UTF-8, -16 or -32, with or without a byte order mark."""
    if len(content) > LARGEST:
        raise BadFile(because("file-too-large", name=name, limit=LARGEST // 1_000_000))
    try:
        data = json.loads(content, parse_float=_number)
    except (ValueError, RecursionError):
        cut_short = FORMAT.encode() in content[:200].replace(b"\0", b"")
        raise BadFile(because("file-cut-short" if cut_short else "file-not-progress", name=name)) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFile(because("file-not-progress", name=name))
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise BadFile(because("file-damaged", name=name, part="version"))
    if version > VERSION:
        raise BadFile(because("file-newer", name=name))
    try:
        return History.from_data(data)
    except ValueError as error:
        raise BadFile(because("file-damaged", name=name, part=str(error))) from None


def _number(text: str) -> float:
    """Some tools write 1 as 1.0."""
    return int(number) if (number := float(text)).is_integer() else number
