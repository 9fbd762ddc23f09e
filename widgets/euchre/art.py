"""Our own French-suited cards, and the badges of a Euchre table."""

from dataclasses import dataclass, field

from cards.euchre import Card, Rank, Suit
from cardschool.words.euchre import names
from cardschool.words.language import _
from widgets.table.courts import KING, PAGE, QUEEN, portrait
from widgets.table.french import PIPS
from widgets.table.furniture import CARD, blank_card
from widgets.table.pen import GOLD, INK, PAPER, RED, SERIF, SHADE, Pen
from widgets.table.scene import Picture, Point
from widgets.ui import display

_COLUMNS = [(x, y) for x in (-7.5, 17.5) for y in (-2, 9.5, 21, 32.5)]
_SPOTS = {Rank.NINE: [*_COLUMNS, (5, 15)], Rank.TEN: [*_COLUMNS, (5, 4), (5, 26.5)]}

_OWN_COLOURS = {Suit.DIAMONDS: "#1553b8", Suit.CLUBS: "#0f7030"}
_COURTS = {Rank.JACK: PAGE, Rank.QUEEN: QUEEN, Rank.KING: KING}


def colour(suit: Suit) -> str:
    """Return a suit's color in the deck that the learner has chosen."""
    if display.current().four_colours and suit in _OWN_COLOURS:
        return _OWN_COLOURS[suit]
    return RED if suit.is_red else INK


def pip(pen: Pen, suit: Suit, x: float, y: float, size: float) -> None:
    pen.path(PIPS[suit.symbol], colour(suit), x=x, y=y, scale=size / 21)


@dataclass(frozen=True)
class _Coloured(Picture):
    """A picture that remembers the deck's colors, so that a table is repainted when the learner changes them."""

    four_colours: bool = field(default_factory=lambda: display.current().four_colours, kw_only=True)


@dataclass(frozen=True)
class Face(_Coloured):
    """A card with a large index. A bower carries a band that says which it is, and the suit that it belongs to."""

    stamped = True
    card: Card
    bower_of: Suit | None = None

    @property
    def size(self) -> Point:
        return CARD

    def draw(self, pen: Pen) -> None:
        rank, suit = self.card.rank, self.card.suit
        blank_card(pen)
        pen.text(names.index(rank), -18, -30, 24, colour(suit), 21, SERIF if rank > Rank.TEN else "Arial")
        pip(pen, suit, 1, -30, 17)
        if rank in _COURTS:
            self._court(pen, 0, 13)
        elif rank is Rank.ACE:
            pip(pen, suit, 0, 12, 38)
        else:
            for x, y in _SPOTS[rank]:
                pip(pen, suit, (x - 5) * 1.2, (y - 15) * 1.15 + 12, 11.5)
        if self.bower_of:
            pen.box(0, 33.5, CARD[0] - 3, 18, 4, GOLD)
            pen.text(_("RIGHT") if suit == self.bower_of else _("LEFT"), -7, 33.5, 11.5, INK, 39)
            pip(pen, self.bower_of, 20.5, 33.5, 13)

    def _court(self, pen: Pen, x: float, y: float) -> None:
        robe = RED if self.card.suit.is_red else "#27497f"
        pen.box(x, y - 1, 50, 52, 4, "#fbeedd" if self.card.suit.is_red else "#e9eef6")
        portrait(pen, _COURTS[self.card.rank], robe, x, y)


@dataclass(frozen=True)
class TrumpBadge(_Coloured):
    """The badge that shows which suit is trump."""

    trump: Suit

    def draw(self, pen: Pen) -> None:
        pen.box(0, 0, 88, 30, 15, SHADE)
        pen.disc(-29, 0, 13, PAPER)
        pip(pen, self.trump, -29, 0, 17)
        pen.text(_("Trump"), 13, 0, 14, PAPER, 52)


@dataclass(frozen=True)
class Scoreboard(Picture):
    """The box that shows both teams' scores and tricks."""

    rows: tuple[tuple[str, int, int], ...]
    """Each with its name, our figure and theirs."""

    def draw(self, pen: Pen) -> None:
        height = 18 + 13 * len(self.rows)
        pen.box(0, height / 2, 108, height, 7, SHADE)
        for line, (name, ours, theirs) in enumerate((("", _("We"), _("They")), *self.rows)):
            for words, x, room in ((name, -31, 40), (ours, 4, 26), (theirs, 35, 30)):
                pen.text(str(words), x, 9 + 13 * line, 12, PAPER if line else "#c9e6d4", room)
