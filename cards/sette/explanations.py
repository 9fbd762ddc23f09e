"""Why a card, a pile or a result is what it is, by the rules."""

from fractions import Fraction

from cards.reasons import Reason, because
from cards.sette.diagram import Someone, Who
from cards.sette.engine.counting import Kind
from cards.sette.engine.deck import FIGURE, HALVES, WILD, Card
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.public_state import PublicState
from cards.sette.engine.rules import CASA_FERRI, Rules
from cards.sette.engine.settling import PAYS, beats, counters_won


def what_it_counts(card: Card, rules: Rules = CASA_FERRI) -> Reason:
    wild = "traditional-matta-is-wild" if rules.traditional_matta else "matta-is-wild"
    kind = {FIGURE: "figure-is-a-half", WILD: wild}.get(card.value, "card-is-its-number")
    return because(kind, card=card, total=Fraction(HALVES[card.value], 2))


def adding_up(pile: Pile, rules: Rules) -> tuple[Reason, ...]:
    """The sum, after whatever is special in it."""
    matta, worth = pile.count.matta_as(rules), pile.worth(rules)
    parts = [Fraction(matta if card.value == WILD else HALVES[card.value], 2) for card in pile.known]
    told = [because("matta-counts", total=Fraction(matta, 2))] * pile.count.matta
    if pile.ace_as_figure:
        parts[0] = Fraction(1, 2)
        told.append(because("ace-counts-a-half"))
    if worth.kind is Kind.DOUBLE_SEVEN:
        return (because("is-double-seven"),)
    if len(parts) == 1:
        return (what_it_counts(pile.known[0], rules), *told)
    told.append(because("sum-is", parts=tuple(parts), total=worth.total))
    return (*told, *([] if worth.kind is Kind.ORDINARY else [because(f"is-{worth.kind}")]))


def settling(pile: Pile, dealers: Pile, rules: Rules) -> tuple[Reason, ...]:
    """Who wins, and then how many bets."""
    own, dealer = pile.worth(rules), dealers.worth(rules)
    counters, totals = abs(counters_won(pile, dealer, rules)), {"own": own.total, "dealer": dealer.total}
    if pile.status is Status.SAT_OUT:
        return (because("sat-out"),)
    if pile.status is Status.BUST:
        return (because("declared-bust-loses", count=counters),)
    if own.kind is Kind.BUST:
        who = because("bluff-works" if dealer.kind is Kind.BUST else "bluff-fails", **totals)
    elif dealer.kind is Kind.BUST:
        who = because("dealer-is-bust", **totals)
    elif beats(own, dealer, rules):
        who = because("pile-is-higher" if own.halves > dealer.halves else "amble-outranks", **totals)
    elif own.halves < dealer.halves:
        who = because("dealer-is-higher", **totals)
    elif rules.amble_outranks:  # At this table the dealer does not win every tie.
        who = because("dealer-wins-this-tie", **totals)
    else:
        who = because("dealer-ties-amble" if own.kind.is_amble else "dealer-wins-ties", **totals)
    if beats(own, dealer, rules):
        return who, because(f"{own.kind}-wins", count=counters)
    if counters > pile.bet * PAYS[own.kind]:
        return who, because(f"dealers-{dealer.kind}-collects", count=counters)
    return who, because("amble-loses" if own.kind.is_amble else f"{own.kind}-loses", count=counters)


def result_of(end: PublicState, seat: int, who: Who) -> Reason:
    """What a seat won in a finished round."""
    assert end.payouts
    won = end.payouts[seat]
    kind = "round-won" if won > 0 else "round-lost" if won else "round-even"
    return because(kind if who is Someone.YOU else f"their-{kind}", who=who, count=abs(won))
