"""A checker for each kind of reason: whether what its sentence says is so, in a position that is `Counted` out.

Chances and cards are counted afresh. What a move is worth is the advice's own figure, which `test_advisor` holds to
plain enumeration.
"""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from types import SimpleNamespace

from cards import grade, sette
from cards.reasons import Reason
from cards.sette import Move, Rules, StandAt
from cards.sette.advisor.why.ideas import AnyOf, Way
from cards.sette.engine.counting import Count, Kind, Worth
from cards.sette.engine.deck import MATTA, Rank
from cards.sette.engine.moves import Action
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.settling import beats
from cards.sette.method import NUMBERED
from tests.sette.counted import SOME, Counted, shown

CHECKERS = {}
BARE = {"move-does-better", "move-does-worse"}
AGAINST = set()
"""The kinds that argue against a move."""
STAND, BUST, HIT, SPLIT = map(Move, (Action.STAND, Action.BUST, Action.HIT, Action.SPLIT))
COVERED, SWAP, ACE = map(Move, (Action.HIT_COVERED, Action.SWAP, Action.ACE_FIGURE))


def checks(*kinds, against=False):
    def register(checker):
        CHECKERS.update(dict.fromkeys(kinds, checker))
        AGAINST.update(kinds * against)
        return checker

    return register


def holds(at, reason):
    """Return whether a reason is true, along with any reason that it wraps. A kind with no checker is not."""
    facts = SimpleNamespace(kind=reason.kind, **reason.facts)
    if "why" in reason.facts and not holds(at, facts.why):
        return False
    if reason.kind not in _OTHER_TOTALS and reason.facts.get("total", at.worth.total) != at.worth.total:
        return False
    return reason.kind in CHECKERS and bool(CHECKERS[reason.kind](at, facts))


_OTHER_TOTALS = {
    *("draw-tells", "bust-is-read", "bust-would-show", "draw-uncovers", "bust-uncovers"),
    *("pile-is-at-least", "pile-is-at-most", "method-expects-another-dealer"),
}
"""The kinds whose `total` is not the mover's present one."""


def audit(view, dealer, advice):
    """Yield each fault in a piece of advice, as its name and what it is about."""
    at = Counted(view, dealer, advice)
    for reason in {repr(reason): reason for option in advice.options for reason in option.reasons}.values():
        if not holds(at, reason):
            yield "false claim", reason
    for one, other in combinations(advice.options, 2):
        both_best = is_best(at, one.move) and is_best(at, other.move)
        if not both_best and grade(advice, one.move) != grade(advice, other.move) and _gist(one) == _gist(other):
            yield "same explanation", (one.move, other.move)
    for option in advice.options:
        first, given = option.reasons[0], grade(advice, option.move)
        if given == "best" and first.kind in AGAINST:
            yield "best argued against", first
        if given.is_fault and any(advice.best in each.facts.values() for each in unwrapped(first)):
            yield "names the best", first
        says_equal = {each.kind for each in option.reasons[: option.lead + option.notes]} & {*EQUAL, "piles-are-alike"}
        if option.versus is None and len(advice.options) > 1 and not says_equal:
            yield "equal, and not said", option.move
        if (given.is_fault and option.versus != advice.best) or option.lead not in (1, 2):
            yield "not set against the best", option.move
        if (given.is_fault and keeps_to_a_rule(at, option.move)) != (first.kind in USUAL):
            yield "exception not said", option.move


def keeps_to_a_rule(at, move):
    """Return whether a move follows the method or the basic rule, which does not say which way to draw."""
    if move == sette.taught(at.view):
        return True
    if at.deals or not at.pile.bet or {move, at.advice.best} == {HIT, COVERED}:
        return False
    return move in (HIT, COVERED) if at.worth.total <= 5 else move == STAND and at.worth.total <= 7.5


def unwrapped(reason):
    """Return a reason and those inside it, the innermost last."""
    return [reason, *unwrapped(reason.facts["why"])] if "why" in reason.facts else [reason]


