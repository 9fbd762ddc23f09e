"""Describes a Euchre table for a screen reader. It says what the picture shows, and no more."""

from collections.abc import Iterable, Iterator

from cards.euchre import Card
from cards.euchre.diagram import Diagram
from cards.euchre.engine.seats import Place
from cards.reasons import because
from cardschool.words import names, say
from cardschool.words.euchre.names import spoken
from cardschool.words.language import _


def sentences(table: Diagram) -> Iterator[str]:
    if table.seats:
        left, across, right = (_who(table, place) for place in (Place.WEST, Place.PARTNER, Place.EAST))
        yield _("On your left: {left}. Across from you: {across}. On your right: {right}.").format(
            left=left, across=across, right=right
        )
    if table.score:
        yield _("Score: us {ours}, them {theirs}.").format(ours=table.score[0], theirs=table.score[1])
    if table.dealer:
        yield _("Dealer: {who}.").format(who=_who(table, table.dealer))
    if table.upcard:
        form = _("Turned down: {card}.") if table.turned_down else _("Upcard: {card}.")
        yield form.format(card=spoken(table.upcard))
    if table.bids:
        yield _("Calls: {calls}.").format(calls="; ".join(_bid(table, place) for place in table.bids))
    if table.trump:
        yield _("Trump: {suit}.").format(suit=names.name(table.trump))
    if table.maker:
        yield (_("Going alone: {who}.") if table.alone else _("Called trump: {who}.")).format(
            who=_who(table, table.maker)
        )
    if table.defender:
        yield say(because("defends-alone", who=table.names.get(table.defender, table.defender)))
    if table.farmer:
        yield say(because("farmer-exchanged", who=table.names.get(table.farmer, table.farmer)))
    if table.buried:
        yield _("Under the upcard: {cards}.").format(cards=_cards(table, table.buried))
    if table.tricks_won:
        counts = "; ".join(f"{_who(table, place)} {won}" for place, won in table.tricks_won.items())
        yield _("Tricks won: {counts}.").format(counts=counts)
    for number, trick in enumerate(table.gone, 1):
        yield _("Trick {number}: {cards}.").format(number=number, cards=_plays(table, trick))
    if table.trick:
        shown = _plays(table, table.trick) if table.seats else _cards(table, [table.trick[0][1]])
        yield _("On the table, in the order played: {cards}.").format(cards=shown)
    for place, hand in table.open_hands.items():
        yield f"{_who(table, place)}: {_cards(table, hand)}."
    if table.hand and not table.open_hands and Place.YOU in table.names:
        yield f"{_who(table, Place.YOU)}: {_cards(table, table.hand)}."
    elif table.hand and not table.open_hands:
        yield _("Your cards: {cards}.").format(cards=_cards(table, table.hand))


def latest(table: Diagram) -> str:
    """Describe the last move, or return "" if there is none to announce."""
    if table.turn is None and table.winner is None:  # It is a picture for an exercise, and no game is going on.
        return ""
    if table.trick:
        return _plays(table, table.trick[-1:]) + "."
    return _bid(table, list(table.bids)[-1]) + "." if table.bids else ""


def _who(table: Diagram, place: Place) -> str:
    return table.names.get(place) or names.label(place)


def _bid(table: Diagram, place: Place) -> str:
    return f"{_who(table, place)}, {names.name(table.bids[place])}"


def _cards(table: Diagram, cards: Iterable[Card]) -> str:
    return "; ".join(spoken(card, table.trump if table.marks_bowers else None) for card in cards)


def _plays(table: Diagram, plays: Iterable[tuple[Place, Card]]) -> str:
    return "; ".join(f"{_who(table, place)}, {_cards(table, [card])}" for place, card in plays)
