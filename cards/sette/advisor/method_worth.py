"""Computes what the printed method is worth, by running the advisor's search with the method's moves."""

import numpy as np

from cards.sette import method
from cards.sette.advisor.search import Search, Spot, Value, spot
from cards.sette.advisor.shoe import Shoe
from cards.sette.engine.counting import Count
from cards.sette.engine.deck import Rank
from cards.sette.engine.moves import Action
from cards.sette.engine.piles import Shape
from cards.sette.engine.public_state import Phase
from cards.sette.engine.rules import Rules
from cards.sette.players.dealers import ENDINGS, Dealer
from cards.sette.players.pile_reading import Showing


class _Following(Search):
    """A search that always makes the printed method's move, in place of the best one."""

    def _each_draw(self, pile: Spot, action: Action, drawn: int) -> list[Value]:
        return [chance * self._play(*pile.after(action)[value], now) for value, chance, now in self._draws(drawn)]

    def _play(self, pile: Spot, showing: Showing, drawn: int) -> Value:
        others = {Action.STAND: pile.stops, Action.BUST: pile.bust, Action.SPLIT: pile.splits}
        line = method.line_for(Phase.PLAY, self._sight(pile), [*pile.draws, *filter(others.get, others)])
        assert line
        if line.action is Action.STAND:
            return self.stop(pile, showing, drawn)
        if line.action is Action.SPLIT:
            return self.new_piles(2, 2, drawn)
        return -1 if line.action is Action.BUST else self.draw(pile, line.action, drawn) or 0

    def dealt(self, bets: tuple[int, int], drawn: int = 0, first: bool = True) -> Value:
        """Return the expected counters for a first card that has yet to be dealt."""
        total: Value = 0
        for value, chance, now in self._draws(drawn):
            rules = self._rules
            pile = spot(Shape(Count().plus(value), value), rules)
            legal = [Action.BET]
            if first and value == Rank.FOUR and rules.swap:
                legal.append(Action.SWAP)
            if first and value == Rank.FIVE and rules.sit_out:
                legal.append(Action.SIT_OUT)
            line = method.line_for(Phase.BETTING, self._sight(pile), legal)
            assert line
            if line.action is Action.SWAP:
                total += chance * self.dealt(bets, now, rules.swap_again)
            elif line.action is Action.BET:
                bet = bets[1] if line is method.BET_MOST else bets[0]
                total += chance * bet * self._play(pile, Showing(Count()), now)
        return total

    def _sight(self, pile: Spot) -> method.Sight:
        return method.Sight(pile.shape, pile.shape.worth(self._rules).halves / 2)


def methods_worth(rules: Rules, dealer: Dealer, bets: tuple[int, int] = (1, 1)) -> float:
    """Return what the method wins one player in counters a round, from a fresh deck.

    `bets` are the least and the most, between which the method chooses.
    """
    return _Following(Shoe(), rules, dealer, np.zeros(len(ENDINGS))).dealt(bets).real
