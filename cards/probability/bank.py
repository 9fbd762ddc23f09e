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
    own: Cards
    piles: tuple[Pile, ...]
    """Each has stood. Only the first may have a card that is not known."""
    covered: Cards = ()
    """All that it could be, each as likely as the next."""

    @property
    def unseen(self) -> Cards:
        return Pack.SETTE.without((*self.own, *(card for pile in self.piles for card in pile.known)))

    @property
    def diagram(self) -> Diagram:
        players = (PlayerArea(name, (pile,)) for name, pile in zip(NAMES[1:], self.piles, strict=False))
        own = PlayerArea(Someone.YOU, (Pile(self.own, None),), deals=True, playing=0, active=True)
        return Diagram(places=(*players, own))

    def standing(self) -> Counter[int]:
        """The counters that the dealer wins, each with the number of ways."""
        ways, final = Counter[int](), worth(self.own)
        for card in self.covered or (None,):
            piles = (replace(pile, cards=tuple(each or card for each in pile.cards)) for pile in self.piles)
            ways[-sum(counters_won(pile, final, CASA_FERRI) for pile in piles)] += 1
        return ways

    def drawing(self) -> Counter[int]:
        """The same for one more card, and no other."""
        ways = Counter[int]()
        for count, after in self._next():
            ways.update({won: count * each for won, each in after.standing().items()})
        return ways

    def drawing_on(self) -> Fraction:
        """The average after one more card, and then the best play."""
        weighted = [(count * (len(after.covered) or 1), after._at_best()) for count, after in self._next()]
        return sum((ways * value for ways, value in weighted), Fraction()) / sum(ways for ways, _ in weighted)

    def is_settled_by_one_card(self) -> bool:
        """Whether looking one card ahead gives the right move, and one move is the better."""
        stand = average(self.standing()).value
        return average(self.drawing()).value > stand or self.drawing_on() < stand

    def taking(self, card: Card) -> "Bank":
        return Bank((*self.own, card), self.piles, tuple(each for each in self.covered if each != card))

    def _at_best(self) -> Fraction:
        stand = average(self.standing()).value
        cannot_gain = worth(self.own).halves >= TOP or stand == sum(pile.bet for pile in self.piles)
        return stand if cannot_gain else max(stand, self.drawing_on())

    def _next(self) -> Iterator[tuple[int, "Bank"]]:
        """One card of each value stands for them all."""
        drawable = [card for card in self.unseen if self.covered != (card,)]
        alike = {card.value: card for card in drawable}
        return ((count, self.taking(alike[value])) for value, count in Counter(c.value for c in drawable).items())


def average(ways: Counter[int]) -> Ratio:
    return Ratio(sum(won * count for won, count in ways.items()), ways.total())


def stood(cards: Cards, bet: int) -> Pile:
    return Pile(cards, cards.index(None) if None in cards else None, bet=bet, status=Status.STOOD)


def dealt(chance: Chance, own: int, *players: tuple[int, int]) -> Bank:
    """From the dealer's total in halves, and each player's with their bet. There is no matta, and no amblé."""
    hands: list[Cards] = []
    for halves, least in ((own, 2), *((halves, 3 if halves == TOP else 1) for halves, _ in players)):
        pool = [card for card in DECK if card != MATTA and not any(card in hand for hand in hands)]
        hands.append(making(halves, least, pool, chance))
    return Bank(hands[0], tuple(stood(cards, bet) for cards, (_, bet) in zip(hands[1:], players, strict=True)))


def making(halves: int, least: int, pool: list[Card], chance: Chance) -> Cards:
    while True:
        cards: Cards = ()
        for card in chance.shuffled(pool):
            cards += (card,) * (len(cards) < 4 and Count.of((*cards, card)).least <= halves)
        if Count.of(cards).least == halves and len(cards) >= least:
            return cards
