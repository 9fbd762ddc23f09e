"""The progress file that a learner downloads, and loads again later or elsewhere."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, replace
from math import isfinite
from typing import Any

from cards.errors import Refusal
from cards.reasons import because
from cardschool.converting import read_versioned, versioned
from cardschool.progress import preferences
from cardschool.progress.bookmarks import Bookmarks
from cardschool.progress.recorded import Recorded
from cardschool.progress.records import KINDS, Attempt, History, Record, first_sources
from cardschool.progress.scores import Bests, Days

FORMAT, VERSION = "cardschool-progress", 4
LARGEST = 40_000_000
"""Bytes: about 70,000 decisions."""
_NONE = (Days(), Bests(), Bookmarks(), Recorded())


class BadFile(Refusal):
    """A file that cannot be loaded."""


def write(history: History, wishes: Mapping[str, object]) -> bytes:
    records = {kind: [{**vars(each), "imported": None} for each in getattr(history, kind)] for kind in KINDS}
    data = {
        "format": FORMAT,
        "version": VERSION,
        **{kind: [{k: v for k, v in row.items() if v is not None} for row in rows] for kind, rows in records.items()},
        "preferences": {name: versioned(own, preferences.VERSION) for name, own in wishes.items() if own not in _NONE},
    }
    return json.dumps(data, separators=(",", ":")).encode()


def read(name: str, content: bytes) -> tuple[History, dict[str, object]]:
    """The records and the preferences, or `BadFile`. It may be in UTF-8, -16 or -32."""
    if len(content) > LARGEST:
        raise BadFile(because("file-too-large", name=name, limit=LARGEST // 1_000_000))
    try:
        data = json.loads(content, parse_float=_number, parse_constant=str)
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
        return History() | History(*(_records(data, kind) for kind in KINDS)), _preferences(data)
    except ValueError as error:
        raise BadFile(because("file-damaged", name=name, part=str(error))) from None


def _records(data: dict[str, Any], kind: str) -> tuple[Any, ...]:
    """Raises ValueError, which names the first part that is not as it should be."""
    if not isinstance(data.get(kind), list):
        raise ValueError(kind)
    found = []
    for number, row in enumerate(data[kind]):
        try:
            found.append(_record(KINDS[kind], row if isinstance(row, dict) else {}))
        except ValueError as error:
            raise ValueError(f"{kind}[{number}].{error}") from None
    return tuple(found)


def _record(shape: type[Record], row: dict[str, Any]) -> Record:
    values: dict[str, Any] = {}
    for field in fields(shape):
        value = row.get(field.name, field.default)
        wanted: Any = int | float if field.type is float else dict | None if field.name == "transcript" else field.type
        if value is MISSING or not isinstance(value, wanted) or isinstance(value, bool) != (wanted is bool):
            raise ValueError(field.name)
        values[field.name] = value.strip() if isinstance(value, str) else value
    record = replace(shape(**values), imported=True).check()
    if isinstance(record, Attempt):
        return replace(record, source=first_sources().get(record.source, record.source))
    return record


def _preferences(data: dict[str, Any]) -> dict[str, object]:
    if not isinstance(given := data.get("preferences", {}), dict):
        raise ValueError("preferences")
    kinds = {name: kind for name, kind in preferences.kinds().items() if name in given}
    found = {name: read_versioned(given[name], kind, preferences.VERSION) for name, kind in kinds.items()}
    if damaged := [name for name, own in found.items() if own is None]:
        raise ValueError(f"preferences.{damaged[0]}")
    return found


def _number(text: str) -> float:
    """Some tools write 1 as 1.0."""
    if not isfinite(number := float(text)):
        raise ValueError(text)
    return int(number) if number.is_integer() else number
