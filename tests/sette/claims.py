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
from cards.sette import Move, StandAt
from cards.sette.advisor.ideas import AnyOf
from cards.sette.counting import Count, Kind
from cards.sette.deck import Rank
from cards.sette.method import NUMBERED
from cards.sette.moves import Action
from cards.sette.piles import Status
from tests.sette.counted import SOME, Counted, shown

CHECKERS = {}
BARE = "move-is-worth"
AGAINST = set()
"""The kinds that argue against a move."""
STAND, BUST, HIT, SPLIT = map(Move, (Action.STAND, Action.BUST, Action.HIT, Action.SPLIT))


def checks(*kinds, against=False):
    def register(checker):
        CHECKERS.update(dict.fromkeys(kinds, checker))
        AGAINST.update(kinds * against)
        return checker

    return register


def holds(at, reason):
    """A kind with no checker does not."""
    facts = SimpleNamespace(kind=reason.kind, **reason.facts)
    return reason.kind in CHECKERS and bool(CHECKERS[reason.kind](at, facts))


def audit(view, dealer, advice):
    """Each fault in a piece of advice, as its name and what it is about."""
    at = Counted(view, dealer, advice)
    for reason in {repr(reason): reason for option in advice.options for reason in option.reasons}.values():
        if not holds(at, reason):
            yield "false claim", reason
    for one, other in combinations(advice.options, 2):
        if grade(advice, one.move) != grade(advice, other.move) and _gist(one) == _gist(other):
            yield "same lead", (one.move, other.move)
    for option in advice.options:
        first, given = option.reasons[0], grade(advice, option.move)
        if given == "best" and first.kind in AGAINST:
            yield "best argued against", first
        if given.is_fault and advice.best in first.facts.values():
            yield "names the best", first
        if option.versus is None and len(advice.options) > 1 and not first.kind.endswith("as-good"):
            yield "equal, and not said", option.move
        if (given.is_fault and option.versus != advice.best) or option.lead not in (1, 2):
            yield "not set against the best", option.move


def _gist(option):
    """The lead, without the names of cards and moves."""
    return [
        (reason.kind, {name: fact for name, fact in reason.facts.items() if not isinstance(fact, Move | sette.Card)})
        for reason in option.reasons[: option.lead]
    ]


def is_specific(option):
    return option.reasons[0].kind != BARE


def near(said, counted, within=1e-6):
    return abs(said - counted) <= within


def about(at, said, counted):
    """The dealer's figures may come from a sample."""
    return near(said, counted, 0.1 if any(option.error for option in at.advice.options) else 1e-5)


def counts(at, said, values):
    """The cards that are named, and their odds, are just these."""
    odds = {"count": sum(at.next[value] for value in values), "of": sum(at.next.values())}
    return said.cards == AnyOf(values) and said.odds == Reason("cards-in", odds) and said.total == at.worth.total


def ambles(at, action=Action.HIT):
    return at.drawing(lambda worth: worth.kind is Kind.AMBLE, action)


def points(at, move):
    return at.advice.option(move).points


def edge(at):
    return points(at, f"bet {at.rules.min_bet}") / at.rules.min_bet


def then(at, pile):
    """The view of the same table, if this were the pile."""
    view = at.view
    own = tuple(pile if number == view.playing else each for number, each in enumerate(view.piles[view.seat]))
    return replace(view, piles=(*view.piles[: view.seat], own, *view.piles[view.seat + 1 :]))


def best_play(at):
    """Of a first card, once it is bet on."""
    return sette.advise(then(at, replace(at.pile, bet=at.rules.max_bet)), at.dealer)


@checks(BARE)
def _(at, said):
    return near(said.points, points(at, said.move))


@checks("as-good", "all-but-as-good")
def _(at, said):
    pair = [at.advice.option(move) for move in (said.move, said.other)]
    gap = abs(pair[0].points - pair[1].points) / pair[0].stake
    return said.move != said.other and gap <= max(0.02, *(each.loss_error for each in pair)) + 1e-8


