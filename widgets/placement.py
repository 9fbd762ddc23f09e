"""The placement test's page, in any game: about ten positions, and then the lesson to start at."""

from dataclasses import dataclass
from functools import partial
from html import escape

from cards.chance import Chance, Seed
from cards.exercise import Answering, Exercise
from cards.reasons import Reason, because
from cardschool import course
from cardschool.games import GAMES
from cardschool.learning import path, placement
from cardschool.learning.placement import Ladder, Reply
from cardschool.progress import preferences
from cardschool.saved.preferences import GamePreferences
from cardschool.serialization import CONVERTER
from cardschool.words import say, skill_name
from cardschool.words.language import _
from widgets.home import covers
from widgets.lessons import cells, feedback, quiz
from widgets.presenter import Presenter, presenter_of
from widgets.table.marks import Mark
from widgets.table.scene import Scene
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.saved_place import SavedPlace
from widgets.ui.script import Ask, Script, run_in_background

__all__ = ["take"]

START, AGAIN, RESULT = because("placement-start"), because("placement-again"), because("placement-result")
DONT_KNOW = because("placement-dont-know")


@dataclass(frozen=True)
class _Sitting:
    """A placement test in progress, which is saved so that it survives a reload."""

    seed: int
    """The seed of the next position."""
    replies: tuple[Reply, ...] = ()
    seen: tuple[str, ...] = ()


def take(game: str, *, seed: Seed = None) -> Panel:
    """Take the placement test, which sets where the learner's path starts.

    It finishes no lesson, and its answers are not recorded.
    """
    if game not in GAMES:
        raise ValueError(f"{game!r} is not one of the games: {', '.join(GAMES)}")
    presenter = presenter_of(game)
    panel = Panel(
        game, partial(_scene, presenter), partial(_script, presenter, Chance(seed)), SavedPlace(cells.running())
    )
    panel.add_class("cs-placement")
    return panel


def _scene(presenter: Presenter, shown: object) -> Scene:
    return covers.scene(shown) if isinstance(shown, course.Page) else presenter.scene(shown)


def _script(presenter: Presenter, chance: Chance, panel: Panel) -> Script[None]:
    panel.place.is_a_run = True
    ladder = Ladder(panel.game)
    saved = panel.place.state
    if saved:
        sitting = CONVERTER.structure(saved, _Sitting)
    else:
        panel.show(presenter.idle())
        panel.prompt(because("placement-intro" if ladder.skills else "placement-none"))
        panel.note([because("placement-how")] if ladder.skills else [])
        yield Ask(controls=[START] if ladder.skills else [])
        sitting = _Sitting(chance.seed())
    while True:
        panel.place.keep(CONVERTER.unstructure(sitting), now=True)
        if skill := ladder.ask(sitting.replies):
            sitting = yield from _question(panel, presenter, ladder, sitting, skill)
        else:
            _sum_up(panel, ladder, sitting.replies)
            yield Ask(controls=[AGAIN])
            sitting = _Sitting(chance.seed(), seen=sitting.seen[-placement.MOST :])


def _question(panel: Panel, presenter: Presenter, ladder: Ladder, sitting: _Sitting, skill: str) -> Script[_Sitting]:
    """Ask one question, and return the test's new state. After the last, save the lesson to start at."""
    panel.clear_feedback()
    panel.prompt(because("shuffling"))
    exercise = yield from run_in_background(partial(placement.position, panel.game, skill, sitting.seed, sitting.seen))
    panel.prompt(because("placement-numbered", number=len(sitting.replies) + 1, text=exercise.question))
    right = yield from _one_try(panel, presenter, exercise)
    replies = (*sitting.replies, Reply.to(exercise, right))
    over = not ladder.ask(replies)
    if over and not panel.place.replaying:
        start = ladder.starts[ladder.height(replies)]
        preferences.change(panel.game, GamePreferences(), placed_at=start.id)
    yield Ask(exercise.choices, [RESULT if over else quiz.GO_ON], spent=exercise.choices)
    return _Sitting(Chance(sitting.seed).seed(), replies, (*sitting.seen, placement.fingerprint(exercise)))


def _one_try(panel: Panel, presenter: Presenter, exercise: Exercise) -> Script[bool | None]:
    """Take one answer and explain it. Return whether it was right, or None if the learner did not know."""
    answer = yield from quiz.collect(panel, exercise, [], [DONT_KNOW])
    given = answer != (DONT_KNOW,)
    answer = answer if given else exercise.key.solution
    verdict = exercise.key.mark(answer)
    reasons, more = list(verdict.reasons), ""
    if verdict.advice:
        reasons, more = feedback.about(verdict.advice, answer[0], presenter.called(exercise.position), unseen=False)
    if not given:
        panel.tell(Tone.NOTE, [quiz.the_answer(exercise), *reasons], more=more)
    elif verdict.right:
        panel.tell(Tone.RIGHT, reasons, quiz.heading(verdict), more)
    else:
        panel.tell(Tone.WRONG, reasons, quiz.heading(verdict), markup.paragraph([quiz.the_answer(exercise)]) + more)
    wrong = dict.fromkeys(answer if exercise.answering is Answering.ONE else (), Mark.WRONG)
    shown = dict.fromkeys(answer if verdict.right else exercise.key.solution, Mark.RIGHT)
    panel.show(exercise.solved or exercise.position, wrong | shown)
    return verdict.right if given else None


def _sum_up(panel: Panel, ladder: Ladder, replies: tuple[Reply, ...]) -> None:
    height = ladder.height(replies)
    start = ladder.starts[height]
    skipped = course.lessons_on_the_path(panel.game).index(start)
    reasons: list[Reason] = [
        because("placement-score", right=sum(bool(reply.right) for reply in replies), count=len(replies))
    ]
    if height == len(ladder.skills):
        reasons.append(because("placement-all-known"))
    elif ladder.skills[height] in start.cover.skills:
        reasons.append(because("placement-gap", skill=skill_name(ladder.skills[height])))
    else:
        reasons.append(because("placement-from-the-top"))
    known = "".join(f"<li>{escape(say(skill_name(name)))}</li>" for name in ladder.skills[:height])
    more = known and f'{markup.paragraph([], say(because("placement-known")))}<ul class="cs-known">{known}</ul>'
    more += markup.small_print([because("placement-skips", count=skipped)] if skipped else [])
    onward = _("Start this lesson")
    more += f'<a class="cs-onward" href="../{path.address(start)}">{escape(onward)}</a>'
    panel.show(start)
    panel.prompt(because("placement-over", title=start.title))
    panel.tell(Tone.NOTE, reasons, more=more)
