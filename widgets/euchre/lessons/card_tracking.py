"""Tables that show what a good player keeps in mind: who has the jacks, the trump still out, and the score."""

from dataclasses import replace
from functools import partial

from cards.chance import Chance, Seed
from cards.euchre import Bid, Deal, Phase, Rank, View, taught
from cards.euchre.advisor import advise_assuming
from cards.euchre.diagram import Diagram
from cards.euchre.engine.seats import Place
from cards.euchre.exercises.positions import find
from cards.euchre.exercises.strategy import ADVICE_SEED
from cards.euchre.exercises.tracking import HOLDERS, holders, trumps_by_place
from cards.reasons import because
from cardschool.words import label, names
from cardschool.words.language import _
from widgets.lessons.quiz import endless_rounds
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Pause, Script, ask_the_advisor

AGAIN, NEXT_DEAL = because("call-again"), because("next-deal")
SCORES = ((0, 0), (8, 6), (9, 6), (9, 9), (6, 9), (8, 9))


def bidding(panel: Panel, start: View) -> Script[None]:
    """Let the learner bid for all four players, and see who probably holds the jacks."""
    while True:
        view = start
        panel.place.keep(None)
        panel.clear_feedback()
        while view.contract is None and view.turn is not None:
            panel.show(Diagram.of(view))
            panel.prompt(because("speak-for", who=Place.of(view.turn)))
            bids = replace(view, seat=view.turn).legal_moves()
            offered = [bid for bid in bids if isinstance(bid, Bid) and not bid.alone]
            said = yield Ask(offered, [AGAIN] if view.bids else [])
            if said == AGAIN:
                break
            view = view.after(said)
            chances = yield from ask_the_advisor(partial(holders, view))
            jacks = {card: own for card, own in chances.items() if card.rank == Rank.JACK and card != view.upcard}
            rows = [(label(who), *(names.percent(own[who]) for own in jacks.values())) for who in HOLDERS]
            figures = markup.figures(_("The advisor’s estimate"), (_("Where"), *map(names.name, jacks)), rows)
            panel.tell(Tone.NOTE, [because("jacks-probably")], more=figures)
        else:
            panel.show(Diagram.of(view))
            panel.prompt(because("calling-done"))
            yield Ask(controls=[AGAIN])


def trumps(panel: Panel, seed: Seed) -> Script[None]:
    """Let the learner play a hand while the trump are counted. The other three play by the method."""
    for _number, own in endless_rounds(panel, seed):
        deal = find(Chance(own), lambda deal: deal.phase is Phase.PLAY and deal.turn == 0 and not deal.plays)
        panel.prompt(because("try-counting"))
        while deal.turn is not None:
            _show_trumps(panel, deal)
            if seat := deal.turn:
                yield Pause(0.5)
                deal = deal.after(taught(deal.view(seat)))
            else:
                deal = deal.after((yield Ask(deal.legal_moves())))
            if not deal.trick:
                _show_trumps(panel, deal, last_trick=True)
                yield Pause(1.2)
        panel.prompt(because("deal-is-over"))
        yield Ask(controls=[NEXT_DEAL])


def _show_trumps(panel: Panel, deal: Deal, last_trick: bool = False) -> None:
    assert deal.trump
    panel.show(Diagram.of(view := deal.view(0), last_trick=last_trick))
    found = trumps_by_place(view, deal.trump).items()
    told = [because(f"trumps-{name}", cards=cards) for name, cards in found if cards or name == "out"]
    panel.aside(markup.note("".join(markup.paragraph([each]) for each in told)))


def score(panel: Panel, view: View) -> Script[None]:
    """Let the learner change the score, and see how the best move changes."""
    scores = {because("score", ours=ours, theirs=theirs): (ours, theirs) for ours, theirs in SCORES}
    panel.prompt(because("try-the-score"))
    panel.show(Diagram.of(view))
    while True:
        picked = yield Ask(tuple(scores))
        panel.show(Diagram.of(view, scores[picked]), {picked: Mark.PICKED})
        advice = yield from ask_the_advisor(partial(advise_assuming, view, scores[picked], seed=ADVICE_SEED))
        panel.tell(Tone.NOTE, [because("best-is", move=advice.best)], more=markup.option_bars(advice, advice.best))
