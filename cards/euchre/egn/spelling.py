"""Today's names for the fields of an older record."""

import re
from typing import Any

_FORMER = {
    "matchId": "gameId",
    "callsAnnotations": "callAnnotations",
    "tricksAnnotations": "playAnnotations",
    "max_deals": "num_deals",
}
_NOTHING: tuple[object, ...] = (None, [], {}, -1)


def respelled(data: Any, in_ruleset: bool = False) -> Any:
    """A copy, in camelCase but for the rules. Of two spellings, today's counts, unless it says nothing."""
    if isinstance(data, list):
        return [respelled(each) for each in data]
    if not isinstance(data, dict):
        return data
    found: dict[str, Any] = {}
    for written, value in data.items():
        name = str(written) if in_ruleset else re.sub("_([a-z])", lambda match: match[1].upper(), str(written))
        name = _FORMER.get(name, name)
        if found.get(name) in _NOTHING or (name == written and value not in _NOTHING):
            found[name] = respelled(value, name == "ruleset")
    return found
