"""Who is at a table, as the learner sees it, and the screen that invites people before the game starts."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cards.reasons import Reason, because
from cards.setup import GameSetup, Standing
from cardschool.games import GAMES
from cardschool.runtime import Pending, request
from cardschool.tables import actions
from cardschool.tables.snapshot import Person, TableSnapshot
from cardschool.words import names
from cardschool.words.language import _
from widgets.presenter import GamePresenter, Names, Totals, plates
from widgets.ui import fields, markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script

SIT, START = because("sit-down"), because("start-table")


@dataclass(frozen=True)
class GoTo:
    """A tap that takes the learner to another table."""

    table: str


@dataclass(frozen=True)
class Seated:
    """A table's snapshot, with the facts that the screens work out from it."""

    snapshot: TableSnapshot

    @cached_property
    def people(self) -> list[tuple[str, Person]]:
        """Everyone at the table, by person number, each with the text of their name plate."""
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
        """Whether it is the learner's turn."""
        view = self.snapshot.view
        return bool(self.snapshot.you is not None and view and view.turn == view.seat)

    @property
    def seen(self) -> tuple[Any, Names, Totals]:
        """The learner's view, and the names and totals by seat, as a presenter's methods take them."""
        by_seat = self.standing.by_seat
        return self.snapshot.view, by_seat([name for name, _ in self.people]), by_seat(self.standing.totals)

    @property
    def others(self) -> list[tuple[int, str, Person]]:
        """The other humans, with their numbers and names."""
        return [
            (n, name, person) for n, (name, person) in enumerate(self.people) if person.human and n != self.snapshot.you
        ]

    @property
    def awaited(self) -> tuple[str, ...]:
        """The names of the others who are here but not yet ready to go on."""
        return tuple(name for _, name, person in self.others if not (person.ready or person.away or person.left))

    def absences(self) -> list[Reason]:
        """Say who has left, is away or is reading a review."""
        kinds = {name: self._absence(person) for _, name, person in self.others}
        return [because(kind, who=name) for name, kind in kinds.items() if kind]

    def comings_and_goings(self) -> list[Reason]:
        """Say who has just sat down or left, and who will at the next hand."""
        table = self.snapshot
        news = [
            because(
                "has-joined" if has_joined else "has-left", who=name or _("Player {number}").format(number=person + 1)
            )
            for has_joined, name, person in table.comings_and_goings
        ]
        news += [
            because("joins-next-hand", who=name) if name else because("someone-joins") for name in table.latecomers
        ]
        dealt_in = table.standing.by_seat(self.people) if table.standing else ()
        return news + [because("leaves-after-hand", who=name) for name, person in dealt_in if person.removed]

    def news_for_a_reader(self, ended_at: str) -> Reason | None:
        """Return any news of a rematch, for someone who is reviewing the game that ended at the step `ended_at`."""
        if self.snapshot.step != ended_at:
            return because("rematch-has-begun")
        asking = tuple(name for _, name, person in self.others if person.ready)
        return because("rematch-is-wanted", people=asking, count=len(asking)) if asking else None

    def _absence(self, person: Person) -> str:
        """Return the key of the reason that says why a person is not playing, or "" if they are."""
        if person.left:
            return "has-left"
        if person.reviewing and not person.away:
            return "is-reviewing" if self.standing.over else "computer-plays-for-reader"
        if not person.away:
            return ""
        return "computer-stands-in" if person.stand_in or person.reviewing else "is-away"


class NameField:
    """The box for typing a name. It is not shown in a class, where people have names already."""

    def __init__(self, panel: Panel) -> None:
        self._panel, self._box = panel, fields.line(_("Your name, if you like"))

    @property
    def text(self) -> str:
        return str(self._box.value)[:200]

    def offer(self) -> None:
        if request.current().name:
            self._panel.fields()
        else:
            self._panel.fields(self._box)


def before_the_game(
    panel: Panel,
    presenter: GamePresenter,
    at: Seated,
    name: NameField | None,
    refusal: Reason | None,
    news: Pending[Any] | None,
) -> Script[object]:
    """Show who is seated, and wait for the learner to sit down or the host to start. Return the action or tap."""
    table, host = at.snapshot, at.people[at.snapshot.host][0]
    panel.show(presenter.seats([name for name, _ in at.people], table.you))
    humans = tuple(name for name, person in at.people if person.human)
    reasons = [because("at-the-table", people=humans), because("hints-are-on" if table.hints else "hints-are-off")]
    rules = markup.house_rules(presenter.spec.house_rules_in(at.setup))
    rules = rules or markup.paragraph([presenter.rule_book(at.setup)])
    panel.tell(Tone.WRONG if refusal else Tone.NOTE, [refusal] if refusal else reasons, more=rules)
    if table.you is None and not table.seats_for_latecomers:
        panel.fields()
        panel.prompt(because("full-but-watch"))
        return (yield Ask(wake=[news]))
    if table.you is None and name:
        panel.prompt(because("you-are-invited", who=host))
        name.offer()
        pressed = yield Ask(controls=[SIT], wake=[news])
        return actions.Sit(name.text) if pressed == SIT else pressed
    panel.fields()
    panel.prompt(because("start-when-ready") if at.is_host else because("waiting-for-host", who=host))
    pressed = yield Ask(controls=[START] if at.is_host else [], wake=[news])
    return actions.Start(table.step) if pressed == START else pressed


def final_result(presenter: GamePresenter, at: Seated) -> tuple[Reason, str]:
    """Say who won a finished game, by name, and return that with an HTML table of everyone's score."""
    _view, people, totals = at.seen
    winners = tuple(name for name, total in zip(people, totals, strict=True) if total == max(totals))
    if len(winners) == len(people):
        return because("phone-all-level"), presenter.standings(people, totals)
    return because("phone-winners", people=winners, count=len(winners)), presenter.standings(people, totals)


def duplicate_standings(table: TableSnapshot) -> str:
    """Return an HTML table of the teams that held the learner's cards, or "" outside a duplicate round."""
    side = [pair for pair in table.pairs if pair.side == (table.you or 0) % 2]
    rows = [
        (names.name(pair.names), str(pair.deals), names.signed(pair.points), names.signed(pair.margin)) for pair in side
    ]
    heads = _("Team"), _("Hands"), _("Points"), _("Above average")
    own_row = next((number for number, pair in enumerate(side) if pair.own), None)
    return markup.figures(_("The teams that had the same cards as you"), heads, rows, own_row) if side else ""
