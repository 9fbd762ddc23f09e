"""A whole deal from a partial account of it. Cards that the account does not place are put wherever they could be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cards.errors import IllegalMove, ImpossiblePosition, Refusal
from cards.euchre.engine import farmers_hand
from cards.euchre.engine.bowers import suit_in_play
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.deck import DECK, HAND_SIZE, Card
from cards.euchre.engine.farmers_hand import EXCHANGED, KEPT, LOW
from cards.euchre.engine.moves import PASS, Bid, Exchange, Move
from cards.euchre.engine.public_state import Phase, PublicState
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.seats import SEATS, check_seat, left_of
from cards.euchre.engine.view import View
from cards.reasons import Reason, because
from cards.text import refuse_duplicates
from cards.transcript import Entry


@dataclass(frozen=True)
class Farm:
    """What a farmer did, with as many of the cards as are known."""

    seat: int
    buried: tuple[Card, ...] = ()
    drawn: tuple[Card, ...] = ()
    passed: bool = False


@dataclass(frozen=True, kw_only=True)
class Account:
    dealer: int
    upcard: Card
    rules: Rules = STANDARD
    hands: tuple[tuple[Card, ...], ...] = ((),) * 4
    """As much of each as is known, after any exchange. The dealer's may be given as dealt, or with the upcard."""
    farm: Farm | None = None
    bids: tuple[Bid, ...] = ()
    """With the answers to a lone maker."""
    discard: Card | None = None
    plays: tuple[Card, ...] = ()


def reconstruct(account: Account, past_the_discard: bool = False) -> Entry:
    """Raises a `Refusal` that names the call, or the trick and card, that cannot be."""
    table, dealer, upcard = _followed(account), account.dealer, account.upcard
    held = _known_cards(account, table)
    discards = table.upcard_taken and bool(account.plays or account.discard or past_the_discard)
    discard, doubtful = _discard(account, table, held[dealer]) if discards else (None, set())
    farm = None if account.farm is None or account.farm.passed else account.farm
    buried = list(farm.buried) if farm else []
    open_places = [seat for seat in SEATS for _ in range(HAND_SIZE - len(set(held[seat]) - {upcard}))]
    loose = [card for card in DECK if card != upcard and all(card not in own for own in (*held, buried))]
    allowed = [
        {card for card in loose if suit_in_play(card, table.trump) not in table.voids(seat)} for seat in open_places
    ]
    if discards and discard is None:
        allowed[open_places.index(dealer)] = set(loose)
    if farm:
        allowed = _with_a_farmer(farm, [card for card in held[farm.seat] if card != upcard], open_places, allowed)
    filling = _matched(allowed, loose)
    if discards and discard is None:
        discard = filling[open_places.index(dealer)]
    hands = [
        [
            *(card for card in held[seat] if card != upcard),
            *(c for s, c in zip(open_places, filling, strict=False) if s == seat),
        ]
        for seat in SEATS
    ]
    unknown: set[object] = {*filling, *doubtful}
    kitty, first = [card for card in loose if card not in filling], list[Move]()
    if farm:
        buried += filling[len(open_places) :]
        lows = [card for card in hands[farm.seat] if card in LOW and card not in farm.drawn]
        kitty = [card for card in hands[farm.seat] if card not in lows[:KEPT]]
        hands[farm.seat], first = [*lows[:KEPT], *buried], [Exchange(tuple(buried))]
        unknown |= {*first} if len(lows) > KEPT or unknown.intersection(hands[farm.seat]) else set()
    deal = Deal.from_cards(hands, [upcard, *kitty], dealer, account.rules)
    if deal.phase is Phase.EXCHANGE and not farm:
        goes_on = account.farm or account.bids or unknown.intersection(hands[deal.turn or 0])
        first = [PASS] * bool(goes_on)
    deal = deal.after_all([*first, *account.bids, *filter(None, [discard])])
    for card in account.plays:
        try:
            deal = deal.after(card)
        except IllegalMove as error:
            raise _at_trick(deal, card, error) from error
    return Entry(deal, unknown=frozenset(unknown))


def _with_a_farmer(farm: Farm, held: Sequence[Card], seats: list[int], allowed: list[set[Card]]) -> list[set[Card]]:
    """What each open place may hold, given that two nines or tens were kept; then a place for each one buried."""
    own = [place for place, seat in enumerate(seats) if seat == farm.seat]
    if (lacking := KEPT - len(LOW.intersection(held).difference(farm.drawn))) > len(own):
        raise ImpossiblePosition(because("not-a-farmers-hand"))
    low = own[::-1][: max(0, lacking)]
    hands = [cards & LOW if place in low else cards for place, cards in enumerate(allowed)]
    return hands + [set(LOW)] * (EXCHANGED - len(farm.buried))


def up_to_the_fault(account: Account, fault: Reason | None = None) -> Entry:
    """The moves before the first that cannot be, and why it cannot. `fault` is one that comes after the account.

    What follows a fault may be a slip of the pen, so it tells nothing of the hands, and the deal is left unfinished.
    """
    try:
        entry = reconstruct(account)
    except Refusal as refusal:
        check_seat(account.dealer)
        return replace(up_to_the_fault(_before(account, refusal.reason), refusal.reason), fault=refusal.reason)
    if fault and entry.state.turn is None:
        shorter = replace(account, plays=account.plays[:-1], bids=account.bids if account.plays else account.bids[:-1])
        return up_to_the_fault(shorter, fault)
    return replace(entry, fault=fault)


