"""Figures as a pupil types them, and a key that marks one."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from cards.errors import BadNotation
from cards.exercise import Answer, Answering, Exercise, Verdict
from cards.reasons import Reason, because

LONGEST, MOST_CHOICES = 40, 4
"""Characters in an answer; and figures to vote among."""
_FINE = Fraction(1, 100)
"""A rounded answer must go at least to this place."""
_NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"
_FIGURE = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<whole>[0-9]+) (?=[0-9]+ ?/))?(?P<top>{_NUMBER})(?: ?/ ?(?P<bottom>{_NUMBER}))?"
    r" ?(?P<percent>%|per ?cento?)?"
)
_IDLE = re.compile(r"[\u200b-\u200f\ufeff]|\b(about|circa|times|volte|counters?|getton[ei]|bets?)\b")
_SIGNS = str.maketrans({",": ".", "·": ".", "⁄": "/", "∕": "/", "÷": "/", ":": "/", "−": "-", "–": "-", "—": "-"})


@dataclass(frozen=True)
class Ratio:
    """A fraction that is not reduced, so that it still counts cards."""

    top: int
    bottom: int = 1

    @classmethod
    def of(cls, value: Fraction | int) -> "Ratio":
        return cls(value.numerator, value.denominator)

    @property
    def value(self) -> Fraction:
        return Fraction(self.top, self.bottom)

    @property
    def opposite(self) -> "Ratio":
        """Of a chance."""
        return Ratio(self.bottom - self.top, self.bottom)

    def __mul__(self, other: "Ratio") -> "Ratio":
        return Ratio(self.top * other.top, self.bottom * other.bottom)

    def __str__(self) -> str:
        return f"{self.top}/{self.bottom}" if self.bottom > 1 else str(self.top)


@dataclass(frozen=True)
class Worked:
    """To be shown as it is, then reduced, and then as a percentage or a decimal."""

    ratio: Ratio
    is_chance: bool = True


class Given(NamedTuple):
    value: Fraction
    place: Fraction | None
    """That of its last digit, if it may have been rounded."""

    @property
    def is_fine(self) -> bool:
        return self.place is not None and self.place <= _FINE

    def cuts_short(self, exact: Fraction) -> bool:
        return self.place is not None and int(exact / self.place) * self.place == self.value

    def rounds(self, exact: Fraction) -> bool:
        return self.place is not None and 2 * abs(self.value - exact) <= self.place


def read(text: str) -> Given:
    """A fraction, decimal or percentage. Raises `BadNotation`.

    Of a working such as `6/19 = 0.32` it is the end, unless that only rounds what comes before.
    """
    if len(text) > LONGEST:
        raise BadNotation(because("figure-too-long", limit=LONGEST))
    plain = unicodedata.normalize("NFKC", re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)).casefold().translate(_SIGNS)
    plain = re.sub(r" (?:out of|in|of|over|su) ", "/", " ".join(_IDLE.sub(" ", plain).split()))
    *before, last = map(_one, re.split(r"[=≈]|(?<=[0-9]) ?\(", plain))
    if last is None:
        raise BadNotation(because("figure-unread", text=text.strip()) if text.strip() else because("figure-first"))
    return next((each for each in before if each and last.rounds(each.value)), last)


def _one(plain: str) -> Given | None:
    found = _FIGURE.fullmatch(plain.strip("()~ ").rstrip("."))
    if not found or not (bottom := Fraction(found["bottom"] or 1)):
        return None
    unit, decimals = Fraction(1, 100 if found["percent"] else 1), len(found["top"].partition(".")[2])
    value = (int(found["whole"] or 0) + Fraction(found["top"]) / bottom) * unit
    rounded = not found["bottom"] and (decimals or found["percent"])
    return Given(-value if found["sign"] == "-" else value, unit / 10**decimals if rounded else None)


def read_chance(text: str) -> Fraction:
    if not 0 <= (value := read(text).value) <= 1:
        raise BadNotation(because("chance-out-of-range"))
    return value


Slips = Sequence[tuple[Ratio, Reason]]
"""The answers that the usual mistakes give. Of two that are equal, the first is taken to be the one made."""


@dataclass(frozen=True)
class FigureKey:
    right: Ratio
    explanation: tuple[Reason, ...]
    slips: Slips = field(hash=False)
    is_chance: bool = True
    misses: tuple[Reason, Reason] = (because("figure-too-low"), because("figure-too-high"))
    """For a figure that no slip gives."""
    slack: Fraction = Fraction()
    """How far out an answer may be."""

    @property
    def solution(self) -> Answer:
        return (self.right,)

    def check(self, text: str) -> None:
        """Raises `BadNotation` for what is neither right nor wrong, and should be typed again."""
        given, right = read(text), self.right.value
        if abs(given.value - right) <= self.slack:
            return
        is_counted = any(given.value == slip.value for slip, _ in self.slips)
        if self.is_chance and given.value > 1 and not is_counted and abs(given.value - 100 * right) < 1:
            raise BadNotation(because("chance-out-of-range"))
        is_a_slip = any(given.rounds(slip.value) for slip, _ in self.slips)
        if given.rounds(right) and (is_a_slip or not given.is_fine):
            raise BadNotation(because("figure-too-rough"))
        if given.is_fine and not (is_a_slip or given.rounds(right)) and given.cuts_short(right):
            raise BadNotation(because("figure-cut-short"))

    def mark(self, answer: Answer) -> Verdict:
        given, right = read(str(answer[0])), self.right.value
        exactly = [why for slip, why in self.slips if given.value == slip.value]
        if abs(given.value - right) <= self.slack or (given.is_fine and given.rounds(right) and not exactly):
            return Verdict(True, self.explanation)
        nearly = [why for slip, why in self.slips if given.is_fine and given.rounds(slip.value)]
        impossible = [because("chance-out-of-range")] * (self.is_chance and not 0 <= given.value <= 1)
        return Verdict(False, ([*exactly, *nearly, *impossible, self.misses[given.value > right]][0],))


def typed(right: Ratio, explanation: Sequence[Reason], slips: Slips, is_chance: bool = True, **rest: Any) -> Exercise:
    """`rest` is for the exercise, but for the key's `misses` and `slack`. Its choices are for a class's vote."""
    own = {name: rest.pop(name) for name in ("misses", "slack") if name in rest}
    slips = tuple(
        (slip, why) for slip, why in slips if slip.bottom and abs(slip.value - right.value) > own.get("slack", 0)
    )
    near = (Ratio(right.top + step, right.bottom) for step in (1, -1, 2, -2, 3, -3))
    offered: dict[Fraction, Ratio] = {}
    for each in (right, *(slip for slip, _ in slips), *near):
        if len(offered) < MOST_CHOICES and (not is_chance or 0 <= each.value <= 1):
            offered.setdefault(each.value, each)
    key = FigureKey(right, tuple(explanation), slips, is_chance, **own)
    return Exercise(choices=tuple(map(offered.get, sorted(offered))), key=key, answering=Answering.TYPED, **rest)
