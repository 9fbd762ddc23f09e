"""Exercises on conditional chance: what a glimpse of a card, a stand or a pass tells you."""

from dataclasses import replace
from typing import Any

from cards.chance import Chance, Seed
from cards.euchre.diagram import Diagram
from cards.euchre.engine import deck
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.moves import PASS
from cards.euchre.engine.seats import Place
from cards.exercise import Choice, Exercise, RulesKey
from cards.probability import bank
from cards.probability.exercises import counting
from cards.probability.exercises.forms import deciding, endlessly, marking, with_a_grid
from cards.probability.figures import Ratio, Worked, typed
from cards.probability.packs import Cards, Draw, Held, Layout, Pack, Sort, total, worth
from cards.probability.rounds import ENOUGH
from cards.reasons import Reason, because
from cards.sette.diagram import NAMES, Someone
from cards.sette.engine.counting import TOP
from cards.sette.engine.deck import DECK, MATTA, Rank

SKILL = "conditional chance"
YES, NO = because("are-independent"), because("are-not-independent")
_SUITS, _RANKS = (Sort.COINS, Sort.CUPS), (Sort.FIGURE, Sort.HIGH, Sort.ACE)


def _glimpse(sorts: tuple[Sort, ...], seen: Cards) -> tuple[Draw, Draw, Cards]:
    """Return the draw that is asked about, the draw that is known, and the cards that fit both."""
    asked, known = (Draw(sort, seen) for sort in sorts)
    return asked, known, tuple(card for card in known.fitting if card in asked.fitting)


def _suit_and_rank(chance: Chance) -> tuple[tuple[Sort, ...], Cards]:
    """Pick a sort by suit and a sort by rank, in either order, and some cards to lie on the table."""
    sorts = chance.shuffled((chance.pick(_SUITS), chance.pick(_RANKS)))
    return sorts, Draw.given(None, sorts[0], (), chance).seen


def _before_and_after(asked: Draw, after: Ratio) -> Reason:
    kind = "glimpse-tells-nothing" if after.value == asked.chance.value else "glimpse-tells-something"
    return because(kind, before=Worked(asked.chance))


def _among(asked: Draw, known: Draw, after: Ratio) -> Reason:
    return because(
        "among-the-known", of=after.bottom, count=after.top, known=known.sort, sort=asked.sort, figure=Worked(after)
    )


def chance_given_a_glimpse(*, seed: Seed = None) -> Exercise:
    """Find the chance that a card is of one sort, once it is known to be of another.

    >>> probability.chance_given_a_glimpse()
    """
    asked, known, both = _glimpse(*_suit_and_rank(Chance(seed)))
    right = Ratio(len(both), len(known.fitting))
    whole = Draw(known.sort, ()).fitting
    slips = (
        (asked.chance, because("slip-ignored-the-news", sort=known.sort)),
        (Ratio(len(both), len(asked.unseen)), because("slip-both-at-once")),
        (Ratio(len(both), len(asked.fitting)), because("slip-turned-round", known=known.sort, sort=asked.sort)),
        counting.forgetting(asked.seen, Ratio(sum(map(asked.sort.has, whole)), len(whole))),
    )
    return typed(
        right,
        (_among(asked, known, right), _before_and_after(asked, right)),
        slips,
        skill=SKILL,
        question=because("ask-given-a-glimpse", known=known.sort, sort=asked.sort),
        hint=because("hint-given", sort=known.sort),
        **with_a_grid(asked.layout(), known.fitting),
    )


