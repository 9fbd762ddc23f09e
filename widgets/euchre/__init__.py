"""Euchre's tables and exercises, one call to a notebook cell.

    from widgets import euchre
    euchre.which_card_wins("AD JD KD 9H", trump="H")

Whatever a call leaves out is drawn from its `seed`, and "Another one" draws everything afresh.
"""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, ParamSpec, cast

from cards.chance import Chance, Seed
from cards.euchre import Card, Rules
from cards.euchre.deck import Cards
from cards.euchre.exercises import bowers, calling, dealing, scoring, tricks
from cards.euchre.exercises.positions import PlaceName, given_cards
from cards.exercise import Exercise
from widgets import quiz
from widgets.euchre import guided, layout, tryouts
from widgets.panel import Panel, Script

P = ParamSpec("P")


def _exercise(build: Callable[P, Exercise]) -> Callable[P, Panel]:
    def fresh(seed: int) -> Exercise:
        return cast(Callable[..., Exercise], build)(seed=seed)

    @wraps(build)
    def at_a_table(*args: P.args, **kwargs: P.kwargs) -> Panel:
        seed: Any = kwargs.get("seed")
        return Panel(layout.scene, partial(quiz.endless, first=build(*args, **kwargs), fresh=fresh, seed=seed))

    return at_a_table


find_the_partner = _exercise(dealing.find_the_partner)
find_the_upcard = _exercise(dealing.find_the_upcard)
who_gets_the_first_card = _exercise(dealing.who_gets_the_first_card)
who_deals_next = _exercise(dealing.who_deals_next)
count_the_hidden_cards = _exercise(dealing.count_the_hidden_cards)
what_may_you_say = _exercise(calling.what_may_you_say)
who_takes_the_upcard = _exercise(calling.who_takes_the_upcard)
make_the_call = _exercise(calling.make_the_call)
choose_the_discard = _exercise(calling.choose_the_discard)
rank_a_suit = _exercise(bowers.rank_a_suit)
find_the_bowers = _exercise(bowers.find_the_bowers)
put_in_order = _exercise(bowers.put_in_order)
which_suit = _exercise(bowers.which_suit)
which_may_you_play = _exercise(tricks.which_may_you_play)
which_card_wins = _exercise(tricks.which_card_wins)
who_leads_first = _exercise(tricks.who_leads_first)
who_leads_next = _exercise(tricks.who_leads_next)
score_the_deal = _exercise(scoring.score_the_deal)


def keep_the_score(target: int = 5, *, seed: Seed = None) -> Panel:
    """Give the new score after each deal of a game."""

    def script(panel: Panel) -> Script[None]:
        chance = Chance(seed)
        while True:
            yield from quiz.series(panel, scoring.keep_the_score(target, seed=chance.seed()))

    return Panel(layout.scene, script)


def first_deal() -> Panel:
    """A whole deal in six guided steps."""
    return Panel(layout.scene, guided.script)


def try_dealing(*, seed: Seed = None) -> Panel:
    """Watch the cards go round, singly or in packets."""
    return Panel(layout.scene, partial(tryouts.dealing, seed=seed))


def try_calling(*, stick_the_dealer: bool = True, seed: Seed = None) -> Panel:
    """Choose trump with three computer players."""
    return Panel(layout.scene, partial(tryouts.calling, rules=Rules(stick_the_dealer=stick_the_dealer), seed=seed))


def try_trumps(hand: Cards) -> Panel:
    """Change trump, and watch a hand sort itself."""
    return Panel(layout.scene, partial(tryouts.trumps, hand=given_cards(hand)))


def try_tricks(*, seed: Seed = None) -> Panel:
    """Play the cards with three computer players."""
    return Panel(layout.scene, partial(tryouts.tricks, seed=seed))


def try_scoring() -> Panel:
    """Change the tricks, the makers and going alone, and see the points."""
    return Panel(layout.scene, tryouts.points)


def weigh_the_call(hand: Cards, *, upcard: Card | str, dealer: PlaceName, seed: Seed = None) -> Panel:
    """See how often each bid ends in each score, by the advisor's reckoning."""
    call = calling.make_the_call(hand, upcard=upcard, dealer=dealer, seed=seed)
    return Panel(layout.scene, partial(tryouts.stakes, call=call))


__all__ = [
    "choose_the_discard",
    "count_the_hidden_cards",
    "find_the_bowers",
    "find_the_partner",
    "find_the_upcard",
    "first_deal",
    "keep_the_score",
    "make_the_call",
    "put_in_order",
    "rank_a_suit",
    "score_the_deal",
    "try_calling",
    "try_dealing",
    "try_scoring",
    "try_tricks",
    "try_trumps",
    "weigh_the_call",
    "what_may_you_say",
    "which_card_wins",
    "which_may_you_play",
    "which_suit",
    "who_deals_next",
    "who_gets_the_first_card",
    "who_leads_first",
    "who_leads_next",
    "who_takes_the_upcard",
]
