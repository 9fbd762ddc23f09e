"""What the analysis board finds in a position, as HTML."""

from html import escape

from cards import grade
from cards.advice import Advice
from cards.euchre.advisor.whereabouts import whereabouts
from cards.euchre.bowers import sort_hand
from cards.euchre.moves import Move
from cards.euchre.position import Position
from cards.euchre.seats import SEATS, Place
from cards.reasons import because
from cardschool import request
from cardschool.words import names
from cardschool.words.language import _
from widgets import feedback, markup


def options(advice: Advice[Move], mover: Place) -> feedback.Told:
    """Every move's worth, and its reasons. These speak to the mover, who may not be in the near seat."""
    sides: feedback.Called = {Place.WEST: _("the player on your left"), Place.EAST: _("the player on your right")}
    called = {} if mover is Place.YOU else sides
    each = "".join(
        markup.paragraph(
            feedback.naming(option.idea, called),
            f"{names.label(option.move)} ({names.name(grade(advice, option.move))}).",
        )
        for option in advice.options[1:]
    )
    idea, more = feedback.about(advice, advice.best, called, unseen=False)
    told = [*[because("in-their-seat", who=mover)] * bool(called), because("best-is", move=advice.best), *idea]
    return feedback.Told(told, more + (each and markup.folded(_("Why not the others?"), each)))


def cards(position: Position) -> str:
    """The other hands as far as they are given, the open-hand solution, and where the rest probably lie."""
    deal, parts = position.deal, []
    for seat in SEATS[1:]:
        if held := [card for card in deal.hands[seat] if card in position.hands[seat] or card == deal.upcard]:
            shown = " ".join(map(names.name, sort_hand(held, deal.trump)))
            parts.append(
                f"<p>{markup.text(f'{names.label(Place.of(seat))}: {shown}')}</p>" * bool(position.hands[seat])
            )
    if tricks := position.open_hand_tricks():
        rows: list[tuple[str, ...]] = [(names.label(move), str(count)) for move, count in tricks.items()]
        parts.append(markup.figures(_("With all hands open"), (_("Card"), _("The makers’ tricks")), rows))
    if deal.turn is not None and (view := position.movers_view or deal.view(0)).still_out:
        others = [seat for seat in SEATS if seat != view.seat]
        unseen = {card: {Place.of(seat): own[seat] for seat in others} for card, own in whereabouts(view, 1).items()}
        caption = _("As far as this player can tell: {who}").format(who=names.label(Place.of(view.seat)))
        parts.append(markup.whereabouts(unseen, {}, caption))
    return "".join(parts)


def link(position: Position) -> str:
    if not request.current().url:
        return ""
    address = escape(request.current().link(position=str(position)))
    return f'<p><a class="cs-address" href="{address}">{markup.sentences([because("position-link")])}</a></p>'
