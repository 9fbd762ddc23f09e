"""What the analysis board finds in a position, as HTML."""

from cards.advice import Advice
from cards.euchre.advisor.assumptions import USUAL, Assumptions
from cards.euchre.analysis.position import Position
from cards.euchre.engine.bowers import sort_hand
from cards.euchre.engine.moves import Move
from cards.euchre.engine.seats import SEATS, Place
from cardschool.words import names
from cardschool.words.language import _
from widgets.games import analysis_board
from widgets.lessons import feedback
from widgets.ui import markup


def options(advice: Advice[Move], mover: Place) -> feedback.Feedback:
    """Return the advisor's view of each move, worded for the player whose turn it is."""
    sides: feedback.Called = {Place.WEST: _("the player on your left"), Place.EAST: _("the player on your right")}
    return analysis_board.options(advice, {}) if mover is Place.YOU else analysis_board.options(advice, sides, mover)


def cards(position: Position, assumed: Assumptions = USUAL) -> str:
    """Return HTML with the other hands as far as given, the open-hand solution, and where unseen cards probably lie."""
    from cards.euchre.advisor.whereabouts import whereabouts

    deal, parts = position.deal, []
    for seat in SEATS[1:]:
        if held := [card for card in deal.hands[seat] if card in position.hands[seat] or card == deal.upcard]:
            shown = " ".join(map(names.name, sort_hand(held, deal.trump)))
            line = f"{names.label(Place.of(seat))}: {shown}"
            if position.hands[seat]:
                parts.append(f"<p>{markup.text(line)}</p>")
    if tricks := position.open_hand_tricks():
        rows: list[tuple[str, ...]] = [(names.label(move), str(count)) for move, count in tricks.items()]
        parts.append(
            markup.figures(_("If everyone could see all the cards"), (_("Card"), _("The makers’ tricks")), rows)
        )
    if deal.turn is not None and (view := position.movers_view or deal.view(0)).still_out:
        others = [seat for seat in SEATS if seat != view.seat]
        by_card = whereabouts(view, 1, assumed)
        unseen = {card: {Place.of(seat): chances[seat] for seat in others} for card, chances in by_card.items()}
        caption = _("From this player’s point of view: {who}").format(who=names.label(Place.of(view.seat)))
        parts.append(markup.whereabouts(unseen, {}, caption))
    return "".join(parts)
