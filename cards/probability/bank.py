"""The dealer's choice between a card and standing, worked out exactly. The learner is the dealer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from cards.chance import Chance
from cards.probability.figures import Ratio
from cards.probability.packs import Cards, Pack, worth
from cards.sette.diagram import NAMES, Diagram, PlayerArea, Someone
from cards.sette.engine.counting import TOP, Count
from cards.sette.engine.deck import DECK, MATTA, Card
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.rules import CASA_FERRI
from cards.sette.engine.settling import counters_won


@dataclass(frozen=True)
class Bank:
    """A table at the dealer's turn, with the dealer's cards (`own`) and the players' finished piles."""

    own: Cards
    piles: tuple[Pile, ...]
    """The players' piles, which have all stood. Only the first may have a card that is not known."""
    covered: Cards = ()
    """Every card that the unknown one could be, each as likely as the next."""

    @property
    def unseen(self) -> Cards:
        return Pack.SETTE.without((*self.own, *(card for pile in self.piles for card in pile.known)))

    @property
    def diagram(self) -> Diagram:
        players = (PlayerArea(name, (pile,)) for name, pile in zip(NAMES[1:], self.piles, strict=False))
        own = PlayerArea(Someone.YOU, (Pile(self.own, None),), deals=True, playing=0, active=True)
        return Diagram(places=(*players, own))

    def standing(self) -> Counter[int]:
        """Return each number of counters that the dealer may win by standing, with its number of ways."""
        ways = Counter[int]()
        final = worth(self.own)
        for card in self.covered or (None,):
            piles = (replace(pile, cards=tuple(known or card for known in pile.cards)) for pile in self.piles)
            ways[-sum(counters_won(pile, final, CASA_FERRI) for pile in piles)] += 1
        return ways

    def drawing(self) -> Counter[int]:
        """Return each number of counters that the dealer may win by taking just one card, with its number of ways."""
        ways = Counter[int]()
        for count, after in self._next():
            ways.update({won: count * times for won, times in after.standing().items()})
        return ways

    def drawing_on(self) -> Fraction:
        """Return the average result of taking one more card, and then playing as well as possible."""
        weighted = [(count * (len(after.covered) or 1), after._at_best()) for count, after in self._next()]
        return sum((ways * value for ways, value in weighted), Fraction()) / sum(ways for ways, _ in weighted)

    def is_settled_by_one_card(self) -> bool:
        """Return whether looking one card ahead gives the right move, and one move is strictly better."""
        stand = average(self.standing()).value
        return average(self.drawing()).value > stand or self.drawing_on() < stand

    def taking(self, card: Card) -> "Bank":
        """Return the table after the dealer draws this card."""
        return Bank((*self.own, card), self.piles, tuple(other for other in self.covered if other != card))

    def _at_best(self) -> Fraction:
        stand = average(self.standing()).value
        cannot_gain = worth(self.own).halves >= TOP or stand == sum(pile.bet for pile in self.piles)
        return stand if cannot_gain else max(stand, self.drawing_on())

    def _next(self) -> Iterator[tuple[int, "Bank"]]:
        """Yield, for each value that can be drawn, how many cards have it and the table after one of them."""
        drawable = [card for card in self.unseen if self.covered != (card,)]
        alike = {card.value: card for card in drawable}
        return ((count, self.taking(alike[value])) for value, count in Counter(c.value for c in drawable).items())


def average(ways: Counter[int]) -> Ratio:
    """Return the average of some results, given the number of ways for each."""
    return Ratio(sum(won * count for won, count in ways.items()), ways.total())


def stood(cards: Cards, bet: int) -> Pile:
    """Return a pile that has stood, where None is its covered card."""
    return Pile(cards, cards.index(None) if None in cards else None, bet=bet, status=Status.STOOD)


def dealt(chance: Chance, own: int, *players: tuple[int, int]) -> Bank:
    """Deal a table from the dealer's total in halves, and each player's total and bet. It has no matta or amblé."""
    hands: list[Cards] = []
    for halves, least in ((own, 2), *((halves, 3 if halves == TOP else 1) for halves, _ in players)):
        pool = [card for card in DECK if card != MATTA and not any(card in hand for hand in hands)]
        hands.append(making(halves, least, pool, chance))
    return Bank(hands[0], tuple(stood(cards, bet) for cards, (_, bet) in zip(hands[1:], players, strict=True)))


def making(halves: int, least: int, pool: list[Card], chance: Chance) -> Cards:
    """Pick from `least` to four random cards from the pool that add up to a total in halves."""
    while True:
        cards: Cards = ()
        for card in chance.shuffled(pool):
            if len(cards) < 4 and Count.of((*cards, card)).least <= halves:
                cards += (card,)
        if Count.of(cards).least == halves and len(cards) >= least:
            return cards
