"""Makes up a whole round that fits a view, by choosing every card that the seat cannot see."""

from collections.abc import Collection, Iterator

from cards.chance import Chance
from cards.errors import IllegalMove
from cards.sette.engine.deck import DECK, Card, Rank, rest_of_deck
from cards.sette.engine.moves import DRAWS, Action
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.round import Round
from cards.sette.engine.view import View
from cards.sette.players.pile_reading import LEAST_LIKELY, likelihoods_with_bet

_ENDS = (Action.STAND, Action.BUST, Action.AMBLE)


def imagined(view: View, chance: Chance, next_card: Collection[int] = ()) -> Round | None:
    """Return a round that fits the view, or None if this try did not fit.

    Covered cards are as likely as `players/pile_reading.py` makes them. `next_card` has the values that the top of the
    deck may be, if that is not to be left to chance.
    """
    fresh = len(DECK) - len(view.earlier)
    dealt = dict(_dealt(view))
    spare = list(chance.shuffled(rest_of_deck(view.seen)))
    deck = {place: card for place, card in dealt.items() if isinstance(card, Card)}
    weights = {place: _weights(pile, view) for place, pile in dealt.items() if isinstance(pile, Pile)}
    if next_card:
        weights[view.cards_dealt] = [value in next_card for value in range(9)]
    for place in sorted(weights, key=lambda place: sum(map(bool, weights[place]))):
        pool = [card for card in spare if (card in view.earlier) == (place >= fresh)]
        picked = _weighted_pick(pool, weights[place], chance)
        if picked is None:
            return None
        spare.remove(picked)
        deck[place] = picked
    rest = iter(sorted(spare, key=view.earlier.__contains__))
    cards = [deck.get(place) or next(rest) for place in range(len(DECK))]
    try:
        return Round.from_deck(cards[:fresh], view.players, view.rules, earlier=cards[fresh:]).after_all(view.moves)
    except IllegalMove:
        return None


def _weighted_pick(cards: list[Card], weights: list[float], chance: Chance) -> Card | None:
    """Pick a card by the weight of its value, or return None if no card has any weight."""
    left = sum(weights[card.value] for card in cards) * chance.below(10**9) / 10**9
    for card in cards:
        left -= weights[card.value]
        if left < 0:
            return card
    return None


def _weights(pile: Pile, view: View) -> list[float]:
    """Return a weight for each value that the pile's covered card may have."""
    if pile.status is Status.SAT_OUT:
        return [value == Rank.FIVE for value in range(9)]
    if pile.status is Status.STOOD:
        return [likelihood + LEAST_LIKELY for likelihood in likelihoods_with_bet(pile, view.rules)]
    return [1] * 9


def _dealt(view: View) -> Iterator[tuple[int, Card | Pile]]:
    """Yield each place in the deck so far with its card or, if that cannot be seen, the pile that it lies in."""
    places = [[[seat]] for seat in range(len(view.piles))]  # By seat and pile: where in the deck its cards came from.
    swapped: list[int] = []
    unfinished = [[0] for _ in places]
    playing = [0] * len(places)
    top = len(places)
    for seat, move in view.history:
        pile = places[seat][playing[seat]]
        if move.action is Action.SWAP:
            swapped.append(pile.pop())
        if move.action in DRAWS:
            pile.append(top)
            top += 1
        elif move.action is Action.SPLIT:
            unfinished[seat].append(len(places[seat]))
            places[seat].append([pile.pop()])
        elif move.action is Action.PILE:
            playing[seat] = move.number - 1
        elif move.action in _ENDS:
            unfinished[seat].remove(playing[seat])
            playing[seat] = next(iter(unfinished[seat]), 0)
    yield from zip(swapped, (card for _, card in view.swapped), strict=True)
    for seat_places, piles in zip(places, view.piles, strict=True):
        for held, seen in zip(seat_places, piles, strict=True):
            yield from zip(held, (card or seen for card in seen.cards), strict=True)
