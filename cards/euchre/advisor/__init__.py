"""The Euchre advisor values every legal move from one seat's view, and says why the best one is best.

Start at `advise` below: `simulation/` guesses the hidden cards and plays each move out with the players in `models/`,
`estimates.py` turns the results into figures, and `why/` chooses the reasons. `docs/reference/euchre-advisor.md` gives
the method.

Those parts need numpy, so they are imported when advice is first asked for. A lesson on the rules never loads them.
"""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cards.advice import Advice, Example, Option
from cards.chance import Chance, Seed
from cards.euchre.advisor import ties
from cards.euchre.advisor.assumptions import USUAL, Assumptions, Given, Styles
from cards.euchre.engine.moves import Move, read_move
from cards.euchre.engine.scoring import Score, check_score
from cards.euchre.engine.view import View, check_turn
from cards.explanation import Explanation
from cards.pausing import Steps, in_the_background, run_steps, to_the_end

if TYPE_CHECKING:
    from cards.euchre.advisor.estimates import Estimate


class _Question(NamedTuple):
    """Everything that the advice depends on."""

    view: View
    score: Score | None
    target: int
    seed: int
    assumed: Assumptions


def advise(
    view: View,
    score: Score | None = None,
    target: int = 10,
    seed: Seed = None,
    *,
    given: Given | None = None,
    styles: Styles | None = None,
) -> Advice[Move]:
    """Return every legal move with its worth and reasons. With a score, the best is the likeliest to win the game.

    `given` has cards that other seats were dealt, and `styles` says how they play: "sound", "book", "cautious" or
    "loose". Both go by seat. Unless all three styles are given, a move gets its mildest grade at any ordinary table.

    >>> from cards import euchre
    >>> view = euchre.view_from("JH JD AH KH AS", upcard="9H", seat=1, moves="pass")
    >>> advice = euchre.advise(view, seed=1)
    >>> advice.best, [row["move"] for row in advice.rows()]
    (alone H, ['alone H', 'call H', 'pass'])
    >>> view = euchre.view_from("QH 9H AS TC 9D", upcard="TH", seat=0)
    >>> euchre.advise(view, seed=1).best, euchre.advise(view, seed=1, given={2: "JH"}, styles={3: "cautious"}).best
    (pass, call H)
    """
    check_turn(view)
    return advise_assuming(view, score, target, seed, Assumptions.of(view, given, styles))


def advise_assuming(
    view: View, score: Score | None = None, target: int = 10, seed: Seed = None, assumed: Assumptions = USUAL
) -> Advice[Move]:
    """Do as `advise` does, under any assumptions. By default, moves are graded against the usual mix of players."""
    check_turn(view)
    check_score(score or (0, 0), target)
    question = _Question(view, score and (score[0], score[1]), target, Chance(seed).seed(), assumed)
    return run_steps((advise_assuming, question), _advice(question, grades_can_wait=not in_the_background()))


def advise_in_steps(
    view: View, score: Score | None, target: int, seed: int, assumed: Assumptions
) -> Steps[Advice[Move]]:
    """Do the work of `advise_assuming` as part of a longer search that can pause. Nothing is checked."""
    return _advice(_Question(view, score, target, Chance(seed).seed(), assumed))


def explain(
    view: View,
    move: Move | str,
    score: Score | None = None,
    target: int = 10,
    seed: Seed = 1,
    *,
    given: Given | None = None,
    styles: Styles | None = None,
) -> Explanation[Move]:
    """Explain why a move is worse than the best, or why the best beats the runner-up, with a hand that shows it.

    >>> from cards import euchre
    >>> view = euchre.view_from("JH AH KH TH AS", upcard="9H", seat=1, moves="pass, alone H, AD")
    >>> euchre.explain(view, "TH").reasons[0].text
    'West plays after you and could beat your 10♥ with a higher trump, such as Q♥.'
    """
    return Explanation.of(advise(view, score, target, seed, given=given, styles=styles), read_move(move))


def _advice(question: _Question, grades_can_wait: bool = False) -> Steps[Advice[Move]]:
    """Work out the advice. With `grades_can_wait`, an unknown table's grades are left until they are read."""
    from cards.euchre.advisor import whereabouts

    first, *others = dict.fromkeys(ties.equal_moves(question.view).values())
    if not others and not any(question.assumed.dealt):
        return Advice(first, lambda: to_the_end(_options(question, to_the_end(_estimate(question)))))
    estimate = yield from _estimate(question)
    find_example = partial(_example, question)
    unseen = whereabouts.chances(question.view, whereabouts.held_now(question.view, estimate.guesses))
    if grades_can_wait and question.assumed.is_unknown_table:
        return Advice(estimate.options[0].move, lambda: to_the_end(_options(question, estimate)), find_example, unseen)
    return Advice.of((yield from _options(question, estimate)), find_example, unseen)


def _estimate(question: _Question) -> Steps["Estimate"]:
    from cards.euchre.advisor.estimates import estimate_in_steps

    return estimate_in_steps(*question)


def _options(question: _Question, estimate: "Estimate") -> Steps[tuple[Option[Move], ...]]:
    from cards.euchre.advisor.fair_grades import with_excuses
    from cards.euchre.advisor.why.option_reasons import Teller

    if question.assumed.is_unknown_table:
        estimate = yield from with_excuses(estimate, *question[1:])
    yield
    return Teller(estimate, question.score, question.target, question.assumed).options()


def _example(question: _Question, move: Move, other: Move) -> Example[Move] | None:
    """Find a hand that shows why two moves differ.

    The same seed plays the same deals again, so the advice does not have to keep them.
    """
    from cards.euchre.advisor.why.option_reasons import Teller

    estimate = run_steps((_estimate, question), _estimate(question))
    return Teller(estimate, question.score, question.target, question.assumed).example(move, other)
