"""Finds a made-up round that shows why one move beats another. It is built from the view alone."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import islice

from cards.advice import Advice, Example
from cards.chance import Chance
from cards.sette.advisor.shares import exact_share
from cards.sette.advisor.shoe import LONGEST_TURN, Shoe
from cards.sette.advisor.why.ideas import Story
from cards.sette.advisor.why.made_up_rounds import imagined
from cards.sette.advisor.why.option_reasons import Stories
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.public_state import Phase
from cards.sette.engine.round import Round
from cards.sette.engine.view import View
from cards.sette.method import taught
from cards.sette.players.dealers import Dealer
from cards.sette.players.pile_reading import Showing

ROUNDS = 150
"""How many rounds are made up to choose from, and to count where the share cannot be exact.

If none of them will do, up to ten times as many are tried.
"""
Lines = tuple[Round, Round]
"""The same round after the better move, and after the worse."""


@dataclass(frozen=True)
class Contrast:
    """A function from two moves to an example of how they differ. It is a class so that it can be pickled.

    In the example, players go on by the printed method, and the dealer as `dealer`. The advisor makes the mover's next
    choice, on which an idea may turn, and every choice of a mover who deals.
    """

    view: View
    dealer: Dealer
    seed: int
    stories: Stories
    advise: Callable[[View, Dealer, int], Advice[Move]]

    def __call__(self, move: Move, other: Move) -> Example[Move] | None:
        is_better = (move, other) in self.stories
        better, worse = (move, other) if is_better else (other, move)
        for story in dict.fromkeys((self.stories[better, worse], Story())):
            if found := _Trial(self, (better, worse), story).example():
                (good, bad), share = found
                return Example(self.view, (move, other), (good, bad) if is_better else (bad, good), share)
        return None


class _Trial:
    """One search for a round in which the first move beats the second, in the way that a story says."""

    def __init__(self, contrast: Contrast, moves: tuple[Move, Move], story: Story) -> None:
        self._contrast, self._view, self._moves, self._story = contrast, contrast.view, moves, story
        self._chance = Chance(contrast.seed)
        self._chosen: dict[Hashable, Move] = {}
        at_once = self._view.phase is not Phase.BETTING or Move(Action.SWAP) in moves
        self._top = story.draws if at_once else ()
        """What the top of the deck must be, where the mover's next card is that one."""
        self._draws = {value: chance for value, chance, _ in Shoe.of(self._view).draws(0) if value in self._top}

    def example(self) -> tuple[Lines, float] | None:
        """Return a typical round that fits the story, and the chance of such a round, or None if none turns up."""
        found: list[Lines] = []
        tried = 0
        for tried, round in enumerate(self._rounds(self._top, 10 * ROUNDS), 1):
            if self._top or self._draws_fit_the_story(round):
                lines = self._lines(round, lambda state: state.turn is not None)
                if self._shows(*self._results(lines)):
                    found.append(lines)
            if found and tried >= ROUNDS:
                break
        if not found:
            return None
        chance_of_the_draw = sum(self._draws.values()) if self._draws else 1
        return self._typical(found), self._exact_share() or chance_of_the_draw * len(found) / tried

    def _rounds(self, top: tuple[int, ...], tries: int) -> Iterator[Round]:
        return filter(None, (imagined(self._view, self._chance, top) for _ in range(tries)))

    def _lines(self, round: Round, going: Callable[[Round], bool]) -> Lines:
        """Play the round after each of the two moves, for as long as `going` is true of it."""

        def played(state: Round) -> Round:
            while going(state):
                state = state.after(self._choice(state.view(state.turn or 0)))
            return state

        return played(round.after(self._moves[0])), played(round.after(self._moves[1]))

    def _choice(self, view: View) -> Move:
        contrast, legal = self._contrast, view.legal_moves()
        if view.seat != self._view.seat:
            return contrast.dealer.choose(view) if view.seat == view.dealer else taught(view)
        moves_made = sum(seat == view.seat for seat, _ in view.history[len(self._view.history) :])
        if len(legal) == 1 or (moves_made > 1 and view.seat != view.dealer):
            return taught(view)
        key = view.pile.shape, Showing.of(view.pile), legal
        if key not in self._chosen:
            self._chosen[key] = contrast.advise(view, contrast.dealer, contrast.seed).best
        return self._chosen[key]

    def _results(self, lines: Lines) -> tuple[int, ...]:
        return tuple((line.payouts or ())[self._view.seat] for line in lines)

    def _shows(self, better: int, worse: int) -> bool:
        return better > worse and (better > 0 or not self._story.wins)

    def _draws_fit_the_story(self, round: Round) -> bool:
        """Return whether the mover draws a card that the story asks for. After a bet, others may draw first."""
        if not self._story.draws:
            return True
        seat = self._view.seat
        lines = self._lines(
            round, lambda state: state.turn not in (None, state.dealer) and len(state.piles[seat][0].cards) < 2
        )
        return any(card.value in self._story.draws for line in lines for card in line.piles[seat][0].known[1:])

    def _typical(self, found: list[Lines]) -> Lines:
        """Choose a round with the most common pair of results, and few cards to follow."""
        commonest = Counter(map(self._results, found)).most_common(1)[0][0]
        alike = (lines for lines in found if self._results(lines) == commonest)
        return min(islice(alike, 5), key=lambda lines: sum(line.cards_dealt for line in lines))

    def _exact_share(self) -> float | None:
        """Return the exact share if only the dealer plays after the mover, who takes one card at most. Else None."""
        view = self._view
        share = 0.0
        if view.seat == view.dealer or Shoe.of(view).in_all <= LONGEST_TURN or self._story.draws != self._top:
            return None
        for value, chance in self._draws.items() or [(None, 1.0)]:
            round = next(self._rounds(() if value is None else (value,), ROUNDS), None)
            lines = round and self._lines(round, lambda state: state.turn not in (None, state.dealer))
            if not lines or any(line.cards_dealt > view.cards_dealt + (value is not None) for line in lines):
                return None
            if any(seat != view.seat for line in lines for seat, _ in line.history[len(view.history) :]):
                return None
            share += chance * exact_share(view, self._contrast.dealer, lines, value, self._shows)
        return share
