"""The one controller for a whole game, alone or with friends. It draws each snapshot, and sends taps to the session."""

from dataclasses import replace
from typing import Any

from cards.errors import Refusal
from cards.exercise import Recipe
from cards.reasons import Reason, because
from cardschool.games import GAMES
from cardschool.progress import learner
from cardschool.runtime import Pending
from cardschool.tables import actions
from cardschool.tables.session import Session
from cardschool.tables.table import THINKING
from cardschool.words.language import _
from widgets.games import ask_partner, game_review, seating, watching
from widgets.games.aids import HINT, Aids
from widgets.games.coach import Coach
from widgets.games.seating import GoTo, NameField, Seated
from widgets.lessons import sharing, show_me
from widgets.lessons.quiz import GO_ON
from widgets.presenter import GamePresenter
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Pause, Script, wait_for

REMATCH, GO_NOW, NEW_GAME, REPLAY = map(because, ("rematch", "go-on-now", "new-game", "replay-game"))
_SCORED = object()
"""Stands in for a tap once the deal of the day is over."""
News = Pending[Any] | None
"""The next change that someone else may make to the table, or None if none can come."""


class TableController:
    """Runs one person's screen at a table: draws the latest snapshot, waits for a tap, and acts on it."""

    def __init__(self, panel: Panel, presenter: GamePresenter, session: Session, name: NameField | None = None) -> None:
        self._panel, self._presenter, self._session, self._name = panel, presenter, session, name
        self._coach = Coach(panel, presenter)
        self._aids = Aids(panel, presenter, self._coach)
        self._shown_step = ""
        self._refusal: Reason | None = None
        self._decision: Recipe | None = None

    def run(self) -> Script[GoTo | None]:
        """Run the table until the learner leaves, finishes the deal of the day, or picks another table.

        Return the other table, if they picked one.
        """
        while True:
            snapshot, news = self._session.latest()
            self._at = at = Seated(snapshot)
            self._aids.show(at)
            self._show_links()
            pressed = yield from self._show_and_wait(news)
            self._refusal = None
            if pressed is _SCORED:
                return None
            if isinstance(pressed, GoTo):
                return pressed
            if isinstance(pressed, actions.AnyAction):
                try:
                    self._session.do(pressed)
                except Refusal as refusal:
                    self._refusal = refusal.reason
                    continue
                if isinstance(pressed, actions.Leave):
                    return None
                if isinstance(pressed, actions.Move):
                    self._coach.moved(at, pressed.move)

    def _show_links(self, faulted: Any = None) -> None:
        """Show links to the learner's latest decision and to the analysis board.

        The board opens at the view `faulted`, if the coach has found fault with one. Both links lead to the advisor, so
        without hints they wait for the hand's end. They also show the player's cards, so in a duplicate round they wait
        until every table has finished.
        """
        at, table, spec = self._at, self._at.snapshot, self._presenter.spec
        deciding = at.to_move and len(table.view.legal_moves()) > 1
        view = None
        if deciding:
            view = table.view
        elif table.choices:
            view = table.choices[-1][1]
        if view or not table.moves:
            self._decision = view and spec.decision_recipe(at.setup, view, at.standing.before)
        is_over = table.choices and table.view.turn is None and not table.scored
        allowed = (table.hints or is_over) and not table.deals_are_in_play
        spoken_of = spec.decision_recipe(at.setup, faulted, at.standing.before) if faulted else self._decision
        board = sharing.to_board(table.game, spoken_of, past=bool(faulted) or not deciding)
        self._panel.link(board + sharing.to_decision(table.game, self._decision, not deciding) if allowed else "")

    def _show_and_wait(self, news: News) -> Script[object]:
        """Show the screen that fits the snapshot. Return what was pressed, or None to look at the table again."""
        panel, presenter, at, table = self._panel, self._presenter, self._at, self._at.snapshot
        if table.view is None:
            return (yield from seating.before_the_game(panel, presenter, at, self._name, self._refusal, news))
        if table.you is None:
            return (yield from watching.watch(panel, presenter, at, self._name, self._refusal, news))
        panel.fields()
        left_off = panel.place.state if table.transcript else None
        if left_off and left_off["step"] == [table.table, table.step]:
            return (yield from self._review(left_off["review"]))
        if at.you.reviewing:
            return actions.Reviewing(False)
        if self._shown_step != table.step:
            if self._shown_step.rpartition("/")[0] != table.step.rpartition("/")[0]:
                self._coach.new_deal()
            self._shown_step = table.step
            pressed = yield from self._show_changes()
            if pressed or (news and news.done() and not table.alone):
                return pressed
        if table.scored and at.standing.over:
            return _SCORED
        if table.view.turn is None:
            return (yield from self._between_deals(news))
        return (yield from self._at_play(news))

    def _show_changes(self) -> Script[object]:
        """Show a new hand being dealt, a finished trick, and the coach's remark on the learner's last move."""
        panel, presenter, at, table = self._panel, self._presenter, self._at, self._at.snapshot
        if not table.moves:
            panel.clear_feedback()
            yield from presenter.opening(panel, *at.seen, table.standing)
        lingers = presenter.linger(panel, *at.seen)
        if not lingers:
            panel.show(presenter.table(*at.seen))
        yield from self._coach.judge()
        if self._coach.remark and table.alone:
            panel.prompt(because("coach-speaks"))
            self._coach.speak(at)
            self._show_links(self._coach.faulted_view)
            self._coach.remark = None
            pressed = yield from self._ask(Ask(controls=[GO_ON]))
            if pressed != GO_ON:
                return pressed
            self._show_links()
            presenter.linger(panel, *at.seen)
        if lingers:
            yield Pause(table.pause * self._aids.pace)
        return None

    def _at_play(self, news: News) -> Script[object]:
        """Show a hand in progress, and wait for the learner's move or someone else's."""
        panel, presenter, coach, at, table = self._panel, self._presenter, self._coach, self._at, self._at.snapshot
        view, names, _ = at.seen
        marks = yield from coach.prepare(at)
        panel.show(presenter.table(*at.seen), marks)
        panel.prompt(presenter.question(view, names) if at.to_move else because("waiting", who=names[view.turn]))
        if self._refusal:
            coach.subject = None
            panel.tell(Tone.WRONG, [self._refusal])
        elif not coach.speak(at):
            panel.note(presenter.news(view, names))
        elif coach.remark and coach.hinted != table.step:
            self._show_links(coach.faulted_view)
        if table.alone and news:
            yield Pause(THINKING * self._aids.pace)
            yield from wait_for(news)
            return None
        pressed = yield from self._ask(Ask(view.legal_moves(), wake=[news]))
        if pressed == HINT:
            coach.hinted = table.step
        return actions.Move(table.step, str(pressed)) if pressed in view.legal_moves() else pressed

    def _between_deals(self, news: News) -> Script[object]:
        """Show how the hand or the game ended, and wait for the learner to go on."""
        panel, presenter, at, table = self._panel, self._presenter, self._at, self._at.snapshot
        view, names, totals = at.seen
        standing = at.standing
        diagram, prompt, reasons = presenter.ending(view, names, totals, table.revealed)
        panel.show(diagram)
        verdict = yield from self._coach.verdict(at)
        self._show_links(self._coach.faulted_view)
        offered: dict[Reason, object] = {presenter.next_deal: actions.Ready(table.step)}
        if standing.over:
            prompt, more = presenter.outcome(view.seat, names, totals)
            more = verdict + more + seating.duplicate_standings(table) + self._feats_and_seed()
            reasons = [because("last-hand-follows"), *presenter.news(view, names)]
            if table.for_fun and not presenter.has_partners and totals[view.seat] < max(totals):
                reasons.insert(0, seating.final_result(presenter, at)[0])
            if table.deals_are_in_play:
                reasons.append(because("review-waits"))
            panel.tell(Tone.GAME_OVER, reasons, _("Game over."), more)
            if table.alone:
                offered = {NEW_GAME: actions.Leave(), REPLAY: actions.Start(table.step, same_deals=True)}
            elif table.pairs:  # A duplicate round has no rematch.
                offered = {}
            else:
                offered = {REMATCH: actions.Ready(table.step)}
        else:
            reasons += presenter.outlook(view, names, standing)
            if presenter.spec.last_call and standing.last == standing.number + 1:
                reasons.append(because("next-is-last"))
            panel.tell(Tone.NOTE, [*filter(None, [self._refusal]), *reasons], more=verdict)
        if at.you.ready:
            prompt = because("waiting-for", people=at.awaited)
            offered = {GO_NOW: actions.Start(table.step)} if at.is_host else {}
        panel.prompt(prompt)
        review = [game_review.REVIEW] if table.transcript else []
        pressed = yield from self._ask(Ask(controls=[*offered, *review, *ask_partner.offer(at)], wake=[news]))
        if pressed in ask_partner.offer(at):
            return (yield from ask_partner.ask(panel, presenter, at, news))
        if pressed == game_review.REVIEW:
            return (yield from self._review(None))
        return offered.get(pressed, pressed)

    def _ask(self, ask: Ask) -> Script[Any]:
        """Wait for a tap, offering "Show me" for what the coach has just said.

        Changes to the table wait until "Show me" is closed.
        """
        ask = replace(ask, controls=[*ask.controls, *show_me.offer(self._coach.subject)])
        while (pressed := (yield ask)) == show_me.SHOW_ME:
            if pressed := (yield from show_me.show(self._panel, self._coach.subject)):
                break
        return pressed

    def _feats_and_seed(self) -> str:
        table = self._at.snapshot
        games = learner.current().fresh_summary().games.get(self._panel.game)
        feats = because(self._presenter.feats, count=table.feats, in_all=max(table.feats, games.feats if games else 0))
        seed = [because("game-seed", seed=table.seed)] if table.seed else []
        html = markup.paragraph([feats, *seed])
        return markup.folded(_("More about this game"), html) if table.for_fun else html

    def _review(self, place: Any) -> Script[object]:
        """Open the finished game's review. The others are told, and so is the reader when they want a rematch."""
        panel, table = self._panel, self._at.snapshot
        assert table.transcript and table.you is not None

        def keep(place: game_review.Where) -> None:
            panel.place.keep({"step": [table.table, table.step], "review": place}, now=True)

        def watch() -> tuple[Reason | None, News]:
            now, news = self._session.latest()
            return Seated(now).news_for_a_reader(table.step), news

        if not (table.alone or self._at.you.reviewing):
            self._session.do(actions.Reviewing(True))
        transcript = GAMES[panel.game].transcript.from_data(table.transcript)
        yield from game_review.review(panel, self._presenter, transcript, place or (table.you, None), keep, watch)
        panel.place.state = None
        panel.place.keep(None, now=True)
        return None
