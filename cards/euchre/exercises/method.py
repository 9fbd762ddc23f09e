"""Exercises on the method: counting a hand, using its lines, and what the score changes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cards.advice import Advice
from cards.chance import Chance, Seed
from cards.errors import ImpossiblePosition
from cards.euchre.analysis.partial_view import view_from
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bidding import TURNS_IN_A_ROUND
from cards.euchre.engine.bowers import left_bower, of_suit
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card, Cards, Rank, Suit
from cards.euchre.engine.moves import PASS, Move
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.scoring import Score, check_score
from cards.euchre.engine.seats import Place, left_of
from cards.euchre.engine.view import View
from cards.euchre.exercises import drills, strategy
from cards.euchre.exercises.clear import Losses, find_clear, right_moves
from cards.euchre.exercises.decisions import decision, skill_in
from cards.euchre.exercises.positions import PlaceName, given_cards, place_or_any
from cards.euchre.method import cited, count, taught
from cards.euchre.method.count import POINTS, Asset, Tally
from cards.euchre.method.play import deciding
from cards.exercise import Choice, Exercise, RulesKey
from cards.reasons import Reason, because

_TOTALS_ON_OFFER = 6
_WORTH_COUNTING = 8
"""The lowest count that a randomly dealt hand may have."""


def after_passes(hand: Cards, upcard: Card | str, dealer: Place, round: int) -> View:
    """Return the learner's view at their turn to bid in round 1 or 2, after everyone before them has passed."""
    if round not in (1, 2):
        raise ImpossiblePosition(because("no-such-round", text=repr(round)))
    passes = (3 - dealer.value) % 4 + TURNS_IN_A_ROUND * (round - 1)
    return view_from(given_cards(hand, HAND_SIZE, HAND_SIZE), upcard, 0, dealer.value, [PASS] * passes)


def count_the_hand(
    hand: Cards | None = None,
    *,
    upcard: Card | str | None = None,
    dealer: PlaceName | None = None,
    round: int | None = None,
    seed: Seed = None,
) -> Exercise:
    """Give the method's count of a hand: in the upcard's suit in round 1, and in its best suit in round 2.

    >>> euchre.count_the_hand("AS TS TH JC QD", upcard="9S", dealer="partner", round=1)
    """
    chance = Chance(seed)
    place = place_or_any(dealer, chance)
    if round is None:
        round = chance.pick((1, 2))
    if hand is not None and upcard is not None:
        view = after_passes(hand, upcard, place, round)
    elif hand is None and upcard is None:
        decks = iter(lambda: chance.shuffled(DECK), None)
        views = (after_passes(deck[:HAND_SIZE], deck[-1], place, round) for deck in decks)
        view = next(view for view in views if count.tallies(view)[0].total >= _WORTH_COUNTING)
    else:
        raise ImpossiblePosition(because("needs-hand-and-upcard"))
    tally = count.tallies(view)[0]
    least = max(0, tally.total - chance.below(_TOTALS_ON_OFFER))
    choices = tuple(range(least, least + _TOTALS_ON_OFFER))
    faults: dict[Choice, Reason] = {
        total: _explain_miscount(view, tally, total) for total in choices if total != tally.total
    }
    if tally.discard:
        kind = "ask-count-as-dealer"
    elif round == 1:
        kind = "ask-count"
    else:
        kind = "ask-count-two"
    return Exercise(
        skill="counting a hand",
        position=Diagram.of(view),
        question=because(kind, suit=tally.trump, upcard=view.upcard),
        choices=choices,
        key=RulesKey((tally.total,), (*added_up(tally), cited(view)[1]), faults),
        hint=because("hint-count", **{str(asset): points for asset, points in POINTS.items()}),
    )


def added_up(tally: Tally) -> Iterator[Reason]:
    """Yield the sentences that add up a hand's count, item by item."""
    if tally.discard:
        yield because("count-after-discard", card=tally.discard)
    if cards := {what: POINTS[asset] for asset, what in tally.items if isinstance(what, Card)}:
        yield because("count-cards", cards=tuple(cards), parts=tuple(cards.values()), count=len(cards))
    for asset, what in tally.items:
        if not isinstance(what, Card):
            yield _explain_item(tally, asset, what)


def _explain_item(tally: Tally, asset: Asset, what: Card | Suit) -> Reason:
    """Say what one item counts. A void in the left bower's printed suit is explained, since that jack is in view."""
    left = left_bower(tally.trump)
    hidden = asset is Asset.VOID and what == left.suit and (Asset.LEFT, left) in tally.items
    return because("count-void-but-left" if hidden else f"count-{asset}", what=what, points=POINTS[asset], left=left)


