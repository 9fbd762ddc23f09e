"""How often a rating tells the truth about a measured player, from whole deals drawn out of `anchor_losses.json`.

"Holds": the 95% interval holds the player's mean over all their deals. "Named": a level is named, or two neighbours.
"Right": of those named, the player's own is among them.
"""

import argparse
import json
import random
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from benchmarks.learning.anchors import LOSSES, Deal
from cardschool.games import GAMES
from cardschool.learning.level import PLAYERS, Rating, rating_of
from cardschool.progress.ratings import Form, LossBucket
from cardschool.progress.summary import Summary

DECISIONS = (20, 50, 100, 300)
Losses = list[tuple[str, float]]
"""Each decision's part and loss."""


class Coverage(NamedTuple):
    trials: int
    holds: int
    named: int
    right: int

    def __str__(self) -> str:
        right = f"{self.right / self.named:.0%}" if self.named else "-"
        return f"{self.holds / self.trials:.0%} / {self.named / self.trials:.0%} / {right}"


@cache
def measured() -> dict[str, list[Deal]]:
    return dict(json.loads(LOSSES.read_bytes()))


def coverage(game: str, only: str, player: str, decisions: int, trials: int) -> Coverage:
    """For one part of the game, or with an empty `only` for all of it."""
    deals = [
        [(part, loss) for part, losses in deal[player].items() if only in ("", part) for loss in losses]
        for deal in measured()[game]
        if player in deal
    ]
    truth = sum(loss for deal in deals for _part, loss in deal) / sum(map(len, deals))
    rng = random.Random(f"{game}/{only}/{player}/{decisions}")
    ratings = [_rating(game, _drawn(deals, decisions, rng)) for _ in range(trials)]
    named = [rating for rating in ratings if rating.name]
    holds = sum(rating.low <= truth <= rating.high for rating in ratings)
    return Coverage(trials, holds, len(named), sum(player in rating.levels for rating in named))


def _drawn(deals: list[Losses], decisions: int, rng: random.Random) -> Losses:
    drawn: Losses = []
    while len(drawn) < decisions:
        drawn += rng.choice(deals)
    return drawn[:decisions]


def _rating(game: str, drawn: Losses) -> Rating:
    parts = {part: [loss for own, loss in drawn if own == part] for part in GAMES[game].parts}
    spells = {
        part: LossBucket("", len(own), sum(own), sum(loss**2 for loss in own)) for part, own in parts.items() if own
    }
    rating = rating_of(Summary(forms={game: Form({part: (spell,) for part, spell in spells.items()})}), game)
    assert rating
    return rating


def _table(game: str, trials: int) -> Iterator[str]:
    yield f"\n{game}: holds / named / right, in {trials} trials\n"
    yield f"| Part | Player | {' | '.join(f'{count} decisions' for count in DECISIONS)} |"
    yield "| --- " * (2 + len(DECISIONS)) + "|"
    for part in (*GAMES[game].parts, ""):
        rows = {player: [coverage(game, part, player, count, trials) for count in DECISIONS] for player in PLAYERS}
        rows["all four"] = [Coverage(*map(sum, zip(*own, strict=True))) for own in zip(*rows.values(), strict=True)]
        for player, row in rows.items():
            yield f"| {part or 'whole game'} | {player} | {' | '.join(map(str, row))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    trials = parser.parse_args().trials
    for game in measured():
        print(*_table(game, trials), sep="\n")


if __name__ == "__main__":
    main()
