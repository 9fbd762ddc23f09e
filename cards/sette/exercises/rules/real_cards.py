"""Exercises on what is done by hand at a real table: using an ordinary deck, the counters, and the bank."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from cards import french
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.exercise import Answering, Choice, Exercise, RulesKey
from cards.french import French
from cards.reasons import Reason, because
from cards.sette.diagram import NAMES, Diagram, usual_names
from cards.sette.engine.counting import Kind
from cards.sette.engine.deck import DECK, MATTA, Card, Cards, Rank, Suit
from cards.sette.engine.piles import Status
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, PEOPLE
from cards.sette.engine.settling import PAYS
from cards.sette.exercises.positions import dealer_stopped_short, pile_or_any
from cards.sette.exercises.rules.counting import numbers
from cards.sette.exercises.rules.settling import BETS, finished, settling_hint
from cards.sette.explanations import adding_up

PLAYERS = 3
_SUITS = {Suit.COINS: "♦", Suit.CUPS: "♥", Suit.SWORDS: "♠", Suit.CLUBS: "♣"}
_FIGURES = {Rank.FANTE: french.JACK, Rank.CAVALLO: french.QUEEN, Rank.RE: french.KING}


def in_the_ordinary_deck(card: Card) -> French:
    """Return the card of the ordinary 52-card deck that stands in for an Italian card."""
    return French(_FIGURES.get(card.rank, card.rank.value), _SUITS[card.suit])


def make_the_pack(*, seed: Seed = None) -> Exercise:
    """Pick the cards of one suit that must be taken out of an ordinary deck.

    >>> sette.make_the_pack()
    """
    suit = Chance(seed).pick(french.SUITS)
    kept = set(map(in_the_ordinary_deck, DECK))
    return Exercise(
        skill="totals",
        position=Diagram(french=french.whole_suit(suit)),
        question=because("ask-sette-pack"),
        choices=french.whole_suit(suit),
        answering=Answering.ALL,
        key=french.sorting(suit, kept, because("sette-pack-is", count=len(DECK)), pick_kept=False),
        hint=because("hint-ten-a-suit"),
    )


def count_real_cards(cards: Cards | None = None, *, seed: Seed = None) -> Exercise:
    """Add up a pile that is dealt from an ordinary deck. `cards` are given as Italian cards.

    >>> sette.count_real_cards("3c Cs Fb")
    """
    chance = Chance(seed)
    pile = pile_or_any(
        cards, chance, lambda found: len(found.cards) > 1 and not found.ace_as_figure, matta=chance.happens(0.4)
    )
    if len(pile.cards) < 2:
        raise ImpossiblePosition(because("wrong-card-count", count=1, least=2, most=8))
    halves = pile.worth(CASA_FERRI).halves
    matta = because("matta-is", card=in_the_ordinary_deck(MATTA))
    fault = matta if pile.count.matta else because("hint-court-cards")
    faults = numbers(halves, {pile.count.least: fault}, fault, chance)
    totals: dict[Choice, Reason] = {Fraction(number, 2): fault for number, fault in faults.items()}
    explanation = adding_up(pile, CASA_FERRI)
    if pile.count.matta:
        explanation = (matta, *explanation)
    return Exercise(
        skill="the matta" if pile.count.matta else "totals",
        position=Diagram(french=tuple(map(in_the_ordinary_deck, pile.known))),
        question=because("ask-total"),
        choices=tuple(totals),
        key=RulesKey((Fraction(halves, 2),), explanation, totals),
        hint=because("hint-matta") if pile.count.matta else fault,
    )


def share_the_counters(*, seed: Seed = None) -> Exercise:
    """Give everyone at a table the same number of counters.

    >>> sette.share_the_counters()
    """
    chance = Chance(seed)
    people = chance.pick(PEOPLE[1:5])
    share = chance.pick((20, 30, 40, 60))
    total = people * share
    others = dict.fromkeys(
        (total // (people - 1), total // (people + 1), share // 2, share // 4, share + 25, 3 * share)
    )
    choices = sorted((share, *chance.shuffled(others)[:3]))
    kinds = {n: "shares-too-small" if n < share else "shares-too-big" for n in choices} | {share: "shares-come-to"}
    faults: dict[Choice, Reason] = {
        n: because(kind, people=people, each=n, total=n * people, counters=total) for n, kind in kinds.items()
    }
    return Exercise(
        skill="rounds",
        position=Diagram.of_seats(NAMES[:people], NAMES[0]),
        question=because("ask-share", total=total),
        choices=tuple(choices),
        key=RulesKey((share,), (faults[share], because("dealer-gets-a-share")), faults),
        hint=because("dealer-gets-a-share"),
    )


def set_the_bets(*, seed: Seed = None) -> Exercise:
    """Find the largest bet at which the dealer can pay the best pile that there is.

    >>> sette.set_the_bets()
    """
    chance = Chance(seed)
    most = PAYS[Kind.DOUBLE_SEVEN]
    bet = chance.pick((5, 10, 20))
    choices = sorted((*chance.shuffled((bet // 5, bet // 2, 2 * bet, most * bet))[:3], bet))
    kinds = {n: "bet-could-be-bigger" if n < bet else "bet-is-too-big" for n in choices} | {bet: "best-pile-is-paid"}
    faults: dict[Choice, Reason] = {
        n: because(kind, bet=n, count=most, total=n * most, counters=bet * most) for n, kind in kinds.items()
    }
    return Exercise(
        skill="settling",
        position=Diagram.of_seats(NAMES[:4], NAMES[0]),
        question=because("ask-largest-bet", counters=bet * most),
        choices=tuple(faults),
        key=RulesKey((bet,), (faults[bet],), faults),
        hint=because("hint-best-pile", count=most),
    )


def pay_the_pile(*, seed: Seed = None) -> Exercise:
    """As the dealer, settle with one player.

    >>> sette.pay_the_pile()
    """
    chance = Chance(seed)
    return chance.pick(list(settlements(chance.seed())))


def settlements(seed: Seed) -> Iterator[Exercise]:
    """Return a settling exercise for each player of one round that the learner deals, in the order of play."""
    round = finished(Chance(seed), lambda at: at.history[-1][0] == at.dealer and not dealer_stopped_short(at), PLAYERS)
    return (_settlement(round, seat) for seat in range(round.players))


def _settlement(round: Round, seat: int) -> Exercise:
    assert round.payouts
    view = round.view(round.dealer)
    (pile,) = round.piles[seat]
    won = round.payouts[seat]
    table = Diagram.of(view)
    who = usual_names(view)[seat]
    players, dealers = pile.worth(round.rules), round.piles[-1][0].worth(round.rules)

    def settled(count: int) -> Diagram:
        """Return the table with only the first `count` seats settled."""
        places = (
            replace(area, won=area.won if n < count else (), active=n == seat) for n, area in enumerate(table.places)
        )
        return replace(table, places=tuple(places), deck=None)

    if players.kind is Kind.BUST and pile.status is Status.BUST:
        why = "bank-declared"
    elif players.kind is Kind.BUST:
        why = "bank-bluffed" if won > 0 else "bank-calls-bluff"
    elif dealers.kind is Kind.BUST:
        why = "bank-is-bust"
    else:
        why = "bank-is-lower" if won > 0 else "bank-holds"
    result = because(why, who=who, own=players.total, dealer=dealers.total)
    special = players.kind if won > 0 else dealers.kind
    explanation = [result]
    if special.is_amble and abs(won) == pile.bet * PAYS[special]:
        explanation.append(because("kind-is-worth", pile=special))
    explanation.append(because("bank-pays" if won > 0 else "bank-collects", count=abs(won) // pile.bet, total=abs(won)))
    answers = {n: because("pay" if n > 0 else "collect", count=abs(n)) for n in (pile.bet * bets for bets in BETS)}
    faults: dict[Choice, Reason] = {
        answer: because("bank-wrong-number") if n * won > 0 else result for n, answer in answers.items()
    }
    return Exercise(
        skill="settling",
        position=settled(seat),
        solved=settled(seat + 1),
        question=because("ask-bank-declared" if pile.status is Status.BUST else "ask-bank", who=who, count=pile.bet),
        choices=tuple(answers.values()),
        key=RulesKey((answers[won],), tuple(explanation), faults),
        hint=settling_hint(pile, round.piles[-1][0], round.rules),
    )
