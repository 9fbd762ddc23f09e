"""The coach at any table: hints, a grade for each decision, a remark after a mistake, and a verdict after a hand."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from cards.advice import Advice
from cards.exercise import Verdict
from cards.pausing import Pausable
from cards.reasons import Reason, because
from cards.review import Decision, Review
from cardschool import saved
from cardschool.games import GAMES
from cardschool.progress import learner, preferences
from cardschool.progress.records import GAME, HINTED, REPLAYED, Judging
from cardschool.runtime import Pending
from cardschool.saved.places import HelpShown
from cardschool.serialization import as_text
from cardschool.words import names
from cardschool.words.language import _
from widgets.games.seating import Seated
from widgets.lessons import feedback, recording
from widgets.lessons.show_me import Subject
from widgets.presenter import GamePresenter, Names
from widgets.table.marks import Mark, Marks
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Script, start_in_background, wait_for


class Coach:
    """Gives hints, and grades and records the learner's moves.

    It is given only the learner's own views. Where hints are not allowed, it is silent until the hand is over.
    """

    def __init__(self, panel: Panel, presenter: GamePresenter) -> None:
        self._panel, self._presenter = panel, presenter
        self.preferences = preferences.of_game(panel.game)
        self.hinted = ""
        """The step at which a hint was asked for."""
        self.remark: tuple[list[Reason], str, str] | None = None
        """What to say about the learner's last move if it was a mistake, as `Panel.tell` takes it."""
        self.subject: Subject | None = None
        """The move that the coach last spoke about, which the "Show me" button demonstrates."""
        self.faulted_view: Any = None
        """The decision that the last remark or verdict found fault with."""
        self._faulted: Subject | None = None
        self._advice: dict[Any, Pending[Advice[Any]]] = {}
        self._helped_with = ""
        """The last decision at which the advisor's move was shown on this page."""
        self._ungraded_move: tuple[Seated, str] | None = None

    def new_deal(self) -> None:
        """Forget the last hand's advice and remark."""
        self._advice, self.remark = {}, None

    def prepare(self, at: Seated) -> Script[Marks]:
        """Start working out the learner's best move. Return a mark that rings it, if they are to see one."""
        table = at.snapshot
        if not at.to_move:
            return {}
        thinking = self._pending_advice(at, table.moves, table.view)
        is_suggested = self.preferences.ring and self._presenter.spec.suggests_move(table.view)
        if table.hints and (self.hinted == table.step or is_suggested):
            self._note_help(at)
            return {(yield from wait_for(thinking)).best: Mark.SUGGESTED}
        return {}

    def speak(self, at: Seated) -> bool:
        """Show the hint or the remark, and return whether there was one."""
        self.subject = None
        hinted = at.to_move and at.snapshot.hints and self.hinted == at.snapshot.step
        if hinted:
            advice = self._advice[at.snapshot.view].result()
            self.subject = self._about(at, advice, advice.best)
            idea, more = feedback.about(*self.subject)
            self._panel.tell(
                Tone.NOTE, idea, _("Try {move}.").format(move=names.name(advice.best)), more + _noticed(at)
            )
        elif self.remark:
            self.subject = self._faulted
            self._panel.tell(Tone.WRONG, *self.remark)
        return bool(hinted or self.remark)

    def moved(self, at: Seated, move: str) -> None:
        """Remember the learner's move, for `judge` to grade."""
        self._ungraded_move, self.remark = (at, move), None

    def judge(self) -> Script[None]:
        """Grade and record the move that the learner has just made, if there is one.

        For a remark, a table alone goes back to where the move was made. One with friends cannot wait for that.
        """
        if self._ungraded_move is None:
            return
        at, move = self._ungraded_move
        self._ungraded_move = None
        view = at.snapshot.view
        if len(view.legal_moves()) > 1:
            if not self._pending_advice(at, at.snapshot.moves, view).done():
                self._panel.prompt(because("grading"))  # Otherwise the page would still be asking for the move.
            decision = yield from self._decision(at, at.snapshot.moves, view, move)
            verdict = Verdict(not decision.grade.is_fault, (), decision.grade, loss=decision.option.loss)
            aid = REPLAYED if at.snapshot.replayed else ""
            if self._was_helped(at):
                aid = HINTED
            details: Any = {
                "best": str(decision.advice.best),
                "aid": aid,
                "judged": as_text(judging(at, at.snapshot.moves)),
            }
            recording.note(self._panel, GAME, *at.setup.topic(decision), view, move, verdict, **details)
            if decision.grade.is_fault and self.preferences.coach and at.snapshot.hints:
                self._faulted = self._about(at, decision.advice, decision.move)
                self.faulted_view = view
                reasons, heading, more = fault(decision, self._faulted.called)
                if at.snapshot.alone:
                    self._panel.show(self._presenter.table(*at.seen), {decision.move: Mark.WRONG})
                self.remark = [because("about-your-move", move=decision.move), *reasons], heading, more + _noticed(at)

    def verdict(self, at: Seated) -> Script[str]:
        """Return HTML with the hand's costliest decision, and its result split into cards, skill and luck.

        At a table that is for fun, it is empty unless the learner has turned the coach on.
        """
        self.subject = self.faulted_view = None
        if at.snapshot.for_fun and not self.preferences.coach:
            return ""
        decisions = []
        for choice in at.snapshot.choices:
            decisions.append((yield from self._decision(at, *choice)))
        if not decisions:
            return markup.paragraph([because("no-decisions")])
        review = Review(tuple(decisions), at.setup.won(at.snapshot.view))
        reasons = [because("no-faults")]
        if worst := review.costliest:
            self.subject, self.faulted_view = self._about(at, worst.advice, worst.move), worst.view
            reasons = [self._presenter.costliest(worst), *feedback.about(*self.subject).idea]
        bars = result_bars(review.worth, review.given_up, review.luck, review.result)
        return markup.paragraph(reasons) + bars + _noticed(at)

    def _note_help(self, at: Seated) -> None:
        """Save that the advisor's move was shown, so that it still counts as help after a reload or in another tab."""
        decision = _name_of_decision(at)
        if self._helped_with != decision:
            self._helped_with = decision
            learner.current().change_or_warn(saved.HELP_SHOWN.of(self._panel.game), None, HelpShown((decision,)))

    def _was_helped(self, at: Seated) -> bool:
        decision = _name_of_decision(at)
        if decision == self._helped_with:
            return True
        return decision in learner.current().read_or_default(saved.HELP_SHOWN.of(self._panel.game)).decisions

    def _about(self, at: Seated, advice: Advice[Any], move: Any) -> Subject:
        return Subject(advice, move, self._presenter.called(self._presenter.table(*at.seen)))

    def _decision(self, at: Seated, place: int, view: Any, move: str) -> Script[Decision[Any, Any]]:
        advice = yield from wait_for(self._pending_advice(at, place, view))
        return Decision(view, advice.option(move).move, advice)

    def _pending_advice(self, at: Seated, place: int, view: Any) -> Pending[Advice[Any]]:
        """Start the advisor on a view, unless it has been started already. `place` is the move's index in the hand."""
        if view not in self._advice:
            self._advice[view] = start_in_background(Pausable(partial(_advice, at, place, view)))
        return self._advice[view]


