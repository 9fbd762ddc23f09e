"""Runs an exercise, in any game: feedback on a mistake, another try, a hint, and then the answer."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from cards.chance import Chance, Seed
from cards.errors import Refusal
from cards.exercise import AdvisorKey, Answer, Answering, Exercise, Typed, Verdict
from cards.pausing import Pausable
from cards.reasons import Reason, because
from cardschool.games import GAMES
from cardschool.progress.records import LESSON
from cardschool.runtime import Pending, request
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.lessons import feedback, sharing, show_me
from widgets.lessons.recording import note_answer
from widgets.presenter import presenter_of
from widgets.table.marks import Mark, Marks
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, run_in_background, start_in_background, wait_for

CHECK, HINT, SHOW_ANSWER = because("check"), because("hint"), because("show-answer")
ANOTHER, GO_ON = because("another"), because("go-on")


class Outcome(NamedTuple):
    """How an exercise went, and which button the learner pressed to leave it."""

    first: Verdict
    """The verdict on the learner's first answer, which is the one that counts."""
    answer: Answer
    """The right answer that was found or shown."""
    pressed: Reason


def endless_rounds(panel: Panel, seed: Seed) -> Iterator[tuple[int, int]]:
    """Yield a number and a seed for each round of an endless table, resuming where the learner left off."""
    chance, first = Chance(seed), panel.place.state or 0
    for number in count():
        round_seed = chance.seed()
        if number >= first:
            panel.place.keep(number)
            yield number, round_seed


def endless(panel: Panel, first: Exercise, fresh: Callable[[int], Exercise], seed: Seed, source: str) -> Script[None]:
    """Run one exercise, then as many more of its kind as the learner asks for."""
    for number, round_seed in endless_rounds(panel, seed):
        panel.prompt(because("shuffling"))
        exercise = (yield from run_in_background(partial(fresh, round_seed))) if number else first
        yield from quiz(panel, exercise, ANOTHER, source=LESSON if number else source)


def series(panel: Panel, exercises: Iterable[Exercise], source: str) -> Script[None]:
    """Run exercises that follow on from each other. The last is recorded under `source`."""
    *earlier, last = exercises
    for exercise in earlier:
        yield from quiz(panel, exercise, GO_ON)
    yield from quiz(panel, last, ANOTHER, source=source)


def quiz(
    panel: Panel,
    exercise: Exercise,
    *onward: Reason,
    source: str | None = LESSON,
    tries: int = 3,
    on_answer: Callable[[Answer, Verdict], None] | None = None,
) -> Script[Outcome]:
    """Run an exercise to its answer, and wait for the learner to press one of `onward`.

    The first answer is recorded under `source`, if there is one. `on_answer` is given it when the tries are over.
    """
    panel.prompt(exercise.question)
    panel.clear_feedback()
    if exercise.house:
        panel.aside(markup.note(markup.house_rules(exercise.house)))
    link = sharing.to_exercise(panel.game, exercise)
    # The link opens the same question with grades, so an answer that a teacher will see has to come first.
    is_for_a_teacher = bool(source and request.current().name)
    panel.link("" if is_for_a_teacher else link)
    attempts = yield from _attempts(panel, exercise, source, tries)
    if on_answer:
        on_answer(*attempts[0])
    answer, verdict = attempts[-1]
    marks: dict[Hashable, Mark] = dict.fromkeys(answer if exercise.answering is Answering.ONE else (), Mark.WRONG)
    shown = answer if verdict.right or len(attempts) == tries else exercise.key.solution
    called = presenter_of(panel.game).called(exercise.position)
    subject = None
    if verdict.advice:
        subject = show_me.Subject(verdict.advice, shown[0], called)
    reasons, more = feedback.about(*subject) if subject else (list(exercise.key.mark(shown).reasons), "")
    if verdict.right:
        panel.tell(Tone.RIGHT, reasons, heading(verdict), more)
    else:
        answer = exercise.key.solution
        answer_is = the_answer(exercise)
        if len(attempts) < tries:
            panel.tell(Tone.NOTE, [answer_is, *reasons], more=more)
        else:
            why = () if subject else _not_yet_said(exercise.key.mark(answer).reasons, reasons)
            panel.tell(Tone.WRONG, reasons, heading(verdict), markup.paragraph([answer_is, *why]) + more)
    choices = () if exercise.answering is Answering.TYPED else exercise.choices
    panel.show(exercise.solved or exercise.position, marks | dict.fromkeys(answer if choices else (), Mark.RIGHT))
    board_links = GAMES[panel.game].board_links if panel.game in GAMES else None
    if board_links and exercise.advised:  # Not before, since the board gives the answer.
        recipe = board_links.recipe(*exercise.advised)
        link = sharing.to_board(panel.game, recipe) + link
    panel.link(link)
    ask = Ask(choices, [*onward, *show_me.offer(subject)], spent=choices)
    while (pressed := (yield ask)) == show_me.SHOW_ME:
        yield from show_me.show(panel, subject)
    panel.link()
    if exercise.house:
        panel.aside("")
    return Outcome(attempts[0][1], answer, pressed)


def _not_yet_said(explanation: Iterable[Reason], said: Iterable[Reason]) -> list[Reason]:
    """Return the sentences of an explanation that the learner has not just read, alone or inside another reason."""
    already = " ".join(map(say, said))
    return [reason for reason in explanation if say(reason) not in already]


