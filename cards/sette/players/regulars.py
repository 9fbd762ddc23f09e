"""The computer players. Each takes the advisor's word, bent by a manner of their own."""

from dataclasses import dataclass

from cards.chance import Chance, Seed
from cards.opponents import Level
from cards.sette.advisor import advise
from cards.sette.engine.moves import DRAWS, Action, Move
from cards.sette.engine.public_state import Phase
from cards.sette.engine.view import View
from cards.sette.players.dealers import Dealer

LEVELS = {Level.BEGINNER: (0.9, 0.0), Level.CASUAL: (0.35, 0.25), Level.ADVISOR: (0.0, 0.45)}
"""For each: the most, in bets, by which it overrates a move, and how far a good first card raises its bet."""


@dataclass(frozen=True)
class Regular:
    name: str
    daring: float
    """The share of a bet that this player would give up for a draw or a bluff; negative, to avoid one."""

    def choose(self, view: View, dealer: Dealer, seed: Seed = None, level: Level = Level.ADVISOR) -> Move:
        """As the dealer, they deal as `dealer` does at every level, since a player's advice is against that."""
        if view.seat == view.dealer:
            return dealer.choose(view)
        advice, chance, (misjudgement, heed) = advise(view, dealer), Chance(seed), LEVELS[level]
        if len(view.legal_moves()) == 1:
            return advice.best
        if advice.best.action is Action.BET:
            return self._bet(view, heed * (advice.options[0].points > 0), chance)
        bust = Move(Action.BUST) in view.legal_moves()
        daring = () if view.phase is Phase.BETTING else (Action.STAND,) if bust else (*DRAWS, Action.SPLIT)
        loss = {option.move: option.loss - misjudgement * chance.below(1000) / 1000 for option in advice.options}
        return min(loss, key=lambda move: loss[move] - self.daring * (move.action in daring))

    def _bet(self, view: View, lift: float, chance: Chance) -> Move:
        """Higher on a good card, but not so surely that the bet gives it away."""
        least, most = view.rules.min_bet, view.rules.max_bet
        height = lift + 2 * self.daring + chance.below(55) / 100
        return Move(Action.BET, min(most, max(least, round(least + height * (most - least)))))


REGULARS = (
    Regular("Bruna", 0.08),
    Regular("Carlo", -0.08),
    Regular("Sofia", 0),
    Regular("Dario", 0.04),
    Regular("Elena", -0.04),
    Regular("Gino", 0.02),
    Regular("Marta", -0.02),
)
