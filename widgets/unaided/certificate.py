"""The certificate for a finished course."""

from datetime import datetime
from html import escape

from ipywidgets import HTML

from cards.reasons import because
from cardschool.games import GAMES
from cardschool.learning.path import final_test
from cardschool.progress import learner
from cardschool.progress.records import Unavailable
from cardschool.runtime import request
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.lessons import cells
from widgets.presenter import presenter_of
from widgets.ui import fields, markup
from widgets.ui.buttons import part
from widgets.ui.panel import Sheet

LONGEST_NAME = 60


def certificate(game: str) -> Sheet:
    """Show the certificate, once the test is passed. The name is typed only for printing, and is not saved."""
    record = learner.current()
    shown = part(HTML, "cs-award")
    title = GAMES[presenter_of(game).game].title
    name = fields.line(_("Your name, as it should be printed"), request.current().name)
    zone = cells.time_zone()
    passed: list[str] = []

    def update(_change: object = None) -> None:
        if not passed and final_test(game) in record.summary().lessons:
            passed.extend(_passed_on(game, zone))
        if not passed:
            shown.value = markup.paragraph([because("certificate-waits")])
            return
        words = say(because(f"{game}-certified"))
        statement = words[:1].lower() + words[1:]  # It goes on from the name.
        button = f'<span class="cs-copy"><button type="button" data-print>{escape(_("Print"))}</button></span>'
        heading = _("Certificate")
        shown.value = (
            f'<div class="cs-certificate"><small>Cardschool</small><h3>{escape(heading)} · {escape(title)}</h3>'
            f"<b>{escape(name.value[:LONGEST_NAME])}</b><p>{escape(statement)}</p><p>{escape(passed[0])}</p></div>{button}"
        )

    name.observe(update, "value")
    record.watchers.append(update)
    update()
    return Sheet("cs-sheet", shown, name)


def _passed_on(game: str, zone: str) -> list[str]:
    """Return the days on which the learner passed the test, written out for the certificate."""
    try:
        times = [lesson.at for lesson in learner.current().history().lessons if lesson.name == final_test(game)]
    except Unavailable:
        return []
    return [names.day(datetime.fromisoformat(at).astimezone(names.zone_of(zone)).date()) for at in times]
