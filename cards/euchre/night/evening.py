"""One Euchre night: who came, where they sit in each round, and what they scored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cards.chance import Chance, Seed
from cards.errors import Refusal
from cards.euchre.night import seating
from cards.reasons import because

MOST_POINTS, MOST_LONERS = 99, 20
"""The most that a team can be given for one round, and the most loners for one player."""


@dataclass(frozen=True)
class Round:
    """Where everyone is in one round. A player is given as their index in `Evening.names`."""

    tables: tuple[tuple[int, ...], ...]
    """Each table's four players, clockwise, so the first and third are partners."""
    byes: tuple[int, ...]


@dataclass(frozen=True)
class Score:
    """What was scored at one table in one round."""

    points: tuple[int, ...]
    """The points of the first and third players' team, and then those of the other team."""
    loners: tuple[int, ...]
    """How many loners each of the four players made."""


@dataclass(frozen=True)
class Evening:
    """An immutable Euchre night. Rounds and tables are counted from 0. With no names, it has not been started."""

    names: tuple[str, ...] = ()
    """Everyone who has come, including anyone who has left."""
    rounds: tuple[Round, ...] = ()
    fixed_partners: bool = False
    gone: tuple[int, ...] = ()
    """The players who have left, and so are not seated in any round that is planned from now on."""
    current: int = 0
    """The round that is being played. The rounds after it may still be planned again."""
    scores: Mapping[str, Score] = field(default_factory=dict)
    """The scores that have been entered, under keys such as "2/0" for round 2 and table 0."""

    @classmethod
    def start(cls, names: Sequence[str], rounds: int, fixed_partners: bool = False, seed: Seed = None) -> "Evening":
        """Plan every round of a new evening. Raise a `Refusal` if these people cannot be seated."""
        seating.check_entries(names, rounds, fixed_partners)
        return cls(tuple(names), fixed_partners=fixed_partners)._planned(0, rounds, seed)

    @property
    def present(self) -> list[int]:
        return [player for player in range(len(self.names)) if player not in self.gone]

    def score(self, round: int, table: int) -> Score | None:
        return self.scores.get(f"{round}/{table}")

    def unscored(self, round: int) -> list[int]:
        """Return the tables of a round that have no score yet."""
        return [table for table in range(len(self.rounds[round].tables)) if not self.score(round, table)]

    def has_scores(self, round: int) -> bool:
        return len(self.unscored(round)) < len(self.rounds[round].tables)

    def with_score(self, round: int, table: int, score: Score | None) -> "Evening":
        """Enter or correct a table's score. None takes it away."""
        key = f"{round}/{table}"
        others = {name: each for name, each in self.scores.items() if name != key}
        return replace(self, scores=others | {key: score} if score else others)

    def with_another_round(self, seed: Seed = None) -> "Evening":
        if len(self.rounds) == seating.MOST_ROUNDS:
            raise Refusal(because("night-needs-rounds", most=seating.MOST_ROUNDS))
        return self._planned(len(self.rounds), len(self.rounds) + 1, seed)

    def joined_by(self, names: Sequence[str], first_round: int, seed: Seed = None) -> "Evening":
        """Seat latecomers from a round on. Someone who left and has come back keeps their scores."""
        if self.fixed_partners and len(names) % 2:
            raise Refusal(because("night-needs-pairs", who=names[-1]))
        gone = {self.names[player].casefold(): player for player in self.gone}
        returning = [gone[name.casefold()] for name in names if name.casefold() in gone]
        if self.fixed_partners and (lone := [player for player in returning if player ^ 1 not in returning]):
            raise Refusal(because("night-needs-pairs", who=self.names[lone[0]]))
        everyone = (*self.names, *(name for name in names if name.casefold() not in gone))
        seating.check_different(everyone)
        joined = replace(self, names=everyone, gone=tuple(player for player in self.gone if player not in returning))
        if len(joined.present) > seating.MOST_PLAYERS:
            raise Refusal(because("night-is-full", most=seating.MOST_PLAYERS))
        return joined._planned(first_round, len(self.rounds), seed)

    def left_by(self, player: int, first_round: int, seed: Seed = None) -> "Evening":
        """Leave a player out from a round on. A fixed partner leaves with them."""
        leaving = (player, player ^ 1) if self.fixed_partners else (player,)
        left = replace(self, gone=(*self.gone, *leaving))
        if len(left.present) < 4:
            raise Refusal(because("night-needs-a-table"))
        return left._planned(first_round, len(self.rounds), seed)

    def _planned(self, first_round: int, total: int, seed: Seed) -> "Evening":
        """Plan the rounds from `first_round` on, for the people who are present. The earlier rounds are kept."""
        if any(self.has_scores(round) for round in range(first_round, len(self.rounds))):
            raise Refusal(because("night-round-has-scores"))
        kept = self.rounds[:first_round]
        played = [[player for table in round.tables for player in table] for round in kept]
        plan = seating.plan_rounds(self.present, played, total - first_round, self.fixed_partners, Chance(seed))
        new = (
            Round(tuple(seating.in_groups(seats, 4)), tuple(player for player in self.present if player not in seats))
            for seats in plan
        )
        return replace(self, rounds=(*kept, *new))
