"""Checks lab 3, a Euchre bidding rule. The neural networks play everyone's cards, so only the bidding differs."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import Any

from cards.errors import IllegalMove
from cards.euchre import Deal, View, advise
from cards.euchre.advisor.models import instinct
from cards.euchre.bots import match
from cards.euchre.diagram import Diagram
from cards.euchre.engine.moves import PASS, Move, read_move
from cards.euchre.players.regulars import BOLD, BOOKISH, CAREFUL, Level
from cards.labs.finding import Counterexample, Finding, answer, misfit
from cards.reasons import because

Rule = Callable[[View], Any]
DEALS, MOST_LOST = 300, 0.13
"""A rule passes if its bids in `DEALS` hands lose at most `MOST_LOST` points each, as the networks judge them."""
ADVISOR = "advisor"
RIVALS: dict[str, Callable[[View], Move]] = {
    **{regular.name: partial(regular.choose, level=Level.CLUB, seed=1) for regular in (BOLD, CAREFUL, BOOKISH)},
    ADVISOR: lambda view: advise(view, seed=1).best,
}


def bid_of(rule: Rule, view: View) -> Move:
    """Return the bid that the learner's rule makes. Raises `Counterexample` if it fails or is illegal."""
    table = Diagram.of(view)
    given = answer(table, rule, view)
    try:
        view.after(given)
    except IllegalMove as refusal:
        raise misfit(table, given, refusal.reason) from None
    return read_move(given)


def check(rule: Rule) -> Finding:
    """Check a bidding rule by its average loss over many hands, and show its worst bid."""
    views = [view for seed in range(DEALS) for view in _turns(Deal.from_seed(f"lab/{seed}"))]
    views += [Deal.from_seed(f"lab/{seed}", 0).after_all([PASS] * 7).view(0) for seed in range(DEALS // 20)]
    losses = []
    for view in views:
        loss_by_bid = instinct.losses(view)
        bid = bid_of(rule, view)
        losses.append((loss_by_bid[bid], view, bid))
    lost = fmean(loss for loss, *_ in losses)
    _, view, bid = max(losses, key=lambda row: row[0])
    advice = advise(view, seed=1)
    reasons = [because("lab-bids-lose", count=len(views), loss=lost, most=MOST_LOST)]
    if advice.best != bid:
        reasons += [because("lab-worst-bid", move=bid, best=advice.best, loss=advice.option(bid).loss)]
        reasons += advice.option(bid).idea
    if lost > MOST_LOST:
        raise Counterexample(Diagram.of(view), *reasons)
    return Finding(True, tuple(reasons), Diagram.of(view))


def _turns(deal: Deal) -> Iterator[View]:
    """Yield the bidder's view at each turn of the bidding, as the networks bid the hand."""
    while deal.turn is not None and deal.contract is None:
        view = deal.view(deal.turn)
        yield view
        deal = deal.after(instinct.choose(view))


def duplicate(rule: Rule, rival: str, numbers: range) -> list[float]:
    """Return the rule's net points against a rival in some hands of a match, each averaged over both teams' cards."""
    ours, theirs = _with_club_card_play(partial(bid_of, rule)), _with_club_card_play(RIVALS[rival])
    result = match(ours, theirs, len(numbers), seed=f"match/{numbers.start}", progress=False)
    return [row["points"] for row in result.rows()]


def _with_club_card_play(bidder: Callable[[View], Move]) -> Callable[[View], Move]:
    return lambda view: instinct.choose(view) if view.contract else bidder(view)
