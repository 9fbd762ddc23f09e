"""A table with no help, in any game. Passing the test there finishes the course, and earns a certificate.

A game has such a table if its presenter's `unaided` gives one. Start with `table`; a game's own script uses
`slip_counter` to count the learner's slips.
"""

from dataclasses import asdict
from functools import partial

from cards.chance import Chance, Seed
from cards.reasons import Reason, because
from cardschool.learning.path import final_test
from cardschool.progress import learner
from cardschool.progress.records import FinishedLesson, History
from widgets.lessons import cells
from widgets.presenter import game_presenter_of, presenter_of
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script
from widgets.unaided.certificate import certificate
from widgets.unaided.slip_counter import Sitting

__all__ = ["certificate", "table"]

PRACTICE, TEST, STOP = map(because, ("practise-unaided", "take-the-test", "stop-unaided"))
SLIPS = 1
"""The most slips that still pass the test."""


def table(game: str, *, seed: Seed = None) -> Panel:
    """Deal hands with no labels, sorting or totals, for practice or as the test."""
    return cells.GameCells(presenter_of(game)).table(partial(_script, seed=seed))


def _script(panel: Panel, seed: Seed) -> Script[None]:
    presenter = game_presenter_of(panel.game)
    chance = Chance(seed)
    if (unaided := presenter.unaided) is None:
        raise ValueError(f"{panel.game} has no unaided table")
    panel.place.is_a_run = True
    sitting = Sitting(**panel.place.state) if panel.place.state else None
    while True:
        if sitting is None:
            panel.frame = lambda prompt: prompt
            panel.show(presenter.idle())
            panel.prompt(because(f"{panel.game}-unaided", count=unaided.hands_in_test, slips=SLIPS))
            is_test = (yield Ask(controls=[PRACTICE, TEST])) == TEST
            sitting = Sitting(chance.seed(), is_test)
        panel.place.keep(asdict(sitting), now=True)
        panel.clear_feedback()
        panel.frame = partial(_numbered, unaided.hands_in_test, sitting)
        yield from unaided.play(panel, sitting.add_slip, sitting.seed + sitting.played, sitting.played)
        sitting.played += 1
        panel.frame = lambda prompt: prompt
        if sitting.is_test and (sitting.slips > SLIPS or sitting.played == unaided.hands_in_test):
            _finish_test(panel, sitting)
        else:
            panel.prompt(because("slips-so-far", count=sitting.slips))
            if (yield Ask(controls=[presenter.next_deal, STOP])) != STOP:
                continue
            panel.clear_feedback()
        sitting = None
        panel.place.keep(None, now=True)


def _numbered(count: int, sitting: Sitting, text: Reason) -> Reason:
    if not sitting.is_test:
        return text
    return because("numbered", number=sitting.played + 1, count=count, text=text)


def _finish_test(panel: Panel, sitting: Sitting) -> None:
    record = learner.current()
    name = final_test(panel.game)
    if sitting.slips > SLIPS:
        panel.tell(Tone.NOTE, [because("test-is-failed", count=sitting.slips, slips=SLIPS)])
        return
    if name not in record.summary().lessons:
        record.add(History(lessons=(FinishedLesson(at=record.now(), name=name),)))
    panel.tell(Tone.RIGHT, [because("test-is-passed")])
