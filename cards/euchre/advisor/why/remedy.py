"""Chooses the short sentence that follows a fault and says what to do instead."""

from cards.euchre.engine.bowers import suit_in_play, trumps_in
from cards.euchre.engine.deck import Card
from cards.euchre.engine.moves import DEFEND, Bid, Exchange, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.tricks import would_win
from cards.euchre.engine.view import View
from cards.reasons import Reason, because

WITH_A_PURPOSE = {
    "draws-trumps": "do-draw",
    "draws-with-top": "do-draw",
    "draws-to-protect": "do-draw",
    "draws-two-for-one": "do-draw",
    "cashes": "do-cash",
    "partner-has-shown-out": "do-lead-for-a-ruff",
    "partner-may-ruff": "do-lead-for-a-ruff",
    "drives-out": "do-drive-out",
    "makes-void": "do-make-void",
    "stops-the-march": "do-take",
    "secures-trick": "do-take",
    "takes-trick": "do-take",
    "takes-third-trick": "do-take",
    "wins-cheaply": "do-take",
    "is-enough": "do-take",
    "nothing-beats-the-right": "do-take",
}
"""For a merit of the best card, the remedy that gives its purpose in a few words."""
SAID_ALREADY = {
    "do-draw": {"leads-too-low"},
    "do-drive-out": {"leads-too-low"},
    "do-lead-for-a-ruff": {
        "misses-partners-ruff",
        "leads-too-low",
        "leads-a-short-suit",
        "gives-them-a-ruff",
        "into-a-void",
        "lead-gets-ruffed",
        "partner-ruffs-it",
    },
    "do-make-void": {"keeps-no-void"},
    "do-take": {"gives-up-trick", "leads-too-low"},
}
"""For a remedy, the faults that it would only repeat."""
ONLY_AGAINST_A_LONER = ("alone-too-thin", "alone-not-enough", "alone-with-losers", "alone-falls-short")
"""Faults that leave open whether to call with a partner."""


def remedy(view: View, best: Move, worse: Move, fault: Reason | None = None, merit: Reason | None = None) -> Reason:
    """Return the instruction to make the best move. It adds the move's purpose unless the fault has given it."""
    if isinstance(best, Exchange):
        return because("do-exchange", move=best, cards=best.cards)
    if isinstance(best, Bid):
        return _bid_remedy(view, best, worse, fault)
    if fault and fault.kind == "delays-a-winner":
        return because("do-lead-now", card=best)
    if fault and merit:
        kind = WITH_A_PURPOSE.get(merit.kind)
        if kind and fault.kind not in SAID_ALREADY.get(kind, ()):
            if kind == "do-take" and not view.trick:
                kind = "do-lead-the-best"
            return because(kind, **merit.facts)
    return because(_card_key(view, best, worse), card=best)


def _bid_remedy(view: View, best: Bid, worse: Move, fault: Reason | None) -> Reason:
    """Return the instruction to make a bid, with what the fault leaves unexplained about choosing that one."""
    kind = _bid_key(view, best, worse)
    cards = trumps_in(view.hand, best.suit) if best.suit else ()
    if fault and isinstance(worse, Bid) and worse.suit:
        is_tempting = len(trumps_in(view.hand, worse.suit)) > 1 and Bid(worse.suit) in view.legal_moves()
        if best.suit is None and fault.kind in ONLY_AGAINST_A_LONER and is_tempting:
            kind = f"{kind}-anyway"
        elif kind == "do-call" and best.suit and best.suit not in fault.facts.values() and cards:
            return because("do-call-with", move=best, suit=best.suit, cards=cards)
    return because(kind, move=best, suit=best.suit)


def _bid_key(view: View, best: Bid, worse: Move) -> str:
    first_round = view.phase is Phase.FIRST_ROUND
    is_dealer = view.seat == view.dealer
    if best == DEFEND:
        return "do-defend"
    if best.suit is None:
        return "do-turn-down" if first_round and is_dealer else "do-pass"
    if best.alone:
        return "do-go-alone" if first_round or worse == Bid(best.suit) else "do-go-alone-in"
    if worse == Bid(best.suit, alone=True):
        return "do-keep-partner"
    if first_round:
        return "do-pick-up" if is_dealer else "do-order-up"
    return "do-call"


def _card_key(view: View, best: Card, worse: Move) -> str:
    assert view.trump and isinstance(worse, Card)
    if view.phase is Phase.DISCARD:
        return "do-discard"
    if not view.trick:
        return "do-lead"
    led, best_suit, worse_suit = (suit_in_play(card, view.trump) for card in (view.trick[0].card, best, worse))
    is_trumping = (
        best_suit == view.trump and view.trump not in (led, worse_suit) and would_win(best, view.trick, view.trump)
    )
    return "do-trump" if is_trumping else "do-play"
