"""An experiment at a table: predict, run trials, and watch the frequency settle."""

import csv
import io
from collections import Counter
from dataclasses import asdict, dataclass
from fractions import Fraction
from itertools import accumulate, islice, pairwise

from cards.chance import Chance, Seed
from cards.errors import Refusal
from cards.exercise import Typed
from cards.probability import figures
from cards.probability.experiments import BANK, Experiment, Trial, sample_chances
from cards.probability.figures import Worked
from cards.reasons import Reason, because
from cardschool.progress import learner
from cardschool.runtime import calls
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.lessons import class_calls
from widgets.probability.choosing import choose, event_of
from widgets.ui import charts, fields, markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, run_in_background
from widgets.ui.setting_rows import Rows, Setting

MOST_TRIALS, SIZES = 100_000, (10, 100)
PREDICT, CHANGE, JOIN = because("make-a-prediction"), because("change-the-experiment"), because("join-the-experiment")
EXACT, SAVE, AGAIN = because("show-exact"), because("save-trials"), because("start-again")
_BATCHES = {because("trials", count=count): count for count in (1, 10, 100, 10_000)}


@dataclass
class _State:
    """All that a reload needs, since the trials follow from the seed."""

    experiment: str
    seed: int = 0
    guess: float | None = None
    count: int = 0
    exact: bool = False
    size: int = SIZES[0]


