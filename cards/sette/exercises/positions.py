"""Finds positions and piles for exercises, by playing random rounds until one fits."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cards.chance import Chance
from cards.errors import ImpossiblePosition
from cards.reasons import because
from cards.sette.engine.deck import DECK, MATTA, Cards, read_cards
from cards.sette.engine.moves import Action, Move
from cards.sette.engine.piles import Pile
from cards.sette.engine.public_state import Phase
from cards.sette.engine.round import Round
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.players.dealers import StandAt


def without_house_moves(rules: Rules) -> Rules:
    """Return rules with the same counting and settling, but where a player can only draw or stand."""
    return replace(rules, sit_out=False, swap=False, covered_draw=False, bluff=False, ace_as_figure=False, split=False)


def at_one_bet(rules: Rules) -> Rules:
    """Return the same rules with every bet fixed at 2."""
    return replace(rules, min_bet=2, max_bet=2)


NO_HOUSE_MOVES, ONE_BET = without_house_moves(CASA_FERRI), at_one_bet(CASA_FERRI)
MOST_CARDS = 8


def plausible_play(round: Round, chance: Chance) -> Iterator[Round]:
    """Yield each state of a round between people who try every house move, and stand somewhere near 5."""
    while round.turn is not None:
        yield round
        legal = round.legal_moves()
        enough = 8 + chance.below(5)
        if round.phase is Phase.DEALER:
            move = StandAt(enough / 2).choose(round.view(round.turn))
        elif round.phase is Phase.PLAY and Move(Action.BUST) not in legal:
            low = round.pile.worth(round.rules).halves < enough
            move = chance.pick([move for move in legal if (move.action is not Action.STAND) == low] or legal)
            if move.action is Action.HIT_COVERED and Move(Action.HIT) in legal and chance.happens(0.5):
                move = Move(Action.HIT)
        else:
            move = chance.pick([move for move in legal if move.number <= max(5, round.rules.min_bet)])
        round = round.after(move)
    yield round


def dealer_stopped_short(round: Round) -> bool:
    """Return whether the dealer of a finished round stood below 5, which the lessons advise against."""
    return round.history[-1][0] == round.dealer and round.piles[-1][0].worth(round.rules).total < 5


def positions(chance: Chance, rules: Rules = CASA_FERRI, players: int = 1, matta: bool = False) -> Iterator[Round]:
    """Endlessly yield the states of random rounds. With `matta`, the matta is among the first few cards."""
    while True:
        deck = list(chance.shuffled(DECK))
        if matta:
            deck.remove(MATTA)
            deck.insert(chance.below(5), MATTA)
        yield from plausible_play(Round.from_deck(deck, players, rules), chance)


def find(
    chance: Chance, wanted: Callable[[Round], bool], rules: Rules = CASA_FERRI, players: int = 1, matta: bool = False
) -> Round:
    """Return the first random position that is `wanted`."""
    return next(filter(wanted, positions(chance, rules, players, matta)))


def given_pile(cards: Cards, ace_as_figure: bool = False) -> Pile:
    """Return a face-up pile of these cards. Raises a `Refusal` if they cannot make one."""
    read = read_cards(cards)
    if not 1 <= len(read) <= MOST_CARDS:
        raise ImpossiblePosition(because("wrong-card-count", count=len(read), least=1, most=MOST_CARDS))
    if ace_as_figure and (len(read) != 2 or read[0].value != 1):
        raise ImpossiblePosition(because("needs-ace-and-one-card", cards=read))
    return Pile(read, None, ace_as_figure=ace_as_figure)


def pile_or_any(cards: Cards | None, chance: Chance, wanted: Callable[[Pile], bool], matta: bool = False) -> Pile:
    """Return a face-up pile of the given cards or, if there are none, a random one that is `wanted`."""
    if cards is not None:
        return given_pile(cards)
    found = find(chance, lambda at: at.phase is Phase.PLAY and not at.pile.split and wanted(at.pile), matta=matta)
    return given_pile(found.pile.known, found.pile.ace_as_figure)
