"""The computer players. Each takes the advisor's word, bent by a manner of their own."""

from dataclasses import dataclass

from cards.chance import Chance, Seed
from cards.sette.advisor import advise
from cards.sette.dealers import Dealer
from cards.sette.moves import DRAWS, Action, Move
from cards.sette.record import Phase
from cards.sette.view import View


@dataclass(frozen=True)
class Regular:
    name: str
    daring: float
    """The share of a bet that this player would give up for a draw or a bluff; negative, to avoid one."""

    def choose(self, view: View, dealer: Dealer, seed: Seed = None) -> Move:
        """As the dealer, they deal in the manner of `dealer`."""
        if view.seat == view.dealer:
            return dealer.choose(view)
        advice = advise(view, dealer)
        if len(view.legal_moves()) == 1:
            return advice.best
        if advice.best.action is Action.BET:
            return self._bet(view, advice.options[0].points > 0, Chance(seed))
        bust = Move(Action.BUST) in view.legal_moves()
        daring = () if view.phase is Phase.BETTING else (Action.STAND,) if bust else (*DRAWS, Action.SPLIT)
        return min(advice.options, key=lambda option: option.loss - self.daring * (option.move.action in daring)).move

    def _bet(self, view: View, good_card: bool, chance: Chance) -> Move:
        """Higher on a good card, but not so surely that the bet gives it away."""
        least, most = view.rules.min_bet, view.rules.max_bet
        height = 0.45 * good_card + 2 * self.daring + chance.below(55) / 100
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
