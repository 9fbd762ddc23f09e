"""Matches and simulations of Euchre, between your own bots and the named computer players.

Start with `simulate`, on which `match` is built. `named.py` has the players, `simulation.py` plays and stores the
deals, and `batches.py` plays thousands at once. Those load numpy and the advisor, so they are imported on first use.
"""

from collections.abc import Sequence

from cards.bots.duplicate import Match
from cards.bots.playing import Bot, bot_from, player_from, quoted
from cards.bots.progress import Progress
from cards.bots.simulation import Simulation, checked_count, checked_rules, checked_seed
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.seats import SEATS
from cards.reasons import because

MOST_SIMULATED, MOST_IN_A_MATCH = 5_000_000, 1_000_000


def match(
    player: str | Bot,
    rival: str | Bot,
    deals: int = 1000,
    rules: Rules | None = None,
    seed: Seed = None,
    *,
    progress: bool = True,
) -> Match[Deal]:
    """Play a duplicate match: each deal twice, with the two teams swapping seats, so that most of the luck cancels.

    A player is a function from a `View` to a move or its text, or a name: "random", "book", "method", "beginner",
    "casual", "club" or "advisor". It plays both seats of its team. The result's `points` is what the first player gains
    a deal, and `error` is the standard error. An illegal move raises `IllegalMove`, with the position in its message.

    >>> from cards import euchre
    >>> def first_legal(view):
    ...     return view.legal_moves()[0]
    >>> result = euchre.match(first_legal, "book", deals=30, seed=1, progress=False)
    >>> result.points < -2 * result.error
    True
    """
    from cards.euchre.bots import named, simulation

    count, rules, seed = checked_count(deals, MOST_IN_A_MATCH), checked_rules(rules, STANDARD), checked_seed(seed)
    ours, theirs = player_from(player, named.PLAYERS), player_from(rival, named.PLAYERS)
    with Progress(2 * count, progress) as bar:
        first = simulation.play(count, (ours, theirs) * 2, rules, seed, bar)
        return Match(first, simulation.play(count, (theirs, ours) * 2, rules, seed, bar))


def simulate(
    deals: int = 1000,
    players: str | Bot | Sequence[str | Bot] = "club",
    rules: Rules | None = None,
    seed: Seed = None,
    *,
    progress: bool = True,
) -> Simulation[Deal]:
    """Play many whole deals for study. Index the result for a finished `Deal`, or call its `rows()` or `to_pandas()`.

    `players` is one player for every seat, or a list of four, each given as for `match`. A seed deals the same cards
    whoever plays them. Tables of only "random", "beginner", "casual" and "club" players are by far the fastest.

    >>> from cards import euchre
    >>> deals = euchre.simulate(200, players="club", seed=1)
    >>> made = [row["tricks"] >= 3 for row in deals.rows()]
    >>> sum(made) > 140
    True
    >>> len(deals[0].tricks)
    5
    """
    from cards.euchre.bots import named, simulation

    count, rules, seed = checked_count(deals, MOST_SIMULATED), checked_rules(rules, STANDARD), checked_seed(seed)
    each: Sequence[str | Bot] = players if isinstance(players, list | tuple) else [players] * len(SEATS)  # type: ignore[list-item]
    if len(each) != len(SEATS):
        raise ImpossiblePosition(because("not-four-players", text=quoted(len(each))))
    seated = [player_from(one, named.PLAYERS) for one in each]
    with Progress(count, progress) as bar:
        return simulation.play(count, seated, rules, seed, bar)


def player(name: str, seed: Seed = None) -> Bot:
    """Return a named player as a function from a `View` to a move, so that your own bot can leave some moves to it.

    >>> from cards import euchre
    >>> book = euchre.player("book")
    >>> book(euchre.view_from("JH JD AH KH 9S", upcard="9H", seat=0))
    call H
    """
    from cards.euchre.bots import named

    return bot_from(player_from(name, named.PLAYERS), Chance(seed))
