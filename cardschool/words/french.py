"""The names of the cards in an ordinary 52-card deck, and sentences about which ones a game uses."""

from cards.french import ACE, JACK, KING, QUEEN, French
from cardschool.words.language import N_, _

_SUITS = {"♠": N_("spades"), "♥": N_("hearts"), "♣": N_("clubs"), "♦": N_("diamonds")}
_RANKS = {ACE: N_("ace"), JACK: N_("jack"), QUEEN: N_("queen"), KING: N_("king")}


def spoken(card: French) -> str:
    rank = _(_RANKS[card.rank]) if card.rank in _RANKS else card.rank
    return _("{rank} of {suit}").format(rank=rank, suit=_(_SUITS[card.suit]))


PHRASES: dict[str, str | tuple[str, str]] = {
    "is-in-the-pack": N_("The {card} stays in the deck."),
    "is-not-in-the-pack": N_("The {card} goes back in the box."),
}
