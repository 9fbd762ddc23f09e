"""The dealer's own choices, against the players' open cards, bets and likely covered cards.

Every way for the covered cards to lie is weighed by `reading`. The dealer's best play is then found by memoised
recursion over all of them at once, so a card that is drawn also tells on the ones that are covered.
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
    """A row for each."""

    weight: Array
    counts: Array
    """The cards left to draw."""
    takings: Array
    """The dealer's counters, for each of their endings."""
    covered: Array
    """The value of each covered card."""
    sampled: bool = False


def guess(view: View, rng: np.random.Generator) -> tuple[list[Pile], Guesses]:
    """The piles with a covered card, and the ways that those may lie."""
    rules, piles = view.rules, [pile for own in view.piles[:-1] for pile in own]
    hidden = [pile for pile in piles if pile.status is Status.STOOD and pile.covered is not None]
    sure = sum(pile.bet for pile in piles if pile.status is Status.BUST)
    takings = sure - owed_to([pile for pile in piles if pile not in hidden], rules)
    found = Guesses(np.ones(1), np.array([Shoe.of(view).counts]), takings[None], np.empty((1, 0), int))
    for pile in hidden:
        first, showing = POOL * pile.from_discards, Showing.of(pile)
        worths = [showing.worth(value, rules) for value in VALUES]
        chances = np.array(likelihoods_with_bet(pile, rules))
        chances += [LEAST_LIKELY * (not worth.kind.is_amble) for worth in worths]
        weights = found.weight[:, None] * found.counts[:, first : first + POOL] * chances
        weights, sampled = (weights / weights.sum()).ravel(), found.sampled
        if np.count_nonzero(weights) > MOST_GUESSES:
            weights, sampled = rng.multinomial(2 * MOST_GUESSES, weights) / (2 * MOST_GUESSES), True
        (kept,) = np.nonzero(weights)
        rows, values = np.divmod(kept, POOL)
        counts = found.counts[rows]
        counts[range(len(rows)), first + values] -= 1
        paid = pile.bet * pay_table(rules)[list(map(ending, worths))][values]
        covered = np.column_stack([found.covered[rows], values])
        found = Guesses(weights[kept], counts, found.takings[rows] - paid, covered, sampled)
    return hidden, found


def options(view: View, rng: np.random.Generator) -> tuple[list[Option[Move]], DealersCase]:
    """The best first, without reasons, and where to find those."""
    rules, shoe, (hidden, guesses) = view.rules, Shoe.of(view), guess(view, rng)
    takings, counts = guesses.takings.T.copy(), guesses.counts.T.astype(float)
    known: dict[tuple[int, Count], Array] = {}

    @cache
    def stand(count: Count) -> Array:
        return np.asarray(takings[ending(count.worth(rules))])

    @cache
    def finished(count: Count) -> bool:
        return count.worth(rules).halves >= TOP

    def draw(count: Count, drawn: int, reach: Array, swaps: bool = False) -> Array:
        """The dealer's counters in each guess, playing best on average. `reach` is each guess's weight by now."""
        first = POOL * shoe.pool(how_many(drawn))
        gone = np.array([drawn >> 4 * slot & 15 for slot in range(first, first + POOL)])
        left = np.maximum(counts[first : first + POOL] - gone[:, None], 0)
        chances, total = left / np.maximum(left.sum(axis=0), 1), np.zeros(len(reach))
        for value in np.flatnonzero(left.any(axis=1)).tolist():
            after, now = count.plus(value), drawn + STEPS[first + value]
            if finished(after) or how_many(now) >= shoe.in_all:
                known[now, after] = stand(after)
            elif (now, after) not in known:
                there = reach * chances[value]
                ways = [stand(after), draw(after, now, there)]
                if swaps and after == ONE_FOUR:
                    ways.append(draw(Count(), now, there, swaps))
                known[now, after] = max(ways, key=there.dot)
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

    each = {move: results(move) for move in view.legal_moves()}
    points = {move: float(guesses.weight @ values) for move, values in each.items()}
    ranked = sorted(points, key=lambda move: (-round(points[move], 9), move.action is not Action.STAND))
    stake = sum(pile.bet for own in view.piles[:-1] for pile in own if pile.status is not Status.BUST) or 1
    beliefs = [(pile, np.bincount(guesses.covered[:, n], guesses.weight, POOL)) for n, pile in enumerate(hidden)]
    return [
        Option(
            move=move,
            points=points[move],
            error=error(each[move]),
            loss=max(0.0, round((points[ranked[0]] - points[move]) / stake, 9)),
            loss_error=error(each[ranked[0]] - each[move]) / stake,
            stake=stake,
            reasons=(),
        )
        for move in ranked
    ], DealersCase(view, shoe, beliefs, takings @ guesses.weight)
