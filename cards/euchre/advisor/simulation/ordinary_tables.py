"""Plays moves out at each of the ordinary tables, where the other three players all have one style."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import prod

import numpy as np

from cards.euchre.advisor import race
from cards.euchre.advisor.assumptions import ORDINARY_STYLES, USUAL, Assumptions
from cards.euchre.advisor.models import styles
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.guesses import deals_from, others_holdings
from cards.euchre.advisor.simulation.inference import Holdings
from cards.euchre.advisor.simulation.trials import trial_of
from cards.euchre.engine.moves import Move
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.seats import side_of
from cards.euchre.engine.view import View
from cards.pausing import Steps

_ANY_ORDINARY = tuple((name, 1 / len(ORDINARY_STYLES)) for name in ORDINARY_STYLES)
BELIEVABLE = 0.1
"""A table is ruled out if its chance of the moves so far is under this share of the best table's chance."""


class OrdinaryTables:
    """The play-outs of one view's moves so far, at each ordinary table."""

    def __init__(
        self, view: View, score: Score | None, target: int, rng: np.random.Generator, assumed: Assumptions = USUAL
    ) -> None:
        """A seat that has a style in `assumed` keeps it at every table."""
        self._view, self._rng, self._assumed = view, rng, assumed
        self._callers, _ = race.at_score(view, score, target)
        self._worth = self._callers.worth[int(side_of(view.dealer) == side_of(view.seat))]
        self._seats: dict[int, Holdings] = {}
        self.results: dict[str, dict[Move, Array]] = {style: {} for style in ORDINARY_STYLES}
        """For each table and move, what the move was worth in each guessed deal."""

    def believable(self) -> Steps[list[str]]:
        """Return the tables at which the others might well have called and played as they did."""
        yield from self._weigh_the_holdings()
        likelihood = {
            style: prod(float(possible.by_style.sum()) for possible in self._holdings_at(style).values())
            for style in ORDINARY_STYLES
        }
        return [style for style in ORDINARY_STYLES if likelihood[style] >= BELIEVABLE * max(likelihood.values())]

    def play(self, wanted: Mapping[str, Sequence[Move]], count: int) -> Steps[None]:
        """Play the moves that are wanted at each table, all in the same `count` new deals of that table.

        A move that is left out once must not be wanted at that table again.
        """
        yield from self._weigh_the_holdings()
        guesses = None
        for style in wanted:
            more = yield from deals_from(self._view, self._holdings_at(style), count, self._rng)
            guesses = guesses.followed_by(more) if guesses else more
            yield
        assert guesses
        every_move = list(dict.fromkeys(move for moves in wanted.values() for move in moves))
        pairs = [(table, style, move) for table, (style, moves) in enumerate(wanted.items()) for move in moves]
        numbers = np.repeat([every_move.index(move) for _, _, move in pairs], count)
        deals = np.concatenate([table * count + np.arange(count) for table, _, _ in pairs])
        lines = yield from trial_of(self._view, every_move, guesses, self._callers)(numbers, deals)
        for (_, style, move), worths in zip(pairs, self._worth[lines.result].reshape(-1, count), strict=True):
            self.results[style][move] = np.concatenate([self.results[style].get(move, ()), worths])

    def gap(self, style: str, better: Move, worse: Move) -> tuple[float, float]:
        """Return what one move gains over another at a table, and the standard error of that."""
        one, other = self.results[style][better], self.results[style][worse]
        gaps = one[: len(other)] - other[: len(one)]
        return round(float(gaps.mean()), 9), round(float(gaps.std()) / len(gaps) ** 0.5, 9)

    def _weigh_the_holdings(self) -> Steps[None]:
        if not self._seats:
            anyone = replace(self._assumed, styles=tuple(mix or _ANY_ORDINARY for mix in self._assumed.styles))
            self._seats = yield from others_holdings(self._view, self._callers, self._rng, anyone)

    def _holdings_at(self, style: str) -> dict[int, Holdings]:
        only = styles.shares_of({style: 1})[:, None]
        return {
            seat: possible if self._assumed.styles[seat] else possible._replace(by_style=possible.by_style * only)
            for seat, possible in self._seats.items()
        }
