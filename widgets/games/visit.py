"""One person's stay at a table of friends. It draws what the server shows their seat, and sends back their taps."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import progress
from cardschool.games import GAMES
from cardschool.rooms.seen import Seen
from cardschool.words import names
from cardschool.words.language import _
from widgets import markup
from widgets.games import played, reviewing
from widgets.games.gathering import Arranging, Naming, invitation
from widgets.games.line import Line
from widgets.games.look import Look, by_seat, plates
from widgets.panel import Panel, Tone
from widgets.settings import Rows, Setting
from widgets.steps import SECOND_TAP, Ask, Script, thought
from widgets.table.marks import Mark

SIT, START, REMATCH, GO_NOW = map(because, ("sit-down", "start-table", "rematch", "go-on-now"))
HINT = because("hint")


class Visit:
    def __init__(self, panel: Panel, look: Look, line: Line, naming: Naming) -> None:
        self._panel, self._look, self._line, self._naming = panel, look, line, naming
        self._seen, self._leaving = line.latest()[0], False
        self._arranging = Arranging(lambda one, other: panel.interrupt(("swap", one, other)))
        self._opened = self._hinted = self._kept = ""
        self._hint: Any = None
        self._refusal: Reason | None = None

    def run(self) -> Script[None]:
        """Until they leave."""
        panel = self._panel
        while True:
            self._seen, news = self._line.latest()
            panel.settings.show(self._rows)
            panel.aside(self._aside())
            action = yield from (self._at_play(news) if self._seen.view else self._gathering(news))
            self._refusal = None
            if not isinstance(action, tuple):
                continue
            try:
                self._line.do(*action)
            except Refusal as refusal:
                self._refusal = refusal.reason
                continue
            if action[0] == "leave":
                return
            if action[0] == "move" and (view := self._line.latest()[0].view) and view.legal_moves():
                self._draw(self._line.latest()[0])
                yield SECOND_TAP

    @property
    def _names(self) -> list[str]:
        """By person."""
        return plates([person.name for person in self._seen.people])

    def _tell(self, reasons: Any) -> None:
        if self._refusal:
            self._panel.tell(Tone.WRONG, [self._refusal])
        elif reasons:
            self._panel.tell(Tone.NOTE, reasons)
        else:
            self._panel.hush()

    def _gathering(self, news: Future[None]) -> Script[object]:
        panel, seen = self._panel, self._seen
        panel.show(self._look.seats(self._names, seen.you))
        humans = tuple(name for name, person in zip(self._names, seen.people, strict=True) if person.human)
        self._tell([because("at-the-table", people=humans), because("hints-are-on" if seen.hints else "hints-are-off")])
        host = self._names[seen.host]
        if seen.you is None:
            panel.prompt(because("you-are-invited", who=host))
            self._naming.offer()
            return (yield Ask(controls=[SIT], wake=news)) and ("sit", self._naming.name)
        panel.fields()
        panel.prompt(because("start-when-ready") if seen.you == seen.host else because("waiting-for-host", who=host))
        pressed = yield Ask(controls=[START] * (seen.you == seen.host), wake=news)
        return ("start", seen.step) if pressed == START else pressed

    def _draw(self, seen: Seen) -> tuple[list[str], list[int]]:
        """Returns the names and the totals, by seat."""
        assert seen.standing
        people, totals = (by_seat(own, seen.standing.first) for own in (self._names, seen.standing.totals))
        marks = {self._hint.best: Mark.SUGGESTED} if self._hinted == seen.step else {}
        self._panel.show(self._look.table(seen.view, people, totals), marks)
        return people, totals

    def _at_play(self, news: Future[None]) -> Script[object]:
        panel, look, seen, view = self._panel, self._look, self._seen, self._seen.view
        assert seen.standing
        panel.fields()
        if seen.step.endswith("/0") and self._opened != seen.step:
            self._opened = seen.step
            panel.hush()
            yield from look.opening(panel, view, by_seat(self._names, seen.standing.first), seen.standing)
        people, totals = self._draw(seen)
        if view.turn is None:
            return (yield from self._between_deals(news, people, totals))
        mine = view.turn == view.seat
        panel.prompt(look.question(view, people) if mine else because("waiting", who=people[view.turn]))
        self._tell(self._hint.options[0].reasons if self._hinted == seen.step else look.news(view, people))
        pressed = yield Ask(view.legal_moves(), wake=news)
        if pressed == HINT:
            setup = GAMES[panel.game].setup.read(seen.setup)
            self._hint, self._hinted = (yield from thought(partial(look.advise, view, setup, totals))), seen.step
        return ("move", seen.step, str(pressed)) if pressed in view.legal_moves() else pressed

    def _between_deals(self, news: Future[None], people: list[str], totals: list[int]) -> Script[object]:
        panel, look, seen = self._panel, self._look, self._seen
        assert seen.standing and seen.you is not None
        slow = tuple(
            name
            for name, each in zip(self._names, seen.people, strict=True)
            if each.human and not (each.ready or each.away)
        )
        onward = REMATCH if seen.standing.over else look.next_deal
        controls = [GO_NOW] * (seen.you == seen.host) if seen.people[seen.you].ready else [onward]
        told = look.news(seen.view, people)
        if seen.transcript:
            outcome, more = look.outcome(seen.view.seat, people, totals)
            seed = markup.paragraph([because("game-seed", seed=seen.seed)]) if seen.seed else ""
            panel.prompt(outcome)
            panel.tell(Tone.GAME_OVER, told, _("Game over."), more + _standings(seen) + seed)
            controls = [*controls * (not seen.pairs), reviewing.REVIEW]
            if self._kept != seen.step:
                self._kept = seen.step
                played.keep(panel.game, played.Played(progress.current().now(), seen.you, seen.transcript))
        else:
            panel.prompt(because("review-deal-ends", deal=because(look.numbered, number=seen.standing.number)))
            self._tell(
                [
                    *told,
                    *[because("next-is-last")] * (seen.standing.last == seen.standing.number + 1) * look.has_last_call,
                ]
            )
        if seen.people[seen.you].ready:
            panel.prompt(because("waiting-for", people=slow))
        pressed = yield Ask(controls=controls, wake=news)
        if pressed == reviewing.REVIEW and seen.transcript:
            yield from reviewing.review(panel, look, GAMES[panel.game].transcript.from_data(seen.transcript), seen.you)
        return {onward: ("ready", seen.step), GO_NOW: ("start", seen.step)}.get(pressed, pressed)

    def _aside(self) -> str:
        seen, told = self._seen, []
        if standing := seen.standing:
            deal = because(self._look.numbered, number=standing.number)
            told.append(because("deal-of" if standing.last else "deal-now", deal=deal, last=standing.last))
        for person, (name, each) in enumerate(zip(self._names, seen.people, strict=True)):
            if each.away and person != seen.you:
                told.append(because("computer-stands-in" if each.stand_in else "is-away", who=name))
        told += [because("you-are-host")] * (bool(standing) and seen.you == seen.host)
        told += [because("table-not-saved")] * (not seen.saved)
        if seen.you is None:
            return ""
        return markup.note(
            f'<div class="cs-seated">{"" if standing else invitation(seen.table)}{markup.paragraph(told)}</div>'
        )

    def _rows(self) -> Rows:
        seen, send = self._seen, self._panel.interrupt
        if seen.you is None:
            return []
        host, standing, aids = seen.you == seen.host, seen.standing, list[Setting]()
        playing = standing is not None and not standing.over
        if playing and seen.hints:
            aids.append(Setting(_("Hint"), partial(send, HINT), enabled=bool(seen.view.legal_moves())))
        for person, (name, each) in enumerate(zip(self._names, seen.people, strict=True)):
            if host and playing and each.away and not each.stand_in and person != seen.you:
                aids.append(
                    Setting(
                        _("Let the computer play for {name}").format(name=name), partial(send, ("stand-in", person))
                    )
                )
        if (
            host
            and standing
            and playing
            and self._look.has_last_call
            and (standing.last or 10**6) > standing.number + 1
        ):
            aids.append(Setting(_("Call the last round"), partial(send, ("last-round",))))
        leave, ask = partial(send, ("leave",)), partial(setattr, self, "_leaving")
        if self._leaving and playing:
            aids += [Setting(_("Play on"), partial(ask, False)), Setting(_("Yes, leave"), leave)]
        else:
            aids.append(Setting(_("Leave the table"), partial(ask, True) if playing else leave))
        return [*(self._arranging.rows(self._names) if host and not standing else ()), ("", aids)]


def _standings(seen: Seen) -> str:
    side = [pair for pair in seen.pairs if pair.side == (seen.you or 0) % 2]
    rows = [
        (names.name(pair.names), str(pair.deals), names.signed(pair.points), names.signed(pair.margin)) for pair in side
    ]
    heads = _("Pair"), _("Deals"), _("Points"), _("Above average")
    own = next((number for number, pair in enumerate(side) if pair.own), None)
    return markup.figures(_("The pairs who held your cards"), heads, rows, own) if side else ""
