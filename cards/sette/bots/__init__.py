"""Matches and simulations of Sette e Mezzo, between your own bots and the named computer players.

Start with `simulate`, on which `match` is built. A *deal* here is one `Round` from a freshly shuffled deck. `named.py`
has the players. It loads numpy and the advisor, so it is imported on first use.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from cards.bots.duplicate import Match
from cards.bots.playing import Bot, bot_from, player_from, quoted
from cards.bots.progress import Progress
from cards.bots.simulation import Simulation, checked_count, checked_rules, checked_seed
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.reasons import because
from cards.sette.bots import simulation
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, PEOPLE, Rules

if TYPE_CHECKING:
    from cards.sette.players.dealers import Dealer

Seated: TypeAlias = "str | Bot | Dealer"
MOST_ROWS = 1_000_000
"""The most deals that one player can play. A table of several players shares this many."""


def match(
    player: str | Bot,
    rival: str | Bot,
    deals: int = 1000,
    rules: Rules | None = None,
    seed: Seed = None,
    *,
    progress: bool = True,
) -> Match[Round]:
    """Play a duplicate match: each deal twice, with the two taking turns as the dealer, so that most luck cancels.

    A player is a function from a `View` to a move or its text, or a name: "random", "book", "method", "beginner",
    "casual", "club" or "advisor". The result's `points` is the counters that the first player gains a deal, and `error`
    is the standard error. An illegal move raises `IllegalMove`, with the position in its message.

    >>> from cards import sette
    >>> def last_legal(view):
    ...     return view.legal_moves()[-1]
    >>> result = sette.match(last_legal, "method", deals=50, seed=1, progress=False)
    >>> result.points < 0
    True
    """
    from cards.sette.bots import named

    count, rules, seed = checked_count(deals, MOST_ROWS // 2), checked_rules(rules, CASA_FERRI), checked_seed(seed)
    ours, theirs = named.for_any_seat(player), named.for_any_seat(rival)
    with Progress(2 * count, progress) as bar:
        first = simulation.play(count, (ours, theirs), rules, seed, bar)
        return Match(first, simulation.play(count, (theirs, ours), rules, seed, bar))


def simulate(
    deals: int = 1000,
    players: "str | Bot | Sequence[Seated]" = "method",
    rules: Rules | None = None,
    seed: Seed = None,
    *,
    progress: bool = True,
) -> Simulation[Round]:
    """Play many whole deals for study. Index the result for a finished `Round`, or call its `rows()` or `to_pandas()`.

    `players` is one player, who plays against itself as the dealer, or a list of two to eight with the dealer last.
    Each is given as for `match`, and the dealer may also be `StandAt(total)` or `Reader()`. There is a row for each
    player in each deal. A seed shuffles the same decks whoever plays.

    >>> from cards import sette
    >>> deals = sette.simulate(20, players=["method", sette.StandAt(5)], seed=1)
    >>> deals.rows()[0]["points"] == deals[0].payouts[0]
    True
    """
    from cards.sette.bots import named

    each: Sequence[Seated] = players if isinstance(players, list | tuple) else [players] * 2  # type: ignore[list-item]
    if len(each) not in PEOPLE:
        raise ImpossiblePosition(because("no-such-table-size", text=quoted(len(each)), least=2, most=PEOPLE[-1]))
    count = checked_count(deals, MOST_ROWS // (len(each) - 1))
    seated = [*map(named.for_any_seat, each[:-1]), named.for_the_bank(each[-1])]
    with Progress(count, progress) as bar:
        return simulation.play(count, seated, checked_rules(rules, CASA_FERRI), checked_seed(seed), bar)


def player(name: str, seed: Seed = None) -> Bot:
    """Return a named player as a function from a `View` to a move, so that your own bot can leave some moves to it.

    >>> from cards import sette
    >>> book = sette.player("book")
    >>> book(sette.Round.from_deck("7c Fs").view(0))
    bet 10
    """
    from cards.sette.bots import named

    return bot_from(player_from(name, named.PLAYERS), Chance(seed))