def are_they_independent(*, seed: Seed = None) -> Exercise:
    """Say whether knowing one thing about a card changes the chance of another.

    >>> probability.are_they_independent()
    """
    chance = Chance(seed)
    sorts, seen = _suit_and_rank(chance)
    four_alike = tuple(card for card in DECK if card.rank is Rank.FANTE)
    tables = (sorts, seen), (sorts, ()), (sorts, four_alike), (chance.shuffled(_RANKS)[:2], ())
    asked, known, both = _glimpse(*chance.pick(tables))
    after = Ratio(len(both), len(known.fitting))
    same = after.value == asked.chance.value
    reasons = (_among(asked, known, after), _before_and_after(asked, after))
    faults: dict[Choice, Reason] = {NO if same else YES: because("both", first=reasons[0], second=reasons[1])}
    return Exercise(
        skill=SKILL,
        position=asked.layout(grid=True, gaps=True),
        solved=asked.layout(grid=True, gaps=True, ringed=known.fitting),
        question=because("ask-independent", known=known.sort, sort=asked.sort),
        choices=(YES, NO),
        key=RulesKey((YES if same else NO,), reasons, faults),
        hint=because("hint-independent"),
    )


def _after_a_stand(chance: Chance, drew: bool, totals: tuple[int, ...]) -> bank.Bank:
    """Deal a table at which Bruna has stood, with a covered card and, if she `drew`, one more face up.

    She draws below 5, and stands from there to 7½.
    """
    plain = [card for card in DECK if card != MATTA]
    low_cards = chance.shuffled(card for card in plain if Rank.TWO <= card.rank <= Rank.FIVE)
    shown = low_cards[:1] if drew else ()
    dealers = bank.making(chance.pick(totals), 2, [card for card in plain if card not in shown], chance)
    table = bank.Bank(dealers, (bank.stood((None, *shown), 1 + chance.below(4)),))
    return replace(
        table, covered=tuple(card for card in table.unseen if _verdict_on(card, shown) == "could-be-covered")
    )


def _verdict_on(card: Any, shown: Cards) -> str:
    """Return the key of the reason why this card could or could not be her covered one."""
    halves = worth((card, *shown)).halves
    if shown and worth((card,)).halves >= ENOUGH:
        return "would-not-have-drawn"
    if halves < ENOUGH:
        return "would-have-drawn"
    return "would-be-bust" if halves > TOP else "could-be-covered"


def _layout(table: bank.Bank) -> Layout:
    return Layout(Pack.SETTE, (Held(NAMES[1], table.piles[0].cards), Held(Someone.YOU, table.own)))


def _habit(table: bank.Bank) -> Reason:
    return because("she-drew-and-stood" if table.piles[0].known else "she-stood-at-once")


def mark_her_card(*, drew: bool = False, seed: Seed = None) -> Exercise:
    """Mark what a player's covered card can be, now that she has stood.

    >>> probability.mark_her_card()
    """
    table = _after_a_stand(Chance(seed), drew, (9, 10, 11, 12, 13))
    shown = table.piles[0].known

    def why(card: Any) -> Reason:
        return because(_verdict_on(card, shown), card=card, total=total((card, *shown)), alone=total((card,)))

    return marking(
        _layout(table),
        table.covered,
        why,
        because("stand-leaves", count=len(table.covered), of=len(table.unseen)),
        skill=SKILL,
        question=because("both", first=_habit(table), second=because("ask-mark-her-card")),
        hint=because("hint-her-card"),
    )


def _beaten(table: bank.Bank, among: Cards, ties: bool = True) -> int:
    """Count the cards that, as her covered card, would lose to the dealer. With `ties`, the dealer wins a tie."""
    shown = table.piles[0].known
    dealer_halves = worth(table.own).halves
    needed = dealer_halves + 1 if ties else dealer_halves
    return sum(worth((card, *shown)).halves < needed for card in among)


