"""The method's numbered rules for discarding, leading and following. The first rule that gives a card decides.

Each function that takes a `Turn` is one printed line, and does no more than the line says. Its name is also the key of
that line's text: `lead_high` is "method-lead-high". A rule may have an exception, which is printed after it and is
tried before it.

A card is *boss* when no other player can hold a higher one of its suit. Trump ranks above every off-suit card. Where a
line leaves a choice, any card will do.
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
    """The kind of card decision that a rule is for."""

    DISCARD = "discard"
    LEAD = "lead"
    FOLLOW = "follow"

    @classmethod
    def of(cls, view: View) -> "Moment":
        if view.phase is Phase.DISCARD:
            return cls.DISCARD
        return cls.FOLLOW if view.trick else cls.LEAD


class Turn:
    """The facts about a player's turn that the rules refer to.

    `cards` are the legal cards, lowest first, and they are split into `trumps` and `side` (off-suit). `making` says
    whether the player's team called trump, and `lost` counts the other team's tricks.
    """

    def __init__(self, view: View) -> None:
        assert view.contract is not None
        self.view = view
        self.contract = view.contract
        self.trump = view.contract.trump
        self.cards = _lowest_first([move for move in view.legal_moves() if isinstance(move, Card)], self.trump)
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
        """Whether this player is the last to play to the trick."""
        return next_in_play(self.view.seat, self.contract.absent) == self.view.trick[0].seat

    def length(self, card: Card) -> int:
        """Count the cards in hand of this card's suit."""
        return _suit_length(card, self.view.hand, self.trump)


def _lowest_first(cards: Cards, trump: Suit) -> list[Card]:
    return sorted(cards, key=lambda card: (strength(card, trump), card.index))


def _suit_length(card: Card, hand: Cards, trump: Suit) -> int:
    return sum(suit_in_play(held, trump) == suit_in_play(card, trump) for held in hand)


def discard_from(six: Cards, trump: Suit) -> Card:
    """Choose the dealer's discard: the lowest off-suit singleton that is not an ace, or else the lowest card."""
    rising = _lowest_first(six, trump)
    spare = (card for card in rising if suit_in_play(card, trump) != trump and card.rank != Rank.ACE)
    return next((card for card in spare if _suit_length(card, six, trump) == 1), rising[0])


def make_a_void(turn: Turn) -> Cards:
    return [discard_from(turn.cards, turn.trump)]


def last_chance(turn: Turn) -> Cards:
    """Lead the highest trump if the other team has exactly two tricks."""
    return turn.trumps[-1:] if turn.lost == 2 else ()


def draw_with_length(turn: Turn) -> Cards:
    """Lead the highest of three or more trump if our team called."""
    return turn.trumps[-1:] if turn.making and len(turn.trumps) >= 3 else ()


def help_the_maker(turn: Turn) -> Cards:
    """Lead the highest trump if partner called and no trump has been played."""
    return turn.trumps[-1:] if turn.contract.maker == partner_of(turn.view.seat) and not turn.trump_played else ()


def cash_in_defence(turn: Turn) -> Cards:
    """Lead an off-suit boss if the other team called and has not won a trick."""
    return () if turn.making or turn.lost else cash_a_boss(turn)


def clear_the_way(turn: Turn) -> Cards:
    """Lead the highest trump when holding an off-suit boss, and also the boss trump or two trump."""
    strong = len(turn.trumps) >= 2 or any(is_highest_out(turn.view, card) for card in turn.trumps)
    return turn.trumps[-1:] if strong and turn.side_bosses else ()


def cash_a_boss(turn: Turn) -> Cards:
    """Lead an off-suit boss, from the shortest suit that has one."""
    return sorted(turn.side_bosses, key=lambda card: (turn.length(card), -card.rank))


def run_alone(turn: Turn) -> Cards:
    """Lead the highest trump when our team is going alone and has not lost a trick."""
    return turn.trumps[-1:] if turn.making and turn.contract.alone and not turn.lost else ()


def wait_to_ruff(turn: Turn) -> Cards:
    """Save any trump, and lead the lowest card of the longest off-suit."""
    return sorted(turn.side, key=lambda card: -turn.length(card)) if turn.trumps else ()


def lead_high(turn: Turn) -> Cards:
    return turn.cards[-1:]


