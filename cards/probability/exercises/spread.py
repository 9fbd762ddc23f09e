"""Exercises on spread and variance: a good decision can lose, and the bank still wins in the long run."""

from collections import Counter

from cards.chance import Chance, Seed
from cards.exercise import Exercise
from cards.probability import bank
from cards.probability.exercises import averages, counting
from cards.probability.exercises.forms import beside_the_deck, deciding
from cards.probability.figures import Ratio, Worked, typed
from cards.probability.packs import Draw, Sort
from cards.reasons import because

SKILL = "spread"
_SIMPLE = 13
"""The largest denominator in a variance that is to be worked by hand."""


def chance_it_backfires(*, seed: Seed = None) -> Exercise:
    """Find how often the right move does worse than the wrong one would have.

    >>> probability.chance_it_backfires()
    """
    table = averages.against_the_count(Chance(seed), draws=True)
    ways, stand = table.drawing(), averages.standing(table)
    right = Ratio(sum(count for won, count in ways.items() if won < stand), ways.total())
    whole = Ratio(sum(Sort.BUST.has(card, table.own) for card in Sort.BUST.pack.cards), len(Sort.BUST.pack.cards))
    seen = (*(card for pile in table.piles for card in pile.known), *table.own)
    slips = (
        (Ratio(0), because("slip-best-never-loses")),
        (right.opposite, because("slip-opposite")),
        counting.forgetting(seen, whole),
        (Ratio(right.top, whole.bottom), because("slip-whole-pack", pack=whole.bottom, count=len(seen))),
    )
    explanation = because("backfires", count=right.top, of=right.bottom, figure=Worked(right))
    return typed(
        right,
        (explanation, because("still-right", figure=Worked(bank.average(ways), False), net=stand)),
        slips,
        skill=SKILL,
        position=table.diagram,
        question=because("ask-backfires"),
        hint=because("hint-backfires"),
    )


def chance_of_a_bad_run(*, seed: Seed = None) -> Exercise:
    """Find the chance that a bet that is worth making loses several times in a row.

    >>> probability.chance_of_a_bad_run()
    """
    chance = Chance(seed)
    draw = Draw.given(None, None, averages.SORTS, chance)
    prize = draw.others // len(draw.fitting) + 1
    run = 2 + chance.below(2)
    lose = draw.chance.opposite
    not_put_back = Ratio(1)
    for gone in range(run):
        not_put_back *= Ratio(lose.top - gone, lose.bottom - gone)
    right = Ratio(lose.top**run, lose.bottom**run)
    slips = (
        (lose, because("slip-one-loss")),
        (Ratio.of(draw.chance.value**run), because("slip-all-wins")),
        (not_put_back, because("slip-not-put-back")),
        (Ratio(run) * lose, because("slip-added")),
    )
    worth = Worked(bank.average(averages.side_bet(draw, prize)), False)
    return typed(
        right,
        (because("bad-run-is", lose=lose, count=run, figure=Worked(right)), because("yet-a-good-bet", figure=worth)),
        slips,
        skill=SKILL,
        **beside_the_deck(draw),
        question=because("both", first=averages.terms(draw, prize), second=because("ask-bad-run", count=run)),
        hint=because("hint-bad-run"),
    )


def variance_of_a_bet(*, seed: Seed = None) -> Exercise:
    """Find the variance of a fair bet, whose results are their own distances from the average.

    >>> probability.variance_of_a_bet()
    """
    chance = Chance(seed)
    draw = Draw.given(None, None, averages.SORTS, chance)
    while draw.chance.value.denominator > _SIMPLE:
        draw = Draw.given(None, None, averages.SORTS, chance)
    win = draw.chance.value
    prize, stake = win.denominator - win.numerator, win.numerator
    ways = averages.side_bet(draw, prize, stake)
    squares = Counter({prize**2: ways[prize]}) + Counter({stake**2: ways[-stake]})
    right = Ratio.of(bank.average(squares).value)
    slips = (
        (Ratio(0), because("slip-is-the-average")),
        (Ratio.of(win * prize + (1 - win) * stake), because("slip-not-squared")),
        (Ratio(prize**2 + stake**2, 2), because("slip-unweighted")),
        (Ratio.of(win * prize**2 - (1 - win) * stake**2), because("slip-negative-square")),
        (Ratio(prize + stake), because("slip-range")),
    )
    explanation = because(
        "variance-is",
        win=draw.chance,
        lose=draw.chance.opposite,
        prize=prize,
        stake=stake,
        figure=right,
    )
    return typed(
        right,
        (counting.counted(draw), explanation),
        slips,
        is_chance=False,
        skill=SKILL,
        **beside_the_deck(draw),
        question=because("both", first=averages.terms(draw, prize, stake), second=because("ask-variance")),
        hint=because("hint-variance"),
    )


def what_the_bank_makes(*, seed: Seed = None) -> Exercise:
    """Find what the bank makes from a small edge over many bets.

    >>> probability.what_the_bank_makes()
    """
    chance = Chance(seed)
    draw = Draw.given(None, None, averages.SORTS, chance)
    while draw.others <= len(draw.fitting):
        draw = Draw.given(None, None, averages.SORTS, chance)
    prize = (draw.others - 1) // len(draw.fitting)
    times = chance.pick((5, 10, 20))
    per_bet = bank.average(averages.side_bet(draw, prize))
    count = times * len(draw.unseen)
    right = -per_bet.top * times
    slips = (
        (Ratio(-right), because("slip-players-side")),
        (Ratio(draw.others * times), because("slip-no-prizes")),
        (Ratio(-per_bet.top, per_bet.bottom), because("slip-one-bet", count=count)),
        (Ratio(0), because("slip-evens-out")),
    )
    explanation = because("bank-makes", each=Ratio(-per_bet.top, per_bet.bottom), count=count, total=right)
    return typed(
        Ratio(right),
        (averages.worked_out(averages.side_bet(draw, prize)), explanation),
        slips,
        is_chance=False,
        skill=SKILL,
        **beside_the_deck(draw),
        question=because("both", first=averages.terms(draw, prize), second=because("ask-bank-makes", count=count)),
        hint=because("hint-bank-makes"),
    )


def decide_by_the_spread(*, seed: Seed = None) -> Exercise:
    """Draw or stand to finish ahead in the last round, where the move with the worse average is the right one.

    >>> probability.decide_by_the_spread()
    """
    chance = Chance(seed)
    draws = chance.happens(0.5)
    table = averages.against_the_count(chance, not draws)
    ways, stand = table.drawing(), averages.standing(table)
    if draws:  # The dealer is so far behind that only a card can put them ahead.
        so_far = -stand - 1 - chance.below(max(ways) - stand - 1)
    else:  # Standing is sure to finish ahead, and a card might not.
        so_far = 1 - stand + chance.below(stand - min(ways) - 1)
    ahead = Ratio(sum(count for won, count in ways.items() if so_far + won > 0), ways.total())
    explanation = (
        because(
            "only-a-card-can" if draws else "standing-is-sure", net=stand, total=so_far + stand, figure=Worked(ahead)
        ),
        because("average-misleads", figure=Worked(bank.average(ways), False), net=stand),
    )
    question = because("ask-by-the-spread", total=so_far)
    return deciding(table, draws, explanation, skill=SKILL, question=question, hint=because("hint-by-the-spread"))
