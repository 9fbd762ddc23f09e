"""Choosing a game to review: one that was played here, or a file."""

from collections.abc import Callable

from cards.errors import Refusal
from cards.reasons import Reason, because
from cards.transcript import Transcript
from cardschool.games import GAMES
from cardschool.words.language import _
from widgets import fields
from widgets.games import played, reviewing
from widgets.games.lobby import Lobby
from widgets.panel import Panel, Tone
from widgets.steps import Ask, Script

Reader = Callable[[bytes, str], Transcript]


def script(panel: Panel, lobby: Lobby, read: Reader | None = None) -> Script[None]:
    """`read` is for a game that has a file format."""
    taught = GAMES[panel.game]
    upload = fields.upload(_("Open a file (.egn)"), ".egn,.json", lambda *file: panel.interrupt(file))
    games = {
        _title(number, each, transcript := taught.transcript.from_data(each.transcript)): (transcript, each.person)
        for number, each in enumerate(played.latest(panel.game), 1)
    }
    while True:
        panel.show(lobby.idle_table(taught.setup()))
        panel.prompt(because("choose-a-game" if games else "no-games-or-file" if read else "no-games-yet"))
        panel.fields(*[upload] * bool(read))
        chosen = yield Ask(controls=list(games))
        try:
            transcript, person = games[chosen] if chosen in games or not read else (read(chosen[1], chosen[0]), 0)
            if not transcript.entries:
                raise Refusal(because("record-is-empty"))
        except Refusal as refusal:
            panel.tell(Tone.WRONG, [refusal.reason])
            continue
        panel.fields()
        yield from reviewing.review(panel, lobby.look, transcript, person)


def _title(number: int, game: played.Played, transcript: Transcript) -> Reason:
    result = sum(transcript.result(deal, game.person) or 0 for deal in range(len(transcript.entries)))
    return because("played-game", number=number, date=game.at[:10], result=result)
