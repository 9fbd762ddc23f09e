"""What lies under a game's table: notes on how it stands, the learner's aids, and the host's buttons."""

from functools import partial
from typing import Any

from cards.reasons import because
from cardschool.progress import preferences
from cardschool.tables import actions
from cardschool.words.language import _
from widgets import markup
from widgets.games.coach import Coach
from widgets.games.seating import GoTo, Seated, invitation
from widgets.panel import Panel
from widgets.presenter import Presenter
from widgets.settings import Rows, Setting

HINT = because("hint")


class Aids:
    def __init__(self, panel: Panel, presenter: Presenter, coach: Coach) -> None:
        self._panel, self._presenter, self._coach, self._wishes = panel, presenter, coach, coach.wishes
        self._leaving = self._last_trick = False
        self._picked: int | None = None

    @property
    def pace(self) -> float:
        return self._wishes.pace if self._at.snapshot.alone else 1

    def show(self, at: Seated) -> None:
        self._at, table, told = at, at.snapshot, []
        if standing := table.standing:
            deal = because(self._presenter.numbered, number=standing.number)
            told.append(because("deal-of" if standing.last else "deal-now", deal=deal, last=standing.last))
        told += at.absences() if table.you is not None else []
        told += [because("you-are-host")] * (bool(standing) and at.is_host and not table.alone)
        told += [because("other-seat-is-kept")] * bool(table.other_table) + [because("table-not-saved")] * (
            not table.saved
        )
        notes = markup.paragraph(told)
        if table.you is not None:
            notes = f'<div class="cs-seated">{"" if standing else invitation(table.table)}{notes}</div>'
        trick = self._trick() * self._last_trick
        self._panel.aside(markup.note(notes) + trick + ("" if table.alone else markup.address(table=table.table)))
        self._panel.settings.show(self._rows)

    def _rows(self) -> Rows:
        at, table = self._at, self._at.snapshot
        elsewhere = [self._sends(_("Go to my other table"), GoTo(table.other_table))] * bool(table.other_table)
        if table.you is None:
            return [("", elsewhere)]
        if table.standing is None or table.standing.over:
            swaps = [Setting(name, partial(self._pick, n), n == self._picked) for n, (name, _) in enumerate(at.people)]
            arranging = [(_("Tap two people to swap their seats"), swaps)] * (at.is_host and not table.standing)
            return [
                *arranging,
                ("", [*elsewhere, *[self._sends(_("Leave the table"), actions.Leave())] * (not table.alone)]),
            ]
        speeds = zip((_("Slow"), _("Normal"), _("Fast")), preferences.PACES, strict=True)
        paces = [Setting(name, partial(self._prefer, pace=pace), pace == self._wishes.pace) for name, pace in speeds]
        this_game = [*self._hosting() * at.is_host, *elsewhere, *self._leave()]
        return [("", self._help()), *[(_("Speed"), paces)] * table.alone, (_("This game"), this_game)]

    def _help(self) -> list[Setting]:
        at, wishes, presenter = self._at, self._wishes, self._presenter
        ringed = wishes.ring and presenter.suggests(at.snapshot.view)
        hint = Setting(_("Hint"), partial(self._panel.interrupt, HINT), enabled=at.to_move and not ringed)
        coach = Setting(_("Coach"), partial(self._prefer, coach=not wishes.coach), wishes.coach)
        ring = Setting(_("Suggest calls"), partial(self._prefer, ring=not wishes.ring), wishes.ring)
        trick = Setting(_("Last trick"), self._toggle_last_trick, self._last_trick, bool(self._trick()))
        advised = [hint, coach, *[ring] * presenter.has_suggestions]
        return [*advised * at.snapshot.hints, *[trick] * presenter.has_last_trick]

    def _hosting(self) -> list[Setting]:
        away = ((n, name) for n, name, each in self._at.others if each.away and not (each.stand_in or each.reviewing))
        found = [
            self._sends(_("Let the computer play for {name}").format(name=name), actions.StandIn(n)) for n, name in away
        ]
        standing = self._at.standing
        if self._presenter.has_last_call and (standing.last is None or standing.last > standing.number + 1):
            found.append(self._sends(_("Call the last round"), actions.CallLastRound()))
        return found

    def _leave(self) -> list[Setting]:
        ask, alone = partial(setattr, self, "_leaving"), self._at.snapshot.alone
        if not self._leaving:
            return [Setting(_("Give up") if alone else _("Leave the table"), partial(ask, True))]
        sure = self._sends(_("Yes, give up") if alone else _("Yes, leave"), actions.Leave())
        return [Setting(_("Play on"), partial(ask, False)), sure]

    def _sends(self, label: str, what: Any) -> Setting:
        return Setting(label, partial(self._panel.interrupt, what))

    def _trick(self) -> str:
        return self._presenter.last_trick(*self._at.seen[:2]) if self._at.snapshot.view else ""

    def _toggle_last_trick(self) -> None:
        self._last_trick = not self._last_trick
        self.show(self._at)

    def _prefer(self, **change: Any) -> None:
        vars(self._wishes).update(change)
        preferences.save(preferences.of_game(self._panel.game), self._wishes)
        if "ring" in change and self._at.to_move:
            self._panel.interrupt(None)

    def _pick(self, person: int) -> None:
        first, self._picked = self._picked, person if self._picked is None else None
        if first is not None and first != person:
            self._panel.interrupt(actions.Swap(first, person))
