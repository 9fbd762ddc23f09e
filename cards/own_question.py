"""Makes an exercise from a teacher's own question, choices and feedback, in either game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cards.errors import BadNotation
from cards.exercise import Choice, Exercise, RulesKey
from cards.reasons import Reason, because

SKILL = "own questions"
"""Answers are recorded under this skill. No game practices it, so they never change a student's practice or level."""
FEWEST_CHOICES, MOST_CHOICES = 2, 8
LONGEST_CHOICE, LONGEST_TEXT = 200, 2000


@dataclass(frozen=True)
class OwnChoice:
    """A choice in the teacher's words. It is not a `str`, because then "JD" would be equal to a card on the table."""

    text: str

    def __str__(self) -> str:
        return self.text


def exercise(position: Any, question: str, choices: Mapping[str, str], answer: str, hint: str) -> Exercise:
    """Return the question beside a game's diagram. `choices` maps each choice to the feedback for picking it."""
    if not isinstance(choices, Mapping) or not FEWEST_CHOICES <= len(choices) <= MOST_CHOICES:
        raise BadNotation(because("own-choices-are-wrong", least=FEWEST_CHOICES, most=MOST_CHOICES))
    feedback: dict[Choice, Reason] = {}
    for words, reply in choices.items():
        choice = OwnChoice(_required(words, LONGEST_CHOICE))
        if choice in feedback:
            raise BadNotation(because("own-choice-twice", text=choice.text))
        feedback[choice] = _as_written(_one_line(reply, LONGEST_TEXT))
    right = OwnChoice(_required(answer, LONGEST_CHOICE))
    if right not in feedback:
        offered = tuple(f"“{choice}”" for choice in feedback)
        raise BadNotation(because("own-answer-is-no-choice", text=right.text, names=offered))
    return Exercise(
        skill=SKILL,
        position=position,
        question=_as_written(_required(question, LONGEST_TEXT)),
        choices=tuple(feedback),
        key=RulesKey((right,), (feedback[right],), feedback),
        hint=_as_written(_one_line(hint, LONGEST_TEXT)) if hint else because("hint-own-question"),
    )


def _as_written(text: str) -> Reason:
    return because("as-told", text=text)


def _one_line(value: object, longest: int) -> str:
    """Return text or a number as one line, with single spaces between its words."""
    if not isinstance(value, str | int | float):
        raise BadNotation(because("own-text-is-not-text", name=type(value).__name__))
    text = " ".join(str(value).split())
    if len(text) > longest:
        raise BadNotation(because("own-text-is-too-long", text=text[:30], limit=longest))
    return text


def _required(value: object, longest: int) -> str:
    if text := _one_line(value, longest):
        return text
    raise BadNotation(because("own-text-is-empty"))
