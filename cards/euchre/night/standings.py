"""Ranks the players of a Euchre night.

A player's total is their teams' points, plus their own average for each bye, so that a bye neither helps nor hurts. A
round that they missed by coming late or leaving early counts for nothing. A tie goes to whoever won the larger share of
their games, and then to whoever made more loners per game. Those are rates so that a bye does not decide them either.
"""

from dataclasses import dataclass, replace
from fractions import Fraction

from cards.euchre.night.evening import Evening


@dataclass
class Standing:
    """One player's results so far."""

    player: int
    """Their index in the evening's names. For fixed partners, it is that of the first one."""
    name: str
    games: int = 0
    points: int = 0
    wins: int = 0
    loners: int = 0
    byes: int = 0
    place: int = 1
    """Players who are level in every way share a place."""

    @property
    def total(self) -> Fraction:
        return self._per_game(self.points) * (self.games + self.byes)

    @property
    def merit(self) -> tuple[Fraction, ...]:
        """The total, and then the figures that break a tie."""
        return self.total, self._per_game(self.wins), self._per_game(self.loners)

    def _per_game(self, count: int) -> Fraction:
        return Fraction(count, self.games or 1)


def standings(evening: Evening) -> list[Standing]:
    """Return everyone's standing, the leader first. A bye counts once any table of its round has a score."""
    players = [Standing(player, name) for player, name in enumerate(evening.names)]
    for number, round in enumerate(evening.rounds):
        for table, seated in enumerate(round.tables):
            if not (score := evening.score(number, table)):
                continue
            for seat, player in enumerate(seated):
                ours, theirs = score.points[seat % 2], score.points[1 - seat % 2]
                players[player].games += 1
                players[player].points += ours
                players[player].wins += ours > theirs
                players[player].loners += score.loners[seat]
        if evening.has_scores(number):
            for player in round.byes:
                players[player].byes += 1
    ranked = _as_teams(players) if evening.fixed_partners else players
    merits = [each.merit for each in ranked]
    for each, own in zip(ranked, merits, strict=True):
        each.place = 1 + sum(merit > own for merit in merits)
    return sorted(ranked, key=lambda each: (each.place, each.name.casefold()))


def _as_teams(players: list[Standing]) -> list[Standing]:
    """Join each two fixed partners into one standing. They have the same results, except for their loners."""
    return [
        replace(one, name=f"{one.name} & {other.name}", loners=one.loners + other.loners)
        for one, other in zip(players[::2], players[1::2], strict=True)
    ]
