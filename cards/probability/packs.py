"""The two packs, the sorts of card in them, and what is laid out on the table."""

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
"""Of either pack."""
TRUMP, MOST_HELD = deck.Suit.HEARTS, 5


class Pack(StrEnum):
    SETTE = "sette"
    EUCHRE = "euchre"

    @property
    def cards(self) -> Cards:
        return italian.DECK if self is Pack.SETTE else deck.DECK

    def read(self, text: str) -> Cards:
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
    """What the next card may be."""

    SAFE = "safe"
    BUST = "bust"
    FIGURE = "figure"
    COINS = "coins"
    CUPS = "cups"
    ACE = "ace"
    HIGH = "high"
    """A 5, 6 or 7."""
    SEVEN = "seven"
    """It counts 7 alone, as the matta does."""
    JACK = "jack"
    BOWER = "bower"
    TRUMP = "trump"
    """These three are Euchre's, with hearts as trump."""

    @classmethod
    def read(cls, name: str) -> "Sort":
        if name not in tuple(cls):
            raise ImpossiblePosition(because("no-such-event", text=str(name)[:40], names=tuple(map(str, cls))))
        return cls(name)

    @property
    def pack(self) -> Pack:
        return Pack.EUCHRE if self in (Sort.JACK, Sort.BOWER, Sort.TRUMP) else Pack.SETTE

    def has(self, card: Any, pile: Cards = ()) -> bool:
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
    """It can draw, has no matta, and is not a lone seven, which a rule that the unit leaves out lets take another."""
    return 3 <= pile.least < TOP and not pile.matta and (pile.least, pile.cards) != (SEVEN, 1)


@dataclass(frozen=True)
class Draw:
    """One card from those that are not in a pile or hand, and whether it is of a sort."""

    sort: Sort
    seen: Cards

    @classmethod
    def given(cls, cards: str | None, event: str | None, sorts: Iterable[Sort], chance: Chance) -> "Draw":
        """What is left out is drawn, so that the cards on the table make a difference."""
        sorts = [each for each in sorts if cards is None or each.pack is Pack.SETTE]
        sort = chance.pick(sorts) if event is None else Sort.read(event)
        if cards is not None:
            if not 0 < (own := cls(sort, sort.pack.read(cards))).chance.value < 1:
                raise ImpossiblePosition(because("event-is-settled"))
            return own
        while True:
            size = MOST_HELD if sort.pack is Pack.EUCHRE else 1 + chance.below(3)
            own = cls(sort, chance.shuffled(sort.pack.cards)[:size])
            playable = sort.pack is Pack.EUCHRE or _is_plain(Count.of(own.seen))
            if playable and own.fitting and own.others and (own.gone or chance.happens(0.1)):
                return own

    @property
    def unseen(self) -> Cards:
        return self.sort.pack.without(self.seen)

    @property
    def fitting(self) -> Cards:
        return tuple(card for card in self.unseen if self.sort.has(card, self.seen))

    @property
    def others(self) -> int:
        return len(self.unseen) - len(self.fitting)

    @property
    def gone(self) -> Cards:
        """Those on the table that are of the sort."""
        return tuple(card for card in self.seen if self.sort.has(card, self.seen))

    @property
    def chance(self) -> Ratio:
        return Ratio(len(self.fitting), len(self.unseen))

    @property
    def carelessly(self) -> Ratio:
        """As if no card were on the table."""
        return Ratio(len(self.fitting) + len(self.gone), len(self.sort.pack.cards))

    def layout(self, **more: Any) -> "Layout":
        trump = self.sort in (Sort.BOWER, Sort.TRUMP)
        return Layout(self.sort.pack, (Held(Someone.YOU, self.seen),) * bool(self.seen), trump=trump, **more)


@dataclass(frozen=True)
class Held:
    who: Who | None
    """None for cards that have just been drawn."""
    cards: Cards
    """With None for one that is face down."""


@dataclass(frozen=True)
class Branch:
    ending: Sort | str
    """A sort of card, or a word for what it does."""
    chance: Ratio | None
    """None where the pupil is to find it."""
    onward: tuple["Branch", ...] = ()
    asked: bool = False


@dataclass(frozen=True)
class Layout:
    """Some cards, above a grid of the pack or a tree."""

    pack: Pack
    held: tuple[Held, ...] = ()
    trump: bool = False
    """Whether to say which suit that is."""
    grid: bool = False
    gaps: bool = False
    """Whether the grid lacks the cards that are held."""
    heads: bool = False
    """Whether each of its columns can be tapped."""
    ringed: Cards = ()
    tree: tuple[Branch, ...] = ()
    rules: Rules = CASA_FERRI
    """For the totals."""

    @property
    def seen(self) -> Cards:
        return tuple(card for each in self.held for card in each.cards if card)


@dataclass(frozen=True)
class Column:
    """A choice that stands for all four cards of a rank."""

    top: Any


def columns(pack: Pack) -> Mapping[Any, Cards]:
    ranks = {card.rank: card for card in reversed(pack.cards)}
    return {Column(ranks[rank]): tuple(card for card in pack.cards if card.rank == rank) for rank in sorted(ranks)}