def _before(account: Account, fault: Reason) -> Account:
    if fault.kind == "at-call":
        return replace(account, bids=account.bids[: fault.facts["number"] - 1], discard=None, plays=())
    if fault.kind == "at-trick":
        size = len(SEATS) - sum(bid.alone for bid in account.bids)
        led, card = (fault.facts["number"] - 1) * size, fault.facts["card"]
        last = max(place for place, own in enumerate(account.plays[: led + size]) if own == card)
        return replace(account, plays=account.plays[:last])
    return Account(dealer=account.dealer, upcard=account.upcard, rules=account.rules)


def _followed(account: Account) -> View:
    """The public record at the end of the account, with nobody's hand."""
    first = left_of(check_seat(account.dealer))
    table = View(rules=account.rules, dealer=account.dealer, upcard=account.upcard, turn=first, seat=0, hand=())
    if account.farm:
        farmers_hand.check(account.rules, account.farm.seat, account.farm.buried, all_given=False)
    for number, bid in enumerate(account.bids, 1):
        if refusal := table._refuse(bid, None):
            raise Refusal(because("at-call", number=number, text=refusal.reason))
        table = table._after_bid(bid)
    if table.phase is Phase.DISCARD:
        table = table._first_lead()
    for card in account.plays:
        if refusal := table._refuse(card, None):
            raise _at_trick(table, card, refusal)
        if any(play.card == card for play in table.plays):
            raise _at_trick(table, card, Refusal(because("played-twice", card=card)))
        table = table._after_play(card)
    return table


def _known_cards(account: Account, table: View) -> list[list[Card]]:
    """For each seat, every card that it is known to have had."""
    upcard, dealer, taken = account.upcard, account.dealer, table.upcard_taken
    held = [list(hand) for hand in account.hands]
    if taken:
        held[dealer] = list(dict.fromkeys([*held[dealer], upcard, *filter(None, [account.discard])]))
    buried = account.farm.buried if account.farm else ()
    refuse_duplicates([*(card for hand in held for card in hand), *buried, *[upcard] * (not taken)])
    most = [HAND_SIZE + (taken and seat == dealer) for seat in SEATS]
    for seat, hand in enumerate(held):
        if len(hand) > most[seat]:
            raise ImpossiblePosition(because("wrong-hand-size", seat=seat, count=len(hand), cards=tuple(hand)))
    for number, trick in enumerate((*table.tricks, table.trick), 1):
        for seat, card in trick:
            elsewhere = card in (upcard, *buried) or any(card in hand for hand in held) or len(held[seat]) == most[seat]
            if (taken and card == account.discard) or (elsewhere and card not in held[seat]):
                cause = because("cannot-hold", seat=seat, card=card)
                raise Refusal(because("at-trick", number=number, card=card, text=cause))
            held[seat] += [card] * (card not in held[seat])
    return held


def _discard(account: Account, table: View, held: Sequence[Card]) -> tuple[Card | None, set[Card]]:
    """The dealer's discard, or None for one of the unknown cards; and the known cards that it might have been."""
    if account.discard:
        return account.discard, set()
    unplayed = [card for card in held if card not in account.plays]
    not_held = [card for card in unplayed if suit_in_play(card, table.trump) in table.voids(account.dealer)]
    if not_held or (len(held) > HAND_SIZE and len(unplayed) == 1):
        return (not_held or unplayed)[0], set()
    return unplayed[0] if len(held) > HAND_SIZE else None, set(unplayed)


def _matched(allowed: Sequence[set[Card]], cards: Sequence[Card]) -> list[Card]:
    """A different card for each place, from those allowed in it."""
    place_of: dict[Card, int] = {}

    def fill(place: int, tried: set[Card]) -> bool:
        for card in sorted(cards, key=place_of.__contains__):
            if card not in tried and card in allowed[place]:
                tried.add(card)
                if card not in place_of or fill(place_of[card], tried):
                    place_of[card] = place
                    return True
        return False

    if not all(fill(place, set()) for place in range(len(allowed))):
        raise ImpossiblePosition(because("no-layout-fits"))
    return sorted(place_of, key=place_of.__getitem__)


def _at_trick(table: PublicState, card: Card, error: Refusal) -> Refusal:
    cause = error.reason
    if "followers" in cause.facts:  # The usual words speak to whoever holds the hand.
        cause = because("did-not-follow", seat=table.turn, lead=table.lead, followers=cause.facts["followers"])
    return Refusal(because("at-trick", number=len(table.tricks) + 1, card=card, text=cause))


def account_of(entry: Entry) -> Account:
    """All that is known of a deal, and nothing else."""
    deal: Deal = entry.state

    def known(cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(card for card in cards if card not in entry.unknown)

    farm = None
    if deal.farmer is not None:
        farm = Farm(deal.farmer, known(deal.buried), () if deal.exchange in entry.unknown else known(deal.kitty[1:]))
    return Account(
        dealer=deal.dealer,
        upcard=deal.upcard,
        rules=deal.rules,
        hands=tuple(map(known, deal.for_the_calling)),
        farm=farm,
        bids=(*deal.bids, *deal.answers),
        discard=None if deal.discard in entry.unknown else deal.discard,
        plays=tuple(play.card for play in deal.plays),
    )
