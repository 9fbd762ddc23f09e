"""Exercises on the cards that are out of sight: how many trump, which cards are boss, and who holds what."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import of_suit, strength, suit_in_play, whole_suit
from cards.euchre.engine.deck import Card, Cards, Rank, Suit, read_card
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import Place, left_of
from cards.euchre.engine.view import View
from cards.euchre.exercises.positions import PlaceName, find
from cards.euchre.exercises.strategy import ADVICE_SEED, given
from cards.exercise import Answer, Answering, Choice, Exercise, RulesKey, Verdict
from cards.reasons import Reason, because

BURIED = because("buried")
HOLDERS = (Place.WEST, Place.PARTNER, Place.EAST, BURIED)
AS_LIKELY = 0.05
"""A holder whose chance is this close to the likeliest one's is also a right answer."""
CLEARLY_LIKELIER = 0.2
"""In a random position, the likeliest holder's chance must beat the next one's by more than this."""


def with_history(view: View) -> Diagram:
    """Return the diagram for a view, with the earlier tricks shown too."""
    gone = tuple(tuple((Place.of(seat, view.seat), card) for seat, card in trick) for trick in view.tricks)
    return replace(Diagram.of(view), gone=gone)


def trumps_by_place(view: View, trump: Suit) -> dict[str, tuple[Card, ...]]:
    """Sort all seven trump into `own`, `played`, `out` and `buried`."""
    known = {"own": view.hand, "played": [play.card for play in view.plays], "out": view.still_out}
    found = {name: of_suit(cards, trump, trump) for name, cards in known.items()}
    buried = (card for card in whole_suit(trump, trump) if not any(card in cards for cards in found.values()))
    return found | {"buried": tuple(buried)}


def count_the_trumps(
    hand: Cards | None = None,
    *,
    upcard: Card | str | None = None,
    dealer: PlaceName = "you",
    moves: str = "",
    seed: Seed = None,
) -> Exercise:
    """Say how many trump are still out.

    >>> moves = "pass " * 4 + "call D KD 9D TD AD KS"
    >>> euchre.count_the_trumps("KD QD AS AH 9C", upcard="JH", dealer="east", moves=moves)
    """
    view, trump = _in_play(hand, upcard, dealer, moves, Chance(seed), lambda view: 0 < len(view.tricks) < 4)
    trumps = trumps_by_place(view, trump)
    all_trumps = whole_suit(trump, trump)
    seen = tuple(card for card in all_trumps if card not in trumps["out"])
    most = len(all_trumps) - 1 if seen else len(all_trumps)
    choices = tuple(range(most + 1))
    faults: dict[Choice, Reason] = {
        number: because("trumps-do-not-add-up", seen=seen, total=number + len(seen)) for number in choices
    }
    reasons = tuple(because(f"trumps-{name}", cards=cards) for name, cards in trumps.items() if cards or name == "out")
    return Exercise(
        skill="counting trumps",
        position=with_history(view),
        question=because("ask-trumps-out", trump=trump, upcard=view.upcard),
        choices=choices,
        key=RulesKey((len(trumps["out"]),), reasons, faults),
        hint=because("hint-seven-trumps"),
    )


def find_the_bosses(
    hand: Cards | None = None,
    *,
    upcard: Card | str | None = None,
    dealer: PlaceName = "you",
    moves: str = "",
    seed: Seed = None,
) -> Exercise:
    """Pick every card in the hand that is now the best of its suit.

    >>> euchre.find_the_bosses("JH AC KC KD QS", upcard="AD", dealer="east", moves="pass " * 4 + "call H")
    """

    def promoted(view: View) -> bool:
        if view.trick or not view.tricks:
            return False
        bosses = [card for card in view.hand if not _higher_cards_out(view, card)]
        return len(bosses) < len(view.hand) and any(card.rank != Rank.ACE for card in bosses)

    view, trump = _in_play(hand, upcard, dealer, moves, Chance(seed), promoted)
    above = {card: _higher_cards_out(view, card) for card in view.hand}
    bosses = tuple(card for card in view.hand if not above[card])
    if not bosses:
        raise ImpossiblePosition(because("no-boss-held"))
    reasons: dict[Choice, Reason] = {}
    for card, higher in above.items():
        if higher:
            reasons[card] = because("is-not-boss", card=card, cards=higher)
        else:
            reasons[card] = because("is-boss", card=card, suit=suit_in_play(card, trump))
    return Exercise(
        skill="counting trumps",
        position=with_history(view),
        question=because("ask-bosses", trump=trump, upcard=view.upcard),
        choices=tuple(view.hand),
        answering=Answering.ALL,
        key=RulesKey(bosses, tuple(reasons[card] for card in bosses), reasons),
        hint=because("hint-bosses"),
    )


def _higher_cards_out(view: View, card: Card) -> tuple[Card, ...]:
    """Return the higher cards of this card's suit that are still out."""
    rivals = of_suit(view.still_out, suit_in_play(card, view.trump), view.trump)
    return tuple(rival for rival in rivals if strength(rival, view.trump) > strength(card, view.trump))


