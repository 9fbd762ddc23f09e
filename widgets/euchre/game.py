"""A whole game with the three regulars. Each move is stored before it is shown, so a reload undoes nothing."""

from dataclasses import replace
from functools import partial
from typing import Any

from cards.advice import Advice
from cards.euchre import Bid, Deal, View, advise
from cards.euchre.diagram import Diagram
from cards.euchre.exercises.decisions import idea_in, skill_in
from cards.euchre.moves import Move, read_move
from cards.euchre.regulars import SEATED
from cards.euchre.review import Decision, review
from cards.euchre.seats import Place
from cards.reasons import because
from cardschool import progress
from cardschool.progress.records import FinishedGame, History
from cardschool.words import names
from cardschool.words.language import _
from widgets import keeping, markup
from widgets.euchre import coaching, live, saving
from widgets.euchre.live import LEARNER
from widgets.euchre.saving import Preferences, Sitting
from widgets.panel import Panel, Tone
from widgets.quiz import GO_ON
from widgets.settings import Rows, Setting
from widgets.steps import Ask, Script, thought
from widgets.table.marks import Mark

NAMES = {Place.of(seat): regular.name for seat, regular in SEATED.items()}
NEXT_DEAL, NEW_GAME, REPLAY = because("next-deal"), because("new-game"), because("replay-game")


class PlayedElsewhere(Exception):
    """The stored game is no longer the one at this table. Playing on here would take moves back."""


