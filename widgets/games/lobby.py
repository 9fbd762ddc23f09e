"""Before and between games: choosing the rules, and finding or opening the table to sit at."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import calls, request, runtime
from cardschool.games import GAMES
from cardschool.progress import learner, preferences
from cardschool.progress.records import Unavailable
from cardschool.runtime import Server
from cardschool.tables.session import LocalSession, RemoteSession
from cardschool.tables.snapshot import TableSnapshot
from cardschool.words.language import _
from widgets import markup, sharing
from widgets.games.controller import TableController
from widgets.games.seating import NameField
from widgets.panel import Panel, Tone
from widgets.presenter import Presenter
from widgets.quiz import GO_ON
from widgets.settings import FOLD, Rows, Setting
from widgets.steps import Ask, Script

START, OPEN, OWN_TABLE, TRY_AGAIN = map(because, ("start-game", "open-table", "own-table", "look-again"))
REPLAYS_OFFERED, AMONG_THE_LAST = 2, 10


def alone(panel: Panel, presenter: Presenter, seed: int | str | None) -> Script[None]:
    """`seed` is for the first new game."""
    while True:
        panel.clear()
        if (session := _resumed(panel)) is None:
            session, seed = (yield from _begin(panel, presenter, "" if seed is None else str(seed))), None
        try:
            yield from TableController(panel, presenter.alone(session.setup), session).run()
        except Refusal as refusal:
            panel.clear()
            panel.prompt(refusal.reason)
            yield Ask(controls=[GO_ON])


def with_friends(panel: Panel, presenter: Presenter) -> Script[None]:
    server, wanted, name = runtime.current().server, request.current().argument("table")[:40], NameField(panel)
    while True:
        panel.clear()
        panel.show(presenter.idle_table(GAMES[panel.game].setup()))
        if server is None:
            panel.prompt(because("friends-need-a-server"))
            panel.say(Tone.NOTE, sharing.how_to_serve())
            yield Ask()
            continue
        try:
            first = server.call(calls.ReadTable(panel.game, wanted)) or (
                yield from _open(panel, presenter, server, name)
            )
            wanted = first.table
            with closing(RemoteSession(server, first)) as session:
                onward = yield from TableController(panel, presenter, session, name).run()
            wanted = onward.table if onward else ""
        except (Refusal, Unavailable) as error:
            panel.clear()
            panel.show(presenter.idle_table(GAMES[panel.game].setup()))
            panel.prompt(error.reason if isinstance(error, Refusal) else because("server-is-silent"))
            if (yield Ask(controls=[OWN_TABLE if isinstance(error, Refusal) else TRY_AGAIN])) == OWN_TABLE:
                wanted = ""


def _resumed(panel: Panel) -> LocalSession | None:
    try:
        return LocalSession.resume(panel.game)
    except ValueError:
        panel.tell(Tone.WRONG, [because("cannot-resume")])
        return None


def _begin(panel: Panel, presenter: Presenter, seed: str) -> Script[LocalSession]:
    replays: dict[Reason, tuple[Any, str]] = {}
    for game in learner.current().games(panel.game, AMONG_THE_LAST):
        if len(replays) < REPLAYS_OFFERED and game.person == 0 and (old := GAMES[panel.game].setup.read(game.setup)):
            replays[presenter.replay(game)] = old, game.seed
    panel.prompt(presenter.welcome)
    setup = _offer_setup(panel, presenter)
    chosen = replays.get((yield Ask(controls=[START, *replays]))) or (setup(), seed)
    # A game may have turned up since: begun in another tab, or out of reach when this page was loaded.
    return _resumed(panel) or LocalSession.begin(panel.game, *chosen)


def _open(panel: Panel, presenter: Presenter, server: Server, name: NameField) -> Script[TableSnapshot]:
    choice, labels = {"hints": True}, {True: _("Allowed"), False: _("Not allowed")}

    def hints() -> Rows:
        return [
            (
                _("Hints"),
                [Setting(labels[on], partial(choice.update, hints=on), on == choice["hints"]) for on in labels],
            )
        ]

    panel.prompt(because("friends-lobby"))
    setup = _offer_setup(panel, presenter, hints, markup.address())
    name.offer()
    while True:
        yield Ask(controls=[OPEN])
        try:
            return server.call(calls.OpenTable(panel.game, str(setup()), choice["hints"], name.text))
        except Refusal as refusal:
            panel.tell(Tone.WRONG, [refusal.reason])


def _offer_setup(
    panel: Panel, presenter: Presenter, more: Callable[[], Rows] = tuple, note: str = ""
) -> Callable[[], Any]:
    """Say the chosen rules, and put the game's options and `more` behind a button. `note` is HTML to go with them.

    Returns a function that gives the setup as it stands.
    """
    kind, saved_as = GAMES[panel.game].setup, preferences.of_game(panel.game)
    wishes = preferences.read(saved_as)

    def setup() -> Any:
        return kind.read(wishes.setup) or kind()

    def option(label: str, **change: Any) -> Setting:
        return Setting(label, partial(choose, replace(setup(), **change)), replace(setup(), **change) == setup())

    def choose(chosen: Any) -> None:
        wishes.setup = str(chosen)
        preferences.save(saved_as, wishes)
        panel.show(presenter.idle_table(chosen))

    def rows() -> Rows:
        options = [*presenter.options(option), *more()]
        panel.aside(_chosen(options) + note)
        return [FOLD, *options] if options else []

    panel.show(presenter.idle_table(setup()))
    panel.settings.show(rows)
    return setup


def _chosen(options: Rows) -> str:
    chosen = (
        f"<span>{markup.text(caption)}: <b>{markup.text(each.label)}</b></span>"
        for caption, settings in options
        for each in settings
        if each.on
    )
    return markup.note(f'<p class="cs-rules">{" · ".join(chosen)}</p>')
