"""Change one card, the dealer or the upcard, and watch the worth of each call move."""

from dataclasses import replace
from functools import partial

from cards.advice import Advice
from cards.euchre import Card, Rank, Suit, View, view_from
from cards.euchre.advisor import advise_assuming
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bidding import TURNS_IN_A_ROUND
from cards.euchre.engine.deck import read_cards
from cards.euchre.engine.moves import PASS, Move
from cards.euchre.engine.seats import Place
from cards.reasons import because
from cardschool.words import names
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, ask_the_advisor

WEIGH = because("weigh")
SEED = 1
"""The same for every variation, so that a figure moves only because the position did."""


def position(cards: tuple[Card, ...], dealer: Place, second_round: bool) -> View:
    """Return the view at the learner's turn to bid. `cards` is the hand, then the upcard."""
    passes = (3 - dealer.value) % 4
    if second_round:
        passes += TURNS_IN_A_ROUND
    return view_from(cards[:-1], cards[-1], 0, dealer.value, [PASS] * passes)


def script(panel: Panel, cards: tuple[Card, ...], dealer: Place, second_round: bool) -> Script[None]:
    picked: int | None = None
    before: Advice[Move] | None = None
    weighed: list[tuple[list[str], int]] = []
    """The last two positions, whose difference is on show."""
    panel.prompt(because("try-what-if"))

    def weigh() -> Script[Advice[Move]]:
        advice = yield from ask_the_advisor(partial(advise_assuming, position(cards, dealer, second_round), seed=SEED))
        _compare(panel, advice, before)
        weighed[:] = [*weighed[-1:], (list(map(str, cards)), dealer.value)]
        panel.place.keep({"weighed": list(weighed), "picked": picked})
        return advice

    left = panel.place.state or {"weighed": [], "picked": None}
    for texts, seat in left["weighed"]:
        cards, dealer, picked = read_cards(texts), Place(seat), left["picked"]
        before = yield from weigh()
    while True:
        view = position(cards, dealer, second_round)
        table = replace(Diagram.of(view), hand=cards[:-1], turned_down=False)
        card = None if picked is None else cards[picked]
        panel.show(table, dict.fromkeys((card, card.rank, card.suit), Mark.PICKED) if card else {})
        tapped = yield Ask([*cards, *Place, *((*Rank, *Suit) if card else ())], [] if before else [WEIGH])
        if isinstance(tapped, Card):
            picked = None if tapped == card else cards.index(tapped)
        elif isinstance(tapped, Place):
            dealer = tapped
        elif card and tapped != WEIGH:
            new = Card(tapped, card.suit) if isinstance(tapped, Rank) else Card(card.rank, tapped)
            cards = tuple(new if old == card else card if old == new else old for old in cards)
        if before is None or position(cards, dealer, second_round) != view:
            before = yield from weigh()


def _compare(panel: Panel, advice: Advice[Move], before: Advice[Move] | None) -> None:
    told = [because("best-is", move=advice.best)]
    call = next(option for option in advice.options if option.move != PASS)
    if before and (old := next((option for option in before.options if option.move == call.move), None)):
        told.append(because("worth-moved", move=call.move, old=names.signed(old.points), new=names.signed(call.points)))
    panel.tell(Tone.NOTE, told, more=markup.option_bars(advice, advice.best))
