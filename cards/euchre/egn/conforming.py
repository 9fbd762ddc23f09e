"""Cleans up parts of an EGN record so that they fit the format's schema. What already fits is left as it is.

A `Form` is a function that takes any JSON value. It returns the value as the schema wants it, or None if the schema has
no place for it. Small forms are combined into larger ones with `_list` and `_object`.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any

from cards.errors import Refusal
from cards.euchre.egn import fields

Form = Callable[[Any], Any]
VERSION = "1.4"
NO_DEAL = ""
"""The placeholder for a deal that cannot be written. The schema accepts it as a condensed deal."""
_LOCAL_TIME = r"(?a)\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?"
_ZONED_TIME = r"(?ai)\d{4}-\d\d-\d\dT([01]\d|2[0-3]):\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:[0-5]\d)"


def date(value: Any) -> str | None:
    """Return a date as the schema wants it, or None. The schema needs a time of day, so a bare date gets midnight."""
    text = fields.line(value, fields.ABOUT["date"])
    if re.fullmatch(_LOCAL_TIME, text):
        return text
    with suppress(ValueError):
        for form in (text, datetime.fromisoformat(text.upper()).isoformat()):
            if re.fullmatch(_LOCAL_TIME, form) or re.fullmatch(_ZONED_TIME, form):
                return form
    return None


def _text(longest: int) -> Form:
    def formed(text: Any) -> str | None:
        if isinstance(text, str) and len(text) <= longest:
            return text
        return fields.line(text, longest) or None

    return formed


def _identifier(value: Any) -> Any:
    return _text(fields.LONGEST_NAME)(str(value) if type(value) is int else value)


def _flag(value: Any) -> bool | None:
    return value if isinstance(value, bool) else None


def _within(numbers: range) -> Form:
    def formed(value: Any) -> int | None:
        number = fields.whole(value)
        return number if number is not None and number in numbers else None

    return formed


def _count(value: Any) -> int | None:
    number = fields.whole(value)
    return number if number is not None and number >= 0 else None


def _list(form: Form, most: int | None = None) -> Form:
    """Make the form for a list: it keeps the first `most` items, and drops any that `form` rejects."""

    def formed(items: Any) -> list[Any] | None:
        return [item for item in map(form, items[:most]) if item is not None] if isinstance(items, list) else None

    return formed


def _object(*required: str, **forms: Form) -> Form:
    """Make the form for an object: it keeps the fields that have a form and fit it, and needs the `required` ones."""

    def formed(value: Any) -> dict[str, Any] | None:
        if not isinstance(value, dict):
            return None
        cleaned = {name: forms[name](value[name]) for name in value if name in forms}
        found = {name: item for name, item in cleaned.items() if item is not None}
        return found if set(required) <= set(found) else None

    return formed


def _card(value: Any) -> str:
    word = value.strip() if isinstance(value, str) else ""
    for form in (word, word.capitalize()):
        if re.fullmatch("[78N9TJQKAX][SHCDshcdxtng]|[LRB]", form):
            return form
    with suppress(Refusal):
        if card := fields.card_from(word):
            return fields.card_text(card)
    return "Xx"


def _cards(value: Any) -> Any:
    return _list(_card, 10)(value) or []


def _comments(value: Any) -> dict[str, Any] | None:
    if not isinstance(value, dict):
        return None
    texts = _list(_text(fields.LONGEST_COMMENT), fields.MOST_COMMENTS)
    listed = {place: comments if isinstance(comments, list) else [comments] for place, comments in value.items()}
    return {place: texts(comments) for place, comments in listed.items() if re.fullmatch("[0-9]+", place)}


_SEAT = _within(range(10))
_BIDDING = _object(
    phaseNumber=fields.whole,
    type=fields.phase_kind,
    calls=_list(fields.call_text, 16),
    isAlone=_flag,
    aloneDefender=fields.whole,
    discard=lambda card: _card(card) if card else None,
    cardExchanges=_list(_object("receiver", "cards", sender=_SEAT, receiver=_SEAT, cards=_cards), 4),
    callAnnotations=_comments,
)
_PLAY = _object(
    phaseNumber=fields.whole, type=fields.phase_kind, tricks=_list(_cards, 10), isAlone=_flag, playAnnotations=_comments
)


def _phase(value: Any) -> Any:
    kind = fields.phase_kind(value.get("type")) if isinstance(value, dict) else None
    if kind == fields.BIDDING:
        return {"phaseNumber": 0, "type": kind, "calls": []} | _BIDDING(value)
    if kind is None:
        return None
    return {"phaseNumber": 1, "type": kind, "tricks": []} | _PLAY(value)


_DEAL = _object(
    "initialState",
    dealNumber=_count,
    initialState=_object("dealer", dealer=_SEAT, upCard=_card, playerCards=_list(_cards, 10)),
    phases=_list(_phase, 2),
    alternativeLines=_list(
        _object("branchIndex", "phases", branchIndex=_count, phases=lambda phases: _list(_phase)(phases) or None), 50
    ),
)


def deal(value: Any, number: int) -> Any:
    """Return a deal as the schema wants it, or `NO_DEAL`. A deal with no number of its own is given `number`."""
    if isinstance(value, str):
        bare = "".join(value.split())
        return bare if re.fullmatch("[A-Za-z0-9+/_-]*={0,2}", bare) else NO_DEAL
    if (found := _DEAL(value)) is None:
        return NO_DEAL
    found["initialState"].setdefault("upCard", "Xx")
    return {"dealNumber": number, "initialState": {}, "phases": []} | found


_NAME = _text(fields.LONGEST_NAME)
_PLAYER = _object(
    id=_identifier, name=_NAME, playerIds=_list(_object("id", "source", id=_identifier, source=_NAME), 10)
)


def _player(value: Any) -> Any:
    return {"name": ""} | _PLAYER(value) if isinstance(value, dict) else _NAME(value) or ""


def _score(value: Any) -> list[int] | None:
    points: list[int] | None = _list(fields.whole, 2)(value)
    return points if points == value else None


def _loner_lead(value: Any) -> str | None:
    word = str(value).strip().upper()
    return word if word in fields.LEADS else None


_SWITCHES = "std canadian defend_alone farmers partners_best go_under joker allow_no_trump fast_break four_trick_tokens"
_METADATA = _object(
    **{name: _text(longest) for name, longest in fields.ABOUT.items()} | {"gameId": _identifier, "date": date},
    players=_list(_player, 10),
    initialScore=_score,
    finalScore=_score,
    ruleset=_object(
        **dict.fromkeys(_SWITCHES.split(), _flag),
        **dict.fromkeys(("min_rank", "num_players", "loner_march_score", "loner_euchred_score"), fields.whole),
        winning_score=_count,
        num_deals=_count,
        loner_lead=_loner_lead,
    ),
)


def metadata(value: Any, is_a_race: bool, deals: int) -> dict[str, Any]:
    """Return a game's metadata as the schema wants it.

    The schema allows a target score or a number of deals, never both, and no game without either.
    """
    found: dict[str, Any] = _METADATA(value)
    ruleset = found.get("ruleset", {})
    if not is_a_race:
        ruleset.pop("winning_score", None)
        found["ruleset"] = ruleset | {"num_deals": ruleset.get("num_deals") or max(1, deals)}
    elif "winning_score" in ruleset:
        ruleset.pop("num_deals", None)
    return found | {"players": found.get("players", []), "initialScore": found.get("initialScore", [0, 0])}


def version(value: Any) -> str:
    """Return the record's version if it is 1.2, 1.3 or 1.4, and otherwise the current one."""
    return value if isinstance(value, str) and re.fullmatch(r"1\.[234](\.[0-9]+)?", value) else VERSION
