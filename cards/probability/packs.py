"""The two decks, the sorts of card in them, one draw from a deck, and the layout that shows it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any

from cards.chance import Chance
from cards.errors import ImpossiblePosition
from cards.euchre.engine import deck
from cards.euchre.engine.bowers import is_bower, suit_in_play
from cards.probability.figures import Ratio
from cards.reasons import because
from cards.sette.diagram import Someone, Who
from cards.sette.engine import deck as italian
from cards.sette.engine.counting import SEVEN, TOP, Count, Kind, Worth
from cards.sette.engine.rules import CASA_FERRI, Rules

Cards = tuple[Any, ...]
"""Cards from either deck."""
TRUMP, MOST_HELD = deck.Suit.HEARTS, 5


class Pack(StrEnum):
    """One of the two games' decks."""

    SETTE = "sette"
    EUCHRE = "euchre"

    @property
    def cards(self) -> Cards:
        return italian.DECK if self is Pack.SETTE else deck.DECK

    def read(self, text: str) -> Cards:
        """Read a pile or a hand. It may have five cards at most, and a pile must still be able to draw."""
        cards: Cards = italian.read_cards(text) if self is Pack.SETTE else deck.read_cards(text)
        if len(cards) > MOST_HELD:
            raise ImpossiblePosition(because("wrong-card-count", count=len(cards), least=0, most=MOST_HELD))
        if self is Pack.SETTE and worth(cards).halves >= TOP:
            raise ImpossiblePosition(because("pile-cannot-draw"))
        return tuple(cards)

    def without(self, seen: Iterable[Any]) -> Cards:
        gone = set(seen)
        return tuple(card for card in self.cards if card not in gone)


def worth(cards: Cards) -> Worth:
    return Count.of(cards).worth(CASA_FERRI)


def total(cards: Cards) -> Fraction:
    return worth(cards).total


class Sort(StrEnum):
    """A sort of card that the next one may be, such as a figure or a card that busts the pile."""

    SAFE = "safe"
    BUST = "bust"
    FIGURE = "figure"
    COINS = "coins"
    CUPS = "cups"
    ACE = "ace"
    HIGH = "high"
    """A 5, 6 or 7."""
    SEVEN = "seven"
    """A card that counts 7 on its own, which includes the matta."""
    JACK = "jack"
    BOWER = "bower"
    TRUMP = "trump"
    """`JACK`, `BOWER` and `TRUMP` are sorts of Euchre card, with hearts as trump."""

    @classmethod
    def read(cls, name: str) -> "Sort":
        if name not in tuple(cls):
            raise ImpossiblePosition(because("no-such-event", text=str(name)[:40], names=tuple(map(str, cls))))
        return cls(name)

    @property
    def pack(self) -> Pack:
        return Pack.EUCHRE if self in (Sort.JACK, Sort.BOWER, Sort.TRUMP) else Pack.SETTE

    def has(self, card: Any, pile: Cards = ()) -> bool:
        """Return whether a card is of this sort. `pile` matters only for `SAFE` and `BUST`."""
        match self:
            case Sort.SAFE | Sort.BUST:
                return (worth((*pile, card)).kind is Kind.BUST) == (self is Sort.BUST)
            case Sort.FIGURE:
                return bool(card.rank > italian.Rank.SEVEN)
            case Sort.COINS | Sort.CUPS:
                return card.suit is italian.Suit[self.name]
            case Sort.ACE:
                return card.rank is italian.Rank.ACE
            case Sort.HIGH:
                return bool(italian.Rank.FIVE <= card.rank <= italian.Rank.SEVEN)
            case Sort.SEVEN:
                return total((card,)) == italian.Rank.SEVEN
            case Sort.JACK:
                return card.rank is deck.Rank.JACK
            case Sort.BOWER:
                return is_bower(card, TRUMP)
        return suit_in_play(card, TRUMP) is TRUMP


def _is_plain(pile: Count) -> bool:
    """Return whether a pile can draw, has no matta, and is not a lone seven, since the unit skips double sevens."""
    return 3 <= pile.least < TOP and not pile.matta and (pile.least, pile.cards) != (SEVEN, 1)


