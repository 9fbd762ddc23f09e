"""What the score has to do with it."""

from cards.advice import Option
from cards.euchre.moves import DEFEND, PASS, Bid, Move
from cards.euchre.record import HOUSE_PHASES
from cards.euchre.scoring import Result, Score
from cards.euchre.seats import side_of
from cards.euchre.view import View
from cards.reasons import Reason, because

MARCH, LONE_MARCH = Result.MARCH.value, Result.LONE_MARCH.value
PLAINLY = 0.03
"""A difference, in points or in a chance, that is worth a sentence."""


def needs(view: View, score: Score, target: int) -> Score:
    """Ours, then theirs."""
    return target - score[side_of(view.seat)], target - score[1 - side_of(view.seat)]


def needless_loner(view: View, move: Move, we_need: int) -> Reason | None:
    if move == DEFEND:
        return because("no-need-to-defend-alone", count=we_need) if we_need <= view.rules.lone_euchre_points else None
    can_call = isinstance(move, Bid) and move.alone and Bid(move.suit) in view.legal_moves()
    if can_call and we_need <= MARCH and view.rules.lone_euchre_points >= -Result.EUCHRED.value:
        return because("no-need-to-go-alone", count=we_need)
    return None


def reason(view: View, better: Option[Move], worse: Option[Move], we_need: int, they_need: int) -> Reason | None:
    """None where the better move would be the better on points too."""
    if needless := needless_loner(view, worse.move, we_need):
        return needless
    if worse.points < better.points + PLAINLY:
        return None
    pair = better, worse
    wins = [float(sum(p for result, p in each.outcomes.items() if result >= we_need)) for each in pair]
    loses = [float(sum(p for result, p in each.outcomes.items() if -result >= they_need)) for each in pair]
    facts = {"move": better.move, "other": worse.move}
    if loses[1] - loses[0] > max(PLAINLY, wins[0] - wins[1]):
        passes = worse.move == PASS and view.phase not in HOUSE_PHASES
        if passes and they_need > max(MARCH, view.rules.lone_euchre_points) and not view.rules.defend_alone:
            return because("blocks-a-loner", count=they_need, chance=loses[1])
        if passes and they_need == 1:
            return because("nothing-to-lose")
        return because("keeps-game-alive", count=they_need, chance=loses[0], against=loses[1], **facts)
    if wins[0] - wins[1] > PLAINLY:
        return because("goes-for-game", count=we_need, chance=wins[0], against=wins[1], **facts)
    return because("score-changes-it", **facts)
