"""Values the dealer's own moves, against the players' open cards, bets and likely covered cards.

Every way for the covered cards to lie is weighed by `players/pile_reading.py`. The dealer's best play is then found by
memoized recursion over all of them at once, so a card that is drawn is also evidence about the covered ones.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cards.advice import Option
from cards.sette.advisor.shoe import POOL, STEPS, Shoe, how_many
from cards.sette.advisor.why.dealer_ideas import DealersCase
from cards.sette.engine.counting import TOP, Count
from cards.sette.engine.deck import VALUES
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.view import View
from cards.sette.players.dealers import ONE_FOUR, Array, ending, owed_to, pay_table
from cards.sette.players.pile_reading import LEAST_LIKELY, Showing, likelihoods_with_bet

MOST_GUESSES = 500
"""Past this many ways for the covered cards to lie, a fair sample stands for them."""


class Guesses(NamedTuple):
    """The ways in which the players' covered cards may lie, with a row for each."""

    weight: Array
    counts: Array
    """The cards left to draw, counted by the slots of `shoe.py`."""
    takings: Array
    """The counters that the dealer wins, for each way that their turn can end."""
    covered: Array
    """The value of each covered card."""
    sampled: bool = False
    """Whether the rows are only a sample, so that figures from them have an error."""


def guess(view: View, rng: np.random.Generator) -> tuple[list[Pile], Guesses]:
    """Return the piles that have a covered card, and the ways that those cards may lie."""
    rules = view.rules
    piles = [pile for seat_piles in view.piles[:-1] for pile in seat_piles]
    hidden = [pile for pile in piles if pile.status is Status.STOOD and pile.covered is not None]
    already_won = sum(pile.bet for pile in piles if pile.status is Status.BUST)
    takings = already_won - owed_to([pile for pile in piles if pile not in hidden], rules)
    guesses = Guesses(np.ones(1), np.array([Shoe.of(view).counts]), takings[None], np.empty((1, 0), int))
    for pile in hidden:
        first = POOL * pile.from_discards
        showing = Showing.of(pile)
        worths = [showing.worth(value, rules) for value in VALUES]
        chances = np.array(likelihoods_with_bet(pile, rules))
        chances += [0 if worth.kind.is_amble else LEAST_LIKELY for worth in worths]
        weights = guesses.weight[:, None] * guesses.counts[:, first : first + POOL] * chances
        weights = (weights / weights.sum()).ravel()
        sampled = guesses.sampled
        if np.count_nonzero(weights) > MOST_GUESSES:
            weights = rng.multinomial(2 * MOST_GUESSES, weights) / (2 * MOST_GUESSES)
            sampled = True
        (kept,) = np.nonzero(weights)
        rows, values = np.divmod(kept, POOL)
        counts = guesses.counts[rows]
        counts[range(len(rows)), first + values] -= 1
        paid = pile.bet * pay_table(rules)[list(map(ending, worths))][values]
        covered = np.column_stack([guesses.covered[rows], values])
        guesses = Guesses(weights[kept], counts, guesses.takings[rows] - paid, covered, sampled)
    return hidden, guesses


def options(view: View, rng: np.random.Generator) -> tuple[list[Option[Move]], DealersCase]:
    """Return the dealer's options, the best first and without reasons, and the case that supplies the reasons."""
    rules = view.rules
    shoe = Shoe.of(view)
    hidden, guesses = guess(view, rng)
    takings, counts = guesses.takings.T.copy(), guesses.counts.T.astype(float)
    known: dict[tuple[int, Count], Array] = {}

    @cache
    def stand(count: Count) -> Array:
        return np.asarray(takings[ending(count.worth(rules))])

    @cache
    def finished(count: Count) -> bool:
        return count.worth(rules).halves >= TOP

    def draw(count: Count, drawn: int, reach: Array, swaps: bool = False) -> Array:
        """Return the dealer's counters in each guess, with best play. `reach` is each guess's weight by now."""
        first = POOL * shoe.pool(how_many(drawn))
        gone = np.array([drawn >> 4 * slot & 15 for slot in range(first, first + POOL)])
        left = np.maximum(counts[first : first + POOL] - gone[:, None], 0)
        chances = left / np.maximum(left.sum(axis=0), 1)
        total = np.zeros(len(reach))
        for value in np.flatnonzero(left.any(axis=1)).tolist():
            after, now = count.plus(value), drawn + STEPS[first + value]
            if finished(after) or how_many(now) >= shoe.in_all:
                known[now, after] = stand(after)
            elif (now, after) not in known:
                reach_after = reach * chances[value]
                ways = [stand(after), draw(after, now, reach_after)]
                if swaps and after == ONE_FOUR:
                    ways.append(draw(Count(), now, reach_after, swaps))
                known[now, after] = max(ways, key=reach_after.dot)
            total += chances[value] * known[now, after]
        return total

    def results(move: Move) -> Array:
        if move.action is Action.STAND:
            return stand(view.pile.count)
        if move.action is Action.SWAP:
            return draw(Count(), 0, guesses.weight, rules.dealer_swaps_again)
        return draw(view.pile.count, 0, guesses.weight)

    def error(values: Array) -> float:
        spread = guesses.weight @ (values - guesses.weight @ values) ** 2
        return float(np.sqrt(spread / MOST_GUESSES)) if guesses.sampled else 0.0

    by_move = {move: results(move) for move in view.legal_moves()}
    known.clear()  # `draw` refers to itself, so these arrays would otherwise wait for the garbage collector.
    points = {move: float(guesses.weight @ values) for move, values in by_move.items()}
    ranked = sorted(points, key=lambda move: (-round(points[move], 9), move.action is not Action.STAND))
    stake = sum(pile.bet for piles in view.piles[:-1] for pile in piles if pile.status is not Status.BUST) or 1
    beliefs = [(pile, np.bincount(guesses.covered[:, n], guesses.weight, POOL)) for n, pile in enumerate(hidden)]
    best_first: list[Option[Move]] = [
        Option(
            move=move,
            points=points[move],
            error=error(by_move[move]),
            loss=max(0.0, round((points[ranked[0]] - points[move]) / stake, 9)),
            loss_error=error(by_move[ranked[0]] - by_move[move]) / stake,
            stake=stake,
            reasons=(),
        )
        for move in ranked
    ]
    return best_first, DealersCase(view, shoe, beliefs, takings @ guesses.weight)
