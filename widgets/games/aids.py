"""What lies under a game's table: notes on how it stands, the learner's aids, and the host's buttons."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cards.reasons import Reason, because
from cardschool.progress import preferences
from cardschool.saved.preferences import PACES, GamePreferences
from cardschool.tables import actions
from cardschool.words.language import _
from widgets.games.coach import Coach
from widgets.games.seating import GoTo, Seated, invitation
from widgets.presenter import GamePresenter
from widgets.ui import display, markup
from widgets.ui.panel import Panel
from widgets.ui.setting_rows import FOLD, Rows, Setting

HINT = because("hint")


class Aids:
    _at: Seated

    def __init__(self, panel: Panel, presenter: GamePresenter, coach: Coach) -> None:
        self._panel, self._presenter, self._coach = panel, presenter, coach
        self._leaving = self._looking_back = False
        self._previous_round: Sequence[Reason] = ()
        self._picked: int | None = None

    @property
    def _wishes(self) -> GamePreferences:
        return self._coach.wishes

    @property
    def pace(self) -> float:
        return self._wishes.pace if self._at.snapshot.alone else 1

    def show(self, at: Seated) -> None:
        if at.snapshot.view and at.snapshot.view.turn is None:
            self._looking_back, self._previous_round = False, self._presenter.news(*at.seen[:2])
        elif self._looking_back and self._at.to_move and self._at.snapshot.step != at.snapshot.step:
            self._looking_back = False  # It lies over the table, so the learner's move puts it away.
        self._at = at
        self._tell()

    def _tell(self) -> None:
        at, table, told = self._at, self._at.snapshot, []
        if (standing := table.standing) and standing.last != 1:
            deal = because(self._presenter.numbered, number=standing.number)
            told.append(because("deal-of" if standing.last else "deal-now", deal=deal, last=standing.last))
        told += at.absences() if table.you is not None else []
        told += [because("you-are-host")] * (bool(standing) and at.is_host and not table.alone)
        told += [because("other-seat-is-kept")] * bool(table.other_table) + [because("table-not-saved")] * (
            not table.saved
        )
        notes = markup.paragraph(told)
        if standing and (rules := self._presenter.spec.house_rules_in(at.setup)):
            notes += markup.folded(_("This table’s rules"), markup.house_rules(rules))
        if table.you is not None:
            notes = f'<div class="cs-seated">{"" if standing else invitation(table.table)}{notes}</div>'
        past = f'<div class="cs-past" role="status">{self._past()}</div>' if self._looking_back and self._past() else ""
        self._panel.aside(markup.note(notes) + past + ("" if table.alone else markup.address(table=table.table)))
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
        speeds = zip((_("Slow"), _("Normal"), _("Fast")), PACES, strict=True)
        paces = [Setting(name, partial(self._prefer, pace=pace), pace == self._wishes.pace) for name, pace in speeds]
        between = table.view.turn is None
        last_call = [] if table.scored else self._last_call()
        at_hand = [*(last_call if between else ()), *self._help(between), *self._stand_ins(), *elsewhere]
        return [
            ("", at_hand),
            FOLD,
            *[(_("Help"), self._coaching())] * table.hints,
            *[(_("Speed"), paces)] * table.alone,
            (_("Cards and sounds"), display.switches(self._presenter.offers_four_colors, self._panel.redraw)),
            *[(_("This game"), [*self._leave(), *(() if between else last_call)])] * (not table.scored),
        ]

    def _help(self, between: bool) -> list[Setting]:
        at, presenter = self._at, self._presenter
        ringed = self._wishes.ring and presenter.spec.suggests_move(at.snapshot.view)
        hint = Setting(_("Hint"), partial(self._panel.interrupt, HINT), enabled=at.to_move and not ringed)
        name = _("Last trick") if presenter.last_trick else _("Previous hand")
        back = Setting(name, self._look_back, self._looking_back, bool(self._past()))
        offered = [hint] if at.snapshot.hints and not between else []
        if presenter.last_trick or (presenter.spec.last_call and not between):
            offered.append(back)
        return offered

    def _coaching(self) -> list[Setting]:
        wishes = self._wishes
        coach = Setting(_("Coach"), partial(self._prefer, coach=not wishes.coach), wishes.coach)
        ring = Setting(_("Suggest calls"), partial(self._prefer, ring=not wishes.ring), wishes.ring)
        return [coach, ring] if self._presenter.spec.suggestions else [coach]

    def _stand_ins(self) -> list[Setting]:
        return [
            self._sends(_("Let the computer play for {name}").format(name=name), actions.StandIn(n))
            for n, name, each in self._at.others
            if self._at.is_host and each.away and not (each.stand_in or each.reviewing)
        ]

    def _last_call(self) -> list[Setting]:
        standing = self._at.standing
        may = self._at.is_host and (standing.last is None or standing.last > standing.number + 1)
        if may and self._presenter.spec.last_call:
            return [self._sends(_("Call the last hand"), actions.CallLastRound())]
        return []

    def _leave(self) -> list[Setting]:
        ask, alone = partial(setattr, self, "_leaving"), self._at.snapshot.alone
        if not self._leaving:
            return [Setting(_("Give up") if alone else _("Leave the table"), partial(ask, True), key="leave")]
        sure = self._sends(_("Yes, give up") if alone else _("Yes, leave"), actions.Leave())
        return [Setting(_("Keep playing"), partial(ask, False), key="leave"), sure]

    def _sends(self, label: str, what: Any) -> Setting:
        return Setting(label, partial(self._panel.interrupt, what))

    def _past(self) -> str:
        """HTML: the last trick, or in a game without tricks how the last round went; empty while there is none."""
        if last_trick := self._presenter.last_trick:
            return last_trick.draw(*self._at.seen[:2]) if self._at.snapshot.view else ""
        return markup.paragraph(self._previous_round, _("Previous hand") + ":") if self._previous_round else ""

    def _look_back(self) -> None:
        self._looking_back = not self._looking_back
        self._tell()

    def _prefer(self, **change: Any) -> None:
        self._coach.wishes = preferences.change(self._panel.game, self._wishes, **change)
        if "ring" in change and self._at.to_move:
            self._panel.interrupt(None)

    def _pick(self, person: int) -> None:
        first, self._picked = self._picked, person if self._picked is None else None
        if first is not None and first != person:
            self._panel.interrupt(actions.Swap(first, person))
