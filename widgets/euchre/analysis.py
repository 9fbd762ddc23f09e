"""The analysis board: set up a position by tapping, try lines, and take them back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cards.advice import Advice
from cards.errors import Refusal
from cards.euchre import Card
from cards.euchre.deck import DECK, HAND_SIZE
from cards.euchre.diagram import Diagram
from cards.euchre.house import CHOICES
from cards.euchre.moves import Move
from cards.euchre.position import Position, recipe_of
from cards.euchre.scoring import ANY_TARGET
from cards.euchre.seats import SEATS, Place
from cards.reasons import Reason, because
from cardschool import calls, request, runtime
from cardschool.progress.records import Unavailable
from cardschool.words import names
from cardschool.words.language import _
from widgets import board, fields, markup, sharing, show_me
from widgets.euchre import findings
from widgets.euchre.picker import Picking
from widgets.euchre.presenter import PRESENTER
from widgets.games import house
from widgets.panel import Panel, Tone
from widgets.settings import FOLD, Rows, Setting
from widgets.steps import Ask, Script, thought
from widgets.table.marks import Mark

FIRST = "position/1 | dealer 3 | standard | 0-0 to 10 | JH AH 9H KS TC | QH"
UNDO, EDIT, NEW, LOAD = map(because, ("take-it-back", "edit-cards", "new-position", "load-position"))
DONE, CANCEL, POSE, ANALYSE = map(because, ("cards-done", "cards-cancel", "pose-position", "analyse-position"))
KEEP = because("keep-position")
_UPCARD = len(SEATS)
"""The last of the places that cards are picked for, after the four hands."""


@dataclass(frozen=True)
class _WhyNot:
    move: Move


class Board:
    def __init__(self, panel: Panel, text: str) -> None:
        self._panel, self._position = panel, Position.from_text(FIRST)
        self._text, self._teacher = fields.line(_("The position as text")), (seen := board.read()) and seen.teacher
        self._advice: Advice[Move] | None = None
        self._note: tuple[Tone, Reason] | None = None
        self._link, left = request.current().argument("position"), panel.place.state
        given = left["position"] if left and left["link"] == self._link else text or self._link
        if given and (cause := self._try(partial(Position.from_text, given))):
            self._note = Tone.WRONG, cause

    def run(self) -> Script[None]:
        panel = self._panel
        while True:
            panel.place.keep({"link": self._link, "position": str(self._position)}, now=True)
            panel.fields()
            self._advice = None
            panel.settings.show(self._rows)
            yield from self._analyse()
            position, moves = self._position, self._position.moves()
            can_pose = bool(self._teacher and position.movers_view and len(moves) > 1)
            pressed = yield from self._ask(
                moves, [*[UNDO] * bool(position.bids or position.farm), EDIT, NEW, *[POSE, KEEP] * can_pose]
            )
            self._note = None
            if pressed in moves:
                self._position = position.after(pressed)
            elif pressed == UNDO:
                self._position = position.before()
            elif pressed in (EDIT, NEW):
                yield from self._pick(fresh=pressed == NEW)
            elif pressed in (POSE, KEEP):
                self._give_the_class(pressed)
            elif pressed == LOAD:
                yield from self._load()
            elif isinstance(pressed, tuple):
                self._change(**dict(pressed))

    def _ask(self, moves: Sequence[Move], controls: list[Reason]) -> Script[Any]:
        """Examples come and go without the position being weighed again."""
        best = show_me.Subject(self._advice, self._advice.best) if self._advice else None
        while True:
            pressed = yield Ask(moves, [*controls, *show_me.offer(best)])
            if pressed != show_me.SHOW_ME and not isinstance(pressed, _WhyNot):
                return pressed
            assert best
            yield from show_me.show(
                self._panel, best if pressed == show_me.SHOW_ME else best._replace(move=pressed.move)
            )

    def _try(self, make: Callable[[], Position]) -> Reason | None:
        """Take up the position, or return why it cannot be."""
        try:
            self._position = make()
        except Refusal as refusal:
            return refusal.reason
        return None

    def _change(self, **changes: Any) -> None:
        """The moves stay if they still can."""
        changed = partial(replace, self._position, **changes)
        if (cause := self._try(changed)) is None:
            return
        if not (self._position.bids or self._position.farm):
            self._note = Tone.WRONG, cause
        elif still := self._try(partial(changed, farm=None, bids=(), discard=None, plays=())):
            self._note = Tone.WRONG, still
        else:
            self._note = Tone.NOTE, because("both", first=cause, second=because("moves-cleared"))

    def _analyse(self) -> Script[None]:
        panel, position, deal = self._panel, self._position, self._position.deal
        table = Diagram.of(deal.view(0), position.score, last_trick=bool(deal.tricks and not deal.trick))
        panel.show(table)
        if deal.turn is None:
            panel.prompt(because("deal-is-over"))
        else:
            panel.prompt(because("tap-their-move", who=Place.of(deal.turn)))
        advice, cards = yield from thought(
            lambda: (position.movers_view and position.advice(), findings.cards(position))
        )
        self._advice, more = advice or None, ""
        if advice and deal.turn is not None:
            told, more = findings.options(advice, Place.of(deal.turn))
            panel.mark({advice.best: Mark.SUGGESTED})
        elif deal.turn is None:
            told = list(PRESENTER.news(deal.view(0), [""] * len(SEATS)))
        else:
            told = [because("hand-is-not-given")]
        if self._note:
            panel.tell(self._note[0], [self._note[1]], more=markup.paragraph(told) + more)
        else:
            panel.tell(Tone.NOTE, told, more=more)
        panel.aside(markup.note(f"{cards}<p><code>{markup.text(str(position))}</code></p>{findings.link(position)}"))
        view = position.movers_view if len(position.moves()) > 1 else None
        panel.link(sharing.to_decision(panel.game, recipe_of(view, position.score, position.target) if view else None))

    def _load(self) -> Script[None]:
        panel, self._text.value = self._panel, str(self._position)
        panel.clear()
        panel.prompt(because("paste-a-position"))
        panel.fields(self._text)
        while (yield Ask(controls=[ANALYSE, CANCEL])) == ANALYSE:
            if (cause := self._try(partial(Position.from_text, self._text.value))) is None:
                return
            panel.tell(Tone.WRONG, [cause])

    def _pick(self, fresh: bool) -> Script[None]:
        panel, position, place = self._panel, self._position, 0
        piles: list[list[Card]] = [[] if fresh else list(own) for own in (*position.hands, [position.upcard])]
        labels = [*(names.label(Place.of(seat)) for seat in SEATS), _("Upcard")]

        def rows() -> Rows:
            places = [Setting(label, partial(panel.interrupt, n), n == place) for n, label in enumerate(labels)]
            return [(_("Cards for"), places)]

        panel.clear()
        panel.settings.show(rows)
        while True:
            owners = {card: label for label, pile in zip(labels, piles, strict=True) for card in pile}
            panel.show(Picking(owners), dict.fromkeys(piles[place], Mark.PICKED))
            panel.prompt(because("pick-upcard") if place == _UPCARD else because("pick-hand", who=Place.of(place)))
            pressed = yield Ask(DECK, [DONE, CANCEL])
            panel.hush()
            if isinstance(pressed, int):
                place = pressed
            elif isinstance(pressed, Card):
                was_here = pressed in piles[place]
                piles = [[card for card in pile if card != pressed] for pile in piles]
                if not was_here:
                    piles[place] = [*piles[place], pressed][-(1 if place == _UPCARD else HAND_SIZE) :]
                place = _UPCARD if len(piles[0]) == HAND_SIZE and not piles[_UPCARD] and not was_here else place
            elif pressed == CANCEL:
                return
            elif len(piles[0]) < HAND_SIZE or not piles[_UPCARD]:
                panel.tell(Tone.WRONG, [because("needs-hand-and-upcard-picked")])
            else:
                self._position = replace(position, farm=None, bids=(), discard=None, plays=()) if fresh else position
                self._change(hands=tuple(map(tuple, piles[:_UPCARD])), upcard=piles[_UPCARD][0])
                return

    def _give_the_class(self, how: Reason) -> None:
        server, text = runtime.current().server, str(self._position)
        assert server  # Or there would be no teacher.
        try:
            if how == POSE:
                server.call(calls.PosePosition(text))
                self._note = Tone.RIGHT, because("position-posed")
            else:
                self._note = Tone.RIGHT, because("position-kept", number=server.call(calls.KeepPosition(text)))
        except (Unavailable, Refusal) as error:
            self._note = Tone.WRONG, error.reason if isinstance(error, Refusal) else because("page-failed")

    def _rows(self) -> Rows:
        position, (ours, theirs), rules = self._position, self._position.score, self._position.rules

        def option(label: str, on: bool | None = None, enabled: bool = True, **change: object) -> Setting:
            return Setting(label, partial(self._panel.interrupt, tuple(change.items())), on, enabled)

        scores = {
            _("We −1"): (ours - 1, theirs),
            _("We +1"): (ours + 1, theirs),
            _("They −1"): (ours, theirs - 1),
            _("They +1"): (ours, theirs + 1),
        }
        worse = [each.move for each in self._advice.options if each.versus == self._advice.best] if self._advice else []
        why_not = [Setting(names.label(move) + "?", partial(self._panel.interrupt, _WhyNot(move))) for move in worse]
        return [
            *[(_("Show me why not"), why_not)] * bool(why_not),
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
            ("", [Setting(_("Paste a position"), partial(self._panel.interrupt, LOAD))]),
            FOLD,
            (_("Play to"), [option(str(target), target == position.target, target=target) for target in ANY_TARGET]),
            *house.rows(CHOICES, rules, lambda chosen: self._panel.interrupt((("rules", chosen),))),
        ]