@checks("piles-are-alike")
def _(at, said):
    return all(pile.count == Count(1, False, 1) for pile in at.view.piles[at.view.seat] if pile.status is Status.OPEN)


@checks("declaring-costs-one", "declaring-saves-a-bet")
def _(at, said):
    return at.worth.kind is Kind.BUST and getattr(said, "total", at.worth.total) == at.worth.total


@checks("amble-odds")
def _(at, said):
    return said.count == {Kind.AMBLE: 2, Kind.DOUBLE_SEVEN: 4}.get(at.worth.kind) and near(said.chance, at.wins())


@checks("stand-wins")
def _(at, said):
    return said.total == at.worth.total and near(said.chance, at.wins())


@checks("stand-leaves-the-risk")
def _(at, said):
    return said.total == at.worth.total and near(said.chance, at.dealer_busts())


@checks("stand-needs-a-bust", against=True)
def _(at, said):
    only = near(at.wins(), at.dealer_busts()) and near(said.chance, at.wins())
    return only and said.goal == at.lowest_stand() >= said.total == at.worth.total


@checks("stand-is-too-low", against=True)
def _(at, said):
    return said.total == at.worth.total and near(said.chance, 1 - at.wins())


@checks("stand-wins-one-bet", against=True)
def _(at, said):
    return said.total == at.worth.total and at.worth.kind is Kind.ORDINARY


@checks("dealer-needs")
def _(at, said):
    return said.total == at.worth.total and near(said.reaches, 1 - at.wins()) and near(said.busts, at.dealer_busts())


@checks("dealer-will-draw", "dealer-will-stand")
def _(at, said):
    return not isinstance(at.dealer, StandAt) and said.goal == at.lowest_stand()


@checks("draw-busts", against=True)
def _(at, said):
    busts = at.busting(said.move.action)
    return busts and counts(at, said, busts) and said.safe == AnyOf(tuple(n for n in at.next if n not in busts))


@checks("draw-must-bust", against=True)
def _(at, said):
    return counts(at, said, tuple(at.next)) and at.busting(said.move.action) == tuple(at.next)


@checks("bust-count")
def _(at, said):
    return counts(at, said, at.busting())


@checks("cannot-bust")
@checks("dealer-wastes-a-card", against=True)
def _(at, said):
    return said.total == at.worth.total and not at.busting()


@checks("draw-reaches", "draw-tops", "safe-draw-reaches", "card-is-far")
def _(at, said):
    reach = at.drawing(lambda worth: worth.kind is not Kind.BUST and worth.total >= said.goal, said.move.action)
    if said.kind == "card-is-far" and best_play(at).best == STAND:
        return False
    safe = said.kind != "safe-draw-reaches" or not at.busting(said.move.action)
    return reach and safe and (said.kind != "draw-tops" or said.goal == 7.5) and counts(at, said, reach)


@checks("amble-is-near", "amble-is-sure", "dealer-may-collect-double", "dealer-will-collect-double")
def _(at, said):
    sure = said.kind not in ("amble-is-sure", "dealer-will-collect-double") or ambles(at) == tuple(at.next)
    paid = at.deals == said.kind.startswith("dealer") and (not at.deals or at.rules.dealer_collects_more)
    return ambles(at) and sure and paid and counts(at, said, ambles(at))


def may_stand(at, pile):
    return STAND in then(at, pile).legal_moves()


@checks("bust-leaves-a-bluff")
def _(at, said):
    action = said.move.action
    return said.cards.values and all(
        value in at.busting(action) and may_stand(at, at.after(action, value)) and at.dealer_busts(action, value) > 0.25
        for value in said.cards.values
    )


@checks("draw-misleads", "bust-is-hidden")
@checks("draw-tells", "bust-is-read", "bust-would-show", against=True)
def _(at, said):
    (value,), action = said.card.values, said.move.action
    pile, other = at.after(action, value), Action.HIT if action is Action.HIT_COVERED else Action.HIT_COVERED
    if value not in at.next or (said.shown, said.total) != (shown(pile), pile.worth(at.rules).total):
        return False
    if (value in at.busting()) != said.kind.startswith("bust") or may_stand(at, pile) == (
        said.kind == "bust-would-show"
    ):
        return False
    own, rival = (at.wins(each, value) * may_stand(at, at.after(each, value)) for each in (action, other))
    reads = said.kind in ("bust-is-hidden", "bust-would-show") or not isinstance(at.dealer, StandAt)
    return reads and near(said.chance, own) and (own < rival) == (said.kind in AGAINST)


