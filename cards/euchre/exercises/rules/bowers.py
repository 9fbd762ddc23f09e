"""Exercises on bowers and ranks (E3)."""

from dataclasses import replace
from itertools import combinations

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import left_bower, right_bower, sort_hand, strength, suit_in_play, whole_suit
from cards.euchre.engine.deck import HAND_SIZE, SUITS, Card, Cards, Rank, Suit, read_card
from cards.euchre.exercises.positions import filled, given_cards, suit_or_any
from cards.euchre.explanations import what_it_is, why_higher
from cards.exercise import Answering, Choice, Exercise, OrderKey, RulesKey
from cards.reasons import Reason, because


def find_the_bowers(hand: Cards | None = None, *, trump: Suit | str | None = None, seed: Seed = None) -> Exercise:
    """Tap the two bowers in a hand.

    >>> euchre.find_the_bowers("JS AC JH JC 9C", trump="C")
    """
    chance = Chance(seed)
    trump = suit_or_any(trump, chance)
    bowers = (right_bower(trump), left_bower(trump))
    other_jacks = [Card(Rank.JACK, suit) for suit in SUITS if suit.is_red != trump.is_red]
    decoys = (chance.pick(other_jacks), Card(Rank.ACE, trump))
    cards = filled(chance, bowers + decoys, HAND_SIZE) if hand is None else given_cards(hand, least=3)
    if not set(bowers) <= set(cards):
        raise ImpossiblePosition(because("needs-both-bowers", trump=trump, cards=bowers))
    faults: dict[Choice, Reason] = {card: what_it_is(card, trump) for card in cards}
    return Exercise(
        skill="bowers",
        position=Diagram(seats=False, hand=cards, trump=trump, marks_bowers=False),
        solved=Diagram(seats=False, hand=sort_hand(cards, trump), trump=trump),
        question=because("ask-bowers", trump=trump),
        choices=cards,
        answering=Answering.ALL,
        count=len(bowers),
        key=RulesKey(bowers, tuple(faults[bower] for bower in bowers), faults),
        hint=because("hint-bowers", trump=trump, suit=trump.same_colour),
    )


def put_in_order(hand: Cards | None = None, *, trump: Suit | str | None = None, seed: Seed = None) -> Exercise:
    """Tap trumps, and cards of one other suit, from the highest to the lowest.

    >>> euchre.put_in_order("AD 9D JH AH JD", trump="D")
    """
    chance = Chance(seed)
    trump = suit_or_any(trump, chance)
    if hand is None:
        side_card = chance.pick(whole_suit(trump.same_colour, trump))
        hand = filled(chance, (left_bower(trump), side_card), HAND_SIZE, whole_suit(trump, trump))
    return _ordering(given_cards(hand, least=2), trump)


def rank_a_suit(hand: Cards | None = None, *, seed: Seed = None) -> Exercise:
    """Tap cards of one suit from the highest to the lowest, before there is a trump.

    >>> euchre.rank_a_suit("JS AS TS QS")
    """
    chance = Chance(seed)
    suit = chance.pick(SUITS)
    cards = filled(chance, (Card(Rank.JACK, suit),), 4, whole_suit(suit, None)) if hand is None else hand
    return _ordering(given_cards(cards, least=2), None)


def _ordering(cards: tuple[Card, ...], trump: Suit | None) -> Exercise:
    if len({suit_in_play(card, trump) for card in cards} - {trump}) > 1:
        raise ImpossiblePosition(because("suits-have-no-order", cards=cards))
    ranked = tuple(sorted(cards, key=lambda card: -strength(card, trump)))
    faults: dict[tuple[Choice, Choice], Reason] = {pair: why_higher(*pair, trump) for pair in combinations(ranked, 2)}
    whole = whole_suit(trump or cards[0].suit, trump)
    return Exercise(
        skill="bowers" if trump else "ranks",
        position=Diagram(seats=False, hand=cards, trump=trump, marks_bowers=False),
        solved=Diagram(seats=False, hand=ranked, trump=trump),
        question=because("ask-order", trump=trump) if trump else because("ask-plain-order"),
        choices=cards,
        answering=Answering.ORDER,
        key=OrderKey(ranked, (because("trump-order" if trump else "plain-order", cards=whole),), faults),
        hint=because("hint-trump-order" if trump else "hint-plain-order"),
    )


def which_suit(card: Card | str | None = None, *, trump: Suit | str | None = None, seed: Seed = None) -> Exercise:
    """Say which suit a card belongs to.

    >>> euchre.which_suit("JD", trump="H")
    """
    chance = Chance(seed)
    trump = suit_or_any(trump, chance)
    lookalikes = (Card(Rank.JACK, chance.pick(SUITS)), chance.pick(whole_suit(trump.same_colour, trump)))
    card = chance.pick((left_bower(trump), left_bower(trump), *lookalikes)) if card is None else read_card(card)
    reason = what_it_is(card, trump)
    position = Diagram(seats=False, hand=(card,), trump=trump, marks_bowers=False)
    return Exercise(
        skill="bowers",
        position=position,
        solved=replace(position, marks_bowers=True),
        question=because("ask-suit", card=card, trump=trump),
        choices=SUITS,
        key=RulesKey((suit_in_play(card, trump),), (reason,), dict.fromkeys(SUITS, reason)),
        hint=because("hint-one-card-moves"),
    )