def _gist(option):
    """Return what is shown at once, without the names of moves."""
    return [
        (each.kind, {name: fact for name, fact in each.facts.items() if not isinstance(fact, Move | Reason)})
        for reason in option.reasons[: option.lead + option.notes]
        for each in unwrapped(reason)
    ]


def is_specific(option):
    return unwrapped(option.reasons[0])[-1].kind not in BARE


def near(said, counted, within=1e-6):
    return abs(said - counted) <= within


def leeway(at):
    """The dealer's figures may come from a sample."""
    return 0.1 if any(option.error for option in at.advice.options) else 1e-5


def roughly(often, chance):
    """Return whether words such as "about one time in three" fit a chance."""
    if often.fraction in (0, 1):
        return abs(chance - often.fraction) < 0.1
    return near(often.fraction, chance, 0.0501)


def odds_of(at, values):
    return Reason("cards-in", {"count": sum(at.next[value] for value in values), "of": sum(at.next.values())})


def share_of(at, values):
    return sum(at.next[value] for value in values) / sum(at.next.values())


def counts(at, said, values):
    """Return whether the cards that are named, and their odds, are just these."""
    return bool(values) and said.cards == AnyOf(values) and said.odds == odds_of(at, values)


def ambles(at, action=Action.HIT):
    return at.drawing(lambda worth: worth.kind is Kind.AMBLE, action)


def reaching(at, goal):
    return at.drawing(lambda worth: worth.kind is not Kind.BUST and worth.total >= goal)


def raising(at):
    return reaching(at, at.worth.total + Fraction(1, 2))


def points(at, move):
    return at.advice.option(move).points


def is_best(at, move):
    """Return whether a move is the best, or as good as the best."""
    option = at.advice.option(move)
    return option.loss <= max(0.02, option.loss_error)


def edge(at):
    return points(at, f"bet {at.rules.min_bet}") / at.rules.min_bet


def reads(at):
    return not isinstance(at.dealer, StandAt)


def then(at, pile):
    """Return the view of the same table, if this were the pile."""
    view = at.view
    own = tuple(pile if number == view.playing else each for number, each in enumerate(view.piles[view.seat]))
    return replace(view, piles=(*view.piles[: view.seat], own, *view.piles[view.seat + 1 :]))


def best_play(at):
    """Return the advice on a first card, once it is bet on."""
    return sette.advise(then(at, replace(at.pile, bet=at.rules.max_bet)), at.dealer)


def may_stand(at, pile):
    return STAND in then(at, pile).legal_moves()


# Which move is better


@checks("move-does-better", "so-better")
def _(at, said):
    return is_best(at, said.move) and points(at, said.move) > points(at, said.other)


@checks("move-does-worse", against=True)
def _(at, said):
    return not is_best(at, said.move)


@checks("so-draw")
def _(at, said):
    return said.move in (HIT, COVERED) and is_best(at, said.move) and not is_best(at, STAND)


@checks("so-stand")
def _(at, said):
    return is_best(at, STAND) and said.other in (HIT, COVERED) and not is_best(at, said.other)


@checks("so-draw-this-way")
def _(at, said):
    return all(is_best(at, Move(way.value)) == (way is said.way) for way in Way)


@checks("way-is-worse", against=True)
def _(at, said):
    return points(at, Move(said.way.value)) < points(at, Move(said.other.value)) < points(at, at.advice.best)


@checks("slightly-worse", against=True)
def _(at, said):
    return said.other == at.advice.best


@checks("right-to-draw", "right-to-draw-high", against=True)
def _(at, said):
    return at.advice.best in (HIT, COVERED) and (at.worth.total > 5) == said.kind.endswith("high")


def bluffs(at, move):
    return move == STAND and is_bust(at.worth)


