"""Tries each move in many guessed deals, and spends the most play-outs on the moves that are close."""

from collections.abc import Callable, Sequence

import numpy as np

from cards.euchre.advisor.assumptions import Assumptions
from cards.euchre.advisor.models.calling import Callers, bids_for
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.endings import USUAL
from cards.euchre.advisor.simulation.guesses import Guesses, guess_in_steps
from cards.euchre.advisor.simulation.lines import Lines, after_answer, after_bid, after_card, after_exchange
from cards.euchre.engine.deck import DECK, SUITS, Card
from cards.euchre.engine.moves import DEFEND, Exchange, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.view import View
from cards.euchre.solver.layout import BITS
from cards.grades import LEAST_LOSS, NOISE, Grade
from cards.pausing import Steps

BUDGET = 4200
"""How many play-outs may go to finding the best move."""
FIRST_ROUND = 1000
"""How many play-outs of the budget are shared out evenly among all the moves."""
CLEAR = 2.5
"""A move is dropped once it trails the best by this many standard errors."""
NO_MATTER = 0.004
"""A gain of this many points does not matter, so a move is also dropped once it is unlikely to gain more."""
FOR_GRADING = 8400
"""The most play-outs that are added for losses that another seed might grade very differently."""
WORTH_GRADING, FIRM = 0.08, 4.5
"""A loss of these points or more is tried further, while the budget lasts, until it is this many standard errors."""
_LEAST, _MOST = LEAST_LOSS[Grade.INACCURACY], LEAST_LOSS[Grade.MISTAKE]
APART = 3
"""A loss is tried until it is half this many standard errors inside the grade of inaccuracy, or this many from the
middle of that grade. So another seed does not put it on the other side."""
WIDE = (_MOST - _LEAST) / (2 * APART)
"""With a larger error than this after every guess, a loss at either edge of that grade gets as many guesses again."""

_Trial = Callable[[Array, Array], Steps[Lines]]


def guesses_for(view: View) -> int:
    """Return how many deals to guess, which as a rule is the most that one move is tried in.

    Bids get more, because two calls differ by more from deal to deal than two cards do.
    """
    return BUDGET // 2 if view.phase in (Phase.DISCARD, Phase.PLAY) else BUDGET


