"""Reads and writes one seat's decision as a line of text, with `?` for each card that it cannot see.

`sette-view/1 | dealer's manner | players | house rules | cards as dealt / earlier discards | moves`
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cards.chance import Chance
from cards.errors import BadNotation, IllegalMove, ImpossiblePosition
from cards.exercise import DECISION, AdvisorKey, Exercise, Recipe
from cards.reasons import because
from cards.sette.advisor import advise
from cards.sette.engine.deck import DECK, Card, read_card, read_cards, rest_of_deck
from cards.sette.engine.moves import DRAWS, Action, Move, read_moves
from cards.sette.engine.notation import read_rules, write_rules
from cards.sette.engine.round import Round
from cards.sette.engine.rules import Rules
from cards.sette.engine.view import View
from cards.sette.exercises import decisions
from cards.sette.house import differences
from cards.sette.players.dealers import Dealer, Reader, StandAt
from cards.text import plain, refuse_duplicates, write_cards

HEADER = "sette-view/1"
GUESSES = 400
"""How many arrangements of the hidden cards to try before giving up."""
_ENDS = (Action.SIT_OUT, Action.STAND, Action.BUST, Action.AMBLE)


def write(view: View, dealer: Dealer) -> str:
    cards = f"{write_cards(card or '?' for card in _as_dealt(view))} / {write_cards(view.earlier)}".rstrip(" /")
    return f"{HEADER} | {dealer} | {view.players} | {write_rules(view.rules)} | {cards} | {write_cards(view.moves)}"


def recipe_of(view: View, dealer: Dealer) -> Recipe:
    """Return the recipe for a link to this decision."""
    return Recipe(DECISION, (write(view, dealer),))


def read_dealer(text: str) -> Dealer | None:
    """Read a dealer from its `str()`, or return None if the text is not one."""
    stands = re.fullmatch(r"StandAt\(total=([0-9](\.[0-9]+)?)\)", text)
    if stands:
        return StandAt(float(stands[1]) if stands[2] else int(stands[1]))
    return Reader() if text == str(Reader()) else None


def exercise(text: str) -> Exercise:
    """Make an exercise from a decision's text, with every legal move as a choice."""
    round = possible(text)
    dealer = read_dealer(text.split("|")[1].strip())
    if dealer is None or round.turn is None or plain(write(round.view(round.turn), dealer)) != plain(text):
        raise BadNotation(because("not-a-position", text=text[:40]))
    view = round.view(round.turn)
    made = decisions.decision(round, dealer)
    key = AdvisorKey(partial(advise, view, dealer, 1))
    return replace(made, choices=view.legal_moves(), key=key, state=None, house=differences(view.rules))


def possible(text: str) -> Round:
    """Return a full round that fits a decision's text, with a possible card for each `?`."""
    parts = [part.strip() for part in plain(text).split("|")]
    if len(parts) != 6 or parts[0] != HEADER or not parts[2].isdecimal():
        raise BadNotation(because("not-a-position", text=text[:40]))
    return fitting(*read_dealt(parts[4]), int(parts[2]), read_rules(parts[3]), read_moves(parts[5]))


def read_dealt(text: str) -> tuple[tuple[Card | None, ...], tuple[Card, ...]]:
    """Read the cards in the order dealt, and the earlier discards."""
    dealt, _, gone = text.partition("/")
    return tuple(None if word == "?" else read_card(word) for word in dealt.split()), read_cards(gone)


def fitting(
    cards: Sequence[Card | None], earlier: Sequence[Card], players: int, rules: Rules, moves: Sequence[Move]
) -> Round:
    """Return a round that has the given cards and allows the moves.

    A hidden card that would not allow its holder's move changes places with another, until all of them fit.
    """
    known = {at: card for at, card in enumerate(cards) if card}
    chance = Chance(0)
    refuse_duplicates(known.values())
    fresh = len(DECK) - len(earlier)
    spare = [card for card in (*rest_of_deck(earlier), *earlier) if card not in known.values()]
    deck = [known.get(at) or spare.pop(0) for at in range(len(DECK))]
    for _guess in range(GUESSES):
        round = Round.from_deck(deck[:fresh], players, rules, earlier=deck[fresh:])
        try:
            for move in moves:
                round = round.after(move)
            return round
        except IllegalMove:
            if round.turn is None:
                raise
            hidden = [card for card in round.pile.known if card not in known.values()]
            if not hidden:
                raise
        one = deck.index(hidden[0])
        other = chance.pick([at for at in range(len(DECK)) if at not in known and (at < fresh) == (one < fresh)])
        deck[one], deck[other] = deck[other], deck[one]
    raise ImpossiblePosition(because("no-covered-card-fits", cards=round.pile.face_up))


def _as_dealt(view: View) -> list[Card | None]:
    """Return the view's cards in the order they were dealt, with None for those that it cannot see.

    Each card is followed through the moves, by its place in the deck, to the pile where it now lies.
    """
    places = [[[seat]] for seat in range(len(view.piles))]
    unfinished = [[0] for _ in places]
    playing = [0] * len(places)
    cards: list[Card | None] = [None] * len(places)
    swapped = (card for _, card in view.swapped)
    for seat, move in view.history:
        if move.action is Action.PILE or len(unfinished[seat]) == 1:
            playing[seat] = move.number - 1 if move.action is Action.PILE else unfinished[seat][0]
        pile = places[seat][playing[seat]]
        if move.action is Action.SWAP:
            cards[pile.pop()] = next(swapped)
        if move.action in DRAWS:
            pile.append(len(cards))
            cards.append(None)
        elif move.action is Action.SPLIT:
            unfinished[seat].append(len(places[seat]))
            places[seat].append([pile.pop()])
        elif move.action in _ENDS:
            unfinished[seat].remove(playing[seat])
    for seat_places, piles in zip(places, view.piles, strict=True):
        for numbers, held in zip(seat_places, piles, strict=True):
            for number, card in zip(numbers, held.cards, strict=True):
                cards[number] = card
    return cards
