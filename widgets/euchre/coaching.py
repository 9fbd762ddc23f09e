"""What the coach says after a mistake, and after a deal."""

from dataclasses import replace

from cards.euchre import Deal, Phase
from cards.euchre.bowers import sort_hand
from cards.euchre.diagram import Diagram
from cards.euchre.review import Decision, Review
from cards.euchre.seats import SEATS, Place
from cards.exercise import cost_of
from cards.reasons import Reason, because
from cardschool.words import names
from cardschool.words.language import _
from widgets import markup


def fault(decision: Decision) -> tuple[list[Reason], str, str]:
    """Reasons, a heading and more, as `Panel.tell` takes them: what the move cost, and why another was better."""
    own, best = decision.option, decision.advice.options[0]
    better = [because("better-was", move=best.move), *(reason for reason in best.reasons if reason not in own.reasons)]
    more = markup.paragraph(better) + markup.option_bars(decision.advice, decision.move)
    return [*own.reasons, cost_of(decision.advice, decision.move)], names.name(decision.grade) + ".", more


def verdict(review: Review | None) -> str:
    """HTML: the costliest decision, and the result split into cards, skill and luck."""
    if review is None:
        return markup.paragraph([because("no-decisions")])
    told = [because("no-faults")]
    if worst := review.costliest:
        kind = (
            "costliest-play"
            if worst.view.phase is Phase.PLAY
            else "costliest-discard"
            if worst.view.contract
            else "costliest-bid"
        )
        best = worst.advice.options[0]
        facts = {"move": worst.move, "best": best.move, "loss": worst.option.loss, "trick": len(worst.view.tricks) + 1}
        told = [because(kind, **facts), best.reasons[0]]
    parts = {_("Your cards"): review.worth, _("Your play"): -review.given_up, _("Luck"): review.luck}
    return markup.paragraph(told) + markup.point_bars(
        _("What made the result"), parts | {_("Result"): review.result}, _("Result")
    )


def all_hands(deal: Deal, table: Diagram) -> Diagram:
    """The four hands of a finished deal, as they stood at the first lead."""
    hands = {}
    for seat in SEATS:
        played = [play.card for play in deal.plays if play.seat == seat]
        hands[Place.of(seat)] = sort_hand(played or deal.dealt[seat], deal.trump)
    return replace(table, open_hands=hands, winner=None, kitty=False, bids={})


def last_trick(table: Diagram) -> str:
    plays = [
        (table.names.get(place) or names.label(place), names.name(card), place is table.winner)
        for place, card in table.trick
    ]
    return markup.small_cards(_("The last trick"), plays)
