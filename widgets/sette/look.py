"""Sette e Mezzo among people with names, from any seat."""

from collections.abc import Mapping, Sequence

from cards.advice import Advice
from cards.reasons import Reason, because
from cards.sette import Card, Move, Phase, View, advise
from cards.sette.diagram import Diagram, Someone, Who
from cards.sette.exercises.decisions import question_in
from cards.sette.setup import Setup
from cards.setup import Standing
from cardschool.words import names as naming
from cardschool.words.language import _
from widgets import markup
from widgets.games.look import Look, by_seat
from widgets.panel import Panel
from widgets.sette import live
from widgets.steps import Pause, Script

LOOKING = 2.5
"""Seconds for which a draw for the bank stays on the table."""


def _with_you(names: Sequence[Who], you: int | None) -> list[Who]:
    return [Someone.YOU if seat == you else name for seat, name in enumerate(names)]


def draw_for_the_bank(
    panel: Panel, people: Sequence[Who], draws: Sequence[Mapping[int, Card]], dealer: int, pace: float = 1
) -> Script[None]:
    """`people`, `draws` and `dealer` go by person."""
    you = people.index(Someone.YOU)
    for draw in draws:
        cards = [draw.get(person) for person in range(len(people))]
        panel.show(Diagram.of_seats(by_seat(people, you), cards=by_seat(cards, you)))
        last = draw is draws[-1]
        panel.prompt(because("wins-the-draw", who=people[dealer]) if last else because("draw-goes-again"))
        yield Pause(LOOKING * pace)


class SetteLook(Look):
    next_deal, numbered, has_last_call = because("next-round"), "round-number", True

    def seats(self, names: Sequence[str], you: int | None) -> Diagram:
        return Diagram.of_seats(by_seat(_with_you(names, you), you or 0))

    def table(self, view: View, names: Sequence[str], totals: Sequence[int]) -> Diagram:
        return Diagram.of(view, None, _with_you(names, view.seat), totals)

    def opening(self, panel: Panel, view: View, names: Sequence[str], standing: Standing) -> Script[None]:
        people = by_seat(_with_you(names, view.seat), standing.seat_of(0))
        yield from draw_for_the_bank(panel, people, standing.draws, standing.person_in(view.dealer), 0.7)

    def question(self, view: View, names: Sequence[str]) -> Reason:
        return question_in(view)

    def news(self, view: View, names: Sequence[str]) -> Sequence[Reason]:
        if view.turn is None:
            result, why = live.settled(view)
            return [result, *why]
        if not view.history:
            return [because("has-the-bank", who=_with_you(names, view.seat)[view.dealer])]
        seat, move = view.history[-1]
        turns_up = view.phase is Phase.DEALER and view.dealer not in (seat, view.seat)
        return [live.did(names[seat], move)] * (seat != view.seat) + [
            because("dealer-turns-up", who=names[view.dealer])
        ] * turns_up

    def outcome(self, seat: int, names: Sequence[Who], totals: Sequence[int]) -> tuple[Reason, str]:
        place = 1 + sum(total > totals[seat] for total in totals)
        ranked = sorted(zip(totals, _with_you(names, seat), strict=True), key=lambda row: -row[0])
        counted = {naming.label(who): total for total, who in ranked}
        bars = markup.point_bars(_("The final count, in counters"), counted, naming.label(Someone.YOU))
        return because("table-closes", counters=totals[seat], place=place, count=len(totals)), bars

    def advise(self, view: View, setup: Setup, totals: Sequence[int]) -> Advice[Move]:
        return advise(view, setup.dealer, seed=1)


LOOK = SetteLook()
