"""Euchre's analysis board, where any position can be set up, played on and put to the advisor."""

from dataclasses import replace
from functools import partial
from typing import Any

from cards.euchre.analysis.position import Position, recipe_of
from cards.euchre.diagram import Diagram
from cards.euchre.engine.scoring import ANY_TARGET
from cards.euchre.engine.seats import SEATS, Place
from cards.euchre.house import CHOICES
from cards.reasons import because
from cardschool.words import names
from cardschool.words.language import _
from widgets.euchre.presenter import PRESENTER
from widgets.euchre.study import card_picker, findings
from widgets.games import analysis_board, house_rules_menu
from widgets.games.analysis_board import LOAD, NEW, UNDO
from widgets.lessons import sharing
from widgets.table.marks import Mark
from widgets.ui.panel import Tone
from widgets.ui.script import Ask, Script, ask_the_advisor
from widgets.ui.setting_rows import FOLD, Rows

FIRST = "position/1 | dealer 3 | standard | 0-0 to 10 | JH AH 9H KS TC | QH"
EDIT = because("edit-cards")


class EuchreBoard(analysis_board.AnalysisBoard[Position]):
    first = FIRST

    def read(self, text: str) -> Position:
        return Position.from_text(text)

    def analyse(self) -> Script[Ask]:
        panel, position, deal = self.panel, self.position, self.position.deal
        panel.show(Diagram.of(deal.view(0), position.score, last_trick=bool(deal.tricks and not deal.trick)))
        panel.prompt(
            because("deal-is-over") if deal.turn is None else because("tap-their-move", who=Place.of(deal.turn))
        )
        if self.withholds_advice():
            return Ask(controls=[EDIT, NEW])
        advice, cards = yield from ask_the_advisor(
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
        controls = [UNDO, EDIT, NEW] if position.bids or position.farm else [EDIT, NEW]
        if view:
            controls += self.teachers_controls()
        return Ask(moves, controls)

    def answer(self, pressed: Any) -> Script[None]:
        position = self.position
        if pressed == UNDO:
            self.position = position.before()
        elif pressed in (EDIT, NEW):
            yield from self._pick(fresh=pressed == NEW)
        elif isinstance(pressed, tuple):
            self._change(**dict(pressed))
        elif pressed in position.moves():
            self.position = position.after(pressed)

    def _change(self, **changes: Any) -> None:
        """Change the position. Keep its moves if all still fit; after a change of cards, keep as many as fit."""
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
