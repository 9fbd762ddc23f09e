"""When each convention applies, which move it asks for, and which move a player might make without it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from cards.euchre.engine.bowers import is_bower, of_suit, strength, suit_in_play, trumps_in
from cards.euchre.engine.deck import Card, Rank, Suit
from cards.euchre.engine.moves import PASS, Bid, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import partner_of, side_of
from cards.euchre.engine.tricks import winning_play
from cards.euchre.engine.view import View
from cards.euchre.players import book_player
from cards.euchre.players.book_player import is_highest_out, side_aces


class Choice(NamedTuple):
    """The move that follows a convention, and the natural move that does not."""

    followed: Move
    otherwise: Move


Situation = Callable[[View], Choice | None]
"""A function that returns the choice that a convention is about, or None if it does not apply to the view."""


def off_suit_cards(view: View) -> list[Card]:
    """Return the player's cards that are not trump, the lowest first."""
    cards = (card for card in view.hand if suit_in_play(card, view.trump) != view.trump)
    return sorted(cards, key=lambda card: strength(card, view.trump))


def thrown_off_by_partner(view: View) -> Iterator[Card]:
    """Yield the off-suit cards that the partner has played when unable to follow suit, in order."""
    for trick in filter(None, (*view.tricks, view.trick)):
        led = suit_in_play(trick[0].card, view.trump)
        for seat, card in trick:
            if seat == partner_of(view.seat) and suit_in_play(card, view.trump) not in (led, view.trump):
                yield card


def cannot_follow(view: View) -> bool:
    return bool(view.lead and not of_suit(view.hand, suit_in_play(view.lead, view.trump), view.trump))


def _defends_a_loner(view: View) -> bool:
    contract = view.contract
    return bool(
        view.phase is Phase.PLAY and contract and contract.alone and side_of(contract.maker) != side_of(view.seat)
    )


def _ace_or_another_suit(view: View, count: int) -> tuple[Card, Card] | None:
    """For the opening lead against a loner with so many off aces, return one of them and a card of another suit."""
    if not _defends_a_loner(view) or view.plays:
        return None
    assert view.trump
    aces = side_aces(view.hand, view.trump)
    others = [card for card in off_suit_cards(view) if all(card.suit != ace.suit for ace in aces)]
    if len(aces) != count or not others:
        return None
    return min(aces, key=lambda ace: len(of_suit(view.hand, ace.suit, view.trump))), others[-1]


def _lead_one_of_two_aces(view: View) -> Choice | None:
    cards = _ace_or_another_suit(view, 2)
    return cards and Choice(*cards)


def _save_an_only_ace(view: View) -> Choice | None:
    cards = _ace_or_another_suit(view, 1)
    return cards and Choice(*reversed(cards))


def _lead_the_other_color(view: View) -> Choice | None:
    if not _defends_a_loner(view) or view.plays or not view.trump or side_aces(view.hand, view.trump):
        return None
    in_next = [card for card in off_suit_cards(view) if card.suit == view.trump.same_colour]
    others = [card for card in off_suit_cards(view) if card not in in_next]
    return Choice(others[-1], in_next[-1]) if in_next and others else None


def _last_two_bosses(view: View) -> list[Card]:
    """Return a defender's last two cards, if one must go now and either might stop a loner who has every trick."""
    if not (_defends_a_loner(view) and len(view.hand) == 2 and cannot_follow(view) and not view.tricks_of(view.seat)):
        return []
    bosses = [card for card in off_suit_cards(view) if is_highest_out(view, card)]
    return bosses if len({card.suit for card in bosses}) == 2 else []


def keep_the_longer_suit(view: View) -> Choice | None:
    """Choose between two bosses by counting their suits, unless the loner has shown out of one of them."""

    def still_out(card: Card) -> int:
        return len(of_suit(view.still_out, card.suit, view.trump))

    bosses = sorted(_last_two_bosses(view), key=still_out)
    if not (bosses and view.contract) or any(card.suit in view.voids(view.contract.maker) for card in bosses):
        return None
    return Choice(*bosses) if still_out(bosses[0]) < still_out(bosses[1]) else None


def _keep_what_partner_threw(view: View) -> Choice | None:
    thrown = {card.suit for card in thrown_off_by_partner(view)}
    bosses = sorted(_last_two_bosses(view), key=lambda card: card.suit in thrown)
    return Choice(*bosses) if bosses and bosses[0].suit not in thrown and bosses[1].suit in thrown else None


def _lead_trump_to_partner(with_a_bower: bool, view: View) -> Choice | None:
    contract = view.contract
    if not (contract and view.phase is Phase.PLAY and not view.plays and contract.maker == partner_of(view.seat)):
        return None
    trumps, others = trumps_in(view.hand, contract.trump), off_suit_cards(view)
    if not (trumps and others) or is_bower(trumps[0], contract.trump) != with_a_bower:
        return None
    return Choice(trumps[0], (side_aces(view.hand, contract.trump) or others)[0])


def _spare_partners_ace(view: View) -> Choice | None:
    if not (view.trump and cannot_follow(view)):
        return None
    seat, card = winning_play(view.trick, view.trump)
    trumps, others = trumps_in(view.hand, view.trump), off_suit_cards(view)
    is_partners_ace = seat == partner_of(view.seat) and card.rank == Rank.ACE and card.suit != view.trump
    return Choice(others[0], trumps[-1]) if is_partners_ace and trumps and others else None


def _leave_partner_the_loner(jack_is_up: bool, view: View) -> Choice | None:
    if view.phase is not Phase.FIRST_ROUND or view.dealer != partner_of(view.seat):
        return None
    call = Bid(view.upcard.suit)
    would_call = (view.upcard.rank == Rank.JACK) == jack_is_up and book_player.choose(view) == call
    return Choice(PASS, call) if would_call else None


def _lead_what_partner_threw(view: View) -> Choice | None:
    if view.phase is not Phase.PLAY or view.trick:
        return None
    thrown: set[Suit] = {card.suit for card in thrown_off_by_partner(view)}
    low_cards = [card for card in off_suit_cards(view) if not is_highest_out(view, card)]
    same, others = ([card for card in low_cards if (card.suit in thrown) == wanted] for wanted in (True, False))
    return Choice(same[-1], others[-1]) if same and others else None


SITUATIONS: Mapping[str, Situation] = {
    "lead-one-of-two-aces": _lead_one_of_two_aces,
    "save-an-only-ace": _save_an_only_ace,
    "lead-the-other-color": _lead_the_other_color,
    "keep-the-longer-suit": keep_the_longer_suit,
    "keep-what-partner-threw": _keep_what_partner_threw,
    "lead-a-bower-to-partner": partial(_lead_trump_to_partner, True),
    "lead-low-trump-to-partner": partial(_lead_trump_to_partner, False),
    "spare-partners-ace": _spare_partners_ace,
    "leave-partner-the-jack": partial(_leave_partner_the_loner, True),
    "leave-partner-any-upcard": partial(_leave_partner_the_loner, False),
    "lead-what-partner-threw": _lead_what_partner_threw,
}
AGAINST_A_LONER = tuple(SITUATIONS)[:5]
