"""What is on the table, as one player sees it. Like a chess diagram, it may show only part of a position."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cards.euchre.engine.bidding import DEALERS_FIRST_TURN, TURNS_IN_A_ROUND
from cards.euchre.engine.bowers import sort_hand
from cards.euchre.engine.deck import Card, Suit
from cards.euchre.engine.moves import Bid
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.seats import SEATS, Place, left_of
from cards.euchre.engine.tricks import winning_play
from cards.euchre.engine.view import View
from cards.french import French


@dataclass(frozen=True, kw_only=True)
class Diagram:
    seats: bool = True
    """Whether the players are shown, or only the cards."""
    hand: tuple[Card, ...] = ()
    """In the order shown."""
    held: Mapping[Place, int] = field(default_factory=dict)
    """How many cards the others hold."""
    open_hands: Mapping[Place, tuple[Card, ...]] = field(default_factory=dict)
    """All four, once a deal is over, or in an example."""
    in_play: bool = False
    """Whether the open hands are being played, with the trick beside them."""
    names: Mapping[Place, str] = field(default_factory=dict)
    dealer: Place | None = None
    deal_order: tuple[Place, ...] = ()
    """Who got each card, when they have just been dealt."""
    kitty: bool = False
    """Whether the kitty and the upcard still lie in the middle."""
    upcard: Card | None = None
    turned_down: bool = False
    bids: Mapping[Place, Bid] = field(default_factory=dict)
    trump: Suit | None = None
    maker: Place | None = None
    alone: bool = False
    defender: Place | None = None
    """Who defends alone."""
    farmer: Place | None = None
    """Who has exchanged three cards."""
    buried: tuple[Card, ...] = ()
    """Those cards, for the farmer."""
    turn: Place | None = None
    trick: tuple[tuple[Place, Card], ...] = ()
    gone: tuple[tuple[tuple[Place, Card], ...], ...] = ()
    """Earlier tricks, for someone who did not see them played."""
    winner: Place | None = None
    """Of the trick on show, or of the one just gathered."""
    tricks_won: Mapping[Place, int] = field(default_factory=dict)
    score: Score | None = None
    """Ours, then theirs."""
    marks_bowers: bool = True
    """False where the marks would give an exercise away."""
    totals: bool = True
    """False where the learner is to add up the tricks and the points."""
    french: tuple[French, ...] = ()
    """Cards of the ordinary pack, which are shown in place of all else."""
    score_cards: int | None = None
    """Likewise: the points that a six and a four are laid to show."""

    @property
    def absent(self) -> tuple[Place, ...]:
        """The partners of those who play alone."""
        return tuple(Place.of(each.value + 2) for each in (self.maker, self.defender) if each and self.alone)

    @classmethod
    def of(cls, view: View, score: Score | None = None, last_trick: bool = False) -> "Diagram":
        """The table as a view has it; with `last_trick`, the trick just won is still lying there."""

        def place(seat: int) -> Place:
            return Place.of(seat, view.seat)

        contract = view.contract
        second_round = len(view.bids) - bool(contract) >= TURNS_IN_A_ROUND
        first_shown = DEALERS_FIRST_TURN if second_round else 0  # Round two begins with the dealer turning it down.
        said = {place(left_of(view.dealer, turn + 1)): bid for turn, bid in enumerate(view.bids) if turn >= first_shown}
        if contract and (view.answers or view.phase is Phase.DEFENCE):
            answers = {place(left_of(contract.maker, 2 * n + 1)): bid for n, bid in enumerate(view.answers)}
            said = {place(contract.maker): view.bids[-1], **answers}
        trick = view.tricks[-1] if last_trick else view.trick
        just_won = contract and view.tricks and not view.trick
        return cls(
            hand=sort_hand(view.hand, view.trump),
            held={place(seat): view.cards_held(seat) for seat in SEATS if seat != view.seat},
            dealer=place(view.dealer),
            kitty=contract is None,
            upcard=view.upcard,
            turned_down=second_round,
            bids={} if view.plays else said,
            trump=view.trump,
            maker=place(contract.maker) if contract else None,
            alone=bool(contract and contract.alone),
            defender=None if contract is None or contract.defender is None else place(contract.defender),
            farmer=None if view.farmer is None else place(view.farmer),
            buried=view.buried,
            turn=None if view.turn is None or last_trick else place(view.turn),
            trick=tuple((place(seat), card) for seat, card in trick),
            winner=place(winning_play(view.tricks[-1], contract.trump).seat) if contract and just_won else None,
            tricks_won={place(seat): view.tricks_won[seat] for seat in SEATS} if contract else {},
            score=score,
        )