def chance_given_a_stand(*, drew: bool = False, seed: Seed = None) -> Exercise:
    """Find the dealer's chance of winning by standing, against a player who has stood.

    >>> probability.chance_given_a_stand()
    """
    chance = Chance(seed)
    tables = endlessly(lambda: _after_a_stand(chance, drew, (10, 11, 12, 13)))
    table = next(dealt for dealt in tables if 0 < _beaten(dealt, dealt.covered) < len(dealt.covered))
    could, shown = table.covered, table.piles[0].known
    right = Ratio(_beaten(table, could), len(could))
    careless = [card for card in DECK if _verdict_on(card, shown) == "could-be-covered"]
    seen = _layout(table).seen
    slips = (
        (Ratio(_beaten(table, table.unseen), len(table.unseen)), because("slip-ignored-the-stand")),
        (Ratio(right.top, len(table.unseen)), because("slip-ruled-out")),
        (right.opposite, because("slip-her-chance")),
        (Ratio(_beaten(table, could, ties=False), len(could)), because("slip-ties")),
        counting.forgetting(seen, Ratio(_beaten(table, tuple(careless)), len(careless))),
    )
    reasons = because("standing-beats", count=right.top, total=total(table.own), figure=Worked(right))
    return typed(
        right,
        (because("stand-leaves", count=len(could), of=len(table.unseen)), reasons),
        slips,
        skill=SKILL,
        question=because("both", first=_habit(table), second=because("ask-given-a-stand")),
        hint=because("hint-her-card"),
        **with_a_grid(_layout(table), could),
    )


def chance_given_a_pass(*, seed: Seed = None) -> Exercise:
    """Find the chance that the right bower is in one place, once players who would have called with it have passed.

    >>> probability.chance_given_a_pass()
    """
    chance = Chance(seed)
    passes = 1 + chance.below(2)
    size = deck.HAND_SIZE
    while True:
        deal = Deal.from_seed(chance.seed(), dealer=3 - passes)
        bower = deck.Card(deck.Rank.JACK, deal.upcard.suit)
        passed = range(4 - passes, 4)
        if bower != deal.upcard and not any(bower in deal.hands[seat] for seat in (0, *passed)):
            break
    holder = chance.pick([None, *(Place.of(seat) for seat in range(1, 4 - passes))])
    slots = size if holder else deck.KITTY_SIZE - 1
    places = len(deck.DECK) - size - 1
    right = Ratio(slots, places - size * passes)
    slips = [
        (Ratio(slots, places), because("slip-ignored-the-pass")),
        (Ratio(1, 4 - passes), because("slip-equal-shares")),
        (Ratio(slots if holder else slots + 1, right.bottom + 1), because("slip-upcard")),
        (Ratio(slots, right.bottom + size), because("slip-one-pass" if passes > 1 else "slip-ignored-the-pass")),
    ]
    if holder:
        slips.append((Ratio(slots, right.bottom - deck.KITTY_SIZE + 1), because("slip-buried")))
    where = because("ask-who-has-it", who=holder) if holder else because("ask-is-it-buried")
    reasons = because(
        "places-left", places=places, ruled_out=size * passes, left=right.bottom, count=slots, figure=Worked(right)
    )
    return typed(
        right,
        (reasons,),
        slips,
        skill=SKILL,
        position=Diagram.of(deal.after_all([PASS] * passes).view(0)),
        question=because("both", first=because("they-would-have-called", count=passes, card=bower), second=where),
        hint=because("hint-places"),
    )


def decide_by_her_stand(*, seed: Seed = None) -> Exercise:
    """As the dealer, draw or stand on a total that would beat most covered cards, but perhaps not hers.

    >>> probability.decide_by_her_stand()
    """
    chance = Chance(seed)
    draws = chance.happens(0.5)
    for table in endlessly(lambda: _after_a_stand(chance, False, (8, 9) if draws else (12, 13))):
        standing, drawing = (
            Ratio(ways[table.piles[0].bet], ways.total()) for ways in (table.standing(), table.drawing())
        )
        if (drawing.value > standing.value) == draws and table.is_settled_by_one_card():
            break
    blind = Ratio(_beaten(table, table.unseen), len(table.unseen))
    reasons = (
        because(
            "her-stand-leaves", of=standing.bottom, count=standing.top, total=total(table.own), figure=Worked(standing)
        ),
        because("one-card-wins", figure=Worked(Ratio.of(drawing.value))),
        because("knowing-nothing", figure=Worked(blind)),
    )
    question = because("both", first=_habit(table), second=because("ask-card-or-stand"))
    return deciding(table, draws, reasons, skill=SKILL, question=question, hint=because("hint-her-card"))