USUAL = {
    "usually-draw": lambda at, said, move: move in (HIT, COVERED) and (said.total <= 5 or has_just(at, MATTA.value)),
    "usually-stand": lambda at, said, move: move == STAND and 5 <= said.total <= 7.5,
    "usually-this-way": lambda at, said, move: move.action is said.way.value and at.advice.best in (HIT, COVERED),
    "usually-chase": lambda at, said, move: move == HIT and CONDITIONS["dealer-chase"](at),
    "usually-swap": lambda at, said, move: move == SWAP,
    "usually-sit-out": lambda at, said, move: move.action is Action.SIT_OUT,
    "usually-bet-most": lambda at, said, move: move == Move(Action.BET, at.rules.max_bet),
    "usually-bet-least": lambda at, said, move: move == Move(Action.BET, at.rules.min_bet),
    "usually-split": lambda at, said, move: move == SPLIT,
    "usually-ace-figure": lambda at, said, move: move == ACE,
    "usually-bluff": lambda at, said, move: bluffs(at, move),
    "usually-declare": lambda at, said, move: move == BUST and said.why.kind.startswith("declaring-"),
    "usually-bluff-but-seldom": lambda at, said, move: bluffs(at, move) and at.dealer_busts() < 0.25,
    "usually-draw-but-ace": lambda at, said, move: move in (HIT, COVERED) and said.why.kind == "seven-busts-the-ace",
    "usually-draw-but-figures": lambda at, said, move: move in (HIT, COVERED) and said.why.kind.startswith("two-fig"),
    "usually-stand-but-matta": lambda at, said, move: move == STAND and said.why.kind == "stand-misses-amble",
}
"""For each kind of exception, whether a move is the one that it calls usual."""


@checks(*USUAL, against=True)
def _(at, said):
    faulted = (each.move for each in at.advice.options if grade(at.advice, each.move).is_fault)
    fits = any(keeps_to_a_rule(at, move) and USUAL[said.kind](at, said, move) for move in faulted)
    return fits and getattr(said, "shown", shown(at.pile)) == shown(at.pile)


EQUAL = ("as-good", "all-but-as-good", "either-way-is-as-good")


@checks(*EQUAL)
def _(at, said):
    pair = [at.advice.option(move) for move in (said.move, said.other)]
    gap = abs(pair[0].points - pair[1].points) / pair[0].stake
    return said.move != said.other and gap <= max(0.02, *(each.loss_error for each in pair)) + 1e-8


@checks("sette-only-move")
def _(at, said):
    return at.view.legal_moves() == (said.move,)


REMEDIES = {
    "instead-stand": lambda at, said: said.move == STAND and at.worth.kind is not Kind.BUST,
    "instead-bluff": lambda at, said: said.move == STAND and at.worth.kind is Kind.BUST,
    "instead-hit": lambda at, said: (
        said.move in (HIT, COVERED)
        and not any(grade(at.advice, move).is_fault for move in {HIT, COVERED} & set(at.view.legal_moves()))
    ),
    "instead-hide-new-card": lambda at, said: said.move == COVERED,
    "instead-keep-a-bluff": lambda at, said: (
        said.move == COVERED and all(may_stand(at, at.after(Action.HIT_COVERED, value)) for value in at.busting())
    ),
    "instead-keep-hidden": lambda at, said: said.move == HIT and at.pile.covered is not None,
    "instead-swap-not-draw": lambda at, said: said.move == SWAP and at.deals and at.busting(),
    "instead-draw-this-way": lambda at, said: said.move.action is said.way.value,
    "instead-bust": lambda at, said: said.move == BUST,
    "instead-ace-figure": lambda at, said: said.move == ACE and not at.busting(Action.ACE_FIGURE),
    "instead-ace-for-amble": lambda at, said: said.move == ACE and Rank.SEVEN in ambles(at, Action.ACE_FIGURE),
    "instead-split": lambda at, said: said.move == SPLIT,
    "instead-split-for-ambles": lambda at, said: said.move == SPLIT and split_ambles(at),
    "instead-swap": lambda at, said: said.move == SWAP,
    "instead-swap-safely": lambda at, said: said.move == SWAP,
    "instead-bet": lambda at, said: said.move == Move(Action.BET, said.best),
    "bet-instead-of-bet": lambda at, said: said.move == Move(Action.BET, said.best),
    "swap-instead-of-bet": lambda at, said: said.move == SWAP,
    "sit-out-instead-of-bet": lambda at, said: said.move.action is Action.SIT_OUT,
}


