"""`Position`: as much of a hand as someone knows, with the score, for the analysis board. They sit in seat 0."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from cards.advice import Advice
from cards.errors import BadNotation, ImpossiblePosition, Refusal
from cards.euchre.advisor import advise
from cards.euchre.advisor.assumptions import Given, Styles
from cards.euchre.analysis.reconstruction import Account, Farm, reconstruct
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card, read_card, read_cards, tidy
from cards.euchre.engine.farmers_hand import is_farmers
from cards.euchre.engine.moves import Bid, Exchange, Move, read_moves
from cards.euchre.engine.notation import read_rules, write_rules
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.scoring import Score, check_score
from cards.euchre.engine.seats import SEATS, check_seat, side_of
from cards.euchre.engine.view import View
from cards.euchre.exercises.decisions import at_a_score, decision
from cards.euchre.house import differences
from cards.euchre.solver import solve
from cards.exercise import DECISION, Exercise, Recipe
from cards.reasons import because
from cards.text import refuse_duplicates, write_cards
from cards.transcript import Entry

VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Position(Account):
    """A partly known hand and the game score. An impossible one is refused, and `str()` gives its text."""

    score: Score = (0, 0)
    target: int = 10

    def __post_init__(self) -> None:
        check_score(self.score, self.target)
        check_seat(self.dealer)
        refuse_duplicates([self.upcard, *(card for hand in self.hands for card in hand)])
        if len(self.hands) != len(SEATS):
            raise ImpossiblePosition(because("not-four-hands", count=len(self.hands)))
        if len(self.hands[0]) != HAND_SIZE:
            raise ImpossiblePosition(because("wrong-hand-size", seat=0, count=len(self.hands[0]), cards=self.hands[0]))
        if self.discard and not self.deal.upcard_taken:
            raise ImpossiblePosition(because("nothing-to-discard"))
        if self.deal.discard and not self.discard and self._hand_is_given(self.dealer):
            raise ImpossiblePosition(because("discard-is-needed"))

    @classmethod
    def from_text(cls, text: str) -> "Position":
        """Parse a position from its one-line text.

        The form is `position/1 | dealer | house rules | score to target | hands | upcard | calls | discard | cards
        played`.

        An optional last part describes a farmer: `farmer 2`, `farmer 0 9S 9H TC` with the cards buried, or `farmer 0
        pass`.
        """
        parts = [tidy(part) for part in text.split("|")] if tidy(text) else [""]
        header = re.fullmatch(r"POSITION ?/ ?([0-9]+)", parts[0])
        if header and int(header[1]) != VERSION:
            raise BadNotation(because("unknown-version", version=int(header[1]), known=VERSION))
        _, dealer, rules, race, hands, upcard, calls, discard, plays, farm = [*parts, *[""] * 10][:10]
        seat = re.fullmatch(r"DEALER ?([0-9])", dealer)
        score = re.fullmatch(r"([0-9]{1,3}) ?[-–] ?([0-9]{1,3}) TO ([0-9]{1,3})", re.sub(r"\bT\b", "10", race))
        farmer = re.fullmatch(r"FARMER ?([0-9]) ?(?:(PASS)|(.*))", farm)
        bids = read_moves(calls) if header else ()
        most_parts = 10 if farmer else 9
        only_bids = all(isinstance(bid, Bid) for bid in bids)
        if not (header and seat and score and 6 <= len(parts) <= most_parts and only_bids):
            raise BadNotation(because("not-a-position", text=text.strip()[:40]))
        given = [read_cards(hand.strip(" ?")) for hand in hands.split("/")]
        return cls(
            dealer=int(seat[1]),
            rules=read_rules(rules),
            score=(int(score[1]), int(score[2])),
            target=int(score[3]),
            hands=(*given, *[()] * (len(SEATS) - len(given))),
            upcard=read_card(upcard),
            farm=farmer and Farm(int(farmer[1]), read_cards(farmer[3] or ""), passed=bool(farmer[2])),
            bids=tuple(bid for bid in bids if isinstance(bid, Bid)),
            discard=read_card(discard) if discard else None,
            plays=tuple(map(read_card, plays.replace(",", " ").split())),
        )

    @classmethod
    def of(cls, view: View, score: Score = (0, 0), target: int = 10) -> "Position":
        """Build the position that a seat knows, with the table turned so that it is seat 0."""
        held = (*view.hand, *(card for seat, card in view.plays if seat == view.seat), view.discard)
        side = side_of(view.seat)
        hand = tuple(card for card in DECK if card in held and card != view.upcard)
        farm = None if view.farmer is None else Farm((view.farmer - view.seat) % len(SEATS), view.buried)
        if not farm and view.rules.farmers_hand and is_farmers(hand) and view.phase is not Phase.EXCHANGE:
            farm = Farm(0, passed=True)
        return cls(
            dealer=(view.dealer - view.seat) % len(SEATS),
            rules=view.rules,
            score=(score[side], score[1 - side]),
            target=target,
            hands=(hand, (), (), ()),
            farm=farm,
            upcard=view.upcard,
            bids=(*view.bids, *view.answers),
            discard=view.discard,
            plays=tuple(card for _, card in view.plays),
        )

    def __str__(self) -> str:
        farmer = ""
        if self.farm:
            farmer = f"farmer {self.farm.seat} {'pass' if self.farm.passed else write_cards(self.farm.buried)}"
        parts = (
            f"position/{VERSION}",
            f"dealer {self.dealer}",
            write_rules(self.rules),
            f"{self.score[0]}-{self.score[1]} to {self.target}",
            " / ".join(write_cards(hand) or "?" for hand in self.hands).rstrip(" /?"),
            str(self.upcard),
            ", ".join(map(str, self.bids)),
            str(self.discard or ""),
            write_cards(self.plays),
            farmer,
        )
        return " | ".join(parts).rstrip(" |")

    @cached_property
    def entry(self) -> Entry:
        """The reconstructed deal, with the set of cards whose places are only guessed."""
        return reconstruct(self, past_the_discard=not self._hand_is_given(self.dealer))

    @property
    def deal(self) -> Deal:
        """A full deal that fits, with each card that is not given put somewhere possible."""
        deal: Deal = self.entry.state
        return deal

    @property
    def movers_view(self) -> View | None:
        """The view of the player to move, or None if the play is over or that player's hand is not given."""
        turn = self.deal.turn
        if turn is None or not self._hand_is_given(turn):
            return None
        view = self.deal.view(turn)
        return replace(view, buried=()) if self.entry.unknown.intersection(view.buried) else view

    @property
    def is_open(self) -> bool:
        """Whether every hand in play is given."""
        sitting_out = self.deal.contract.absent if self.deal.contract else ()
        return all(self._hand_is_given(seat) or seat in sitting_out for seat in SEATS)

    def moves(self) -> tuple[Move, ...]:
        """Return the legal moves. For a hand that is not given, return every card that it could hold and play."""
        if self.deal.phase is not Phase.PLAY or self.movers_view:
            return self.deal.legal_moves()
        return tuple(card for card in DECK if card not in self.hands[0] and self._could_play(card))

    def after(self, move: Move) -> "Position":
        """Return the position after a move.

        After an exchange, the farmer holds any three cards that were not given, which the user can then change.
        """
        if isinstance(move, Exchange):
            deal = self.deal.after(move)
            hands = tuple(deal.hands[seat] if seat == deal.farmer else self.hands[seat] for seat in SEATS)
            return replace(self, hands=hands, farm=Farm(deal.farmer or 0, move.cards, deal.kitty[1:]))
        if self.deal.phase is Phase.EXCHANGE:
            return replace(self, farm=Farm(self.deal.turn or 0, passed=True))
        if isinstance(move, Bid):
            return replace(self, bids=(*self.bids, move))
        if self.deal.phase is Phase.DISCARD:
            return replace(self, discard=move)
        return replace(self, plays=(*self.plays, move))

    def before(self) -> "Position":
        """Return the position with the last move taken back."""
        if self.plays:
            return replace(self, plays=self.plays[:-1])
        if self.farm and not self.bids:
            hands = tuple(
                self.deal.dealt[seat] if self.farm.buried and seat == self.farm.seat else self.hands[seat]
                for seat in SEATS
            )
            return replace(self, hands=hands, farm=None)
        return replace(self, discard=None) if self.discard else replace(self, bids=self.bids[:-1])

    def advice(self, given: Given | None = None, styles: Styles | None = None) -> Advice[Move]:
        """Ask the advisor, using only what the player to move knows, and any conditions that `advise` takes."""
        if (view := self.movers_view) is None:
            raise ImpossiblePosition(because("hand-is-not-given"))
        return advise(view, self.score if any(self.score) else None, self.target, seed=1, given=given, styles=styles)

    def open_hand_tricks(self) -> dict[Move, int]:
        """Return the makers' tricks after each legal card, with all hands face up. It is empty unless all are given."""
        if not (self.is_open and self.deal.contract) or self.deal.phase is Phase.DEFENCE:
            return {}
        return {move: solve(self.deal.after(move), compiled=False) for move in self.deal.legal_moves()}

    def exercise(self) -> Exercise:
        """Turn the position into an exercise for the player to move."""
        advice = self.advice()
        view = self.movers_view
        assert view
        side = side_of(view.seat)
        score = (self.score[side], self.score[1 - side]) if any(self.score) else None
        question = replace(decision(view, 1, score, advice), house=differences(self.rules))
        return at_a_score(question, view, score, self.target) if score else question

    def _hand_is_given(self, seat: int) -> bool:
        return len(self.hands[seat]) == HAND_SIZE

    def _could_play(self, card: Card) -> bool:
        try:
            return bool(self.after(card))
        except Refusal:
            return False


def recipe_of(view: View, score: Score | None = None, target: int = 10) -> Recipe | None:
    """Return the recipe that rebuilds this decision as an exercise, for use in a link.

    Return None if a recorded game's view lacks some of its cards, or has rules that a position cannot hold.
    """
    try:
        return Recipe(DECISION, (str(Position.of(view, score or (0, 0), target)),))
    except Refusal:
        return None
