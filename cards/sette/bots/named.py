"""The computer players that `match` and `simulate` know by name. Each can play any seat, including the dealer's."""

from cards.bots.playing import Bot, Chooser, Player, player_from
from cards.chance import Chance
from cards.errors import ImpossiblePosition
from cards.opponents import Level
from cards.reasons import because
from cards.sette.advisor import USUAL_DEALER, advise
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.view import View
from cards.sette.method import taught
from cards.sette.players.dealers import Dealer
from cards.sette.players.regulars import Regular

_WITHOUT_STYLE = Regular("", daring=0)


def _legal_moves(view: View) -> tuple[Move, ...]:
    if not (legal := view.legal_moves()):
        raise ImpossiblePosition(view.not_to_move())
    return legal


def by_the_book(view: View) -> Move:
    """Bet the most on a 7 or the matta, and otherwise the least. Draw below 5, declare a bust, and do nothing else."""
    legal, total = _legal_moves(view), view.pile.worth(view.rules).total
    if bets := [move for move in legal if move.action is Action.BET]:
        return bets[-1 if total >= 7 else 0]
    preferences = (Action.BUST, Action.HIT, Action.STAND) if total < 5 else (Action.BUST, Action.STAND)
    return next((move for action in preferences for move in legal if move.action is action), legal[0])


def _at_level(level: Level) -> Chooser:
    def choose(view: View, chance: Chance) -> Move:
        first, *others = _legal_moves(view)
        return _WITHOUT_STYLE.choose(view, USUAL_DEALER, chance.seed(), level) if others else first

    return choose


PLAYERS: dict[str, Chooser] = {
    "random": lambda view, chance: chance.pick(_legal_moves(view)),
    "book": lambda view, _chance: by_the_book(view),
    "method": lambda view, _chance: taught(view),
    "beginner": _at_level(Level.BEGINNER),
    "casual": _at_level(Level.CASUAL),
    "club": _at_level(Level.ADVISOR),  # A game's strongest players, who vary their bets to hide their card.
    "advisor": lambda view, chance: advise(view, seed=chance.seed()).best,
}


def for_any_seat(given: str | Bot | Dealer) -> Player:
    """Return the player for a name or a bot. Refuse a strategy that can only deal."""
    if isinstance(given, Dealer):
        raise ImpossiblePosition(because("can-only-deal", name=repr(given)))
    return player_from(given, PLAYERS)


def for_the_bank(given: str | Bot | Dealer) -> Player:
    """Return the player for the dealer's seat."""
    if isinstance(given, Dealer):
        return Player(repr(given), lambda view, _chance: given.choose(view))
    return for_any_seat(given)
