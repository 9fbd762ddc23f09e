"""The computer players that `match` and `simulate` know by name. They play for points, and ignore the score."""

from cards.bots.playing import Chooser
from cards.chance import Chance
from cards.euchre.advisor import ties
from cards.euchre.advisor.estimates import estimate
from cards.euchre.advisor.models import instinct
from cards.euchre.engine.moves import Move
from cards.euchre.engine.view import View, check_turn
from cards.euchre.method import taught
from cards.euchre.players import book_player
from cards.euchre.players.regulars import MISJUDGMENT, Level, misjudged_losses


def at_random(view: View, chance: Chance) -> Move:
    """Return any legal move, each as likely as the others."""
    check_turn(view)
    return chance.pick(view.legal_moves())


def advisor(view: View, chance: Chance) -> Move:
    """Return the best move of `advise`, without spending time on its reasons."""
    check_turn(view)
    first, *others = dict.fromkeys(ties.equal_moves(view).values())
    return estimate(view, None, 10, chance.seed()).options[0].move if others else first


def _at_level(level: Level) -> Chooser:
    """Return a player who judges as a game's regulars do at this level, but has none of their personalities."""

    def choose(view: View, chance: Chance) -> Move:
        check_turn(view)
        return instinct.least_loss(view, misjudged_losses(view, view.legal_moves(), level, chance))

    return choose


PLAYERS: dict[str, Chooser] = {
    "random": at_random,
    "book": lambda view, _chance: book_player.choose(view),
    "method": lambda view, _chance: taught(view),
    **{level.value: _at_level(level) for level in MISJUDGMENT},
    "advisor": advisor,
}
