"""Ideas about the two choices that only house rules bring: defending alone, and a farmer's exchange."""

from collections.abc import Iterator

from cards.euchre.advisor.simulation.lines import PARTNER, YOU
from cards.euchre.advisor.why.pair import GENERAL, VAGUE, Idea, Pair, idea
from cards.euchre.advisor.why.plain_facts import Roughly
from cards.euchre.engine.moves import DEFEND, Exchange, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.rules import LONE_DEFENCE_POINTS
from cards.euchre.engine.scoring import Result

LONE_MARCH, EUCHRE = Result.LONE_MARCH.value, -Result.EUCHRED.value


def faults(pair: Pair[Move]) -> Iterator[Idea]:
    """Yield what may be wrong with the worse answer to a loner, or the worse exchange."""
    good, bad = pair.good, pair.bad
    yield idea("bid-scores-less", pair.gains, VAGUE / 10, move=pair.worse)
    if pair.worse == DEFEND:
        for kind, points in (("defence-lets-them-march", -LONE_MARCH), ("defence-misses-the-euchre", EUCHRE)):
            alone, together = bad.points == points, good.points == points
            chance, against = float(alone.mean()), float(together.mean())
            percent_change = round(100 * (chance - against))
            if percent_change * points < 0:  # A good result is rarer alone, or a bad one is more common.
                yield idea(kind, alone != together)
    elif pair.view.phase is Phase.DEFENCE:
        pays_less = pair.view.rules.lone_euchre_points < LONE_DEFENCE_POINTS
        shared = (bad.points == EUCHRE) & (bad.defender == 0) & pays_less
        yield idea("shared-euchre-pays-less", shared, count=pair.view.rules.lone_euchre_points)
    elif not isinstance(pair.worse, Exchange):
        if _takes_more(pair):
            yield idea("farmer-keeps-nothing", bad.tricks(YOU) < good.tricks(YOU))
    elif isinstance(pair.better, Exchange):
        for card in (card for card in pair.worse.cards if card not in pair.better.cards):
            if card.suit == pair.view.upcard.suit:
                yield idea("farmer-gives-up-trump", good.wins(card), 1.5, card=card, move=pair.worse)
            yield idea("farmer-gives-up-winner", good.wins(card), GENERAL, card=card, move=pair.worse)


def merits(pair: Pair[Move]) -> Iterator[Idea]:
    """Yield what may be right with the better answer to a loner, or the better exchange."""
    good, bad = pair.good, pair.bad
    yield idea("bid-scores-more", pair.gains, VAGUE / 10, move=pair.better)
    if pair.better == DEFEND:
        yield idea("defence-euchres-alone", good.points == EUCHRE, chance=pair.chance(DEFEND, EUCHRE))
    elif pair.view.phase is Phase.DEFENCE:
        partner_helps = good.tricks(PARTNER) > 0
        yield idea("defence-needs-partner", partner_helps, chance=Roughly(partner_helps.mean()))
    elif isinstance(pair.better, Exchange) and not isinstance(pair.worse, Exchange):
        if _takes_more(pair):
            yield idea("farmer-draws-better", good.tricks(YOU) > bad.tricks(YOU))
    elif isinstance(pair.better, Exchange) and isinstance(pair.worse, Exchange):
        for card in pair.worse.cards:
            if card not in pair.better.cards and card.suit == pair.view.upcard.suit:
                yield idea("farmer-keeps-trump", good.wins(card), card=card, upcard=pair.view.upcard)


def _takes_more(pair: Pair[Move]) -> bool:
    """Return whether the viewer takes more tricks on average after the better move."""
    return bool(pair.good.tricks(YOU).mean() > pair.bad.tricks(YOU).mean())
