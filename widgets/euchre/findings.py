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
from widgets import markup


def options(advice: Advice[Move]) -> str:
    """Every move's worth, and its reasons."""
    each = "".join(
        markup.paragraph(option.reasons, f"{names.label(option.move)} ({names.name(grade(advice, option.move))}).")
        for option in advice.options[1:]
    )
    return markup.option_bars(advice, advice.best) + (each and markup.folded(_("Why not the others?"), each))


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
        rows = [
            (
                names.name(card),
                *(names.percent(max(0.0, chance)) for chance in (*(own[seat] for seat in others), 1 - sum(own))),
            )
            for card, own in whereabouts(view, seed=1).items()
        ]
        heads = (_("Card"), *(names.label(Place.of(seat)) for seat in others), _("Buried"))
        caption = _("As far as this player can tell: {who}").format(who=names.label(Place.of(view.seat)))
        parts.append(markup.folded(_("Where the unseen cards probably lie"), markup.figures(caption, heads, rows)))
    return "".join(parts)


def link(position: Position) -> str:
    if not request.current().url:
        return ""
    address = escape(request.current().link(position=str(position)))
    return f'<p><a class="cs-address" href="{address}">{markup.sentences([because("position-link")])}</a></p>'
