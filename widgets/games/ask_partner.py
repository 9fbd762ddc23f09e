"""The screen, after a hand, that explains each decision that a computer partner made."""

from functools import partial
from typing import Any

from cards.reasons import Reason, because
from cards.review import Decision
from cardschool.runtime import Pending
from cardschool.words import names
from widgets.games import coach
from widgets.games.seating import Seated
from widgets.lessons import feedback, show_me
from widgets.presenter import GamePresenter
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, ask_the_advisor

CLOSE = because("asking-done")


def offer(at: Seated) -> list[Reason]:
    """Return the button that opens the screen, or no button if there is nothing to ask about."""
    return [because("ask-why", who=at.seen[1][view.seat]) for _, view, _ in at.snapshot.partners[:1]]


def ask(panel: Panel, presenter: GamePresenter, at: Seated, wake: Pending[Any] | None) -> Script[object]:
    """Explain the partner's decisions until the learner closes the screen or `wake` is done.

    Return whatever else was pressed, or None if it was closed.
    """
    feature = presenter.spec.ask_partner
    assert feature, "Only a game with this feature has a partner's decisions in its snapshots."
    questions = {feature.question(view, move): (place, view, move) for place, view, move in at.snapshot.partners}
    onlooker = presenter.looking_on()
    pressed = next(iter(questions))
    people = list(at.seen[1])
    people[at.snapshot.view.seat] = None  # From across the table, the learner is just the partner.
    with panel.borrowed():
        while pressed in questions:
            place, view, move = questions[pressed]
            panel.prompt(pressed)
            table = onlooker.looking_back(view, people, at.standing.before)
            panel.show(table)
            advice = yield from ask_the_advisor(
                partial(at.setup.advise, view, at.standing.before, coach.seed_for(at, place))
            )
            decision = Decision(view, advice.option(move).move, advice)
            called = onlooker.called(table)
            panel.aside(markup.note(markup.paragraph([because("you-means", who=people[view.seat])])))
            if decision.grade.is_fault:
                panel.mark({decision.move: Mark.WRONG, advice.best: Mark.RIGHT})
                panel.tell(Tone.WRONG, *coach.fault(decision, called))
            else:
                panel.mark({decision.move: Mark.RIGHT})
                idea, more = feedback.about(advice, decision.move, called)
                panel.tell(Tone.RIGHT, idea, names.name(decision.grade) + ".", more)
            subject = show_me.Subject(advice, decision.move, called)
            others = (each for each in questions if each != pressed)
            asking = Ask(controls=[CLOSE, *others, *show_me.offer(subject)], wake=[wake])
            while (pressed := (yield asking)) == show_me.SHOW_ME:
                yield from show_me.show(panel, subject, wake)
    return None if pressed == CLOSE else pressed
