"""Exercises on relative frequency and the long run."""

from fractions import Fraction

from cards.chance import Chance, Seed
from cards.exercise import Exercise
from cards.probability.exercises import counting
from cards.probability.exercises.forms import beside_the_deck, deciding
from cards.probability.figures import Ratio, Worked, typed
from cards.probability.packs import Draw, Sort
from cards.reasons import because

SKILL = "frequency"
FEW, MANY = 10, 1000
"""The number of trials in a short run, and in a long one."""
_SORTS = (Sort.BUST, Sort.FIGURE, Sort.COINS, Sort.HIGH, Sort.TRUMP)


def _hits(ratio: Ratio, count: int, chance: Chance) -> int:
    """Simulate `count` trials of an event with this chance, and return how many times it happens."""
    return sum(chance.below(ratio.bottom) < ratio.top for _ in range(count))


def share_so_far(cards: str | None = None, event: str | None = None, *, seed: Seed = None) -> Exercise:
    """Turn a tally into a relative frequency.

    >>> probability.share_so_far("3s Fb", "bust")
    """
    chance = Chance(seed)
    draw = Draw.given(cards, event, _SORTS, chance)
    count = chance.pick((20, 25, 40, 50))
    hits = 0
    while hits in (0, count) or Ratio(hits, count).value == draw.chance.value:
        hits = _hits(draw.chance, count, chance)
    share = Ratio(hits, count)
    slips = (
        (draw.chance, because("slip-chance-not-share")),
        (Ratio(hits, count - hits), because("slip-share-odds")),
        (Ratio(count - hits, count), because("slip-share-opposite")),
        (Ratio(hits), because("slip-share-count")),
    )
    reasons = because("share-is", hits=hits, count=count, figure=Worked(share))
    return typed(
        share,
        (reasons, because("share-and-chance", figure=Worked(draw.chance))),
        slips,
        skill=SKILL,
        position=draw.layout(),
        question=because("ask-relative-frequency", hits=hits, misses=count - hits, sort=draw.sort),
        hint=because("hint-relative-frequency"),
    )


def times_to_expect(cards: str | None = None, event: str | None = None, *, seed: Seed = None) -> Exercise:
    """Say how often to expect an event, in many draws.

    >>> probability.times_to_expect("5c Cs", "figure")
    """
    chance = Chance(seed)
    draw = Draw.given(cards, event, _SORTS, chance)
    times = chance.pick((5, 10, 20))
    count = times * len(draw.unseen)
    right = times * len(draw.fitting)
    whole = draw.chance_ignoring_seen
    slips = (
        counting.forgetting(draw.seen, Ratio.of(count * whole.value)),
        (Ratio(count - right), because("slip-times-opposite")),
        (
            Ratio.of(count * Ratio(len(draw.fitting), whole.bottom).value),
            because("slip-whole-pack", pack=whole.bottom, count=len(draw.seen)),
        ),
        (draw.chance, because("slip-times-chance", count=count)),
    )
    return typed(
        Ratio(right),
        (counting.counted(draw), because("times-are", count=count, chance=draw.chance, times=right)),
        slips,
        is_chance=False,
        slack=Fraction(1, 2),
        skill=SKILL,
        **beside_the_deck(draw, gaps=False),
        question=because("ask-how-many-times", count=count, sort=draw.sort),
        hint=because("hint-how-many-times"),
    )


def after_a_streak(cards: str | None = None, event: str | None = None, *, seed: Seed = None) -> Exercise:
    """Give the chance of an event after it has happened several times in a row. The cards have no memory.

    >>> probability.after_a_streak("3d", "bust")
    """
    chance = Chance(seed)
    draw = Draw.given(cards, event, (Sort.BUST, Sort.FIGURE, Sort.COINS), chance)
    run = 3 + chance.below(2)
    fit, rest = len(draw.fitting), len(draw.unseen)
    slips = [(Ratio.of(draw.chance.value ** (run + 1)), because("slip-whole-streak", count=run + 1))]
    if fit >= run:
        slips.append((Ratio(fit - run, rest - run), because("slip-not-put-back")))
    slips += counting.usual_slips(draw)
    return typed(
        draw.chance,
        (because("no-memory"), counting.counted(draw), because("so-the-chance", figure=Worked(draw.chance))),
        slips,
        misses=(because("slip-streak-low"), because("slip-streak-high")),
        skill=SKILL,
        **beside_the_deck(draw, gaps=False),
        question=because("ask-after-a-streak", count=run, sort=draw.sort),
        hint=because("no-memory"),
    )


def decide_by_trials(*, seed: Seed = None) -> Exercise:
    """As the dealer, trust the long run of trials over the short one.

    >>> probability.decide_by_trials()
    """
    chance = Chance(seed)
    table, draws, reasons = counting.settled_by_a_count(chance, (8, 9, 12), margin=4)
    safe, bust = counting.count_safe_and_bust(table)
    exact = Ratio(safe, safe + bust)
    side = 1 if draws else -1
    # Simulate until the short run points to the wrong move, and the long run to the right one.
    few, many = FEW // 2, MANY // 2
    while side * (2 * few - FEW) >= 0:
        few = _hits(exact, FEW, chance)
    while side * (2 * many - MANY) <= 0:
        many = _hits(exact, MANY, chance)
    trust = because("trust-the-long-run", many=MANY, few=FEW, share=many / MANY, figure=Worked(exact))
    question = because("ask-by-trials", few=FEW, few_safe=few, many=MANY, many_safe=many)
    return deciding(table, draws, (trust, reasons[1]), skill=SKILL, question=question, hint=because("hint-by-trials"))
