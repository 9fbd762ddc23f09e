"""Finding positions from plausible play that have a clear answer."""

from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count, islice
from math import inf

from cards.advice import Advice
from cards.chance import Chance
from cards.euchre.advisor import advise
from cards.euchre.advisor.models import instinct
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.moves import PASS, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.view import View
from cards.grades import FAULT, NEAR, SURE

SIEVE = 0.15
"""The gap that the networks must see before the advisor is asked. They are rougher by the score, and need twice it."""
SHYNESS = 0.8
"""When only bids are wanted, players pass if it costs less than this. The networks seldom leave a dealer stuck."""
PATIENCE = (25, 200, 400)
"""Clear positions to look at before the last wish is dropped, then the one before it, and so on."""

Losses = Mapping[Move, float]
Wish = Callable[[View, Losses], bool]
Spent = Callable[[Deal], bool]
"""Whether nothing that is wanted can come up in the rest of a deal."""


def _never(deal: Deal) -> bool:
    return False


@dataclass(frozen=True)
class Found:
    deal: Deal
    """With the seats turned so that seat 0 is to move."""
    advice: Advice[Move]


def gap(losses: Losses) -> float:
    """The least that a wrong move gives up; 0 unless every move is plainly right or wrong, and half are wrong."""
    wrong = [loss for loss in losses.values() if loss >= NEAR]
    return min(wrong) if 2 * len(wrong) >= len(losses) and min(wrong, default=0) >= FAULT else 0


def right_moves(losses: Losses) -> list[Move]:
    return [move for move, loss in losses.items() if loss < NEAR]


def self_play(
    chance: Chance,
    last: Phase,
    score: Score | None = None,
    rules: Rules = STANDARD,
    target: int = 10,
    spent: Spent = _never,
) -> Iterator[tuple[Deal, View, Losses]]:
    """Without end: each choice in the networks' play, up to some phase of each deal, with their opinion of it."""
    phases = tuple(Phase)[: tuple(Phase).index(last) + 1]
    while True:
        deal = Deal.from_seed(chance.seed(), rules=rules)
        while deal.turn is not None and deal.phase in phases and len(deal.tricks) < 4 and not spent(deal):
            view = deal.view(deal.turn)
            losses = instinct.losses(view, score, target)
            if len(losses) > 1 and not (score and view.seat % 2):
                yield deal, view, losses
            shy = last is Phase.SECOND_ROUND and losses.get(PASS, inf) < SHYNESS
            deal = deal.after(PASS if shy else min(losses, key=losses.__getitem__))


def find_clear(
    chance: Chance,
    last: Phase,
    needed: Wish,
    *wishes: Wish,
    score: Score | None = None,
    most: int | None = None,
    among: int = 1,
    closest: bool = False,
    rules: Rules = STANDARD,
    target: int = 10,
    spent: Spent = _never,
) -> Found | None:
    """The quick networks sift the positions, and the advisor checks their find.

    Wishes are dropped from the last as the search wears on. Of `among` finds, the one with the widest gap is checked
    first, or the `closest`. None if `most` positions have gone by.
    """

    def sifted() -> Iterator[tuple[Deal, View, Losses, tuple[Wish, ...]]]:
        looked = count()
        for deal, view, opinion in islice(self_play(chance, last, score, rules, target, spent), most):
            losses = {move: loss for move, loss in opinion.items() if loss < inf}  # Without a pointless loner.
            if gap(losses) >= (2 if score else 1) * SIEVE and needed(view, losses):
                kept = (needed, *wishes[: max(0, len(wishes) - bisect(PATIENCE, next(looked) // among))])
                if all(wish(view, losses) for wish in kept):
                    yield deal, view, losses, kept

    finds = sifted()
    while some := sorted(islice(finds, among), key=lambda find: gap(find[2]), reverse=not closest):
        for deal, view, opinion, kept in some:
            turned = from_seat(deal, view.seat)
            advice = advise(turned.view(0), score, target, chance.seed())
            options = [option for option in advice.options if option.move in opinion]
            losses = {option.move: option.loss for option in options}
            sure = all(option.loss < NEAR or option.loss > SURE * option.loss_error for option in options)
            if sure and gap(losses) and all(wish(view, losses) for wish in kept[:2]):
                return Found(turned, advice)
    return None


def from_seat(deal: Deal, seat: int) -> Deal:
    """The same deal, with this seat as seat 0."""
    hands = deal.dealt[seat:] + deal.dealt[:seat]
    return Deal.from_cards(hands, deal.kitty, (deal.dealer - seat) % 4, deal.rules).after_all(deal.moves)