def _explain_miscount(view: View, tally: Tally, total: int) -> Reason:
    """Explain a wrong total.

    If it is too low, point to the item nearest in size to what is missing. If it is too high, point to something that
    counts for nothing.
    """
    if total < tally.total:
        asset, what = min(reversed(tally.items), key=lambda item: abs(tally.total - total - POINTS[item[0]]))
        return because("count-too-low", note=_explain_item(tally, asset, what))
    counted = {what for _, what in tally.items}
    if tally.discard:
        note = because("count-after-discard", card=tally.discard)
    elif tally.trump == view.upcard.suit:
        note = because("count-not-the-upcard", upcard=view.upcard)
    elif tally.trump == view.upcard.suit.same_colour and (Asset.NEXT, tally.trump) not in tally.items:
        note = because("count-not-next")
    elif idle := tuple(card for card in view.hand if card not in counted):
        note = because("count-nothing", cards=idle, count=len(idle))
    else:
        note = because("count-plain-trumps", points=POINTS[Asset.TRUMP])
    return because("count-too-high", note=note)


def use_the_method(
    hand: Cards, *, upcard: Card | str, dealer: PlaceName, moves: str = "", seed: Seed = None
) -> Exercise:
    """Choose a call, a discard or a card. The advisor grades it, and the method is the hint.

    >>> euchre.use_the_method("JS 9S JH AC QD", upcard="KS", dealer="west", moves="pass pass")
    """
    return _with_hint(strategy.given(hand, upcard, dealer, moves), strategy.ADVICE_SEED)


def another(seed: int, /, hand: Cards, **position: Any) -> Exercise:
    """Build the exercise that follows `use_the_method`, given the first one's arguments.

    It is a clear position that the same line of the method decides, and decides well. Where those are rare, it is the
    first position in other suits.
    """
    model = strategy.given(hand, position["upcard"], position["dealer"], position.get("moves", ""))

    def alike(view: View, losses: Losses) -> bool:
        return _deciding_line(view) == _deciding_line(model) and taught(view) in right_moves(losses)

    chance = Chance(seed)
    last = model.phase if model.trump else Phase.SECOND_ROUND
    if found := find_clear(chance, last, alike, most=strategy.LONGEST_SEARCH):
        return _with_hint(found.deal.view(0), None, found.advice)
    return _with_hint(strategy.in_other_suits(model, chance), chance.seed())


def _deciding_line(view: View) -> object:
    """Return a value that is equal for two positions when the same line of the method decides both."""
    if view.trump:
        return deciding(view)[0].line_for(view)
    return skill_in(view), cited(view)[1].kind == "method-waits"


def _with_hint(view: View, seed: Seed, advice: Advice[Move] | None = None) -> Exercise:
    return replace(decision(view, seed, advice=advice), hint=_hint(view))


def _hint(view: View) -> Reason:
    if _could_void_next_for_partner(view):
        return because("hint-void-in-next")
    if view.trump:
        return because("hint-method-rule", rule=deciding(view)[0].line_for(view))
    if cited(view)[1].kind == "method-waits":
        return because("hint-method-waits")
    needed, alone = count.to_call(len(view.bids)), count.to_go_alone(len(view.bids))
    if needed >= alone:
        return because("hint-method-alone", alone=alone)
    if PASS in view.legal_moves():
        return because("hint-method-call", needed=needed, alone=alone)
    return because("hint-method-stuck", alone=alone)


def _could_void_next_for_partner(view: View) -> bool:
    """Say whether this is the exception that the lesson on the discard teaches, where the method keeps next."""
    contract = view.contract
    if view.phase is not Phase.DISCARD or not contract or not contract.alone or left_of(contract.maker) != view.seat:
        return False
    held = of_suit(view.hand, contract.trump.same_colour, contract.trump)
    return len(held) == 1 and held[0].rank != Rank.ACE and held[0] != taught(view)


def call_by_the_score(
    hand: Cards, *, upcard: Card | str, dealer: PlaceName, score: Score, round: int = 1, seed: Seed = None
) -> Exercise:
    """Call or pass in a game to 10. `score` has the learner's team first. It is graded by the chance to win.

    >>> euchre.call_by_the_score("QS JS AH KH QH", upcard="AS", dealer="you", score=(8, 5))
    """
    check_score(score, 10)
    view = after_passes(hand, upcard, place_or_any(dealer, Chance(seed)), round)
    return replace(decision(view, strategy.ADVICE_SEED, score), skill="calling by the score")


def another_score(seed: int, /, *arguments: Any, **position: Any) -> Exercise:
    """Build the exercise that follows `call_by_the_score`. It ignores the first one's arguments."""
    return replace(drills.drill("calling by the score", 2, seed=seed), level=1)
