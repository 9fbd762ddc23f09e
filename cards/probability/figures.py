"""Numbers as they are shown to the learner, and the answer key that grades a typed one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from cards.errors import BadNotation
from cards.exercise import Answer, Answering, Exercise, Verdict
from cards.probability.reading.answers import Reading, readings
from cards.probability.reading.expressions import Expression
from cards.probability.tolerance import MISSES, Figure, Judgment, Outcome, judge
from cards.reasons import Reason, because

MOST_CHOICES = 4
"""How many figures a class votes among."""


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
        """Return the chance that the event does not happen."""
        return Ratio(self.bottom - self.top, self.bottom)

    def __mul__(self, other: "Ratio") -> "Ratio":
        return Ratio(self.top * other.top, self.bottom * other.bottom)

    def __str__(self) -> str:
        return f"{self.top}/{self.bottom}" if self.bottom > 1 else str(self.top)


@dataclass(frozen=True)
class Worked:
    """A ratio that is to be shown as it is, then reduced, and then as a percentage or a decimal."""

    ratio: Ratio
    is_chance: bool = True


@dataclass(frozen=True)
class WorkedOut:
    """A typed expression, to be shown with its value."""

    expression: Expression
    is_chance: bool


def read(text: str) -> Expression:
    """Return the most usual reading of a typed answer. Raises `BadNotation`."""
    return readings(text)[0].expression


def read_chance(text: str) -> Fraction:
    """Return a typed probability that has no right answer, such as a prediction. Raises `BadNotation`."""
    likely = [each for each in readings(text) if not each.is_unlikely]
    possible = [each for each in likely if 0 <= each.expression.value <= 1]
    if not possible:
        reasons = (*_how_it_was_read(text, likely[0], is_chance=True), because("chance-out-of-range"))
        raise BadNotation(_as_one(reasons))
    if len(possible) > 1:
        raise BadNotation(_ambiguous(*possible[:2]))
    return possible[0].expression.value


def _how_it_was_read(text: str, reading: Reading, is_chance: bool) -> tuple[Reason, ...]:
    """Return the sentence that shows a reading, or nothing if it would only repeat the number that was typed."""
    expression = reading.expression
    as_typed = re.sub(r"\s", "", text).replace("-", "−")
    if "," in text and len(readings(text)) == 1:  # The comma can only be a decimal sign.
        as_typed = as_typed.replace(",", ".")
    if expression.is_plain and as_typed == expression.text:
        return ()
    return (because("figure-read-as", reading=WorkedOut(expression, is_chance)),)


def _ambiguous(first: Reading, second: Reading) -> Reason:
    return because("figure-ambiguous", first=first.expression, second=second.expression)


def _as_one(reasons: Sequence[Reason]) -> Reason:
    """Join one or two sentences into the single reason that a refusal carries."""
    return reasons[0] if len(reasons) == 1 else because("both", first=reasons[0], second=reasons[1])


Slips = Sequence[tuple[Ratio, Reason]]
"""The answers that the usual mistakes give. Of two that are equal, the first is taken to be the one made."""


@dataclass(frozen=True)
class FigureKey:
    """An answer key for a typed number, which recognizes the usual mistakes."""

    right: Ratio
    explanation: tuple[Reason, ...]
    slips: Slips = field(hash=False)
    is_chance: bool = True
    misses: tuple[Reason, Reason] = MISSES
    """What to say of a number that is too low, and of one that is too high, when no slip gives it."""
    slack: Fraction = Fraction()
    """How far off an answer may be and still be right."""

    @property
    def solution(self) -> Answer:
        return (self.right,)

    def check(self, text: str) -> None:
        """Raise `BadNotation` for what is neither right nor wrong, and should be typed again."""
        outcome, reasons = self._judge_text(text)
        if outcome is Outcome.UNCLEAR:
            raise BadNotation(_as_one(reasons))

    def mark(self, answer: Answer) -> Verdict:
        """Grade typed text that has passed `check`, or one of the figures that a class votes among."""
        given = answer[0]
        outcome, reasons = (
            self._judge(Figure(given.value)) if isinstance(given, Ratio) else self._judge_text(str(given))
        )
        if outcome is Outcome.RIGHT:
            return Verdict(True, (*reasons, *self.explanation))
        return Verdict(False, reasons)

    def _judge(self, given: Figure) -> Judgment:
        slips = [(slip.value, why) for slip, why in self.slips]
        return judge(given, self.right.value, slips, is_chance=self.is_chance, slack=self.slack, misses=self.misses)

    def _judge_text(self, text: str) -> Judgment:
        """Judge every reading of the text. It is wrong only if it has one likely reading, and none that is right."""
        judged = {reading: self._judge(reading.expression.figure) for reading in readings(text)}
        in_play = [reading for reading in judged if not reading.is_unlikely]
        if right := [reading for reading in in_play if judged[reading].outcome is Outcome.RIGHT]:
            # A right reading settles it, unless the learner may just as well have made a usual mistake.
            slips = {slip.value for slip, _why in self.slips}
            in_play = [each for each in in_play if each == right[0] or each.expression.value in slips]
        elif fitting := [
            reading
            for reading, judgment in judged.items()
            if reading.is_unlikely
            and (judgment.outcome is Outcome.RIGHT or reading.expression.figure.could_be(self.right.value))
        ]:
            in_play = [in_play[0], fitting[0]]
        if len(in_play) > 1:
            return Judgment(Outcome.UNCLEAR, (_ambiguous(*in_play[:2]),))
        outcome, reasons = judged[in_play[0]]
        return Judgment(outcome, (*_how_it_was_read(text, in_play[0], self.is_chance), *reasons))


def typed(right: Ratio, explanation: Sequence[Reason], slips: Slips, is_chance: bool = True, **rest: Any) -> Exercise:
    """Make an exercise whose answer is a typed number. Its choices are only for a class's vote.

    `rest` goes to `Exercise`, except for `misses` and `slack`, which go to the key.
    """
    key_options = {name: rest.pop(name) for name in ("misses", "slack") if name in rest}
    slips = tuple(
        (slip, why)
        for slip, why in slips
        if slip.bottom and abs(slip.value - right.value) > key_options.get("slack", 0)
    )
    near = (Ratio(right.top + step, right.bottom) for step in (1, -1, 2, -2, 3, -3))
    offered: dict[Fraction, Ratio] = {}
    for ratio in (right, *(slip for slip, _ in slips), *near):
        if len(offered) < MOST_CHOICES and (not is_chance or 0 <= ratio.value <= 1):
            offered.setdefault(ratio.value, ratio)
    key = FigureKey(right, tuple(explanation), slips, is_chance, **key_options)
    return Exercise(choices=tuple(map(offered.get, sorted(offered))), key=key, answering=Answering.TYPED, **rest)
