"""What Sette e Mezzo adds to a review: open piles, and a sheet of everyone's cards and winnings."""

from dataclasses import replace

from cards.sette import Card, Round
from cards.sette.diagram import Diagram
from cards.sette.engine.deck import MATTA
from cardschool.words import names as naming
from cardschool.words.language import _
from cardschool.words.sette.names import index
from widgets.presenter import Names
from widgets.ui import markup


def face_up(diagram: Diagram, state: Round, seat: int, unknown: frozenset[object]) -> Diagram:
    """Return the diagram with every pile face up."""
    places = (replace(place, piles=piles) for place, piles in zip(diagram.places, state.piles, strict=True))
    return replace(diagram, places=tuple(places))


def sheet(state: Round, names: Names) -> str:
    """Return HTML that lists each player's cards, total, bet and winnings in a finished hand."""
    if not state.payouts:
        return ""
    rows = (
        [
            names[seat],
            " · ".join(" + ".join(_counts(card) for card in pile.known) for pile in own),
            " · ".join(naming.name(pile.worth(state.rules).total) for pile in own),
            str(own[0].bet or "–"),
            naming.signed(state.payouts[seat]),
        ]
        for seat, own in enumerate(state.piles)
    )
    heads = _("Player"), _("Cards"), _("Total"), naming.capitalised(_("bet")), _("Won")
    return markup.folded(_("This hand at a glance"), markup.figures(_("The dealer is in the last row"), heads, rows))


def _counts(card: Card) -> str:
    return _("matta") if card == MATTA else index(card.rank)
