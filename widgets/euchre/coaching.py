"""Looking back at a deal: its costliest choice, its hands and its last trick."""

from dataclasses import replace

from cards.euchre import Deal, Phase, View
from cards.euchre.bowers import sort_hand
from cards.euchre.diagram import Diagram
from cards.euchre.moves import Move
from cards.euchre.seats import SEATS, Place
from cards.reasons import Reason, because
from cards.review import Decision
from cardschool.words import names
from cardschool.words.language import _
from widgets import markup


def costliest(decision: Decision[View, Move]) -> Reason:
    view = decision.view
    kind = "costliest-play" if view.phase is Phase.PLAY else "costliest-discard" if view.contract else "costliest-bid"
    return because(kind, move=decision.move, best=decision.advice.best, loss=decision.cost, trick=len(view.tricks) + 1)


def all_hands(deal: Deal, table: Diagram) -> Diagram:
    """The four hands of a finished deal, as they stood at the first lead."""
    hands = {}
    for seat in SEATS:
        played = [play.card for play in deal.plays if play.seat == seat]
        hands[Place.of(seat)] = sort_hand(played or deal.dealt[seat], deal.trump)
    return replace(table, open_hands=hands, winner=None, kitty=False, bids={})


def last_trick(table: Diagram) -> str:
    plays = [
        (table.names.get(place) or names.label(place), names.name(card), place is table.winner)
        for place, card in table.trick
    ]
    return markup.small_cards(_("The last trick"), plays)
