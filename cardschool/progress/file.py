"""Writes and reads the progress file, which a learner downloads and loads again later or elsewhere."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, replace
from math import isfinite
from typing import Any

from cards.errors import Refusal
from cards.reasons import because
from cardschool import saved
from cardschool.progress.records import KINDS, Attempt, History, Record, first_sources
from cardschool.saved.declaration import Unreadable, WriteRejected

FORMAT, VERSION = "cardschool-progress", 5
LARGEST = 40_000_000
"""The most bytes in a file. That is about 70,000 decisions."""
MOST_VALUES = 1000
"""The most saved values in one file. The course has about 25."""


class BadFile(Refusal):
    """A file that cannot be loaded."""


def write(history: History, values: Mapping[str, object]) -> bytes:
    """Return the contents of a progress file that holds a learner's records, and their saved values by name."""
    changed = {name: value for name, value in values.items() if value != saved.named(name).initial()}
    records = {kind: [_as_row(record) for record in getattr(history, kind)] for kind in KINDS}
    data = {
        "format": FORMAT,
        "version": VERSION,
        **records,
        "preferences": {name: saved.named(name).to_json(value) for name, value in changed.items()},
    }
    return json.dumps(data, separators=(",", ":")).encode()


def read(name: str, content: bytes) -> tuple[History, dict[str, object]]:
    """Return a file's records and its saved values by name, or raise `BadFile`. It may be in UTF-8, -16 or -32."""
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
        return History() | History(*(_records(data, kind) for kind in KINDS)), _saved_values(data)
    except ValueError as error:
        raise BadFile(because("file-damaged", name=name, part=str(error))) from None


def _as_row(record: Record) -> dict[str, Any]:
    """Return a record's fields for the file, without `imported` or any that are None."""
    return {name: value for name, value in vars(record).items() if name != "imported" and value is not None}


def _records(data: dict[str, Any], kind: str) -> tuple[Any, ...]:
    """Read the records of one kind. Raise a ValueError that names the first part that is not as it should be."""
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
    """Read one record, and mark it as imported. Raise a ValueError that names a field that is missing or wrong."""
    values: dict[str, Any] = {}
    for field in fields(shape):
        value = row.get(field.name, field.default)
        wanted: Any = field.type
        if field.type is float:
            wanted = int | float
        elif field.name == "transcript":
            wanted = dict | None
        if value is MISSING or not isinstance(value, wanted) or isinstance(value, bool) != (wanted is bool):
            raise ValueError(field.name)
        values[field.name] = value.strip(" \t\r\n") if isinstance(value, str) else value
    record = replace(shape(**values), imported=True).check()
    if isinstance(record, Attempt):
        return replace(record, source=first_sources().get(record.source, record.source))
    return record


def _saved_values(data: dict[str, Any]) -> dict[str, object]:
    """Read the values that are declared to go in the file. Others, such as those of an unknown game, are ignored."""
    given = data.get("preferences", {})
    found = {}
    if not isinstance(given, dict) or len(given) > MOST_VALUES:
        raise ValueError("preferences")
    for name, written in given.items():
        try:
            if (value := saved.named(name)).in_progress_file:
                found[name] = value.from_json(written)
        except WriteRejected:
            continue
        except Unreadable:
            raise ValueError(f"preferences.{name}") from None
    return {name: value for name, value in found.items() if value != saved.named(name).initial()}


def _number(text: str) -> float:
    """Read a finite JSON number, as an int if it is whole. Some tools write 1 as 1.0."""
    if not isfinite(number := float(text)):
        raise ValueError(text)
    return int(number) if number.is_integer() else number
