"""Rebuilds a whole deal from a partial account, putting each unknown card somewhere that it could be."""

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
    """What someone reports about a hand. It may leave cards out, and it has not been checked against the rules."""

    dealer: int
    upcard: Card
    rules: Rules = STANDARD
    hands: tuple[tuple[Card, ...], ...] = ((),) * 4
    """The known cards of each hand, after any exchange. The dealer's may be given as dealt, or with the upcard."""
    farm: Farm | None = None
    bids: tuple[Bid, ...] = ()
    """The bids in order, followed by any answers to a lone maker."""
    discard: Card | None = None
    plays: tuple[Card, ...] = ()


def reconstruct(account: Account, past_the_discard: bool = False) -> Entry:
    """Build a full deal that fits the account, and record which of its cards are only guesses.

    With `past_the_discard`, the dealer is taken to have discarded even if the account stops before that. An impossible
    account raises a `Refusal` that names the call, or the trick and card, at fault.
    """
    table = _replay_in_public(account)
    dealer, upcard = account.dealer, account.upcard
    held = _known_cards(account, table)
    discards = table.upcard_taken and bool(account.plays or account.discard or past_the_discard)
    discard, doubtful = _infer_discard(account, table, held[dealer]) if discards else (None, set())
    farm = None if account.farm is None or account.farm.passed else account.farm
    buried = list(farm.buried) if farm else []

    # Each missing card of a hand is an open place. Match the loose cards to the places where they are allowed.
    open_places = [seat for seat in SEATS for _ in range(HAND_SIZE - len(set(held[seat]) - {upcard}))]
    loose = [card for card in DECK if card != upcard and all(card not in cards for cards in (*held, buried))]
    allowed = [
        {card for card in loose if suit_in_play(card, table.trump) not in table.voids(seat)} for seat in open_places
    ]
    if discards and discard is None:
        allowed[open_places.index(dealer)] = set(loose)
    if farm:
        allowed = _allow_for_farmer(farm, [card for card in held[farm.seat] if card != upcard], open_places, allowed)
    filling = _match_cards(allowed, loose)
    if discards and discard is None:
        discard = filling[open_places.index(dealer)]
    hands = [[card for card in held[seat] if card != upcard] for seat in SEATS]
    for seat, card in zip(open_places, filling, strict=False):
        hands[seat].append(card)
    unknown: set[object] = {*filling, *doubtful}
    kitty = [card for card in loose if card not in filling]

    farmers_moves: list[Move] = []
    if farm:  # Undo the exchange, to get the hand and the kitty as they were dealt.
        buried += filling[len(open_places) :]
        lows = [card for card in hands[farm.seat] if card in LOW and card not in farm.drawn]
        kitty = [card for card in hands[farm.seat] if card not in lows[:KEPT]]
        hands[farm.seat] = [*lows[:KEPT], *buried]
        farmers_moves = [Exchange(tuple(buried))]
        if len(lows) > KEPT or unknown.intersection(hands[farm.seat]):
            unknown.update(farmers_moves)

    deal = Deal.from_cards(hands, [upcard, *kitty], dealer, account.rules)
    if deal.phase is Phase.EXCHANGE and not farm:
        goes_on = account.farm or account.bids or unknown.intersection(hands[deal.turn or 0])
        if goes_on:
            farmers_moves = [PASS]
    deal = deal.after_all([*farmers_moves, *account.bids, *filter(None, [discard])])
    for card in account.plays:
        try:
            deal = deal.after(card)
        except IllegalMove as error:
            raise _at_trick(deal, card, error) from error
    return Entry(deal, unknown=frozenset(unknown))


