"""The named computer players. Each follows the advisor, but is a little bolder or more careful."""

from dataclasses import dataclass

from cards.chance import Chance, Seed
from cards.opponents import Level
from cards.sette.advisor import advise
from cards.sette.engine.moves import DRAWS, Action, Move
from cards.sette.engine.public_state import Phase
from cards.sette.engine.view import View
from cards.sette.players.dealers import Dealer

LEVELS = {Level.BEGINNER: (0.9, 0.0), Level.CASUAL: (0.35, 0.25), Level.ADVISOR: (0.0, 0.45)}
"""For each level, the most by which it overrates a move, in bets, and how far a good first card raises its bet."""


@dataclass(frozen=True)
class Regular:
    """A computer player with a name and a style of play."""

    name: str
    daring: float
    """The share of a bet that this player would give up for a draw or a bluff; negative, to avoid one."""

    def choose(self, view: View, dealer: Dealer, seed: Seed = None, level: Level = Level.ADVISOR) -> Move:
        """Choose a move, with more misjudgment at the lower levels.

        As the dealer, they play as `dealer` does at every level, since a player's advice assumes that.
        """
        if view.seat == view.dealer:
            return dealer.choose(view)
        advice = advise(view, dealer)
        chance = Chance(seed)
        misjudgment, good_card_lift = LEVELS[level]
        if len(view.legal_moves()) == 1:
            return advice.best
        if advice.best.action is Action.BET:
            lift = good_card_lift if advice.options[0].points > 0 else 0.0
            return self._bet(view, lift, chance)
        bold_actions: tuple[Action, ...]
        if view.phase is Phase.BETTING:
            bold_actions = ()
        elif Move(Action.BUST) in view.legal_moves():
            bold_actions = (Action.STAND,)  # Standing on a bust is a bluff.
        else:
            bold_actions = (*DRAWS, Action.SPLIT)
        loss = {option.move: option.loss - misjudgment * chance.below(1000) / 1000 for option in advice.options}
        return min(loss, key=lambda move: loss[move] - self.daring if move.action in bold_actions else loss[move])

    def _bet(self, view: View, lift: float, chance: Chance) -> Move:
        """Bet higher on a good card, but not so reliably that the bet gives the card away."""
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
