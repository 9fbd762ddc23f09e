"""Claims about where the unseen cards probably lie."""

from cards.euchre.engine.moves import PASS
from tests.euchre.claims.claim import checks, need
from tests.euchre.claims.known import YOU

GUESSES = 700
"""The advisor draws more, but from a thinned set of hands, so they are not independent."""
KINDS = [
    f"{cause}-{finding}-{what}"
    for cause, findings in {
        "called": ["holds"],
        "passed": ["lacks"],
        "no-ruff": ["lacks"],
        "seen": ["holds", "lacks"],
    }.items()
    for finding in findings
    for what in ("card", "suit", "two")
]


def let_a_ruff_go(known, seat):
    def let_go(trick):
        card, led = dict(trick).get(seat), known.suit(trick[0][1])
        return card and led != known.trump and known.suit(card) not in (led, known.trump)

    return any(map(let_go, filter(None, known.tricks)))


def did(c, cause):
    known = c.known
    if cause == "passed":
        return any(bid == PASS and (known.dealer + 1 + turn) % 4 == c.who for turn, bid in enumerate(c.view.bids))
    return {"called": known.maker == c.who, "no-ruff": let_a_ruff_go(known, c.who), "seen": True}[cause]


@checks(*KINDS)
def inferred(c):
    known, (cause, finding, what) = c.known, c.kind.rsplit("-", 2)
    need(c.who not in (YOU, *known.absent), "that seat is not another player")
    need(did(c, cause), "that player did no such thing")
    cards = {c.card} if what == "card" else known.of_suit(c.suit if what == "suit" else known.trump)
    plain, found = 1 - known.plain(c.who, lacks=cards), c.sample.holding(c.who, cards) >= 1 + (what == "two")
    if what == "two":
        plain -= sum(known.plain(c.who, [card], cards - {card}) for card in cards)
    found, likelier = found.mean(), finding == "holds"
    if (finding, what) == ("lacks", "suit"):
        plain, found, likelier = 1 - plain, 1 - found, True
    need(abs(plain - c.plain) < 0.005, f"a plain count gives {plain:.3f}")
    change = round(100 * c.chance) - round(100 * c.plain)
    need(change > 0 if likelier else change < 0, "the figures do not move that way")
    c.near(c.chance, found, GUESSES)
