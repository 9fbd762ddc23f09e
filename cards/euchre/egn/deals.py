"""Reads one deal of an EGN record, replaying it with the engine as far as its first error."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cards.errors import BadNotation, Refusal
from cards.euchre.analysis.reconstruction import Account, Farm, reconstruct, up_to_the_fault
from cards.euchre.egn import condensed, fields
from cards.euchre.egn.fields import NotPlayed, card_from, checked, field, not_played
from cards.euchre.engine.deck import DECK, Card, Suit, read_suit
from cards.euchre.engine.farmers_hand import EXCHANGED, LOW
from cards.euchre.engine.moves import DEFEND, PASS, Bid
from cards.euchre.engine.rules import Rules
from cards.euchre.engine.seats import SEATS, check_seat, left_of
from cards.reasons import because
from cards.transcript import Entry

_LONGEST_LIST = 16


def read_deal(deal: Any, rules: Rules) -> Entry:
    """Read one deal of a record, in either its usual or its condensed form.

    This raises only `NotPlayed`. Anything else that is wrong becomes the entry's `fault`.
    """
    account, fault = None, None
    try:
        deal = condensed.expanded(deal) if isinstance(deal, str) else deal
        for longer in _accounts(deal, rules):
            account = longer
    except NotPlayed:
        raise
    except Refusal as refusal:
        fault = refusal.reason
    if account is None:
        stand_in = reconstruct(Account(dealer=0, upcard=DECK[0], rules=rules)).state
        return Entry(stand_in, unknown=frozenset(DECK), fault=fault, legible=False)
    entry = up_to_the_fault(account, fault)
    bidding, play = fields.phase_of(deal, fields.BIDDING), fields.phase_of(deal, fields.PLAY)

    stated_leader = fields.whole(play.get("initialLead"))
    if account.plays and stated_leader is not None:
        opening = up_to_the_fault(replace(account, plays=account.plays[:1], hands=((),) * len(SEATS))).state
        if opening.plays and stated_leader not in (opening.plays[0].seat, *opening.contract.absent):
            wrong_lead = because("egn-wrong-lead", said=stated_leader, seat=opening.plays[0].seat)
            entry = up_to_the_fault(replace(account, plays=()), wrong_lead)

    state = entry.state
    first_bid = 1 if state.exchange else 0
    bid_steps = range(first_bid, first_bid + len(state.bids))
    play_steps = range(len(state.moves) - len(state.plays), len(state.moves))
    comments = (
        *_comments(bidding.get(fields.CALL_COMMENTS), bid_steps),
        *_comments(play.get(fields.PLAY_COMMENTS), play_steps),
    )
    return replace(entry, comments=comments)


def _accounts(deal: Any, rules: Rules) -> Iterator[Account]:
    """Yield ever longer accounts of the deal, so that the caller has the last good one if the notation is wrong."""
    bidding, play = fields.phase_of(deal, fields.BIDDING), fields.phase_of(deal, fields.PLAY)
    defender = _defender(bidding)
    if _defender(play) is not None or (defender is not None and not rules.defend_alone):
        raise not_played("defend_alone")
    if play.get("cardExchanges") or (bidding.get("cardExchanges") and not rules.farmers_hand):
        raise not_played("cardExchanges")
    start = field(deal, "initialState", dict)
    if (upcard := card_from(field(start, "upCard", str))) is None:
        raise BadNotation(because("egn-field-missing", name="upCard"))
    account = Account(dealer=check_seat(field(start, "dealer", int)), upcard=upcard, rules=rules)
    yield account
    if len(_list_field(deal, "phases")) != bool(bidding) + bool(play):
        raise BadNotation(because("egn-field-wrong", name="phases"))
    for phase, seat in ((bidding, "aloneDefender"), (play, "initialLead")):
        checked(phase.get(seat) or 0, seat, int)
    alone = field(bidding, "isAlone", bool, False) or field(play, "isAlone", bool, False)
    farm = _farm(_list_field(bidding, "cardExchanges"))
    account = replace(account, hands=_hands(start, None, farm), farm=farm)
    yield account
    for number, call in enumerate(_list_field(bidding, "calls"), 1):
        account = replace(account, bids=(*account.bids, _bid(number, call, upcard, alone)))
        yield account
    trump = next((bid.suit for bid in account.bids if bid.suit), None)
    if trump and alone and rules.defend_alone:
        for answer in _answers(left_of(account.dealer, len(account.bids)), defender):
            account = replace(account, bids=(*account.bids, answer))
            yield account
    discard = card_from(field(bidding, "discard", str, ""), trump)
    account = replace(account, hands=_hands(start, trump, farm), discard=discard)
    yield account
    sitting_out = alone + (DEFEND in account.bids)
    for card in _plays(_list_field(play, "tricks"), trump, sitting_out):
        account = replace(account, plays=(*account.plays, card))
        yield account


def _list_field(parent: Any, name: str) -> list[Any]:
    return _checked_list(field(parent, name, list, []), name)


def _checked_list(items: Any, name: str) -> list[Any]:
    if len(found := checked(items, name, list)) > _LONGEST_LIST:
        raise BadNotation(because("egn-field-wrong", name=name))
    return found


def _defender(phase: dict[str, Any]) -> int | None:
    seat = fields.whole(phase.get("aloneDefender"))
    return seat if seat is not None and seat >= 0 else None


def _answers(maker: int, defender: int | None) -> tuple[Bid, ...]:
    """Return the defenders' answers to a lone maker that leave this seat, or nobody, defending alone."""
    answers = {None: (PASS, PASS), left_of(maker): (DEFEND,), left_of(maker, 3): (PASS, DEFEND)}
    if defender not in answers:
        raise BadNotation(because("egn-field-wrong", name="aloneDefender"))
    return answers[defender]


