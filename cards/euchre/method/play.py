"""The rules of play. Of those for the moment at hand, the first that gives a card decides.

Each function below is one printed line, and does no more than the line says. A card is *boss* when no other player can
hold a higher one of its suit. Trump ranks above every off-suit card. Where a line leaves a choice, any card will do.
A rule may have an exception, which is printed after it and is tried before it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from cards.euchre.engine.bowers import of_suit, strength, suit_in_play
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import left_of, next_in_play, partner_of, side_of
from cards.euchre.engine.tricks import winning_play, would_win
from cards.euchre.engine.view import View
from cards.euchre.players.book_player import is_highest_out
from cards.reasons import Reason, because

Cards = Sequence[Card]


class Moment(StrEnum):
    DISCARD = "discard"
    LEAD = "lead"
    FOLLOW = "follow"

    @classmethod
    def of(cls, view: View) -> "Moment":
        return cls.DISCARD if view.phase is Phase.DISCARD else cls.FOLLOW if view.trick else cls.LEAD


class Turn:
    """What the lines speak of. Cards are those that may be played, the lowest first."""

    def __init__(self, view: View) -> None:
        assert view.contract is not None
        self.view, self.contract, self.trump = view, view.contract, view.contract.trump
        self.cards = _rising([move for move in view.legal_moves() if isinstance(move, Card)], self.trump)
        self.trumps = [card for card in self.cards if suit_in_play(card, self.trump) == self.trump]
        self.side = [card for card in self.cards if card not in self.trumps]
        self.making = side_of(self.contract.maker) == side_of(view.seat)
        self.lost = view.tricks_of(left_of(view.seat))

    @property
    def side_bosses(self) -> Cards:
        return [card for card in self.side if is_highest_out(self.view, card)]

    @property
    def trump_played(self) -> bool:
        return any(suit_in_play(play.card, self.trump) == self.trump for play in self.view.plays)

    @property
    def trumps_out(self) -> Cards:
        return list(of_suit(self.view.still_out, self.trump, self.trump))

    @property
    def sure_trump_trick(self) -> bool:
        """Say whether there are enough trump to outlast those that can beat the highest of them."""
        if not self.trumps:
            return False
        best = strength(self.trumps[-1], self.trump)
        return sum(strength(card, self.trump) > best for card in self.trumps_out) < len(self.trumps)

    @property
    def winners(self) -> Cards:
        return [card for card in self.cards if would_win(card, self.view.trick, self.trump)]

    @property
    def last(self) -> bool:
        return next_in_play(self.view.seat, self.contract.absent) == self.view.trick[0].seat

    def length(self, card: Card) -> int:
        return _length(card, self.view.hand, self.trump)


def _rising(cards: Cards, trump: Suit) -> list[Card]:
    return sorted(cards, key=lambda card: (strength(card, trump), card.index))


def _length(card: Card, hand: Cards, trump: Suit) -> int:
    return sum(suit_in_play(held, trump) == suit_in_play(card, trump) for held in hand)


def discard_from(six: Cards, trump: Suit) -> Card:
    rising = _rising(six, trump)
    spare = (card for card in rising if suit_in_play(card, trump) != trump and card.rank != Rank.ACE)
    return next((card for card in spare if _length(card, six, trump) == 1), rising[0])


def make_a_void(turn: Turn) -> Cards:
    return [discard_from(turn.cards, turn.trump)]


def last_chance(turn: Turn) -> Cards:
    return turn.trumps[-1:] if turn.lost == 2 else ()


def draw_with_length(turn: Turn) -> Cards:
    return turn.trumps[-1:] if turn.making and len(turn.trumps) >= 3 else ()


def help_the_maker(turn: Turn) -> Cards:
    return turn.trumps[-1:] if turn.contract.maker == partner_of(turn.view.seat) and not turn.trump_played else ()


def cash_in_defence(turn: Turn) -> Cards:
    return () if turn.making or turn.lost else cash_a_boss(turn)


def clear_the_way(turn: Turn) -> Cards:
    strong = len(turn.trumps) >= 2 or any(is_highest_out(turn.view, card) for card in turn.trumps)
    return turn.trumps[-1:] if strong and turn.side_bosses else ()


def cash_a_boss(turn: Turn) -> Cards:
    return sorted(turn.side_bosses, key=lambda card: (turn.length(card), -card.rank))


def run_alone(turn: Turn) -> Cards:
    return turn.trumps[-1:] if turn.making and turn.contract.alone and not turn.lost else ()


def wait_to_ruff(turn: Turn) -> Cards:
    return sorted(turn.side, key=lambda card: -turn.length(card)) if turn.trumps else ()


def lead_high(turn: Turn) -> Cards:
    return turn.cards[-1:]


def trust_partner(turn: Turn) -> Cards:
    seat, card = winning_play(turn.view.trick, turn.trump)
    safe = seat == partner_of(turn.view.seat) and (turn.last or is_highest_out(turn.view, card))
    singletons = [card for card in turn.side if turn.length(card) == 1 and card not in turn.side_bosses]
    return (singletons or turn.cards) if safe else ()


def follow_high(turn: Turn) -> Cards:
    led = suit_in_play(turn.view.trick[0].card, turn.trump)
    return () if turn.last else [card for card in turn.winners[-1:] if suit_in_play(card, turn.trump) == led]


def win_cheaply(turn: Turn) -> Cards:
    return turn.winners


def throw_low(turn: Turn) -> Cards:
    return turn.cards


def draw_again(turn: Turn) -> Cards:
    view, opponent = turn.view, left_of(turn.view.seat)
    led = any(suit_in_play(trick[0].card, turn.trump) == turn.trump for trick in view.tricks)
    followed = all(turn.trump not in view.voids(seat) for seat in (opponent, partner_of(opponent)))
    return [card for card in turn.trumps[-1:] if led and followed and is_highest_out(view, card)]


def save_a_sure_trick(turn: Turn) -> Cards:
    view, partner = turn.view, partner_of(turn.view.seat)
    seat, card = winning_play(view.trick, turn.trump)
    partner_may_win = seat == partner or (len(view.trick) == 1 and partner not in turn.contract.absent)
    if not partner_may_win or is_highest_out(view, card) or len(turn.trumps) >= len(turn.trumps_out):
        return ()
    return turn.side if turn.winners and turn.sure_trump_trick else ()


def watch_the_loner(turn: Turn) -> Cards:
    view = turn.view
    if turn.making or not turn.contract.alone:
        return ()
    led = suit_in_play(view.trick[0].card, turn.trump)
    return [card for card in turn.side if card.suit != led and card.suit in view.voids(turn.contract.maker)]


Line = Callable[[Turn], Cards]
"""The card to play comes first. There is none where the line does not apply."""


def name_of(line: Line) -> str:
    return line.__name__.replace("_", "-")


@dataclass(frozen=True)
class Rule:
    number: int
    moment: Moment
    gives: Line
    exception: Line | None = None

    @property
    def name(self) -> str:
        return name_of(self.gives)

    @property
    def line(self) -> Reason:
        return because(f"method-{self.name}")

    @property
    def exception_line(self) -> Reason | None:
        return because(f"method-{name_of(self.exception)}") if self.exception else None

    def cards(self, turn: Turn) -> Cards:
        """Return what the exception gives, or else what the rule itself gives."""
        return self._excepted(turn) or self.gives(turn)

    def line_for(self, view: View) -> Reason:
        """Return the words of the exception where it applies, and otherwise those of the rule."""
        return self.exception_line if self.exception_line and self._excepted(Turn(view)) else self.line

    def _excepted(self, turn: Turn) -> Cards:
        return self.exception(turn) if self.exception else ()


_LINES = {
    Moment.DISCARD: (make_a_void,),
    Moment.LEAD: (
        last_chance,
        draw_with_length,
        help_the_maker,
        cash_in_defence,
        clear_the_way,
        cash_a_boss,
        run_alone,
        wait_to_ruff,
        lead_high,
    ),
    Moment.FOLLOW: (trust_partner, follow_high, win_cheaply, throw_low),
}
_EXCEPTIONS: dict[Line, Line] = {
    wait_to_ruff: draw_again,
    win_cheaply: save_a_sure_trick,
    throw_low: watch_the_loner,
}
RULES = tuple(
    Rule(number, moment, gives, _EXCEPTIONS.get(gives))
    for number, (moment, gives) in enumerate(((moment, gives) for moment in Moment for gives in _LINES[moment]), 1)
)


def deciding(view: View) -> tuple[Rule, Card]:
    turn, moment = Turn(view), Moment.of(view)
    return next((rule, cards[0]) for rule in RULES if rule.moment is moment and (cards := rule.cards(turn)))


def cited(view: View) -> tuple[Card, Reason]:
    rule, card = deciding(view)
    return card, because("method-rule", number=rule.number, card=card, rule=rule.line_for(view))
