"""Seats bots and named players, plays one deal with them, and shows the position when a bot goes wrong."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from cards.chance import Chance
from cards.errors import IllegalMove, ImpossiblePosition
from cards.reasons import Reason, because

State = TypeVar("State", bound=Any)
Bot = Callable[[Any], Any]
Chooser = Callable[[Any, Chance], Any]
"""A function from a view and a source of chance to a move."""
_LONGEST_QUOTE = 60


class Player(NamedTuple):
    """A bot or a named player, ready to take a seat."""

    name: str
    choose: Chooser


class IllegalBotMove(IllegalMove):
    """An illegal move, or no move at all, from a bot. Its message shows the position."""

    view: Any
    """What the bot was given."""
    story: tuple[Reason, ...]
    """The lines of the message."""

    def __str__(self) -> str:
        return "\n".join(line.text for line in self.story)


def player_from(given: str | Bot, named: Mapping[str, Chooser]) -> Player:
    """Return the player for a bot, or for one of the names in `named`."""
    if isinstance(given, str) and given in named:
        return Player(str(given), named[given])
    if callable(given):
        name = getattr(given, "__name__", type(given).__name__).strip("<>")
        return Player(name, lambda view, _chance: given(view))
    raise ImpossiblePosition(because("no-such-bot", text=quoted(given), names=", ".join(map(repr, named))))


def bot_from(player: Player, chance: Chance) -> Bot:
    """Return a player as a function of the view alone."""

    def bot(view: Any) -> Any:
        return player.choose(view, chance)

    bot.__name__ = bot.__qualname__ = player.name
    return bot


def play_out(state: State, players: Sequence[Player], chance: Chance, describe: Callable[[State], Reason]) -> State:
    """Play a deal or a round to its end, with a player for each seat, and return the finished state.

    `describe` says what the seat to move can see. An error that a bot raises keeps its type, and gains a note.
    """
    while state.turn is not None:
        player, view = players[state.turn], state.view(state.turn)
        try:
            move = player.choose(view, chance)
        except Exception as error:
            for line in (because("bot-raised", name=player.name), *_position(state, describe)):
                error.add_note(line.text)
            raise
        try:
            state = state.after(move)
        except IllegalMove as refusal:
            illegal = IllegalBotMove(refusal.clause, refusal.reason, refusal.cards)
            illegal.view = view
            illegal.story = (*_complaint(player, move, refusal), *_position(state, describe))
            raise illegal from None
    return state


def quoted(given: object) -> str:
    """Return the start of a value's `repr`, for an error message."""
    return repr(given)[:_LONGEST_QUOTE]


def _complaint(player: Player, move: object, refusal: IllegalMove) -> tuple[Reason, ...]:
    if move is None:
        return (because("bot-returned-none", name=player.name),)
    return because("bot-moved-illegally", name=player.name, text=quoted(move)), refusal.reason


def _position(state: State, describe: Callable[[State], Reason]) -> tuple[Reason, ...]:
    legal = because("bot-legal-moves", text=", ".join(map(str, state.view(state.turn).legal_moves())))
    return describe(state), legal, because("bot-see-position", text=f"{state!r}.view({state.turn})")
