"""One round, from the first cards to the settling, with every card known (S2 to S4)."""

from dataclasses import dataclass, fields
from functools import reduce

from cards.chance import Chance, Seed
from cards.errors import BadNotation, IllegalMove, ImpossiblePosition
from cards.reasons import because
from cards.sette.engine import notation, picture
from cards.sette.engine.counting import TOP
from cards.sette.engine.deck import DECK, MATTA, Card, Cards, read_cards, rest_of_deck
from cards.sette.engine.moves import Action, Move, Moves, read_move, read_moves
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.public_state import PublicState
from cards.sette.engine.rules import CASA_FERRI, PEOPLE, Rules
from cards.sette.engine.view import View
from cards.text import refuse_duplicates

_PUBLIC = tuple(field.name for field in fields(PublicState) if field.name != "piles")
_ENDS = {
    Action.SIT_OUT: Status.SAT_OUT,
    Action.STAND: Status.STOOD,
    Action.BUST: Status.BUST,
    Action.AMBLE: Status.AMBLE,
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Round(PublicState):
    """An immutable round with every card known.

    Make one with `from_seed`, `from_deck` or `from_text`. `str(round)` is its text.

    >>> from cards import sette
    >>> round = sette.Round.from_deck("3c 5s 4d").after("bet 2")
    >>> round.legal_moves()
    (hit, hit-covered, stand)
    >>> round.after_all("hit, stand, stand").payouts
    (2, -2)
    """

    deck: tuple[Card, ...]
    """All forty cards, in the order they come. The discards of earlier rounds are last, already shuffled."""

    @classmethod
    def from_deck(cls, top: Cards, players: int = 1, rules: Rules = CASA_FERRI, *, earlier: Cards = ()) -> "Round":
        """Deal a round from a deck with these cards on top, to each of the players and then to the dealer.

        `earlier` are the discards of earlier rounds, in the order they would be dealt if the deck ran out.
        """
        first, last = read_cards(top), read_cards(earlier)
        refuse_duplicates((*first, *last))
        deck = (*first, *rest_of_deck((*first, *last)), *last)
        return cls._start(deck, players, rules, earlier=rest_of_deck(deck[: len(DECK) - len(last)]))

    @classmethod
    def _start(cls, deck: tuple[Card, ...], players: int, rules: Rules, earlier: tuple[Card, ...] = ()) -> "Round":
        """Deal the first cards from a deck that is known to be complete."""
        if type(players) is not int or players + 1 not in PEOPLE:
            raise ImpossiblePosition(because("no-such-player-count", text=repr(players), most=PEOPLE[-1] - 1))
        piles = tuple((Pile((deck[n],), from_discards=n >= len(DECK) - len(earlier)),) for n in range(players + 1))
        return cls(rules=rules, piles=piles, deck=deck, earlier=earlier)

    @classmethod
    def from_seed(cls, seed: Seed = None, players: int = 1, rules: Rules = CASA_FERRI) -> "Round":
        """Shuffle, and deal a card to each of the players and to the dealer."""
        return cls._start(Chance(seed).shuffled(DECK), players, rules)

    @classmethod
    def from_text(cls, text: str) -> "Round":
        """Replay a round from its `str()`."""
        written = notation.read(text)
        start = cls.from_deck(written.deck, written.players, written.rules, earlier=written.earlier)
        return start.after_all(written.moves)

    @property
    def start(self) -> "Round":
        """Return this round as it was dealt, before any move."""
        return Round._start(self.deck, self.players, self.rules, self.earlier)

    @property
    def ends_the_deck(self) -> bool:
        """Return whether all forty cards are shuffled after this round (S2.8)."""
        return not self.rules.deck_carries_over or self.cards_left <= 0 or MATTA in self.deck[: self.cards_dealt]

    def next_round(self, seed: Seed = None, players: int | None = None) -> "Round":
        """Deal the next round from the rest of this deck, or from a fresh one if a shuffle is due.

        It has as many players as this one, unless `players` is given.
        """
        if self.turn is not None:
            raise IllegalMove("S2.7", because("round-is-not-over"))
        players = self.players if players is None else players
        if self.ends_the_deck:
            return Round.from_seed(seed, players, self.rules)
        rest = self.deck[self.cards_dealt :][: self.cards_left]
        return Round.from_deck(rest, players, self.rules, earlier=Chance(seed).shuffled(rest_of_deck(rest)))

    def legal_moves(self) -> tuple[Move, ...]:
        """Return the moves that the seat to move may make. There are none when the round is over."""
        return self._legal_moves()

    def after(self, move: Move | str) -> "Round":
        """Return the state after a move. Raises `IllegalMove`."""
        try:
            move = read_move(move)
        except BadNotation as error:
            raise IllegalMove("S3", error.reason) from error
        if refusal := self._refuse(move):
            raise refusal
        assert self.turn is not None
        return self._with(history=(*self.history, (self.turn, move)))._apply(move)

    def after_all(self, moves: Moves) -> "Round":
        """Return the state after several moves, such as `"bet 2, hit, stand"`."""
        return reduce(Round.after, read_moves(moves), self)

    def view(self, seat: int) -> View:
        """Return what one seat can see, with the other seats' covered cards hidden until the round is over."""
        if type(seat) is not int or seat not in range(self.players + 1):
            raise ImpossiblePosition(because("no-such-sette-seat", text=repr(seat), most=self.dealer))
        sees_own_card = seat != self.dealer or self.rules.dealer_looks_first
        piles = tuple(
            held if self.turn is None or (owner == seat and sees_own_card) else tuple(pile.hidden() for pile in held)
            for owner, held in enumerate(self.piles)
        )
        return View(**{name: getattr(self, name) for name in _PUBLIC}, piles=piles, seat=seat)

    def __str__(self) -> str:
        fresh = len(DECK) - len(self.earlier)
        return notation.write(
            notation.Written(self.players, self.rules, self.deck[:fresh], self.deck[fresh:], self.moves)
        )

    def _repr_svg_(self) -> str:
        return picture.draw(self)

    def __repr__(self) -> str:
        return f"Round.from_text({str(self)!r})"

    def _apply(self, move: Move) -> "Round":
        """Carry out a move that is already known to be legal."""
        assert self.turn is not None
        pile, action = self.pile, move.action
        from_discards = self.cards_left <= 0
        if action is Action.PILE:
            return self._with(playing=move.number - 1)
        if action is Action.BET:
            return self._with_pile(pile._with(bet=move.number))._advance()
        if action is Action.SPLIT:
            kept, split_off = (Pile((card,), None, pile.bet, split=True, new=True) for card in pile.cards)
            return self._with_pile(kept._with(new=self.rules.both_piles_are_new), split_off)._advance()
        if action in _ENDS:
            covered = pile.covered if action in (Action.STAND, Action.SIT_OUT) else None
            return self._with_pile(pile._with(status=_ENDS[action], covered=covered, new=False))._advance()
        card = self.deck[self.cards_dealt]
        if action is Action.SWAP:
            swapped = self._with(swapped=(*self.swapped, (self.turn, pile.known[0])))
            return swapped._with_pile(pile._with(cards=(card,), from_discards=from_discards))
        pile = pile.taking(card, action, from_discards)
        if self.turn == self.dealer and pile.worth(self.rules).halves >= TOP:  # S4.3
            return self._with_pile(pile._with(status=Status.STOOD))._advance()
        return self._with_pile(pile)

    def _with_pile(self, pile: Pile, *more: Pile) -> "Round":
        """Replace the pile in play, and add any new piles after the seat's others."""
        assert self.turn is not None and self.playing is not None
        held = self.piles[self.turn]
        held = (*held[: self.playing], pile, *held[self.playing + 1 :], *more)
        return self._with(piles=(*self.piles[: self.turn], held, *self.piles[self.turn + 1 :]))

    def _advance(self) -> "Round":
        """Move on to the next bet, the next pile, the dealer's turn or the end of the round."""
        waiting = [
            seat for seat, held in enumerate(self.piles[:-1]) if any(pile.status is Status.OPEN for pile in held)
        ]
        if waiting:
            to_bet = [seat for seat in waiting if self.rules.bets_come_first and not self.piles[seat][0].bet]
            turn = (to_bet or waiting)[0]
            unfinished = [n for n, pile in enumerate(self.piles[turn]) if pile.status is Status.OPEN]
            return self._with(turn=turn, playing=unfinished[0] if len(unfinished) == 1 else None)
        rivals = any(pile.status in (Status.STOOD, Status.AMBLE) for held in self.piles[:-1] for pile in held)
        if self.turn == self.dealer or not (rivals or self.rules.dealer_always_plays):
            return self._with(turn=None, playing=None)
        dealers_turn = self._with(turn=self.dealer, playing=0)
        return dealers_turn._with_pile(dealers_turn.pile._with(covered=None))
