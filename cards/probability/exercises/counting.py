"""Exercises on finding a chance by counting outcomes."""

from typing import Any

from cards.chance import Chance, Seed
from cards.euchre.explanations import what_it_is
from cards.exercise import Exercise
from cards.probability import bank
from cards.probability.exercises.forms import deciding, endlessly, marking, with_a_grid
from cards.probability.figures import Ratio, Slips, Worked, typed
from cards.probability.packs import TRUMP, Cards, Draw, Sort, total
from cards.reasons import Reason, because
from cards.sette.engine.deck import MATTA

SKILL = "counting outcomes"
SORTS = (Sort.SAFE, Sort.BUST, Sort.FIGURE, Sort.COINS, Sort.HIGH, Sort.JACK, Sort.TRUMP)


def counted(draw: Draw) -> Reason:
    """Return the reason that says how many of the unseen cards fit."""
    return because("cards-counted", count=len(draw.fitting), of=len(draw.unseen), sort=draw.sort)


def forgetting(seen: Cards, careless: Ratio) -> tuple[Ratio, Reason]:
    """Return the slip of forgetting the cards on the table, which gives the `careless` answer."""
    return careless, because("slip-seen", count=len(seen))


def usual_slips(draw: Draw) -> Slips:
    """Return the usual wrong answers for the chance of one draw, each with its explanation."""
    fit, rest, whole = len(draw.fitting), len(draw.unseen), draw.chance_ignoring_seen
    slips = [
        forgetting(draw.seen, whole),
        (Ratio(fit, whole.bottom), because("slip-whole-pack", pack=whole.bottom, count=len(draw.seen))),
        (Ratio(whole.top, rest), because("slip-seen-fit", cards=draw.gone, count=len(draw.gone))),
        (draw.chance.opposite, because("slip-opposite")),
        (Ratio(fit, draw.others), because("slip-odds")),
    ]
    if draw.sort in (Sort.SAFE, Sort.BUST) and MATTA in draw.unseen:
        slips.append((Ratio(fit + (1 if draw.sort is Sort.BUST else -1), rest), because("slip-matta")))
    if draw.sort is Sort.FIGURE and MATTA in draw.unseen:
        slips.append((Ratio(fit - 1, rest), because("slip-matta-is-a-figure")))
    if draw.sort is Sort.TRUMP and any(card.suit is not TRUMP for card in draw.fitting):
        slips.append((Ratio(fit - 1, rest), because("slip-left-bower")))
    return [*slips, (Ratio(fit), because("slip-count")), (Ratio(rest, fit), because("slip-upside-down"))]


def mark_the_cards(cards: str | None = None, event: str | None = None, *, seed: Seed = None) -> Exercise:
    """Mark every card of a sort that could come next.

    >>> probability.mark_the_cards("6c Fs", "safe")
    """
    draw = Draw.given(cards, event, SORTS, Chance(seed))

    def why(card: Any) -> Reason:
        if draw.sort in (Sort.SAFE, Sort.BUST):
            return because("card-would-make", card=card, total=total((*draw.seen, card)))
        if draw.sort in (Sort.TRUMP, Sort.BOWER) and card.rank == card.rank.JACK:
            return what_it_is(card, TRUMP)
        return because("card-is-of-sort" if card in draw.fitting else "card-is-not-of-sort", card=card, sort=draw.sort)

    return marking(
        draw.layout(),
        draw.fitting,
        why,
        counted(draw),
        skill=SKILL,
        question=because("ask-mark-sort", sort=draw.sort),
        hint=because("hint-mark"),
    )


def chance_of(cards: str | None = None, event: str | None = None, *, seed: Seed = None) -> Exercise:
    """Give the chance that the next card is of a sort.

    >>> probability.chance_of("6c Fs", "safe")
    """
    draw = Draw.given(cards, event, SORTS, Chance(seed))
    return typed(
        draw.chance,
        (counted(draw), because("so-the-chance", figure=Worked(draw.chance))),
        usual_slips(draw),
        skill=SKILL,
        question=because("ask-chance-of", sort=draw.sort),
        hint=because("hint-chance"),
        **with_a_grid(draw.layout(), draw.fitting),
    )


def at_evens(chance: Chance, totals: tuple[int, ...], gap: int = 1) -> bank.Bank:
    """Deal a table where standing beats one player and loses to the other, who has the same bet.

    The dealer has one of `totals`, in halves, and the second player is `gap` halves ahead.
    """
    halves = chance.pick(totals)
    bet = 1 + chance.below(4)
    return bank.dealt(chance, halves, *chance.shuffled(((halves - chance.below(2), bet), (halves + gap, bet))))


def count_safe_and_bust(table: bank.Bank) -> tuple[int, int]:
    """Count the unseen cards that are safe for the dealer, and those that bust."""
    safe = sum(Sort.SAFE.has(card, table.own) for card in table.unseen)
    return safe, len(table.unseen) - safe


def settled_by_a_count(
    chance: Chance, totals: tuple[int, ...], margin: int = 1
) -> tuple[bank.Bank, bool, list[Reason]]:
    """Return a table where counting the safe cards decides the move, with whether to draw, and why."""
    draws = chance.happens(0.5)
    for table in endlessly(lambda: at_evens(chance, totals)):
        safe, bust = count_safe_and_bust(table)
        if (safe - bust if draws else bust - safe) >= margin:
            break
    stake = sum(pile.bet for pile in table.piles)
    comparison = because("safe-against-bust", safe=safe, bust=bust, figure=Worked(Ratio(safe, safe + bust)))
    return table, draws, [comparison, because("evens-draw" if draws else "evens-stand", stake=stake)]


def decide_by_counting(*, seed: Seed = None) -> Exercise:
    """As the dealer, draw only if most of the unseen cards are safe.

    >>> probability.decide_by_counting()
    """
    table, draws, reasons = settled_by_a_count(Chance(seed), (9, 10, 10, 11, 11, 12))
    return deciding(table, draws, reasons, skill=SKILL, question=because("ask-at-evens"), hint=because("hint-at-evens"))
