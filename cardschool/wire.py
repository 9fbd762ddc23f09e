"""The games' own frozen values as JSON, so that a view can cross from the server to a kernel."""

import sys
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

_OURS = ("cards.", "cardschool.rooms.")


def packed(value: Any) -> Any:
    kind = f"{type(value).__module__}:{type(value).__name__}"
    if isinstance(value, Enum):
        return {kind: [value.value]}
    if is_dataclass(value):
        return {kind: {field.name: packed(getattr(value, field.name)) for field in fields(value) if field.init}}
    if isinstance(value, Mapping):
        return {"": [packed(item) for item in value.items()]}
    if isinstance(value, tuple | list):
        items = list(map(packed, value))
        return {kind: items} if hasattr(value, "_fields") else items
    return value


def unpacked(data: Any) -> Any:
    """Lists come back as tuples."""
    if isinstance(data, list):
        return tuple(map(unpacked, data))
    if not isinstance(data, dict):
        return data
    ((kind, parts),) = data.items()
    if not kind:
        return dict(unpacked(parts))
    module, _, name = kind.partition(":")
    if not module.startswith(_OURS):
        raise ValueError(kind)
    make = getattr(sys.modules[module], name)
    return make(*unpacked(parts)) if isinstance(parts, list) else make(**{k: unpacked(v) for k, v in parts.items()})
