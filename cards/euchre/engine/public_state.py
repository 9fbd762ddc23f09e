"""What the whole table knows about a deal, and the one place that decides whether a move is legal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from cards.errors import BadNotation, IllegalMove
from cards.euchre.engine import farmers_hand
from cards.euchre.engine.bidding import (
    LAST_TURN,
    TURNS_IN_A_ROUND,
    Contract,
    dealer_takes_upcard,
    legal_bids,
    refuse_bid,
)
from cards.euchre.engine.deck import Card, Suit
from cards.euchre.engine.moves import DEFEND, PASS, Bid, Exchange, Move, read_move
from cards.euchre.engine.rules import LONE_DEFENCE_POINTS, Rules
from cards.euchre.engine.scoring import Result, Score
from cards.euchre.engine.seats import left_of, next_in_play, partner_of, side_of
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL, Play, Trick, playable, refuse_play, winning_play
from cards.immutable import Immutable
from cards.pictures import Hand
from cards.reasons import because


class Phase(StrEnum):
    """The stage that a hand has reached. The members are in the order of play.

    >>> from cards import euchre
    >>> euchre.Deal.from_seed(1).after_all(["pass"] * 4).phase is euchre.Phase.SECOND_ROUND
    True
    """

    EXCHANGE = "exchange"
    FIRST_ROUND = "first round"
    SECOND_ROUND = "second round"
    DEFENCE = "defence"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


HOUSE_PHASES = (Phase.EXCHANGE, Phase.DEFENCE)
"""The phases that only house rules have."""
_PLAY = Phase.PLAY
"""Every move checks for this phase, and a plain name is much quicker to look up than a member of an enum."""


@dataclass(frozen=True, kw_only=True)
class PublicState(Immutable):
    """The public part of a deal. A `Deal` adds every hand to it, and a `View` adds one."""

    rules: Rules
    dealer: int
    upcard: Card
    turn: int | None
    """The seat to move, or None when the deal is over."""
    phase: Phase = Phase.FIRST_ROUND
    bids: tuple[Bid, ...] = ()
    """The bids so far, in order, starting at the dealer's left."""
    contract: Contract | None = None
    answers: tuple[Bid, ...] = ()
    """The defenders' answers to a lone maker, starting at the maker's left, where a defender may go alone."""
    farmer: int | None = None
    """The seat that has exchanged cards of a farmer's hand, if any."""
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick = ()
    """The trick in progress."""
    tricks_won: tuple[int, ...] = (0, 0, 0, 0)
    """The number of tricks that each seat has won."""

    @property
    def trump(self) -> Suit | None:
        """The trump suit, or None until it is called."""
        return self.contract.trump if self.contract else None

    @property
    def lead(self) -> Card | None:
        """The first card of the trick in progress, or None."""
        return self.trick[0].card if self.trick else None

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far, in order, each with its seat."""
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick)

    @property
    def upcard_taken(self) -> bool:
        """Whether the dealer has picked up the upcard."""
        if self.contract is None or self.phase is Phase.DEFENCE:
            return False
        return dealer_takes_upcard(self.contract, self.upcard, self.dealer)

    @property
    def result(self) -> Result | None:
        """How the hand ended (E5). It is None until the hand is over, and when everyone passed."""
        if self.phase is not Phase.OVER or self.contract is None:
            return None
        return Result.of(self.tricks_of(self.contract.maker), self.contract.alone)

    @property
    def points(self) -> Score | None:
        """The points that each team scored. It is None until the hand is over, and (0, 0) when everyone passed."""
        if self.contract and (result := self.result):
            usual = result.points(side_of(self.contract.maker))
            if not self.contract.alone or result is Result.MADE:
                return usual
            euchre = self.rules.lone_euchre_points if self.contract.defender is None else LONE_DEFENCE_POINTS
            worth = euchre if result is Result.EUCHRED else self.rules.lone_march_points
            return (worth, 0) if usual[0] else (0, worth)
        return (0, 0) if self.phase is Phase.OVER else None

    def tricks_of(self, seat: int) -> int:
        """Count the tricks won by a seat and its partner."""
        return self.tricks_won[seat] + self.tricks_won[seat ^ 2]

    def _legal_moves(self, hand: Sequence[Card]) -> tuple[Move, ...]:
        if self.phase is _PLAY and self.contract:
            return playable(hand, self.lead, self.contract.trump)
        if self.phase in HOUSE_PHASES:
            return (PASS, DEFEND) if self.contract else farmers_hand.choices(hand)
        if self.phase is Phase.OVER:
            return ()
        return tuple(hand) if self.contract else legal_bids(len(self.bids), self.upcard, self.rules)

    def _checked(self, text: Move | str, hand: Sequence[Card] | None) -> Move:
        """Parse a move and return it, or raise `IllegalMove`."""
        try:
            move = read_move(text)
        except BadNotation as error:
            raise IllegalMove("E1.2", error.reason) from error
        if refusal := self._refuse(move, hand):
            raise refusal
        return move

    def _refuse(self, move: Move, hand: Sequence[Card] | None) -> IllegalMove | None:
        """Return the error that says why the seat to move may not make this move, or None if it may.

        Without the seat's hand, only what everyone can see is checked.
        """
        if self.phase is _PLAY and isinstance(move, Card) and self.contract:
            return None if hand is None else refuse_play(move, hand, self.lead, self.contract.trump)
        cards = (move,) if isinstance(move, Card) else ()
        if self.phase is Phase.OVER:
            return IllegalMove("E4.4" if self.contract else "E2.5", because("deal-is-over", move=move), cards)
        if self.phase is Phase.EXCHANGE:
            return farmers_hand.refuse_exchange(move, hand or ())
        if isinstance(move, Exchange):
            return IllegalMove(farmers_hand.CLAUSE, because("no-exchange-now"))
        if self.phase is Phase.DEFENCE:
            return None if move in (PASS, DEFEND) else IllegalMove("H5", because("defend-or-pass"), cards)
        if self.contract is None:
            if isinstance(move, Card):
                return IllegalMove("E2.1", because("trump-comes-first", card=move), cards)
            return refuse_bid(move, len(self.bids), self.upcard, self.rules)
        clause = "E2.2" if self.phase is Phase.DISCARD else "E4.2"
        if isinstance(move, Bid):
            return IllegalMove(clause, because("trump-is-settled", trump=self.contract.trump))
        if hand is None or move in hand:
            return None
        return IllegalMove(clause, because("card-not-held", card=move), cards)

    def _after_bid(self, bid: Bid) -> Self:
        assert self.turn is not None
        if self.phase is Phase.EXCHANGE:
            return self._calling_begins()
        if self.phase is Phase.DEFENCE:
            return self._after_answer(bid)
        bids = (*self.bids, Bid(bid.suit, bid.alone, turn=len(self.bids)))
        if bid.suit is None:
            if len(bids) > LAST_TURN:
                return self._with(bids=bids, phase=Phase.OVER, turn=None)
            phase = Phase.FIRST_ROUND if len(bids) < TURNS_IN_A_ROUND else Phase.SECOND_ROUND
            return self._with(bids=bids, phase=phase, turn=left_of(self.turn))
        called = self._with(bids=bids, contract=Contract(self.turn, bid.suit, bid.alone))
        if bid.alone and self.rules.defend_alone:
            return called._with(phase=Phase.DEFENCE, turn=left_of(self.turn))
        return called._settled()

    def _calling_begins(self) -> Self:
        return self._with(phase=Phase.FIRST_ROUND, turn=left_of(self.dealer))

    def _after_answer(self, answer: Bid) -> Self:
        """Return the state after a defender answers a lone maker with `defend` or `pass`."""
        assert self.turn is not None and self.contract is not None
        answered = self._with(answers=(*self.answers, answer))
        if answer == DEFEND:
            return answered._with(contract=replace(self.contract, defender=self.turn))._settled()
        return answered._settled() if self.answers else answered._with(turn=partner_of(self.turn))

    def _settled(self) -> Self:
        """Return the state once the contract is final: the dealer's discard if there is one, or else the first lead."""
        discarding = self._with(phase=Phase.DISCARD, turn=self.dealer)
        return discarding if discarding.upcard_taken else self._first_lead()

    def _first_lead(self) -> Self:
        assert self.contract is not None
        before = self.contract.maker if self.contract.alone and self.rules.lead_left_of_loner else self.dealer
        return self._with(phase=Phase.PLAY, turn=next_in_play(before, self.contract.absent))

    def _after_play(self, card: Card) -> Self:
        assert self.turn is not None and self.contract is not None
        trick = (*self.trick, Play(self.turn, card))
        next_seat = next_in_play(self.turn, self.contract.absent)
        if next_seat != trick[0].seat:
            return self._with(trick=trick, turn=next_seat)
        winner = winning_play(trick, self.contract.trump).seat
        won = list(self.tricks_won)
        won[winner] += 1
        gathered = self._with(tricks=(*self.tricks, trick), trick=(), tricks_won=tuple(won), turn=winner)
        return gathered._with(phase=Phase.OVER, turn=None) if sum(won) == TRICKS_IN_A_DEAL else gathered


def without(hand: Sequence[Card], card: Card) -> tuple[Card, ...]:
    """Return the hand with one card removed."""
    return Hand([held for held in hand if held.index != card.index])
