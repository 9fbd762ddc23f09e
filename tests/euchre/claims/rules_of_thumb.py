"""Claims that a move follows or breaks a rule of thumb. Each rule is read here from its words alone."""

from cards.euchre import Bid, Phase, Rank, Suit
from cards.euchre.engine.moves import PASS
from cards.grades import grade_of
from tests.euchre.claims.bids import bowers, hand_after_call, trumps
from tests.euchre.claims.claim import checks, need
from tests.euchre.claims.general import EXACT, costs
from tests.euchre.claims.known import OPPONENTS, PARTNER, YOU


def on_offer(c):
    return {move.suit for move in c.case.options if isinstance(move, Bid) and move.suit}


def held(c, suit):
    return trumps(hand_after_call(c), suit)


def is_a_call(move):
    return isinstance(move, Bid) and move.suit is not None


def is_off_ace(card, trump):
    return card.rank == Rank.ACE and card.suit != trump


def leaves_a_suit_empty(c, move):
    if c.view.phase is Phase.DISCARD:
        return c.known.of_suit(c.known.suit(move), c.known.hand) == {move}
    side = hand_after_call(c) - held(c, move.suit)
    spare = c.view.phase is Phase.FIRST_ROUND and c.known.dealer == YOU
    return any(sum(card.suit == suit for card in side) <= spare for suit in Suit if suit != move.suit)


def leads_best_trump(c, move):
    return c.known.leading and c.known.is_trump(move) and move == max(c.known.hand, key=c.known.height)


def runs_a_loner(c, move):
    has_trump = any(map(c.known.is_trump, c.known.hand))
    fits = leads_best_trump(c, move) if has_trump else is_off_ace(move, c.known.trump)
    return c.known.maker == YOU and c.view.contract.alone and fits


def plays_low(c, move):
    lowest = min(map(c.known.height, c.case.options))
    return c.known.winner == PARTNER and c.known.height(move) <= max(lowest, Rank.TEN)


def keeps_stoppers(c, move):
    best_trump = c.known.is_trump(move) and move == max(c.known.hand, key=c.known.height)
    spends = (best_trump or is_off_ace(move, c.known.trump)) and not c.known.takes_over(move)
    return c.known.maker in OPPONENTS and c.view.contract.alone and not spends


def has_known_bowers(c, move):
    return PASS not in c.case.options and bool(bowers(trumps({*c.known.hand, c.view.upcard}, move.suit)))


FOLLOWS = {
    "maxim-1-call": lambda c, move: is_a_call(move) and len(held(c, move.suit)) >= 3 and bowers(held(c, move.suit)),
    "maxim-1-pass": lambda c, move: move == PASS and all(len(held(c, suit)) < 2 for suit in on_offer(c)),
    "maxim-2": lambda c, move: is_a_call(move) and any(is_off_ace(card, move.suit) for card in c.known.hand),
    "maxim-3": leaves_a_suit_empty,
    "maxim-4": lambda c, move: c.view.phase is Phase.FIRST_ROUND and (move == PASS) == (c.known.dealer in OPPONENTS),
    "maxim-5": lambda c, move: is_a_call(move) and move.suit.is_red == c.view.upcard.suit.is_red,
    "maxim-6": lambda c, move: c.known.maker not in OPPONENTS and leads_best_trump(c, move),
    "maxim-7": lambda c, move: c.known.maker in OPPONENTS and c.known.leading and not c.known.is_trump(move),
    "maxim-8": plays_low,
    "maxim-9": lambda c, move: c.known.leading and is_off_ace(move, c.known.trump),
    "maxim-10": runs_a_loner,
    "maxim-11": keeps_stoppers,
    "maxim-12": lambda c, move: (
        PASS not in c.case.options and all(len(held(c, suit)) <= len(held(c, move.suit)) for suit in on_offer(c))
    ),
    "maxim-13": has_known_bowers,
}
MATTERS_OF_DEGREE = {"maxim-2", "maxim-3", "maxim-13"}
"""Rules that two moves can both follow, one more closely than the other."""


def follows(c, move):
    need(FOLLOWS[c.rule.kind](c, move), f"{move} does not follow it")


def best_breaks_it(c):
    best = c.case.advice.best
    need(c.rule.kind in MATTERS_OF_DEGREE or not FOLLOWS[c.rule.kind](c, best), "the best move follows it")


def is_the_best(c):
    need(c.option.move == c.case.advice.best, "this is not the best move")


@checks("exception-to-rule")
def exception(c):
    is_the_best(c)
    best_breaks_it(c)
    need(any(FOLLOWS[c.rule.kind](c, move) for move in c.case.options if move != c.option.move), "no move follows it")


@checks("slight-exception")
def slight_exception(c):
    is_the_best(c)
    best_breaks_it(c)
    follows(c, c.move)
    need(not grade_of(c.case.options[c.move]).is_fault, "that move is faulted")


@checks("exception-costs")
def exception_costs(c):
    is_the_best(c)
    need(c.case.decision.score is None, "the chance of the game decided it")
    costs(c, c.loss, c.move)


@checks("exception-costs-by-score")
def exception_costs_by_score(c):
    is_the_best(c)
    need(c.case.decision.score is not None, "points decided it")
    need(abs(c.best - c.option.win_chance) < EXACT, "the best move has another chance")
    need(abs(c.own - c.case.options[c.move].win_chance) < EXACT and c.own < c.best, f"{c.move} has another chance")
    c.exceeds(c.option.move, c.move, c.value)


@checks("rule-fails")
def rule_fails(c):
    follows(c, c.option.move)
    best_breaks_it(c)
    c.exceeds(c.case.advice.best, c.option.move, c.value)
