"""Exercises on settling, and on the bank (S5, S6)."""

from collections.abc import Callable
from dataclasses import replace

from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.exercise import Choice, Exercise, RulesKey
from cards.reasons import Reason, because
from cards.sette.diagram import Diagram, usual_names
from cards.sette.engine.bank import claimants
from cards.sette.engine.counting import SEVEN, Kind
from cards.sette.engine.deck import DECK, Cards, Rank, read_cards, rest_of_deck
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.engine.settling import PAYS
from cards.sette.exercises.positions import given_pile, pile_or_any, plausible_play
from cards.sette.explanations import settling

BETS = (4, 2, 1, -1, -2, -4)
"""The possible results of a pile, in bets won."""
THEY_DRAW = because("they-draw")
HIT, STAND = Move(Action.HIT), Move(Action.STAND)


def played(cards: Cards, dealer: Cards, bet: int, bluff: bool = False, rules: Rules = CASA_FERRI) -> Round:
    """Return a finished round in which the player and the dealer drew these cards."""
    own, dealers = given_pile(cards), given_pile(dealer).known
    deck = read_cards((own.known[0], dealers[0], *own.known[1:], *dealers[1:]))
    kind = own.worth(rules).kind
    if kind.is_amble:
        last = Action.AMBLE
    elif kind is Kind.BUST and not bluff:
        last = Action.BUST
    else:
        last = Action.STAND
    round = Round.from_deck(deck, 1, rules).after_all(
        [Move(Action.BET, bet), *[HIT] * (len(own.cards) - 1), Move(last)]
    )
    round = round.after_all([HIT] * (len(dealers) - 1))
    return round if round.turn is None else round.after(STAND)


def finished(chance: Chance, wanted: Callable[[Round], bool], players: int = 1, rules: Rules = CASA_FERRI) -> Round:
    """Play random rounds until one is `wanted` and has no split or sit-out, and return it.

    Sevens and figures come early in the deck, so that amblés are not rare.
    """
    rich = [card for card in DECK if card.rank >= Rank.SEVEN]
    while True:
        top = chance.shuffled(dict.fromkeys((*chance.shuffled(rich)[:6], *chance.shuffled(DECK)[:8])))
        *_, round = plausible_play(Round.from_deck((*top, *chance.shuffled(rest_of_deck(top))), players, rules), chance)
        if all(len(piles) == 1 and piles[0].status is not Status.SAT_OUT for piles in round.piles) and wanted(round):
            return round


def settle_the_pile(
    cards: Cards | None = None, *, dealer: Cards | None = None, bet: int = 3, bluff: bool = False, seed: Seed = None
) -> Exercise:
    """Say what a pile wins or loses. With `bluff`, a bust pile has stood.

    >>> sette.settle_the_pile("Fc 7b", dealer="6d", bet=3)
    """
    if (cards is None) != (dealer is None):
        raise ImpossiblePosition(because("needs-both-piles"))
    if cards is None or dealer is None:
        return settling_of(Chance(seed), (*BETS, 2, 1, -1, -2))
    return settled(played(cards, dealer, bet, bluff))


def settling_of(chance: Chance, results: tuple[int, ...], rules: Rules = CASA_FERRI) -> Exercise:
    """Make a settling exercise whose pile wins one of these numbers of bets, of those that the rules allow."""
    more = rules.dealer_collects_more
    possible = {4: rules.double_seven, -2: rules.bluff or more, -4: rules.double_seven and more}
    wanted = chance.pick([bets for bets in results if possible.get(bets, True)])
    if abs(wanted) == PAYS[Kind.DOUBLE_SEVEN]:  # Too rare to wait for.
        sevens = chance.shuffled(card for card in DECK if card.rank is Rank.SEVEN)[:2]
        other = pile_or_any(
            None, chance, lambda pile: 8 <= pile.worth(CASA_FERRI).halves < SEVEN and not pile.ace_as_figure
        ).known
        own, dealers = (sevens, other) if wanted > 0 else (other, sevens)
        return settled(played(own, dealers, min(rules.max_bet, rules.min_bet + chance.below(5)), rules=rules))
    return settled(finished(chance, lambda at: at.winnings == ((wanted * at.piles[0][0].bet,),), rules=rules))


def settling_hint(pile: Pile, dealers: Pile, rules: Rules) -> Reason:
    """Return a hint that fits this pile, since comparing totals is no help with a bust."""
    own, other = pile.worth(rules).kind, dealers.worth(rules).kind
    if own is Kind.BUST:
        return because("hint-settle-bust")
    return because("hint-settle" if own.is_amble or other.is_amble else "hint-settle-totals")


def settled(round: Round) -> Exercise:
    """Make the exercise that asks what the only player of a finished round wins or loses."""
    assert round.payouts
    (pile,), (dealers,) = round.piles
    explanation = settling(pile, dealers, round.rules)
    won = round.payouts[0]
    table = Diagram.of(round.view(0))
    answers = {
        n: because("win-counters" if n > 0 else "lose-counters", count=abs(n))
        for n in (pile.bet * bets for bets in BETS)
    }
    faults: dict[Choice, Reason] = {
        answer: explanation[-1] if n * won > 0 else explanation[0] for n, answer in answers.items()
    }
    question = {Status.BUST: "ask-settle-declared", Status.STOOD: "ask-settle-stood"}.get(
        pile.status, "ask-settle-amble"
    )
    return Exercise(
        skill="settling",
        position=replace(table, places=tuple(replace(place, won=()) for place in table.places)),
        solved=table,
        question=because(question, count=pile.bet),
        choices=tuple(answers.values()),
        key=RulesKey((answers[won],), explanation, faults),
        hint=settling_hint(pile, dealers, round.rules),
    )


def who_takes_the_bank(*, seed: Seed = None) -> Exercise:
    """Say who deals after a round.

    >>> sette.who_takes_the_bank()
    """
    chance = Chance(seed)
    # How many of the players make an amblé, and whether the dealer does.
    players, dealers = chance.pick(((1, False), (1, False), (1, False), (2, False), (1, True), (0, False)))

    def ambles(round: Round) -> list[bool]:
        return [piles[0].worth(round.rules).kind.is_amble for piles in round.piles]

    round = finished(chance, lambda at: (sum(ambles(at)[:-1]), ambles(at)[-1]) == (players, dealers), players=2)
    names = usual_names(round.view(0))
    seats = claimants(round)
    if seats == (round.dealer,):
        explanation = because("dealer-made-amble-too" if dealers else "no-amble-no-move")
    else:
        explanation = because("several-ambles") if seats[1:] else because("amble-takes-the-bank", who=names[seats[0]])
    faults: dict[Choice, Reason] = dict.fromkeys((*names, THEY_DRAW), explanation)
    faults |= {
        who: because("made-no-amble", who=who) for who, made in zip(names[:-1], ambles(round), strict=False) if not made
    }
    return Exercise(
        skill="rounds",
        position=Diagram.of(round.view(0)),
        question=because("ask-next-bank"),
        choices=(*names, THEY_DRAW),
        key=RulesKey((THEY_DRAW if seats[1:] else names[seats[0]],), (explanation,), faults),
        hint=because("hint-bank"),
    )
