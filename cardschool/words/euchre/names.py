"""What Euchre's cards, suits, seats and bids are called."""

from cards.euchre import Bid, Card, Rank, Suit
from cards.euchre.advisor.assumptions import OrdinaryStyle
from cards.euchre.engine.bidding import DEALERS_FIRST_TURN, TURNS_IN_A_ROUND
from cards.euchre.engine.bowers import left_bower, right_bower
from cards.euchre.engine.moves import Exchange
from cards.euchre.engine.seats import Place
from cardschool.words.language import N_, _, pgettext
from cardschool.words.names import capitalised, label, name

_NAMES: dict[object, str] = {
    Suit.SPADES: N_("spades"),
    Suit.HEARTS: N_("hearts"),
    Suit.CLUBS: N_("clubs"),
    Suit.DIAMONDS: N_("diamonds"),
    Place.YOU: N_("you"),
    Place.WEST: N_("West"),
    Place.PARTNER: N_("your partner"),
    Place.EAST: N_("East"),
    OrdinaryStyle.SOUND: N_("strong players"),
    OrdinaryStyle.BOOK: N_("players who go by the rules of thumb"),
    OrdinaryStyle.CAUTIOUS: N_("cautious players"),
    OrdinaryStyle.LOOSE: N_("players who call with very little"),
}
_RANKS = dict(zip(Rank, (N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace")), strict=True))


@name.register
def _name(thing: Card | Bid | Exchange | Suit | Place | OrdinaryStyle) -> str:
    match thing:
        case Card():
            return index(thing.rank) + thing.suit.symbol
        case Exchange():
            return _("exchanging {cards}").format(cards=label(thing))
        case Bid():
            return _bid_in_a_sentence(thing)
    return _(_NAMES[thing])


@label.register
def _label(thing: Bid | Exchange | Suit | Rank | Place) -> str:
    match thing:
        case Exchange():
            return " ".join(map(name, thing.cards))
        case Bid():
            return _bid_as_spoken(thing)
        case Suit():
            return f"{thing.symbol} {capitalised(name(thing))}"
        case Rank():
            return index(thing)
        case Place.PARTNER:
            return _("Partner")
    return capitalised(name(thing))


def _bid_as_spoken(bid: Bid) -> str:
    """Return what a player says at the table, which is also the label of the bid's button."""
    by_the_dealer = bid.turn == DEALERS_FIRST_TURN
    if bid.suit is None:
        if bid.alone:
            return _("Defend alone")
        return _("Turn it down") if by_the_dealer else _("Pass")
    if not _is_about_the_upcard(bid):
        if bid.alone:  # The suit's symbol lets round two's seven buttons fit in two rows on a phone.
            return _("Go alone in {suit}").format(suit=bid.suit.symbol)
        return _("Call {suit}").format(suit=name(bid.suit))
    if bid.alone:
        return _("Go alone")
    return _("Pick it up") if by_the_dealer else _("Order it up")


def _bid_in_a_sentence(bid: Bid) -> str:
    """Return the bid as the subject or object of a sentence, such as "ordering it up"."""
    by_the_dealer = bid.turn == DEALERS_FIRST_TURN
    if bid.suit is None:
        if bid.alone:
            return _("defending alone")
        return _("turning it down") if by_the_dealer else _("passing")
    if bid.alone:
        return _("going alone in {suit}").format(suit=name(bid.suit))
    if not _is_about_the_upcard(bid):
        return _("calling {suit}").format(suit=name(bid.suit))
    return _("picking it up") if by_the_dealer else _("ordering it up")


def _is_about_the_upcard(bid: Bid) -> bool:
    return bid.turn is not None and bid.turn < TURNS_IN_A_ROUND


def index(rank: Rank) -> str:
    """Return the letter or number in a card's corner."""
    letters = {
        Rank.JACK: pgettext("card index", "J"),
        Rank.QUEEN: pgettext("card index", "Q"),
        Rank.KING: pgettext("card index", "K"),
        Rank.ACE: pgettext("card index", "A"),
    }
    return letters.get(rank, str(rank.value))


def spoken(card: Card, trump: Suit | None = None) -> str:
    """Return a card's name for a screen reader. If `trump` is given, a bower is named as one."""
    form = _("{rank} of {suit}")
    if trump and card == right_bower(trump):
        form = _("{rank} of {suit}, right bower")
    elif trump and card == left_bower(trump):
        form = _("{rank} of {suit}, left bower")
    return form.format(rank=_(_RANKS[card.rank]), suit=name(card.suit))


def spoken_sign(written: str) -> str:
    """Return the spoken name of a written card or suit, such as J♦, or "" for anything else."""
    suit = next(suit for suit in Suit if written.endswith(suit.symbol))
    rank = next((rank for rank in Rank if index(rank) == written[:-1]), None)
    return spoken(Card(rank, suit)) if rank else "" if written[:-1] else name(suit)
