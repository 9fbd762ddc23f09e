"""Exercises on playing with real cards: making the deck, cutting, score cards, reneges and misdeals.

Cutting and the score cards are customs, and are in no clause of the rule book.
"""

from dataclasses import replace

from cards import french
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.diagram import Diagram
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card
from cards.euchre.engine.seats import Place, left_of
from cards.euchre.exercises.positions import PlaceName, place_or_any
from cards.euchre.exercises.rules import tricks
from cards.euchre.exercises.rules.dealing import seat_fault
from cards.exercise import Answering, Choice, Exercise, RulesKey
from cards.french import French
from cards.reasons import Reason, because

SPARES = (6, 4)
"""The ranks of the two spare cards that a team keeps score with."""
FAIR, RENEGE, PLAY_ON, DEAL_AGAIN = map(because, ("was-fair", "was-a-renege", "play-on", "deal-again"))


def in_the_ordinary_deck(card: Card) -> French:
    """Return the same card as a member of the ordinary 52-card deck."""
    ranks = {"T": 10, "J": french.JACK, "Q": french.QUEEN, "K": french.KING, "A": french.ACE}
    return French(ranks.get(card.rank.letter, 9), card.suit.symbol)


def make_the_pack(*, seed: Seed = None) -> Exercise:
    """Pick the cards of one suit of an ordinary deck that Euchre is played with.

    >>> euchre.make_the_pack()
    """
    suit = Chance(seed).pick(french.SUITS)
    kept = set(map(in_the_ordinary_deck, DECK))
    key = french.sorting(suit, kept, because("euchre-pack-is", count=len(DECK)), pick_kept=True)
    return Exercise(
        skill="the deal",
        position=Diagram(french=french.whole_suit(suit)),
        question=because("ask-euchre-pack"),
        choices=french.whole_suit(suit),
        answering=Answering.ALL,
        key=key,
        hint=because("hint-nine-and-up"),
    )


def cutter(dealer: Place) -> Place:
    """Return the player who is offered the cut, on the dealer's right."""
    return Place.of(left_of(dealer.value, 3))


def who_cuts(dealer: PlaceName | None = None, *, seed: Seed = None) -> Exercise:
    """Tap the player who is offered the cut.

    >>> euchre.who_cuts("west")
    """
    place = place_or_any(dealer, Chance(seed))
    faults: dict[Choice, Reason] = {player: seat_fault(player, place) for player in Place}
    return Exercise(
        skill="seats",
        position=Diagram(dealer=place, kitty=True),
        question=because("ask-who-cuts"),
        choices=tuple(Place),
        key=RulesKey((cutter(place),), (because("cut-is-on-the-right"),), faults),
        hint=because("cut-is-on-the-right"),
    )


def read_the_score_cards(points: int | None = None, *, seed: Seed = None) -> Exercise:
    """Say what score a six and a four are laid to show.

    >>> euchre.read_the_score_cards(7)
    """
    scores = range(sum(SPARES) + 1)
    points = Chance(seed).pick(scores[1:-1]) if points is None else points
    if points not in scores:
        raise ImpossiblePosition(because("no-such-score", text=str(points), target=scores[-1]))
    reason = how_it_shows(points)
    return Exercise(
        skill="scoring",
        position=Diagram(score_cards=points),
        question=because("ask-score-cards"),
        choices=tuple(scores),
        key=RulesKey((points,), (reason,), dict.fromkeys(scores, because("count-the-pips"))),
        hint=because("count-the-pips"),
    )


def how_it_shows(points: int) -> Reason:
    """Explain how the six and the four are laid to show a score."""
    if points > SPARES[0]:
        return because("pips-on-both", count=points - SPARES[0], total=points)
    return because("pips-on-the-six", count=points)


def spot_the_renege(*, seed: Seed = None) -> Exercise:
    """Say whether a card from an open hand may be played to a lead.

    >>> euchre.spot_the_renege()
    """
    chance = Chance(seed)
    reneges = chance.happens(0.5)
    while True:
        exercise = tricks.which_may_you_play(seed=chance.seed())
        table = exercise.position
        legal = exercise.key.solution
        lead = table.trick[0][1]
        if reneges:
            cards = [card for card in table.hand if card not in legal]
        else:  # A fair card that looks like a renege.
            cards = [card for card in table.hand if card in legal and card.suit != lead.suit]
        if cards:
            break
    card = chance.pick(cards)
    reasons = exercise.key.mark(legal).reasons
    if reneges:  # The last reason is the rule, and any before it is about the left bower.
        reasons = (because("is-a-renege", card=card, cards=legal), *reasons[:-1])
    right, wrong = (RENEGE, FAIR) if reneges else (FAIR, RENEGE)
    return replace(
        exercise,
        question=because("ask-renege", card=card, lead=lead),
        choices=(FAIR, RENEGE),
        answering=Answering.ONE,
        key=RulesKey((right,), reasons, {wrong: reasons[0]}),
    )


def spot_the_misdeal(*, seed: Seed = None) -> Exercise:
    """Say whether the cards must be dealt again.

    >>> euchre.spot_the_misdeal()
    """
    chance = Chance(seed)
    hand = chance.shuffled(DECK)[: HAND_SIZE + chance.pick((-1, 0, 0, 1))]
    fair = len(hand) == HAND_SIZE
    reason = because("hand-is-whole" if fair else "hand-is-miscounted", count=len(hand), size=HAND_SIZE)
    others = dict.fromkeys((Place.WEST, Place.PARTNER, Place.EAST), HAND_SIZE)
    return Exercise(
        skill="the deal",
        position=Diagram(hand=hand, held=others, dealer=Place.EAST, kitty=True),
        question=because("ask-misdeal"),
        choices=(PLAY_ON, DEAL_AGAIN),
        key=RulesKey((PLAY_ON if fair else DEAL_AGAIN,), (reason,), dict.fromkeys((PLAY_ON, DEAL_AGAIN), reason)),
        hint=because("hint-count-your-cards"),
    )
