"""The screens of a Euchre night: starting it, entering scores, changing who plays, printing, and the big screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cards.errors import Refusal
from cards.euchre.diagram import Diagram
from cards.euchre.night.evening import Evening
from cards.reasons import Reason, because
from cardschool import saved
from cardschool.progress import learner
from cardschool.runtime import request
from cardschool.saved.declaration import ChangedElsewhere
from cardschool.words.language import _
from widgets.euchre.organizer import results_file, sheets
from widgets.euchre.organizer.score_form import ScoreForm
from widgets.games.saved_work import until_readable
from widgets.ui import fields, markup, name_lists
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, run_in_background, timer
from widgets.ui.setting_rows import Rows, Setting

SEAT, CLASS_LIST, SAVE, ERASE = map(because, ("night-seat", "night-class-list", "night-save", "night-erase"))
NEXT, PREVIOUS, BACK = map(because, ("night-next-round", "night-previous-round", "night-back"))
THIS_ROUND, NEXT_ROUND = because("night-from-this-round"), because("night-from-next-round")
START_OVER = because("night-start-over")
_USUAL_ROUNDS = (4, 5, 6, 7, 8, 9, 10, 11, 12, 15)
_LOOK_EVERY = 3
"""The seconds between the big screen's looks for scores that another tab has saved."""
_SIGNING_UP, _OVERVIEW, _BIG_SCREEN = "cs-signing-up", "cs-night-overview", "cs-big-screen"
"""The CSS classes of the screens that are laid out in ways of their own."""