@checks(*REMEDIES, against=True)
def _(at, said):
    worse = not hasattr(said, "number") or not is_best(at, f"bet {said.number}")
    return said.move == at.advice.best and worse and REMEDIES[said.kind](at, said)


# A card or a stand


@checks("piles-are-alike")
def _(at, said):
    return all(pile.count == Count(1, False, 1) for pile in at.view.piles[at.view.seat] if pile.status is Status.OPEN)


@checks("amble-odds")
def _(at, said):
    return said.count == {Kind.AMBLE: 2, Kind.DOUBLE_SEVEN: 4}.get(at.worth.kind) and roughly(said.often, at.wins())


@checks("stand-wins")
def _(at, said):
    return roughly(said.often, at.wins())


@checks("stand-odds")
def _(at, said):
    return near(said.chance, at.wins())


@checks("draw-risks-a-winner", "draw-risks-the-matta", against=True)
def _(at, said):
    fits = said.kind.endswith("matta") == (at.rules.traditional_matta and MATTA in at.pile.cards)
    return fits and at.busting() and roughly(said.often, at.wins()) and said.often.fraction > 0.5


@checks("draw-is-too-risky", against=True)
def _(at, said):
    return counts(at, said, at.busting()) and is_best(at, STAND)


@checks("draw-mostly-busts", against=True)
def _(at, said):
    return counts(at, said, at.busting()) and share_of(at, at.busting()) >= 0.5


@checks("stand-misses-likely-amble", against=True)
def _(at, said):
    doubles = not at.deals or at.rules.dealer_collects_more
    return doubles and roughly(said.often, share_of(at, ambles(at))) and said.often.fraction > 0.25


@checks("ace-is-too-low", against=True)
def _(at, said):
    return has_just(at, 1) and not is_best(at, STAND)


@checks("stand-needs-a-bust", "stand-gets-passed", "stand-gets-matched", against=True)
def _(at, said):
    level = (said.goal == said.total) == (said.kind == "stand-gets-matched")
    return near(at.wins(), at.dealer_busts()) and said.goal == at.lowest_stand() >= said.total and level


@checks("stand-is-too-low", against=True)
def _(at, said):
    return roughly(said.often, 1 - at.wins()) and said.often.fraction > 0.5


@checks("stand-wastes-a-card", against=True)
def _(at, said):
    return not at.busting() and raising(at)


@checks("stand-passes-up", "swap-wastes-a-start", against=True)
def _(at, said):
    four = said.kind == "stand-passes-up" or SWAP in at.view.legal_moves()
    draws = any(is_legal_and_best(at, move) for move in (HIT, COVERED, ACE, SPLIT))
    return four and draws and counts(at, said, raising(at)) and share_of(at, raising(at)) > 0.5


@checks("stand-misses-amble", "stand-may-miss-amble", against=True)
def _(at, said):
    sure = (ambles(at) == tuple(at.next)) == (said.kind == "stand-misses-amble")
    return at.pile.cards == (MATTA,) and not at.deals and not at.busting() and sure and counts(at, said, ambles(at))


@checks("dealer-will-draw", "dealer-will-stand")
def _(at, said):
    return reads(at) and said.goal == at.lowest_stand()


@checks("draw-busts", against=True)
def _(at, said):
    """The count is given only where it argues against the draw, or beside a swap, which has no risk at all."""
    too_high = tuple(n for n in sorted(SOME) if at.after(Action.HIT, n).worth(at.rules).kind is Kind.BUST)
    telling = share_of(at, at.busting()) >= 0.5 or (at.busting() and is_legal_and_best(at, SWAP))
    return telling and said.cards == AnyOf(too_high) and said.odds == odds_of(at, at.busting())


def is_legal_and_best(at, move):
    return move in at.view.legal_moves() and is_best(at, move)


@checks("draw-seldom-helps", against=True)
def _(at, said):
    strong = sum(at.next[value] for value in reaching(at, 7))
    return counts(at, said, at.busting()) and said.count == strong < said.odds.facts["count"]


