"""Picks one game out of a file, which may be a single EGN game or a match in Euchre Match Notation.

A match holds several EGN games, with one list of players for them all.
"""

from typing import Any

from cards.errors import BadNotation, Refusal
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.egn import fields, reading
from cards.euchre.egn.fields import field
from cards.reasons import because
from cards.transcript import SeveralGames

FILE_TYPE = "Euchre Match Notation"
MOST_GAMES = 200


def read(data: Any, game: int | None = None) -> Transcript:
    """Read one game from the parsed JSON of a game or a match.

    `game` counts from 1, and a match of several games needs it. A record of one game is its own game 1.
    """
    if not fields.is_of_type(data, FILE_TYPE):
        transcript = reading.read(data)
        if game not in (None, 1):
            raise Refusal(because("no-such-game", number=game, count=1))
        return transcript
    fields.check_version(data)
    if not (games := field(data, "games", list)):
        raise Refusal(because("record-is-empty"))
    if len(games) > MOST_GAMES:
        raise BadNotation(because("too-many-games", count=len(games), limit=MOST_GAMES))
    if game is None and len(games) > 1:
        raise SeveralGames(because("several-games", count=len(games)), len(games))
    number = 1 if game is None else game
    if not 1 <= number <= len(games):
        raise Refusal(because("no-such-game", number=number, count=len(games)))
    try:
        players = field(field(data, "metadata", dict, {}), "players", list, [])
        return reading.read(_with_players(games[number - 1], players))
    except Refusal as refusal:
        raise Refusal(because("at-game", number=number, text=refusal.reason)) from None


def _with_players(game: Any, everyone: list[Any]) -> dict[str, Any]:
    """Return the game's own record, with the match's players in its seats."""
    record = field(game, "gameData", dict)
    by_id = {field(player, "id", str): player for player in everyone}
    if not (seats := field(game, "playersOverride", list, [])):
        return record
    if not all(isinstance(player_id, str) and player_id in by_id for player_id in seats):
        raise BadNotation(because("egn-field-wrong", name="playersOverride"))
    players = [by_id[player_id] for player_id in seats]
    return record | {"metadata": field(record, "metadata", dict, {}) | {"players": players}}
