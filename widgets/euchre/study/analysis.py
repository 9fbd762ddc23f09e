"""Euchre's analysis board, where any position can be set up, played on and put to the advisor."""

from dataclasses import replace
from functools import partial
from typing import Any

from cards.advice import Advice, Option
from cards.errors import Refusal
from cards.euchre.advisor.assumptions import USUAL, Assumptions
from cards.euchre.analysis.conditions import Conditions
from cards.euchre.analysis.position import Position, recipe_of
from cards.euchre.diagram import Diagram
from cards.euchre.engine.moves import Move
from cards.euchre.engine.scoring import ANY_TARGET
from cards.euchre.engine.seats import SEATS, Place
from cards.euchre.house import CHOICES
from cards.grades import NEAR
from cards.reasons import Reason, because
from cardschool.runtime import request
from cardschool.words import names
from cardschool.words.language import _
from widgets.euchre.presenter import PRESENTER
from widgets.euchre.study import card_picker, findings, what_if_picker
from widgets.games import analysis_board, house_rules_menu
from widgets.games.analysis_board import LOAD, NEW, UNDO
from widgets.lessons import sharing
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, ask_the_advisor
from widgets.ui.setting_rows import FOLD, Rows

FIRST = "position/1 | dealer 3 | standard | 0-0 to 10 | JH AH 9H KS TC | QH"
EDIT, WHAT_IF = because("edit-cards"), because("what-if")
SUPPOSING = "if"
"""The argument of the page's address that holds the conditions."""
_ABOUT_A_SEAT = ("wrong-hand-size", "showed-out", "cannot-hold", "did-not-follow")
"""The refusals that give a seat's number. Each has a twin for the board, which names the player."""


def _figure(option: Option[Move]) -> str:
    return names.percent(option.win_chance or 0, 1) if option.by_score else names.signed(option.points)


class EuchreBoard(analysis_board.AnalysisBoard[Position]):
    first = FIRST

    def __init__(self, panel: Panel, text: str) -> None:
        super().__init__(panel, text)
        page = request.current()
        is_from_a_link = not text and page.argument(analysis_board.ARGUMENT)
        left = page.argument(SUPPOSING) if is_from_a_link else (panel.place.state or {}).get(SUPPOSING, "")
        try:
            self._suppose(Conditions.from_text(left))
        except Refusal as refusal:
            self._suppose(Conditions())
            self.note = self.note or (Tone.WRONG, refusal.reason)

    def _suppose(self, supposed: Conditions) -> None:
        self._supposed, self.conditions = supposed, {SUPPOSING: str(supposed)} if supposed else {}

    def read(self, text: str) -> Position:
        return Position.from_text(text)

    def worded(self, cause: Reason) -> Reason:
        facts = {name: self.worded(fact) if isinstance(fact, Reason) else fact for name, fact in cause.facts.items()}
        if cause.kind in _ABOUT_A_SEAT:
            return because(f"{cause.kind}-by-name", who=Place.of(cause.facts["seat"]), **facts)
        return because(cause.kind, **facts)

    def _under_the_conditions(self, usual: Advice[Move]) -> Script[tuple[Advice[Move], Assumptions, str]]:
        """Return the advice under the conditions, what it assumed, and HTML that says how the best move changes."""
        supposed = what_if_picker.in_words(self._supposed)
        try:
            advice = yield from ask_the_advisor(partial(self._supposed.advice, self.position))
        except Refusal as refusal:
            self.note = Tone.WRONG, because("what-if-cannot-hold", text=refusal.reason)
            return usual, USUAL, markup.paragraph(supposed)
        kind = "what-if-same" if advice.option(usual.best).loss < NEAR else "what-if-changes"
        rows = [(names.label(each.move), _figure(usual.option(each.move)), _figure(each)) for each in advice.options]
        caption = (
            _("Your chance of winning the game") if usual.options[0].by_score else _("Average points for your team")
        )
        figures = markup.figures(caption, (_("Move"), _("Not knowing"), _("If so")), rows, 0)
        change = markup.paragraph([*supposed, because(kind, old=usual.best, new=advice.best)])
        return advice, self._supposed.assumptions(self.position), change + figures

    def analyse(self) -> Script[Ask]:
        panel, position, deal = self.panel, self.position, self.position.deal
        panel.show(Diagram.of(deal.view(0), position.score, last_trick=bool(deal.tricks and not deal.trick)))
        panel.prompt(
            because("deal-is-over") if deal.turn is None else because("tap-their-move", who=Place.of(deal.turn))
        )
        if self.withholds_advice():
            return Ask(controls=[EDIT, NEW])
        advice = yield from ask_the_advisor(lambda: position.movers_view and position.advice())
        self.advice, more, moves, assumed = advice or None, "", position.moves(), USUAL
        if advice and deal.turn is not None:
            what_if = ""
            if self._supposed:
                advice, assumed, what_if = yield from self._under_the_conditions(advice)
                self.advice = advice
            told, more = findings.options(advice, Place.of(deal.turn))
            more = what_if + more
            panel.mark({advice.best: Mark.SUGGESTED})
        elif deal.turn is None:
            told = list(PRESENTER.news(deal.view(0), [""] * len(SEATS)))
        else:
            told = [because("hand-is-not-given")]
        cards = yield from ask_the_advisor(partial(findings.cards, position, assumed))
        self.tell(told, more, cards)
        view = position.movers_view if len(moves) > 1 else None
        panel.link(sharing.to_decision(panel.game, recipe_of(view, position.score, position.target) if view else None))
        controls = [UNDO, EDIT, NEW] if position.bids or position.farm else [EDIT, NEW]
        if view:
            controls += [WHAT_IF, *self.teachers_controls()]
        return Ask(moves, controls)

    def answer(self, pressed: Any) -> Script[None]:
        position = self.position
        if pressed == UNDO:
            self.position = position.before()
        elif pressed in (EDIT, NEW):
            yield from self._pick(fresh=pressed == NEW)
        elif pressed == WHAT_IF:
            self._suppose((yield from what_if_picker.pick(self.panel, position.deal.view(0), self._supposed)))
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
            if fresh:
                self._suppose(replace(self._supposed, holders={}))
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