@checks("open-keeps-hidden")
@checks("covered-turns-up", against=True)
def _(at, said):
    sees = {action: said.card in at.after(action, 0).hidden().cards[:-1] for action in (Action.HIT, Action.HIT_COVERED)}
    return sees == {Action.HIT: False, Action.HIT_COVERED: True}


@checks("covered-hides-the-new")
def _(at, said):
    return all(shown(at.after(Action.HIT_COVERED, value)) == said.shown for value in at.next)


@checks("open-is-read", against=True)
def _(at, said):
    return not isinstance(at.dealer, StandAt) and HIT in at.view.legal_moves()


@checks("bluff-odds", "bluff-breaks-even", "bluff-pays")
@checks("bluff-is-too-dear", against=True)
def _(at, said):
    busts = at.dealer_busts()
    verdict = {"bluff-pays": busts > 0.25, "bluff-is-too-dear": points(at, STAND) < points(at, BUST)}
    as_shown = getattr(said, "shown", shown(at.pile)) == shown(at.pile)
    return at.worth.kind is Kind.BUST and near(said.chance, busts) and as_shown and verdict.get(said.kind, True)


@checks("declaring-gives-up", against=True)
def _(at, said):
    return said.shown == shown(at.pile) and STAND in at.view.legal_moves()


@checks("ace-makes-amble")
def _(at, said):
    own = ambles(at, Action.ACE_FIGURE)
    return own and counts(at, said, own) and not at.busting(Action.ACE_FIGURE)


@checks("seven-busts-the-ace", against=True)
def _(at, said):
    return at.worth.total == 1 and Rank.SEVEN in at.busting() and counts(at, said, (Rank.SEVEN,))


@checks("ace-must-stand", against=True)
def _(at, said):
    low = at.drawing(lambda worth: worth.total < said.goal, Action.ACE_FIGURE)
    stuck = all(then(at, at.after(Action.ACE_FIGURE, value)).legal_moves() == (STAND,) for value in low)
    return low and stuck and counts(at, said, low)


@checks("ace-loses-a-half", against=True)
def _(at, said):
    def total(action, value):
        return at.after(action, value).worth(at.rules).total

    return all(
        total(Action.ACE_FIGURE, value) + Fraction(1, 2) == total(Action.HIT, value) <= 7.5
        for value in said.cards.values
    )


@checks("may-draw-again")
def _(at, said):
    return HIT in then(at, at.after(said.move.action, 2)).legal_moves()


@checks("split-makes-ambles")
@checks("split-doubles-the-risk", "split-has-no-amble", against=True)
def _(at, said):
    half = replace(at.pile, cards=at.pile.cards[:1], split=True)
    own = tuple(n for n in at.next if half.taking(SOME[n], Action.HIT_COVERED).worth(at.rules).kind.is_amble)
    return SPLIT in at.view.legal_moves() and (
        not own if said.kind == "split-has-no-amble" else own and counts(at, said, own)
    )


@checks("keeps-one-bet")
@checks("two-figures-make-no-amble", against=True)
def _(at, said):
    return SPLIT in at.view.legal_moves() and said.move != SPLIT and not at.drawing(lambda worth: worth.kind.is_amble)


@checks("card-stands-well", "card-stands-badly", "card-pays-doubles")
def _(at, said):
    fits = {
        "card-stands-well": edge(at) > 0,
        "card-stands-badly": at.wins() < 0.5,
        "card-pays-doubles": at.rules.dealer_collects_more and any(end.kind.is_amble for end in at.dealers_turn()),
    }
    stands = best_play(at).option(STAND).loss < 1e-6
    return fits[said.kind] and stands and at.pile.cards == (said.card,) and near(said.chance, at.wins())


