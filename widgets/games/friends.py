"""Before a table of friends: opening one, or finding the one that a link names."""

from contextlib import closing
from functools import partial

from cards.errors import Refusal
from cards.reasons import because
from cardschool import link, progress, request
from cardschool.games import GAMES
from cardschool.progress.records import Unavailable
from cardschool.rooms.seen import Seen
from cardschool.wire import unpacked
from cardschool.words.language import _
from widgets.games import saving
from widgets.games.gathering import Naming
from widgets.games.line import Line
from widgets.games.lobby import Lobby, offer_setup
from widgets.games.saving import Preferences
from widgets.games.visit import Visit
from widgets.panel import Panel, Tone
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script

OPEN, OWN_TABLE, TRY_AGAIN = because("open-table"), because("own-table"), because("look-again")


def script(panel: Panel, lobby: Lobby) -> Script[None]:
    idle = lobby.idle_table(GAMES[panel.game].setup())
    server, wanted, naming = link.to_server(), request.current().argument("table"), Naming(panel)
    panel.show(idle)
    if server is None:
        panel.prompt(because("friends-need-a-server"))
        yield Ask()
    while server:
        try:
            seen = unpacked(server.call("table", panel.game, wanted[:40]))
            with closing(Line(server, panel.game, seen or (yield from _open(panel, lobby, server, naming)))) as line:
                yield from Visit(panel, lobby.look, line, naming).run()
            wanted = ""
        except (Refusal, Unavailable) as error:
            _clear(panel)
            panel.show(idle)
            panel.prompt(error.reason if isinstance(error, Refusal) else because("server-is-silent"))
            if (yield Ask(controls=[OWN_TABLE if isinstance(error, Refusal) else TRY_AGAIN])) == OWN_TABLE:
                wanted = ""
        _clear(panel)


def _clear(panel: Panel) -> None:
    panel.hush()
    panel.aside("")
    panel.fields()
    panel.settings.show(tuple)


def _open(panel: Panel, lobby: Lobby, server: link.Link, naming: Naming) -> Script[Seen]:
    preferences = Preferences.from_data(progress.current().saved(saving.PREFERENCES.format(panel.game)))
    choice = {"hints": True}

    def hints() -> Rows:
        labels = {True: _("Allowed"), False: _("Not allowed")}
        return [
            (
                _("Hints"),
                [Setting(labels[on], partial(choice.update, hints=on), on == choice["hints"]) for on in labels],
            )
        ]

    panel.prompt(because("friends-lobby"))
    setup = offer_setup(panel, lobby, preferences, hints)
    naming.offer()
    while True:
        yield Ask(controls=[OPEN])
        try:
            seen: Seen = unpacked(server.call("table-open", panel.game, str(setup()), choice["hints"], naming.name))
            return seen
        except Refusal as refusal:
            panel.tell(Tone.WRONG, [refusal.reason])
