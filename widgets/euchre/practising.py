"""What Euchre brings to practice, and the figures behind its rules of thumb."""

from ipywidgets import HTML

from cards.euchre.audit import shipped_audits
from cards.euchre.diagram import Diagram
from cards.exercise import Answer, Exercise
from cards.reasons import because
from cardschool.words import say
from widgets import markup
from widgets.buttons import part
from widgets.euchre import live
from widgets.panel import Panel, Sheet
from widgets.practice import Drills
from widgets.steps import Script


def _play_out(panel: Panel, exercise: Exercise, answer: Answer) -> Script[None]:
    table = live.Table(panel, live.by_a_club_player, exercise.position.score)
    yield from table.play_to_the_score((yield from table.make(exercise.state, str(answer[0]))))


DRILLS = Drills(_play_out, Diagram(kitty=True))


def report(rules: tuple[int, ...]) -> Sheet:
    audits, parts = shipped_audits(), []
    for each in (audits[rule] for rule in rules):
        told = because("audit", agreement=each.agreement, count=each.positions, faulted=each.faulted, cost=each.cost)
        parts += [markup.paragraph([told], say(because(f"maxim-{each.rule}")) + "."), markup.meter(each.agreement)]
    return Sheet("cs-sheet", part(HTML, "cs-tally", value="".join(parts)))
