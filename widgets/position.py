"""The page that a position's link opens: the same question, with the answer after a try."""

from functools import partial
from html import escape

from cards.errors import Refusal
from cards.exercise import DECISION, Exercise
from cards.reasons import because
from cardschool.learning import daily, links
from cardschool.progress.records import Unavailable
from cardschool.runtime import request
from cardschool.words import say
from cardschool.words.language import _
from widgets.games.game_review import AGAIN
from widgets.lessons import cells, quiz, sharing, withheld
from widgets.presenter import presenter_of
from widgets.ui import fields
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, run_in_background

__all__ = ["show"]

OPEN, OTHER = because("open-link"), because("other-link")


def show(game: str, link: str = "") -> Panel:
    """Show the position in a link or its code. By default, take it from the page's own address."""
    given = link or request.current().argument(links.ARGUMENT)
    zone = cells.time_zone()
    return cells.GameCells(presenter_of(game)).table(partial(_script, given=given, zone=zone))


def _script(panel: Panel, given: str, zone: str) -> Script[None]:
    """Ask the link's question, or ask for a link.

    The saved place is the link that the page came with, and the one that is open. Another link starts afresh.
    """
    came_with = given[: links.LONGEST]
    saved = panel.place.state
    if saved and saved[0] == came_with:
        text = saved[1]
    else:
        text = given
        panel.place.taps = ()
    box = fields.line(_("The link"))
    controls = [AGAIN] if given else [AGAIN, OTHER]
    while True:
        panel.clear()
        panel.show(presenter_of(panel.game).idle())
        exercise = (yield from _open_link(panel, text, zone)) if text else None
        if exercise:
            onward = AGAIN
            while onward == AGAIN:
                panel.place.keep((came_with, text))
                outcome = yield from quiz.quiz(panel, exercise, *controls, source=None)
                onward = outcome.pressed
            text = box.value = ""
            continue
        panel.place.keep(None)
        panel.prompt(because("paste-a-link"))
        panel.fields(box)
        yield Ask(controls=[OPEN])
        text = box.value or " "


def _open_link(panel: Panel, text: str, zone: str) -> Script[Exercise | None]:
    """Return a link's exercise, or tell the learner why it cannot be opened and return None."""
    try:
        link = links.read(text)
        presenter = presenter_of(link.game)
        panel.prompt(because("shuffling"))
        exercise = yield from run_in_background(partial(sharing.exercise_of, link))
        position = str(*link.recipe.args) if link.recipe.builder == DECISION else ""
        if position and withheld.is_withheld(link.game, position):
            panel.tell(Tone.NOTE, [withheld.NOT_YET])
            return None
        if position and daily.spoils(link.game, position, daily.today(zone)):
            daily_link = (
                f'<a class="cs-link" href="../{link.game}/daily.ipynb">{escape(say(because("daily-start")))}</a>'
            )
            panel.tell(Tone.NOTE, [because("link-spoils")], more=daily_link if request.current().url else "")
            return None
    except (Refusal, Unavailable) as error:
        panel.tell(Tone.WRONG, [error.reason if isinstance(error, Refusal) else because("record-out-of-reach")])
        return None
    panel.switch(link.game, presenter.scene)
    return exercise
