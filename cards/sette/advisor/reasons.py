"""Why a move is worth what it is: the chance of busting, the cards that help, and what the dealer needs."""

from collections.abc import Callable, Iterator, Mapping

from cards.reasons import Reason, because
from cards.sette.advisor.shoe import Shoe
from cards.sette.counting import Kind, Worth
from cards.sette.dealers import BUST, ENDINGS, Array
from cards.sette.deck import FIGURE, VALUES, WILD
from cards.sette.moves import Action, Move
from cards.sette.piles import Pile, Status
from cards.sette.reading import Showing
from cards.sette.settling import PAYS, beats
from cards.sette.view import View


def for_player(view: View, move: Move, points: Mapping[Move, float], dealer: Array) -> Iterator[Reason]:
    """`dealer` has the chance of each of the dealer's endings, if this pile were to stop now."""
    pile, rules = view.pile, view.rules
    worth, dealer_busts = pile.worth(rules), float(dealer[BUST])
    wins = float(sum(chance for end, chance in zip(ENDINGS, dealer, strict=True) if beats(worth, end, rules)))
    least_bet = points.get(Move(Action.BET, rules.min_bet), 0.0) / rules.min_bet
    match move.action:
        case Action.BET | Action.SIT_OUT | Action.SWAP:
            yield because(
                "first-card-gains" if least_bet > 0 else "first-card-loses", card=pile.known[0], share=abs(least_bet)
            )
            if move.action is Action.SIT_OUT:
                yield because("sitting-out-is-free")
            elif move.action is Action.SWAP:
                yield because("swap-gets-a-new-card")
            elif rules.min_bet < rules.max_bet:
                yield because("bet-high" if least_bet > 0 else "bet-low")
        case Action.PILE:
            yield because("piles-are-alike")
        case Action.BUST:
            yield because("declaring-costs-one", total=worth.total)
        case Action.AMBLE:
            yield because("amble-odds", count=PAYS[worth.kind], chance=wins)
        case Action.STAND if worth.kind is Kind.BUST:
            yield because("bluff-odds", chance=dealer_busts)
        case Action.STAND:
            yield because("dealer-needs", total=worth.total, reaches=1 - wins, busts=dealer_busts)
        case Action.SPLIT:
            yield because("split-odds", chance=_chance(view, lambda value: value in (7, WILD)))
        case Action.ACE_FIGURE:
            yield because("ace-figure-odds", chance=_chance(view, lambda value: value in (7, WILD)))
        case _:
            yield from _drawing(view)
            if move.action is Action.HIT_COVERED and pile.covered is not None:
                yield because("covered-draw-shows", card=pile.cards[pile.covered])


def for_dealer(view: View, move: Move, beliefs: list[tuple[Pile, Array]]) -> Iterator[Reason]:
    """`beliefs` has each pile with a covered card, and the chance of each value for it."""
    rules, own = view.rules, view.pile.worth(view.rules)
    if move.action is Action.SWAP:
        yield because("swap-gets-a-new-card")
    if move.action is Action.HIT:
        yield from _drawing(view)
    shown = [pile for piles in view.piles[:-1] for pile in piles if pile.status is Status.AMBLE]
    held = sum(pile.bet for pile in shown if not beats(pile.worth(rules), own, rules)) + sum(
        pile.bet * chances[value]
        for pile, chances in beliefs
        for value in VALUES
        if not beats(Showing.of(pile).worth(value, rules), own, rules)
    )
    at_stake = sum(pile.bet for pile in (*shown, *(pile for pile, _ in beliefs)))
    if len(beliefs) == 1 and not shown:
        yield because("dealer-holds-one", total=own.total, chance=float(held / at_stake))
    else:
        yield because("dealer-holds-many", total=own.total, share=float(held / (at_stake or 1)))


def _chance(view: View, wanted: Callable[[int], bool]) -> float:
    return float(sum(chance for value, chance, _ in Shoe.of(view).draws(0) if wanted(value)))


def _drawing(view: View) -> Iterator[Reason]:
    pile, rules = view.pile, view.rules
    made: dict[int, Worth] = {value: pile.count.plus(value).worth(rules, pile.split) for value in VALUES}
    busts = _chance(view, lambda value: made[value].kind is Kind.BUST)
    total = pile.worth(rules).total
    yield because("bust-odds", total=total, chance=busts) if busts else because("cannot-bust", total=total)
    highest = max((value for value in range(WILD) if made[value].kind in (Kind.ORDINARY, Kind.AMBLE)), default=None)
    if busts and highest is not None:
        yield because({FIGURE: "figures-help", 1: "aces-help"}.get(highest, "low-cards-help"), highest=highest)
    if amble := _chance(view, lambda value: made[value].kind.is_amble):
        yield because("amble-chance", chance=amble)
