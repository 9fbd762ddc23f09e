"""Searches computer play for positions that have a clear right answer, to use as exercises."""

from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count, islice
from math import inf
from typing import NamedTuple

from cards.advice import Advice
from cards.chance import Chance
from cards.euchre.advisor import advise_in_steps
from cards.euchre.advisor.assumptions import UNKNOWN_TABLE, USUAL
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.moves import PASS, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.view import View
from cards.grades import FAULT, NEAR, SURE, grade_of
from cards.pausing import Steps, run_steps

GAP_TO_ASK_ADVISOR = 0.15
"""The gap that the networks must see before the advisor is asked. It is doubled at a score, where they are rougher."""
CHEAP_PASS = 0.8
"""When only bids are wanted, players pass if it costs less than this. Otherwise a dealer would seldom be stuck."""
PATIENCE = (25, 200, 400)
"""How many clear positions to look at before dropping the last preference, then the one before it, and so on."""

Losses = Mapping[Move, float]
"""What each move gives up, compared with the best one."""
PositionTest = Callable[[View, Losses], bool]
"""A test of a position, given the mover's view and the loss of each move."""
GiveUpTest = Callable[[Deal], bool]
"""A test of whether to abandon a deal, because nothing wanted can come up in the rest of it."""


def _never(deal: Deal) -> bool:
    return False


@dataclass(frozen=True)
class Found:
    """A position with a clear answer, and the advisor's verdict on it."""

    deal: Deal
    """The deal, with the seats turned so that seat 0 is to move."""
    advice: Advice[Move]


class _Candidate(NamedTuple):
    """A position that the networks like, which the advisor has still to check."""

    deal: Deal
    view: View
    opinion: Losses
    tests: tuple[PositionTest, ...]


def gap(losses: Losses) -> float:
    """Return the least that any wrong move gives up, as a measure of how clear the answer is.

    It is 0 unless every move is plainly right or plainly wrong, and at least half are wrong.
    """
    wrong = [loss for loss in losses.values() if loss >= NEAR]
    return min(wrong) if 2 * len(wrong) >= len(losses) and min(wrong, default=0) >= FAULT else 0


def right_moves(losses: Losses) -> list[Move]:
    """Return the moves that are best or nearly so."""
    return [move for move, loss in losses.items() if loss < NEAR]


def self_play(
    chance: Chance,
    last: Phase,
    score: Score | None = None,
    rules: Rules = STANDARD,
    target: int = 10,
    spent: GiveUpTest = _never,
) -> Iterator[tuple[Deal, View, Losses]]:
    """Yield each decision, and the losses of its moves, as the networks play one deal after another without end.

    Each deal is played only through the phase `last`. With a `score`, only the decisions of seats 0 and 2 are yielded.
    """
    from cards.euchre.advisor.models import instinct

    phases = tuple(Phase)[: tuple(Phase).index(last) + 1]
    while True:
        deal = Deal.from_seed(chance.seed(), rules=rules)
        while deal.turn is not None and deal.phase in phases and len(deal.tricks) < 4 and not spent(deal):
            view = deal.view(deal.turn)
            losses = instinct.losses(view, score, target)
            if len(losses) > 1 and not (score and view.seat % 2):
                yield deal, view, losses
            shy = last is Phase.SECOND_ROUND and losses.get(PASS, inf) < CHEAP_PASS
            deal = deal.after(PASS if shy else min(losses, key=losses.__getitem__))


def find_clear(
    chance: Chance,
    last: Phase,
    needed: PositionTest,
    *preferences: PositionTest,
    score: Score | None = None,
    most: int | None = None,
    among: int = 1,
    closest: bool = False,
    rules: Rules = STANDARD,
    target: int = 10,
    spent: GiveUpTest = _never,
) -> Found | None:
    """Find a position that has a clear answer and passes `needed`, in any phase up to `last`.

    The quick networks sift the positions, and the advisor checks what they find. `preferences` are further tests, which
    are dropped from the last one back as the search goes on.

    Candidates are gathered `among` at a time. The one with the widest gap is checked first, or with `closest`, the one
    with the narrowest. Return None if `most` positions go by without a find.
    """
    # After a pause, the caller starts again with a new `chance`. So the search draws from a copy that it keeps.
    own_chance = chance.copy()
    positions = islice(self_play(own_chance, last, score, rules, target, spent), most)
    least_gap = 2 * GAP_TO_ASK_ADVISOR if score else GAP_TO_ASK_ADVISOR
    looked = count()

    def gather() -> Steps[list[_Candidate]]:
        batch = []
        for deal, view, opinion in positions:
            losses = {move: loss for move, loss in opinion.items() if loss < inf}  # Without a pointless loner.
            if gap(losses) >= least_gap and needed(view, losses):
                dropped = bisect(PATIENCE, next(looked) // among)
                tests = (needed, *preferences[: max(0, len(preferences) - dropped)])
                if all(test(view, losses) for test in tests):
                    batch.append(_Candidate(deal, view, losses, tests))
            yield
            if len(batch) == among:
                break
        return sorted(batch, key=lambda candidate: gap(candidate.opinion), reverse=not closest)

    def search() -> Steps[tuple[Found | None, Chance]]:
        while batch := (yield from gather()):
            for deal, view, opinion, tests in batch:
                turned = from_seat(deal, view.seat)
                seed = own_chance.seed()
                for assumed in (USUAL, UNKNOWN_TABLE):  # The second is slower, and so comes only after the first.
                    advice = yield from advise_in_steps(turned.view(0), score, target, seed, assumed)
                    if not _is_clear(advice, view, opinion, tests):
                        break
                else:
                    return Found(turned, advice), own_chance
                yield
        return None, own_chance

    found, used_chance = run_steps((find_clear, chance.state, last), search())
    chance.state = used_chance.state
    return found


def depends_on_the_table(advice: Advice[Move]) -> bool:
    """Say whether some move is a mistake at most tables, but a good move at an ordinary one."""
    return any(option.excuse and not grade_of(option).is_fault for option in advice.options)


def _is_clear(advice: Advice[Move], view: View, opinion: Losses, tests: tuple[PositionTest, ...]) -> bool:
    """Say whether the advisor finds every move plainly right or wrong, in a position that still passes the tests."""
    options = [option for option in advice.options if option.move in opinion]
    losses = {option.move: option.loss for option in options}
    sure = all(option.loss < NEAR or option.loss > SURE * option.loss_error for option in options)
    fits = sure and gap(losses) and all(test(view, losses) for test in tests[:2])
    return bool(fits) and not depends_on_the_table(advice)


def from_seat(deal: Deal, seat: int) -> Deal:
    """Return the same deal with the table turned so that this seat is seat 0."""
    hands = deal.dealt[seat:] + deal.dealt[:seat]
    return Deal.from_cards(hands, deal.kitty, (deal.dealer - seat) % 4, deal.rules).after_all(deal.moves)
