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
    """The position in a link or its code; by default, in the page's own address."""
    given = link or request.current().argument(links.ARGUMENT)
    zone = cell.zone if (cell := cells.running()) else ""
    return cells.GameCells(presenter_of(game)).table(partial(_script, given=given, zone=zone))


def _script(panel: Panel, given: str, zone: str) -> Script[None]:
    """Its place is the link that the page came with, and the one that is open. Another link starts afresh."""
    mark, left = given[: links.LONGEST], panel.place.state
    if not (left and left[0] == mark):
        left, panel.place.taps = (mark, given), ()
    text, box = left[1], fields.line(_("The link"))
    while True:
        panel.clear()
        panel.show(presenter_of(panel.game).idle())
        if text and (exercise := (yield from _opened(panel, text, zone))):
            onward = AGAIN
            while onward == AGAIN:
                panel.place.keep((mark, text))
                onward = (yield from quiz.quiz(panel, exercise, AGAIN, *[OTHER] * (not given), source=None)).pressed
            text = box.value = ""
            continue
        panel.place.keep(None)
        panel.prompt(because("paste-a-link"))
        panel.fields(box)
        yield Ask(controls=[OPEN])
        text = box.value or " "


def _opened(panel: Panel, text: str, zone: str) -> Script[Exercise | None]:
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
            there = f'<a class="cs-link" href="../{link.game}/daily.ipynb">{escape(say(because("daily-start")))}</a>'
            panel.tell(Tone.NOTE, [because("link-spoils")], more=there * bool(request.current().url))
            return None
    except (Refusal, Unavailable) as error:
        panel.tell(Tone.WRONG, [error.reason if isinstance(error, Refusal) else because("record-out-of-reach")])
        return None
    panel.switch(link.game, presenter.scene)
    return exercise
