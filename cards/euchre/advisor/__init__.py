"""The Euchre advisor values every legal move from one seat's view, and says why the best one is best.

Start at `advise` below: `simulation/` guesses the hidden cards and plays each move out with the players in `models/`,
`estimates.py` turns the results into figures, and `why/` chooses the reasons. `docs/reference/euchre-advisor.md` gives
the method.

Those parts need numpy, so they are imported when advice is first asked for. A lesson on the rules never loads them.
"""

from functools import partial
from typing import TYPE_CHECKING

from cards.advice import Advice, Example, Option
from cards.chance import Chance, Seed
from cards.euchre.advisor import ties
from cards.euchre.engine.moves import Move, read_move
from cards.euchre.engine.scoring import Score, check_score
from cards.euchre.engine.view import View, check_turn
from cards.explanation import Explanation
from cards.pausing import Steps, run_steps, to_the_end

if TYPE_CHECKING:
    from cards.euchre.advisor.why.option_reasons import Teller


def advise(view: View, score: Score | None = None, target: int = 10, seed: Seed = None) -> Advice[Move]:
    """Return every legal move with its worth and reasons. With a score, the best is the likeliest to win the game.

    >>> from cards import euchre
    >>> view = euchre.view_from("JH JD AH KH AS", upcard="9H", seat=1, moves="pass")
    >>> advice = euchre.advise(view, seed=1)
    >>> advice.best, [row["move"] for row in advice.rows()]
    (alone H, ['alone H', 'call H', 'pass'])
    """
    check_turn(view)
    check_score(score or (0, 0), target)
    seed = Chance(seed).seed()
    return run_steps((advise, view, score and tuple(score), target, seed), _advice(view, score, target, seed))


def advise_in_steps(view: View, score: Score | None, target: int, seed: int) -> Steps[Advice[Move]]:
    """Do the work of `advise` as part of a longer search that can pause. The view and the score are not checked."""
    return _advice(view, score, target, Chance(seed).seed())


def explain(
    view: View, move: Move | str, score: Score | None = None, target: int = 10, seed: Seed = 1
) -> Explanation[Move]:
    """Explain why a move is worse than the best, or why the best beats the runner-up, with a hand that shows it.

    >>> from cards import euchre
    >>> view = euchre.view_from("JH AH KH TH AS", upcard="9H", seat=1, moves="pass, alone H, AD")
    >>> euchre.explain(view, "TH").reasons[0].text
    'West plays after you and could beat your 10♥ with a higher trump, such as Q♥.'
    """
    return Explanation.of(advise(view, score, target, seed), read_move(move))


def _advice(view: View, score: Score | None, target: int, seed: int) -> Steps[Advice[Move]]:
    from cards.euchre.advisor import whereabouts

    question = view, score, target, seed
    first, *others = dict.fromkeys(ties.equal_moves(view).values())
    if not others:
        return Advice(first, partial(_options, *question))
    teller = yield from _teller(*question)
    yield
    return Advice.of(teller.options(), partial(_example, *question), whereabouts.chances(view, teller.held))


def _teller(view: View, score: Score | None, target: int, seed: int) -> Steps["Teller"]:
    from cards.euchre.advisor.estimates import estimate_in_steps
    from cards.euchre.advisor.why.option_reasons import Teller

    return Teller((yield from estimate_in_steps(view, score, target, seed)), score, target)


def _options(view: View, score: Score | None, target: int, seed: int) -> tuple[Option[Move], ...]:
    return to_the_end(_teller(view, score, target, seed)).options()


def _example(view: View, score: Score | None, target: int, seed: int, move: Move, other: Move) -> Example[Move] | None:
    """Find a hand that shows why two moves differ.

    The same seed plays the same deals again, so the advice does not have to keep them.
    """
    question = view, score, target, seed
    teller = run_steps((_teller, *question), _teller(*question))
    teller.options()
    return teller.example(move, other)
