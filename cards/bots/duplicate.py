"""The result of a duplicate match in either game, in which each deal is played twice with the seats swapped."""

from collections.abc import Sequence
from math import fsum, nan, sqrt
from typing import Any, Generic, TypeVar

from cards import pictures
from cards.bots.simulation import Simulation
from cards.reasons import Reason, because, sentences
from cards.rows import HasRows

State = TypeVar("State")


class Match(HasRows, Generic[State]):
    """How a player did against a rival. `points` is the player's average gain a deal, and `error` its standard error.

    `rows()` has a row for each deal, and `replay(number)` gives both playings of one.
    """

    def __init__(self, first: Simulation[State], swapped: Simulation[State]) -> None:
        """Compare two simulations of the same cards. The player has seat 0 in the first, and the rival in the other."""
        self.player, self.rival = first.players[:2]
        self.seed = first.seed
        self._playings = first, swapped
        self._first, self._swapped = first._margins(), [-margin for margin in swapped._margins()]
        self.points, self.error = mean_and_error(self._averages())

    def __len__(self) -> int:
        return len(self._first)

    def replay(self, number: int) -> tuple[State, State]:
        """Return one deal as it ended with the player in seat 0, and then as it ended with the seats swapped."""
        first, swapped = self._playings
        return first[number], swapped[number]

    def rows(self) -> list[dict[str, Any]]:
        """Return a dict for each deal, with the player's net points in each playing and their average."""
        deals = zip(self._first, self._swapped, self._averages(), strict=True)
        return [
            {"deal": number, "first": first, "swapped": swapped, "points": points}
            for number, (first, swapped, points) in enumerate(deals)
        ]

    def _averages(self) -> list[float]:
        return [(first + swapped) / 2 for first, swapped in zip(self._first, self._swapped, strict=True)]

    def _verdict(self) -> Reason:
        if not is_clear(self.points, self.error):
            return because("match-unclear")
        return because("match-won-by", name=self.player if self.points > 0 else self.rival)

    def __repr__(self) -> str:
        return f"<Match of {len(self)} deals: {self.player} {self.points:+.3f} ± {self.error:.3f} against {self.rival}>"

    def _repr_html_(self) -> str:
        line = self.player, self.rival, str(len(self)), f"{self.points:+.3f}", f"{self.error:.3f}"
        table = pictures.table(("player", "rival", "deals", "points", "error"), [line])
        title = because("match-title", name=self.player, other=self.rival)
        explanation = sentences([because("match-figures"), self._verdict()])
        return pictures.paragraph(title.text, bold=True) + table + pictures.paragraph(explanation)


def mean_and_error(results: Sequence[float]) -> tuple[float, float]:
    """Return the mean of the results and its standard error. One result alone has an error of NaN."""
    count = len(results)
    mean = fsum(results) / count
    if count == 1:
        return mean, nan
    return mean, sqrt(fsum((result - mean) ** 2 for result in results) / (count - 1) / count)


def is_clear(mean: float, error: float) -> bool:
    """Return whether a lead is more than two standard errors, which luck seldom explains."""
    return abs(mean) > 2 * error