class GameTable(live.Table):
    def __init__(self, panel: Panel, sitting: Sitting, preferences: Preferences) -> None:
        super().__init__(panel, self._regulars_move, pace=preferences.pace)
        self._sitting, self._preferences = sitting, preferences
        self._advice: dict[View, Advice[Move]] = {}
        self._stored: dict[str, Any] = {}
        self._to_move: View | None = None
        self._last_trick_shown = self._giving_up = False

    def to_the_end(self) -> Script[Sitting | None]:
        """Returns the same game from its start, if the learner asks to replay it."""
        self.panel.settings.show(self._aids)
        while True:
            game = self._sitting.game
            self.score, self._advice = game.score_before_deal, {}
            self._store(self._sitting)
            self.panel.hush()
            if not game.deal.moves:
                self.deal_out(game.deal)
            deal = yield from self.play(game.deal)
            judged = yield from thought(partial(review, deal, LEARNER, self._advise))
            game = self._sitting.game
            self.panel.show(coaching.all_hands(deal, replace(self.diagram(deal), score=game.score)))
            if game.winner is not None:
                return (yield from self._finish(coaching.verdict(judged)))
            self.panel.prompt(because("all-hands"))
            self.panel.tell(Tone.NOTE, self.scored(deal), more=coaching.verdict(judged))
            yield Ask(controls=[NEXT_DEAL])
            self._sitting = replace(self._sitting, game=game.next_deal())

    def diagram(self, deal: Deal, last_trick: bool = False) -> Diagram:
        return replace(super().diagram(deal, last_trick), names=NAMES)

    def who(self, seat: int) -> Place | str:
        return NAMES.get(Place.of(seat), Place.YOU)

    def learners_move(self, deal: Deal, objection: Any = None) -> Script[Move]:
        view = deal.view(LEARNER)
        yield from thought(partial(self._advise, view))
        self._to_move = view
        self._ring()
        move: Move = yield Ask(view.legal_moves())
        self._to_move = None
        self.panel.hush()
        return move

    def make(self, deal: Deal, move: Move | str) -> Script[Deal]:
        self._store(replace(self._sitting, game=self._sitting.game.after(move)))
        if deal.turn == LEARNER and len(deal.legal_moves()) > 1:
            view = deal.view(LEARNER)
            yield from self._coach(Decision(view, read_move(move), self._advise(view)), deal.after(move))
        return (yield from super().make(deal, move))

    def _coach(self, decision: Decision, after: Deal) -> Script[None]:
        if not decision.grade.is_fault:
            return
        view, best = decision.view, decision.advice.best
        skill = skill_in(view, (decision.move, best))
        keeping.note_attempt(self.panel, skill, idea_in(view, best), "game", False, decision.option.loss)
        if self._preferences.coach:
            self.panel.show(self.diagram(after, last_trick=len(after.tricks) > len(view.tricks)))
            self.panel.prompt(because("coach-speaks"))
            self.panel.tell(Tone.WRONG, *coaching.fault(decision))
            yield Ask(controls=[GO_ON])
            self.panel.hush()

    def _finish(self, verdict: str) -> Script[Sitting | None]:
        learner, (began, setup, game) = (
            progress.current(),
            (self._sitting.began, self._sitting.setup, self._sitting.game),
        )
        (ours, theirs), seed, euchres = game.score, str(game.seed), game.euchres(LEARNER)
        played = FinishedGame(
            at=began, game=self.panel.game, seed=seed, setup=str(setup), ours=ours, theirs=theirs, euchres=euchres
        )
        learner.add(History(games=(played,)))
        learner.save(saving.GAME, None)
        self.panel.settings.show(tuple)
        self.panel.aside(keeping.warning())
        self.panel.prompt(because("you-lose" if game.winner else "you-win", ours=ours, theirs=theirs))
        in_all = sum(each.euchres for each in learner.history.games)
        facts = [because("euchres", count=euchres, in_all=in_all), because("game-seed", seed=seed)]
        self.panel.tell(Tone.GAME_OVER, self.scored(game.deal), _("Game over."), verdict + markup.paragraph(facts))
        pressed = yield Ask(controls=[NEW_GAME, REPLAY])
        self.panel.hush()
        return Sitting(learner.now(), setup, setup.new_game(seed)) if pressed == REPLAY else None

    def _seed_for(self, view: View) -> str:
        return f"{self._sitting.game.seed}/{len(self._sitting.game.deals)}/{view.phase}/{len(view.bids + view.plays)}"

    def _regulars_move(self, view: View) -> Move:
        setup, alone = self._sitting.setup, live.may_go_alone(view)
        return SEATED[view.seat].choose(
            view, setup.level, score=self.score, target=setup.target, may_go_alone=alone, seed=self._seed_for(view)
        )

    def _advise(self, view: View) -> Advice[Move]:
        if view not in self._advice:
            self._advice[view] = advise(view, self.score, self._sitting.setup.target, self._seed_for(view))
        return self._advice[view]

    def _store(self, sitting: Sitting) -> None:
        learner = progress.current()
        if self._stored and learner.saved(saving.GAME) != self._stored and learner.working:
            raise PlayedElsewhere
        self._sitting, self._stored = sitting, sitting.to_data()
        learner.save(saving.GAME, self._stored)
        self._show_aside()

    def _show_aside(self) -> None:
        deal = self._sitting.game.deal
        shown = self._last_trick_shown and deal.tricks
        self.panel.aside(
            (coaching.last_trick(self.diagram(deal, last_trick=True)) if shown else "") + keeping.warning()
        )

    def _aids(self) -> Rows:
        can_hint = self._to_move is not None and self._to_move.contract is not None
        speeds = zip((_("Slow"), _("Normal"), _("Fast")), saving.PACES, strict=True)
        aids = [
            Setting(_("Hint"), self._hint, enabled=can_hint),
            Setting(
                _("Last trick"), self._toggle_last_trick, self._last_trick_shown, bool(self._sitting.game.deal.tricks)
            ),
            Setting(_("Coach"), partial(self._prefer, coach=not self._preferences.coach), self._preferences.coach),
            Setting(_("Suggest calls"), partial(self._prefer, ring=not self._preferences.ring), self._preferences.ring),
        ]
        paces = [Setting(name, partial(self._prefer, pace=pace), pace == self.pace) for name, pace in speeds]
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
        progress.current().save(saving.GAME, None)
        self.panel.hush()
        self.panel.aside("")
        self.panel.restart()

    def _prefer(self, **change: Any) -> None:
        vars(self._preferences).update(change)
        self.pace = self._preferences.pace
        progress.current().save(saving.PREFERENCES, self._preferences.to_data())
        self._ring()

    def _ring(self) -> None:
        if self._to_move and isinstance(best := self._advise(self._to_move).best, Bid):
            self.panel.mark({best: Mark.SUGGESTED} if self._preferences.ring else {})

    def _hint(self) -> None:
        assert self._to_move
        advice = self._advise(self._to_move)
        self.panel.mark({advice.best: Mark.SUGGESTED})
        self.panel.tell(Tone.NOTE, advice.options[0].reasons, _("Try {card}.").format(card=names.name(advice.best)))

    def _toggle_last_trick(self) -> None:
        self._last_trick_shown = not self._last_trick_shown
        self._show_aside()
