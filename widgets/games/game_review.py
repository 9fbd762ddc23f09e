"""Stepping through a played game, while its decisions are graded in the background."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from cards.errors import Refusal
from cards.pausing import Pausable
from cards.reasons import Reason, because
from cards.review import Decision, steps
from cards.study import Study
from cards.transcript import Transcript
from cardschool.runtime import Pending
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.games import bookmark_controls, coach
from widgets.games.review_summary import summary
from widgets.lessons import feedback, quiz, sharing, show_me
from widgets.presenter import GamePresenter, plates
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, start_in_background, wait_for
from widgets.ui.setting_rows import Rows, Setting

REVIEW, NEXT, AGAIN = because("review-game"), because("next-decision"), because("try-it-again")
EARLIER, LATER = because("move-back"), because("move-forward")
CLOSE, STOP, RESUME, BACK = map(because, ("close-review", "stop-grading", "resume-grading", "back-to-review"))


Where = tuple[int, int | None]
"""A place in a review: the person under review, and the moment on show (None for their first decision)."""
Watch = Callable[[], tuple[Reason | None, Pending[Any] | None]]
"""Returns any notice to show the reader, and the next change that may alter it."""


def review(
    panel: Panel,
    presenter: GamePresenter,
    transcript: Transcript,
    where: Where,
    keep: Callable[[Where], None],
    watch: Watch = lambda: (None, None),
) -> Script[None]:
    """Show a game's review, starting at `where`, until the learner closes it. `keep` is told where they are."""
    person: int | None = where[0]
    at = where[1]
    try:
        while person is not None:
            person = yield from _Review(panel, presenter, Study(transcript, person), at, keep, watch).run()
            at = None
    finally:
        panel.frame = lambda prompt: prompt
    panel.clear()