@checks("draw-must-bust", against=True)
def _(at, said):
    return at.busting() == tuple(at.next)


@checks("bust-count")
def _(at, said):
    return counts(at, said, at.busting())


@checks("cannot-bust")
def _(at, said):
    return not at.busting()


@checks("amble-count")
def _(at, said):
    return counts(at, said, ambles(at))


@checks("bust-leaves-a-bluff")
@checks("stand-fears-a-bust", against=True)
def _(at, said):
    def worth_a_bluff(action, value):
        return may_stand(at, at.after(action, value)) and at.dealer_busts(action, value) > 0.25

    values = said.cards.values
    ways = [move.action for move in (HIT, COVERED) if is_legal_and_best(at, move)]
    busts = values and set(values) <= set(at.busting())
    return busts and any(all(worth_a_bluff(action, value) for value in values) for action in ways)


# Face up or face down


@checks("draw-tells", "bust-is-read", "bust-would-show", "draw-uncovers", "bust-uncovers", against=True)
def _(at, said):
    if said.kind.endswith("uncovers") != (said.way is Way.FACE_DOWN and at.pile.covered is not None):
        return False
    (value,), action = said.card.values, said.way.value
    other = Action.HIT if action is Action.HIT_COVERED else Action.HIT_COVERED
    pile, facts = at.after(action, value), (said.shown, said.other, said.total)
    if value not in at.next or facts != (shown(pile), shown(at.after(other, value)), pile.worth(at.rules).total):
        return False
    if (value in at.busting()) != said.kind.startswith("bust") or said.shown == said.other:
        return False
    own, rival = (at.wins(each, value) * may_stand(at, at.after(each, value)) for each in (action, other))
    if said.kind == "bust-would-show":
        return said.way is Way.FACE_UP and said.shown >= 7.5 and not may_stand(at, pile) and rival > 0
    return reads(at) and may_stand(at, pile) and own < rival


@checks("covered-turns-up", against=True)
def _(at, said):
    card = at.pile.cards[at.pile.covered]
    sees = {action: card in at.after(action, 0).hidden().cards[:-1] for action in (Action.HIT, Action.HIT_COVERED)}
    return reads(at) and said.card == AnyOf((card.value,)) and sees == {Action.HIT: False, Action.HIT_COVERED: True}


@checks("open-is-read", against=True)
def _(at, said):
    return reads(at) and HIT in at.view.legal_moves()


# The bluff


@checks("declaring-costs-one", "declaring-saves-a-bet", "bluff-pays", "bluff-breaks-even")
def _(at, said):
    may_bluff = STAND in at.view.legal_moves()
    return at.worth.kind is Kind.BUST and may_bluff == (said.kind != "declaring-costs-one")


@checks("bluff-odds")
def _(at, said):
    return at.worth.kind is Kind.BUST and near(said.chance, at.dealer_busts())


def shows_as_said(at, said):
    """What shows is beside the point unless the dealer looks at it."""
    return reads(at) and said.shown == shown(at.pile) if hasattr(said, "shown") else not reads(at)


@checks("declaring-gives-up", "declaring-wastes-a-show", against=True)
def _(at, said):
    pays = at.dealer_busts() > 0.25 and points(at, STAND) > points(at, BUST)
    return at.worth.kind is Kind.BUST and shows_as_said(at, said) and pays


@checks("bluff-is-too-dear", "bluff-is-read", "bluff-cannot-win", against=True)
def _(at, said):
    seldom = at.dealer_busts() < (1e-6 if said.kind == "bluff-cannot-win" else 0.25)
    return at.worth.kind is Kind.BUST and shows_as_said(at, said) and seldom and points(at, STAND) < points(at, BUST)


@checks("bluff-risks-four-bets", against=True)
def _(at, said):
    may_come = any(end.kind is Kind.DOUBLE_SEVEN for end in at.dealers_turn())
    return at.worth.kind is Kind.BUST and at.rules.dealer_collects_more and may_come


# The ace as a face card, and the split