def _allow_for_farmer(farm: Farm, held: Sequence[Card], seats: list[int], allowed: list[set[Card]]) -> list[set[Card]]:
    """Narrow the cards allowed in each open place, given that the farmer kept two nines or tens.

    The result has one more place for each buried card that is not known.
    """
    farmers_places = [place for place, seat in enumerate(seats) if seat == farm.seat]
    lacking = KEPT - len(LOW.intersection(held).difference(farm.drawn))
    if lacking > len(farmers_places):
        raise ImpossiblePosition(because("not-a-farmers-hand"))
    low_places = farmers_places[::-1][: max(0, lacking)]
    hands = [cards & LOW if place in low_places else cards for place, cards in enumerate(allowed)]
    return hands + [set(LOW)] * (EXCHANGED - len(farm.buried))


def up_to_the_fault(account: Account, fault: Reason | None = None) -> Entry:
    """Rebuild the deal up to its first impossible move, and record why that move is impossible.

    `fault` is a problem already found just after the end of the account. What follows a fault may be a slip of the pen,
    so it says nothing about the hands, and the deal is left unfinished.
    """
    try:
        entry = reconstruct(account)
    except Refusal as refusal:
        check_seat(account.dealer)
        return replace(up_to_the_fault(_cut_before(account, refusal.reason), refusal.reason), fault=refusal.reason)
    if fault and entry.state.turn is None:
        shorter = replace(account, plays=account.plays[:-1], bids=account.bids if account.plays else account.bids[:-1])
        return up_to_the_fault(shorter, fault)
    return replace(entry, fault=fault)


def _cut_before(account: Account, fault: Reason) -> Account:
    """Return the account cut off just before the move that the fault names."""
    if fault.kind == "at-call":
        return replace(account, bids=account.bids[: fault.facts["number"] - 1], discard=None, plays=())
    if fault.kind == "at-trick":
        trick_size = len(SEATS) - sum(bid.alone for bid in account.bids)
        trick_start = (fault.facts["number"] - 1) * trick_size
        card = fault.facts["card"]
        last = max(place for place, played in enumerate(account.plays[: trick_start + trick_size]) if played == card)
        return replace(account, plays=account.plays[:last])
    return Account(dealer=account.dealer, upcard=account.upcard, rules=account.rules)


def _replay_in_public(account: Account) -> View:
    """Replay the account's bids and cards, and return the public state at the end, with nobody's hand."""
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
    """Return, for each seat, every card that it is known to have held."""
    upcard, dealer = account.upcard, account.dealer
    taken = table.upcard_taken
    held = [list(hand) for hand in account.hands]
    if taken:
        held[dealer] = list(dict.fromkeys([*held[dealer], upcard, *filter(None, [account.discard])]))
    buried = account.farm.buried if account.farm else ()
    in_kitty = buried if taken else (*buried, upcard)
    refuse_duplicates([*(card for hand in held for card in hand), *in_kitty])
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
            if card not in held[seat]:
                held[seat].append(card)
    return held


def _infer_discard(account: Account, table: View, held: Sequence[Card]) -> tuple[Card | None, set[Card]]:
    """Work out the dealer's discard, and the known cards that it might have been.

    The discard is None if it is to be one of the unknown cards.
    """
    if account.discard:
        return account.discard, set()
    unplayed = [card for card in held if card not in account.plays]
    not_held = [card for card in unplayed if suit_in_play(card, table.trump) in table.voids(account.dealer)]
    if not_held or (len(held) > HAND_SIZE and len(unplayed) == 1):
        return (not_held or unplayed)[0], set()
    return unplayed[0] if len(held) > HAND_SIZE else None, set(unplayed)


def _match_cards(allowed: Sequence[set[Card]], cards: Sequence[Card]) -> list[Card]:
    """Give each place a different card from those allowed in it, by bipartite matching."""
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
    """Wrap an error so that it names the trick and the card."""
    cause = error.reason
    if "followers" in cause.facts:  # The usual words speak to whoever holds the hand.
        cause = because("did-not-follow", seat=table.turn, lead=table.lead, followers=cause.facts["followers"])
    return Refusal(because("at-trick", number=len(table.tricks) + 1, card=card, text=cause))


def account_of(entry: Entry) -> Account:
    """Return an account with everything that is known about a deal, and none of the guesses."""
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
