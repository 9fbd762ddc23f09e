"""Exercises on the table and the deal (E1)."""

from dataclasses import replace

from cards.chance import Chance, Seed
from cards.euchre.diagram import Diagram
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.dealing import packets
from cards.euchre.engine.deck import KITTY_SIZE
from cards.euchre.engine.rules import STANDARD
from cards.euchre.engine.seats import Place, left_of, partner_of
from cards.euchre.engine.view import View
from cards.euchre.exercises.positions import PlaceName, place_or_any
from cards.exercise import Choice, Exercise, RulesKey
from cards.reasons import Reason, because


def find_the_partner(of: PlaceName | None = None, *, seed: Seed = None) -> Exercise:
    """Tap a player's partner. Players are "you", "west", "partner" and "east".

    >>> euchre.find_the_partner("west")
    """
    place = place_or_any(of, Chance(seed))
    partner = Place.of(partner_of(place.value))
    faults: dict[Choice, Reason] = {other: because("sits-beside", who=other) for other in Place}
    return Exercise(
        skill="seats",
        position=Diagram(),
        question=because("ask-partner", who=place),
        choices=tuple(other for other in Place if other != place),
        key=RulesKey((partner,), (because("partners-face"),), faults),
        hint=because("hint-across"),
    )


def who_gets_the_first_card(dealer: PlaceName | None = None, *, seed: Seed = None) -> Exercise:
    """Tap the player who is dealt to first.

    >>> euchre.who_gets_the_first_card(dealer="partner")
    """
    place = place_or_any(dealer, Chance(seed))
    first = Place.of(packets(place.value, STANDARD)[0][0])
    return _left_of_dealer(place, first, "ask-first-card", "first-card-goes-left")


def who_deals_next(dealer: PlaceName | None = None, *, seed: Seed = None) -> Exercise:
    """Tap the next dealer.

    >>> euchre.who_deals_next(dealer="east")
    """
    place = place_or_any(dealer, Chance(seed))
    next_dealer = Place.of(left_of(place.value))
    return replace(
        _left_of_dealer(place, next_dealer, "ask-next-dealer", "deal-moves-left"), solved=Diagram(dealer=next_dealer)
    )


def seat_fault(place: Place, dealer: Place) -> Reason:
    """Explain a wrong answer by where that player sits, when the player on the dealer's left was wanted."""
    kinds = ("is-the-dealer", "is-left-of-dealer", "faces-the-dealer", "is-right-of-dealer")
    return because(kinds[(place.value - dealer.value) % 4], who=place)


def _left_of_dealer(dealer: Place, answer: Place, question: str, explanation: str) -> Exercise:
    faults: dict[Choice, Reason] = {place: seat_fault(place, dealer) for place in Place}
    return Exercise(
        skill="seats",
        position=Diagram(dealer=dealer),
        question=because(question),
        choices=tuple(Place),
        key=RulesKey((answer,), (because(explanation, who=answer),), faults),
        hint=because("hint-clockwise"),
    )


def find_the_upcard(*, seed: Seed = None) -> Exercise:
    """Tap the upcard.

    >>> euchre.find_the_upcard()
    """
    return upcard_in(Deal.from_seed(seed).view(0))


def upcard_in(view: View) -> Exercise:
    """Build the exercise that asks the learner to tap the upcard in this view."""
    faults: dict[Choice, Reason] = {card: because("is-in-your-hand", card=card) for card in view.hand}
    return Exercise(
        skill="the deal",
        position=replace(Diagram.of(view), turn=None),
        question=because("ask-upcard"),
        choices=(view.upcard, *view.hand),
        key=RulesKey((view.upcard,), (because("upcard-offers", upcard=view.upcard, suit=view.upcard.suit),), faults),
        hint=because("hint-middle"),
    )


def count_the_hidden_cards(*, seed: Seed = None) -> Exercise:
    """Say how many cards of the upcard's suit are out of sight.

    >>> euchre.count_the_hidden_cards()
    """
    view = Deal.from_seed(seed).view(0)
    suit = view.upcard.suit
    seen = (view.upcard, *(card for card in view.hand if card.suit == suit))
    hidden = tuple(card for card in view.unseen if card.suit == suit)
    choices = tuple(range(len(seen) + len(hidden) + 1))
    faults: dict[Choice, Reason] = {
        count: because("count-does-not-add-up", seen=seen, total=count + len(seen), size=choices[-1])
        for count in choices
    }
    explanation = because("hidden-cards" if hidden else "none-hidden", cards=hidden, buried=KITTY_SIZE - 1)
    return Exercise(
        skill="the deal",
        position=replace(Diagram.of(view), turn=None),
        question=because("ask-hidden-count", suit=suit),
        choices=choices,
        key=RulesKey((len(hidden),), (explanation,), faults),
        hint=because("hint-six-a-suit"),
    )
