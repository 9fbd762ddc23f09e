"""One table: who sits where, and what each may do. A refused action changes nothing.

A seat is taken by sitting down, and kept, however long its player is away or at another table, until they leave.
"""

import secrets
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Any

from cards.errors import Refusal
from cards.reasons import because
from cards.review import State
from cards.setup import GameSetup, Standing
from cardschool.classes.names import tidy
from cardschool.games import GAMES
from cardschool.progress.records import timestamp
from cardschool.tables import actions
from cardschool.tables.players import ComingOrGoing, Latecomer, Player

LONGEST_NAME = 20
MOST_NEWS = 4
"""How many of the latest comings and goings are told."""
THINKING, LOOKING = 0.7, 1.8
"""Seconds before a computer moves: as a rule, and when there is a finished trick or a new deal to look at."""
NameOf = Callable[[str], str | None]
"""Gives the name that a class has for someone, and None once they have been removed from it."""


def new_seed() -> str:
    return secrets.token_hex(16)


@dataclass(kw_only=True)
class Table:
    """The seats, the host and the game in play. Every action that a person takes goes through `act`."""

    id: str = field(default_factory=lambda: secrets.token_hex(8))
    kind: str
    """The name of the card game, as in `GAMES`."""
    setup: GameSetup[Any]
    hints: bool = True
    alone: bool = False
    """Whether the whole game is played on one device, with no server."""
    host: str
    seats: list[Player | None] = field(default_factory=list)
    """The players, by person number. None is a computer player."""
    latecomers: list[Latecomer] = field(default_factory=list)
    removed: list[int] = field(default_factory=list)
    """The computer players that the host has removed. They finish the hand, and keep their numbers in this game."""
    game: Any = None
    match: int = 0
    """How many games have been started at this table."""
    began: str = ""
    recorded: bool = False
    """Whether the finished game has gone to its players' records."""
    replayed: bool = False
    duplicate: str = ""
    """The id of the duplicate round, if any, shared by the tables that are dealt the same cards."""
    by_teacher: bool = False
    touched: float = 0
    """When someone last did anything, in seconds since 1970."""
    away: Collection[str] = ()
    long_away: Collection[str] = ()
    """The ids of players who are out of touch. Whoever holds the table sets these two, and they are not stored."""
    comings_and_goings: list[ComingOrGoing] = field(default_factory=list)
    """Who has sat down or left in this hand or the one before. This is not stored either."""

    @property
    def for_fun(self) -> bool:
        """Whether friends opened this table themselves."""
        return not (self.alone or self.by_teacher)

    @property
    def may_be_watched(self) -> bool:
        """Whether anyone with the link may look on, and join a game that has begun."""
        return self.for_fun and GAMES[self.kind].watching is not None

    @property
    def free_computers(self) -> list[int]:
        """The computer players who are staying, and whose seats no latecomer has asked for."""
        spoken_for = {*self.removed, *(each.instead_of for each in self.latecomers)}
        return [person for person, player in enumerate(self.seats) if player is None and person not in spoken_for]

    @property
    def seats_for_latecomers(self) -> list[int | None]:
        """The seats that a latecomer may ask for, as `Sit.instead_of` gives them."""
        can_grow = GAMES[self.kind].changing_seats and self.setup.seating(self._seats_at_next_hand + 1)
        return [None, *self.free_computers] if can_grow else [*self.free_computers]

    @property
    def removable(self) -> list[int]:
        """The computer players that the host may remove."""
        changing = GAMES[self.kind].changing_seats
        return self.free_computers if self.for_fun and changing and self._seats_at_next_hand > changing.fewest else []

    @property
    def _seats_at_next_hand(self) -> int:
        return len(self.seats) - len(self.removed) + sum(each.instead_of is None for each in self.latecomers)

    @property
    def players(self) -> list[Player]:
        return [player for player in self.seats if player and not player.left]

    @property
    def acting_host(self) -> str:
        """The id of whoever has the host's powers. Someone who is here acts for an absent host until they return."""
        here = [player.id for player in self.players if player.id not in self.away and not player.reviewing]
        absent = self.host in self.long_away or any(
            player.id == self.host and player.reviewing for player in self.players
        )
        return here[0] if absent and here else self.host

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
        """The number of the person whose turn it is, or None if no hand is being played."""
        return None if self.game is None or self.state.turn is None else self.standing.person_in(self.state.turn)

    @property
    def computers_turn(self) -> bool:
        if self.mover is None:
            return False
        player = self.seats[self.mover]
        return not player or player.stand_in or player.reviewing

    @property
    def pause(self) -> float:
        """How many seconds the position should stay on the table before a computer moves."""
        return LOOKING if self.setup.takes_a_look(self.game) else THINKING

    @property
    def step(self) -> str:
        """A name for the current position. It only counts games, hands and moves, so it gives away nothing hidden."""
        return f"{self.match}/{self.standing.number}/{len(self.state.moves)}" if self.game else ""

    def person(self, who: str) -> int | None:
        """Return the index in `seats` of the player with this id, or None if they are not seated."""
        return next((n for n, player in enumerate(self.seats) if player and player.id == who and not player.left), None)

    def is_waiting(self, who: str) -> bool:
        """Say whether the person with this id is to be seated at the next hand."""
        return any(each.id == who for each in self.latecomers)

    def act(self, who: str, action: actions.AnyAction) -> None:
        """Carry out an action for the player with this id, or raise a `Refusal`."""
        if self.setup.scored and (isinstance(action, actions.Leave) or self.over):
            raise Refusal(because("one-try"))
        match action:
            case actions.Sit(name, instead_of):
                self._sit(who, tidy(name), instead_of)
            case actions.Leave() if self.may_be_watched and self.person(who) is None:
                self.latecomers = [each for each in self.latecomers if each.id != who]
            case actions.Leave():
                self._leave(who)
            case actions.Move(step, move):
                self._check_step(step)
                player = self._player(who)
                if self.person(who) != self.mover:
                    raise Refusal(because("not-your-turn"))
                self.game = self.game.after(move)
                player.has_moved = True
            case actions.Ready(step):
                self._check_between_deals(step)
                self._player(who).ready = self.game is not None
            case actions.Reviewing(on):
                self._player(who).reviewing = on and self.over
            case _ if who != self.acting_host:
                raise Refusal(because("hosts-only"))
            case actions.Start(step, same_deals):
                self._check_between_deals(step)
                again = bool(same_deals and self.alone and self.over)
                self.go_on(str(self.game.seed) if again else "", again)
            case actions.Swap(one, other):
                if self.game:
                    raise Refusal(because("table-has-begun"))
                self.seats[one], self.seats[other] = self.seats[other], self.seats[one]
            case actions.RemoveComputer(person):
                self._remove_computer(person)
            case actions.CallLastRound():
                last_call = GAMES[self.kind].last_call
                if last_call and self.game and not self.over:
                    self.game = last_call.call(self.setup, self.game)
            case actions.StandIn(person):
                if (absent := self.seats[person]) is None or absent.id not in self.away:
                    raise Refusal(because("player-is-here"))
                absent.stand_in = True
        self.settle()

    def computers_move(self) -> Callable[[], Any]:
        """Return a function that chooses the computer's move, and may be run on another thread.

        Pass its result to `play_for_computer`.
        """
        setup, game = self.setup, self.game
        humans = [person for person, player in enumerate(self.seats) if player]
        return lambda: setup.computers_move(game, humans)

    def play_for_computer(self, move: Any) -> None:
        if player := self.seats[self.mover or 0]:
            player.made_for_them.append(len(self.state.moves))
        self.game = self.game.after(move)

    def settle(self) -> bool:
        """Give returning players their seats back, and go on if everyone is ready. Return whether anything changed."""
        here = [player for player in self.players if player.id not in self.away]
        back = [player for player in here if player.stand_in]
        for player in back:
            player.stand_in = False
        awaited = [player for player in here if self.over or not player.reviewing]
        all_ready = bool(awaited) and all(player.ready for player in awaited)
        if all_ready:
            self.go_on()
        return bool(back or all_ready)

    def go_on(self, seed: str = "", replayed: bool = False) -> None:
        """Deal the next hand, or start a new game if none is in progress. An empty `seed` means a random one."""
        self.comings_and_goings = [
            replace(each, hands_dealt_since=1) for each in self.comings_and_goings if not each.hands_dealt_since
        ]
        self._seat_latecomers()
        changing = GAMES[self.kind].changing_seats
        staying = [person for person in range(len(self.seats)) if person not in self.removed]
        if self.game is None or self.over:
            self.seats = [None if player is None or player.left else player for player in self.seats]
            self._keep_only(staying)
            self.game = self.setup.new_game(seed or new_seed())
            self.match += 1
            self.began = timestamp()
            self.recorded = False
            self.replayed = replayed
            for player in self.players:
                player.has_moved = False
        elif changing and self.for_fun:
            self.game = changing.next_hand(self.game, staying)
        else:
            self.game = self.setup.onward(self.game)
        for player in self.players:
            player.ready, player.made_for_them = False, []

    def check_open(self) -> None:
        """Raise a `Refusal` unless a newcomer could sit down."""
        if self.over:
            raise Refusal(because("table-is-finished"))
        if self.setup.seating(len(self.players) + 1) is None:
            raise Refusal(because("table-is-full"))
        if self.game:
            raise Refusal(because("table-has-begun"))

    def _sit(self, who: str, name: str, instead_of: int | None) -> None:
        if len(name) > LONGEST_NAME:
            raise Refusal(because("name-too-long", text=name[:LONGEST_NAME], limit=LONGEST_NAME))
        if self.person(who) is not None or self.is_waiting(who):
            return
        if self.game and self.may_be_watched:
            self._keep_a_seat(Latecomer(who, name, instead_of))
            return
        self.check_open()
        self.setup = self.setup.seating(len(self.players) + 1) or self.setup
        self.seats += [None] * (self.setup.people - len(self.seats))
        self._seat(Player(who, name), self.seats.index(None))

    def _keep_a_seat(self, latecomer: Latecomer) -> None:
        free = self.seats_for_latecomers
        if not free:
            raise Refusal(because("table-is-full"))
        if latecomer.instead_of is None:
            latecomer = replace(latecomer, instead_of=free[0])
        if latecomer.instead_of not in free:
            raise Refusal(because("seat-is-gone"))
        self.latecomers.append(latecomer)

    def _seat_latecomers(self) -> None:
        for each in self.latecomers:
            if each.instead_of is None:
                self.seats.append(None)
            self._seat(Player(each.id, each.name), len(self.seats) - 1 if each.instead_of is None else each.instead_of)
        self.latecomers = []

    def _seat(self, player: Player, person: int) -> None:
        if self.players:
            self._tell(player, person, has_joined=True)
        self.seats[person] = player

    def _tell(self, player: Player, person: int, *, has_joined: bool) -> None:
        others = [each for each in self.comings_and_goings if each.player.id != player.id]
        self.comings_and_goings = [*others, ComingOrGoing(has_joined, player, person)][-MOST_NEWS:]

    def _remove_computer(self, person: int) -> None:
        if person not in self.removable:
            raise Refusal(because("cannot-remove-seat"))
        if self.game:
            self.removed.append(person)
        else:
            self._keep_only([other for other in range(len(self.seats)) if other != person])

    def _keep_only(self, people: list[int]) -> None:
        """Number these people afresh for a new game, and drop the other seats."""
        self.seats, self.removed = [self.seats[person] for person in people], []
        if changing := GAMES[self.kind].changing_seats:
            self.setup = changing.with_people(self.setup, len(people))

    def _leave(self, who: str) -> None:
        """Give a player's seat to the computer: at once, or if the game is over, when another one begins."""
        player = self._player(who)
        gone = Player(who, player.name, left=True, has_moved=player.has_moved)
        person = self.seats.index(player)
        self.seats[person] = gone if self.over else None
        if not self.over:
            self._tell(gone, person, has_joined=False)
        if who == self.host and self.players:
            self.host = self.players[0].id

    def _player(self, who: str) -> Player:
        for player in self.players:
            if player.id == who:
                return player
        raise Refusal(because("not-seated"))

    def _check_step(self, step: str) -> None:
        if step != self.step:
            raise Refusal(because("move-is-stale"))

    def _check_between_deals(self, step: str) -> None:
        self._check_step(step)
        if self.mover is not None:
            raise Refusal(because("deal-is-not-over"))
        if self.duplicate and self.over:
            raise Refusal(because("table-is-finished"))
