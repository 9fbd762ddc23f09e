"""The plain way to find best play: every card that could come, through the engine, with nothing remembered."""

from collections import Counter
from fractions import Fraction

from cards.sette import Round
from cards.sette.engine.moves import DRAWS


def _each(round, place, free):
    """The round with each value of card put in one place of the deck, and its chance. `free` places may be changed."""
    deck, fresh = round.deck, len(round.deck) - len(round.earlier)
    free = [n for n in free if (n < fresh) == (place < fresh)]
    counts = Counter(deck[n].value for n in free)
    for value, count in counts.items():
        other, cards = next(n for n in free if deck[n].value == value), list(deck)
        cards[place], cards[other] = cards[other], cards[place]
        start = Round.from_deck(cards[:fresh], round.players, round.rules, earlier=cards[fresh:])
        yield start, Fraction(count, len(free))


def worth_of(round, move, dealer):
    """What a move is worth to the one player of a round, exactly."""
    if move.action not in DRAWS:
        return _after(round, round, move, dealer)
    place, hole = round.cards_dealt, [1] if round.turn == 0 else []
    draws = _each(round, place, [*range(place, 40), *hole])
    return sum(chance * _after(start.after_all(round.moves), round, move, dealer) for start, chance in draws)


def _after(round, before, move, dealer):
    after = round.after(move)
    if before.turn == 0 and after.turn == 1:
        holes = _each(after, 1, [1, *range(after.cards_dealt, 40)])
        return sum(chance * _worth(start.after_all(after.moves), dealer) for start, chance in holes)
    return _worth(after, dealer)


def _worth(round, dealer):
    if round.turn is None:
        return round.payouts[0]
    moves = round.legal_moves() if round.turn == 0 else [dealer.choose(round.view(1))]
    return max(worth_of(round, move, dealer) for move in moves)
