"""Renames the fields of an older EGN record to their current names."""

import re
from typing import Any

_RENAMED = {
    "matchId": "gameId",
    "callsAnnotations": "callAnnotations",
    "tricksAnnotations": "playAnnotations",
    "max_deals": "num_deals",
}
_EMPTY: tuple[object, ...] = (None, [], {}, -1)


def respelled(data: Any, in_ruleset: bool = False) -> Any:
    """Return a copy of a record with current field names, in camelCase everywhere but in the ruleset.

    If a field is there under two spellings, the current one wins unless it is empty.
    """
    if isinstance(data, list):
        return [respelled(item) for item in data]
    if not isinstance(data, dict):
        return data
    found: dict[str, Any] = {}
    for written, value in data.items():
        name = str(written) if in_ruleset else re.sub("_([a-z])", lambda match: match[1].upper(), str(written))
        name = _RENAMED.get(name, name)
        if found.get(name) in _EMPTY or (name == written and value not in _EMPTY):
            found[name] = respelled(value, name == "ruleset")
    return found
