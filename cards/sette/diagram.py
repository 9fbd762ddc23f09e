"""Describes what to draw on the table, as one person sees it. A diagram may show only part of a position."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from cards.french import French
from cards.sette.engine.deck import Card
from cards.sette.engine.piles import Pile
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.engine.view import View
from cards.sette.players.dealers import Dealer
from cards.sette.players.regulars import REGULARS


class Someone(StrEnum):
    """A person who is labeled by role and not by name."""

    YOU = "\0you"
    DEALER = "\0dealer"
    """Both values start with a null character, so they differ from any name that a person could give."""


Who = Someone | str
NAMES: tuple[Who, ...] = (Someone.YOU, *(regular.name for regular in REGULARS))
"""The default names around the table, counterclockwise from the learner."""


@dataclass(frozen=True)
class PlayerArea:
    """One person's part of the table, with their piles and their winnings."""

    who: Who
    piles: tuple[Pile, ...] = ()
    deals: bool = False
    playing: int | None = None
    """The index of the pile in play, while it is this person's turn."""
    active: bool = False
    won: tuple[int, ...] = ()
    """The counters that each pile won, once it is settled."""
    counters: int | None = None
    """The counters won so far in the game."""
    near: bool = False
    """Whether the table is seen from this seat, whoever sits in it."""


@dataclass(frozen=True, kw_only=True)
class Diagram:
    """Everything that is needed to draw a Sette e Mezzo table."""

    places: tuple[PlayerArea, ...] = ()
    """Each person's area, in playing order."""
    around: bool = False
    """Whether the people are shown as they sit, the first at the bottom, with one card each at most."""
    loose: tuple[Card, ...] = ()
    """A row of cards to choose from."""
    rules: Rules = CASA_FERRI
    dealer: Dealer | None = None
    """How the dealer plays, if that is known."""
    stack: int | None = None
    """How many counters everyone began with, at a table where they play from stacks."""
    deck: int | None = None
    """How many cards are left in the deck, if the deck is shown."""
    totals: bool = True
    """False where totals and marks would give an exercise away."""
    shown: bool = False
    """Whether the round is over, so that no card is covered any more."""
    taps_cards: bool = False
    """Whether the cards in piles are among an exercise's choices."""
    numbered: bool = False
    """Whether seats that are shown `around` have their places in the order of play."""
    french: tuple[French, ...] = ()
    """Cards of the ordinary 52-card deck, which are shown in place of everything else."""

    @classmethod
    def of(
        cls, view: View, dealer: Dealer | None = None, names: Sequence[Who] = (), counters: Sequence[int] = ()
    ) -> "Diagram":
        """Make the diagram of one seat's view. `names` and `counters` are in seat order."""
        names = names or usual_names(view)
        players_winnings = view.winnings or [()] * view.players
        winnings = (*players_winnings, ())  # Nothing is shown on the dealer's pile.
        places = (
            PlayerArea(
                who=names[seat],
                piles=piles,
                deals=seat == view.dealer,
                playing=view.playing if seat == view.turn else None,
                active=seat == view.turn,
                won=winnings[seat],
                counters=counters[seat] if counters else None,
                near=seat == view.seat,
            )
            for seat, piles in enumerate(view.piles)
        )
        deck = view.cards_left if view.cards_left > 0 else view.cards_left + len(view.earlier)
        return cls(places=tuple(places), rules=view.rules, dealer=dealer, deck=deck, shown=view.turn is None)

    @classmethod
    def of_pile(cls, pile: Pile, rules: Rules = CASA_FERRI) -> "Diagram":
        """Make a diagram that shows only one pile, as the learner's."""
        return cls(places=(PlayerArea(Someone.YOU, (pile,)),), rules=rules)

    @classmethod
    def of_seats(cls, names: Sequence[Who], dealer: Who | None = None, cards: Sequence[Card | None] = ()) -> "Diagram":
        """Make a diagram of people sitting around the table, with at most one card each."""
        piles = [(Pile((card,), None),) if card else () for card in cards or [None] * len(names)]
        places = (PlayerArea(who, held, who == dealer) for who, held in zip(names, piles, strict=True))
        return cls(places=tuple(places), around=True)


def usual_names(view: View) -> tuple[Who, ...]:
    """Return the default name for each seat, with the view's own seat as the learner."""
    names = [NAMES[(seat - view.seat) % (view.players + 1)] for seat in range(view.players)]
    return (*names, Someone.YOU if view.seat == view.dealer else Someone.DEALER)