class Bench:
    """One student's experiment: the prediction, the trials and their charts."""

    def __init__(self, panel: Panel, first: Experiment, seed: Seed, follows: bool) -> None:
        """With no seed, each student's trials differ. If `follows`, start with the class's experiment."""
        self._panel, self._chance, self._trials = panel, Chance(seed), list[Trial]()
        self._state = _State(**panel.place.state or {"experiment": str(first)})
        if follows and (theirs := self._class_experiment()) and not self._state.count:
            self._state = _State(theirs)

    @property
    def _experiment(self) -> Experiment:
        return Experiment.read(self._state.experiment)

    def script(self) -> Script[None]:
        while True:
            pressed = yield from (self._predict() if self._state.guess is None else self._run())
            if pressed == CHANGE:
                self._state = _State(str((yield from choose(self._panel, self._experiment))))
            elif pressed == JOIN:
                self._state = _State(self._class_experiment() or self._state.experiment)
            elif pressed == AGAIN:
                self._state = _State(self._state.experiment)
            self._keep()

    def _keep(self) -> None:
        self._panel.place.keep(asdict(self._state), now=True)

    def _class_experiment(self) -> str:
        """Return the experiment that the teacher has set, or "" if there is none or it is this one."""
        pool = class_calls.ask(calls.ReadPool())
        return pool.set if pool and pool.set != self._state.experiment else ""

    def _predict(self) -> Script[Reason]:
        panel = self._panel
        panel.clear()
        panel.show(self._experiment.layout())
        panel.prompt(because("ask-a-prediction", event=event_of(self._experiment)))
        while True:
            controls = [PREDICT, CHANGE, JOIN] if self._class_experiment() else [PREDICT, CHANGE]
            pressed = yield Ask(controls=controls, typing=True)
            if not isinstance(pressed, Typed):
                return because(pressed.kind)
            try:
                self._state.guess, self._state.seed = float(figures.read_chance(pressed)), self._chance.seed()
                return PREDICT
            except Refusal as refusal:
                panel.tell(Tone.NOTE, [refusal.reason])

    def _run(self) -> Script[Reason]:
        panel, state, experiment = self._panel, self._state, self._experiment
        source = experiment.trials(Chance(state.seed))
        panel.prompt(because("run-how-many", event=event_of(experiment)))
        panel.settings.show(self._menu)
        self._trials = yield from run_in_background(lambda: list(islice(source, state.count)))
        while True:
            self._show()
            controls = [SAVE, AGAIN] if state.count > 0 else [AGAIN]
            if state.count > 0 and not state.exact:
                controls.insert(0, EXACT)
            if self._class_experiment():
                controls.append(JOIN)
            spent = [batch for batch, count in _BATCHES.items() if state.count + count > MOST_TRIALS]
            pressed = yield Ask(list(_BATCHES), controls, spent)
            panel.aside("")
            if pressed in (AGAIN, JOIN):
                return because(pressed.kind)
            if pressed == SAVE:
                link = fields.download(
                    _("Save the file"), f"{experiment.event}.csv", self._table(), learner.current().now()
                )
                panel.aside(markup.note(link))
            elif pressed in _BATCHES:
                self._add(list(islice(source, _BATCHES[pressed])))
            state.exact |= pressed == EXACT
            self._keep()

    def _add(self, batch: list[Trial]) -> None:
        self._trials += batch
        self._state.count = len(self._trials)
        results = "".join("01"[each.happened] for each in batch)
        if class_calls.ask(calls.AddTrials(self._state.experiment, results, self._state.guess or 0)):
            self._panel.aside(markup.note(markup.small_print([because("trials-are-pooled")])))

    def _menu(self) -> Rows:
        def pick(size: int) -> Setting:
            def action() -> None:
                self._state.size = size
                self._panel.interrupt(size)

            return Setting(str(size), action, size == self._state.size)

        return [(_("Trials per sample"), [*map(pick, SIZES)])] if self._state.count >= SIZES[0] else []

    def _show(self) -> None:
        state, trials = self._state, self._trials
        self._panel.show(self._experiment.layout(trials[-1] if trials else None))
        guessed = because("you-predicted", guess=state.guess)
        if not trials:
            return self._panel.tell(Tone.NOTE, [guessed])
        hits = list(accumulate(int(trial.happened) for trial in trials))
        exact = self._experiment.exact() if state.exact else None
        reasons = []
        if len(hits) < SIZES[0]:
            reasons.append(because("it-happened" if trials[-1].happened else "it-did-not-happen"))
        reasons.append(because("frequency-so-far", hits=hits[-1], count=len(hits), share=hits[-1] / len(hits)))
        if exact:
            reasons.append(because("exact-chance", figure=Worked(exact)))
        if len(hits) == MOST_TRIALS:
            reasons.append(because("no-more-trials"))
        points = [(count, hits[count - 1] / count) for count in charts.spaced(len(hits))]
        title = _("The line shows the relative frequency as the trials add up.") + " " + say(guessed)
        value = exact.value if exact else None
        both = charts.running(points, value, title, state.guess) + self._samples(hits, value)
        return self._panel.tell(Tone.NOTE, reasons, more=f'<div class="cs-charts">{both}</div>')

    def _samples(self, hits: list[int], exact: Fraction | None) -> str:
        size, ends = self._state.size, [0, *hits[self._state.size - 1 :: self._state.size]]
        if len(ends) < 2:
            return ""
        tally = Counter(after - before for before, after in pairwise(ends))
        reasons = [because("samples-run", size=size, least=min(tally), most=max(tally))]
        if self._experiment.event == BANK:
            ahead = sum(count for lost, count in tally.items() if 2 * lost < size)
            reasons.append(because("samples-ahead", ahead=ahead, count=tally.total()))
        caption = _(
            "Your trials are split into samples of {size}. Each bar shows how many samples had the event that number "
            "of times."
        ).format(size=size)
        expected = []
        if exact is not None:
            expected = [float(each) * tally.total() for each in sample_chances(exact.limit_denominator(10**6), size)]
            caption += " " + _("The dots show what you would expect from the exact probability.")
        if tally.total() > 1:
            caption = " ".join((caption, *map(say, reasons)))
        return charts.bars({str(times): tally[times] for times in range(size + 1)}, caption, expected)

    def _table(self) -> bytes:
        """Return the trials as CSV, with semicolons where a comma is the decimal sign, as spreadsheets expect."""
        point, text, hits = names.decimal(0.5, 1)[1], io.StringIO(), 0
        rows = csv.writer(text, delimiter=";" if point == "," else ",")
        rows.writerow(
            (_("Trial"), _("Cards drawn"), _("Dealer’s cards"), _("Happened"), _("Times so far"), _("Frequency so far"))
        )
        for number, trial in enumerate(self._trials, 1):
            hits += trial.happened
            cards = (" ".join(map(str, each)) for each in (trial.drawn, trial.dealers))
            rows.writerow((number, *cards, int(trial.happened), hits, f"{hits / number:.5f}".replace(".", point)))
        return text.getvalue().encode("utf-8-sig")
