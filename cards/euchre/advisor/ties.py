"""Finds the moves that are worth the same, and chooses among them as a good partner would."""

from cards.euchre.engine.bowers import of_suit, strength
from cards.euchre.engine.deck import SUITS, Card
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import partner_of
from cards.euchre.engine.tricks import winning_play, would_win
from cards.euchre.engine.view import View


def equal_moves(view: View) -> dict[Move, Move]:
    """Map each legal move to the one that stands for it.

    Cards *touch* when no live card ranks between them. Touching cards count as one move.
    """
    legal = view.legal_moves()
    if view.trump is None or view.phase is Phase.DEFENCE:
        return {move: move for move in legal}
    best = (winning_play(view.trick, view.trump).card,) if view.trick else ()
    stands_for: dict[Move, Move] = {}
    for suit in SUITS:
        runs: list[list[Card]] = [[]]
        for card in of_suit((*view.hand, *view.still_out, *best), suit, view.trump):
            if card in legal:
                runs[-1].append(card)
            else:
                runs.append([])
        for run in filter(None, runs):
            stands_for |= dict.fromkeys(run, run[0] if _shows_partner(view, run[0]) else run[-1])
    return stands_for


def _shows_partner(view: View, card: Card) -> bool:
    """Return whether the card takes the lead in a trick to which the partner has yet to play.

    That partner should see that the trick is safe, and so not waste a card on it.
    """
    assert view.contract is not None
    partner = partner_of(view.seat)
    waiting = partner not in view.contract.absent and all(play.seat != partner for play in view.trick)
    return view.phase is Phase.PLAY and waiting and would_win(card, view.trick, view.contract.trump)


def thrift(view: View, move: Move) -> int:
    """Return a sort key that breaks ties between moves with the same results: the modest bid or cheaper card first."""
    if isinstance(move, Bid):
        return (move != PASS) + move.alone
    return strength(move, view.trump) if isinstance(move, Card) else sum(card.rank for card in move.cards)
