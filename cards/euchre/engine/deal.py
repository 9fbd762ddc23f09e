"""`Deal`: the full state of one hand of Euchre, from the shuffle to the last trick, with every card known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.engine import notation, picture
from cards.euchre.engine.dealing import dealing_order
from cards.euchre.engine.deck import DECK, HAND_SIZE, KITTY_SIZE, Card, Cards, read_cards
from cards.euchre.engine.farmers_hand import is_farmers
from cards.euchre.engine.moves import Bid, Exchange, Move, read_moves
from cards.euchre.engine.public_state import Phase, PublicState, without
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.seats import SEATS, check_seat, left_of
from cards.euchre.engine.view import View
from cards.pictures import Hand
from cards.reasons import because
from cards.text import refuse_duplicates

Hands = tuple[tuple[Card, ...], ...]
_PUBLIC = tuple(field.name for field in fields(PublicState))


@dataclass(frozen=True, kw_only=True, repr=False)
class Deal(PublicState):
    """One hand of five tricks at some point in its play, with everyone's cards. It is immutable.

    Make one with `from_seed`, `from_cards` or `from_text`. `str(deal)` gives its one-line text.

    >>> from cards import euchre
    >>> deal = euchre.Deal.from_seed(1, dealer=3)
    >>> deal.upcard, deal.turn, deal.legal_moves()
    (TS, 0, (pass, call S, alone S))
    >>> deal.after("pass").turn
    1
    """

    dealt: Hands
    """The hands as they were dealt."""
    kitty: tuple[Card, ...]
    """The four undealt cards as they lay at the start, with the upcard first."""
    hands: Hands
    """What each seat holds now."""
    discard: Card | None = None
    exchange: Exchange | Bid | None = None
    """What the holder of a farmer's hand chose."""

    @classmethod
    def from_cards(cls, hands: Sequence[Cards], kitty: Cards, dealer: int = 3, rules: Rules = STANDARD) -> "Deal":
        """Build a deal from the hands of seats 0 to 3, and a kitty with the upcard first."""
        if len(hands) != len(SEATS):
            raise ImpossiblePosition(because("not-four-hands", count=len(hands)))
        dealt = tuple(map(read_cards, hands))
        undealt = read_cards(kitty)
        for seat, hand in enumerate(dealt):
            if len(hand) != HAND_SIZE:
                raise ImpossiblePosition(because("wrong-hand-size", seat=seat, count=len(hand), cards=hand))
        if len(undealt) != KITTY_SIZE:
            raise ImpossiblePosition(because("wrong-kitty-size", count=len(undealt), cards=undealt))
        refuse_duplicates(card for cards in (*dealt, undealt) for card in cards)
        return cls._start(dealt, undealt, check_seat(dealer), rules)

    @classmethod
    def _start(cls, dealt: Hands, kitty: tuple[Card, ...], dealer: int, rules: Rules) -> "Deal":
        """Begin a deal with cards that are known to make up the deck."""
        turn = left_of(dealer)
        deal = cls(rules=rules, dealer=dealer, upcard=kitty[0], turn=turn, dealt=dealt, hands=dealt, kitty=kitty)
        farmers = [seat for seat in SEATS if is_farmers(dealt[seat])] if rules.farmers_hand else []
        return deal._with(phase=Phase.EXCHANGE, turn=farmers[0]) if farmers else deal

    @classmethod
    def from_seed(cls, seed: Seed = None, dealer: int | None = None, rules: Rules = STANDARD) -> "Deal":
        """Shuffle and deal. The dealer is also chosen at random, unless one is given."""
        chance = Chance(seed)
        deck = chance.shuffled(DECK)
        dealer = chance.pick(SEATS) if dealer is None else check_seat(dealer)
        hands: list[list[Card]] = [[] for _ in SEATS]
        for seat, card in zip(dealing_order(dealer, rules), deck, strict=False):
            hands[seat].append(card)
        return cls._start(tuple(map(Hand, hands)), Hand(deck[-KITTY_SIZE:]), dealer, rules)

    @classmethod
    def from_text(cls, text: str) -> "Deal":
        """Replay a deal from its `str()`."""
        written = notation.read(text)
        return cls.from_cards(written.hands, written.kitty, written.dealer, written.rules).after_all(written.moves)

    @property
    def start(self) -> "Deal":
        """This deal as it was dealt."""
        return Deal._start(self.dealt, self.kitty, self.dealer, self.rules)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far, the discard included."""
        plays = (play.card for play in self.plays)
        return tuple(filter(None, (self.exchange, *self.bids, *self.answers, self.discard, *plays)))

    @property
    def buried(self) -> tuple[Card, ...]:
        """The cards that a farmer has put under the upcard."""
        return self.exchange.cards if isinstance(self.exchange, Exchange) else ()

    @property
    def for_the_calling(self) -> Hands:
        """The hands that the players bid with: as dealt, except for a farmer's exchange."""
        return self.start.after(self.exchange).hands if self.exchange else self.dealt

    def legal_moves(self) -> tuple[Move, ...]:
        """Return the moves that the seat to move may make. There are none when the deal is over."""
        return () if self.turn is None else self._legal_moves(self.hands[self.turn])

    def after(self, move: Move | str) -> "Deal":
        """Return the state after a move, or raise `IllegalMove`."""
        hand = () if self.turn is None else self.hands[self.turn]
        move = self._checked(move, hand)
        assert self.turn is not None
        if isinstance(move, Card):
            deal = self._holding(self.turn, without(hand, move))
            if self.phase is Phase.DISCARD:
                return deal._with(discard=move)._first_lead()
            return deal._after_play(move)
        if isinstance(move, Exchange):
            kept = (card for card in hand if card not in move.cards)
            deal = self._holding(self.turn, Hand((*kept, *self.kitty[1:])))
            return deal._with(exchange=move, farmer=self.turn)._calling_begins()
        deal = self._with(exchange=move) if self.phase is Phase.EXCHANGE else self
        deal = deal._after_bid(move)
        if deal.phase is Phase.DISCARD:
            return deal._holding(self.dealer, Hand((*self.hands[self.dealer], self.upcard)))
        return deal

    def after_all(self, moves: str | Iterable[Move | str]) -> "Deal":
        """Return the state after several moves, such as `"pass, call H, QD"`."""
        deal = self
        for move in read_moves(moves):
            deal = deal.after(move)
        return deal

    def view(self, seat: int) -> View:
        """Return what one seat knows, with every other hand hidden."""
        hand = Hand(sorted(self.hands[check_seat(seat)], key=lambda card: card.index))
        discard = self.discard if seat == self.dealer else None
        public = {name: getattr(self, name) for name in _PUBLIC}
        buried = self.buried if seat == self.farmer else ()
        view = View(**public, seat=seat, hand=hand, discard=discard, buried=buried)
        if self.phase is not Phase.EXCHANGE or seat == self.turn:
            return view
        # A farmer who may yet pass stays unknown. Only the first to call must wait, and is shown the dealer's turn.
        return view._with(turn=self.dealer) if seat == left_of(self.dealer) else view._calling_begins()

    def __str__(self) -> str:
        return notation.write(notation.Written(self.dealer, self.rules, self.dealt, self.kitty, self.moves))

    def _repr_svg_(self) -> str:
        return picture.draw(self, self.hands, self.discard)

    def __repr__(self) -> str:
        return f"Deal.from_text({str(self)!r})"

    def _holding(self, seat: int, hand: tuple[Card, ...]) -> "Deal":
        hands = list(self.hands)
        hands[seat] = hand
        return self._with(hands=tuple(hands))