@checks("ace-makes-amble")
def _(at, said):
    offered = at.rules.ace_as_figure and at.pile.count == Count(2, False, 1)
    return offered and counts(at, said, ambles(at, Action.ACE_FIGURE)) and not at.busting(Action.ACE_FIGURE)


@checks("seven-busts-the-ace", against=True)
def _(at, said):
    return at.pile.count == Count(2, False, 1) and Rank.SEVEN in at.busting()


@checks("ace-must-stand", against=True)
def _(at, said):
    low = at.drawing(lambda worth: worth.total < said.goal, Action.ACE_FIGURE)
    stuck = all(then(at, at.after(Action.ACE_FIGURE, value)).legal_moves() == (STAND,) for value in low)
    return stuck and counts(at, said, low)


@checks("ace-loses-a-half", against=True)
def _(at, said):
    def total(action, value):
        return at.after(action, value).worth(at.rules).total

    return all(
        total(Action.ACE_FIGURE, value) + Fraction(1, 2) == total(Action.HIT, value) <= 7.5
        for value in said.cards.values
    )


def split_ambles(at):
    half = replace(at.pile, cards=at.pile.cards[:1], split=True)
    return tuple(n for n in at.next if half.taking(SOME[n], Action.HIT_COVERED).worth(at.rules).kind.is_amble)


@checks("split-makes-ambles")
@checks("split-doubles-the-risk", "split-has-no-amble", against=True)
def _(at, said):
    own = split_ambles(at)
    return SPLIT in at.view.legal_moves() and (not own if said.kind == "split-has-no-amble" else counts(at, said, own))


@checks("two-figures-make-no-amble", against=True)
def _(at, said):
    """It is beside the point unless a split could make one."""
    return SPLIT in at.view.legal_moves() and split_ambles(at) and not at.drawing(lambda worth: worth.kind.is_amble)


# Before the bet


def stands_best(at):
    return best_play(at).option(STAND).loss < 1e-6


def pays_doubles(at):
    return at.rules.dealer_collects_more and any(end.kind.is_amble for end in at.dealers_turn())


GOOD_CARDS = {
    "card-stands-well": lambda at, said: (
        (stands_best(at) or has_just(at, 7)) and roughly(said.often, at.wins()) and at.wins() > 0.5
    ),
    "card-is-sure-of-amble": lambda at, said: ambles(at) == tuple(at.next),
    "card-is-near-amble": lambda at, said: counts(at, said, ambles(at)),
    "seven-is-near-amble": lambda at, said: has_just(at, 7) and counts(at, said, ambles(at)),
    "first-draw-is-safe": lambda at, said: not at.busting(),
    "card-is-close": lambda at, said: (
        counts(at, said, reaching(at, said.goal)) and share_of(at, said.cards.values) >= 0.5
    ),
    "card-gains": lambda at, said: True,
    "first-card-gains": lambda at, said: near(said.share, edge(at)),
}
POOR_CARDS = {
    "card-stands-badly": lambda at, said: stands_best(at) and at.wins() < 0.5,
    "card-pays-doubles": lambda at, said: stands_best(at) and pays_doubles(at) and at.wins() >= 0.5,
    "card-is-awkward": lambda at, said: best_play(at).best != STAND and counts(at, said, at.busting()),
    "card-is-far": lambda at, said: counts(at, said, reaching(at, said.goal)) and share_of(at, said.cards.values) < 0.5,
    "card-loses": lambda at, said: True,
    "first-card-loses": lambda at, said: near(said.share, -edge(at)),
}


@checks(*GOOD_CARDS, *POOR_CARDS)
def _(at, said):
    (card,) = at.pile.cards
    fits = (GOOD_CARDS if edge(at) > 0 else POOR_CARDS).get(said.kind)
    return said.card == AnyOf((card.value,)) and fits and fits(at, said)


