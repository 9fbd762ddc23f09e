"""Gives the advisor the earlier hands of a game, so that its advice fits the people at the table."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from cards.errors import Refusal
from cards.euchre.advisor.assumptions import USUAL, Assumptions, Mix
from cards.euchre.analysis.position import Position
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.seats import SEATS
from cards.euchre.engine.view import View
from cards.pausing import run_steps

REMEMBERED = 24
"""How many of the latest hands are looked at."""
SURE_ENOUGH = 0.75
"""The chance of a style at which the advisor mentions it."""
_WORTH_MENTIONING = ("cautious", "loose", "book")


@lru_cache(maxsize=2048)
def as_seen(view: View, score: Score | None, target: int) -> str:
    """Write down a finished hand as one seat saw it. Return "" if a record lacks some of that seat's own cards."""
    try:
        return str(Position.of(view, score or (0, 0), target))
    except Refusal:
        return ""


def read(hands: Sequence[str]) -> str:
    """Return a reading of the table, as `advisor/table_reading.py` describes it, from hands that `as_seen` wrote.

    It is empty if there are none.
    """
    known = [text for text in hands[-REMEMBERED:] if text]
    if not known:
        return ""
    from cards.euchre.advisor.table_reading import reading_from

    return reading_from(list(map(_evidence, known)))


@lru_cache(maxsize=256)
def _evidence(text: str) -> Any:
    from cards.euchre.advisor.table_reading import evidence_in

    position = Position.from_text(text)
    score = position.score if any(position.score) else None
    return run_steps((_evidence, text), evidence_in(position.deal.view(0), score, position.target))


def assumptions(reading: str, seat: int) -> Assumptions:
    """Turn a reading into what the advisor assumes for the player in this seat. Raise ValueError if it is damaged."""
    if not reading:
        return USUAL
    from_the_viewer = ((), *_mixes(reading))
    return Assumptions(styles=tuple(from_the_viewer[(other - seat) % len(SEATS)] for other in SEATS))


def habits_in(reading: str) -> Iterator[tuple[int, str]]:
    """Yield each habit that the advisor is fairly sure of, after how many seats to the left its owner sits."""
    for places, mix in enumerate(_mixes(reading) if reading else (), 1):
        for style, chance in mix:
            if style in _WORTH_MENTIONING and chance >= SURE_ENOUGH:
                yield places, style


def _mixes(reading: str) -> tuple[Mix, ...]:
    by_seat = [[item.split("=") for item in part.split()] for part in reading.split("/")]
    mixes = tuple(tuple((style, int(share) / 1000) for style, share in items) for items in by_seat)
    if len(mixes) != len(SEATS) - 1 or not all(
        dict(mix).get("sound") and all(0 < chance <= 1 for _, chance in mix) for mix in mixes
    ):
        raise ValueError(reading)
    return mixes
