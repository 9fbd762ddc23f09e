"""Exercises on the cards, the matta and what a pile makes (S1, S3.9, S3.10)."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.exercise import Answering, Choice, Exercise, RulesKey
from cards.reasons import Reason, because
from cards.sette.diagram import Diagram
from cards.sette.engine.counting import SEVEN, TOP, Kind
from cards.sette.engine.deck import (
    DECK,
    FIGURE,
    HALVES,
    MATTA,
    WILD,
    Card,
    Cards,
    Rank,
    read_card,
    read_cards,
    rest_of_deck,
)
from cards.sette.engine.moves import Action
from cards.sette.engine.piles import Pile
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.exercises.positions import given_pile, pile_or_any
from cards.sette.explanations import adding_up, what_it_counts

CHOICES = 4


def numbers(right: int, slips: Mapping[int, Reason], otherwise: Reason, chance: Chance) -> dict[int, Reason]:
    """Return four numbers to choose from, in order, each with the reason to give if it is wrongly picked.

    They are the right one, then those that known `slips` (mistakes) give, and then its neighbors.
    """
    near = chance.shuffled(range(max(1, right - 3), right + 4))
    picked = list(dict.fromkeys([right, *(slip for slip in slips if slip > 0), *near]))[:CHOICES]
    return {number: slips.get(number, otherwise) for number in sorted(picked)}


def room_left(pile: Pile) -> Reason:
    """Return the hint that says how much more the pile can take. A lone seven can also take another seven."""
    lone_seven = pile.count.cards == 1 and pile.count.least == SEVEN
    return because("hint-room-seven" if lone_seven else "hint-room", total=Fraction(TOP - pile.count.least, 2))


def _in_halves(
    pile: Pile, question: Reason, right: int, faults: Mapping[int, Reason], hint: Reason, rules: Rules = CASA_FERRI
) -> Exercise:
    """Make an exercise whose choices are totals. `right` and the keys of `faults` are in halves."""
    totals: dict[Choice, Reason] = {Fraction(halves, 2): fault for halves, fault in faults.items()}
    return Exercise(
        skill="the matta" if pile.count.matta else "totals",
        position=replace(Diagram.of_pile(pile, rules), totals=False),
        solved=Diagram.of_pile(pile, rules),
        question=question,
        choices=tuple(totals),
        key=RulesKey((Fraction(right, 2),), adding_up(pile, rules), totals),
        hint=hint,
    )


def what_is_it_worth(card: Card | str | None = None, *, seed: Seed = None) -> Exercise:
    """Say what one card counts.

    >>> sette.what_is_it_worth("Cb")
    """
    chance = Chance(seed)
    card = chance.pick(rest_of_deck([MATTA])) if card is None else read_card(card)
    pile = given_pile([card])
    fault = what_it_counts(card)
    right = pile.worth(CASA_FERRI).halves
    slips = {}
    if card.value in (FIGURE, WILD):
        slips = {2 * card.rank: fault, 1: fault}
    elif card.rank is Rank.ACE:
        slips = {22: fault}  # Eleven points, as in blackjack.
    faults = numbers(right, slips, fault, chance)
    return _in_halves(pile, because("ask-worth"), right, faults, because("hint-values"))


def count_the_pile(cards: Cards | None = None, *, ace_as_figure: bool = False, seed: Seed = None) -> Exercise:
    """Add up a pile.

    >>> sette.count_the_pile("3s Fc 2d Rb")
    """
    chance = Chance(seed)
    pile = pile_or_any(cards, chance, lambda pile: len(pile.cards) > 1 and not pile.ace_as_figure)
    pile = given_pile(pile.known, ace_as_figure) if cards else pile
    worth, least = pile.worth(CASA_FERRI), pile.count.least
    figures = [card for card in pile.known if card.value == FIGURE]
    slips = {}
    if worth.kind is Kind.DOUBLE_SEVEN:
        slips[least] = because("is-double-seven")
    if pile.count.matta:
        slips |= {least: because("matta-is-no-figure"), least - 1 + SEVEN: because("matta-is-not-always-seven")}
    elif pile.ace_as_figure:
        slips[least + 1] = because("ace-counts-a-half")
    elif figures:
        slips |= dict.fromkeys((least + len(figures), least - len(figures)), what_it_counts(figures[0]))
    faults = numbers(worth.halves, slips, because("add-again", cards=pile.known), chance)
    question = because("ask-total-ace-figure" if pile.ace_as_figure else "ask-total")
    return _in_halves(
        pile, question, worth.halves, faults, because("hint-matta" if pile.count.matta else "hint-values")
    )


def what_is_the_matta(cards: Cards | None = None, *, seed: Seed = None) -> Exercise:
    """Say what the matta counts in a pile.

    >>> sette.what_is_the_matta("2c 3b Rd")
    """
    return matta_under(CASA_FERRI, cards, seed)


def matta_under(rules: Rules, cards: Cards | None, seed: Seed) -> Exercise:
    """Make a `what_is_the_matta` exercise for a table with these rules."""
    chance = Chance(seed)
    pile = pile_or_any(cards, chance, lambda pile: pile.count.matta and not pile.ace_as_figure, matta=True)
    if not pile.count.matta:
        raise ImpossiblePosition(because("needs-the-matta", cards=pile.known))
    right = pile.count.matta_as(rules)
    others = pile.count.least - 1

    def fault(halves: int) -> Reason:
        if rules.traditional_matta and halves % 2 and halves > 1:
            return because("matta-is-whole")
        if halves > SEVEN:
            kind = "matta-too-high"
        elif halves > right:
            kind = "matta-would-bust"
        else:
            kind = "matta-can-do-better"
        return because(kind, matta=Fraction(halves, 2), total=Fraction(others + halves, 2))

    # Half the time, ½ is sure to be among the choices.
    slips = {1: because("try-again")} if chance.below(2) else {}
    faults = {halves: fault(halves) for halves in numbers(right, slips, because("try-again"), chance)}
    return _in_halves(pile, because("ask-matta"), right, faults, because("hint-matta"), rules)


def find_the_matta(cards: Cards | None = None, *, seed: Seed = None) -> Exercise:
    """Tap the wild card among its lookalikes.

    >>> sette.find_the_matta("Rc Cd Rd 7d Rs")
    """
    chance = Chance(seed)
    lookalikes = chance.shuffled(
        card
        for card in rest_of_deck([MATTA])
        if MATTA.rank == card.rank or (card.suit == MATTA.suit and card.rank >= Rank.SEVEN)
    )
    row = chance.shuffled((MATTA, *lookalikes[:4])) if cards is None else given_pile(cards).known
    if MATTA not in row:
        raise ImpossiblePosition(because("needs-the-matta", cards=row))
    faults: dict[Choice, Reason] = {card: because("not-the-matta", card=card) for card in row}
    return Exercise(
        skill="the matta",
        position=Diagram(loose=row, totals=False),
        solved=Diagram(loose=row),
        question=because("ask-find-matta"),
        choices=row,
        key=RulesKey((MATTA,), (what_it_counts(MATTA),), faults),
        hint=because("hint-find-matta"),
    )


def with_missed(faults: dict[Choice, Reason], solution: tuple[Choice, ...]) -> dict[Choice, Reason]:
    """Return the faults, with those for a right choice saying first that it was left out."""
    return faults | {
        choice: because("both", first=because("you-missed-one"), second=faults[choice]) for choice in solution
    }


def which_cards_are_safe(cards: Cards | None = None, *, draws: Cards | None = None, seed: Seed = None) -> Exercise:
    """Tap each card that a pile could draw without going bust.

    >>> sette.which_cards_are_safe("4b Fd", draws="3c 4s Rc 6d 1b")
    """
    chance = Chance(seed)
    pile = pile_or_any(cards, chance, lambda pile: 6 <= pile.worth(CASA_FERRI).halves < TOP and not pile.ace_as_figure)
    worth_with = {
        card: pile.taking(card, Action.HIT).worth(CASA_FERRI) for card in chance.shuffled(rest_of_deck(pile.known))
    }
    safe = [card for card, worth in worth_with.items() if worth.kind is not Kind.BUST]
    if draws is None:
        nearest = max(safe, key=lambda card: HALVES[card.value], default=DECK[0])
        first_bust = [card for card in worth_with if card not in safe][:1]
        row = chance.shuffled(list(dict.fromkeys([nearest, *first_bust, *worth_with]))[:5])
    else:
        row = read_cards([*pile.known, *given_pile(draws).known])[len(pile.known) :]
    if not set(row) & set(safe):
        raise ImpossiblePosition(because("needs-a-safe-card", cards=pile.known))
    faults: dict[Choice, Reason] = {
        card: because("card-is-safe" if card in safe else "card-busts", card=card, total=worth_with[card].total)
        for card in row
    }
    solution = tuple(card for card in row if card in safe)
    return Exercise(
        skill="totals",
        position=replace(Diagram.of_pile(pile), loose=row),
        question=because("ask-safe", total=pile.worth(CASA_FERRI).total),
        choices=row,
        answering=Answering.ALL,
        key=RulesKey(solution, tuple(faults[card] for card in solution), with_missed(faults, solution)),
        hint=room_left(pile),
    )


def name_the_pile(cards: Cards | None = None, *, seed: Seed = None) -> Exercise:
    """Say whether a pile is ordinary, an amblé, a double seven or bust.

    >>> sette.name_the_pile("7s Rd")
    """
    chance = Chance(seed)
    wanted = chance.pick(tuple(Kind))
    if cards is None and wanted is Kind.DOUBLE_SEVEN:
        cards = chance.shuffled(card for card in DECK if card.rank is Rank.SEVEN)[:2]

    def fits(pile: Pile) -> bool:
        worth = pile.worth(CASA_FERRI)
        return worth.kind is wanted and worth.halves >= SEVEN and len(pile.cards) > 1 and not pile.ace_as_figure

    pile = pile_or_any(cards, chance, fits, matta=chance.happens(0.4))
    worth = pile.worth(CASA_FERRI)
    facts = {"total": worth.total, "count": len(pile.cards)}
    faults: dict[Choice, Reason] = {
        Kind.ORDINARY: because(f"is-{worth.kind}"),
        Kind.AMBLE: because("is-double-seven" if worth.kind.is_amble else "amble-needs-two-cards", **facts),
        Kind.DOUBLE_SEVEN: because("double-seven-needs-sevens"),
        Kind.BUST: because("is-double-seven" if worth.kind is Kind.DOUBLE_SEVEN else "not-bust", **facts),
    }
    explanation = adding_up(pile, CASA_FERRI)
    if worth == (TOP, Kind.ORDINARY):
        explanation += (because("amble-needs-two-cards", **facts),)
    return Exercise(
        skill="the matta" if pile.count.matta else "totals",
        position=replace(Diagram.of_pile(pile), totals=False),
        solved=Diagram.of_pile(pile),
        question=because("ask-kind"),
        choices=tuple(Kind),
        key=RulesKey((worth.kind,), explanation, faults),
        hint=because("hint-kind"),
    )
