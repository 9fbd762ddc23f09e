"""Exercises on expected value."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from cards.chance import Chance, Seed
from cards.exercise import Exercise
from cards.probability import bank
from cards.probability.exercises import counting
from cards.probability.exercises.forms import beside_the_deck, deciding, endlessly
from cards.probability.figures import Ratio, Slips, Worked, typed
from cards.probability.packs import Draw, Sort
from cards.reasons import Reason, because

SKILL = "expected value"
SORTS = (Sort.FIGURE, Sort.COINS, Sort.CUPS, Sort.HIGH, Sort.ACE, Sort.JACK)


@dataclass(frozen=True)
class Sum:
    """Each result with its number of ways, held so that it can be shown as a sum of products."""

    terms: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, ways: Counter[int]) -> "Sum":
        return cls(tuple(sorted(ways.items(), reverse=True)))


def side_bet(draw: Draw, prize: int, stake: int = 1) -> Counter[int]:
    """Return the results of a bet on the next card, each with the number of cards that give it."""
    return Counter({prize: len(draw.fitting), -stake: draw.others})


def terms(draw: Draw, prize: int, stake: int = 1) -> Reason:
    """Return the reason that states what a bet on the next card wins and loses."""
    return because("side-bet", sort=draw.sort, prize=prize, stake=stake)


def worked_out(ways: Counter[int]) -> Reason:
    """Return the reason that works out the average of these results."""
    return because("average-is", sum=Sum.of(ways), figure=Worked(bank.average(ways), False))


def _slips(ways: Counter[int]) -> Slips:
    right = bank.average(ways)
    return (
        (Ratio(sum(won * count for won, count in ways.items() if won > 0), right.bottom), because("slip-no-losses")),
        (Ratio(sum(abs(won) * count for won, count in ways.items()), right.bottom), because("slip-losses-added")),
        (Ratio(-right.top, right.bottom), because("slip-sign")),
        (Ratio(sum(ways), len(ways)), because("slip-unweighted")),
        (Ratio(right.top), because("slip-undivided", count=right.bottom)),
        (Ratio(max(ways, key=ways.__getitem__)), because("slip-likeliest")),
    )


def worth_of_a_bet(cards: str | None = None, event: str | None = None, *, seed: Seed = None) -> Exercise:
    """Find the expected value of a bet on the next card.

    >>> probability.worth_of_a_bet("2c 4s", "figure")
    """
    chance = Chance(seed)
    draw = Draw.given(cards, event, SORTS, chance)
    prize = max(2, draw.others // len(draw.fitting) + chance.below(2))
    ways = side_bet(draw, prize)
    whole = draw.chance_ignoring_seen
    careless = counting.forgetting(draw.seen, Ratio(whole.top * prize - whole.bottom + whole.top, whole.bottom))
    return typed(
        bank.average(ways),
        (counting.counted(draw), worked_out(ways)),
        (careless, *_slips(ways)),
        is_chance=False,
        skill=SKILL,
        **beside_the_deck(draw),
        question=because("both", first=terms(draw, prize), second=because("ask-expected-value")),
        hint=because("hint-expected-value"),
    )


def fair_prize(cards: str | None = None, event: str | None = None, *, seed: Seed = None) -> Exercise:
    """Find the prize at which a bet on the next card breaks even.

    >>> probability.fair_prize("3d 1d", "coins")
    """
    draw = Draw.given(cards, event, SORTS, Chance(seed))
    fit, whole = len(draw.fitting), draw.chance_ignoring_seen
    right = Ratio(draw.others, fit)
    slips = (
        (Ratio(len(draw.unseen), fit), because("slip-stake-back")),
        (Ratio(fit, draw.others), because("slip-prize-upside-down")),
        counting.forgetting(draw.seen, Ratio(whole.bottom - whole.top, whole.top)),
        (draw.chance, because("slip-prize-is-chance")),
    )
    return typed(
        right,
        (counting.counted(draw), because("fair-prize-is", losses=draw.others, count=fit, figure=Worked(right, False))),
        slips,
        is_chance=False,
        skill=SKILL,
        **beside_the_deck(draw),
        question=because("ask-fair-prize", sort=draw.sort),
        hint=because("hint-fair-prize"),
    )


def at_uneven_bets(chance: Chance) -> bank.Bank:
    """Deal a table where standing beats one player and loses to the other, and their bets differ."""
    dealer_halves = 7 + chance.below(7)
    bets = chance.shuffled(range(1, 9))
    players = (dealer_halves - chance.below(2), bets[0]), (dealer_halves + 1 + chance.below(2), bets[1])
    return bank.dealt(chance, dealer_halves, *chance.shuffled(players))


def standing(table: bank.Bank) -> int:
    """Return the counters that the dealer wins by standing, at a table where every card is known."""
    return bank.average(table.standing()).top


def against_the_count(chance: Chance, draws: bool) -> bank.Bank:
    """Deal a table where counting the safe cards misleads.

    If `draws`, it is right to draw though most cards bust. If not, it is right to stand though most are safe.
    """
    for table in endlessly(lambda: at_uneven_bets(chance)):
        safe, bust = counting.count_safe_and_bust(table)
        gain = bank.average(table.drawing()).value - standing(table)
        misleads = safe < bust if draws else safe > bust
        if misleads and (gain if draws else -gain) >= Fraction(1, 4) and table.is_settled_by_one_card():
            break
    return table


def _table(seed: Seed) -> tuple[bank.Bank, bool]:
    """Return a table and whether to draw at it. One seed gives the next three exercises the same table."""
    chance = Chance(seed)
    draws = chance.happens(0.5)
    return against_the_count(chance, draws), draws


def worth_of_standing(*, seed: Seed = None) -> Exercise:
    """As the dealer, add up what standing wins and loses.

    >>> probability.worth_of_standing()
    """
    table, _draws = _table(seed)
    won, lost = (standing(bank.Bank(table.own, (pile,))) for pile in table.piles)
    won, lost = max(won, lost), -min(won, lost)
    slips = (
        (Ratio(lost - won), because("slip-sign")),
        (Ratio(won), because("slip-no-losses")),
        (Ratio(won + lost), because("slip-losses-added")),
        (Ratio(0), because("slip-bets-differ")),
    )
    return typed(
        Ratio(won - lost),
        (because("standing-nets", won=won, lost=lost, net=won - lost),),
        slips,
        is_chance=False,
        skill=SKILL,
        position=table.diagram,
        question=because("ask-worth-of-standing"),
        hint=because("hint-worth-of-standing"),
    )


def results(ways: Counter[int]) -> tuple[Reason, ...]:
    """Return a reason for each result, which says how many cards lead to it."""
    return tuple(because("cards-pay", count=count, won=won) for won, count in Sum.of(ways).terms)


def worth_of_a_card(*, counted: bool = False, seed: Seed = None) -> Exercise:
    """As the dealer, find the expected value of one more card. With `counted`, the question gives each result.

    >>> probability.worth_of_a_card(counted=True)
    """
    table, _draws = _table(seed)
    ways = table.drawing()
    ask = because("ask-worth-of-a-card")
    return typed(
        bank.average(ways),
        (worked_out(ways),),
        _slips(ways),
        is_chance=False,
        skill=SKILL,
        position=table.diagram,
        question=because("ask-worth-of-counted", results=results(ways)) if counted else ask,
        hint=because("hint-expected-value") if counted else because("card-results", results=results(ways)),
    )


def decide_by_the_average(*, seed: Seed = None) -> Exercise:
    """As the dealer, draw or stand where the bets differ, so that a count of the safe cards misleads.

    >>> probability.decide_by_the_average()
    """
    table, draws = _table(seed)
    safe, bust = counting.count_safe_and_bust(table)
    ways = table.drawing()
    both = because("card-and-standing", sum=Sum.of(ways), figure=Worked(bank.average(ways), False), net=standing(table))
    explanation = (
        both,
        because("draw-though-most-bust" if draws else "stand-though-most-safe", safe=safe, bust=bust, of=safe + bust),
    )
    question = because("ask-by-the-average")
    return deciding(
        table, draws, explanation, skill=SKILL, question=question, hint=because("card-results", results=results(ways))
    )
