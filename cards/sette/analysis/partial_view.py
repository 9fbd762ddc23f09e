"""Builds a round from what one player can tell: their cards, and what shows on the table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cards.chance import Chance
from cards.errors import BadNotation, IllegalMove, ImpossiblePosition
from cards.reasons import because
from cards.sette.engine.counting import Kind
from cards.sette.engine.deck import Card, Cards, names_in, read_card, read_cards, rest_of_deck
from cards.sette.engine.moves import DRAWS, Action, Move, Moves, read_moves
from cards.sette.engine.piles import Pile
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.engine.view import View
from cards.text import plain, refuse_duplicates

HIT, STAND = Move(Action.HIT), Move(Action.STAND)


class _DescribedPile(NamedTuple):
    """Another player's finished pile, as the caller described it. The covered card is None."""

    bet: int
    cards: tuple[Card | None, ...]


def view_from(
    cards: Cards,
    moves: Moves | None = None,
    *,
    seen: Cards = (),
    against: Sequence[str] = (),
    rules: Rules = CASA_FERRI,
) -> View:
    """Build one seat's view from its cards and whatever else it knows.

    `cards` are in the order they came, and `moves` are this seat's own: by default, the least bet and open draws.

    `seen` are other cards known to be out of the deck. The seat is the dealer's if there are piles to play `against`,
    each a bet and cards in order, with `?` for the covered one: `"5: ? 3c Fs"`.

    >>> from cards import sette
    >>> sette.view_from("3c Fs", "bet 2, hit")
    <View of seat 0: 3c Fs / ? | bet 2, hit | play, seat 0 to move>
    """
    round = staged(cards, moves, seen=seen, against=against, rules=rules)
    return round.view(round.dealer if against else 0)


def staged(
    cards: Cards,
    moves: Moves | None = None,
    *,
    seen: Cards = (),
    against: Sequence[str] = (),
    rules: Rules = CASA_FERRI,
    then: Cards = (),
    chance: Chance | None = None,
) -> Round:
    """Build the whole round behind `view_from`. The next cards to come are `then`, and unknown ones are random."""
    own, gone, following = read_cards(cards), read_cards(seen), read_cards(then)
    piles = [_read_pile(text, rules) for text in against]
    named = (*own, *gone, *following, *(card for pile in piles for card in pile.cards if card))
    refuse_duplicates(named)
    if moves is None:
        bet = [Move(Action.BET, rules.min_bet)] if not piles and len(own) > 1 else []
        moves = bet + [HIT] * (len(own) - 1)
    made = read_moves(moves)
    needed = 1 + sum(move.action in DRAWS for move in made)
    if len(own) != needed:
        raise ImpossiblePosition(because("cards-do-not-fit-moves", count=needed, given=len(own)))
    spare = list((chance or Chance(0)).shuffled(rest_of_deck(named)))
    if len(spare) < max(1, len(piles)):
        raise ImpossiblePosition(because("too-many-seen"))
    if not piles:
        top = (own[0], spare.pop(), *own[1:], *following, *spare)
        return Round.from_deck(top, 1, rules, earlier=gone).after_all(made)
    played = [_complete_pile(pile, spare, rules) for pile in piles]
    first_cards = [held[0] for held, _ in played]
    drawn_cards = [card for held, _ in played for card in held[1:]]
    top = (*first_cards, own[0], *drawn_cards, *own[1:])
    round = Round.from_deck((*top, *following, *spare), len(piles), replace(rules, bets_come_first=False), earlier=gone)
    return round.after_all([*(move for _, pile_moves in played for move in pile_moves), *made])


def _read_pile(text: str, rules: Rules) -> _DescribedPile:
    parts = re.fullmatch(r"(?:([0-9]{1,9}) ?: ?)?(.+)", plain(text))
    words = list(names_in(parts[2].replace("?", " ? "))) if parts else []
    cards = tuple(None if word.lower() in "?x" else read_card(word) for word in words)
    if not parts or not cards or cards.count(None) > 1:
        raise BadNotation(because("not-a-pile", text=text))
    return _DescribedPile(int(parts[1] or rules.min_bet), cards)


def _complete_pile(pile: _DescribedPile, spare: list[Card], rules: Rules) -> tuple[tuple[Card, ...], list[Move]]:
    """Return the pile's cards and the moves that make it. Its covered card is taken out of `spare`."""
    moves = [Move(Action.BET, pile.bet), *(HIT if card else Move(Action.HIT_COVERED) for card in pile.cards[1:])]
    if None not in pile.cards:
        shown = Pile(pile.cards)
        if (kind := shown.worth(rules).kind) is Kind.ORDINARY:
            raise ImpossiblePosition(because("pile-needs-a-covered-card", cards=shown.known))
        return shown.known, [*moves, Move(Action.BUST if kind is Kind.BUST else Action.AMBLE)]
    for guess in sorted(spare, key=lambda card: Pile((*pile.cards, card)).worth(rules).kind is Kind.BUST):
        cards = tuple(card or guess for card in pile.cards)
        try:
            Round.from_deck((cards[0], rest_of_deck(cards)[0], *cards[1:]), 1, rules).after_all([*moves, STAND])
        except IllegalMove as refusal:
            if refusal.reason.kind in ("bet-out-of-range", "not-at-this-table"):
                raise
            continue
        spare.remove(guess)
        return cards, [*moves, STAND]
    raise ImpossiblePosition(because("no-covered-card-fits", cards=Pile(pile.cards).known))
