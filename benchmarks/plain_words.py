"""Measure how plain the advisors' first explanations are, by their length, decimals and percentages."""

import re
from collections.abc import Callable, Sequence

MOST_WORDS = 30
LEAST_SHORT_SHARE = 0.95
MOST_PERCENTAGE_SHARE = 0.10


def is_short(explanation: str) -> bool:
    """Return whether the explanation has at most `MOST_WORDS` words. A card's name, such as J♠, is one word."""
    return len(explanation.split()) <= MOST_WORDS


def has_decimal(explanation: str) -> bool:
    """Return whether the explanation has a decimal number, written with a point or with the Italian comma."""
    return re.search(r"\d[.,]\d", explanation) is not None


def has_percentage(explanation: str) -> bool:
    """Return whether the explanation quotes a percentage."""
    return "%" in explanation


def share(test: Callable[[str], bool], explanations: Sequence[str]) -> float:
    """Return the share of the explanations that pass the test, or 0 if there are none."""
    return sum(map(test, explanations)) / len(explanations) if explanations else 0.0


def summary(explanations: Sequence[str]) -> str:
    """Return one printable line with the number of explanations and the three shares."""
    return (
        f"{len(explanations)} first explanations: {share(is_short, explanations):.1%} of at most {MOST_WORDS} words, "
        f"{share(has_decimal, explanations):.1%} with a decimal, "
        f"{share(has_percentage, explanations):.1%} with a percentage"
    )


def meets_targets(explanations: Sequence[str]) -> bool:
    """Return whether at least 95% are short, none has a decimal, and at most 10% quote a percentage."""
    return (
        share(is_short, explanations) >= LEAST_SHORT_SHARE
        and not any(map(has_decimal, explanations))
        and share(has_percentage, explanations) <= MOST_PERCENTAGE_SHARE
    )
