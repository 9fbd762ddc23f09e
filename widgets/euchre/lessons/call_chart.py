"""The method's calls for a hand that can be changed: its count, the advisor's figures, and every seat and upcard."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from html import escape

from cards.euchre import Bid, Card, Rank, Suit, View
from cards.euchre.advisor import advise_assuming
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bidding import LAST_TURN, TURNS_IN_A_ROUND
from cards.euchre.engine.deck import DECK, read_cards
from cards.euchre.engine.seats import Place
from cards.euchre.exercises.method import after_passes
from cards.euchre.exercises.strategy import ADVICE_SEED
from cards.euchre.method import count
from cards.reasons import because
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.euchre.lessons.method_page import rounds, seat_name
from widgets.table.marks import Mark
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, ask_the_advisor

ROUNDS = (because("round-one"), because("round-two"))
COMPARE = because("ask-the-advisor")
_DEALER = TURNS_IN_A_ROUND - 1


def script(panel: Panel, cards: tuple[Card, ...], dealer: Place, round: int) -> Script[None]:
    """Let the learner change a hand and see its count. The advisor is not asked until the first tap.

    `cards` is the hand, then the upcard.
    """
    picked: int | None = None
    if compared := bool(panel.place.state):
        texts, seat, round, picked = panel.place.state
        cards, dealer = read_cards(texts), Place(seat)
    panel.prompt(because("try-the-count"))
    shown = None
    while True:
        view, card = after_passes(cards[:-1], cards[-1], dealer, round), None if picked is None else cards[picked]
        marks = (ROUNDS[round - 1], *((card, card.rank, card.suit) if card else ()))
        panel.show(replace(Diagram.of(view), hand=cards[:-1], turned_down=False), dict.fromkeys(marks, Mark.PICKED))
        if shown != (view, compared):
            shown = view, compared
            yield from _tell(panel, view, compared)
        tapped = yield Ask([*cards, *Place, *((*Rank, *Suit) if card else ROUNDS)], [] if compared else [COMPARE])
        if isinstance(tapped, Card):
            picked = None if tapped == card else cards.index(tapped)
        elif isinstance(tapped, Place):
            dealer, picked = tapped, None
        elif tapped in ROUNDS:
            round = ROUNDS.index(tapped) + 1
        elif card and tapped != COMPARE:
            new = Card(tapped, card.suit) if isinstance(tapped, Rank) else Card(card.rank, tapped)
            cards = tuple(new if old == card else card if old == new else old for old in cards)
        compared = True
        panel.place.keep([list(map(str, cards)), dealer.value, round, picked])


def _tell(panel: Panel, view: View, compared: bool) -> Script[None]:
    (move, why), tally = count.cited(view), count.tallies(view)[0]
    rows = [(say(because(f"item-{asset}", what=what)), str(count.POINTS[asset])) for asset, what in tally.items]
    caption = say(because("count-after-discard", card=tally.discard) if tally.discard else because("item-by-item"))
    totals = [(_("In all"), str(tally.total))]
    if tally.lone_total != tally.total:
        totals.append((_("Your count for a loner"), str(tally.lone_total)))
    more = markup.figures(caption, (_("What you have"), _("Counts")), [*rows, *totals], len(rows))
    if compared:
        advice = yield from ask_the_advisor(partial(advise_assuming, view, seed=ADVICE_SEED))
        verdict = because("advisor-agrees") if advice.best == move else because("advisor-prefers", move=advice.best)
        more += markup.paragraph([verdict]) + markup.option_bars(advice, move)
    panel.tell(Tone.NOTE, [why], names.label(move) + ".", more)
    panel.aside(markup.note(chart(view)))


def chart(view: View) -> str:
    """Return a table of this hand's count and call at every turn, for each suit of upcard.

    A ring marks the view's own. The upcard's rank matters only to a dealer who may take a jack, who has two rows.
    """
    now = len(view.bids), len(view.bids) == _DEALER and view.upcard.rank == Rank.JACK, view.upcard.suit
    heads = "".join(
        f'<th scope="col">{markup.text(words)}</th>' for words in (_("You need"), *(s.symbol for s in Suit))
    )
    bodies = []
    for first, title in zip((0, TURNS_IN_A_ROUND), rounds(), strict=True):
        rows = [f'<tr><th scope="col">{escape(title)}</th>{heads}</tr>']
        turns = [(turn, False) for turn in range(first, first + TURNS_IN_A_ROUND)]
        if first == 0:
            turns.append((_DEALER, True))
        for turn, jack in turns:
            name = _("Dealer, with a jack up") if jack else seat_name(turn)
            cells = "".join(_cell(view.hand, turn, jack, suit, (turn, jack, suit) == now) for suit in Suit)
            needs = 0 if turn == LAST_TURN else count.to_call(turn)
            rows.append(f'<tr><th scope="row">{escape(name)}</th><td>{needs}</td>{cells}</tr>')
        bodies.append(f"<tbody>{''.join(rows)}</tbody>")
    caption = _(
        "What these cards count from each seat. Each column is a suit of upcard. A suit beside the count means "
        "call it, and ★ means go alone."
    )
    return f'<table class="cs-figures cs-calls"><caption>{escape(caption)}</caption>{"".join(bodies)}</table>'


def _cell(hand: Sequence[Card], turn: int, jack: bool, suit: Suit, current: bool) -> str:
    free = (card for card in DECK if card.suit == suit and card not in hand)
    upcard = next((card for card in free if turn != _DEALER or (card.rank == Rank.JACK) == jack), None)
    if upcard is None:
        return "<td></td>"
    view = after_passes(hand, upcard, Place((_DEALER - turn) % 4), turn // TURNS_IN_A_ROUND + 1)
    bid, total = count.cited(view)[0], count.tallies(view)[0].total
    sign = markup.text(bid.suit.symbol) if bid.suit else ""
    classes = f"{_look(bid)} current" if current else _look(bid)
    star = "★" if bid.alone else ""
    return f'<td class="{classes}">{total}{sign}{star}</td>'


def _look(bid: Bid) -> str:
    return "alone" if bid.alone else "call" if bid.suit else "pass"
