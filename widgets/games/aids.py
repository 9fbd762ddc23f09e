"""The notes and buttons under a game's table: who is away, hints, speed, leaving, and the host's controls."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cards.reasons import Reason, because
from cardschool.progress import preferences
from cardschool.saved.preferences import PACES, GamePreferences
from cardschool.tables import actions
from cardschool.words.language import _
from widgets.games.coach import Coach
from widgets.games.invitation import Invitation
from widgets.games.seating import GoTo, Seated
from widgets.presenter import GamePresenter
from widgets.ui import display, markup
from widgets.ui.panel import Panel
from widgets.ui.setting_rows import FOLD, Rows, Setting

HINT = because("hint")


class Aids:
    """Draws the notes and buttons under the table, and keeps what they need between snapshots."""

    _at: Seated

    def __init__(self, panel: Panel, presenter: GamePresenter, coach: Coach) -> None:
        self._panel, self._presenter, self._coach = panel, presenter, coach
        self._invitation = Invitation()
        self._leaving = self._looking_back = self._inviting = False
        self._previous_round: Sequence[Reason] = ()
        self._picked: int | None = None

    @property
    def _preferences(self) -> GamePreferences:
        return self._coach.preferences

    @property
    def pace(self) -> float:
        """The factor by which pauses are stretched. Only a learner who plays alone can choose it."""
        return self._preferences.pace if self._at.snapshot.alone else 1

    def show(self, at: Seated) -> None:
        """Redraw the notes and buttons for a new snapshot."""
        if at.snapshot.view and at.snapshot.view.turn is None:
            self._looking_back = False
            presenter = self._presenter.looking_on() if at.snapshot.you is None else self._presenter
            self._previous_round = presenter.news(*at.seen[:2])
        elif self._looking_back and self._at.to_move and self._at.snapshot.step != at.snapshot.step:
            self._looking_back = False  # It lies over the table, so the learner's move puts it away.
        self._at = at
        self._draw()

    def _draw(self) -> None:
        at, table = self._at, self._at.snapshot
        standing = table.standing
        notes = markup.paragraph(self._status())
        if news := at.comings_and_goings():
            notes = f'<div class="cs-comings" role="status">{markup.paragraph(news)}</div>{notes}'
        if standing and (rules := self._presenter.spec.house_rules_in(at.setup)):
            notes += markup.folded(_("This table’s rules"), markup.house_rules(rules))
        if table.you is not None:
            invitation = self._invitation.html(table.table) if self._inviting or not standing else ""
            notes = f'<div class="cs-seated">{invitation}{notes}</div>'
        past = ""
        if self._looking_back and self._look_back_html():
            past = f'<div class="cs-past" role="status">{self._look_back_html()}</div>'
        self._panel.aside(markup.note(notes) + past + ("" if table.alone else markup.address(table=table.table)))
        self._panel.settings.show(self._rows)

    def _status(self) -> list[Reason]:
        """Say which hand this is, who is away, and anything else that the learner should know about the table."""
        at, table = self._at, self._at.snapshot
        standing = table.standing
        status = []
        if standing and standing.last != 1:
            deal = because(self._presenter.numbered, number=standing.number)
            status.append(because("deal-of" if standing.last else "deal-now", deal=deal, last=standing.last))
        if table.you is not None:
            status += at.absences()
        if standing and at.is_host and not table.alone:
            status.append(because("you-are-host"))
        if table.other_table:
            status.append(because("other-seat-is-kept"))
        if not table.saved:
            status.append(because("table-not-saved"))
        return status

    def _rows(self) -> Rows:
        table = self._at.snapshot
        elsewhere = [self._button(_("Go to my other table"), GoTo(table.other_table))] if table.other_table else []
        if table.you is None:
            return [("", elsewhere)]
        if table.standing is None or table.standing.over:
            return self._rows_between_games(elsewhere)
        return self._rows_during_a_game(elsewhere)

    def _rows_between_games(self, elsewhere: list[Setting]) -> Rows:
        at, table = self._at, self._at.snapshot
        rows = []
        if at.is_host and not table.standing:
            swaps = [Setting(name, partial(self._pick, n), n == self._picked) for n, (name, _) in enumerate(at.people)]
            rows.append((_("Tap two people to swap their seats"), swaps))
        leave = [] if table.alone else [self._button(_("Leave the table"), actions.Leave())]
        network = [] if table.standing else self._invitation.switch(self._draw)
        return [*([("", network)] if network else ()), *rows, *self._removals(), ("", [*elsewhere, *leave])]

    def _rows_during_a_game(self, elsewhere: list[Setting]) -> Rows:
        table = self._at.snapshot
        speeds = zip((_("Slow"), _("Normal"), _("Fast")), PACES, strict=True)
        paces = [
            Setting(name, partial(self._prefer, pace=pace), pace == self._preferences.pace) for name, pace in speeds
        ]
        between = table.view.turn is None
        last_call = [] if table.scored else self._last_call()
        at_hand = [*(last_call if between else ()), *self._help(between), *self._stand_ins(), *elsewhere]
        folded: list[tuple[str, Sequence[Setting]]] = []
        if table.hints or table.for_fun:
            folded.append((_("Help"), self._coaching()))
        if table.for_fun:
            invite = Setting(_("Show the link"), self._toggle_invitation, self._inviting)
            network = self._invitation.switch(self._draw) if self._inviting else []
            folded += [(_("Invite someone"), [invite, *network]), *self._removals()]
        if table.alone:
            folded.append((_("Speed"), paces))
        folded.append((_("Cards and sounds"), display.switches(self._presenter.offers_four_colors, self._panel.redraw)))
        if not table.scored:
            folded.append((_("This game"), [*self._leave(), *(() if between else last_call)]))
        return [("", at_hand), FOLD, *folded]

    def _help(self, between: bool) -> list[Setting]:
        """Return the buttons for a hint and for looking back. `between` is true between hands."""
        at, presenter = self._at, self._presenter
        ringed = self._preferences.ring and presenter.spec.suggests_move(at.snapshot.view)
        hint = Setting(_("Hint"), partial(self._panel.interrupt, HINT), enabled=at.to_move and not ringed)
        name = _("Last trick") if presenter.last_trick else _("Previous hand")
        back = Setting(name, self._look_back, self._looking_back, bool(self._look_back_html()))
        offered = [hint] if at.snapshot.hints and not between else []
        if presenter.last_trick or (presenter.spec.last_call and not between):
            offered.append(back)
        return offered

    def _coaching(self) -> list[Setting]:
        chosen = self._preferences
        coach = Setting(_("Coach"), partial(self._prefer, coach=not chosen.coach), chosen.coach)
        ring = Setting(_("Suggest calls"), partial(self._prefer, ring=not chosen.ring), chosen.ring)
        return [coach, ring] if self._presenter.spec.suggestions and self._at.snapshot.hints else [coach]

    def _stand_ins(self) -> list[Setting]:
        """Return the host's buttons that let the computer play for someone who is away."""
        return [
            self._button(_("Let the computer play for {name}").format(name=name), actions.StandIn(n))
            for n, name, person in self._at.others
            if self._at.is_host and person.away and not (person.stand_in or person.reviewing)
        ]

    def _removals(self) -> Rows:
        """Return the host's row of buttons that remove computer players, if any can be removed."""
        at = self._at
        buttons = [
            self._button(_("Remove {name}").format(name=at.people[person][0]), actions.RemoveComputer(person))
            for person in at.snapshot.removable
        ]
        if buttons and not at.snapshot.standing:  # Until the game starts, their names go with their numbers.
            buttons = [self._button(_("Remove one"), actions.RemoveComputer(at.snapshot.removable[-1]))]
        return [(_("Computer players"), buttons)] if at.is_host and buttons else []

    def _toggle_invitation(self) -> None:
        self._inviting = not self._inviting
        self._draw()

    def _last_call(self) -> list[Setting]:
        standing = self._at.standing
        may = self._at.is_host and (standing.last is None or standing.last > standing.number + 1)
        if may and self._presenter.spec.last_call:
            return [self._button(_("Call the last hand"), actions.CallLastRound())]
        return []

    def _leave(self) -> list[Setting]:
        """Return the button for leaving, or once it has been tapped, the two that ask whether to."""
        ask, alone = partial(setattr, self, "_leaving"), self._at.snapshot.alone
        if not self._leaving:
            return [Setting(_("Give up") if alone else _("Leave the table"), partial(ask, True), key="leave")]
        sure = self._button(_("Yes, give up") if alone else _("Yes, leave"), actions.Leave())
        return [Setting(_("Keep playing"), partial(ask, False), key="leave"), sure]

    def _button(self, label: str, what: Any) -> Setting:
        """Make a button that sends `what` to the controller."""
        return Setting(label, partial(self._panel.interrupt, what))

    def _look_back_html(self) -> str:
        """Return HTML for the last trick, or for the last hand in a game without tricks. It may be empty."""
        if last_trick := self._presenter.last_trick:
            return last_trick.draw(*self._at.seen[:2]) if self._at.snapshot.view else ""
        return markup.paragraph(self._previous_round, _("Previous hand") + ":") if self._previous_round else ""

    def _look_back(self) -> None:
        self._looking_back = not self._looking_back
        self._draw()

    def _prefer(self, **change: Any) -> None:
        self._coach.preferences = preferences.change(self._panel.game, self._preferences, **change)
        hand_is_over = self._at.snapshot.view.turn is None
        if ("ring" in change and self._at.to_move) or ("coach" in change and hand_is_over):
            self._panel.interrupt(None)

    def _pick(self, person: int) -> None:
        """Note a tap on a person. A tap on a second person swaps their seats."""
        first = self._picked
        self._picked = person if first is None else None
        if first is not None and first != person:
            self._panel.interrupt(actions.Swap(first, person))
