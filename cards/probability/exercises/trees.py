"""Exercises on tree diagrams, for drawing two cards without replacement."""

from dataclasses import replace

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.exercise import Exercise
from cards.probability.exercises import counting
from cards.probability.exercises.forms import deciding, endlessly
from cards.probability.figures import Ratio, Slips, Worked, typed
from cards.probability.packs import Branch, Draw, Held, Layout, Pack, Sort
from cards.reasons import Reason, because
from cards.sette.diagram import Someone
from cards.sette.engine.deck import FIGURE

SKILL = "trees"
OTHER, WIN, HALF, BUST = "other", "win", "half", "bust"
_SORTS = (Sort.FIGURE, Sort.COINS, Sort.CUPS, Sort.HIGH, Sort.TRUMP)


def _draw(cards: str | None, event: str | None, chance: Chance) -> Draw:
    while True:
        draw = Draw.given(cards, event, _SORTS, chance)
        if len(draw.fitting) >= 2 and draw.sort not in (Sort.SAFE, Sort.BUST):
            return draw
        if cards is not None or draw.sort in (Sort.SAFE, Sort.BUST):
            raise ImpossiblePosition(because("event-has-no-tree"))


def _second(draw: Draw, first_fits: bool, fits: bool) -> Ratio:
    """Return the chance on a second branch: that the second card fits, or does not, given the first."""
    count = len(draw.fitting) if fits else draw.others
    if first_fits == fits:
        count -= 1
    return Ratio(count, len(draw.unseen) - 1)


def _first(draw: Draw, fits: bool) -> Ratio:
    return draw.chance if fits else draw.chance.opposite


def _tree(draw: Draw, asked: tuple[bool, bool] | None = None, filled: bool = True) -> Layout:
    """Lay out the tree for two draws. The second branches are blank unless it is `filled`."""

    def branch(fits: bool, first_fits: bool) -> Branch:
        chance = _second(draw, first_fits, fits) if filled else None
        return Branch(draw.sort if fits else OTHER, chance, asked=asked == (first_fits, fits))

    both = (True, False)
    tree = (
        Branch(draw.sort if fits else OTHER, _first(draw, fits), tuple(branch(then_fits, fits) for then_fits in both))
        for fits in both
    )
    return draw.layout(tree=tuple(tree))


def fill_in_the_branch(cards: str | None = None, event: str | None = None, *, seed: Seed = None) -> Exercise:
    """Find the chance on one of a tree's second branches.

    >>> probability.fill_in_the_branch("3s 2b", "figure")
    """
    chance = Chance(seed)
    draw = _draw(cards, event, chance)
    first_fits = chance.happens(0.6)
    fit, rest = len(draw.fitting), len(draw.unseen)
    right = _second(draw, first_fits, True)
    slips = (
        (draw.chance, because("slip-put-back")),
        (Ratio(right.top, rest), because("slip-one-fewer")),
        (
            Ratio(fit if first_fits else fit - 1, rest - 1),
            because("slip-first-fits" if first_fits else "slip-first-other", sort=draw.sort),
        ),
        (_first(draw, first_fits) * right, because("slip-whole-path")),
        (_second(draw, first_fits, False), because("slip-opposite")),
    )
    reasons = because("first-card-gone", count=right.top, of=right.bottom, sort=draw.sort)
    return typed(
        right,
        (reasons, because("so-the-chance", figure=Worked(right))),
        slips,
        skill=SKILL,
        position=_tree(draw, (first_fits, True), filled=False),
        solved=_tree(draw, (first_fits, True)),
        question=because("ask-second-after-fit" if first_fits else "ask-second-after-other", sort=draw.sort),
        hint=because("hint-second-branch"),
    )


def _on_the_tree(draw: Draw, filled: bool, ask: str, right: Ratio, reasons: Reason, slips: Slips) -> Exercise:
    return typed(
        right,
        (reasons,),
        slips,
        skill=SKILL,
        position=_tree(draw, filled=filled),
        solved=_tree(draw),
        question=because(f"ask-{ask}", sort=draw.sort),
        hint=because(f"hint-{ask}"),
    )