class NightPage:
    """Runs the page. The evening is read again before each screen, and every change to it is saved at once."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._evening = Evening()
        self._looking_back = 0
        """How many rounds before the current one the screen shows."""
        self._trouble: Reason | None = None

    def script(self) -> Script[None]:
        self._panel.show(Diagram())
        screen = self._big_screen if request.current().argument("show") == "standings" else self._round
        while True:
            yield from self._read()
            try:
                chosen = yield from (screen() if self._evening.names else self._sign_up())
            except Refusal as refusal:
                chosen, self._trouble = None, refusal.reason
            screen = chosen or self._round

    def _read(self) -> Script[None]:
        self._evening = yield from until_readable(self._panel, partial(learner.current().read, saved.EUCHRE_NIGHT))

    def _save(self, evening: Evening) -> None:
        learner.current().change(saved.EUCHRE_NIGHT, self._evening, evening)

    def _plan_and_save(self, plan: Callable[[], Evening]) -> Script[None]:
        self._panel.tell(Tone.NOTE, [because("night-planning")])
        self._save((yield from run_in_background(plan)))

    def _show(self, prompt: Reason, html: str = "", look: str = "") -> None:
        """Clear the panel for a new screen. If the last change was refused, say why."""
        self._panel.clear()
        self._panel.prompt(prompt)
        self._fill(html, look)
        if self._trouble:
            self._panel.tell(Tone.WRONG, [self._trouble])
        self._trouble = None

    def _fill(self, html: str, look: str = "") -> None:
        address = markup.address(show="standings") if look == _BIG_SCREEN else markup.address()
        self._panel.aside(f'<div class="cs-night {look}">{address}{html}</div>')

    def _sign_up(self) -> Script[None]:
        panel, box = self._panel, fields.lines(_("The players’ names, one on each line"))
        choices = {"rounds": 8, "fixed_partners": False}

        def option(label: str, **change: int) -> Setting:
            return Setting(label, partial(choices.update, change), choices | change == choices)

        def rows() -> Rows:
            partners = [option(_("Change every round"), fixed_partners=False), option(_("Fixed"), fixed_partners=True)]
            self._fill(
                markup.paragraph([because("night-fixed-partners")]) if choices["fixed_partners"] else "", _SIGNING_UP
            )
            return [(_("Rounds"), [option(str(n), rounds=n) for n in _USUAL_ROUNDS]), (_("Partners"), partners)]

        self._show(because("night-intro"), look=_SIGNING_UP)
        panel.fields(box)
        panel.settings.show(rows)
        students = name_lists.of_the_class().values()
        while True:
            if (yield Ask(controls=[SEAT, CLASS_LIST] if students else [SEAT])) == CLASS_LIST:
                box.value = "\n".join(students)
                continue
            is_fixed = bool(choices["fixed_partners"])
            try:
                names = name_lists.read(box.value, in_pairs=is_fixed)
                yield from self._plan_and_save(partial(Evening.start, names, choices["rounds"], is_fixed))
                return
            except ChangedElsewhere:
                raise
            except Refusal as refusal:
                panel.tell(Tone.WRONG, [refusal.reason])

    def _round(self) -> Script["Screen | None"]:
        """Show a round's tables and the standings. Return the screen to show next, if it is another one."""
        evening = self._evening
        round = max(0, evening.current - self._looking_back)
        is_last = round == len(evening.rounds) - 1
        self._show(_heading(evening, round), sheets.tables(evening, round) + sheets.ranking(evening), _OVERVIEW)
        self._panel.settings.show(self._tools)
        buttons = {
            because("night-table-done" if evening.score(round, table) else "night-table", number=table + 1): table
            for table in range(len(evening.rounds[round].tables))
        }
        controls = [*([] if is_last else [NEXT]), *([PREVIOUS] if round else [])]
        pressed = yield Ask(list(buttons), controls)
        if pressed in buttons:
            return partial(self._score, round, buttons[pressed], evening)
        if pressed not in (NEXT, PREVIOUS):
            chosen: Screen = pressed
            return chosen
        wanted = round + 1 if pressed == NEXT else round - 1
        # Going back from a round that has no scores takes its start back too, because it may have been a slip.
        if round == evening.current and (pressed == NEXT or not evening.has_scores(round)):
            self._save(replace(evening, current=wanted))
            self._looking_back = 0
        else:
            self._looking_back = evening.current - wanted
        return None

    def _tools(self) -> Rows:
        def tool(label: str, screen: "Screen") -> Setting:
            return Setting(label, partial(self._panel.interrupt, screen), to_the_table=True)

        people = [tool(_("Someone arrives"), self._arrival), tool(_("Someone leaves"), self._departure)]
        showing = [
            tool(_("Big screen"), self._big_screen),
            tool(_("Table assignments"), partial(self._paper, sheets.assignments)),
            tool(_("Score cards"), partial(self._paper, sheets.score_cards)),
            tool(_("Download results"), self._download),
        ]
        evening = [tool(_("Add a round"), self._another_round), tool(_("Start a new evening"), self._start_over)]
        return [(_("Players"), people), (_("Show and print"), showing), (_("This evening"), evening)]

    def _score(self, round: int, table: int, as_shown: Evening) -> Script[None]:
        """Let the organizer type a table's score. `as_shown` is the evening in which they tapped that table."""
        if as_shown.rounds != self._evening.rounds:
            raise ChangedElsewhere
        evening, form = self._evening, ScoreForm(self._evening, round, table)
        self._show(because("night-enter-score", number=table + 1, round=round + 1))
        self._panel.fields(*form.boxes)
        controls = [SAVE, BACK, ERASE] if evening.score(round, table) else [SAVE, BACK]
        while (pressed := (yield Ask(controls=controls))) != BACK:
            try:
                score = form.read() if pressed == SAVE else None
            except Refusal as refusal:
                self._panel.tell(Tone.WRONG, [refusal.reason])
                continue
            self._save(evening.with_score(round, table, score))
            return

    def _arrival(self) -> Script[None]:
        evening = self._evening
        self._show(because("night-which-team-came" if evening.fixed_partners else "night-who-came"))
        box = fields.line(_("Their names, with commas between them"))
        self._panel.fields(box)
        while (first_round := (yield from self._ask_from_which_round())) is not None:
            try:
                if not (names := name_lists.read(box.value, evening.fixed_partners)):
                    raise Refusal(because("name-is-empty"))
                return (yield from self._plan_and_save(partial(evening.joined_by, names, first_round)))
            except ChangedElsewhere:
                raise
            except Refusal as refusal:
                self._panel.tell(Tone.WRONG, [refusal.reason])

    def _departure(self) -> Script[None]:
        evening = self._evening
        self._show(because("night-who-leaves"))
        in_order = sorted(evening.present, key=lambda player: evening.names[player].casefold())
        players = {because("as-told", text=evening.names[player]): player for player in in_order}
        if (pressed := (yield Ask(list(players), [BACK]))) == BACK:
            return
        player = players[pressed]
        leaving = sheets.team(evening, (player, player ^ 1)) if evening.fixed_partners else evening.names[player]
        self._show(because("night-leaves-when", who=leaving))
        if (first_round := (yield from self._ask_from_which_round())) is not None:
            yield from self._plan_and_save(partial(evening.left_by, player, first_round))

    def _ask_from_which_round(self) -> Script[int | None]:
        """Ask when a change of players takes effect. A round that has a score is never changed."""
        current = self._evening.current
        offered = {NEXT_ROUND: current + 1}
        if not self._evening.has_scores(current):
            offered[THIS_ROUND] = current
        return offered.get((yield Ask(controls=[*offered, BACK])))

    def _another_round(self) -> Script[None]:
        yield from self._plan_and_save(self._evening.with_another_round)

    def _paper(self, write: Callable[[Evening], str]) -> Script[None]:
        paper = f'{fields.print_button(_("Print"))}<div class="cs-paper">{write(self._evening)}</div>'
        self._show(because("night-print"), paper)
        yield Ask(controls=[BACK])

    def _download(self) -> Script[None]:
        content, now = results_file.write(self._evening), learner.current().now()
        self._show(because("night-download"), fields.download(_("Save the file"), "euchre-night.csv", content, now))
        yield Ask(controls=[BACK])

    def _start_over(self) -> Script[None]:
        link = fields.download(_("Download results"), "euchre-night.csv", results_file.write(self._evening))
        self._show(because("night-sure-to-start-over"), link)
        if (yield Ask(controls=[BACK, START_OVER])) == START_OVER:
            self._save(Evening())
            self._looking_back = 0

    def _big_screen(self) -> Script[None]:
        """Show the current round and the standings in large type, and keep them up to date."""
        self._panel.clear()
        while (evening := self._evening).names:
            self._panel.prompt(because("night-round", number=evening.current + 1, count=len(evening.rounds)))
            html = sheets.tables(evening, evening.current) + sheets.short_ranking(evening)
            self._fill(html, _BIG_SCREEN)
            if (yield Ask(controls=[BACK], wake=[timer(_LOOK_EVERY)])) == BACK:
                return
            yield from self._read()


Screen = Callable[[], Script["Screen | None"]]
"""Shows one screen, and returns the one to show next. None means the round's own screen."""


def _heading(evening: Evening, round: int) -> Reason:
    """Say which round this is, and what there is to do. A score that is missing from an earlier round comes first."""
    named = because("night-round", number=round + 1, count=len(evening.rounds))
    if unfinished := [earlier for earlier in range(round) if evening.unscored(earlier)]:
        to_do = because("night-score-is-missing", number=unfinished[0] + 1)
    elif evening.unscored(round):
        to_do = because("night-tap-a-table")
    else:
        to_do = because("night-is-over" if round == len(evening.rounds) - 1 else "night-round-is-over")
    return because("both", first=named, second=to_do)
