"""Trying each move in many guessed deals, and spending the most on the moves that are close."""

from collections.abc import Callable, Sequence

import numpy as np

from cards.euchre.advisor import replay
from cards.euchre.advisor.calling import RESULTS, Callers, bids_for
from cards.euchre.advisor.card_play import play_out
from cards.euchre.advisor.guesses import guess
from cards.euchre.advisor.network import Array
from cards.euchre.deck import Card
from cards.euchre.moves import Move
from cards.euchre.solver.layout import BITS
from cards.euchre.view import View

BUDGET = 4200
"""Play-outs for one piece of advice."""
FIRST_ROUND = 1000
"""Of those, how many are shared out evenly among all the moves."""
CLEAR = 2.5
"""A move is dropped once it trails the best by this many standard errors."""
NO_MATTER = 0.004
"""Or once it is that unlikely to beat the best by these points."""
WORTH_GRADING, FIRM = 0.08, 4.5
"""A loss of these points or more is tried further, while the budget lasts, until it is this many standard errors."""

_Trial = Callable[[Array, Array], Array]


def try_moves(
    view: View, moves: Sequence[Move], callers: Callers, worth: Array, rng: np.random.Generator
) -> list[Array]:
    """For each move, its result in each guess, as a place in `RESULTS`. All moves meet the same guesses in order."""
    trial = _trial(view, moves, callers, rng)
    results: list[Array] = [np.empty(0, np.intp) for _ in moves]

    def extend(wanted: dict[int, int]) -> None:
        deals = [np.arange(len(results[move]), count) for move, count in wanted.items()]
        sizes = list(map(len, deals))
        points = np.searchsorted(RESULTS, trial(np.repeat(list(wanted), sizes), np.concatenate(deals)))
        for move, new in zip(wanted, np.split(points, np.cumsum(sizes)[:-1]), strict=True):
            results[move] = np.concatenate([results[move], new])

    def left() -> int:
        return BUDGET - sum(map(len, results))

    rivals, done, more = np.arange(len(moves)), 0, FIRST_ROUND // len(moves)
    while more >= done // 8 and (len(rivals) > 1 or not done):  # Find the best move.
        done += more
        extend(dict.fromkeys(rivals.tolist(), done))
        rivals = rivals[_still_close(worth[np.array([results[move] for move in rivals])])]
        more = min(done, left() // len(rivals), BUDGET // 2 - done)

    best = max(rivals.tolist(), key=lambda move: worth[results[move]].mean())
    while True:  # Spend what is left on losses that are too rough to grade.
        rough = (move for move, own in enumerate(results) if _rough(worth[results[best][: len(own)]] - worth[own]))
        wanted = {move: 2 * len(results[move]) for move in rough if 4 * len(results[move]) <= BUDGET}
        wanted[best] = max([len(results[best]), *wanted.values()])
        if not 0 < sum(count - len(results[move]) for move, count in wanted.items()) <= left():
            return results
        extend(wanted)


def _rough(gaps: Array) -> bool:
    return bool(WORTH_GRADING <= gaps.mean() < FIRM * gaps.std() / len(gaps) ** 0.5)


def _still_close(values: Array) -> Array:
    best = values.mean(axis=1).argmax()
    gaps = values[best] - values
    close = gaps.mean(axis=1) + NO_MATTER < CLEAR * gaps.std(axis=1) / values.shape[1] ** 0.5
    close[best] = True
    return np.asarray(close)


def _trial(view: View, moves: Sequence[Move], callers: Callers, rng: np.random.Generator) -> _Trial:
    """A function from numbers of moves, and as many numbers of guesses, to the points for the mover's side."""
    hands, discards = guess(view, BUDGET // 2, callers, rng)
    if view.trump is None:
        bids = np.array([bids_for(view.upcard).index(move) for move in moves])
        upcard = np.full(len(discards), view.upcard.index)
        return lambda move, deal: callers.finish(hands[:, deal], upcard[deal], len(view.bids), bids[move])

    cards = np.array([BITS[view.trump][move.index] for move in moves if isinstance(move, Card)], np.int32)
    tables = replay.tables_now(view, hands, discards)
    # Late in a deal many guesses are the same, and need playing only once.
    _, firsts, alike = np.unique(np.vstack([hands, discards]), axis=1, return_index=True, return_inverse=True)

    def play(move: Array, deal: Array) -> Array:
        cases, back = np.unique(firsts[alike.ravel()[deal]] * len(cards) + move, return_inverse=True)
        before = tables[cases // len(cards)]
        points = play_out(callers.weights.cards, before.after(cards[cases % len(cards)])) * before.movers_sign()
        return np.asarray(points[back])

    return play
