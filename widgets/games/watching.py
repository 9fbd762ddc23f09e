"""The screen of a latecomer, who watches a game that has begun and may ask for a seat in the next hand."""

from typing import Any

from cards.reasons import Reason, because
from cardschool.runtime import Pending
from cardschool.tables import actions
from cardschool.words.language import _
from widgets.games.seating import NameField, Seated, final_result
from widgets.presenter import GamePresenter
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script

NEW_SEAT, STOP_WATCHING = because("take-a-new-seat"), because("stop-watching")
GIVE_UP_SEAT = because("give-up-seat")


def watch(
    panel: Panel,
    presenter: GamePresenter,
    at: Seated,
    name: NameField | None,
    refusal: Reason | None,
    news: Pending[Any] | None,
) -> Script[object]:
    """Show what everyone at the table can see. Return an action, or None when the table has changed."""
    table = at.snapshot
    _show(panel, presenter.looking_on(), at)
    if refusal:
        panel.tell(Tone.WRONG, [refusal])
    seats: dict[Reason, int | None] = {}
    if not table.has_a_seat_coming:
        seats = {_offer(at, seat): seat for seat in table.seats_for_latecomers}
    if seats and name:
        name.offer()
    else:
        panel.fields()
    leave = GIVE_UP_SEAT if table.has_a_seat_coming else STOP_WATCHING
    pressed = yield Ask(list(seats), [leave], wake=[news])
    if pressed in seats:
        return actions.Sit(name.text if name else "", seats[pressed])
    return actions.Leave() if pressed == leave else pressed


def _offer(at: Seated, seat: int | None) -> Reason:
    return NEW_SEAT if seat is None else because("take-seat-of", who=at.people[seat][0])


def _show(panel: Panel, onlooker: GamePresenter, at: Seated) -> None:
    table = at.snapshot
    view, names, _totals = at.seen
    if not onlooker.linger(panel, *at.seen):
        panel.show(onlooker.table(*at.seen))
    if at.standing.over:
        winner, standings = final_result(onlooker, at)
        panel.tell(Tone.GAME_OVER, [winner], _("Game over."), standings)
    elif view.turn is None:
        panel.note(onlooker.ending(*at.seen)[2])
    else:
        panel.note([*onlooker.news(view, names), because("phone-turn-of", who=names[view.turn])])
    if table.has_a_seat_coming:
        panel.prompt(because("seat-in-next-game" if at.standing.over else "seat-at-next-hand"))
    else:
        panel.prompt(because("watching-may-sit" if table.seats_for_latecomers else "full-but-watch"))
