"""A popular signal: throw off the other suit of your ace's color, to ask your partner to lead the ace's suit."""

from cards.euchre.conventions.situations import cannot_follow, off_suit_cards, thrown_off_by_partner
from cards.euchre.engine.moves import Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.view import View
from cards.euchre.players.book_player import is_highest_out, side_aces

COLOR_SIGNAL = "color-signal"


def with_the_color_signal(view: View, usual: Move) -> Move:
    """Return the move of a player who uses the signal, given the move that they would make without it.

    The signal only chooses among low off-suit cards, so it never gives up a trump or a boss.
    """
    if view.phase is not Phase.PLAY or view.trump is None:
        return usual
    low_cards = [card for card in off_suit_cards(view) if not is_highest_out(view, card)]
    if usual not in low_cards:
        return usual
    if cannot_follow(view):
        wanted = {ace.suit.same_colour for ace in side_aces(view.hand, view.trump)}
    elif not view.trick:
        wanted = {card.suit.same_colour for card in list(thrown_off_by_partner(view))[:1]}
    else:
        return usual
    return next((card for card in low_cards if card.suit in wanted), usual)
