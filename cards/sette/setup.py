"""What is chosen before a table opens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from cards.advice import Advice
from cards.exercise import Recipe
from cards.opponents import Level
from cards.reasons import Reason
from cards.review import Decision
from cards.sette import daily
from cards.sette.advisor import advise
from cards.sette.analysis import position
from cards.sette.analysis.transcript import Transcript
from cards.sette.engine.game import Game
from cards.sette.engine.moves import Move
from cards.sette.engine.notation import read_rules, write_rules
from cards.sette.engine.round import Round
from cards.sette.engine.rules import PEOPLE, Rules
from cards.sette.engine.view import View
from cards.sette.exercises.decisions import HOUSE_MOVES, skill_in
from cards.sette.house import differences
from cards.sette.players.dealers import Dealer, Reader, StandAt
from cards.sette.players.regulars import LEVELS, REGULARS, Regular
from cards.setup import HOUSE, GameSetup, Standing, read_setup
from cards.transcript import Entry

LENGTHS = (6, 12, 200)
"""Rounds, unless the last is called sooner. The longest stands for no limit."""


def _regular(person: int) -> Regular:
    return REGULARS[(person - 1) % len(REGULARS)]


@dataclass(frozen=True)
class Setup(GameSetup[Game]):
    people: int = 4
    classic: bool = False
    reads: bool = True
    """Whether computer dealers read the table, or stand at 5."""
    rounds: int = LENGTHS[0]
    level: Level = Level.ADVISOR
    house: str = ""
    """The rules that the other fields do not give, in the game's notation."""

    def __str__(self) -> str:
        named, dealers = "classic" if self.classic else "ferri", "reads" if self.reads else "five"
        plain = f"{self.people} {named} {dealers} {self.rounds} {self.level}".removesuffix(f" {Level.ADVISOR}")
        return HOUSE.join(filter(None, (plain, self.house)))

    @classmethod
    def read(cls, text: str) -> "Setup | None":
        if text == str(Daily()):
            return Daily()
        plain = (cls(*choice) for choice in product(PEOPLE, (False, True), (True, False), LENGTHS, LEVELS))
        return read_setup(text, plain, lambda setup, house: setup.with_rules(replace(setup, house=house).rules))

    @property
    def dealer(self) -> Dealer:
        return Reader() if self.reads else StandAt(5)

    @property
    def rules(self) -> Rules:
        return read_rules(f"{'classic' * self.classic} {self.house}")

    def with_rules(self, rules: Rules) -> "Setup":
        named, _, house = write_rules(rules).partition(" ")
        return replace(self, classic=named == "classic", house=house)

    def house_rules(self) -> tuple[Reason, ...]:
        return differences(self.rules)

    def new_game(self, seed: str) -> Game:
        return Game.from_seed(seed, self.people, self.rules, self.rounds)

    def seating(self, people: int) -> "Setup | None":
        return replace(self, people=max(people, self.people)) if people <= PEOPLE[-1] else None

    def open_ended(self) -> "Setup":
        return replace(self, rounds=LENGTHS[-1])

    def with_length_of(self, other: "Setup") -> "Setup":
        return replace(self, rounds=other.rounds)

    def state(self, game: Game) -> Round:
        return game.round

    def standing(self, game: Game) -> Standing:
        return Standing(
            number=len(game.rounds),
            totals=game.totals,
            over=game.over,
            last=None if game.last_round == LENGTHS[-1] else game.last_round,
            order=game.people_by_seat(),
            draws=game.draws,
            shuffles=game.round.turn is None and game.round.ends_the_deck and game.round.rules.deck_carries_over,
        )

    def onward(self, game: Game) -> Game:
        return game.next_round()

    def regular(self, person: int) -> str:
        return _regular(person).name

    def computers_move(self, game: Game, humans: Sequence[int] = ()) -> Move:
        assert game.round.turn is not None
        view = game.round.view(game.round.turn)
        seed = f"{game.seed}/{len(game.rounds)}/{len(view.history)}"
        return _regular(game.person_in(view.seat)).choose(view, self.dealer, seed, self.level)

    def takes_a_look(self, game: Game) -> bool:
        return not game.round.moves

    def advise(self, view: View, totals: Sequence[int], seed: str) -> Advice[Move]:
        return advise(view, self.dealer, seed)

    def recipe(self, view: View, totals: Sequence[int]) -> Recipe:
        return position.recipe_of(view, self.dealer)

    def topic(self, decision: Decision[View, Move]) -> tuple[str, str]:
        at_issue = decision.move, decision.advice.best
        idea = next((each.action.value for each in at_issue if each.action in HOUSE_MOVES), "")
        return skill_in(decision.view, at_issue), idea

    def won(self, view: View) -> int:
        return view.payouts[view.seat] if view.payouts else 0

    def outcome(self, game: Game, person: int) -> tuple[int, int, int]:
        results = game.results(person)
        return sum(max(0, won) for won in results), sum(max(0, -won) for won in results), game.ambles(person)

    def transcript(self, game: Game, names: Sequence[str]) -> Transcript:
        orders = map(game.people_by_seat, range(len(game.rounds)))
        entries = tuple(
            Entry(round, order[0], order=order if game.seated else ())
            for round, order in zip(game.rounds, orders, strict=True)
        )
        return Transcript(entries=entries, names=tuple(names), reads=self.reads)

    def written(self, game: Game) -> dict[str, Any]:
        moves = [", ".join(map(str, round.moves)) for round in game.rounds]
        return {
            "seed": game.seed,
            "deals": moves,
            "last_round": game.last_round,
            "seated": list(map(list, game.seated)),
        }

    def replayed(self, data: Mapping[str, Any]) -> Game:
        first, *later = data["deals"]
        game = replace(self.new_game(data["seed"]), last_round=int(data["last_round"])).after_all(first)
        seated = data.get("seated")
        for index, moves in enumerate(later, 1):
            game = (game.next_round(seated[index]) if seated else self.onward(game)).after_all(moves)
        return game


@dataclass(frozen=True)
class Daily(Setup):
    people: int = 2
    rounds: int = daily.ROUNDS
    scored = True

    def __str__(self) -> str:
        return "daily"

    def new_game(self, seed: str) -> Game:
        return Game(seed=seed, rounds=daily.rounds_of(seed)[:1], dealers=(1,), last_round=self.rounds)

    def onward(self, game: Game) -> Game:
        game = game.next_round()
        return replace(game, rounds=(*game.rounds[:-1], daily.rounds_of(str(game.seed))[len(game.rounds) - 1]))
