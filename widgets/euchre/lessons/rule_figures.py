"""The figures behind Euchre's rules of thumb."""

from ipywidgets import HTML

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
