"""One deal of a record, replayed by the engine as far as its first fault."""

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
        if opening.plays and said not in (seat := opening.plays[0].seat, *opening.contract.absent):
            entry = up_to_the_fault(replace(account, plays=()), because("egn-wrong-lead", said=said, seat=seat))
    moves, first = len(entry.state.moves), bool(entry.state.exchange)
    comments = (
        *_comments(
            fields.phase_of(deal, fields.BIDDING).get(fields.CALL_COMMENTS), range(first, first + len(entry.state.bids))
        ),
        *_comments(play.get(fields.PLAY_COMMENTS), range(moves - len(entry.state.plays), moves)),
    )
    return replace(entry, comments=comments)


def _accounts(deal: Any, rules: Rules) -> Iterator[Account]:
    """Each tells more of the deal than the last, until the notation is at fault."""
    bidding, play = fields.phase_of(deal, fields.BIDDING), fields.phase_of(deal, fields.PLAY)
    defender = _defender(bidding)
    if _defender(play) is not None or (defender is not None and not rules.defend_alone):
        raise not_played("defend_alone")
    if play.get("cardExchanges") or (bidding.get("cardExchanges") and not rules.farmers_hand):
        raise not_played("cardExchanges")
    start = field(deal, "initialState", dict)
    if (upcard := card_from(field(start, "upCard", str))) is None:
        raise BadNotation(because("egn-field-missing", name="upCard"))
    yield (account := Account(dealer=check_seat(field(start, "dealer", int)), upcard=upcard, rules=rules))
    if len(_short(deal, "phases")) != bool(bidding) + bool(play):
        raise BadNotation(because("egn-field-wrong", name="phases"))
    for phase, seat in ((bidding, "aloneDefender"), (play, "initialLead")):
        checked(phase.get(seat) or 0, seat, int)
    alone = field(bidding, "isAlone", bool, False) or field(play, "isAlone", bool, False)
    farm = _farm(_short(bidding, "cardExchanges"))
    yield (account := replace(account, hands=_hands(start, None, farm), farm=farm))
    for number, call in enumerate(_short(bidding, "calls"), 1):
        yield (account := replace(account, bids=(*account.bids, _bid(number, call, upcard, alone))))
    trump = next((bid.suit for bid in account.bids if bid.suit), None)
    if trump and alone and rules.defend_alone:
        for answer in _answers(left_of(account.dealer, len(account.bids)), defender):
            yield (account := replace(account, bids=(*account.bids, answer)))
    discard = card_from(field(bidding, "discard", str, ""), trump)
    yield (account := replace(account, hands=_hands(start, trump, farm), discard=discard))
    for card in _plays(_short(play, "tricks"), trump, alone + (DEFEND in account.bids)):
        yield (account := replace(account, plays=(*account.plays, card)))


def _short(parent: Any, name: str) -> list[Any]:
    return _listed(field(parent, name, list, []), name)


def _listed(items: Any, name: str) -> list[Any]:
    if len(found := checked(items, name, list)) > _LONGEST_LIST:
        raise BadNotation(because("egn-field-wrong", name=name))
    return found


def _defender(phase: dict[str, Any]) -> int | None:
    return seat if (seat := fields.whole(phase.get("aloneDefender"))) is not None and seat >= 0 else None


def _answers(maker: int, defender: int | None) -> tuple[Bid, ...]:
    if defender not in (answers := {None: (PASS, PASS), left_of(maker): (DEFEND,), left_of(maker, 3): (PASS, DEFEND)}):
        raise BadNotation(because("egn-field-wrong", name="aloneDefender"))
    return answers[defender]


def _farm(exchanges: list[Any]) -> Farm | None:
    """Cards may go between one seat and the kitty, which is any number past the seats, or no sender at all."""
    seats, moved = set(), {True: list[Card](), False: list[Card]()}
    for each in exchanges:
        sender, receiver = field(each, "sender", int, fields.KITTY), field(each, "receiver", int)
        seats |= {sender, receiver}.intersection(SEATS)
        if (sender in SEATS) == (receiver in SEATS) or len(seats) > 1:
            raise not_played("cardExchanges")
        moved[sender in SEATS] += filter(None, map(card_from, _short(each, "cards")))
    return Farm(seats.pop(), tuple(moved[True]), tuple(moved[False])) if seats else None


def _hands(start: Any, trump: Suit | None, farm: Farm | None) -> tuple[tuple[Card, ...], ...]:
    listed = (_listed(own, "playerCards") for own in _short(start, "playerCards"))
    hands = [tuple(filter(None, (card_from(card, trump) for card in own))) for own in listed]
    if any(hands[len(SEATS) :]):
        raise not_played("num_players")
    hands = [*hands, (), (), (), ()][: len(SEATS)]
    if farm:
        if not LOW.issuperset(dealt := hands[farm.seat]):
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
    return PASS if word == "Pass" else Bid(upcard.suit if word == "Order" else read_suit(word), alone)


def _plays(tricks: list[Any], trump: Suit | None, alone: int) -> Iterator[Card]:
    """Up to the first card that the record does not give."""
    size = len(SEATS) - alone
    for number, trick in enumerate(tricks, 1):
        row = [card_from(card, trump) for card in _listed(trick, "tricks")]
        for _ in range(alone if len(row) == len(SEATS) and row.count(None) >= alone else 0):
            row.remove(None)  # A blank for a partner who sits out.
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
