"""What surrounds any game with computer players: storing it, the aids, the coach and the end.

Each move is stored before it is shown, so a reload undoes nothing.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from cards.advice import Advice
from cards.reasons import Reason, because
from cards.review import Decision
from cards.setup import Game
from cardschool import progress
from cardschool.progress.records import FinishedGame, History
from cardschool.words import names
from cardschool.words.language import _
from widgets import keeping, markup
from widgets.games import coaching, played, reviewing, saving
from widgets.games.look import Look
from widgets.games.saving import Preferences, Sitting
from widgets.panel import Panel, Tone
from widgets.quiz import GO_ON
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script, thought
from widgets.table.marks import Mark

NEW_GAME, REPLAY = because("new-game"), because("replay-game")


class PlayedElsewhere(Exception):
    """The stored game is no longer the one at this table. Playing on here would take moves back."""


class Host(Generic[Game]):
    def __init__(self, panel: Panel, sitting: Sitting[Game], preferences: Preferences, look: Look) -> None:
        self._look = look
        self.panel, self.sitting, self.preferences = panel, sitting, preferences
        self.advisor: Callable[[Any], Advice[Any]]
        self.more_aids: Callable[[], Sequence[Setting]] = tuple
        self.aside: Callable[[], str] = str
        self._advice: dict[Hashable, Advice[Any]] = {}
        self._stored: dict[str, Any] = {}
        self._to_move: Hashable = None
        self._ringed = self._giving_up = False
        panel.settings.show(self._aids)

    @property
    def game(self) -> Game:
        return self.sitting.game

    def store(self, game: Game) -> None:
        learner, name = progress.current(), saving.GAME.format(self.panel.game)
        if self._stored and learner.saved(name) != self._stored and learner.answering:
            raise PlayedElsewhere
        self.sitting = replace(self.sitting, game=game)
        self._stored = self.sitting.to_data()
        learner.save(name, self._stored)
        self.show_aside()

    def show_aside(self) -> None:
        self.panel.aside(self.aside())

    def new_deal(self) -> None:
        self._advice = {}
        self.panel.hush()

    def advise(self, view: Hashable) -> Advice[Any]:
        if view not in self._advice:
            self._advice[view] = self.advisor(view)
        return self._advice[view]

    def ask(self, view: Any, ringed: bool = False) -> Script[Any]:
        """The learner's move. The advisor's is `ringed` unasked, if the learner wants that; otherwise it is a hint."""
        yield from thought(partial(self.advise, view))
        self._to_move, self._ringed = view, ringed
        self._ring()
        move = yield Ask(view.legal_moves())
        self._to_move = None
        self.panel.hush()
        return move

    def judge(self, decision: Decision[Any, Any], skill: str, idea: str, table: Any) -> Script[None]:
        """A fault goes to practice, and to the coach, who speaks over this `table`."""
        if not decision.grade.is_fault:
            return
        keeping.note_attempt(self.panel, skill, idea, "game", False, decision.option.loss)
        self.show_aside()
        if self.preferences.coach:
            self.panel.show(table)
            self.panel.prompt(because("coach-speaks"))
            self.panel.tell(Tone.WRONG, *coaching.fault(decision))
            yield Ask(controls=[GO_ON])
            self.panel.hush()

    def finish(
        self, score: tuple[int, int], feats: int, feats_kind: str, told: Sequence[Reason], more: str
    ) -> Script[Sitting[Game] | None]:
        """Returns the same game from its start, if the learner asks to replay it."""
        learner, panel, setup, seed = progress.current(), self.panel, self.sitting.setup, str(self._stored["seed"])
        figures = {"ours": score[0], "theirs": score[1], "feats": feats}
        record = FinishedGame(at=self.sitting.began, game=panel.game, seed=seed, setup=str(setup), **figures)
        transcript = setup.transcript(self.game, ["", *map(setup.regular, range(1, setup.people))])
        learner.add(History(games=(record,)))
        played.keep(panel.game, played.Played(self.sitting.began, 0, transcript.to_data()))
        learner.save(saving.GAME.format(panel.game), None)
        in_all = sum(each.feats for each in learner.history.games if each.game == panel.game)
        facts = [because(feats_kind, count=feats, in_all=in_all), because("game-seed", seed=seed)]
        put_back = panel.bookmark()
        while True:
            panel.settings.show(tuple)
            panel.aside("")
            panel.tell(Tone.GAME_OVER, told, _("Game over."), more + markup.paragraph(facts))
            if (pressed := (yield Ask(controls=[NEW_GAME, REPLAY, reviewing.REVIEW]))) != reviewing.REVIEW:
                break
            yield from reviewing.review(panel, self._look, transcript, 0)
            put_back()
        panel.hush()
        return Sitting(learner.now(), setup, setup.new_game(seed)) if pressed == REPLAY else None

    def prefer(self, **change: Any) -> None:
        vars(self.preferences).update(change)
        progress.current().save(saving.PREFERENCES.format(self.panel.game), self.preferences.to_data())
        self._ring()

    def _aids(self) -> Rows:
        wishes = self.preferences
        speeds = zip((_("Slow"), _("Normal"), _("Fast")), saving.PACES, strict=True)
        aids = [
            Setting(_("Hint"), self._hint, enabled=self._to_move is not None and not self._ringed),
            Setting(_("Coach"), partial(self.prefer, coach=not wishes.coach), wishes.coach),
            *self.more_aids(),
        ]
        paces = [Setting(name, partial(self.prefer, pace=pace), pace == wishes.pace) for name, pace in speeds]
        return [("", aids), (_("Speed"), paces), (_("This game"), self._leaving())]

    def _leaving(self) -> list[Setting]:
        def ask(sure: bool) -> None:
            self._giving_up = sure

        if not self._giving_up:
            return [Setting(_("Give up"), partial(ask, True))]
        return [
            Setting(_("Play on"), partial(ask, False)),
            Setting(_("Yes, give up"), self._give_up, enabled=self.panel.asking),
        ]

    def _give_up(self) -> None:
        progress.current().save(saving.GAME.format(self.panel.game), None)
        self.panel.hush()
        self.panel.aside("")
        self.panel.restart()

    def _ring(self) -> None:
        if self._to_move and self._ringed:
            self.panel.mark({self.advise(self._to_move).best: Mark.SUGGESTED} if self.preferences.ring else {})

    def _hint(self) -> None:
        advice = self.advise(self._to_move)
        self.panel.mark({advice.best: Mark.SUGGESTED})
        self.panel.tell(Tone.NOTE, advice.options[0].reasons, _("Try {move}.").format(move=names.name(advice.best)))