def _farm(exchanges: list[Any]) -> Farm | None:
    """Read a farmer's exchange from `cardExchanges`.

    Cards may only go between one seat and the kitty. The kitty is any number past the seats, or no sender at all.
    """
    seats: set[int] = set()
    buried: list[Card] = []
    drawn: list[Card] = []
    for exchange in exchanges:
        sender, receiver = field(exchange, "sender", int, fields.KITTY), field(exchange, "receiver", int)
        seats |= {sender, receiver}.intersection(SEATS)
        if (sender in SEATS) == (receiver in SEATS) or len(seats) > 1:
            raise not_played("cardExchanges")
        pile = buried if sender in SEATS else drawn
        pile.extend(filter(None, map(card_from, _list_field(exchange, "cards"))))
    return Farm(seats.pop(), tuple(buried), tuple(drawn)) if seats else None


def _hands(start: Any, trump: Suit | None, farm: Farm | None) -> tuple[tuple[Card, ...], ...]:
    """Read the known cards of each hand, as they are after any exchange."""
    listed = (_checked_list(hand, "playerCards") for hand in _list_field(start, "playerCards"))
    hands = [tuple(filter(None, (card_from(card, trump) for card in hand))) for hand in listed]
    if any(hands[len(SEATS) :]):
        raise not_played("num_players")
    hands = [*hands, (), (), (), ()][: len(SEATS)]
    if farm:
        dealt = hands[farm.seat]
        if not LOW.issuperset(dealt):
            raise Refusal(because("not-a-farmers-hand"))
        kept = (card for card in dealt if card not in farm.buried and len(farm.buried) == EXCHANGED)
        hands[farm.seat] = (*kept, *farm.drawn)
    return tuple(hands)


def _bid(number: int, call: Any, upcard: Card, alone: bool) -> Bid:
    word = fields.call_text(call)
    if word == "n":
        raise not_played("allow_no_trump")
    if word == fields.UNKNOWN_CALL:
        text = fields.line(str(call or ""), 20)
        cause = because("egn-call-not-given") if text.lower() in ("", word) else because("egn-not-a-call", text=text)
        raise BadNotation(because("at-call", number=number, text=cause))
    if word == "Pass":
        return PASS
    return Bid(upcard.suit if word == "Order" else read_suit(word), alone)


def _plays(tricks: list[Any], trump: Suit | None, sitting_out: int) -> Iterator[Card]:
    """Yield the cards played, up to the first one that the record does not give."""
    size = len(SEATS) - sitting_out
    for number, trick in enumerate(tricks, 1):
        row = [card_from(card, trump) for card in _checked_list(trick, "tricks")]
        if len(row) == len(SEATS) and row.count(None) >= sitting_out:
            for _ in range(sitting_out):
                row.remove(None)  # A blank for a partner who sits out.
        if len(row) > size or (len(row) < size and any(tricks[number:])):
            raise Refusal(because("egn-trick-size", number=number, count=len(row), size=size))
        for card in row:
            if card is None:
                return
            yield card


def _comments(found: Any, steps: range) -> Iterator[tuple[int, str]]:
    """Yield each comment with the index of its move. One that is malformed, or is about no move, is skipped."""
    for place, step in enumerate(steps if isinstance(found, dict) else ()):
        texts = found.get(str(place))
        for text in texts[: fields.MOST_COMMENTS] if isinstance(texts, list) else [texts]:
            if comment := fields.line(text, fields.LONGEST_COMMENT):
                yield step, comment