@checks("bet-high", "bet-low", "sitting-out-is-free", "swap-is-free")
@checks("good-start", "poor-start", against=True)
def _(at, said):
    """The card's worth must point the same way as the advice."""
    good, best = edge(at) > 0, at.advice.best
    free = {"sitting-out-is-free": Move(Action.SIT_OUT), "swap-is-free": SWAP}.get(said.kind)
    agrees = good == (said.kind in ("bet-high", "good-start")) and (not free or free in at.view.legal_moves())
    return agrees and (best.action is not Action.BET or best.number == (at.rules.max_bet if good else at.rules.min_bet))


@checks("swap-may-improve")
def _(at, said):
    def gains(value):
        card = next(card for card in at.view.unseen if card.value == value)
        view = then(at, replace(at.pile, cards=(card,), bet=at.rules.max_bet))
        view = replace(view, swapped=(*view.swapped, (view.seat, at.pile.cards[0])))
        return sette.advise(view, at.dealer).options[0].points > 0

    return counts(at, said, said.cards.values) and all(map(gains, said.cards.values))


# The dealer


def chance_that(ways, fits):
    return sum(chance for worth, chance in ways.items() if fits(worth))


def beats_the_dealer(at, ways):
    return chance_that(ways, lambda worth: beats(worth, at.worth, at.rules))


@checks("dealer-swaps-safely")
@checks("swap-starts-again", against=True)
def _(at, said):
    return at.deals and SWAP in at.view.legal_moves() and (said.kind == "swap-starts-again" or at.busting())


@checks("dealer-holds-one", "dealer-holds-many")
def _(at, said):
    return said.kind.endswith("one") == (len(at.rivals) == 1) and near(said.share, 1 - at.behind, leeway(at))


@checks("dealer-is-ahead-one", "dealer-is-ahead-all", "dealer-is-ahead-many")
@checks("dealer-is-behind-one", "dealer-is-behind-all", "dealer-is-behind-many", against=True)
def _(at, said):
    fitting = sum(pile.bet for pile, ways in at.rivals if (beats_the_dealer(at, ways) > 0.5) == ("behind" in said.kind))
    in_play = sum(pile.bet for pile, _ in at.rivals)
    enough = fitting == in_play if said.kind.endswith("all") else 2 * fitting > in_play
    if said.kind.endswith("many"):
        enough = enough and (at.behind - 0.5 if "behind" in said.kind else 0.5 - at.behind) > -leeway(at)
    return said.kind.endswith("one") == (len(at.rivals) == 1) and enough


@checks("dealer-is-beating-all")
@checks("dealer-is-beaten", against=True)
def _(at, said):
    return near(at.behind, said.kind == "dealer-is-beaten", 1e-12)


@checks("dealer-risks-every-bet", against=True)
def _(at, said):
    return at.busting() and at.behind < 1


@checks("dealer-misses-amble", against=True)
def _(at, said):
    ordinary = any(pile.status is Status.STOOD for pile, _ in at.rivals)
    return at.pile.cards == (MATTA,) and ambles(at) == tuple(at.next) and at.rules.dealer_collects_more and ordinary


@checks("dealer-pays-amble", "dealer-is-outshown", "dealer-trails-a-pile", against=True)
@checks("draw-pays-a-bluff", "draw-pays-a-sure-bluff", against=True)
def _(at, said):
    def fits(pile, ways):
        if said.kind.endswith("bluff"):
            likely = chance_that(ways, is_bust) > (0.9 if "sure" in said.kind else 0.3)
            return at.rules.bluff and shown(pile) == said.shown and likely
        outshows = pile.covered is not None and shown(pile) == said.shown >= said.total
        can_tie = all(worth.kind is Kind.AMBLE and not beats(worth, Worth(15), at.rules) for worth in ways)
        seen = {"dealer-pays-amble": can_tie and reaching(at, 7.5), "dealer-is-outshown": outshows}
        return seen.get(said.kind, True) and beats_the_dealer(at, ways) > 0.5

    return any(pile.bet == said.bet and fits(pile, ways) for pile, ways in at.rivals)


def is_bust(worth):
    return worth.kind is Kind.BUST