def trust_partner(turn: Turn) -> Cards:
    """When partner's trick is safe, throw off the lowest singleton that is not boss, or else play low."""
    seat, card = winning_play(turn.view.trick, turn.trump)
    safe = seat == partner_of(turn.view.seat) and (turn.last or is_highest_out(turn.view, card))
    singletons = [card for card in turn.side if turn.length(card) == 1 and card not in turn.side_bosses]
    return (singletons or turn.cards) if safe else ()


def follow_high(turn: Turn) -> Cards:
    """Play the highest card of the suit led, if it wins so far and others have yet to play."""
    led = suit_in_play(turn.view.trick[0].card, turn.trump)
    return () if turn.last else [card for card in turn.winners[-1:] if suit_in_play(card, turn.trump) == led]


def win_cheaply(turn: Turn) -> Cards:
    return turn.winners


def throw_low(turn: Turn) -> Cards:
    return turn.cards


def draw_again(turn: Turn) -> Cards:
    """Lead the boss trump if trump has been led and both opponents have always followed it."""
    view = turn.view
    opponent = left_of(view.seat)
    led = any(suit_in_play(trick[0].card, turn.trump) == turn.trump for trick in view.tricks)
    followed = all(turn.trump not in view.voids(seat) for seat in (opponent, partner_of(opponent)))
    return [card for card in turn.trumps[-1:] if led and followed and is_highest_out(view, card)]


def save_a_sure_trick(turn: Turn) -> Cards:
    """Throw off low, and keep a sure trump trick, when partner may still win this one."""
    view = turn.view
    partner = partner_of(view.seat)
    seat, card = winning_play(view.trick, turn.trump)
    partner_may_win = seat == partner or (len(view.trick) == 1 and partner not in turn.contract.absent)
    if not partner_may_win or is_highest_out(view, card) or len(turn.trumps) >= len(turn.trumps_out):
        return ()
    return turn.side if turn.winners and turn.sure_trump_trick else ()


def watch_the_loner(turn: Turn) -> Cards:
    """Against a loner, throw off a card of a suit that the maker has run out of."""
    view = turn.view
    if turn.making or not turn.contract.alone:
        return ()
    led = suit_in_play(view.trick[0].card, turn.trump)
    return [card for card in turn.side if card.suit != led and card.suit in view.voids(turn.contract.maker)]


Line = Callable[[Turn], Cards]
"""One printed line as a function. It returns cards with the one to play first, or none where it does not apply."""


def name_of(line: Line) -> str:
    return line.__name__.replace("_", "-")


@dataclass(frozen=True)
class Rule:
    """A numbered rule of the method, with its exception if it has one."""

    number: int
    moment: Moment
    gives: Line
    exception: Line | None = None

    @property
    def name(self) -> str:
        return name_of(self.gives)

    @property
    def line(self) -> Reason:
        """The printed words of the rule."""
        return because(f"method-{self.name}")

    @property
    def exception_line(self) -> Reason | None:
        return because(f"method-{name_of(self.exception)}") if self.exception else None

    def cards(self, turn: Turn) -> Cards:
        """Return what the exception gives, or else what the rule itself gives."""
        return self._exception_cards(turn) or self.gives(turn)

    def line_for(self, view: View) -> Reason:
        """Return the words of the exception where it applies, and otherwise those of the rule."""
        return self.exception_line if self.exception_line and self._exception_cards(Turn(view)) else self.line

    def _exception_cards(self, turn: Turn) -> Cards:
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
_IN_PRINTED_ORDER = [(moment, gives) for moment in Moment for gives in _LINES[moment]]
RULES = tuple(
    Rule(number, moment, gives, _EXCEPTIONS.get(gives)) for number, (moment, gives) in enumerate(_IN_PRINTED_ORDER, 1)
)


def deciding(view: View) -> tuple[Rule, Card]:
    """Return the first rule that applies to the position, and the card that it chooses."""
    turn, moment = Turn(view), Moment.of(view)
    return next((rule, cards[0]) for rule in RULES if rule.moment is moment and (cards := rule.cards(turn)))


def cited(view: View) -> tuple[Card, Reason]:
    """Return the method's card, and a sentence that quotes the rule behind it."""
    rule, card = deciding(view)
    return card, because("method-rule", number=rule.number, card=card, rule=rule.line_for(view))