@checks("card-is-awkward")
def _(at, said):
    return at.pile.cards == (said.card,) and best_play(at).best != STAND and counts(at, said, at.busting())


@checks("first-card-gains", "first-card-loses", "bet-high", "bet-low")
@checks("bet-too-much", "bet-too-little", "gives-up-a-good-card", against=True)
def _(at, said):
    sign = -1 if said.kind in ("first-card-loses", "bet-low", "bet-too-much") else 1
    move = f"bet {said.number}" if hasattr(said, "number") else getattr(said, "move", None)
    worse = move is None or at.advice.option(move).loss > 0
    return near(sign * said.share, edge(at)) and worse and (getattr(said, "card", at.pile.cards[0]),) == at.pile.cards


@checks("bet-loses", against=True)
def _(at, said):
    return (said.card,) == at.pile.cards and said.cost > 0 and near(said.cost, -points(at, f"bet {said.number}"))


@checks("sitting-out-is-free")
def _(at, said):
    return points(at, "sit-out") == 0


@checks("swap-gets-a-new-card", "dealer-swaps-safely")
@checks("swap-starts-again", against=True)
def _(at, said):
    return Move(Action.SWAP) in at.view.legal_moves() and at.deals == (said.kind != "swap-gets-a-new-card")


@checks("swap-may-improve")
def _(at, said):
    def gains(value):
        card = next(card for card in at.view.unseen if card.value == value)
        view = then(at, replace(at.pile, cards=(card,), bet=at.rules.max_bet))
        view = replace(view, swapped=(*view.swapped, (view.seat, at.pile.cards[0])))
        return sette.advise(view, at.dealer).options[0].points > 0

    return said.cards.values and counts(at, said, said.cards.values) and all(map(gains, said.cards.values))


@checks("dealer-is-ahead-one", "dealer-is-ahead-many", "dealer-holds-one", "dealer-holds-many")
@checks("dealer-is-behind-one", "dealer-is-behind-many", against=True)
def _(at, said):
    share = at.behind if "behind" in said.kind else 1 - at.behind
    one = said.kind.endswith("one") == (len(at.rivals) == 1)
    return one and said.total == at.worth.total and about(at, said.share, share)


@checks("dealer-is-beating-all")
@checks("dealer-is-beaten", against=True)
def _(at, said):
    return said.total == at.worth.total and near(at.behind, said.kind == "dealer-is-beaten", 1e-12)


@checks("pile-is-at-least", "pile-is-at-most", "pile-may-bluff", "pile-is-bluffing")
def _(at, said):
    def fits(worth):
        if worth.kind is Kind.BUST or "bluff" in said.kind:
            return worth.kind is Kind.BUST and "bluff" in said.kind
        return worth.total >= said.total if said.kind == "pile-is-at-least" else worth.total <= said.total

    named = said.pile.facts["bet"], said.pile.facts["shown"], said.pile.kind == "pile-of-one-card"
    meant = [ways for pile, ways in at.rivals if (pile.bet, shown(pile), pile.cards == (None,)) == named]
    likely = said.chance > {"pile-may-bluff": 0.33, "pile-is-bluffing": 0.9}.get(said.kind, 0.5)
    return likely and any(about(at, said.chance, sum(ways[each] for each in filter(fits, ways))) for ways in meant)


@checks("dealer-has-nothing-to-lose")
def _(at, said):
    return at.behind == 1 and all(pile.covered is None for pile, _ in at.rivals) and at.busting() != tuple(at.next)


@checks("amble-shows")
def _(at, said):
    return any(pile.status is Status.AMBLE and pile.bet == said.bet for pile, _ in at.rivals)


@checks("sette-method-says", "sette-method-fails")
def _(at, said):
    line, fails = NUMBERED[said.number - 1], grade(at.advice, said.move).is_fault
    cited = said.rule.kind == f"sette-line-{line.name}" and line.action is said.move.action
    return cited and said.move == sette.taught(at.view) and fails == (said.kind == "sette-method-fails")
