"""Simulated play as rows: a list of dictionaries of plain values, which `pandas.DataFrame` takes as it is."""

from typing import Any

from cards.bots.simulation import checked_count
from cards.chance import Chance, Seed
from cards.euchre.bots import simulate
from cards.probability import experiments, rounds
from cards.probability.packs import Cards, Pack
from cards.sette.engine.counting import Count

Row = dict[str, Any]
MOST_DEALS, MOST_ROUNDS = 20_000, 200_000
_COLUMNS = ("deal", "upcard", "trump", "round", "seat", "alone", "hand", "trumps", "bowers", "tricks", "points")


def _text(cards: Cards) -> str:
    return " ".join(map(str, cards))


def deals(count: int = 200, seed: Seed = None) -> list[Row]:
    """Simulate hands of Euchre played by the rules of thumb, and return a row for each.

    The `seat` column counts from the dealer's left. It and all the columns after it are about the maker.
    """
    rows = simulate(checked_count(count, MOST_DEALS), "book", seed=seed).rows()
    renamed = (row | {"deal": row["deal"] + 1, "seat": row["position"]} for row in rows)
    return [{column: row[column] for column in _COLUMNS} for row in renamed]


def stands(pile: Cards, count: int = 1000, seed: Seed = None) -> list[Row]:
    """Simulate standing on a pile in classic Sette e Mezzo, and return a row for each round.

    The dealer stands at 5, and the `won` column is in bets.
    """
    count = checked_count(count, MOST_ROUNDS)
    chance = Chance(seed)
    pool = list(Pack.SETTE.without(pile))
    found = []
    for number in range(1, count + 1):
        _player, dealer, won = rounds.play(tuple(pile), experiments.dealing(pool, chance), draws=False)
        total = float(Count.of(dealer).worth(rounds.RULES).total)
        found.append({"round": number, "pile": _text(pile), "dealer": _text(dealer), "dealer_total": total, "won": won})
    return found