def _attempts(panel: Panel, exercise: Exercise, source: str | None, tries: int) -> Script[list[tuple[Answer, Verdict]]]:
    """Collect and grade answers until one is right, the tries run out, or the learner asks to be shown."""
    attempts: list[tuple[Answer, Verdict]] = []
    hinted = False
    marked: list[Hashable] = []
    thinking = _think_while_the_learner_reads(panel, exercise)
    while True:
        ruled_out = [answer[0] for answer, _ in attempts if exercise.answering is Answering.ONE]
        help_ = []
        if hinted:
            help_.append(SHOW_ANSWER)
        elif attempts:
            help_.append(HINT)
        answer = yield from collect(panel, exercise, ruled_out, help_, picks=marked if exercise.groups else None)
        if answer == (SHOW_ANSWER,):
            return attempts
        if answer == (HINT,):
            hinted = True
            panel.tell(Tone.NOTE, [exercise.hint], _("Hint:"))
            continue
        if attempts and answer == attempts[-1][0] and (exercise.groups or isinstance(answer[0], Typed)):
            continue  # It is still on the table, so this is a second tap.
        if thinking and not thinking[0].done():
            panel.prompt(because("grading"))
            yield from wait_for(thinking[0])
            panel.prompt(exercise.question)
        verdict = exercise.key.mark(answer)
        if source and not attempts:
            note_answer(panel, exercise, answer, verdict, source)
        attempts.append((answer, verdict))
        if verdict.right or len(attempts) == tries:
            return attempts
        hinted = hinted or len(attempts) == tries - 1
        hint = markup.paragraph([exercise.hint], _("Hint:")) if hinted else ""
        fault = feedback.without_the_answer(verdict.advice, answer[0]) if verdict.advice else verdict.reasons
        called = presenter_of(panel.game).called(exercise.position)
        panel.tell(
            Tone.WRONG, (*feedback.with_player_names(fault, called), because("try-again")), heading(verdict), hint
        )


def _think_while_the_learner_reads(panel: Panel, exercise: Exercise) -> list[Pending[Any]]:
    """Set the advisor to work on an exercise once it is on the screen. Return a list that will then hold that work."""
    key, started = exercise.key, list[Pending[Any]]()
    if isinstance(key, AdvisorKey) and not key.is_ready:
        panel.when_watched(lambda: started.append(start_in_background(Pausable(lambda: key.advice))))
    return started


def collect(
    panel: Panel,
    exercise: Exercise,
    ruled_out: list[Hashable],
    help_: list[Reason],
    wake: Pending[Any] | None = None,
    picks: list[Hashable] | None = None,
) -> Script[Answer]:
    """Collect taps until they make a whole answer, and return it. A second tap takes a pick back.

    If one of the `help_` buttons is pressed, the answer is that button alone. If `wake` finishes first, the answer is
    empty. `picks` keeps the marks from one try to the next.
    """
    sizes = {Answering.ONE: 1, Answering.ORDER: len(exercise.choices), Answering.ALL: exercise.count}
    wanted = sizes.get(exercise.answering)
    typing = exercise.answering is Answering.TYPED
    if picks is None:
        picks = []
    offered = (*exercise.groups, *(() if typing else exercise.choices))
    while len(picks) != wanted:
        marks: Marks = {
            **dict.fromkeys(ruled_out, Mark.WRONG),
            **{pick: n if exercise.answering is Answering.ORDER else Mark.PICKED for n, pick in enumerate(picks, 1)},
        }
        panel.show(exercise.position, marks)
        tapped = yield Ask(offered, help_ if wanted else [CHECK, *help_], ruled_out, [wake], typing)
        if tapped is None:
            return ()
        if tapped in help_ or (isinstance(tapped, Typed) and _can_be_graded(panel, exercise.key, tapped)):
            return (tapped,)
        if tapped == CHECK and picks:
            break
        if tapped == CHECK:
            panel.tell(Tone.NOTE, [because("pick-first")])
        elif not isinstance(tapped, Typed):
            group = exercise.groups.get(tapped, (tapped,))
            new = [choice for choice in group if choice not in picks]
            picks[:] = [*picks, *new] if new else [choice for choice in picks if choice not in group]
    return tuple(picks)


def _can_be_graded(panel: Panel, key: Any, text: str) -> bool:
    """Say whether typed text can be graded. If it cannot, tell the learner why."""
    try:
        key.check(text)
    except Refusal as refusal:
        panel.tell(Tone.NOTE, [refusal.reason])
        return False
    return True


def the_answer(exercise: Exercise) -> Reason:
    """Return the sentence that gives an exercise's answer."""
    if exercise.groups and exercise.answering is Answering.ALL:
        return because("answer-is-ringed")
    answer = exercise.key.solution
    kind = "order-is" if exercise.answering is Answering.ORDER else "answer-is"
    return because(kind, answer=answer[0] if isinstance(answer[0], Reason) else answer)


def heading(verdict: Verdict) -> str:
    """Return the words that open the feedback: the grade if there is one, or else right or wrong."""
    if verdict.grade:
        return names.name(verdict.grade) + "."
    return _("Right.") if verdict.right else _("Not quite.")
