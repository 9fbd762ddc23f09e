"""Lab 3: a bidding rule. The networks play everyone's cards, so only the calling differs."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean, stdev
from typing import Any

from cards.errors import IllegalMove
from cards.euchre import Deal, View, advise
from cards.euchre.advisor.models import instinct
from cards.euchre.diagram import Diagram
from cards.euchre.engine.moves import PASS, Move, read_move
from cards.euchre.players.regulars import BOLD, BOOKISH, CAREFUL, Level
from cards.labs.finding import Counterexample, Finding, answer, misfit
from cards.reasons import because

Rule = Callable[[View], Any]
DEALS, MOST_LOST = 300, 0.13
"""A rule passes if, by the networks' reckoning, its bids in so many deals give up no more than these points each."""
ADVISOR = "advisor"
RIVALS: dict[str, Callable[[View], Move]] = {
    **{each.name: partial(each.choose, level=Level.CLUB, seed=1) for each in (BOLD, CAREFUL, BOOKISH)},
    ADVISOR: lambda view: advise(view, seed=1).best,
}


def bid_of(rule: Rule, view: View) -> Move:
    given = answer(table := Diagram.of(view), rule, view)
    try:
        view.after(given)
    except IllegalMove as refusal:
        raise misfit(table, given, refusal.reason) from None
    return read_move(given)


def check(rule: Rule) -> Finding:
    views = [view for seed in range(DEALS) for view in _turns(Deal.from_seed(f"lab/{seed}"))]
    views += [Deal.from_seed(f"lab/{seed}", 0).after_all([PASS] * 7).view(0) for seed in range(DEALS // 20)]
    losses = [(instinct.losses(view)[bid := bid_of(rule, view)], view, bid) for view in views]
    lost, (_, view, bid) = fmean(loss for loss, *_ in losses), max(losses, key=lambda each: each[0])
    advice, told = advise(view, seed=1), [because("lab-bids-lose", count=len(views), loss=lost, most=MOST_LOST)]
    if advice.best != bid:
        told += [because("lab-worst-bid", move=bid, best=advice.best, loss=advice.option(bid).loss)]
        told += advice.option(bid).idea
    if lost > MOST_LOST:
        raise Counterexample(Diagram.of(view), *told)
    return Finding(True, tuple(told), Diagram.of(view))


def _turns(deal: Deal) -> Iterator[View]:
    while deal.turn is not None and deal.contract is None:
        yield (view := deal.view(deal.turn))
        deal = deal.after(instinct.choose(view))


def duplicate(rule: Rule, rival: str, number: int) -> float:
    """The rule's points in one deal, averaged over holding each side's cards."""

    def points(side: int) -> int:
        deal = Deal.from_seed(f"match/{number}")
        while deal.turn is not None:
            view = deal.view(deal.turn)
            caller = partial(bid_of, rule) if deal.turn % 2 == side else RIVALS[rival]
            deal = deal.after(instinct.choose(view) if deal.contract else caller(view))
        assert deal.points
        return deal.points[side] - deal.points[1 - side]

    return (points(0) + points(1)) / 2


def mean_and_error(results: list[float]) -> tuple[float, float]:
    return fmean(results), stdev(results) / len(results) ** 0.5