def chance_of_both(
    cards: str | None = None, event: str | None = None, *, filled: bool = False, seed: Seed = None
) -> Exercise:
    """Find the chance that both cards fit, by multiplying along a path. A `filled` tree shows every chance.

    >>> probability.chance_of_both("3s 2b", "figure", filled=True)
    """
    draw = _draw(cards, event, Chance(seed))
    first, second, whole = draw.chance, _second(draw, True, True), draw.chance_ignoring_seen
    slips = (
        (first * first, because("slip-put-back")),
        (Ratio.of(first.value + second.value), because("slip-added")),
        (second, because("slip-one-branch")),
        (first, because("slip-one-branch")),
        (first * Ratio(second.top, first.bottom), because("slip-one-fewer")),
        (first * Ratio(first.top, second.bottom), because("slip-first-fits", sort=draw.sort)),
        counting.forgetting(draw.seen, whole * Ratio(whole.top - 1, whole.bottom - 1)),
    )
    reasons = because("along-the-path", first=first, second=second, figure=Worked(first * second))
    return _on_the_tree(draw, filled, "both-cards", first * second, reasons, slips)


def chance_of_just_one(
    cards: str | None = None, event: str | None = None, *, filled: bool = False, seed: Seed = None
) -> Exercise:
    """Find the chance that exactly one of two cards fits, by adding two paths.

    >>> probability.chance_of_just_one("4d", "coins", filled=True)
    """
    draw = _draw(cards, event, Chance(seed))
    one, other = (_first(draw, fits) * _second(draw, fits, not fits) for fits in (True, False))
    right = Ratio(one.top + other.top, one.bottom)
    neither = _first(draw, False) * _second(draw, False, False)
    slips = (
        (one, because("slip-one-path")),
        (Ratio(2) * draw.chance * _first(draw, False), because("slip-put-back")),
        (neither.opposite, because("slip-both-too")),
        (one * other, because("slip-multiplied-paths")),
    )
    reasons = because("two-paths", first=one, second=other, figure=Worked(right))
    return _on_the_tree(draw, filled, "just-one", right, reasons, slips)


def chance_of_at_least_one(
    cards: str | None = None, event: str | None = None, *, filled: bool = False, seed: Seed = None
) -> Exercise:
    """Find the chance that at least one of two cards fits, by subtracting the path that fails from 1.

    >>> probability.chance_of_at_least_one("Fc Cs Rb", "figure")
    """
    draw = _draw(cards, event, Chance(seed))
    first, second = _first(draw, False), _second(draw, False, False)
    neither = first * second
    right = neither.opposite
    slips = (
        (Ratio(2) * draw.chance, because("slip-doubled")),
        (neither, because("slip-opposite")),
        (Ratio.of(1 - first.value**2), because("slip-put-back")),
        (Ratio(2) * draw.chance * _second(draw, True, False), because("slip-not-both")),
    )
    reasons = because("all-but-one-path", first=first, second=second, neither=neither, figure=Worked(right))
    return _on_the_tree(draw, filled, "at-least-one", right, reasons, slips)


def decide_by_a_tree(*, seed: Seed = None) -> Exercise:
    """As the dealer, draw or stand one point behind, where a card that counts ½ calls for a second one.

    >>> probability.decide_by_a_tree()
    """
    chance = Chance(seed)
    draws = chance.happens(0.5)
    for table in endlessly(lambda: counting.at_evens(chance, (6, 7, 8, 8, 9), gap=2)):
        figures = [card for card in table.unseen if card.value == FIGURE]
        rest = len(table.unseen)
        if not figures:
            continue
        safe, bust = counting.count_safe_and_bust(table)
        then_safe, then_bust = counting.count_safe_and_bust(table.taking(figures[0]))
        at_once = Ratio(safe - len(figures), rest)
        half = Ratio(len(figures), rest)
        then = Ratio(then_safe, rest - 1)
        wins = Ratio(at_once.top * (rest - 1) + half.top * then.top, rest * (rest - 1))
        if (2 * wins.top > wins.bottom) if draws else table.drawing_on() < 0:
            break
    onward = Branch(WIN, then), Branch(BUST, Ratio(then_bust, rest - 1))
    tree = Branch(WIN, at_once), Branch(HALF, half, onward), Branch(BUST, Ratio(bust, rest))
    reasons = (
        because("two-ways-to-win", at_once=at_once, half=half, then=then, figure=Worked(wins)),
        because("tree-draw" if draws else "tree-stand"),
    )
    made = deciding(
        table, draws, reasons, skill=SKILL, question=because("ask-by-a-tree"), hint=because("hint-by-a-tree")
    )
    return replace(made, solved=Layout(Pack.SETTE, (Held(Someone.YOU, table.own),), tree=tree))
