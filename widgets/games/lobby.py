"""Before and between games: choosing the rules, and finding or opening the table to sit at."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cards.errors import Refusal
from cards.reasons import Reason, because
from cards.setup import GameSetup
from cardschool import runtime, saved
from cardschool.games import GAMES
from cardschool.progress import learner, preferences
from cardschool.progress.records import FinishedGame, Unavailable
from cardschool.runtime import Server, calls, request
from cardschool.tables.session import LocalSession, RemoteSession
from cardschool.tables.snapshot import TableSnapshot
from cardschool.words.language import _
from widgets.games import house_rules_menu
from widgets.games.controller import TableController
from widgets.games.saved_work import TRY_AGAIN
from widgets.games.seating import NameField, Seated
from widgets.lessons import sharing
from widgets.lessons.quiz import GO_ON
from widgets.presenter import GamePresenter
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script
from widgets.ui.setting_rows import FOLD, Rows, Setting

START, OPEN, OWN_TABLE = map(because, ("start-game", "open-table", "own-table"))
REPLAYS_OFFERED, AMONG_THE_LAST = 2, 10


def alone(panel: Panel, presenter: GamePresenter, seed: int | str | None) -> Script[None]:
    """Play one game after another against the computer, resuming any saved one. `seed` is for the first new game."""
    while True:
        panel.clear()
        if (session := _resumed(panel)) is None:
            session = yield from _begin(panel, presenter, "" if seed is None else str(seed))
            seed = None
        try:
            yield from TableController(panel, presenter.alone(session.setup), session).run()
        except Refusal as refusal:
            panel.clear()
            panel.prompt(refusal.reason)
            yield Ask(controls=[GO_ON])


def with_friends(panel: Panel, presenter: GamePresenter) -> Script[None]:
    """Join the table in the page's address, or the learner's own, or else offer to open one. Then play there."""
    server = runtime.current().server
    wanted = request.current().argument("table")[:40]
    name = NameField(panel)
    while True:
        panel.clear()
        panel.show(presenter.idle())
        if server is None:
            panel.prompt(because("friends-need-a-server"))
            panel.say(Tone.NOTE, sharing.how_to_serve())
            yield Ask()
            continue
        try:
            first = server.call(calls.ReadTable(panel.game, wanted))
            if not first:
                first = yield from _open(panel, presenter, server, name)
            wanted = first.table
            with closing(RemoteSession(server, first)) as session:
                shown_by = presenter.among_friends(Seated(first).setup) if first.for_fun else presenter
                onward = yield from TableController(panel, shown_by, session, name).run()
            wanted = onward.table if onward else ""
        except (Refusal, Unavailable) as error:
            panel.clear()
            panel.show(presenter.idle())
            panel.prompt(error.reason if isinstance(error, Refusal) else because("server-is-silent"))
            if (yield Ask(controls=[OWN_TABLE if isinstance(error, Refusal) else TRY_AGAIN])) == OWN_TABLE:
                wanted = ""


def _resumed(panel: Panel) -> LocalSession | None:
    """Return the learner's saved game, if there is one. If it cannot be read, say so."""
    try:
        return LocalSession.resume(panel.game)
    except ValueError:
        panel.tell(Tone.WRONG, [because("cannot-resume")])
    except Unavailable:
        panel.tell(Tone.NOTE, [because("game-out-of-reach")])
    return None


def _begin(panel: Panel, presenter: GamePresenter, seed: str) -> Script[LocalSession]:
    """Offer a new game or a replay of a recent one, and start the one that is chosen."""
    replays: dict[Reason, tuple[GameSetup[Any], str]] = {}
    recent: Sequence[FinishedGame] = ()
    with suppress(Unavailable):  # A new game can be played all the same, and the page's warning says what is wrong.
        recent = learner.current().games(panel.game, AMONG_THE_LAST)
    for game in recent:
        if len(replays) < REPLAYS_OFFERED and game.person == 0 and (old := GAMES[panel.game].setup.read(game.setup)):
            replays[presenter.replay(game)] = old, game.seed
    panel.prompt(presenter.welcome)
    menu = SetupMenu(panel, presenter)
    pressed = yield from menu.ask(START, *replays)
    chosen = replays.get(pressed) or (menu.setup(), seed)
    # A game may have turned up since: begun in another tab, or out of reach when this page was loaded.
    return _resumed(panel) or LocalSession.begin(panel.game, *chosen)


def _open(panel: Panel, presenter: GamePresenter, server: Server, name: NameField) -> Script[TableSnapshot]:
    """Offer the options for a table with friends, and open it on the server."""
    choice = {"hints": True}
    labels = {True: _("Allowed"), False: _("Not allowed")}

    def hints() -> Rows:
        switches = [Setting(labels[on], partial(choice.update, hints=on), on == choice["hints"]) for on in labels]
        return [(_("Hints"), switches)]

    panel.prompt(because("friends-lobby"))
    menu = SetupMenu(panel, presenter, hints, markup.address(), open_ended=True)
    name.offer()
    while True:
        yield from menu.ask(OPEN)
        try:
            return server.call(calls.OpenTable(panel.game, str(menu.setup()), choice["hints"], name.text))
        except Refusal as refusal:
            panel.tell(Tone.WRONG, [refusal.reason])


