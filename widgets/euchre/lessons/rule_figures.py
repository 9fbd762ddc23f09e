"""The figures behind Euchre's rules of thumb and conventions."""

from ipywidgets import HTML

from cards.euchre.conventions.figures import worth_of
from cards.euchre.conventions.signals import COLOR_SIGNAL
from cards.euchre.players.audit import shipped_audits
from cards.reasons import because
from cardschool.words import say
from widgets.ui import markup
from widgets.ui.buttons import part
from widgets.ui.panel import Sheet


def report(rules: tuple[int, ...]) -> Sheet:
    """Show how often the advisor agrees with each of these rules of thumb."""
    audits, parts = shipped_audits(), []
    for each in (audits[rule] for rule in rules):
        told = because("audit", agreement=each.agreement, count=each.positions, faulted=each.faulted, cost=each.cost)
        parts += [markup.paragraph([told], say(because(f"maxim-{each.rule}")) + "."), markup.meter(each.agreement)]
    return Sheet("cs-sheet", part(HTML, "cs-tally", value="".join(parts)))


def conventions(names: tuple[str, ...]) -> Sheet:
    """Show what each of these conventions gains or loses."""
    parts = []
    for name in names:
        worth = worth_of(name)
        rule, times = because(f"convention-{name}"), round(1 / abs(worth.gain or 1))
        told = [because(f"convention-{worth.verdict}", rule=rule, count=times)]
        if worth.verdict == "nothing" and worth.gain < -2 * worth.error:
            told.append(because("convention-may-lose"))
        measured = "signal-measured" if name == COLOR_SIGNAL else "convention-measured"
        figures = because(measured, number=worth.count, gain=worth.gain, error=worth.error)
        parts += [markup.paragraph(told, say(because(f"verdict-{worth.verdict}"))), markup.small_print([figures])]
    return Sheet("cs-sheet", part(HTML, "cs-tally", value="".join(parts)))
