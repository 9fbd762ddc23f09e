"""What cards, suits, seats, bids and figures are called inside a sentence."""

from cards.euchre import Bid, Card, Rank, Suit
from cards.euchre.bowers import left_bower, right_bower
from cards.euchre.seats import Place
from cards.grades import Grade
from cardschool.words.language import N_, _, pgettext

_NAMES: dict[object, str] = {
    Suit.SPADES: N_("spades"),
    Suit.HEARTS: N_("hearts"),
    Suit.CLUBS: N_("clubs"),
    Suit.DIAMONDS: N_("diamonds"),
    Place.YOU: N_("you"),
    Place.WEST: N_("West"),
    Place.PARTNER: N_("your partner"),
    Place.EAST: N_("East"),
    Grade.BEST: N_("Best"),
    Grade.FINE: N_("Fine"),
    Grade.INACCURACY: N_("An inaccuracy"),
    Grade.MISTAKE: N_("A mistake"),
    Grade.BLUNDER: N_("A blunder"),
}
_RANKS = dict(zip(Rank, (N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace")), strict=True))


def name(thing: object) -> str:
    match thing:
        case Card():
            return index(thing.rank) + thing.suit.symbol
        case Bid(suit=None):
            return _("passing")
        case Bid():
            return (_("going alone in {suit}") if thing.alone else _("calling {suit}")).format(suit=name(thing.suit))
        case Suit() | Place() | Grade():
            return _(_NAMES[thing])
        case float():
            return f"{thing:.2f}"
        case (*others, last) if others:
            return _("{others} and {last}").format(others=", ".join(map(name, others)), last=name(last))
        case (only,):
            return name(only)
        case ():
            return _("none")
    return str(thing)


def label(thing: object) -> str:
    """The name as it stands alone, on a button or a seat."""
    match thing:
        case Bid(suit=None):
            return _("Pass")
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


def percent(chance: float, decimals: int = 0) -> str:
    """Rounded, but never to impossible or certain."""
    number = round(100 * chance, decimals)
    if number in (0, 100) and abs(100 * chance - number) > 1e-6:
        return _("under 1%") if number == 0 else _("over 99%")
    return _("{number}%").format(number=f"{number:.{decimals}f}")


def signed(points: float) -> str:
    return f"{points:+.2f}".replace("-0.00", "+0.00").replace("-", "−")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
