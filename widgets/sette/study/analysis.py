"""Sette e Mezzo's analysis board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cards.reasons import Reason, because
from cards.sette import Card, Move, Reader, StandAt
from cards.sette.analysis.board import Position
from cards.sette.analysis.position import recipe_of
from cards.sette.diagram import Diagram, Who, usual_names
from cards.sette.engine.rules import PEOPLE
from cards.sette.house import CHOICES
from cards.sette.players.dealers import Dealer
from cardschool.words import names, say
from cardschool.words.language import _
from cardschool.words.sette.names import spoken
from widgets.games import analysis_board, house_rules_menu
from widgets.games.analysis_board import CANCEL, LOAD, NEW, UNDO
from widgets.lessons import feedback, sharing
from widgets.sette.presenter import PRESENTER
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Tone
from widgets.ui.script import Ask, Script, ask_the_advisor
from widgets.ui.setting_rows import FOLD, Rows

FIRST = "sette-board/1 | seat 0 | StandAt(total=5) | 1 | casa-ferri | 3c ? Fs | bet 1, hit"
NOT_KNOWN, GONE, DONE = map(because, ("card-not-known", "cards-gone", "cards-done"))
_DEALERS = (*map(StandAt, (4, 5, 6)), Reader())


class SetteBoard(analysis_board.AnalysisBoard[Position]):
    first = FIRST

    def read(self, text: str) -> Position:
        return Position.from_text(text)

    def analyse(self) -> Script[Ask]:
        panel, position, people = self.panel, self.position, self._people()
        controls = [UNDO, NEW] if position.moves else [NEW]
        turn = position.round.turn
        if position.wanted:
            cards = position.could_be(position.wanted[0])
            self._offer(cards, because("which-card", who=people[position.holder(position.wanted[0])]))
            self.tell([because("suits-do-not-matter")])
            panel.link()
            return Ask(cards, controls)
        panel.show(Diagram.of(position.table, position.dealer))
        view, more = position.movers_view, ""
        panel.prompt(because("round-has-ended") if turn is None else because("tap-their-move", who=people[turn]))
        if self.withholds_advice():
            return Ask(controls=controls)
        moves = yield from ask_the_advisor(position.legal_moves)
        if view:
            self.advice = advice = yield from ask_the_advisor(position.advice)
            called: feedback.Called = dict(enumerate(people))
            told, more = analysis_board.options(
                advice, called, None if view.seat == position.seat else people[view.seat]
            )
            panel.mark({advice.best: Mark.SUGGESTED})
        else:
            told = list(PRESENTER.news(position.table, people)) if turn is None else [because("covered-is-not-given")]
        gone = markup.paragraph([because("gone-are", cards=position.earlier)]) if position.earlier else ""
        self.tell(told, more, gone)
        recipe = recipe_of(view, position.dealer) if view and len(moves) > 1 else None
        panel.link(sharing.to_decision(panel.game, recipe))
        if recipe:
            controls += self.teachers_controls()
        return Ask(moves, controls)

    def answer(self, pressed: Any) -> Script[None]:
        position = self.position
        if isinstance(pressed, Card):
            self.position = position.with_card(position.wanted[0], pressed)
        elif isinstance(pressed, Move):
            self.take_up(partial(position.after, pressed))
        elif pressed == UNDO:
            self.position = position.before()
        elif pressed == NEW:
            self.position = replace(position, cards=(), earlier=(), moves=())
        elif pressed == GONE:
            yield from self._discards()
        elif isinstance(pressed, int):
            yield from self._change_card(pressed)
        elif isinstance(pressed, tuple):
            self._change(partial(position.changed, **dict(pressed)))

    def rows(self) -> Rows:
        position, people, option = self.position, self._people(), self.changes
        cards = [
            self.sends(f"{at + 1}. {names.label(people[position.holder(at)])}: {spoken(card) if card else '?'}", at)
            for at, card in enumerate(position.cards)
        ]
        afresh: dict[str, Any] = {"cards": (), "moves": ()}
        seats = [*(str(seat + 1) for seat in range(position.players)), _("Dealer")]
        return [
            (_("Change a card"), cards),
            (_("The dealer"), [option(_manner(each), each == position.dealer, dealer=each) for each in _DEALERS]),
            ("", [self.sends(say(GONE), GONE), self.sends(_("Paste a position"), LOAD)]),
            FOLD,
            (
                _("People at the table"),
                [option(str(n), n == position.players + 1, players=n - 1, seat=0, **afresh) for n in PEOPLE],
            ),
            (_("Your seat"), [option(name, seat == position.seat, seat=seat) for seat, name in enumerate(seats)]),
            *house_rules_menu.rows(CHOICES, position.rules, lambda chosen: self.panel.interrupt((("rules", chosen),))),
        ]

    def _people(self) -> Sequence[Who]:
        return usual_names(self.position.table)

    def _offer(self, cards: tuple[Card, ...], question: Reason) -> None:
        table = Diagram.of(replace(self.position.table, turn=self.position.round.turn or 0), self.position.dealer)
        self.panel.show(replace(table, loose=cards, deck=None))
        self.panel.prompt(question)

    def _change(self, make: Callable[[], Position]) -> None:
        moves = self.position.moves
        if cause := self.take_up(make):
            self.note = Tone.WRONG, cause
        elif self.position.moves != moves:
            self.note = Tone.NOTE, because("moves-no-longer-fit")

    def _change_card(self, at: int) -> Script[None]:
        position = self.position
        self.panel.clear()
        self._offer(cards := position.free(at), because("which-card", who=self._people()[position.holder(at)]))
        hidden = at not in position.with_card(at, None).wanted
        if (pressed := (yield Ask(cards, [CANCEL, NOT_KNOWN] if hidden else [CANCEL]))) != CANCEL:
            self._change(partial(position.with_card, at, None if pressed == NOT_KNOWN else pressed))

    def _discards(self) -> Script[None]:
        self.panel.clear()
        while True:
            position = self.position
            self._offer(position.free(), because("tap-the-gone"))
            self.panel.note([because("gone-are", cards=position.earlier)])
            pressed = yield Ask(position.free(), [DONE, UNDO] if position.earlier else [DONE])
            if pressed == DONE:
                return
            earlier = position.earlier[:-1] if pressed == UNDO else (*position.earlier, pressed)
            self._change(partial(position.changed, earlier=earlier))


def _manner(dealer: Dealer) -> str:
    return say(
        because("dealer-at", total=dealer.stands_on) if isinstance(dealer, StandAt) else because("dealer-reading")
    )
