"""Learns how each of the other seats plays, from the earlier hands of a game as one player saw them.

A *reading* is text, so that it can be stored with a grade. It gives the chance of each style in thousandths, for the
player on the left, the partner and the player on the right: "sound=640 book=210 ... / sound=12 ... / ...".
"""

from collections.abc import Sequence

import numpy as np

from cards.euchre.advisor import race
from cards.euchre.advisor.assumptions import Assumptions
from cards.euchre.advisor.models import styles
from cards.euchre.advisor.models.network import Array
from cards.euchre.advisor.simulation.inference import holdings_by_calls, weighed_by_cards
from cards.euchre.engine.scoring import Score
from cards.euchre.engine.seats import SEATS
from cards.euchre.engine.view import View
from cards.pausing import Steps

ALIKE = 0.5
"""The chance, before any hand is seen, that all three play in one style, as people who play together often do."""
FADING = 0.97
"""How much a hand counts beside the one after it, so that a player who changes their ways is noticed."""
LEAST_LIKELY = 0.01
"""No one hand makes a style less likely than this, beside the style that explains that hand best."""
_AT_FIRST = 0.95 * styles.SHARE + styles.shares_of({"cautious": 0.05})
"""The chance of each style before any hand is seen."""
_EVEN = Assumptions(styles=(tuple((name, 1.0) for name in styles.STYLES),) * len(SEATS))
_SAME_CARD_PLAY = ~styles.BY_THE_BOOK & (styles.CARD_SLIP < 1)
"""The styles that play their cards as the network does. They differ in how they call."""


def evidence_in(view: View, score: Score | None, target: int) -> Steps[Array]:
    """Return the log of how well each style explains a finished hand, with a row for each seat from the left."""
    callers, _ = race.at_score(view, score, target)
    rows = []
    for seat in (*SEATS[view.seat + 1 :], *SEATS[: view.seat]):
        by_calls = yield from holdings_by_calls(view, seat, callers, _EVEN)
        by_all = yield from weighed_by_cards(view, seat, by_calls, callers.precise.weights, np.random.default_rng(0))
        calls = by_calls.by_style.sum(axis=1)
        cards = by_all.by_style.sum(axis=1) / calls
        # Steady card play must not make a cautious caller look sound.
        cards[_SAME_CARD_PLAY] = cards[_SAME_CARD_PLAY].max()
        rows.append(np.log(np.maximum(calls * cards / (calls * cards).max(), LEAST_LIKELY)))
    return np.array(rows)


def reading_from(evidence: Sequence[Array]) -> str:
    """Combine the evidence of some hands, the oldest first, into a reading."""
    logs = np.tensordot(FADING ** np.arange(len(evidence))[::-1], evidence, 1)
    likelihood = np.exp(logs - logs.max(axis=1, keepdims=True))
    apart = _AT_FIRST * likelihood
    alike = _AT_FIRST * likelihood.prod(axis=0)
    sums = apart.sum(axis=1, keepdims=True)
    chances = (1 - ALIKE) * apart * sums.prod() / sums + ALIKE * alike
    thousandths = np.maximum(1, np.round(1000 * chances / chances.sum(axis=1, keepdims=True))).astype(int)
    return " / ".join(" ".join(map("{}={}".format, styles.STYLES, row)) for row in thousandths.tolist())
