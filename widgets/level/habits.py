"""Shows a learner their own mistakes at the table, habit by habit."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from cards.reasons import Reason, because
from cards.review import Decision
from cardschool.games import GAMES
from cardschool.learning import level
from cardschool.progress import learner
from cardschool.progress.ratings import judging_of, position_of
from cardschool.progress.records import Attempt, Unavailable
from cardschool.words import say
from cardschool.words.language import _
from widgets.games import coach
from widgets.lessons import cells, sharing, show_me
from widgets.presenter import GamePresenter, game_presenter_of
from widgets.table.marks import Mark
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, ask_the_advisor
from widgets.ui.setting_rows import Rows, Setting

NEXT = because("habit-next")


def habit_name(habit: str) -> Reason:
    return because(f"habit-{habit}")


def mistakes(game: str) -> Panel | None:
    """Show the positions behind the three costliest habits, with the advisor's reasons, or None if there are none."""
    presenter = game_presenter_of(game)
    record = learner.current()
    habits = level.costliest(record.summary().form(game).slips)
    times = [slip.at for slips in habits.values() for slip in slips]
    attempts = {}
    with suppress(Unavailable):  # The page's warning says so.
        attempts = {attempt.at: attempt for attempt in record.attempts(times) if attempt.game == game} if times else {}
    positions = [(habit, attempts[slip.at]) for habit, slips in habits.items() for slip in slips if slip.at in attempts]
    script = partial(_script, presenter=presenter, positions=positions)
    return cells.GameCells(presenter).table(script, by_taps=False) if positions else None


def _script(panel: Panel, presenter: GamePresenter, positions: Sequence[tuple[str, Attempt]]) -> Script[None]:
    habits = [habit for habit, _attempt in positions]
    current = next((number for number, (_habit, made) in enumerate(positions) if made.at == panel.place.state), 0)

    def rows() -> Rows:
        firsts = {habit: habits.index(habit) for habit in habits}
        picks = [
            Setting(say(habit_name(name)), partial(panel.interrupt, n), name == habits[current])
            for name, n in firsts.items()
        ]
        return [(_("Habit"), picks)] if len(picks) > 1 else []

    panel.settings.show(rows)
    while True:
        habit, attempt = positions[current]
        number, count = current - habits.index(habit) + 1, habits.count(habit)
        prompt = partial(because, "habit-position", text=habit_name(habit), number=number, count=count)
        subject = yield from show_move(panel, presenter, attempt, prompt)
        onward = [NEXT] if len(positions) > 1 else []
        ask = Ask(controls=[*onward, *show_me.offer(subject)])
        while (pressed := (yield ask)) == show_me.SHOW_ME:
            yield from show_me.show(panel, subject)
        current = pressed if isinstance(pressed, int) else (current + 1) % len(positions)
        panel.place.keep(positions[current][1].at, now=True)


def show_move(
    panel: Panel, presenter: GamePresenter, attempt: Attempt, prompt: Callable[..., Reason]
) -> Script[show_me.Subject]:
    """Show a recorded move at its table, with the advisor's verdict.

    The advisor is asked as it was during the game, and so says the same. `prompt` is given the `move`.
    """
    spec = GAMES[panel.game]
    found = position_of(spec, attempt)
    assert found
    view, move, _better = found
    setup, totals, seed, reading = judging_of(spec, attempt)
    names = presenter.live.usual_names(view) if presenter.live else list(map(setup.regular, range(setup.people)))
    table = presenter.alone(setup).table(view, names, totals)
    panel.show(table, {move: Mark.WRONG})
    panel.prompt(prompt(move=move))
    panel.clear_feedback()
    panel.link(sharing.to_decision(panel.game, spec.decision_recipe(setup, view, totals)))
    advice = yield from ask_the_advisor(partial(spec.advise, setup, view, totals, seed, reading))
    decision = Decision(view, move, advice)
    called = presenter.called(table)
    if decision.grade.is_fault:
        panel.mark({move: Mark.WRONG, advice.best: Mark.RIGHT})
        panel.tell(Tone.WRONG, *coach.fault(decision, called))
    else:
        panel.mark({move: Mark.PICKED})
        panel.tell(Tone.NOTE, [because("habit-agreed")])
    return show_me.Subject(advice, move, called)
