"""Reasons that come from the score of the game, such as donating at 9 to 6."""

from cards.advice import Option
from cards.euchre.engine.moves import DEFEND, PASS, Bid, Move
from cards.euchre.engine.public_state import HOUSE_PHASES
from cards.euchre.engine.scoring import Result, Score
from cards.euchre.engine.seats import side_of
from cards.euchre.engine.view import View
from cards.reasons import Reason, because

MARCH, LONE_MARCH = Result.MARCH.value, Result.LONE_MARCH.value
PLAINLY = 0.03
"""A difference, in points or in a chance, that is worth a sentence."""


def needs(view: View, score: Score, target: int) -> Score:
    """Return the points that the viewer's team still needs to win, and then the points that the other team needs."""
    return target - score[side_of(view.seat)], target - score[1 - side_of(view.seat)]


def needless_loner(view: View, move: Move, we_need: int) -> Reason | None:
    """Return the reason that going alone is needless, if the move is a loner and would win the game with a partner."""
    if move == DEFEND:
        return because("no-need-to-defend-alone", count=we_need) if we_need <= view.rules.lone_euchre_points else None
    can_call = isinstance(move, Bid) and move.alone and Bid(move.suit) in view.legal_moves()
    if can_call and we_need <= MARCH and view.rules.lone_euchre_points >= -Result.EUCHRED.value:
        return because("no-need-to-go-alone", count=we_need)
    return None


def reason(view: View, better: Option[Move], worse: Option[Move], we_need: int, they_need: int) -> Reason | None:
    """Return what the score has to do with it, or None where the better move would be the better on points too."""
    with_partner = Bid(worse.move.suit) if isinstance(worse.move, Bid) else None
    if better.move == with_partner and (needless := needless_loner(view, worse.move, we_need)):
        return needless
    if worse.points < better.points + PLAINLY:
        return None
    wins_more = _chance_to_win(better, we_need) - _chance_to_win(worse, we_need)
    loses_less = _chance_to_lose(worse, they_need) - _chance_to_lose(better, they_need)
    if loses_less > max(PLAINLY, wins_more):
        return _to_stay_in_the_game(view, better.move, worse.move, they_need)
    if wins_more > PLAINLY:
        if we_need > MARCH and _is_its_loner(better.move, worse.move):
            return because("only-a-loner-wins", count=we_need)
        return because("goes-for-game", count=we_need, other=worse.move)
    return because("score-changes-it", other=worse.move)


def _chance_to_win(option: Option[Move], we_need: int) -> float:
    """Return the chance that this hand wins the game."""
    return float(sum(chance for result, chance in option.outcomes.items() if result >= we_need))


def _chance_to_lose(option: Option[Move], they_need: int) -> float:
    """Return the chance that this hand loses the game."""
    return float(sum(chance for result, chance in option.outcomes.items() if -result >= they_need))


def _is_its_loner(move: Move, call: Move) -> bool:
    """Return whether the move is to go alone in the suit that the other move calls with a partner."""
    return isinstance(move, Bid) and move.suit is not None and move.alone and call == Bid(move.suit)


def _to_stay_in_the_game(view: View, better: Move, worse: Move, they_need: int) -> Reason:
    if view.phase not in HOUSE_PHASES and isinstance(better, Bid):
        only_a_loner = they_need > max(MARCH, view.rules.lone_euchre_points) and not view.rules.defend_alone
        if worse == PASS and only_a_loner and not better.alone:
            return because("blocks-a-loner", count=they_need)
        if worse == PASS and they_need == 1:
            return because("nothing-to-lose")
        if better == PASS and they_need == MARCH:
            return because("euchre-loses-the-game", count=they_need)
    return because("keeps-game-alive", count=they_need, other=worse)
