"""Choosing a game to review: one that was played here, or a file."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from cards.errors import Refusal
from cards.reasons import Reason, because
from cards.transcript import SeveralGames, Transcript
from cardschool.games import GAMES
from cardschool.words.language import _
from widgets import fields
from widgets.games import played, reviewing
from widgets.games.lobby import Lobby
from widgets.panel import Panel, Tone
from widgets.steps import Ask, Script

_ACCEPTED = ".egn,.emn,.json,.egnb,.emnb"
"""The binary forms too, so that whoever has one learns how to convert it."""


class Reader(Protocol):
    def __call__(self, content: bytes, name: str, game: int | None = None) -> Transcript: ...


def script(panel: Panel, lobby: Lobby, read: Reader | None = None) -> Script[None]:
    """`read` is for a game that has a file format."""
    taught = GAMES[panel.game]
    upload = fields.upload(_("Open a file (.egn, .emn)"), _ACCEPTED, lambda *file: panel.interrupt(file))
    games = {
        _title(number, each, transcript := taught.transcript.from_data(each.transcript)): (transcript, each.person)
        for number, each in enumerate(played.latest(panel.game), 1)
    }
    asked = because("choose-a-game" if games else "no-games-or-file" if read else "no-games-yet")
    prompt, match = asked, dict[Reason, Callable[[], Transcript]]()
    while True:
        panel.show(lobby.idle_table(taught.setup()))
        panel.prompt(prompt)
        panel.fields(*[upload] * bool(read))
        chosen = yield Ask(controls=[*match, *games])
        try:
            if chosen in games or not read:
                transcript, person = games[chosen]
            elif chosen in match:
                transcript, person = match[chosen](), 0
            else:
                (name, content), prompt, match = chosen, asked, {}
                opened = partial(read, content, name)
                transcript, person = opened(), 0
            if not transcript.entries:
                raise Refusal(because("record-is-empty"))
        except SeveralGames as several:
            prompt = because("choose-from-match", name=name, count=several.count)
            match = {because("game-of-match", number=n): partial(opened, n) for n in range(1, several.count + 1)}
            panel.hush()
            continue
        except Refusal as refusal:
            panel.tell(Tone.WRONG, [refusal.reason])
            continue
        panel.fields()
        yield from reviewing.review(panel, lobby.look, transcript, person)


def _title(number: int, game: played.Played, transcript: Transcript) -> Reason:
    result = sum(transcript.result(deal, game.person) or 0 for deal in range(len(transcript.entries)))
    return because("played-game", number=number, date=game.at[:10], result=result)