class _Review:
    """The review of one person's decisions in a game."""

    def __init__(
        self,
        panel: Panel,
        presenter: GamePresenter,
        study: Study,
        at: int | None,
        keep: Callable[[Where], None],
        watch: Watch,
    ) -> None:
        self._named_seat = bool(study.transcript.names[study.person])
        presenter = presenter.looking_on() if self._named_seat else presenter
        self._panel, self._presenter, self._study, self._keep, self._watch = panel, presenter, study, keep, watch
        self._names = plates(study.transcript.names)
        self._at = next(iter(study.choices), 0) if at is None else at
        self._grading: tuple[int, Pending[Decision[Any, Any]]] | None = None
        self._subject: show_me.Subject | None = None
        self._stopped = False
        self._shown = object()
        """What the table was last drawn from, so that it is not drawn again for nothing."""
        self._download = presenter.game_files.download(study.transcript) if presenter.game_files else ""
        self._all_cards_shown = False
        self._bookmarks = bookmark_controls.in_study(panel.game, study)

    def run(self) -> Script[int | None]:
        """Run the review until it is closed. Return the next person to review, if the learner chooses one."""
        panel, study = self._panel, self._study
        panel.settings.show(self._rows)
        refusal: Reason | None = None
        while True:
            yield from self._keep_grading()
            self._keep((study.person, self._at))
            notice, news = self._watch()
            self._show(refusal or notice)
            refusal = None
            later = [number for number in study.choices if number > self._at]
            moves = {EARLIER: self._at - 1, LATER: self._at + 1}
            controls = [NEXT] if later else []
            controls += [step for step, to in moves.items() if 0 <= to < len(study.moments)]
            if self._at in study.graded:
                controls.append(AGAIN)
            controls += show_me.offer(self._subject)
            if study.ungraded:
                controls.append(RESUME if self._stopped else STOP)
            pressed = yield Ask(controls=[*controls, CLOSE], wake=[self._grading and self._grading[1], news])
            match pressed:
                case ("person", int(person)):
                    return person
                case ("go", int(number)):
                    self._at = number
                case ("again", int(number)):
                    self._at, pressed = number, AGAIN
                case ("open",):
                    self._all_cards_shown = not self._all_cards_shown
                    self._shown = None
                case ("mark",):
                    try:
                        self._bookmarks = bookmark_controls.toggle(panel.game, study, self._at, self._bookmarks)
                    except Refusal as full:
                        refusal = full.reason
            if pressed == CLOSE:
                return None
            if pressed == NEXT:
                self._at = later[0]
            elif pressed in moves:
                self._at = moves[pressed]
            elif pressed in (STOP, RESUME):
                self._stopped = pressed == STOP
            elif pressed == AGAIN:
                yield from self._try_again()
            elif pressed == show_me.SHOW_ME:
                yield from show_me.show(panel, self._subject)

    def _keep_grading(self) -> Script[None]:
        """Collect any finished grade, and start on the next decision.

        The decision on show goes first, even when grading of the rest is stopped.
        """
        study = self._study
        while True:
            if self._grading and not self._grading[1].done() and self._panel.watched:
                return
            if self._grading:
                study.graded[self._grading[0]] = yield from wait_for(self._grading[1])
            waiting = [] if self._stopped else study.ungraded
            if self._at in study.ungraded:
                waiting = [self._at]
            self._grading = None
            if waiting:
                self._grading = waiting[0], start_in_background(Pausable(partial(study.judge, waiting[0])))
            if self._grading is None or self._panel.watched:
                return

    def _show(self, notice: Reason | None) -> None:
        """Draw the current moment, with `notice` ahead of the prompt."""
        panel, study = self._panel, self._study
        moment, decision = study.moments[self._at], study.graded.get(self._at)
        said = [because("record-comment", text=text) for text in study.transcript.comments(moment)]
        if self._named_seat and decision:
            said.append(because("you-means", who=self._names[study.person]))
        comments = "".join(markup.paragraph([each]) for each in said)
        entry = study.transcript.entries[moment.deal]
        order = study.transcript.people_by_seat(moment.deal)
        people = [self._names[person] for person in order]
        named = self._names_with_you()
        open_review = self._presenter.open_review
        sheet = open_review.sheet(entry.state, [named[person] for person in order]) if open_review else ""
        noticed = study.transcript.habits_noticed(moment) if decision else []
        comments += coach.habits_in_words(noticed, people, moment.view.seat)
        more = sheet + summary(study, self._hand_name) + self._download
        recipe = study.transcript.recipe(moment) if moment.whole and moment.mover == study.person else None
        panel.aside(
            sharing.to_board(panel.game, recipe) + markup.note(comments) + markup.note(more) + markup.TOOLS_FIRST
        )
        if self._shown == (self._at, decision is None, notice):
            return
        self._shown = self._at, decision is None, notice
        panel.frame = lambda prompt: because("both", first=notice, second=prompt) if notice else prompt
        panel.link(sharing.to_decision(panel.game, recipe if moment.is_choice else None))
        fault = entry.fault if moment.mover is None else None
        hands_scored = moment.deal + 1 if moment.mover is None else moment.deal
        totals_by_person = study.transcript.totals(hands_scored)
        totals = [totals_by_person[person] for person in order]
        marks: dict[Hashable, Mark] = {moment.move: Mark.PICKED} if moment.mover == study.person else {}
        if decision:
            sound = decision.advice.best if decision.grade.is_fault else moment.move
            marks = {moment.move: Mark.WRONG, sound: Mark.RIGHT}
        table = self._presenter.looking_back(moment.view, people, totals)
        if self._all_cards_shown and open_review:
            states = [*(at for at, _move in steps(entry.state.start, entry.state.moves)), entry.state]
            table = open_review.face_up(table, states[moment.step], moment.view.seat, entry.unknown)
        panel.show(table, marks)
        called = self._presenter.called(table)
        self._subject = show_me.Subject(decision.advice, decision.move, called) if decision else None
        if moment.mover is None:
            kind = "review-deal-ends" if moment.view.turn is None else "review-record-stops"
            panel.prompt(because("review-record-fails" if fault else kind, deal=self._hand_name(moment.deal)))
        else:
            kind = "review-hidden-move" if moment.move is None else "review-move"
            is_learner = moment.mover == study.person and not self._named_seat
            who = _("You") if is_learner else self._names[moment.mover]
            panel.prompt(because(kind, deal=self._hand_name(moment.deal), who=who, move=moment.move))
        if decision and decision.grade.is_fault:
            panel.tell(Tone.WRONG, *coach.fault(decision, called))
        elif decision:
            idea, more = feedback.about(decision.advice, decision.move, called)
            panel.tell(Tone.RIGHT, idea, names.name(decision.grade) + ".", more)
        elif fault:
            panel.tell(Tone.NOTE, [fault])
        elif moment.is_choice:
            panel.tell(Tone.NOTE, [because("grading")])
        elif news := self._presenter.news(moment.view, people):
            panel.tell(Tone.NOTE, news)
        else:
            panel.clear_feedback()

    def _hand_name(self, deal: int) -> Reason:
        return because(self._presenter.numbered, number=deal + 1)

    def _try_again(self) -> Script[None]:
        """Pose the decision on show as an exercise."""
        panel, study = self._panel, self._study
        panel.settings.show(tuple)
        panel.aside("")
        moment = study.moments[self._at]
        exercise = study.transcript.exercise(moment, study.graded[self._at].advice)
        yield from quiz.quiz(panel, replace(exercise, recipe=study.transcript.recipe(moment)), BACK, source=None)
        panel.settings.show(self._rows)
        self._shown = None

    def _rows(self) -> Rows:
        study, at = self._study, self._at

        def sends(*news: object) -> Callable[[], None]:
            return partial(self._panel.interrupt, news)

        earlier = max((number for number in study.choices if number < at), default=None)
        next_deal = next((n for n, moment in enumerate(study.moments) if n > at and not moment.step), None)
        tools = [
            Setting(_("Previous decision"), sends("go", earlier), enabled=earlier is not None, to_the_table=True),
            Setting(
                say(self._presenter.next_deal), sends("go", next_deal), enabled=next_deal is not None, to_the_table=True
            ),
            Setting(_("Show all cards"), sends("open"), self._all_cards_shown, to_the_table=True),
            Setting(_("Bookmark"), sends("mark"), at in self._bookmarks),
        ]
        marks = [
            Setting(say(bookmark_controls.title(self._presenter, mark)), sends("go", number), to_the_table=True)
            for number, mark in self._bookmarks.items()
        ]
        costliest = []
        for rank, number in enumerate(study.costliest(), 1):
            decision, deal = study.graded[number], self._hand_name(study.moments[number].deal)
            caption = because("costly", rank=rank, deal=deal, move=decision.move)
            buttons = [
                Setting(_("Show"), sends("go", number), to_the_table=True),
                Setting(say(AGAIN), sends("again", number), to_the_table=True),
            ]
            costliest.append((say(caption), buttons))
        people = [
            Setting(name, sends("person", person), person == study.person, to_the_table=True)
            for person, name in enumerate(self._names_with_you())
        ]
        bookmarks = [(_("Bookmarks"), marks)] if marks else []
        return [("", tools), *bookmarks, *costliest, (_("Whose decisions"), people)]

    def _names_with_you(self) -> list[str]:
        """Return everyone's name. The person who is being reviewed is "You", unless the record names them."""
        you = None if self._named_seat else self._study.person
        return [_("You") if person == you else name for person, name in enumerate(self._names)]
