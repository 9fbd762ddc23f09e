"""The data for drawing a Euchre table as one player sees it.

Like a chess diagram, it may show only part of a position.
"""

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
    """A description of what to draw on the table. Anything left at its default is not shown."""

    seats: bool = True
    """Whether the players are shown, or only the cards."""
    hand: tuple[Card, ...] = ()
    """The viewer's cards, in the order shown."""
    held: Mapping[Place, int] = field(default_factory=dict)
    """How many cards the others hold."""
    open_hands: Mapping[Place, tuple[Card, ...]] = field(default_factory=dict)
    """The hands shown face up: all four, once the play is over or in an example."""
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
    """The player who defends alone, if any."""
    farmer: Place | None = None
    """The player who has exchanged three cards of a farmer's hand, if any."""
    buried: tuple[Card, ...] = ()
    """The three cards given up in that exchange, when the viewer is the farmer."""
    turn: Place | None = None
    trick: tuple[tuple[Place, Card], ...] = ()
    gone: tuple[tuple[tuple[Place, Card], ...], ...] = ()
    """Earlier tricks, for someone who did not see them played."""
    winner: Place | None = None
    """The winner of the trick on the table, or of the one just gathered."""
    tricks_won: Mapping[Place, int] = field(default_factory=dict)
    score: Score | None = None
    """The game score, with the viewer's team first."""
    marks_bowers: bool = True
    """Whether the bowers are labeled. It is False where the labels would give an exercise away."""
    totals: bool = True
    """Whether tricks and points are added up. It is False where the learner is asked to add them."""
    french: tuple[French, ...] = ()
    """Cards of the ordinary 52-card deck, which are shown in place of everything else."""
    score_cards: int | None = None
    """A score to show with a six and a four, also in place of everything else."""

    @property
    def absent(self) -> tuple[Place, ...]:
        """The players who sit out because their partners play alone."""
        return tuple(Place.of(loner.value + 2) for loner in (self.maker, self.defender) if loner and self.alone)

    @classmethod
    def of(cls, view: View, score: Score | None = None, last_trick: bool = False) -> "Diagram":
        """Build the diagram for a player's view. With `last_trick`, the trick just won is still on the table."""

        def place(seat: int) -> Place:
            return Place.of(seat, view.seat)

        contract = view.contract
        second_round = len(view.bids) - bool(contract) >= TURNS_IN_A_ROUND
        first_shown = DEALERS_FIRST_TURN if second_round else 0  # Round two begins with the dealer turning it down.
        shown_bids = {
            place(left_of(view.dealer, turn + 1)): bid for turn, bid in enumerate(view.bids) if turn >= first_shown
        }
        if contract and (view.answers or view.phase is Phase.DEFENCE):
            answers = {place(left_of(contract.maker, 2 * n + 1)): bid for n, bid in enumerate(view.answers)}
            shown_bids = {place(contract.maker): view.bids[-1], **answers}
        trick = view.tricks[-1] if last_trick else view.trick
        just_won = contract and view.tricks and not view.trick
        return cls(
            hand=sort_hand(view.hand, view.trump),
            held={place(seat): view.cards_held(seat) for seat in SEATS if seat != view.seat},
            dealer=place(view.dealer),
            kitty=contract is None,
            upcard=view.upcard,
            turned_down=second_round,
            bids={} if view.plays else shown_bids,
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
