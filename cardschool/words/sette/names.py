"""What Sette e Mezzo's cards, people and moves are called."""

from cards.sette import Card, Move, Rank, Suit
from cards.sette.advisor.why.ideas import AnyOf
from cards.sette.diagram import Someone
from cards.sette.engine.counting import Kind
from cards.sette.engine.deck import FIGURE, MATTA, WILD
from cards.sette.engine.moves import Action
from cardschool.words.language import N_, _, pgettext
from cardschool.words.names import capitalised, either, label, name

_RANKS = {Rank.ACE: N_("ace"), Rank.FANTE: N_("Fante"), Rank.CAVALLO: N_("Cavallo"), Rank.RE: N_("Re")}
_KINDS = {
    Kind.ORDINARY: N_("an ordinary pile"),
    Kind.AMBLE: N_("an amblé"),
    Kind.DOUBLE_SEVEN: N_("a double seven"),
    Kind.BUST: N_("a bust"),
}
_ACTIONS = {  # In a sentence, and on a button.
    Action.BET: (N_("betting"), N_("Bet")),
    Action.SIT_OUT: (N_("sitting out"), N_("Sit out")),
    Action.SWAP: (N_("swapping"), N_("Swap")),
    Action.HIT: (N_("drawing a card"), N_("Draw")),
    Action.HIT_COVERED: (N_("drawing face down"), N_("Draw face down")),
    Action.STAND: (N_("standing"), N_("Stand")),
    Action.BUST: (N_("declaring the bust"), N_("Declare bust")),
    Action.AMBLE: (N_("declaring amblé"), N_("Amblé")),
    Action.ACE_FIGURE: (N_("playing the ace as a face card"), N_("Ace as face card")),
    Action.SPLIT: (N_("splitting"), N_("Split")),
    Action.PILE: (N_("choosing a pile"), N_("Pile")),
}


@name.register
def _name(thing: Card | Move | Action | Kind | Someone) -> str:
    match thing:
        case Card():
            return _card_with_article(thing)
        case Move(action=Action.BET):
            return _("betting {number}").format(number=thing.number)
        case Move(action=Action.PILE):
            return _("playing pile {number}").format(number=thing.number)
        case Move():
            return name(thing.action)
        case Action():
            return _(_ACTIONS[thing][0])
        case Kind():
            return _(_KINDS[thing])
    return _("you") if thing is Someone.YOU else _("the dealer")


def _card_with_article(card: Card) -> str:
    """An ace has a message of its own, because Italian shortens the article before it."""
    if card == MATTA:
        return _("the matta")
    form = pgettext("an Italian ace", "the {card}") if card.rank is Rank.ACE else _("the {card}")
    return form.format(card=spoken(card))


@name.register
def _any_of(cards: AnyOf) -> str:
    """List card values with "or". Three or more numbers in a row are named by the first and the last."""
    named = {FIGURE: _("a face card"), 1: _("an ace"), WILD: _("the matta")}
    numbers = [value for value in cards.values if value not in (FIGURE, WILD)]
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        run = _("a number from {first} to {last}").format(first=numbers[0], last=numbers[-1])
        named |= dict.fromkeys(numbers, run)
    return either(tuple(dict.fromkeys(named.get(n) or _("a {number}").format(number=n) for n in cards.values)))


@label.register
def _label(thing: Move | Action | Someone) -> str:
    match thing:
        case Move(action=Action.BET):
            return _("Bet {number}").format(number=thing.number)
        case Move(action=Action.PILE):
            return _("Pile {number}").format(number=thing.number)
        case Move():
            return label(thing.action)
        case Action():
            return _(_ACTIONS[thing][1])
    return _("Dealer") if thing is Someone.DEALER else capitalised(name(thing))


def spoken(card: Card) -> str:
    """Return a card's name for a screen reader."""
    clubs = pgettext("Italian suit", "clubs")
    suits = {Suit.COINS: _("coins"), Suit.CUPS: _("cups"), Suit.SWORDS: _("swords"), Suit.CLUBS: clubs}
    rank = _(_RANKS[card.rank]) if card.rank in _RANKS else card.rank.value
    return _("{rank} of {suit}").format(rank=rank, suit=suits[card.suit])


def index(rank: Rank) -> str:
    """Return the letter or number in a card's corner."""
    letters = {
        Rank.FANTE: pgettext("Italian card index", "F"),
        Rank.CAVALLO: pgettext("Italian card index", "C"),
        Rank.RE: pgettext("Italian card index", "R"),
    }
    return letters.get(rank, str(rank.value))
