"""What is chosen before a game begins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from cards.advice import Advice
from cards.euchre import daily
from cards.euchre.advisor import advise_assuming
from cards.euchre.analysis import earlier_hands
from cards.euchre.analysis.position import recipe_of
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.game import Game
from cards.euchre.engine.moves import Move
from cards.euchre.engine.notation import read_rules, write_rules
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.scoring import ANY_TARGET
from cards.euchre.engine.seats import SEATS, partner_of, side_of
from cards.euchre.engine.view import View
from cards.euchre.exercises.decisions import idea_in, skill_in
from cards.euchre.house import USUAL_TARGET, differences
from cards.euchre.players.regulars import SEATED, Level
from cards.exercise import Recipe
from cards.reasons import Reason
from cards.review import Decision
from cards.setup import HOUSE, GameSetup, Standing, read_setup
from cards.transcript import Entry

LENGTHS = (4, 8)
"""Deals in a duplicate round. Everyone deals equally often."""
TOURNAMENTS = (*LENGTHS, 12, 16)
"""And in a game for total points."""


@dataclass(frozen=True)
class Setup(GameSetup[Game]):
    target: int = USUAL_TARGET
    stick: bool = True
    level: Level = Level.CASUAL
    length: int | None = None
    house: str = ""
    """The rules that the other fields do not give, in the game's notation."""
    lone_partner: bool = False
    """Whether a person's computer partner may go alone, which the book's never does (E2.8)."""
    people = len(SEATS)

    def __str__(self) -> str:
        plain = f"{self.target} {'stick' if self.stick else 'pass'} {self.level} {self.length or ''}".strip()
        return HOUSE.join(filter(None, (plain + " lone-partner" * self.lone_partner, self.house)))

    @classmethod
    def read(cls, text: str) -> "Setup | None":
        if text == str(Daily()):
            return Daily()
        choices = product((False, True), (None, *TOURNAMENTS), ANY_TARGET, (True, False), Level)
        plain = (cls(target, stick, level, length, "", alone) for alone, length, target, stick, level in choices)
        return read_setup(text, plain, lambda setup, house: setup.with_rules(replace(setup, house=house).rules))

    @property
    def rules(self) -> Rules:
        return replace(read_rules(self.house), stick_the_dealer=self.stick)

    def with_rules(self, rules: Rules) -> "Setup":
        others = replace(rules, stick_the_dealer=True)
        return replace(self, stick=rules.stick_the_dealer, house="" if others == STANDARD else write_rules(others))

    def house_rules(self) -> tuple[Reason, ...]:
        return differences(self.rules, USUAL_TARGET if self.length else self.target)

    def new_game(self, seed: str) -> Game:
        return replace(Game.from_seed(seed, self.target, self.rules), length=self.length)

    def state(self, game: Game) -> Deal:
        return game.deal

    def standing(self, game: Game) -> Standing:
        totals, before = game.score * 2, game.score_before_deal * 2
        return Standing(number=len(game.deals), totals=totals, before=before, over=game.over, last=game.length)

    def onward(self, game: Game) -> Game:
        return game.next_deal()

    def regular(self, person: int) -> str:
        return SEATED[person].name

    def computers_move(self, game: Game, humans: Sequence[int] = ()) -> Move:
        assert game.deal.turn is not None
        view = game.deal.view(game.deal.turn)
        return SEATED[view.seat].choose(
            view,
            self.level,
            score=None if self.length else game.score,
            target=self.target,
            may_go_alone=self.lone_partner or partner_of(view.seat) not in humans,
            seed=f"{game.seed}/{len(game.deals)}/{view.phase}/{len(view.bids + view.plays)}",
        )

    def takes_a_look(self, game: Game) -> bool:
        return bool(game.deal.tricks and not game.deal.trick) or not game.deal.moves

    def advise(self, view: View, totals: Sequence[int], seed: str, reading: str = "") -> Advice[Move]:
        """Ask the advisor, who is given a `reading` of how the others have played so far."""
        score = None if self.length else (totals[0], totals[1])
        return advise_assuming(view, score, self.target, seed, earlier_hands.assumptions(reading, view.seat))

    def recipe(self, view: View, totals: Sequence[int]) -> Recipe | None:
        return recipe_of(view, None if self.length or not totals else (totals[0], totals[1]), self.target)

    def topic(self, decision: Decision[View, Move]) -> tuple[str, str]:
        view, best = decision.view, decision.advice.best
        return skill_in(view, (decision.move, best)), idea_in(view, best)

    def won(self, view: View) -> int:
        points, side = view.points or (0, 0), side_of(view.seat)
        return points[side] - points[1 - side]

    def outcome(self, game: Game, person: int) -> tuple[int, int, int]:
        return game.score[side_of(person)], game.score[1 - side_of(person)], game.euchres(person)

    def transcript(self, game: Game, names: Sequence[str]) -> Transcript:
        target = None if self.length else self.target
        return Transcript(entries=tuple(map(Entry, game.deals)), names=tuple(names), target=target)

    def written(self, game: Game) -> dict[str, Any]:
        return {"seed": game.seed, "deals": [", ".join(map(str, deal.moves)) for deal in game.deals]}

    def replayed(self, data: Mapping[str, Any]) -> Game:
        first, *later = data["deals"]
        game = self.new_game(data["seed"]).after_all(first)
        for moves in later:
            game = game.next_deal().after_all(moves)
        return game


@dataclass(frozen=True)
class Daily(Setup):
    length: int | None = 1
    scored = True

    def __str__(self) -> str:
        return "daily"

    def new_game(self, seed: str) -> Game:
        return Game(seed=seed, target=self.target, deals=(daily.deal_of(seed),), length=self.length)

    def computers_move(self, game: Game, humans: Sequence[int] = ()) -> Move:
        assert game.deal.turn is not None
        return daily.others_move(game.deal.view(game.deal.turn))