@checks("pile-is-at-least", "pile-is-at-most", "pile-may-bluff")
def _(at, said):
    def fits(worth):
        if is_bust(worth) or said.kind == "pile-may-bluff":
            return is_bust(worth) and said.kind == "pile-may-bluff"
        return worth.total >= said.total if said.kind == "pile-is-at-least" else worth.total <= said.total

    named = said.pile.facts["bet"], said.pile.facts["shown"], said.pile.kind == "pile-of-one-card"
    meant = [ways for pile, ways in at.rivals if (pile.bet, shown(pile), pile.cards == (None,)) == named]
    likely = said.chance > (0.33 if said.kind == "pile-may-bluff" else 0.5)
    return likely and any(near(said.chance, chance_that(ways, fits), leeway(at)) for ways in meant)


# The method


def biggest_show(at):
    """Return what the pile with the highest bet shows, among those that are still in."""
    shows = ((pile.bet, 7.5 if pile.status is Status.AMBLE else shown(pile)) for pile, _ in at.rivals)
    return max(shows, default=(0, 0))[1]


def has_just(at, *values):
    return len(at.pile.cards) == 1 and at.pile.cards[0].value in values


CONDITIONS = {
    "swap": lambda at: has_just(at, 4),
    "sit-out": lambda at: has_just(at, 5),
    "bet-most": lambda at: has_just(at, 0, 7, MATTA.value),
    "bet-least": lambda at: has_just(at, 1, 2, 3, 4, 5, 6),
    "split": lambda at: [card.value for card in at.pile.cards] == [0, 0],
    "ace-figure": lambda at: has_just(at, 1),
    "matta": lambda at: has_just(at, MATTA.value) and not at.busting(),
    "cover": lambda at: at.worth.total <= 5 and at.worth.total - shown(at.pile) <= 1,
    "draw": lambda at: at.worth.total <= 5,
    "stand": lambda at: 5 < at.worth.total <= 7.5,
    "bluff": lambda at: is_bust(at.worth) and 5 <= shown(at.pile) < 7,
    "declare": lambda at: is_bust(at.worth) and not 5 <= shown(at.pile) < 7,
    "dealer-swap": lambda at: at.deals and has_just(at, 4),
    "dealer-draw": lambda at: at.deals and (at.worth.total < 5 or has_just(at, MATTA.value)),
    "dealer-chase": lambda at: at.deals and at.worth.total <= biggest_show(at),
    "dealer-stand": lambda at: at.deals and at.worth.total >= 5 and at.worth.total > biggest_show(at),
}
"""For each line of the method, whether what its words say is so."""


@checks("sette-method-says", "sette-method-fails", "sette-method-followed")
def _(at, said):
    line, fails = NUMBERED[said.number - 1], grade(at.advice, said.move).is_fault
    cited = said.rule.kind == f"sette-line-{line.name}" and line.action is said.move.action
    applies = said.move == sette.taught(at.view) and CONDITIONS[line.name](at)
    return cited and applies and fails == (said.kind != "sette-method-says")


@checks("sette-basic-rule")
def _(at, said):
    return said.draw_on == 5 and at.pile.bet and not at.deals


def works_alone(at, dealer, rules):
    """Return whether the method's move is no fault for one player with these cards and a fresh deck."""
    own = tuple(replace(pile, from_discards=False) for pile in at.view.piles[at.view.seat])
    view = sette.View(rules=rules, piles=(own, (Pile((None,)),)), seat=0, playing=at.view.playing)
    return not grade(sette.advise(view, dealer), sette.taught(at.view)).is_fault


CAUSES = {
    "method-counts-no-cards": lambda at: works_alone(at, at.dealer, at.rules),
    "method-expects-another-dealer": lambda at: at.dealer != StandAt(5) and works_alone(at, StandAt(5), at.rules),
    "method-expects-other-rules": lambda at: (
        at.rules != Rules() and works_alone(at, StandAt(5), Rules(min_bet=at.rules.min_bet, max_bet=at.rules.max_bet))
    ),
    "method-is-simple": lambda at: not at.deals,
    "method-reads-little": lambda at: at.deals,
}


@checks(*CAUSES)
def _(at, said):
    return grade(at.advice, sette.taught(at.view)).is_fault and CAUSES[said.kind](at)
