"""Guesses which cards a player is most likely to have played, so that entering a real hand takes less looking."""

from collections import Counter
from dataclasses import replace

from cards.chance import Chance
from cards.euchre.analysis.position import Position
from cards.euchre.engine.deck import Card
from cards.euchre.players import book_player

GUESSES, MOST = 40, 4


def likely_cards(position: Position) -> list[Card]:
    """Return the few cards that the player to move is likeliest to play, the likeliest first.

    Each guess gives that player some of the cards that they could hold, and has them follow the rules of thumb.
    """
    assert position.deal.turn is not None
    possible = [move for move in position.moves() if isinstance(move, Card)]
    view = replace(position.deal.view(position.deal.turn), discard=None, buried=())
    chance, size = Chance(str(position)), view.cards_held(view.seat)
    guesses = (view.holding(chance.shuffled(possible)[:size]) for _ in range(GUESSES))
    chosen = Counter(book_player.choose(guess) for guess in guesses)
    return [card for card, _count in chosen.most_common(MOST) if isinstance(card, Card)]
