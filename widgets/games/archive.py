"""Choosing a game to review: one that was played here, one that was tapped in, or a file."""

from base64 import b64decode, b64encode
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from cards.errors import Refusal
from cards.reasons import Reason, because
from cards.transcript import SeveralGames, Transcript
from cardschool import saved
from cardschool.games import GAMES
from cardschool.progress import learner
from cardschool.progress.records import FinishedGame
from cardschool.saved.bookmarks import Bookmark
from cardschool.saved.places import UploadedGame
from cardschool.saved.recorded import RealGame
from cardschool.serialization import MALFORMED
from cardschool.words import names
from cardschool.words.language import _
from widgets.games import bookmark_controls, game_review, paging
from widgets.games.saved_work import until_readable
from widgets.presenter import GamePresenter, plates
from widgets.ui import fields, markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script
from widgets.ui.setting_rows import FOLD, Setting

LARGEST_KEPT = 250_000
"""The most bytes of a file that are kept, so that its review comes back after a reload."""
Opened = dict[str, Any]
"""Names a game: `{"at": time}` if played here, `{"real": time}` if tapped in, or `{"number": game}` in the file."""


@dataclass(frozen=True)
class _BookmarkPage:
    """A tap that turns to another page of bookmarks."""

    number: int


def script(panel: Panel, presenter: GamePresenter, zone: str) -> Script[None]:
    """Run the page that lists the learner's games and opens their reviews. `zone` is the time zone for dates."""
    return _Archive(panel, presenter, zone).run()


