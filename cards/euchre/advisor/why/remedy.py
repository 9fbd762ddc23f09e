"""The short sentence that follows a fault and says what to do instead."""

from cards.euchre.bowers import suit_in_play
from cards.euchre.deck import Card
from cards.euchre.moves import DEFEND, Bid, Exchange, Move
from cards.euchre.record import Phase
from cards.euchre.tricks import would_win
from cards.euchre.view import View
from cards.reasons import Reason, because

WITH_A_PURPOSE = {
    "draws-trumps": "do-draw",
    "draws-with-top": "do-draw",
    "draws-to-protect": "do-draw",
    "draws-two-for-one": "do-draw",
    "cashes": "do-cash",
    "partner-has-shown-out": "do-lead-for-a-ruff",
    "partner-may-ruff": "do-lead-for-a-ruff",
    "leads-to-partner": "do-lead-to-partner",
    "drives-out": "do-drive-out",
    "makes-void": "do-make-void",
    "stops-the-march": "do-stop-the-march",
    "secures-trick": "do-take",
    "takes-trick": "do-take",
    "takes-third-trick": "do-take",
    "wins-cheaply": "do-take",
    "is-enough": "do-take",
    "nothing-beats-the-right": "do-take",
}
"""For a merit of the best card, the remedy that gives its purpose in a few words."""
SAID_ALREADY = {
    "do-cash": {"delays-a-winner"},
    "do-lead-for-a-ruff": {"misses-partners-ruff"},
    "do-make-void": {"keeps-no-void"},
    "do-take": {"gives-up-trick"},
}
"""For a remedy, the faults that it would only repeat."""


def remedy(view: View, best: Move, worse: Move, fault: Reason | None = None, merit: Reason | None = None) -> Reason:
    """Return the instruction to make the best move. It adds the move's purpose unless the fault has given it."""
    if isinstance(best, Exchange):
        return because("do-exchange", move=best, cards=best.cards)
    if isinstance(best, Bid):
        return because(_for_a_bid(view, best, worse), move=best, suit=best.suit)
    if fault and merit and (kind := WITH_A_PURPOSE.get(merit.kind)) and fault.kind not in SAID_ALREADY.get(kind, ()):
        return because(kind, **merit.facts)
    return because(_for_a_card(view, best, worse), card=best)


def _for_a_bid(view: View, best: Bid, worse: Move) -> str:
    first_round, deals = view.phase is Phase.FIRST_ROUND, view.seat == view.dealer
    if best == DEFEND:
        return "do-defend"
    if best.suit is None:
        return "do-turn-down" if first_round and deals else "do-pass"
    if best.alone:
        return "do-go-alone" if first_round or worse == Bid(best.suit) else "do-go-alone-in"
    if worse == Bid(best.suit, alone=True):
        return "do-keep-partner"
    if first_round:
        return "do-pick-up" if deals else "do-order-up"
    return "do-call"


def _for_a_card(view: View, best: Card, worse: Move) -> str:
    assert view.trump and isinstance(worse, Card)
    if view.phase is Phase.DISCARD:
        return "do-discard"
    if not view.trick:
        return "do-lead"
    led, own, other = (suit_in_play(card, view.trump) for card in (view.trick[0].card, best, worse))
    trumps_in = own == view.trump and view.trump not in (led, other) and would_win(best, view.trick, view.trump)
    return "do-trump" if trumps_in else "do-play"
