"""One deal of a record, replayed by the engine as far as its first fault."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cards.errors import BadNotation, Refusal
from cards.euchre.deck import DECK, Card, Suit, read_suit
from cards.euchre.egn import condensed, fields
from cards.euchre.egn.fields import NotPlayed, card_from, checked, field, not_played
from cards.euchre.moves import PASS, Bid
from cards.euchre.reconstruction import Account, reconstruct, up_to_the_fault
from cards.euchre.rules import Rules
from cards.euchre.seats import SEATS, check_seat
from cards.reasons import because
from cards.transcript import Entry

_LONGEST_LIST = 16


def read_deal(deal: Any, rules: Rules) -> Entry:
    """Raises only `NotPlayed`. Anything else that is wrong is the entry's `fault`."""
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
    entry, play = up_to_the_fault(account, fault), fields.phase_of(deal, fields.PLAY)
    if account.plays and (said := fields.whole(play.get("initialLead"))) is not None:
        opening = up_to_the_fault(replace(account, plays=account.plays[:1], hands=((),) * len(SEATS))).state
        if opening.plays and said not in (seat := opening.plays[0].seat, opening.contract.sitting_out):
            entry = up_to_the_fault(replace(account, plays=()), because("egn-wrong-lead", said=said, seat=seat))
    moves = len(entry.state.moves)
    comments = (
        *_comments(fields.phase_of(deal, fields.BIDDING).get(fields.CALL_COMMENTS), range(len(entry.state.bids))),
        *_comments(play.get(fields.PLAY_COMMENTS), range(moves - len(entry.state.plays), moves)),
    )
    return replace(entry, comments=comments)


def _accounts(deal: Any, rules: Rules) -> Iterator[Account]:
    """Each tells more of the deal than the last, until the notation is at fault."""
    bidding, play = fields.phase_of(deal, fields.BIDDING), fields.phase_of(deal, fields.PLAY)
    for phase in (bidding, play):
        if phase.get("cardExchanges"):
            raise not_played("cardExchanges")
        if (defender := fields.whole(phase.get("aloneDefender"))) is not None and defender >= 0:
            raise not_played("defend_alone")
    start = field(deal, "initialState", dict)
    if (upcard := card_from(field(start, "upCard", str))) is None:
        raise BadNotation(because("egn-field-missing", name="upCard"))
    yield (account := Account(dealer=check_seat(field(start, "dealer", int)), upcard=upcard, rules=rules))
    if len(_short(deal, "phases")) != bool(bidding) + bool(play):
        raise BadNotation(because("egn-field-wrong", name="phases"))
    for phase, seat in ((bidding, "aloneDefender"), (play, "initialLead")):
        checked(phase.get(seat) or 0, seat, int)
    alone = field(bidding, "isAlone", bool, False) or field(play, "isAlone", bool, False)
    yield (account := replace(account, hands=_hands(start, None)))
    for number, call in enumerate(_short(bidding, "calls"), 1):
        yield (account := replace(account, bids=(*account.bids, _bid(number, call, upcard, alone))))
    trump = next((bid.suit for bid in account.bids if bid.suit), None)
    discard = card_from(field(bidding, "discard", str, ""), trump)
    yield (account := replace(account, hands=_hands(start, trump), discard=discard))
    for card in _plays(_short(play, "tricks"), trump, alone):
        yield (account := replace(account, plays=(*account.plays, card)))


def _short(parent: Any, name: str) -> list[Any]:
    return _listed(field(parent, name, list, []), name)


def _listed(items: Any, name: str) -> list[Any]:
    if len(found := checked(items, name, list)) > _LONGEST_LIST:
        raise BadNotation(because("egn-field-wrong", name=name))
    return found


def _hands(start: Any, trump: Suit | None) -> tuple[tuple[Card, ...], ...]:
    listed = (_listed(own, "playerCards") for own in _short(start, "playerCards"))
    hands = [tuple(filter(None, (card_from(card, trump) for card in own))) for own in listed]
    if any(hands[len(SEATS) :]):
        raise not_played("num_players")
    return (*hands, (), (), (), ())[: len(SEATS)]


def _bid(number: int, call: Any, upcard: Card, alone: bool) -> Bid:
    word = fields.call_text(call)
    if word == "n":
        raise not_played("allow_no_trump")
    if word == fields.UNKNOWN_CALL:
        text = fields.line(str(call or ""), 20)
        cause = because("egn-call-not-given") if text.lower() in ("", word) else because("egn-not-a-call", text=text)
        raise BadNotation(because("at-call", number=number, text=cause))
    return PASS if word == "Pass" else Bid(upcard.suit if word == "Order" else read_suit(word), alone)


def _plays(tricks: list[Any], trump: Suit | None, alone: bool) -> Iterator[Card]:
    """Up to the first card that the record does not give."""
    size = len(SEATS) - alone
    for number, trick in enumerate(tricks, 1):
        row = [card_from(card, trump) for card in _listed(trick, "tricks")]
        if len(row) == size + alone and alone and None in row:
            row.remove(None)  # A blank for the partner who sits out.
        if len(row) > size or (len(row) < size and any(tricks[number:])):
            raise Refusal(because("egn-trick-size", number=number, count=len(row), size=size))
        for card in row:
            if card is None:
                return
            yield card


def _comments(found: Any, steps: range) -> Iterator[tuple[int, str]]:
    """Nothing depends on a comment, so one that is malformed, or is about no move, is passed over."""
    for place, step in enumerate(steps if isinstance(found, dict) else ()):
        texts = found.get(str(place))
        for text in texts[: fields.MOST_COMMENTS] if isinstance(texts, list) else [texts]:
            if said := fields.line(text, fields.LONGEST_COMMENT):
                yield step, said
