"""Euchre's analysis board."""

from dataclasses import replace
from functools import partial
from typing import Any

from cards.errors import Refusal
from cards.euchre.analysis.position import Position, recipe_of
from cards.euchre.diagram import Diagram
from cards.euchre.engine.scoring import ANY_TARGET
from cards.euchre.engine.seats import SEATS, Place
from cards.euchre.house import CHOICES
from cards.reasons import Reason, because
from cardschool import runtime
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls
from cardschool.words import names
from cardschool.words.language import _
from widgets.euchre.presenter import PRESENTER
from widgets.euchre.study import card_picker, findings
from widgets.games import analysis_board, house_rules_menu
from widgets.games.analysis_board import LOAD, NEW, UNDO
from widgets.lessons import class_calls, sharing, withheld
from widgets.table.marks import Mark
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, run_in_background
from widgets.ui.setting_rows import FOLD, Rows

FIRST = "position/1 | dealer 3 | standard | 0-0 to 10 | JH AH 9H KS TC | QH"
EDIT, POSE, KEEP = map(because, ("edit-cards", "pose-position", "keep-position"))


class EuchreBoard(analysis_board.AnalysisBoard[Position]):
    first = FIRST

    def __init__(self, panel: Panel, text: str) -> None:
        super().__init__(panel, text)
        self._teacher = (seen := class_calls.read()) and seen.teacher
        self.arguments = {"teacher": "1"} if self._teacher else {}

    def read(self, text: str) -> Position:
        return Position.from_text(text)

    def analyse(self) -> Script[Ask]:
        panel, position, deal = self.panel, self.position, self.position.deal
        panel.show(Diagram.of(deal.view(0), position.score, last_trick=bool(deal.tricks and not deal.trick)))
        panel.prompt(
            because("deal-is-over") if deal.turn is None else because("tap-their-move", who=Place.of(deal.turn))
        )
        if withheld.is_withheld(panel.game, str(position)):
            self.tell([withheld.NOT_YET])
            panel.link()
            return Ask(controls=[EDIT, NEW])
        advice, cards = yield from run_in_background(
            lambda: (position.movers_view and position.advice(), findings.cards(position))
        )
        self.advice, more, moves = advice or None, "", position.moves()
        if advice and deal.turn is not None:
            told, more = findings.options(advice, Place.of(deal.turn))
            panel.mark({advice.best: Mark.SUGGESTED})
        elif deal.turn is None:
            told = list(PRESENTER.news(deal.view(0), [""] * len(SEATS)))
        else:
            told = [because("hand-is-not-given")]
        self.tell(told, more, cards)
        view = position.movers_view if len(moves) > 1 else None
        panel.link(sharing.to_decision(panel.game, recipe_of(view, position.score, position.target) if view else None))
        can_pose = bool(self._teacher and view)
        return Ask(moves, [*[UNDO] * bool(position.bids or position.farm), EDIT, NEW, *[POSE, KEEP] * can_pose])

    def answer(self, pressed: Any) -> Script[None]:
        position = self.position
        if pressed == UNDO:
            self.position = position.before()
        elif pressed in (EDIT, NEW):
            yield from self._pick(fresh=pressed == NEW)
        elif pressed in (POSE, KEEP):
            self._give_the_class(pressed)
        elif isinstance(pressed, tuple):
            self._change(**dict(pressed))
        elif pressed in position.moves():
            self.position = position.after(pressed)

    def _change(self, **changes: Any) -> None:
        """The moves stay if they all can. After a change of cards, as many stay as can."""
        before = kept = self.position
        first_cause = None
        while cause := self.take_up(partial(replace, kept, **changes)):
            first_cause = first_cause or cause
            if not (kept.bids or kept.farm):
                self.note = Tone.WRONG, cause
                return
            kept = kept.before() if "hands" in changes else replace(kept, farm=None, bids=(), discard=None, plays=())
        if first_cause and kept != before:
            left = "moves-cut" if kept.bids or kept.farm else "moves-cleared"
            self.note = Tone.NOTE, because("both", first=first_cause, second=because(left))

    def _pick(self, fresh: bool) -> Script[None]:
        position = self.position
        piles = [() if fresh else own for own in (*position.hands, (position.upcard,))]
        if picked := (yield from card_picker.pick(self.panel, piles)):
            self.position = replace(position, farm=None, bids=(), discard=None, plays=()) if fresh else position
            self._change(hands=tuple(picked[:-1]), upcard=picked[-1][0])

    def _give_the_class(self, how: Reason) -> None:
        server, text = runtime.current().server, str(self.position)
        assert server  # Or there would be no teacher.
        try:
            if how == POSE:
                server.call(calls.PosePosition(text))
                self.note = Tone.RIGHT, because("position-posed")
            else:
                self.note = Tone.RIGHT, because("position-kept", number=server.call(calls.KeepPosition(text)))
        except (Unavailable, Refusal) as error:
            self.note = Tone.WRONG, error.reason if isinstance(error, Refusal) else because("page-failed")

    def rows(self) -> Rows:
        position, (ours, theirs), rules = self.position, self.position.score, self.position.rules
        option = self.changes
        scores = {
            _("We −1"): (ours - 1, theirs),
            _("We +1"): (ours + 1, theirs),
            _("They −1"): (ours, theirs - 1),
            _("They +1"): (ours, theirs + 1),
        }
        return [
            (
                _("Dealer"),
                [option(names.label(Place.of(seat)), seat == position.dealer, dealer=seat) for seat in SEATS],
            ),
            (
                _("Score"),
                [
                    option(label, enabled=min(score) >= 0 and max(score) < position.target, score=score)
                    for label, score in scores.items()
                ],
            ),
            ("", [self.sends(_("Paste a position"), LOAD)]),
            FOLD,
            (_("Play to"), [option(str(target), target == position.target, target=target) for target in ANY_TARGET]),
            *house_rules_menu.rows(CHOICES, rules, lambda chosen: self.panel.interrupt((("rules", chosen),))),
        ]