@dataclass(frozen=True)
class Draw:
    """The draw of one card from those that have not been seen, and the question of whether it is of a sort."""

    sort: Sort
    seen: Cards

    @classmethod
    def given(cls, cards: str | None, event: str | None, sorts: Iterable[Sort], chance: Chance) -> "Draw":
        """Make a draw from an exercise's arguments.

        Whatever is left out is picked at random, in such a way that the cards on the table usually make a difference.
        """
        sorts = [candidate for candidate in sorts if cards is None or candidate.pack is Pack.SETTE]
        sort = chance.pick(sorts) if event is None else Sort.read(event)
        if cards is not None:
            draw = cls(sort, sort.pack.read(cards))
            if not 0 < draw.chance.value < 1:
                raise ImpossiblePosition(because("event-is-settled"))
            return draw
        while True:
            size = MOST_HELD if sort.pack is Pack.EUCHRE else 1 + chance.below(3)
            draw = cls(sort, chance.shuffled(sort.pack.cards)[:size])
            playable = sort.pack is Pack.EUCHRE or _is_plain(Count.of(draw.seen))
            if playable and draw.fitting and draw.others and (draw.gone or chance.happens(0.1)):
                return draw

    @property
    def unseen(self) -> Cards:
        return self.sort.pack.without(self.seen)

    @property
    def fitting(self) -> Cards:
        """Return the unseen cards that are of the sort."""
        return tuple(card for card in self.unseen if self.sort.has(card, self.seen))

    @property
    def others(self) -> int:
        """Count the unseen cards that are not of the sort."""
        return len(self.unseen) - len(self.fitting)

    @property
    def gone(self) -> Cards:
        """Return the cards on the table that are of the sort."""
        return tuple(card for card in self.seen if self.sort.has(card, self.seen))

    @property
    def chance(self) -> Ratio:
        return Ratio(len(self.fitting), len(self.unseen))

    @property
    def chance_ignoring_seen(self) -> Ratio:
        """Return the chance that someone would get by forgetting the cards on the table."""
        return Ratio(len(self.fitting) + len(self.gone), len(self.sort.pack.cards))

    def layout(self, **more: Any) -> "Layout":
        trump = self.sort in (Sort.BOWER, Sort.TRUMP)
        held = (Held(Someone.YOU, self.seen),) if self.seen else ()
        return Layout(self.sort.pack, held, trump=trump, **more)


@dataclass(frozen=True)
class Held:
    """A row of cards on the table, and who holds them."""

    who: Who | None
    """The holder, or None for cards that have just been drawn."""
    cards: Cards
    """The cards, with None for one that is face down."""


@dataclass(frozen=True)
class Branch:
    """One branch of a tree diagram, with the branches that follow it."""

    ending: Sort | str
    """A sort of card, or a word for what it does."""
    chance: Ratio | None
    """The chance on this branch, or None where the student is to find it."""
    onward: tuple["Branch", ...] = ()
    asked: bool = False


@dataclass(frozen=True)
class Layout:
    """The diagram for a probability exercise: some cards, above a grid of the deck or a tree."""

    pack: Pack
    held: tuple[Held, ...] = ()
    trump: bool = False
    """Whether to say which suit is trump."""
    grid: bool = False
    gaps: bool = False
    """Whether the grid lacks the cards that are held."""
    heads: bool = False
    """Whether each of the grid's columns can be tapped."""
    ringed: Cards = ()
    tree: tuple[Branch, ...] = ()
    rules: Rules = CASA_FERRI
    """The rules by which the totals are counted."""

    @property
    def seen(self) -> Cards:
        return tuple(card for row in self.held for card in row.cards if card)


@dataclass(frozen=True)
class Column:
    """A choice that stands for all four cards of a rank."""

    top: Any


def columns(pack: Pack) -> Mapping[Any, Cards]:
    """Return the grid's columns in order of rank, each with its cards."""
    ranks = {card.rank: card for card in reversed(pack.cards)}
    return {Column(ranks[rank]): tuple(card for card in pack.cards if card.rank == rank) for rank in sorted(ranks)}