def _name_of_decision(at: Seated) -> str:
    return f"{at.snapshot.table}/{at.snapshot.step}"


def seed_for(at: Seated, place: int) -> str:
    """Return the advisor's seed for the move at `place`. It is the one that a review uses, so that the two agree."""
    return f"{at.standing.number - 1}/{place}"


def judging(at: Seated, place: int) -> Judging:
    """Return what the advisor needs to grade the move at `place`. The first call in each hand may be slow."""
    feature = GAMES[at.snapshot.game].table_reading
    reading = feature.read(at.snapshot.earlier_hands) if feature else ""
    return Judging(at.snapshot.setup, at.standing.before, seed_for(at, place), reading)


def _advice(at: Seated, place: int, view: Any) -> Advice[Any]:
    return GAMES[at.snapshot.game].advise(at.setup, view, *judging(at, place)[1:])


def _noticed(at: Seated) -> str:
    """Return HTML that says which of the others' habits the advisor is allowing for."""
    feature, (view, people, _totals) = GAMES[at.snapshot.game].table_reading, at.seen
    return habits_in_words(feature.habits_in(judging(at, 0).reading), people, view.seat) if feature else ""


def habits_in_words(habits: Iterable[tuple[int, str]], people: Names, seat: int) -> str:
    """Return HTML with a sentence for each habit that `TableReading.habits_in` gives. `people` go by seat."""
    noticed = [because(f"noticed-{style}", who=people[(seat + places) % len(people)]) for places, style in habits]
    return markup.small_print([because("advisor-has-noticed"), *noticed]) if noticed else ""


def fault(decision: Decision[Any, Any], called: feedback.Called | None) -> tuple[list[Reason], str, str]:
    """Explain a mistake. Return its reasons, a heading and more HTML, as `Panel.tell` takes them."""
    idea, more = feedback.about(decision.advice, decision.move, called)
    return (
        idea,
        names.name(decision.grade) + ".",
        markup.paragraph([because("better-was", move=decision.advice.best)]) + more,
    )


def result_bars(cards: float, given_up: float, luck: float, result: int) -> str:
    """Return an HTML bar chart that splits a result into the cards dealt, the learner's play and luck."""
    parts = {_("Your cards"): cards, _("Your play"): -given_up, _("Luck"): luck, _("Result"): float(result)}
    return markup.point_bars(_("Where the result came from"), parts, _("Result"))