class _Archive:
    def __init__(self, panel: Panel, presenter: GamePresenter, zone: str) -> None:
        self._panel, self._presenter, self._zone = panel, presenter, zone
        self._record = learner.current()
        self._upload = fields.upload(_("Open a file (.egn, .emn)"), lambda *file: panel.interrupt(file))
        self._file_name, self._file_content, self._games_in_file = "", b"", 0
        self._page_starts = [""]
        """For each page of games up to the one on show, the time of its latest game. The first page has no limit."""
        self._bookmark_page = 0

    def run(self) -> Script[None]:
        panel = self._panel
        opened: Opened | None = panel.place.state
        while True:
            panel.show(self._presenter.idle())
            if opened:
                yield from self._review(opened)
            panel.place.keep(None, now=True)
            opened = yield from self._choose()

    def _review(self, opened: Opened) -> Script[None]:
        def keep(where: game_review.Where) -> None:
            self._panel.place.keep(opened | {"review": where}, now=True)

        try:
            if found := (yield from until_readable(self._panel, partial(self._find, opened))):
                transcript, person = found
                where = opened.get("review", (person, None))
                yield from game_review.review(self._panel, self._presenter, transcript, where, keep)
        except SeveralGames as several:
            self._games_in_file = several.count
        except Refusal as refusal:
            self._panel.tell(Tone.WRONG, [refusal.reason])

    def _find(self, opened: Opened) -> tuple[Transcript, int] | None:
        """Return a game's moves and the person to review first, or None if the game is no longer there."""
        game = self._panel.game
        if "at" in opened:
            played = (each for each in self._record.games(game, 1, opened["at"]) if each.at == opened["at"])
            return next(((_moves(each), each.person) for each in played), None)
        if "real" in opened:
            real = self._record.read(saved.RECORDED_GAMES.of(game)).by_time().get(opened["real"])
            if not (real and real.deals):
                return None
            if self._presenter.real_games is None:
                raise Refusal(because("game-is-damaged"))
            return self._presenter.real_games.transcript(real), 0
        if not self._file_name:
            kept = self._record.read(saved.UPLOADED_GAME.of(game))
            self._file_name, self._file_content = kept.name, b64decode(kept.content)
        if not (self._presenter.game_files and self._file_name):
            return None
        transcript = self._presenter.game_files.read(self._file_content, self._file_name, opened["number"])
        if not transcript.entries:
            raise Refusal(because("record-is-empty"))
        return transcript, 0

    def _choose(self) -> Script[Opened | None]:
        """Show the list, and wait for one tap. Return the game to open, or None if the tap only changes the list."""
        panel, reads_files = self._panel, bool(self._presenter.game_files)
        games, marks = yield from until_readable(panel, lambda: (self._games(), bookmark_controls.read(panel.game)))
        earlier = (len(self._page_starts) - 1) * paging.PAGE
        offered: dict[Reason, Opened] = {
            because("game-of-match", number=number): {"number": number} for number in range(1, self._games_in_file + 1)
        }
        for number, game in enumerate(games[: paging.PAGE], earlier + 1):
            offered[_title(number, game, self._zone)] = {"real" if isinstance(game, RealGame) else "at": game.at}
        panel.show(self._presenter.idle())
        if self._games_in_file:
            panel.prompt(because("choose-from-match", name=self._file_name, count=self._games_in_file))
        elif games:
            panel.prompt(because("choose-a-game"))
        else:
            panel.prompt(because("no-games-or-file" if reads_files else "no-games-yet"))
        if reads_files:
            panel.fields(self._upload)
        self._show_bookmarks(marks)
        chosen: Hashable = yield Ask(controls=[*offered, *paging.buttons(earlier + len(games), earlier // paging.PAGE)])
        panel.clear()
        if chosen == paging.OLDER:
            self._page_starts.append(games[paging.PAGE].at)
        elif chosen == paging.NEWER:
            self._page_starts.pop()
        elif isinstance(chosen, Reason):
            return offered[chosen]
        elif isinstance(chosen, Bookmark):
            bookmark_controls.remove(panel.game, chosen)
        elif isinstance(chosen, _BookmarkPage):
            self._bookmark_page = chosen.number
        elif isinstance(chosen, tuple):
            self._keep_file(*chosen)
            return {"number": None}
        return None

    def _games(self) -> list[FinishedGame | RealGame]:
        """Return the games on the current page, the latest first, and one more if there is an older page."""
        game, up_to, wanted = self._panel.game, self._page_starts[-1], paging.PAGE + 1
        real = self._record.read(saved.RECORDED_GAMES.of(game)).games
        found: list[FinishedGame | RealGame] = [each for each in real if each.deals and (not up_to or each.at <= up_to)]
        played: dict[str, FinishedGame] = {}
        while True:  # The first release kept games without their moves. Those cannot be reviewed, so read past them.
            batch = self._record.games(game, wanted, up_to)
            played |= {each.at: each for each in batch if each.transcript}
            if len(played) >= wanted or len(batch) < wanted:
                return sorted([*found, *played.values()], key=lambda each: each.at, reverse=True)[:wanted]
            up_to = batch[-1].at

    def _keep_file(self, name: str, content: bytes) -> None:
        """Open an uploaded file, and save it if it is small enough."""
        self._file_name, self._file_content, self._games_in_file = name, content, 0
        kept = UploadedGame(name, b64encode(content).decode()) if len(content) <= LARGEST_KEPT else UploadedGame()
        self._record.change_or_warn(saved.UPLOADED_GAME.of(self._panel.game), None, kept)

    def _show_bookmarks(self, all_marks: tuple[Bookmark, ...]) -> None:
        if not all_marks:
            return
        panel, page = self._panel, min(self._bookmark_page, (len(all_marks) - 1) // paging.PAGE)
        marks, first = paging.page_of(all_marks[::-1], page), page * paging.PAGE + 1
        heading = markup.note(markup.paragraph([], _("Your bookmarks")))
        panel.aside(heading + bookmark_controls.listed(self._presenter, marks, self._zone, first))
        labels = {paging.OLDER: _("Older bookmarks"), paging.NEWER: _("Newer bookmarks")}
        turning = [
            Setting(labels[button], partial(panel.interrupt, _BookmarkPage(number)))
            for button, number in paging.buttons(len(all_marks), page).items()
        ]
        removing = [Setting(str(number), partial(panel.interrupt, mark)) for number, mark in enumerate(marks, first)]
        panel.settings.show(lambda: [("", turning), FOLD, (_("Remove a bookmark"), removing)])


def _moves(game: FinishedGame) -> Transcript:
    """Read a finished game's transcript. Raises a `Refusal` if it is damaged."""
    try:
        transcript = GAMES[game.game].transcript.from_data(game.transcript or {})
        # Try out the parts that a review reads, so that any damage shows here.
        transcript.totals(len(transcript.entries))[game.person]
        plates(transcript.names)
    except MALFORMED:  # It may have come from a progress file that was edited.
        raise Refusal(because("game-is-damaged")) from None
    return transcript


def _title(number: int, game: FinishedGame | RealGame, zone: str) -> Reason:
    if isinstance(game, RealGame):
        return because("real-game", number=number, date=names.moment(game.at, zone))
    result = game.ours - game.theirs
    if not game.seed:
        with suppress(Refusal):
            moves = _moves(game)
            result = sum(moves.result(deal, game.person) or 0 for deal in range(len(moves.entries)))
    return because("played-game", number=number, date=names.moment(game.at, zone), result=result)
