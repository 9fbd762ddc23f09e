"""Converts typed values to JSON and back, using cattrs."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from cattrs.preconf.json import make_converter

T = TypeVar("T")
CONVERTER = make_converter(omit_if_default=True, detailed_validation=False)
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""Reading a value of the wrong shape may raise any of these errors."""


def write_as_text(readers: Mapping[type, Callable[[str], Any]]) -> None:
    """Register types to be written as their `str()`, each with the function that reads it back."""
    for kind, read in readers.items():
        CONVERTER.register_unstructure_hook(kind, str)
        CONVERTER.register_structure_hook(kind, partial(_read_text, read))


def _read_text(read: Callable[[str], Any], text: str, kind: type) -> Any:
    return read(text)


def as_text(value: object) -> str:
    """Return a value as compact JSON."""
    return json.dumps(CONVERTER.unstructure(value), separators=(",", ":"), default=str)


def versioned(value: object, version: int) -> dict[str, Any]:
    """Return a value's fields as JSON data, with a version number added."""
    return {"version": version, **CONVERTER.unstructure(value)}


def read_versioned(data: Any, kind: type[T], version: int) -> T | None:
    """Read what `versioned` wrote. Return None if the data is missing, damaged or of another version."""
    try:
        return CONVERTER.structure(data, kind) if data["version"] == version else None
    except MALFORMED:
        return None
