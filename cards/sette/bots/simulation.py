"""Plays many rounds of Sette e Mezzo, and keeps just enough of each to give its rows and to replay it."""

from collections.abc import Sequence
from sys import intern
from typing import Any, NamedTuple

from cards.bots.playing import Player, play_out
from cards.bots.progress import Progress
from cards.bots.simulation import Simulation
from cards.chance import Chance
from cards.reasons import Reason, because
from cards.sette.engine.counting import Kind
from cards.sette.engine.piles import Pile
from cards.sette.engine.round import Round
from cards.sette.engine.rules import Rules
from cards.text import write_cards


class _Row(NamedTuple):
    """How one round went for one player. After a split, `total` and `bust` are about the first pile."""

    deal: int
    seat: int
    first_card: str
    bet: int
    cards: str
    total: float
    bust: bool
    dealer_cards: str
    dealer_total: float
    dealer_bust: bool
    points: int


def play(count: int, players: Sequence[Player], rules: Rules, seed: int | str, progress: Progress) -> "Rounds":
    """Play `count` rounds with a player in each seat, the dealer last. The decks depend on the seed alone."""
    rounds = Rounds(tuple(player.name for player in players), rules, seed)
    for number in range(count):
        rounds._add(play_out(rounds._dealt(number), players, Chance(f"{seed}/{number}/moves"), describe))
        progress.advance()
    return rounds


def describe(round: Round) -> Reason:
    """Say what the seat to move holds."""
    assert round.turn is not None
    cards = _written(round.piles[round.turn])
    if round.turn == round.dealer:
        return because("bot-was-dealing", seat=round.turn, cards=cards)
    return because("bot-was-playing", seat=round.turn, cards=cards)


class Rounds(Simulation[Round]):
    """Many finished rounds. `deals[0]` is a `Round`, and `rows()` has a row for each player in each round."""

    def __init__(self, players: tuple[str, ...], rules: Rules, seed: int | str) -> None:
        self.players, self.rules, self.seed = players, rules, seed
        self._moves: list[str] = []
        self._rows: list[_Row] = []

    def __len__(self) -> int:
        return len(self._moves)

    def _dealt(self, number: int) -> Round:
        return Round.from_seed(f"{self.seed}/{number}", len(self.players) - 1, self.rules)

    def _add(self, round: Round) -> None:
        """Keep a finished round. Its texts are interned, because most of them come up again and again."""
        assert round.payouts is not None
        dealer = self._ending(round.piles[round.dealer])
        for seat, piles in enumerate(round.piles[:-1]):
            first_card, ending = intern(str(round.deck[seat])), self._ending(piles)
            self._rows.append(_Row(len(self), seat, first_card, piles[0].bet, *ending, *dealer, round.payouts[seat]))
        self._moves.append(intern(", ".join(map(str, round.moves))))

    def _ending(self, piles: Sequence[Pile]) -> tuple[str, float, bool]:
        worth = piles[0].worth(self.rules)
        return intern(_written(piles)), float(worth.total), worth.kind is Kind.BUST

    def _margins(self) -> list[int]:
        return [row.points for row in self._rows if row.seat == 0]

    def _replay(self, number: int) -> Round:
        return self._dealt(number).after_all(self._moves[number])

    def _first_rows(self, deals: int) -> list[dict[str, Any]]:
        return [row._asdict() for row in self._rows[: deals * (len(self.players) - 1)]]


def _written(piles: Sequence[Pile]) -> str:
    return " / ".join(write_cards(pile.known) for pile in piles)
