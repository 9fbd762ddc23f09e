"""Exercises on choosing trump (E2): what the rules allow, and what the advisor would do."""

from dataclasses import replace

from cards.chance import Chance, Seed
from cards.errors import IllegalMove, ImpossiblePosition
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bidding import DEALERS_FIRST_TURN, LAST_TURN, TURNS_IN_A_ROUND
from cards.euchre.engine.bowers import is_bower, suit_in_play
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import SUITS, Card, Cards
from cards.euchre.engine.moves import PASS, Bid
from cards.euchre.engine.public_state import Phase
from cards.euchre.engine.seats import Place
from cards.euchre.engine.view import View
from cards.euchre.exercises.clear import Losses, find_clear, right_moves
from cards.euchre.exercises.decisions import decision
from cards.euchre.exercises.positions import PlaceName, deal_around, find, place_or_any
from cards.euchre.players import book_player
from cards.exercise import Answering, Choice, Exercise, RulesKey
from cards.reasons import Reason, because


def what_may_you_say(passes: int | None = None, *, seed: Seed = None) -> Exercise:
    """Pick every bid that the rules allow after so many passes, 0 to 7.

    >>> euchre.what_may_you_say(passes=1)
    """
    chance = Chance(seed)
    passes = chance.pick((*range(LAST_TURN), LAST_TURN, LAST_TURN)) if passes is None else passes
    if passes not in range(LAST_TURN + 1):
        raise ImpossiblePosition(because("no-such-pass-count", text=repr(passes)))
    deal = Deal.from_seed(chance.seed(), dealer=(3 - passes) % 4).after_all([PASS] * passes)
    choices = _things_to_say(passes, deal.upcard)
    faults: dict[Choice, Reason] = {}
    for bid in choices:
        try:
            deal.after(bid)
            faults[bid] = because("may-also-say", bid=bid)
        except IllegalMove as refusal:
            faults[bid] = refusal.reason
    legal = tuple(bid for bid in choices if bid in deal.legal_moves())
    if passes < TURNS_IN_A_ROUND:
        rule = "round-one-dealer-rule" if passes == DEALERS_FIRST_TURN else "round-one-rule"
    else:
        rule = "round-two-rule" if PASS in legal else "stuck-rule"
    return Exercise(
        skill="calling rules",
        position=Diagram.of(deal.view(0)),
        question=because("ask-bids-one" if passes < TURNS_IN_A_ROUND else "ask-bids-two", upcard=deal.upcard),
        choices=choices,
        answering=Answering.ALL,
        key=RulesKey(legal, (because(rule, suit=deal.upcard.suit),), faults),
        hint=because("hint-last-turn" if passes == LAST_TURN else "hint-rounds"),
    )


def _things_to_say(turn: int, upcard: Card) -> tuple[Bid, ...]:
    """Return a pass and a bid in each suit, legal or not, worded as a player would say them at that turn."""
    if turn >= TURNS_IN_A_ROUND:
        return tuple(Bid(suit, turn=turn) for suit in (None, *SUITS))
    # A bid with no turn names its suit. With a turn in round one, all four would read "Order it up".
    other_suits = (Bid(suit) for suit in SUITS if suit != upcard.suit)
    return Bid(turn=turn), Bid(upcard.suit, turn=turn), *other_suits


def who_takes_the_upcard(*, alone: bool | None = None, seed: Seed = None) -> Exercise:
    """Say where the upcard goes after an order; with `alone`, the dealer's partner has ordered it up alone.

    >>> euchre.who_takes_the_upcard(alone=False)
    """
    chance = Chance(seed)
    alone = chance.happens(0.25) if alone is None else alone
    before = Deal.from_seed(chance.seed()).after_all([PASS] * (1 if alone else chance.below(3)))
    deal = before.after(Bid(before.upcard.suit, alone))
    solved = Diagram.of(deal.view(0))
    nobody = because("nobody")
    answer = solved.dealer if deal.upcard_taken else nobody
    explanation = because("dealer-takes-upcard" if deal.upcard_taken else "upcard-stays", upcard=deal.upcard)
    faults: dict[Choice, Reason] = {place: because("is-not-the-dealer", who=place) for place in Place}
    faults |= {solved.maker: because("maker-does-not-take"), solved.dealer: explanation, nobody: explanation}
    shown = replace(Diagram.of(before.view(0)), bids=solved.bids, maker=solved.maker, alone=alone, turn=None)
    return Exercise(
        skill="calling rules",
        position=replace(shown, hand=(), held={}, trump=solved.trump),
        question=because("ask-taker-alone" if alone else "ask-taker", who=solved.maker, upcard=deal.upcard),
        choices=(*Place, nobody),
        key=RulesKey((answer,), (explanation,), faults),
        hint=because("hint-dealer-chip" if alone else "hint-find-the-dealer"),
    )


