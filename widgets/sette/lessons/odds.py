"""The probability class: a simulation, the draw-or-stand chart, and what each house rule is worth."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import accumulate, islice

from cards.chance import Chance, Seed
from cards.reasons import because
from cards.sette import Reader, Rules, StandAt, value
from cards.sette.advisor import counters_a_round
from cards.sette.analysis.chart import draw_gains, pile_for
from cards.sette.diagram import NAMES, Diagram
from cards.sette.engine.deck import DECK
from cards.sette.engine.moves import Action
from cards.sette.engine.piles import Pile
from cards.sette.engine.rules import CASA_FERRI
from cards.sette.exercises.odds import bust_chance, trials
from cards.sette.players.dealers import Dealer
from cardschool.words import names
from cardschool.words.language import _
from widgets.table.marks import Mark, Marks
from widgets.ui import charts, markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, ask_the_advisor

MOST_TRIALS = 100_000
START_AGAIN = because("start-again")
_BATCHES = {because("draw-times", count=count): count for count in (1, 10, 100, 1000)}
_DEALERS = {because("dealer-at", total=total): StandAt(total) for total in (4, 5, 6)} | {
    because("dealer-reading"): Reader()
}
_SWITCHES = {
    because(f"switch-{rule}"): rule
    for rule in (
        "bluff",
        "swap",
        "sit_out",
        "split",
        "ace_as_figure",
        "double_seven",
        "traditional_matta",
        "amble_outranks",
        "dealer_collects_more",
    )
}


def simulation(panel: Panel, pile: Pile, seed: Seed) -> Script[None]:
    """Draw to one pile many times, and compare how often it busts with the exact chance."""
    exact, draws, busts = bust_chance(pile), trials(pile, Chance(seed)), list[bool]()
    panel.prompt(because("try-simulating", total=pile.worth(CASA_FERRI).total))
    panel.show(Diagram.of_pile(pile))
    while True:
        spent = list(_BATCHES) if len(busts) >= MOST_TRIALS else []
        tapped = yield Ask(list(_BATCHES), [START_AGAIN] if busts else [], spent)
        if tapped == START_AGAIN:
            busts.clear()
            panel.clear_feedback()
            panel.show(Diagram.of_pile(pile))
            continue
        batch = list(islice(draws, _BATCHES[tapped]))
        busts += [bust for _, bust in batch]
        panel.show(Diagram.of_pile(pile.taking(batch[-1][0], Action.HIT)))
        shares = [total / number for number, total in enumerate(accumulate(busts), 1)]
        rest = len(DECK) - len(pile.cards)
        told = [
            because("simulated", busts=sum(busts), count=len(busts), share=shares[-1]),
            because("exact-is", numerator=int(exact * rest), denominator=rest, chance=float(exact)),
        ]
        panel.tell(
            Tone.NOTE,
            told,
            more=charts.settling_down(shares, float(exact), _("The chart shows how often you have busted so far.")),
        )


def chart(panel: Panel) -> Script[None]:
    """Show what drawing gains on each total, against the dealer that the learner picks."""
    panel.prompt(because("try-chart"))
    panel.show(Diagram.of_pile(pile_for(Fraction(5))))
    while True:
        panel.place.keep(None)
        tapped = yield Ask(list(_DEALERS))
        gains = yield from ask_the_advisor(partial(draw_gains, _DEALERS[tapped]))
        highest = max(total for total, gain in gains.items() if gain > 0)
        panel.show(Diagram.of_pile(pile_for(highest)), {tapped: Mark.PICKED})
        rows = {_("Draw on {total}").format(total=names.name(total)): gain for total, gain in gains.items()}
        bars = markup.point_bars(_("What you gain or lose by drawing"), rows)
        panel.tell(Tone.NOTE, [because("chart-read", total=highest)], more=bars)


def house_rules(panel: Panel, dealer: Dealer) -> Script[None]:
    """Let the learner switch house rules, and see how the game's value changes."""
    rules, before = replace(CASA_FERRI, **panel.place.state or {}), None
    panel.prompt(because("try-house-rules"))
    while True:
        on: Marks = {switch: Mark.PICKED for switch, rule in _SWITCHES.items() if getattr(rules, rule)}
        panel.show(replace(Diagram.of_pile(pile_for(Fraction(15, 2))), rules=rules), on)
        panel.place.keep({rule: getattr(rules, rule) for rule in _SWITCHES.values()})
        rule = _SWITCHES[(yield Ask(list(_SWITCHES)))]
        if before is None:
            before = 100 * (yield from ask_the_advisor(partial(value, rules, dealer)))
        rules = replace(rules, **{rule: not getattr(rules, rule)})
        worth = 100 * (yield from ask_the_advisor(partial(value, rules, dealer)))
        told = [
            because("game-is-worth", counters=worth),
            because("switch-is-worth", counters=worth - before),
            because("dealer-has-the-edge" if worth < 0 else "player-has-the-edge"),
        ]
        bars = markup.point_bars(
            _("Result for every 100 counters bet"), {_("Before"): before, _("Now"): worth}, _("Now")
        )
        panel.tell(Tone.NOTE, told, more=bars)
        before = worth


def edge(panel: Panel) -> Script[None]:
    """Show what the whole game is worth against each dealer."""
    panel.prompt(because("try-edge"))
    panel.show(Diagram.of_seats(NAMES[:2], NAMES[1]))
    while True:
        panel.place.keep(None)
        tapped = yield Ask(list(_DEALERS))
        panel.mark({tapped: Mark.PICKED})
        worth = 100 * (yield from ask_the_advisor(partial(value, CASA_FERRI, _DEALERS[tapped])))
        classic = 100 * (yield from ask_the_advisor(partial(value, Rules.classic(), _DEALERS[tapped])))
        choosing = yield from ask_the_advisor(partial(counters_a_round, CASA_FERRI, _DEALERS[tapped]))
        told = [
            because("game-is-worth", counters=worth),
            because("dealer-has-the-edge" if worth < 0 else "player-has-the-edge"),
            because("choosing-bets", counters=choosing, least=CASA_FERRI.min_bet, most=CASA_FERRI.max_bet),
        ]
        figures = {"Casa Ferri": worth, _("Classic"): classic}
        panel.tell(
            Tone.NOTE, told, more=markup.point_bars(_("Result for every 100 counters bet"), figures, "Casa Ferri")
        )
