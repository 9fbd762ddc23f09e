"""Who is at a table: a snapshot's people as the learner sees them, and the invitation before the cards."""

from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any

from cards.reasons import Reason, because
from cards.setup import GameSetup, Standing
from cardschool import qr
from cardschool.games import GAMES
from cardschool.runtime import Pending, request
from cardschool.tables import actions
from cardschool.tables.snapshot import Person, TableSnapshot
from cardschool.words import names
from cardschool.words.language import _
from widgets.presenter import GamePresenter, Names, Totals, by_seat, plates
from widgets.ui import fields, markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script

SIT, START = because("sit-down"), because("start-table")


@dataclass(frozen=True)
class GoTo:
    table: str


@dataclass(frozen=True)
class Seated:
    snapshot: TableSnapshot

    @cached_property
    def people(self) -> list[tuple[str, Person]]:
        """By person, each with their name plate."""
        return list(zip(plates([person.name for person in self.snapshot.people]), self.snapshot.people, strict=True))

    @cached_property
    def setup(self) -> GameSetup[Any]:
        setup = GAMES[self.snapshot.game].setup.read(self.snapshot.setup)
        assert setup
        return setup

    @property
    def standing(self) -> Standing:
        assert self.snapshot.standing
        return self.snapshot.standing

    @property
    def you(self) -> Person:
        return self.snapshot.people[self.snapshot.you or 0]

    @property
    def is_host(self) -> bool:
        return self.snapshot.you == self.snapshot.host

    @property
    def to_move(self) -> bool:
        return bool(self.snapshot.view and self.snapshot.view.turn == self.snapshot.view.seat)

    @property
    def seen(self) -> tuple[Any, Names, Totals]:
        first = self.standing.first
        return (
            self.snapshot.view,
            by_seat([name for name, _ in self.people], first),
            by_seat(self.standing.totals, first),
        )

    @property
    def others(self) -> list[tuple[int, str, Person]]:
        """The other humans, with their numbers and names."""
        return [(n, name, each) for n, (name, each) in enumerate(self.people) if each.human and n != self.snapshot.you]

    @property
    def awaited(self) -> tuple[str, ...]:
        return tuple(name for _, name, each in self.others if not (each.ready or each.away or each.left))

    def absences(self) -> list[Reason]:
        kinds = {name: self._absence(each) for _, name, each in self.others}
        return [because(kind, who=name) for name, kind in kinds.items() if kind]

    def news_for_a_reader(self, ended_at: str) -> Reason | None:
        """For someone who is reading the review of the game that ended at this step."""
        if self.snapshot.step != ended_at:
            return because("rematch-has-begun")
        asking = tuple(name for _, name, each in self.others if each.ready)
        return because("rematch-is-wanted", people=asking, count=len(asking)) if asking else None

    def _absence(self, person: Person) -> str:
        if person.left:
            return "has-left"
        if person.reviewing and not person.away:
            return "is-reviewing" if self.standing.over else "computer-plays-for-reader"
        return "" if not person.away else "computer-stands-in" if person.stand_in or person.reviewing else "is-away"


class NameField:
    """In a class, people have their names already."""

    def __init__(self, panel: Panel) -> None:
        self._panel, self._box = panel, fields.line(_("Your name, if you like"))

    @property
    def text(self) -> str:
        return str(self._box.value)[:200]

    def offer(self) -> None:
        self._panel.fields(*[self._box] * (not request.current().name))


def before_the_game(
    panel: Panel,
    presenter: GamePresenter,
    at: Seated,
    name: NameField | None,
    refusal: Reason | None,
    news: Pending[Any] | None,
) -> Script[object]:
    table, host = at.snapshot, at.people[at.snapshot.host][0]
    panel.show(presenter.seats([name for name, _ in at.people], table.you))
    humans = tuple(name for name, person in at.people if person.human)
    told = [because("at-the-table", people=humans), because("hints-are-on" if table.hints else "hints-are-off")]
    rules = markup.house_rules(presenter.spec.house_rules_in(at.setup)) or markup.paragraph([because("book-rules")])
    panel.tell(Tone.WRONG if refusal else Tone.NOTE, [refusal] if refusal else told, more=rules)
    if table.you is None and name:
        panel.prompt(because("you-are-invited", who=host))
        name.offer()
        return actions.Sit(name.text) if (pressed := (yield Ask(controls=[SIT], wake=[news]))) == SIT else pressed
    panel.fields()
    panel.prompt(because("start-when-ready") if at.is_host else because("waiting-for-host", who=host))
    pressed = yield Ask(controls=[START] * at.is_host, wake=[news])
    return actions.Start(table.step) if pressed == START else pressed


def invitation(table: str) -> str:
    own, shared = (request.current().link(shared, table=table) for shared in (False, True))
    link = f'<a class="table-link" href="{escape(own)}">{escape(own)}</a>'
    if request.is_local(shared):
        more = markup.paragraph([because("link-is-local")])
    else:
        more = "" if shared == own else markup.paragraph([because("link-for-others", address=shared)])
    return (
        f'<div class="cs-invite">{qr.svg(shared)}<div>{markup.paragraph([because("invite")])}{link}</div></div>{more}'
    )


def duplicate_standings(table: TableSnapshot) -> str:
    side = [pair for pair in table.pairs if pair.side == (table.you or 0) % 2]
    rows = [
        (names.name(pair.names), str(pair.deals), names.signed(pair.points), names.signed(pair.margin)) for pair in side
    ]
    heads = _("Team"), _("Hands"), _("Points"), _("Above average")
    own = next((number for number, pair in enumerate(side) if pair.own), None)
    return markup.figures(_("The teams that had the same cards as you"), heads, rows, own) if side else ""
