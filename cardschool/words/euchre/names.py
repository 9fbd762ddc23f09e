"""What Euchre's cards, suits, seats and bids are called."""

from cards.euchre import Bid, Card, Rank, Suit
from cards.euchre.bowers import left_bower, right_bower
from cards.euchre.moves import Exchange
from cards.euchre.seats import Place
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
}
_RANKS = dict(zip(Rank, (N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace")), strict=True))


@name.register
def _name(thing: Card | Bid | Exchange | Suit | Place) -> str:
    match thing:
        case Card():
            return index(thing.rank) + thing.suit.symbol
        case Exchange():
            return _("exchanging {cards}").format(cards=label(thing))
        case Bid(suit=None):
            return _("defending alone") if thing.alone else _("passing")
        case Bid():
            return (_("going alone in {suit}") if thing.alone else _("calling {suit}")).format(suit=name(thing.suit))
    return _(_NAMES[thing])


@label.register
def _label(thing: Bid | Exchange | Suit | Rank | Place) -> str:
    match thing:
        case Exchange():
            return " ".join(map(name, thing.cards))
        case Bid(suit=None):
            return _("Defend alone") if thing.alone else _("Pass")
        case Bid(suit=Suit() as suit):
            return (_("Alone {suit}") if thing.alone else _("Call {suit}")).format(suit=suit.symbol)
        case Suit():
            return f"{thing.symbol} {capitalised(name(thing))}"
        case Rank():
            return index(thing)
        case Place.PARTNER:
            return _("Partner")
    return capitalised(name(thing))


def index(rank: Rank) -> str:
    """The letter or number in a card's corner."""
    letters = {
        Rank.JACK: pgettext("card index", "J"),
        Rank.QUEEN: pgettext("card index", "Q"),
        Rank.KING: pgettext("card index", "K"),
        Rank.ACE: pgettext("card index", "A"),
    }
    return letters.get(rank, str(rank.value))


def spoken(card: Card, trump: Suit | None = None) -> str:
    """A card's name for a screen reader; with a trump, a bower is named as one."""
    form = _("{rank} of {suit}")
    if trump and card == right_bower(trump):
        form = _("{rank} of {suit}, right bower")
    elif trump and card == left_bower(trump):
        form = _("{rank} of {suit}, left bower")
    return form.format(rank=_(_RANKS[card.rank]), suit=name(card.suit))


def spoken_sign(written: str) -> str:
    """The same for a card or a suit as it is written on screen, such as J♦; empty for anything else."""
    suit = next(suit for suit in Suit if written.endswith(suit.symbol))
    rank = next((rank for rank in Rank if index(rank) == written[:-1]), None)
    return spoken(Card(rank, suit)) if rank else "" if written[:-1] else name(suit)
