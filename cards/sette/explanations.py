"""Explains by the rules what a card counts, what a pile adds up to, and who wins."""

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
    """Return the reason that says how much one card counts."""
    wild = "traditional-matta-is-wild" if rules.traditional_matta else "matta-is-wild"
    kind = {FIGURE: "figure-is-a-half", WILD: wild}.get(card.value, "card-is-its-number")
    return because(kind, card=card, total=Fraction(HALVES[card.value], 2))


def adding_up(pile: Pile, rules: Rules) -> tuple[Reason, ...]:
    """Return the reasons that add up a pile, including anything special, such as what the matta counts."""
    matta = pile.count.matta_as(rules)
    worth = pile.worth(rules)
    parts = [Fraction(matta if card.value == WILD else HALVES[card.value], 2) for card in pile.known]
    reasons = []
    if pile.count.matta:
        reasons.append(because("matta-counts", total=Fraction(matta, 2)))
    if pile.ace_as_figure:
        parts[0] = Fraction(1, 2)
        reasons.append(because("ace-counts-a-half"))
    if worth.kind is Kind.DOUBLE_SEVEN:
        return (because("is-double-seven"),)
    if len(parts) == 1:
        return (what_it_counts(pile.known[0], rules), *reasons)
    reasons.append(because("sum-is", parts=tuple(parts), total=worth.total))
    if worth.kind is not Kind.ORDINARY:
        reasons.append(because(f"is-{worth.kind}"))
    return tuple(reasons)


def settling(pile: Pile, dealers: Pile, rules: Rules) -> tuple[Reason, ...]:
    """Return the reasons that say who wins between a pile and the dealer's, and then how much."""
    player, dealer = pile.worth(rules), dealers.worth(rules)
    counters = abs(counters_won(pile, dealer, rules))
    totals = {"own": player.total, "dealer": dealer.total}
    if pile.status is Status.SAT_OUT:
        return (because("sat-out"),)
    if pile.status is Status.BUST:
        return (because("declared-bust-loses", count=counters),)
    if player.kind is Kind.BUST:
        winner = because("bluff-works" if dealer.kind is Kind.BUST else "bluff-fails", **totals)
    elif dealer.kind is Kind.BUST:
        winner = because("dealer-is-bust", **totals)
    elif beats(player, dealer, rules):
        winner = because("pile-is-higher" if player.halves > dealer.halves else "amble-outranks", **totals)
    elif player.halves < dealer.halves:
        winner = because("dealer-is-higher", **totals)
    elif rules.amble_outranks:  # At this table the dealer does not win every tie.
        winner = because("dealer-wins-this-tie", **totals)
    else:
        winner = because("dealer-ties-amble" if player.kind.is_amble else "dealer-wins-ties", **totals)
    if beats(player, dealer, rules):
        return winner, because(f"{player.kind}-wins", count=counters)
    if counters > pile.bet * PAYS[player.kind]:
        return winner, because(f"dealers-{dealer.kind}-collects", count=counters)
    return winner, because("amble-loses" if player.kind.is_amble else f"{player.kind}-loses", count=counters)


def result_of(end: PublicState, seat: int, who: Who) -> Reason:
    """Return the reason that says what a seat won or lost in a finished round."""
    assert end.payouts
    won = end.payouts[seat]
    if won > 0:
        kind = "round-won"
    elif won < 0:
        kind = "round-lost"
    else:
        kind = "round-even"
    return because(kind if who is Someone.YOU else f"their-{kind}", who=who, count=abs(won))
