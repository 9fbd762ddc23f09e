"""Why a discard or a play is worth what it is."""

from collections.abc import Iterator

from cards.advice import Option
from cards.euchre import thumb
from cards.euchre.advisor import ties
from cards.euchre.bidding import Contract
from cards.euchre.bowers import of_suit, strength, suit_in_play, trumps_in
from cards.euchre.deck import Card, Rank, Suit
from cards.euchre.moves import Move
from cards.euchre.record import Phase, without
from cards.euchre.scoring import Result
from cards.euchre.seats import partner_of, side_of
from cards.euchre.tricks import winning_play, would_win
from cards.euchre.view import View
from cards.reasons import Reason, because


def explain(view: View, option: Option[Move], best: Option[Move]) -> Iterator[Reason]:
    """What the card does, then how the deal goes after it."""
    card, contract = option.move, view.contract
    assert isinstance(card, Card) and contract is not None
    making = side_of(contract.maker) == side_of(view.seat)
    if len(view.legal_moves()) == 1:
        yield because("only-card", card=card)
    elif view.phase is Phase.DISCARD:
        yield _discard(view, card, contract.trump)
    elif view.trick:
        yield _follow(view, card, contract)
    else:
        yield _lead(view, card, contract.trump, making)
    equal = ties.equal_moves(view)
    if card != best.move and equal[card] == equal[best.move]:
        yield because("touching-cards", card=card, best=best.move)
    sign = 1 if making else -1
    march = option.outcomes.get(sign * Result.of(5, contract.alone).value, 0.0)
    euchred = option.outcomes.get(sign * Result.EUCHRED.value, 0.0)
    yield because("making-odds" if making else "defending-odds", march=march, euchred=euchred)


def _discard(view: View, card: Card, trump: Suit) -> Reason:
    suit, kept = suit_in_play(card, trump), without(view.hand, card)
    if suit == trump:
        return because("discard-trump", card=card)
    if card.rank == Rank.ACE:
        return because("discard-ace", card=card)
    if rest := of_suit(kept, suit, trump):
        return because("discard-no-void", card=card, suit=suit, cards=rest)
    return because("discard-makes-void" if trumps_in(kept, trump) else "discard-singleton", card=card, suit=suit)


def _lead(view: View, card: Card, trump: Suit, making: bool) -> Reason:
    suit = suit_in_play(card, trump)
    higher = tuple(out for out in of_suit(view.still_out, suit, trump) if strength(out, trump) > strength(card, trump))
    if suit != trump:
        return (
            because("lead-beatable", card=card, cards=higher) if higher else because("lead-top", card=card, suit=suit)
        )
    if not trumps_in(view.still_out, trump):
        return because("lead-last-trumps", card=card)
    if not higher:
        return because("lead-top-trump", card=card)
    return because("lead-draws-trumps" if making else "lead-spends-trump", card=card, cards=higher)


def _follow(view: View, card: Card, contract: Contract) -> Reason:
    trump = contract.trump
    best, suit = winning_play(view.trick, trump), suit_in_play(card, trump)
    wins = would_win(card, view.trick, trump)
    if best.seat == partner_of(view.seat):
        return because("overtakes-partner" if wins else "partner-is-winning", card=card, best=best.card)
    if not wins:
        could = any(would_win(other, view.trick, trump) for other in view.legal_moves() if isinstance(other, Card))
        return because("declines-trick" if could else "cannot-win", card=card, best=best.card)
    if len(view.trick) == (2 if contract.alone else 3):
        return because("takes-trick", card=card, best=best.card)
    if suit != suit_in_play(view.trick[0].card, trump):
        return because("ruffs", card=card, best=best.card)
    return because(
        "follows-with-top" if thumb.is_highest_out(view, card) else "beats-so-far", card=card, best=best.card
    )
