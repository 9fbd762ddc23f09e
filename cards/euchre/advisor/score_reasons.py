"""What the score has to do with it."""

from collections.abc import Iterator, Sequence

from cards.advice import Option
from cards.euchre.moves import PASS, Bid, Move
from cards.euchre.scoring import Result, Score
from cards.euchre.seats import side_of
from cards.euchre.view import View
from cards.grades import NOISE
from cards.reasons import Reason, because


def explain(
    view: View, option: Option[Move], options: Sequence[Option[Move]], score: Score, target: int
) -> Iterator[Reason]:
    side, march, lone_march = side_of(view.seat), Result.MARCH.value, Result.LONE_MARCH.value
    we_need, they_need = target - score[side], target - score[1 - side]
    if isinstance(option.move, Bid) and option.move.alone and we_need <= march:
        yield because("no-need-to-go-alone")
    for_points = max(options, key=lambda other: other.points)
    if option is options[0] and for_points.loss > NOISE * for_points.loss_error:
        yield because("score-changes-it", move=for_points.move)
    passing = next((other for other in options if other.move == PASS and other.loss > 0), None)
    doomed = option is options[0] and option.points < 0 and march < they_need <= lone_march
    if doomed and passing and -lone_march in passing.outcomes:
        yield because("blocks-a-loner", chance=passing.outcomes[-lone_march])
