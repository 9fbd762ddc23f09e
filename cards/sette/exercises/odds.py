"""Exercises on counting cards and chances."""

from collections.abc import Iterator
from fractions import Fraction

from cards.chance import Chance, Seed
from cards.exercise import Choice, Exercise, RulesKey
from cards.reasons import Reason, because
from cards.sette.diagram import Diagram
from cards.sette.engine.counting import TOP, Kind
from cards.sette.engine.deck import DECK, FIGURE, MATTA, Card, Cards, Rank, rest_of_deck
from cards.sette.engine.piles import Pile
from cards.sette.engine.rules import CASA_FERRI
from cards.sette.exercises.positions import pile_or_any
from cards.sette.exercises.rules.counting import numbers, room_left

GUESSES = (0.1, 0.3, 0.5, 0.7, 0.9)


def outs(pile: Pile, among: tuple[Card, ...] | None = None) -> tuple[Card, ...]:
    """Return the cards that the pile can draw without going bust, out of `among` or else the rest of the deck."""
    cards = rest_of_deck(pile.known) if among is None else among
    return tuple(card for card in cards if pile.count.plus(card.value).worth(CASA_FERRI).kind is not Kind.BUST)


def bust_chance(pile: Pile) -> Fraction:
    return 1 - Fraction(len(outs(pile)), len(DECK) - len(pile.cards))


def trials(pile: Pile, chance: Chance) -> Iterator[tuple[Card, bool]]:
    """Endlessly yield a random card from the rest of the deck, and whether it busts the pile."""
    rest, safe = rest_of_deck(pile.known), outs(pile)
    while True:
        card = chance.pick(rest)
        yield card, card not in safe


def _at_risk(cards: Cards | None, chance: Chance) -> Pile:
    """Return the given pile, or else a random one that has no matta and that one more card could bust."""

    def wanted(pile: Pile) -> bool:
        return 3 <= pile.count.least < TOP and not pile.count.matta and not pile.ace_as_figure

    return pile_or_any(cards, chance, wanted)


def _tally(pile: Pile) -> Reason:
    """Return the reason that counts up the pile's outs."""
    safe = outs(pile)
    if not safe:
        return because("no-outs")
    figures = sum(card.value == FIGURE for card in safe)
    values = [int(card.rank) for card in safe if card.rank <= Rank.SEVEN]
    parts = [because("outs-face-cards", count=figures)] if figures else []
    if values:
        kind = "outs-of-one-value" if min(values) == max(values) else "outs-of-values"
        parts.append(because(kind, count=len(values), least=min(values), most=max(values)))
    return because("outs-with-matta" if MATTA in safe else "outs-are", parts=tuple(parts), count=len(safe))


def count_the_outs(cards: Cards | None = None, *, seed: Seed = None) -> Exercise:
    """Count the cards that a pile can draw without going bust.

    >>> sette.count_the_outs("5c")
    """
    chance = Chance(seed)
    pile = _at_risk(cards, chance)
    right, held = len(outs(pile)), outs(pile, pile.known)
    slips = {right - 1: because("outs-forgot-matta"), right + len(held): because("outs-already-held", cards=held)}
    faults: dict[Choice, Reason] = {**numbers(right, slips, room_left(pile), chance)}  # type: ignore[dict-item]
    return Exercise(
        skill="odds",
        position=Diagram.of_pile(pile),
        question=because("ask-outs", count=len(DECK) - len(pile.cards)),
        choices=tuple(faults),
        key=RulesKey((right,), (_tally(pile),), faults),
        hint=because("hint-outs"),
    )


def predict_the_bust(cards: Cards | None = None, *, seed: Seed = None) -> Exercise:
    """Guess how often one more card busts a pile.

    >>> sette.predict_the_bust("3s Fb")
    """
    pile = _at_risk(cards, Chance(seed))
    exact, rest = float(bust_chance(pile)), len(DECK) - len(pile.cards)
    nearest = min(GUESSES, key=lambda guess: abs(guess - exact))
    answers = {guess: because("about", chance=guess) for guess in GUESSES}
    faults: dict[Choice, Reason] = {
        answer: because("guess-too-high" if guess > exact else "guess-too-low", count=round(guess * rest), of=rest)
        for guess, answer in answers.items()
    }
    explanation = because("bust-fraction", count=rest - len(outs(pile)), of=rest, chance=exact)
    return Exercise(
        skill="odds",
        position=Diagram.of_pile(pile),
        question=because("ask-bust-chance"),
        choices=tuple(answers.values()),
        key=RulesKey((answers[nearest],), (_tally(pile), explanation), faults),
        hint=because("hint-outs"),
    )