@dataclass(frozen=True)
class _OtherRuleBook:
    """A choice that would replace the learner's house rules, and so must be confirmed."""

    setup: GameSetup[Any]


class SetupMenu:
    """The lobby's menu, which shows the chosen rules and puts the game's options behind a button.

    `more` gives further rows of options, and `note` is HTML to show with the rules. An `open_ended` menu starts
    with no fixed number of hands, and a length that is chosen there is not saved as the learner's own.
    """

    def __init__(
        self,
        panel: Panel,
        presenter: GamePresenter,
        more: Callable[[], Rows] = tuple,
        note: str = "",
        open_ended: bool = False,
    ) -> None:
        self._panel, self._presenter, self._more, self._note = panel, presenter, more, note
        self._preferences = preferences.of_game(panel.game)
        self._house = presenter.spec.house_rules
        self._length_from = presenter.spec.setup().open_ended() if open_ended else None

    def setup(self) -> GameSetup[Any]:
        return self._saved_setup().with_length_of(self._length_from) if self._length_from else self._saved_setup()

    def _saved_setup(self) -> GameSetup[Any]:
        setup = self._presenter.spec.setup
        return setup.read(self._preferences.setup) or setup()

    def ask(self, first: Reason, *others: Reason) -> Script[Reason]:
        """Let the learner change the options until they press one of these buttons, and return that button."""
        while True:
            self._panel.show(self._presenter.idle_table(self.setup()))
            self._panel.settings.show(self._rows)
            our_rules = [house_rules_menu.OUR_RULES] if self._house else []
            pressed: Reason | _OtherRuleBook = yield Ask(controls=[first, *our_rules, *others])
            if isinstance(pressed, _OtherRuleBook):
                if (yield from house_rules_menu.agrees_to_forget(self._panel)):
                    self._save(pressed.setup)
            elif self._house and pressed == house_rules_menu.OUR_RULES:
                yield from house_rules_menu.edit(self._panel, self._house, self.setup, self._save)
            else:
                return pressed

    def _option(
        self, label: str, rules: Mapping[str, int] | None = None, keeping: Sequence[str] = (), **change: Any
    ) -> Setting:
        """Make a switch that changes some fields of the setup, and perhaps some of its `rules`.

        With `keeping`, the switch chooses a whole rule book, and only the named rules are carried over to it.
        """
        if keeping:
            return self._rule_book(label, keeping, change)
        changed = replace(self.setup(), **change)
        if rules:
            changed = self._with_changed_rules(changed, rules)
        return Setting(label, partial(self._choose, changed), changed == self.setup())

    def _with_changed_rules(self, setup: GameSetup[Any], changes: Mapping[str, int]) -> GameSetup[Any]:
        assert self._house, "Only a game with house rules may have options that change its rules."
        changed: GameSetup[Any] = self._house.with_rules(setup, replace(self._house.rules_of(setup), **changes))
        return changed

    def _rule_book(self, label: str, keeping: Sequence[str], change: Mapping[str, Any]) -> Setting:
        now, house = self.setup(), self._house
        assert house, "Only a game with house rules may offer a choice of rule books."
        kept = {name: getattr(house.rules_of(now), name) for name in keeping}

        def without_house_rules(setup: GameSetup[Any]) -> GameSetup[Any]:
            return self._with_changed_rules(house.plain(setup), kept)

        chosen = without_house_rules(replace(now, **change))
        is_on = replace(now, **change) == now
        if without_house_rules(now) == now:
            return Setting(label, partial(self._choose, chosen), is_on)
        return Setting(label, partial(self._panel.interrupt, _OtherRuleBook(chosen)), is_on, to_the_table=True)

    def _save(self, chosen: GameSetup[Any]) -> None:
        if self._length_from:
            self._length_from, chosen = chosen, chosen.with_length_of(self._saved_setup())
        self._preferences = preferences.change(self._panel.game, self._preferences, setup=str(chosen))
        with suppress(Unavailable):
            self._preferences = learner.current().read(saved.GAME_PREFERENCES.of(self._panel.game))
        if self._preferences.setup != str(chosen):
            self._panel.tell(Tone.NOTE, [because("rules-changed-elsewhere")])
        else:
            self._panel.clear_feedback()

    def _choose(self, chosen: GameSetup[Any]) -> None:
        self._save(chosen)
        self._panel.show(self._presenter.idle_table(self.setup()))

    def _rows(self) -> Rows:
        options, setup = [*self._presenter.options(self._option), *self._more()], self.setup()
        ours = ""
        if self._house and self._house.plain(setup) != setup:
            ours = markup.house_rules(self._house.differences(setup))
        self._panel.aside(_options_summary(options, ours) + self._note)
        return [FOLD, *options] if options else []


def _options_summary(options: Rows, more: str) -> str:
    """Return HTML that lists the options that are on, followed by `more`."""
    chosen = (
        f"<span>{markup.text(caption)}: <b>{markup.text(each.label)}</b></span>"
        for caption, settings in options
        for each in settings
        if each.on
    )
    return markup.note(f'<p class="cs-rules">{" · ".join(chosen)}</p>{more}')