def try_moves(
    view: View, moves: Sequence[Move], callers: Callers, worth: Array, rng: np.random.Generator, assumed: Assumptions
) -> Steps[tuple[Guesses, dict[Move, Lines]]]:
    """Return the guessed deals, and how each move went in them.

    All moves meet the same guesses in the same order, and some meet more of them.
    """
    most = guesses_for(view)
    guesses = yield from guess_in_steps(view, most, callers, rng, assumed)
    yield
    trial = trial_of(view, moves, guesses, callers)
    lines: dict[int, Lines] = {}
    results: list[Array] = [np.empty(0, np.intp) for _ in moves]

    def extend(wanted: dict[int, int]) -> Steps[None]:
        """Play each move, given by its number, in further guesses until it has the wanted count."""
        yield
        deals = [np.arange(len(results[move]), count) for move, count in wanted.items()]
        sizes = list(map(len, deals))
        new = yield from trial(np.repeat(list(wanted), sizes), np.concatenate(deals))
        for move, size, end in zip(wanted, sizes, np.cumsum(sizes), strict=True):
            lines[move] = lines[move] + new[end - size : end] if move in lines else new[end - size : end]
            results[move] = lines[move].result

    rivals = np.arange(len(moves))
    done = 0
    more = FIRST_ROUND // len(moves)
    while more >= done // 8 and (len(rivals) > 1 or not done):  # Find the best move.
        done += more
        yield from extend(dict.fromkeys(rivals.tolist(), done))
        rivals = rivals[_still_close(worth[np.array([results[move] for move in rivals])])]
        more = min(done, (BUDGET - sum(map(len, results))) // len(rivals), BUDGET // 2 - done)

    best = max(rivals.tolist(), key=lambda move: worth[results[move]].mean())
    while (left := BUDGET - sum(map(len, results))) > -FOR_GRADING:  # Firm up the other moves' grades.
        wanted = {}
        for move, endings in enumerate(results):
            loss, error = _loss(endings, results[best], worth)
            if len(endings) < most and _needs_more_trials(loss, error, 2 * len(endings) <= left):
                wanted[move] = min(2 * len(endings), most)
            elif len(endings) == most and _at_an_edge(loss, error):
                wanted[move] = 2 * most
        if not wanted:
            break
        if max(wanted.values()) > len(guesses.discards):
            guesses = guesses.followed_by((yield from guess_in_steps(view, most, callers, rng, assumed)))
            trial = trial_of(view, moves, guesses, callers)
        yield from extend(wanted | {best: max(len(results[best]), *wanted.values())})
    return guesses, {move: lines[number] for number, move in enumerate(moves)}


def levelled(results: Array, longest: Array) -> Array:
    """Return a move's chance of each ending, corrected for the luck of the guesses that it met.

    A move that was dropped early met only the first guesses, which may have been kind or cruel to every move. So its
    trials are weighted to make the best move's results among them as common as they proved to be in all. So a move that
    always came out like the best is given no loss.
    """
    seen = longest[: len(results)]
    weights = np.bincount(longest)[seen] / np.bincount(seen)[seen]
    return np.asarray(np.bincount(results, weights, len(USUAL)) / weights.sum())


def try_once(view: View, moves: Sequence[Move], count: int, guesses: Guesses, callers: Callers) -> Steps[list[Lines]]:
    """Play each move in the first `count` guesses."""
    trial = trial_of(view, moves, guesses.some(slice(count)), callers)
    lines = yield from trial(np.repeat(np.arange(len(moves)), count), np.tile(np.arange(count), len(moves)))
    return [lines[start : start + count] for start in range(0, len(lines), count)]


def _loss(endings: Array, best: Array, worth: Array) -> tuple[float, float]:
    """Return a move's loss as it will be graded, and its standard error."""
    gaps = worth[best[: len(endings)]] - worth[endings]
    return round(float(worth[best].mean() - levelled(endings, best) @ worth), 9), float(gaps.std()) / len(gaps) ** 0.5


def _at_an_edge(loss: float, error: float) -> bool:
    """Return whether a noisy loss is excused only by its noise, or is only just a mistake."""
    return error > WIDE and (_LEAST <= loss <= NOISE * error or _MOST <= loss < _MOST + APART / 2 * error)


def _needs_more_trials(loss: float, error: float, can_spare: bool) -> bool:
    """Return whether a loss is still uncertain enough to deserve more play-outs."""
    is_inaccuracy = max(_LEAST, NOISE * error) + APART / 2 * error < loss < _MOST - APART / 2 * error
    on_the_line = not is_inaccuracy and abs(loss - (_LEAST + _MOST) / 2) < APART * error
    return on_the_line or (can_spare and WORTH_GRADING <= loss < FIRM * error)


def _still_close(values: Array) -> Array:
    """Return a flag for each move that may yet prove the best. `values` has a row of results for each move."""
    best = values.mean(axis=1).argmax()
    gaps = values[best] - values
    close = gaps.mean(axis=1) + NO_MATTER < CLEAR * gaps.std(axis=1) / values.shape[1] ** 0.5
    close[best] = True
    return np.asarray(close)


def trial_of(view: View, moves: Sequence[Move], guesses: Guesses, callers: Callers) -> _Trial:
    """Return a function that takes move numbers, and as many guess numbers, and plays out each pair."""
    hands, discards, styles = guesses
    upcard = np.full(len(discards), view.upcard.index)
    if view.phase is Phase.EXCHANGE:
        given = np.array([replay.deck_bits(move.cards if isinstance(move, Exchange) else ()) for move in moves])
        position = replay.position_of(view.seat, view)
        return lambda move, deal: after_exchange(callers, guesses.some(deal), upcard[deal], position, given[move])
    if view.phase is Phase.DEFENCE:
        defends = np.array([move == DEFEND for move in moves])
        nth = len(view.answers)
        return lambda move, deal: after_answer(
            callers, guesses.some(deal), replay.the_call(view, len(deal)), nth, defends[move]
        )
    if view.trump is None:
        bids = np.array([bids_for(view.upcard).index(move) for move in moves])
        return lambda move, deal: after_bid(callers, guesses.some(deal), upcard[deal], len(view.bids), bids[move])

    cards = np.array([BITS[view.trump][move.index] for move in moves if isinstance(move, Card)], np.int32)
    tables = replay.tables_now(view, hands, discards).played_by(styles)
    trick = {(seat - view.seat) % 4: 1 << card.index for seat, card in view.trick}
    seen = SUITS.index(view.trump), replay.position_of(view.seat, view), trick
    # Late in a deal many guesses are the same, and need playing only once.
    alike = tables.bookish.astype(np.int64) << len(DECK) | discards
    for hand in hands:
        _, firsts, alike = np.unique(alike << len(DECK) | hand, return_index=True, return_inverse=True)

    def play(move: Array, deal: Array) -> Steps[Lines]:
        cases, back = np.unique(firsts[alike[deal]] * len(cards) + move, return_inverse=True)
        distinct_tables, first_cards = tables[cases // len(cards)], cards[cases % len(cards)]
        lines = yield from after_card(callers.weights.play, distinct_tables, first_cards, *seen)
        return lines[back]

    return play
