"""`Game`: one hand after another, until a team reaches the target score (E1.4, E5.5 to E5.7)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from cards import pictures
from cards.chance import Seed, new_seed
from cards.errors import IllegalMove
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.moves import Move
from cards.euchre.engine.picture import seat_name
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.scoring import Result, Score, add, check_score, winning_side
from cards.euchre.engine.seats import left_of, partner_of, side_of
from cards.reasons import because, sentences


@dataclass(frozen=True, kw_only=True, repr=False)
class Game:
    """An immutable game. The seed fixes every deal, so keep it from the players until the game is over.

    >>> from cards import euchre
    >>> game = euchre.Game.from_seed(1, target=5)
    >>> while game.deal.turn is not None:
    ...     game = game.after(euchre.taught(game.deal.view(game.deal.turn)))
    >>> game.next_deal()
    <Game to 5: score 0-1, hand 2>
    """

    seed: int | str
    target: int
    deals: tuple[Deal, ...]
    """The deals so far, the current one last."""
    length: int | None = None
    """A fixed number of hands to play whatever the score, as in a duplicate round, or None."""

    @classmethod
    def from_seed(cls, seed: Seed = None, target: int = 10, rules: Rules = STANDARD) -> "Game":
        """Start a game to `target` points, with its first hand dealt."""
        check_score((0, 0), target)
        seed = new_seed() if seed is None else seed
        return cls(seed=seed, target=target, deals=(Deal.from_seed(f"{seed}/0", rules=rules),))

    @property
    def deal(self) -> Deal:
        """The current deal."""
        return self.deals[-1]

    @property
    def score(self) -> Score:
        """The points of seats 0 and 2, and then of seats 1 and 3."""
        return add(self.score_before_deal, self.deal.points or (0, 0))

    @property
    def score_before_deal(self) -> Score:
        return reduce(add, (deal.points or (0, 0) for deal in self.deals[:-1]), (0, 0))

    @property
    def winner(self) -> int | None:
        """The winning team: 0 for seats 0 and 2, or 1 for seats 1 and 3.

        It is None while the game goes on, and in a game of fixed length.
        """
        return None if self.length else winning_side(self.score, self.target)

    @property
    def over(self) -> bool:
        return self.winner is not None or (len(self.deals) == self.length and self.deal.turn is None)

    def euchres(self, seat: int) -> int:
        """Count the hands in which this seat's team euchred the makers."""
        return sum(
            deal.result is Result.EUCHRED and side_of(deal.contract.maker) != side_of(seat)
            for deal in self.deals
            if deal.contract
        )

    def after(self, move: Move | str) -> "Game":
        """Return the game after a move in the current deal, or raise `IllegalMove`."""
        return replace(self, deals=(*self.deals[:-1], self.deal.after(move)))

    def after_all(self, moves: str | Iterable[Move | str]) -> "Game":
        """Return the game after several moves in the current deal."""
        return replace(self, deals=(*self.deals[:-1], self.deal.after_all(moves)))

    def next_deal(self) -> "Game":
        """Shuffle, and move the deal one seat to the left."""
        if self.deal.turn is not None:
            raise IllegalMove("E4.4", because("deal-is-not-over"))
        if self.over:
            raise IllegalMove("E5.5", because("game-is-over"))
        deal = Deal.from_seed(f"{self.seed}/{len(self.deals)}", left_of(self.deal.dealer), self.deal.rules)
        return replace(self, deals=(*self.deals, deal))

    def __repr__(self) -> str:
        goal = f"of {self.length} hands" if self.length else f"to {self.target}"
        state = "over" if self.over else f"hand {len(self.deals)}"
        return f"<Game {goal}: score {self.score[0]}-{self.score[1]}, {state}>"

    def _repr_html_(self) -> str:
        """Show the score, a score sheet with a row for each hand, and the current deal."""
        headline = [because("shown-score", ours=self.score[0], theirs=self.score[1])]
        if self.winner is not None:
            headline.append(because("shown-winners", seat=self.winner, partner=partner_of(self.winner)))
        elif not self.length:
            headline.append(because("shown-target", target=self.target))
        heads = (
            because("shown-hand-number"),
            because("shown-dealer"),
            because("shown-maker"),
            because("shown-trump"),
            because("shown-makers-tricks"),
            because("shown-points-head"),
            because("shown-score-head"),
        )
        lines, score = [], (0, 0)
        for number, deal in enumerate(self.deals, 1):
            score = add(score, deal.points or (0, 0))
            points = "{}–{}".format(*deal.points) if deal.points else ""
            lines.append([str(number), seat_name(deal.dealer).text, *_call(deal), points, "{}–{}".format(*score)])
        sheet = pictures.table([head.text for head in heads], lines)
        return pictures.paragraph(sentences(headline), bold=True) + sheet + self.deal._repr_svg_()


def _call(deal: Deal) -> tuple[str, str, str]:
    """Return a score sheet's words for who called trump, the suit, and the tricks that their team took."""
    if (contract := deal.contract) is None:
        return "", "", ""
    maker = because("shown-alone", who=seat_name(contract.maker)) if contract.alone else seat_name(contract.maker)
    return maker.text, because("shown-label", thing=contract.trump).text, str(deal.tricks_of(contract.maker))
