"""A whole game: round after round, with the bank passing, until the last round is called (S6)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from cards import pictures
from cards.chance import Chance, Seed, new_seed
from cards.errors import IllegalMove, ImpossiblePosition
from cards.reasons import because
from cards.sette.engine.bank import Draw, claimants, draw_for_bank
from cards.sette.engine.moves import Move, Moves
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, PEOPLE, Rules


@dataclass(frozen=True, kw_only=True, repr=False)
class Game:
    """An immutable game. The seed fixes every shuffle, so keep it from the players until the game is over.

    People are numbered from 0, counterclockwise, and keep their numbers. Their seats in a round depend on who deals.

    >>> from cards import sette
    >>> game = sette.Game.from_seed(1, people=3)
    >>> while game.round.turn is not None:
    ...     game = game.after(sette.taught(game.round.view(game.round.turn)))
    >>> game.next_round()
    <Game of 3 people: totals (10, -10, 0), round 2>
    """

    seed: int | str
    rounds: tuple[Round, ...]
    """The rounds so far, the current one last."""
    dealers: tuple[int, ...]
    """The person who dealt each round."""
    draws: tuple[Draw, ...] = field(default=(), hash=False)
    """The cards by which the current dealer won the bank, if it was drawn for just now."""
    last_round: int | None = None
    """The number of the last round, counting from 1, once it is known."""
    seated: tuple[tuple[int, ...], ...] = ()
    """The people at the table in each round. It is empty if nobody has come or gone."""

    @classmethod
    def from_seed(
        cls, seed: Seed = None, people: int = 4, rules: Rules = CASA_FERRI, rounds: int | None = None
    ) -> "Game":
        """Start a game by drawing for the bank and dealing. With `rounds`, it ends after that many at the latest."""
        if type(people) is not int or people not in PEOPLE:
            raise ImpossiblePosition(because("no-such-table-size", text=repr(people), least=2, most=PEOPLE[-1]))
        seed = new_seed() if seed is None else seed
        dealer, draws = draw_for_bank(range(people), rules, Chance(f"{seed}/bank/0"))
        first = Round.from_seed(f"{seed}/0", people - 1, rules)
        return cls(seed=seed, rounds=(first,), dealers=(dealer,), draws=draws, last_round=rounds)

    @property
    def round(self) -> Round:
        """The current round."""
        return self.rounds[-1]

    @property
    def people(self) -> int:
        """How many people have played, including any who have left the table."""
        return 1 + max(map(max, self.seated), default=self.round.players)

    @property
    def dealer(self) -> int:
        return self.dealers[-1]

    def people_by_seat(self, index: int = -1) -> tuple[int, ...]:
        """Return who had each seat in the round with this index, the dealer last. The default is the current round."""
        people = self.seated[index] if self.seated else tuple(range(self.people))
        first = people.index(self.dealers[index]) + 1
        return people[first:] + people[:first]

    def seat_of(self, person: int) -> int:
        """Return a person's seat in the current round."""
        return self.people_by_seat().index(person)

    def person_in(self, seat: int) -> int:
        """Return the person who has a seat in the current round."""
        return self.people_by_seat()[seat]

    def results(self, person: int) -> tuple[int, ...]:
        """Return the counters that a person won in each finished round, with 0 for any that they missed."""
        return tuple(won.get(person, 0) for won in self._won_by_person())

    def _won_by_person(self) -> Iterator[dict[int, int]]:
        for index, round in enumerate(self.rounds):
            if payouts := round.payouts:
                yield dict(zip(self.people_by_seat(index), payouts, strict=True))

    @property
    def totals(self) -> tuple[int, ...]:
        """The counters that each person has won so far."""
        rounds = list(self._won_by_person())
        return tuple(sum(won.get(person, 0) for won in rounds) for person in range(self.people))

    def ambles(self, person: int) -> int:
        """Count a person's amblés in the finished rounds, as a player or as the dealer."""
        return sum(
            pile.worth(round.rules).kind.is_amble
            for index, round in enumerate(self.rounds)
            for owner, piles in zip(self.people_by_seat(index), round.piles, strict=True)
            if owner == person and round.turn is None
            for pile in piles
        )

    @property
    def over(self) -> bool:
        return self.round.turn is None and self.last_round is not None and len(self.rounds) >= self.last_round

    def after(self, move: Move | str) -> "Game":
        """Return the game after a move in the current round, or raise `IllegalMove`."""
        return replace(self, rounds=(*self.rounds[:-1], self.round.after(move)))

    def after_all(self, moves: Moves) -> "Game":
        """Return the game after several moves in the current round."""
        return replace(self, rounds=(*self.rounds[:-1], self.round.after_all(moves)))

    def call_last_round(self) -> "Game":
        """Call the last round, as the table's master does: one more is dealt, after any under way (S6.2)."""
        last = len(self.rounds) + self.round.rules.rounds_after_last_call
        return replace(self, last_round=min(last, self.last_round or last))

    def next_round(self, people: Iterable[int] | None = None) -> "Game":
        """Pass the bank if it is due to pass, and deal the next round.

        `people` says who plays it, if someone has come or gone. A newcomer takes the next number. If whoever should
        have the bank has gone, everyone draws for it.
        """
        if self.over:
            raise IllegalMove("S6.2", because("game-is-over"))
        number = len(self.rounds)
        before = tuple(sorted(self.people_by_seat()))
        now = before if people is None else tuple(sorted(set(people)))
        round = self.round.next_round(f"{self.seed}/{number}", len(now) - 1)
        among = [person for person in map(self.person_in, claimants(self.round)) if person in now]
        dealer, draws = draw_for_bank(among or now, round.rules, Chance(f"{self.seed}/bank/{number}"))
        seated = (*(self.seated or (before,) * number), now) if self.seated or now != before else ()
        return replace(self, rounds=(*self.rounds, round), dealers=(*self.dealers, dealer), draws=draws, seated=seated)

    def __repr__(self) -> str:
        state = "over" if self.over else f"round {len(self.rounds)}"
        return f"<Game of {self.people} people: totals {self.totals}, {state}>"

    def _repr_html_(self) -> str:
        """Show what each person won in each finished round, their totals, and the current round."""

        def signed(counters: Iterable[int]) -> list[str]:
            return [because("shown-signed", number=number).text for number in counters]

        people = [because("shown-person", number=person).text for person in range(self.people)]
        by_round = zip(*map(self.results, range(self.people)), strict=True)
        lines = [[str(number + 1), people[self.dealers[number]], *signed(won)] for number, won in enumerate(by_round)]
        lines.append([because("shown-total").text, "", *signed(self.totals)])
        sheet = pictures.table([because("shown-hand-number").text, because("shown-dealer").text, *people], lines)
        seating = because("shown-seating", number=len(self.rounds), dealer=self.dealer, first=self.person_in(0))
        return sheet + pictures.paragraph(seating.text) + self.round._repr_svg_()
