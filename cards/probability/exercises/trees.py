"""Drawing without replacement."""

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
    return Ratio((len(draw.fitting) if fits else draw.others) - (first_fits == fits), len(draw.unseen) - 1)


def _first(draw: Draw, fits: bool) -> Ratio:
    return draw.chance if fits else draw.chance.opposite


def _tree(draw: Draw, asked: tuple[bool, bool] | None = None, filled: bool = True) -> Layout:
    """The second branches are blank unless it is `filled`."""

    def branch(fits: bool, first_fits: bool) -> Branch:
        chance = _second(draw, first_fits, fits) if filled else None
        return Branch(draw.sort if fits else OTHER, chance, asked=asked == (first_fits, fits))

    both = (True, False)
    tree = (
        Branch(draw.sort if fits else OTHER, _first(draw, fits), tuple(branch(it, fits) for it in both))
        for fits in both
    )
    return draw.layout(tree=tuple(tree))


def fill_in_the_branch(cards: str | None = None, event: str | None = None, *, seed: Seed = None) -> Exercise:
    """Find the chance on one of a tree's second branches."""
    draw = _draw(cards, event, chance := Chance(seed))
    first_fits, fit, rest = chance.happens(0.6), len(draw.fitting), len(draw.unseen)
    right = _second(draw, first_fits, True)
    slips = (
        (draw.chance, because("slip-put-back")),
        (Ratio(right.top, rest), because("slip-one-fewer")),
        (
            Ratio(fit - (not first_fits), rest - 1),
            because("slip-first-fits" if first_fits else "slip-first-other", sort=draw.sort),
        ),
        (_first(draw, first_fits) * right, because("slip-whole-path")),
        (_second(draw, first_fits, False), because("slip-opposite")),
    )
    told = because("first-card-gone", count=right.top, of=right.bottom, sort=draw.sort)
    return typed(
        right,
        (told, because("so-the-chance", figure=Worked(right))),
        slips,
        skill=SKILL,
        position=_tree(draw, (first_fits, True), filled=False),
        solved=_tree(draw, (first_fits, True)),
        question=because("ask-second-after-fit" if first_fits else "ask-second-after-other", sort=draw.sort),
        hint=because("hint-second-branch"),
    )


def _on_the_tree(draw: Draw, filled: bool, ask: str, right: Ratio, told: Reason, slips: Slips) -> Exercise:
    return typed(
        right,
        (told,),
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
    """Multiply along a path. A tree that is `filled` has the chances on its second branches."""
    draw = _draw(cards, event, Chance(seed))
    first, second, whole = draw.chance, _second(draw, True, True), draw.carelessly
    slips = (
        (first * first, because("slip-put-back")),
        (Ratio.of(first.value + second.value), because("slip-added")),
        (second, because("slip-one-branch")),
        (first, because("slip-one-branch")),
        (first * Ratio(second.top, first.bottom), because("slip-one-fewer")),
        (first * Ratio(first.top, second.bottom), because("slip-first-fits", sort=draw.sort)),
        counting.forgetting(draw.seen, whole * Ratio(whole.top - 1, whole.bottom - 1)),
    )
    told = because("along-the-path", first=first, second=second, figure=Worked(first * second))
    return _on_the_tree(draw, filled, "both-cards", first * second, told, slips)


def chance_of_just_one(
    cards: str | None = None, event: str | None = None, *, filled: bool = False, seed: Seed = None
) -> Exercise:
    """Add two paths."""
    draw = _draw(cards, event, Chance(seed))
    one, other = (_first(draw, fits) * _second(draw, fits, not fits) for fits in (True, False))
    right, neither = Ratio(one.top + other.top, one.bottom), _first(draw, False) * _second(draw, False, False)
    slips = (
        (one, because("slip-one-path")),
        (Ratio(2) * draw.chance * _first(draw, False), because("slip-put-back")),
        (neither.opposite, because("slip-both-too")),
        (one * other, because("slip-multiplied-paths")),
    )
    told = because("two-paths", first=one, second=other, figure=Worked(right))
    return _on_the_tree(draw, filled, "just-one", right, told, slips)


def chance_of_at_least_one(
    cards: str | None = None, event: str | None = None, *, filled: bool = False, seed: Seed = None
) -> Exercise:
    """Take the one path that fails from 1."""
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
    told = because("all-but-one-path", first=first, second=second, neither=neither, figure=Worked(right))
    return _on_the_tree(draw, filled, "at-least-one", right, told, slips)


def decide_by_a_tree(*, seed: Seed = None) -> Exercise:
    """As the dealer, one point behind: a card that counts ½ is not enough, and calls for a second."""
    draws = (chance := Chance(seed)).happens(0.5)
    for table in endlessly(lambda: counting.at_evens(chance, (6, 7, 8, 8, 9), gap=2)):
        halves, rest = [card for card in table.unseen if card.value == FIGURE], len(table.unseen)
        if not halves:
            continue
        (safe, bust), (then_safe, then_bust) = map(counting.safe_and_not, (table, table.taking(halves[0])))
        at_once, half, then = Ratio(safe - len(halves), rest), Ratio(len(halves), rest), Ratio(then_safe, rest - 1)
        wins = Ratio(at_once.top * (rest - 1) + half.top * then.top, rest * (rest - 1))
        if (2 * wins.top > wins.bottom) if draws else table.drawing_on() < 0:
            break
    onward = Branch(WIN, then), Branch(BUST, Ratio(then_bust, rest - 1))
    tree = Branch(WIN, at_once), Branch(HALF, half, onward), Branch(BUST, Ratio(bust, rest))
    told = (
        because("two-ways-to-win", at_once=at_once, half=half, then=then, figure=Worked(wins)),
        because("tree-draw" if draws else "tree-stand"),
    )
    made = deciding(table, draws, told, skill=SKILL, question=because("ask-by-a-tree"), hint=because("hint-by-a-tree"))
    return replace(made, solved=Layout(Pack.SETTE, (Held(Someone.YOU, table.own),), tree=tree))
