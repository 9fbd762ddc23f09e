"""What each game brings to the tables that it shares with the other: friends' tables and reviews."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from cards.advice import Advice
from cards.reasons import Reason
from cards.setup import Standing
from cardschool.words.language import _
from widgets.panel import Panel
from widgets.steps import Script

_FITS = 10
"""Characters on a name plate."""


class Look:
    """`names` and `totals` are by seat."""

    next_deal: Reason
    numbered: str
    """The kind of reason that names a deal by its number: each game has its own word for one."""
    has_last_call = False

    def seats(self, names: Sequence[str], you: int | None) -> Any:
        """The table before any cards."""
        raise NotImplementedError

    def table(self, view: Any, names: Sequence[str], totals: Sequence[int]) -> Any:
        raise NotImplementedError

    def opening(self, panel: Panel, view: Any, names: Sequence[str], standing: Standing) -> Script[None]:
        """What is shown before a deal's first move."""
        raise NotImplementedError

    def question(self, view: Any, names: Sequence[str]) -> Reason:
        raise NotImplementedError

    def news(self, view: Any, names: Sequence[str]) -> Sequence[Reason]:
        """What has just happened, or how the deal ended."""
        raise NotImplementedError

    def outcome(self, seat: int, names: Sequence[str], totals: Sequence[int]) -> tuple[Reason, str]:
        """Of a whole game, with more as HTML."""
        raise NotImplementedError

    def advise(self, view: Any, setup: Any, totals: Sequence[int]) -> Advice[Any]:
        raise NotImplementedError

    def extras(self, transcript: Any) -> str:
        """HTML, under a review."""
        return ""


def plates(given: Sequence[str]) -> list[str]:
    """A short name for each person, and no two alike."""
    whole = [name or _("Player {number}").format(number=number) for number, name in enumerate(given, 1)]
    short = [name if len(name) <= _FITS or not own else name.split()[0] for name, own in zip(whole, given, strict=True)]
    counts, made = Counter(short), list[str]()
    for name, full in zip(short, whole, strict=True):
        name = f"{name} {full.split()[-1][0]}." if counts[name] > 1 and name != full else name
        made.append(next(each for n in range(1, 99) if (each := name if n == 1 else f"{name} {n}") not in made))
    return made


def by_seat(by_person: Sequence[Any], first: int) -> list[Any]:
    return [*by_person[first:], *by_person[:first]]