def make_the_call(
    hand: Cards | None = None,
    *,
    upcard: Card | str | None = None,
    dealer: PlaceName | None = None,
    round: int | None = None,
    seed: Seed = None,
) -> Exercise:
    """Call or pass, in round 1 or 2, after the others have passed. The advisor grades the choice.

    >>> euchre.make_the_call("JH AH 9H AS TC", upcard="KH", dealer="partner")
    """
    chance = Chance(seed)
    if round not in (None, 1, 2):
        raise ImpossiblePosition(because("no-such-round", text=repr(round)))
    if hand is None and upcard is None:
        round = round or chance.pick((1, 1, 2))
        phase = Phase.SECOND_ROUND if round == 2 else Phase.FIRST_ROUND
        dealer_seat = None if dealer is None else place_or_any(dealer, chance).value
        should_call = chance.happens(0.5) or (phase is Phase.SECOND_ROUND and dealer_seat == 0)

        def wanted(deal: Deal) -> bool:
            our_turn = deal.turn == 0 and deal.phase is phase and dealer_seat in (None, deal.dealer)
            return our_turn and (book_player.choose(deal.view(0)) != PASS) == should_call

        return decision(find(chance, wanted).view(0), chance.seed())
    deal = _dealt(hand, upcard, place_or_any(dealer, chance), chance)
    passes = (3 - deal.dealer) % 4 + (TURNS_IN_A_ROUND if round == 2 else 0)
    return decision(deal.after_all([PASS] * passes).view(0), chance.seed())


def by_the_first_rule(view: View) -> tuple[Bid, ...]:
    """Return the bids that follow the beginner's rule: call with three trump including a bower, or else pass.

    The dealer counts the upcard in round one. The result is empty for a stuck dealer who has no such suit.
    """
    cards = view.hand
    if view.phase is Phase.FIRST_ROUND and view.seat == view.dealer:
        cards = (*cards, view.upcard)
    legal = view.legal_moves()
    calls = []
    for suit in SUITS:
        trump = [card for card in cards if suit_in_play(card, suit) == suit]
        if Bid(suit) in legal and len(trump) >= 3 and any(is_bower(card, suit) for card in trump):
            calls.append(Bid(suit))
    if calls or PASS not in legal:
        return tuple(calls)
    return (PASS,)


def another_call(seed: int, /, hand: Cards | None = None, **position: object) -> Exercise:
    """Make the exercise that follows `make_the_call`, given the first one's arguments.

    After a hand that a lesson chose, the beginner's rule always gives a right answer. Otherwise any position may come.
    """
    if hand is None:
        return make_the_call(seed=seed)
    chance = Chance(seed)
    should_pass = chance.happens(0.5)

    def rule_is_right(view: View, losses: Losses) -> bool:
        bids = by_the_first_rule(view) if view.trump is None else ()
        return bool(bids) and (bids == (PASS,)) == should_pass and set(bids) <= set(right_moves(losses))

    found = find_clear(chance, Phase.SECOND_ROUND, rule_is_right)
    assert found
    return decision(found.deal.view(0), None, advice=found.advice)


def choose_the_discard(hand: Cards | None = None, *, upcard: Card | str | None = None, seed: Seed = None) -> Exercise:
    """Discard as the dealer, after taking the upcard. The advisor grades the choice.

    >>> euchre.choose_the_discard("JC AC AH TH 9D", upcard="TC")
    """
    chance = Chance(seed)
    if hand is None and upcard is None:
        deal = find(chance, lambda deal: deal.phase is Phase.DISCARD and deal.dealer == 0)
    else:
        deal = _dealt(hand, upcard, Place.YOU, chance)
        deal = deal.after_all([PASS, PASS, PASS, Bid(deal.upcard.suit)])
    return decision(deal.view(0), chance.seed())


def another_discard(seed: int, /, hand: Cards | None = None, **position: object) -> Exercise:
    """Make the exercise that follows `choose_the_discard`. Its answer is clear, and the same at any ordinary table."""
    found = find_clear(Chance(seed), Phase.DISCARD, lambda view, losses: view.phase is Phase.DISCARD)
    assert found
    return decision(found.deal.view(0), None, advice=found.advice)


def _dealt(hand: Cards | None, upcard: Card | str | None, dealer: Place, chance: Chance) -> Deal:
    if hand is None or upcard is None:
        raise ImpossiblePosition(because("needs-hand-and-upcard"))
    return deal_around(hand, upcard, dealer, chance)
