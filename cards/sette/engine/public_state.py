"""The state of a round apart from its deck, and the one place that decides whether a move is legal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from cards.errors import IllegalMove
from cards.immutable import Immutable
from cards.reasons import because
from cards.sette.engine.deck import DECK, Card, Rank
from cards.sette.engine.moves import DRAWS, Action, Move
from cards.sette.engine.piles import PLAYS, Pile, Shape, Status, refuse_play
from cards.sette.engine.rules import Rules
from cards.sette.engine.settling import counters_won

_Fault = tuple[str, str] | None
"""The clause that forbids a move and the key of the reason, or None if the move is legal."""


class Phase(StrEnum):
    """The stage that a round has reached.

    >>> from cards import sette
    >>> sette.Round.from_deck("3c Fs").phase is sette.Phase.BETTING
    True
    """

    BETTING = "betting"
    CHOOSING = "choosing a pile"
    PLAY = "play"
    DEALER = "the dealer's turn"
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class PublicState(Immutable):
    """The piles, turn and history that `Round` and `View` have in common.

    A `Round` adds the deck. A `View` leaves out the covered cards of the other seats.
    """

    rules: Rules
    piles: tuple[tuple[Pile, ...], ...]
    """Each seat's piles, with the dealer's last."""
    turn: int | None = 0
    """The seat to move, or None when the round is over."""
    playing: int | None = 0
    """The index of the pile in play, among that seat's piles. None while it is to be chosen."""
    swapped: tuple[tuple[int, Card], ...] = ()
    """The fours that were shown and discarded, with their seats."""
    earlier: tuple[Card, ...] = ()
    """The discards of earlier rounds, in the deck's own order."""
    history: tuple[tuple[int, Move], ...] = ()
    """Each move, with its seat."""

    @property
    def players(self) -> int:
        """Return the number of players, not counting the dealer."""
        return len(self.piles) - 1

    @property
    def dealer(self) -> int:
        """Return the dealer's seat, which is always the last."""
        return self.players

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for _, move in self.history)

    @property
    def pile(self) -> Pile:
        """Return the pile in play."""
        assert self.turn is not None
        return self.piles[self.turn][self.playing or 0]

    @property
    def phase(self) -> Phase:
        if self.turn is None:
            return Phase.OVER
        if self.turn == self.dealer:
            return Phase.DEALER
        if self.playing is None:
            return Phase.CHOOSING
        return Phase.PLAY if self.pile.bet else Phase.BETTING

    @property
    def cards_dealt(self) -> int:
        return len(self.swapped) + sum(len(pile.cards) for piles in self.piles for pile in piles)

    @property
    def cards_left(self) -> int:
        """Return how many cards are left before the earlier discards are needed. It is negative after that."""
        return len(DECK) - len(self.earlier) - self.cards_dealt

    @property
    def winnings(self) -> tuple[tuple[int, ...], ...] | None:
        """Return what each pile of each player won, or None until the round is over."""
        if self.turn is not None:
            return None
        dealer = self.piles[self.dealer][0].worth(self.rules)
        return tuple(tuple(counters_won(pile, dealer, self.rules) for pile in piles) for piles in self.piles[:-1])

    @property
    def payouts(self) -> tuple[int, ...] | None:
        """Return the counters won by each player and then by the dealer, or None until the round is over."""
        if (winnings := self.winnings) is None:
            return None
        return (*map(sum, winnings), -sum(map(sum, winnings)))

    def _legal_moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        moves = _moves_to_try(self.phase, self.rules.min_bet, self.rules.max_bet, len(self.piles[self.turn]))
        return tuple(move for move, fault in zip(moves, self._faults(moves), strict=True) if fault is None)

    def _refuse(self, move: Move) -> IllegalMove | None:
        """Return the error that says why the seat to move may not make this move, or None if it may."""
        if self.turn is None:
            return IllegalMove("S2.7", because("round-is-over"))
        [fault] = self._faults([move])
        if fault is None:
            return None
        clause, kind = fault
        pile, rules = self.pile, self.rules
        extra_facts: dict[str, dict[str, object]] = {
            "bust-is-plain": {"face_up": Fraction(pile.shape.face_up, 2)},
            "bet-out-of-range": {"least": rules.min_bet, "most": rules.max_bet},
            "too-many-piles": {"most": rules.most_piles},
            "no-such-pile": {"number": move.number},
        }
        reason = because(kind, move=move, cards=pile.known, total=pile.worth(rules).total, **extra_facts.get(kind, {}))
        return IllegalMove(clause, reason, pile.known)

    def _faults(self, moves: Sequence[Move]) -> list[_Fault]:
        """Check several moves at once, so that the pile is added up only once."""
        no_cards = self.cards_dealt == len(DECK)
        phase = self.phase
        if phase is Phase.CHOOSING:
            return [self._choosing_fault(move) for move in moves]
        if phase is Phase.BETTING:
            faults = [self._betting_fault(move) for move in moves]
        elif phase is Phase.DEALER:
            faults = [self._dealers_fault(move.action) for move in moves]
        else:
            # With the last card gone, even a new pile can only stand.
            shape = replace(self.pile.shape, new=False) if no_cards else self.pile.shape
            faults = [self._playing_fault(move.action, shape) for move in moves]
        if no_cards:
            return [faults[number] or self._empty_deck_fault(move) for number, move in enumerate(moves)]
        return faults

    def _empty_deck_fault(self, move: Move) -> _Fault:
        return ("S2.8", "no-cards-left") if move.action in DRAWS else None

    def _choosing_fault(self, move: Move) -> _Fault:
        assert self.turn is not None
        if move.action is not Action.PILE:
            return "S3.7", "choose-a-pile"
        unfinished = [n for n, pile in enumerate(self.piles[self.turn], 1) if pile.status is Status.OPEN]
        return None if move.number in unfinished else ("S3.7", "no-such-pile")

    def _playing_fault(self, action: Action, shape: Shape) -> _Fault:
        assert self.turn is not None
        if action in PLAYS:
            return refuse_play(action, shape, self.rules, len(self.piles[self.turn]))
        return ("S3.8", "finish-this-pile") if action is Action.PILE else ("S2.4", "bet-is-made")

    def _betting_fault(self, move: Move) -> _Fault:
        rules = self.rules
        if move.action is Action.BET:
            return None if rules.min_bet <= move.number <= rules.max_bet else ("S2.4", "bet-out-of-range")
        if move.action is Action.SIT_OUT:
            return self._first_card_fault("S2.5", rules.sit_out, rules.swap_again, Rank.FIVE, "needs-a-five")
        if move.action is Action.SWAP:
            return self._first_card_fault("S2.6", rules.swap, rules.swap_again, Rank.FOUR, "needs-a-four")
        return "S2.4", "bet-comes-first"

    def _dealers_fault(self, action: Action) -> _Fault:
        if action is Action.SWAP:
            rules = self.rules
            return self._first_card_fault("S4.1", rules.swap, rules.dealer_swaps_again, Rank.FOUR, "needs-a-four")
        return None if action in (Action.HIT, Action.STAND) else ("S4.2", "not-for-the-dealer")

    def _first_card_fault(
        self, clause: str, is_in_rules: bool, allowed_after_swap: bool, rank: Rank, wrong_card_reason: str
    ) -> _Fault:
        """Check a swap or a sit-out, each of which needs a lone first card of one rank."""
        if not is_in_rules:
            return clause, "not-at-this-table"
        if [card.rank for card in self.pile.known] != [rank]:
            return clause, wrong_card_reason
        return (clause, "one-swap-only") if not allowed_after_swap and self.turn in dict(self.swapped) else None


@lru_cache
def _moves_to_try(phase: Phase, min_bet: int, max_bet: int, piles: int) -> tuple[Move, ...]:
    """Return the moves that could be legal in a phase, in the order in which they are offered."""
    if phase is Phase.BETTING:
        bets = (Move(Action.BET, bet) for bet in range(min_bet, max_bet + 1))
        return (*bets, Move(Action.SIT_OUT), Move(Action.SWAP))
    if phase is Phase.CHOOSING:
        return tuple(Move(Action.PILE, number) for number in range(1, piles + 1))
    if phase is Phase.DEALER:
        return Move(Action.SWAP), Move(Action.HIT), Move(Action.STAND)
    return tuple(map(Move, PLAYS))
