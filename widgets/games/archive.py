"""Choosing a game to review: one that was played here, or a file."""

from base64 import b64decode, b64encode
from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from typing import Any

from cards.errors import Refusal
from cards.reasons import Reason, because
from cards.transcript import SeveralGames, Transcript
from cardschool.converting import MALFORMED
from cardschool.games import GAMES
from cardschool.progress import learner, preferences
from cardschool.progress.bookmarks import Bookmark
from cardschool.progress.records import FinishedGame
from cardschool.words import names
from cardschool.words.language import _
from widgets import fields, markup
from widgets.games import bookmarking, reviewing
from widgets.panel import Panel, Tone
from widgets.presenter import Presenter, plates
from widgets.settings import FOLD, Setting
from widgets.steps import Ask, Script

MOST_GAMES, LARGEST_KEPT = 20, 250_000
"""Offered at once; and bytes of a file that can be kept, so that its review comes back after a reload."""
_ACCEPTED = ".egn,.emn,.json,.egnb,.emnb"
"""The binary forms too, so that whoever has one learns how to convert it."""


def script(panel: Panel, presenter: Presenter, zone: str) -> Script[None]:
    """What is open is `{"at": time}` if played here, `{"real": time}` if tapped in, or of a file `{"number": game}`."""
    record, read, saved_as = learner.current(), presenter.read_file, f"place/{panel.game}/file"
    upload = fields.upload(_("Open a file (.egn, .emn)"), _ACCEPTED, lambda *file: panel.interrupt(file))
    games = {game.at: game for game in record.games(panel.game, MOST_GAMES) if game.transcript}
    played: dict[Reason, Any] = {
        _title(number, game, zone): {"at": game.at} for number, game in enumerate(games.values(), 1)
    }
    real = {it.at: it for it in reversed(preferences.read(preferences.recorded_of(panel.game)).games) if it.deals}
    played |= {
        because("real-game", number=number, date=names.moment(at, zone)): {"real": at}
        for number, at in enumerate(real, len(games) + 1)
    }
    asked = because("choose-a-game" if played else "no-games-or-file" if read else "no-games-yet")
    prompt, match, opened, file = asked, dict[Reason, Any](), panel.place.state, ("", b"")
    if opened and "number" in opened and (kept := record.saved(saved_as)):
        file = kept["name"], b64decode(kept["content"])

    def keep(where: reviewing.Where) -> None:
        panel.place.keep(opened | {"review": where}, now=True)

    while True:
        try:
            if opened and (game := games.get(opened.get("at"))):
                yield from reviewing.review(
                    panel, presenter, _moves(game), opened.get("review", (game.person, None)), keep
                )
            elif opened and opened.get("real") in real:
                transcript = presenter.real_game(real[opened["real"]])
                yield from reviewing.review(panel, presenter, transcript, opened.get("review", (0, None)), keep)
            elif opened and read and file[0]:
                if not (transcript := read(file[1], file[0], opened["number"])).entries:
                    raise Refusal(because("record-is-empty"))
                yield from reviewing.review(panel, presenter, transcript, opened.get("review", (0, None)), keep)
        except SeveralGames as several:
            prompt = because("choose-from-match", name=file[0], count=several.count)
            match = {because("game-of-match", number=n): {"number": n} for n in range(1, several.count + 1)}
        except Refusal as refusal:
            panel.tell(Tone.WRONG, [refusal.reason])
        panel.place.keep(None, now=True)
        panel.show(presenter.idle())
        panel.prompt(prompt)
        panel.fields(*[upload] * bool(read))
        _show_bookmarks(panel, presenter, zone)
        chosen: Hashable = yield Ask(controls=[*match, *played])
        panel.clear()
        opened = None
        if isinstance(chosen, Reason):
            opened = (match | played)[chosen]
        elif isinstance(chosen, Bookmark):
            bookmarking.save(panel.game, [each for each in bookmarking.read(panel.game) if each != chosen])
        elif isinstance(chosen, tuple):
            file, opened, prompt, match = chosen, {"number": None}, asked, {}
            small = len(file[1]) <= LARGEST_KEPT
            record.save(
                saved_as, {"version": 1, "name": file[0], "content": b64encode(file[1]).decode()} if small else None
            )


def _show_bookmarks(panel: Panel, presenter: Presenter, zone: str) -> None:
    if marks := bookmarking.read(panel.game):
        heading = markup.note(markup.paragraph([], _("Your bookmarks")))
        panel.aside(heading + bookmarking.listed(presenter, marks, zone))
        removing = [Setting(str(n), partial(panel.interrupt, mark)) for n, mark in enumerate(marks, 1)]
        panel.settings.show(lambda: [FOLD, (_("Remove a bookmark"), removing)])


def _moves(game: FinishedGame) -> Transcript:
    try:
        transcript = GAMES[game.game].transcript.from_data(game.transcript or {})
        transcript.totals(len(transcript.entries))[game.person], plates(transcript.names)
    except MALFORMED:  # It may have come from a progress file that was edited.
        raise Refusal(because("game-is-damaged")) from None
    return transcript


def _title(number: int, game: FinishedGame, zone: str) -> Reason:
    result = game.ours - game.theirs
    if not game.seed:
        with suppress(Refusal):
            moves = _moves(game)
            result = sum(moves.result(deal, game.person) or 0 for deal in range(len(moves.entries)))
    return because("played-game", number=number, date=names.moment(game.at, zone), result=result)
