"""A game for several people on one device. A cover hides everyone's own cards whenever the device must change hands."""

from dataclasses import replace
from functools import partial
from typing import Any

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool.progress.records import Unavailable
from cardschool.tables import actions
from cardschool.tables.shared_session import SharedSession
from cardschool.tables.table import THINKING
from cardschool.words.language import _
from widgets.games.aids import Aids
from widgets.games.coach import Coach
from widgets.games.controller import REMATCH, News, TableController
from widgets.games.lobby import START, SetupMenu
from widgets.games.saved_work import until_readable
from widgets.games.seating import Seated, final_result
from widgets.lessons.quiz import GO_ON
from widgets.presenter import GamePresenter
from widgets.table.marks import Marks
from widgets.ui import fields, name_lists
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Pause, Script
from widgets.ui.setting_rows import Rows, Setting

NEW_PLAYERS = because("phone-new-players")


def script(panel: Panel, presenter: GamePresenter) -> Script[None]:
    """Play one game after another, resuming any saved one."""
    while True:
        panel.clear()
        panel.show(presenter.idle())
        session = yield from until_readable(panel, partial(_resumed, panel))
        try:
            session = session or (yield from _begin(panel, presenter))
            yield from _SharedController(panel, presenter.among_friends(session.setup), session).run()
        except Refusal as refusal:
            panel.clear()
            panel.show(presenter.idle())
            panel.prompt(refusal.reason)
            yield Ask(controls=[GO_ON])


def _resumed(panel: Panel) -> SharedSession | None:
    try:
        return SharedSession.resume_shared(panel.game)
    except ValueError:
        panel.tell(Tone.WRONG, [because("cannot-resume")])
        return None


def _begin(panel: Panel, presenter: GamePresenter) -> Script[SharedSession]:
    """Ask who is playing and by which rules, and start their game."""
    choice = {"as_partners": presenter.has_partners}
    labels = {True: _("As partners"), False: _("Against each other")}

    def two_people() -> Rows:
        switches = [
            Setting(label, partial(choice.update, as_partners=on), on == choice["as_partners"])
            for on, label in labels.items()
        ]
        return [(_("Two people play"), switches)] if presenter.has_partners else []

    panel.prompt(because("phone-lobby-with-partners" if presenter.has_partners else "phone-lobby"))
    box = fields.line(_("Everyone’s names, with commas between them"))
    menu = SetupMenu(panel, presenter, two_people, open_ended=True)
    panel.fields(box)
    while True:
        yield from menu.ask(START)
        try:
            # Another tab may have started a game since this one was loaded.
            return _resumed(panel) or SharedSession.begin_with(
                panel.game, menu.setup(), name_lists.read(box.value), apart=choice["as_partners"]
            )
        except Refusal as refusal:
            panel.tell(Tone.WRONG, [refusal.reason])
        except Unavailable:
            panel.tell(Tone.WRONG, [because("record-out-of-reach")])


class _NoCoach(Coach):
    """Stands in for the coach, so that no move is graded or recorded as the owner's."""

    def prepare(self, at: Seated) -> Script[Marks]:
        yield from ()
        return {}

    def moved(self, at: Seated, move: str) -> None:
        pass


class _SharedController(TableController):
    """The usual controller, with a cover between one person's turn and the next, and results that name everyone."""

    def __init__(self, panel: Panel, presenter: GamePresenter, session: SharedSession) -> None:
        super().__init__(panel, presenter, session)
        self._shared, self._onlooker = session, presenter.looking_on()
        self._coach = _NoCoach(panel, presenter)
        self._aids = Aids(panel, self._onlooker, self._coach)
        self._is_uncovered = False
        """Whether the person who holds the device has asked to see their cards. After a reload, nobody has."""

    def _show_links(self, faulted: Any = None) -> None:
        """Show none, because a link to a position holds someone's cards."""

    def _show_and_wait(self, news: News) -> Script[object]:
        if self._at.snapshot.view.turn is None or self._is_uncovered:
            return (yield from super()._show_and_wait(news))
        at = self._at
        people, mover = len(at.people), at.standing.person_in(at.snapshot.view.turn)
        in_turn = ((mover + later) % people for later in range(people))
        person = next(person for person in in_turn if at.people[person][1].human)
        self._panel.clear()
        self._show_what_anyone_may_see(at.standing.seat_of(person))
        self._panel.prompt(because("phone-pass-to", who=at.people[person][0]))
        uncover = because("phone-uncover", who=at.people[person][0])
        if (pressed := (yield Ask(controls=[uncover]))) != uncover:
            return pressed
        self._shared.hand_to(person)
        self._is_uncovered = True
        return None

    def _show_what_anyone_may_see(self, seat: int) -> None:
        """Draw the table with no hidden card, and with this seat nearest, as its player is about to see it."""
        watching, (_holders_view, names, totals) = self._presenter.spec.watching, self._at.seen
        assert watching, "Only a game that can be watched can be passed around."
        view = replace(watching.public_view(self._shared.table.state), seat=seat)
        self._panel.show(self._onlooker.table(view, names, totals))
        self._panel.note(self._onlooker.news(view, names))

    def _at_play(self, news: News) -> Script[object]:
        at = self._at
        _name, mover = at.people[at.standing.person_in(at.snapshot.view.turn)]
        if at.to_move or not mover.human:
            return (yield from super()._at_play(news))
        self._panel.prompt(because("phone-about-to-cover"))  # Naming the next person would have them handed it now.
        yield Pause(THINKING * self._aids.pace)
        self._is_uncovered = False
        return None

    def _between_deals(self, news: News) -> Script[object]:
        panel, at, table = self._panel, self._at, self._at.snapshot
        view, names, totals = at.seen
        self._is_uncovered = False
        diagram, prompt, reasons = self._onlooker.ending(view, names, totals, table.revealed)
        panel.show(diagram)
        offered: dict[Reason, object]
        if at.standing.over:
            prompt, standings = final_result(self._onlooker, at)
            panel.tell(Tone.GAME_OVER, [because("last-hand-follows"), *reasons], _("Game over."), standings)
            offered = {REMATCH: actions.Start(table.step), NEW_PLAYERS: actions.Leave()}
        else:
            reasons += self._onlooker.outlook(view, names, at.standing)
            if self._presenter.spec.last_call and at.standing.last == at.standing.number + 1:
                reasons.append(because("next-is-last"))
            panel.tell(Tone.NOTE, reasons)
            offered = {self._presenter.next_deal: actions.Start(table.step)}
        panel.prompt(prompt)
        pressed = yield Ask(controls=list(offered))
        return offered.get(pressed, pressed)
