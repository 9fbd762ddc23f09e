"""One table: who sits where, and what each may do. A refused action changes nothing."""

import secrets
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Any

from cards.errors import Refusal
from cards.reasons import because
from cards.review import State
from cards.setup import GameSetup, Standing
from cardschool.classes.names import tidy
from cardschool.games import GAMES

VERSION, LONGEST_NAME = 1, 20


def new_seed() -> str:
    return secrets.token_hex(16)


@dataclass
class Sitter:
    id: str
    name: str = ""
    """As they typed it. A pupil's is not kept here, but read from the class."""
    stand_in: bool = False
    ready: bool = False

    @classmethod
    def called(cls, id: str, name: str) -> "Sitter":
        if len(name := tidy(name)) > LONGEST_NAME:
            raise Refusal(because("name-too-long", text=name[:LONGEST_NAME], limit=LONGEST_NAME))
        return cls(id, name)


@dataclass(kw_only=True)
class Room:
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    kind: str
    """Which game."""
    setup: GameSetup[Any]
    hints: bool
    host: str
    seats: list[Sitter | None]
    """By person. None is a computer player."""
    game: Any = None
    match: int = 0
    """Games begun."""
    duplicate: str = ""
    """Shared by the tables that play the same deals."""
    by_teacher: bool = False
    touched: float = 0
    """When someone last did anything, in seconds since 1970."""

    @property
    def sitters(self) -> list[Sitter]:
        return [sitter for sitter in self.seats if sitter]

    @property
    def state(self) -> State:
        return self.setup.state(self.game)

    @property
    def standing(self) -> Standing:
        return self.setup.standing(self.game)

    @property
    def over(self) -> bool:
        return self.game is not None and self.state.turn is None and self.standing.over

    @property
    def mover(self) -> int | None:
        return None if self.game is None or self.state.turn is None else self.standing.person_in(self.state.turn)

    @property
    def computers_turn(self) -> bool:
        return self.mover is not None and ((sitter := self.seats[self.mover]) is None or sitter.stand_in)

    @property
    def step(self) -> str:
        """Every move is a step that all can see, so it tells nothing."""
        return f"{self.match}/{self.standing.number}/{len(self.state.moves)}" if self.game else ""

    def person(self, who: str) -> int | None:
        return next((number for number, sitter in enumerate(self.seats) if sitter and sitter.id == who), None)

    def check_open(self) -> None:
        if self.over:
            raise Refusal(because("table-is-finished"))
        if self.setup.seating(len(self.sitters) + 1) is None:
            raise Refusal(because("table-is-full"))
        if self.game:
            raise Refusal(because("table-has-begun"))

    def sit(self, sitter: Sitter) -> None:
        if self.person(sitter.id) is None:
            self.check_open()
            self.setup = self.setup.seating(len(self.sitters) + 1) or self.setup
            self.seats += [None] * (self.setup.people - len(self.seats))
            self.seats[self.seats.index(None)] = sitter

    def leave(self, who: str) -> None:
        """The computer takes the seat."""
        self.seats[self._seated(who)] = None
        if who == self.host and self.sitters:
            self.host = self.sitters[0].id

    def swap(self, who: str, one: int, other: int) -> None:
        self._check_host(who)
        if self.game:
            raise Refusal(because("table-has-begun"))
        self.seats[one], self.seats[other] = self.seats[other], self.seats[one]

    def start(self, who: str, step: str, seed: str = "") -> None:
        """The first game, the next deal or a rematch, without waiting for anyone."""
        self._check_host(who)
        self._check_between_deals(step)
        self._go_on(seed)

    def move(self, who: str, step: str, move: str) -> None:
        self._check_step(step)
        if self._seated(who) != self.mover:
            raise Refusal(because("not-your-turn"))
        self.game = self.game.after(move)

    def ready(self, who: str, step: str) -> None:
        self._check_between_deals(step)
        if sitter := self.game and self.seats[self._seated(who)]:
            sitter.ready = True

    def call_last_round(self, who: str) -> None:
        self._check_host(who)
        if self.game and not self.over:
            self.game = self.setup.closing(self.game)

    def stand_in(self, who: str, person: int, away: Collection[str]) -> None:
        self._check_host(who)
        if (sitter := self.seats[person]) is None or sitter.id not in away:
            raise Refusal(because("player-is-here"))
        sitter.stand_in = True

    def settle(self, away: Collection[str], long_away: Collection[str]) -> bool:
        """What follows from who is here. Returns whether anything changed."""
        here = [sitter for sitter in self.sitters if sitter.id not in away]
        back = [sitter for sitter in here if sitter.stand_in]
        for sitter in back:
            sitter.stand_in = False
        if new_host := bool(here) and self.host in long_away:
            self.host = here[0].id
        if all_ready := bool(here) and all(sitter.ready for sitter in here):
            self._go_on()
        return bool(back or new_host or all_ready)

    def to_data(self) -> dict[str, Any]:
        return {
            **vars(self),
            "version": VERSION,
            "setup": str(self.setup),
            "seats": [sitter and asdict(sitter) for sitter in self.seats],
            "game": self.game and self.setup.written(self.game),
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Room":
        """Raises ValueError for anything but a table that replays."""
        try:
            own = dict(data)
            if own.pop("version") != VERSION or (setup := GAMES[own["kind"]].setup.read(own["setup"])) is None:
                raise ValueError(data)
            seats = [seat and Sitter(**seat) for seat in own["seats"]]
            own.update(setup=setup, seats=seats, game=own["game"] and setup.replayed(own["game"]))
            return cls(**own)
        except (KeyError, TypeError) as error:
            raise ValueError(data) from error

    def _go_on(self, seed: str = "") -> None:
        if self.game is None or self.over:
            self.game, self.match = self.setup.new_game(seed or new_seed()), self.match + 1
        else:
            self.game = self.setup.onward(self.game)
        for sitter in self.sitters:
            sitter.ready = False

    def _seated(self, who: str) -> int:
        if (person := self.person(who)) is None:
            raise Refusal(because("not-seated"))
        return person

    def _check_host(self, who: str) -> None:
        if who != self.host:
            raise Refusal(because("hosts-only"))

    def _check_step(self, step: str) -> None:
        if step != self.step:
            raise Refusal(because("move-is-stale"))

    def _check_between_deals(self, step: str) -> None:
        self._check_step(step)
        if self.mover is not None:
            raise Refusal(because("deal-is-not-over"))
        if self.duplicate and self.over:
            raise Refusal(because("table-is-finished"))