def holders(view: View) -> dict[Card, dict[Choice, float]]:
    """Return, for each card that is still out, the advisor's chance that each of `HOLDERS` has it."""
    from cards.euchre.advisor.whereabouts import whereabouts

    others = [left_of(view.seat, steps) for steps in (1, 2, 3)]
    return {
        card: dict(zip(HOLDERS, (*(chances[seat] for seat in others), max(0.0, 1 - sum(chances))), strict=True))
        for card, chances in whereabouts(view, ADVICE_SEED).items()
    }


@dataclass(frozen=True)
class HolderKey:
    """The answer key for `who_holds`. It grades by the advisor's chances, which are worked out when first needed."""

    view: View
    card: Card

    @cached_property
    def chances(self) -> Mapping[Choice, float]:
        return holders(self.view)[self.card]

    @property
    def solution(self) -> Answer:
        return (max(HOLDERS, key=self.chances.__getitem__),)

    def mark(self, answer: Answer) -> Verdict:
        holder = answer[0]
        chances = self.chances
        right = chances[holder] > chances[self.solution[0]] - AS_LIKELY
        maker = self.view.contract and Place.of(self.view.contract.maker, self.view.seat)
        # A pass is no argument for the one who passed, so a right guess is backed by the seat that is least likely.
        least = min((who for who in HOLDERS if isinstance(who, Place)), key=chances.__getitem__)
        about = least if right and holder != maker else holder
        evidence = [self._evidence(about)] if isinstance(about, Place) else []
        own_chance = [] if about == holder else [self._chance(holder)]
        return Verdict(right, (*own_chance, *evidence, self._chance(about)))

    def _chance(self, who: Choice) -> Reason:
        if isinstance(who, Place):
            return because("holder-chance", who=who, card=self.card, chance=self.chances[who])
        return because("buried-chance", card=self.card, chance=self.chances[who])

    def _evidence(self, who: Place) -> Reason:
        view = self.view
        seat = left_of(view.seat, who.value)
        if (suit := suit_in_play(self.card, view.trump)) in view.voids(seat):
            return because("read-showed-out", who=who, suit=suit)
        for trick in filter(None, (*view.tricks, view.trick)):
            for player, card in trick:
                is_that_suit = player == seat and suit_in_play(card, view.trump) == suit != view.trump
                if is_that_suit and suit_in_play(trick[0].card, view.trump) != suit:
                    return because("read-threw-off", who=who, card=card)
        if view.contract and view.contract.maker == seat:
            return because("read-called", who=who, suit=view.contract.trump)
        passes = len(view.bids[(seat - view.dealer - 1) % 4 :: 4])
        return because(("read-silent", "read-passed", "read-passed-twice")[passes], who=who, upcard=view.upcard)


def who_holds(
    card: Card | str | None = None,
    hand: Cards | None = None,
    *,
    upcard: Card | str | None = None,
    dealer: PlaceName = "you",
    moves: str = "",
    seed: Seed = None,
) -> Exercise:
    """Say where an unseen card most probably is. The advisor's guesses grade it.

    >>> euchre.who_holds("JH", "KH 9D AS QC TC", upcard="9H", dealer="east", moves="pass call H")
    """
    chance = Chance(seed)
    if card is None and hand is None:
        view, card = _clearly_placed(chance)
    elif card is None or hand is None or upcard is None:
        raise ImpossiblePosition(because("needs-card-hand-and-upcard"))
    else:
        view, card = given(hand, upcard, dealer, moves), read_card(card)
    if card not in view.still_out:
        raise ImpossiblePosition(because("card-is-not-out", card=card))
    return Exercise(
        skill="reading the bidding",
        position=with_history(view),
        question=because("ask-holder", card=card, upcard=view.upcard),
        choices=HOLDERS,
        key=HolderKey(view, card),
        hint=because("hint-holder"),
    )


def _clearly_placed(chance: Chance) -> tuple[View, Card]:
    """Find a position with an unseen jack or ace that is clearly likeliest to be in one place."""
    while True:
        view, _ = _in_play(None, None, "you", "", chance, lambda view: len(view.tricks) < 2)
        for card, chances in chance.shuffled(holders(view).items()):
            *_, second, first = sorted(chances.values())
            if card.rank in (Rank.JACK, Rank.ACE) and card != view.upcard and first - second > CLEARLY_LIKELIER:
                return view, card


def _in_play(
    hand: Cards | None,
    upcard: Card | str | None,
    dealer: PlaceName,
    moves: str,
    chance: Chance,
    wanted: Callable[[View], bool],
) -> tuple[View, Suit]:
    """Return the position that was given, or else find a `wanted` one at the learner's turn to play."""
    if hand is None and upcard is None:
        view = find(chance, lambda deal: deal.phase is Phase.PLAY and deal.turn == 0 and wanted(deal.view(0))).view(0)
    elif hand is None or upcard is None:
        raise ImpossiblePosition(because("needs-hand-and-upcard"))
    else:
        view = given(hand, upcard, dealer, moves)
    if view.trump is None:
        raise ImpossiblePosition(because("needs-a-trump"))
    return view, view.trump
