"""Draws a round or a view for a notebook: a row for each pile, with its cards, total, bet and winnings."""

from fractions import Fraction

from cards import pictures
from cards.pictures import Cell, Shown
from cards.reasons import because, sentences
from cards.sette.engine.counting import Kind
from cards.sette.engine.piles import Pile, Status
from cards.sette.engine.public_state import PublicState

_ENDINGS = {
    Status.STOOD: because("shown-stood"),
    Status.BUST: because("shown-bust"),
    Status.AMBLE: because("shown-amble"),
    Status.SAT_OUT: because("shown-sat-out"),
}
_KINDS = {
    Kind.BUST: because("shown-bust"),
    Kind.AMBLE: because("shown-amble"),
    Kind.DOUBLE_SEVEN: because("shown-double-seven"),
}


def draw(state: PublicState) -> str:
    """Return the SVG. A view has None in place of each hidden card, which is drawn face down and not counted."""
    bet_head = because("shown-bet").text if any(piles[0].bet for piles in state.piles) else ""
    won_head = because("shown-won").text if state.turn is None else ""
    rows: list[list[Cell]] = [["", because("shown-cards").text, because("shown-total").text, bet_head, won_head]]
    for seat, piles in enumerate(state.piles):
        for number, pile in enumerate(piles):
            who, bet = _who(state, seat, number), str(pile.bet or "")
            rows.append([who, _cards(state, pile), _total(state, pile), bet, _won(state, seat, number)])
    reasons = [because("shown-swapped", who=_name(state, seat), card=card) for seat, card in state.swapped]
    if state.turn is None:
        reasons.append(because("deal-is-over"))
    elif state.turn == state.dealer:
        reasons.append(because("shown-dealers-turn"))
    else:
        reasons.append(because("shown-turn", seat=state.turn))
    return pictures.felt(rows, sentences(reasons))


def _name(state: PublicState, seat: int) -> str:
    return (because("shown-dealer") if seat == state.dealer else because("shown-seat", seat=seat)).text


def _who(state: PublicState, seat: int, number: int) -> str:
    is_in_play = seat == state.turn and state.playing in (number, None)
    name = ("▸ " if is_in_play else "") + _name(state, seat)
    return name if len(state.piles[seat]) == 1 else name + "\n" + because("shown-pile", number=number + 1).text


def _cards(state: PublicState, pile: Pile) -> list[Shown]:
    """Return the pile's cards. One that is shown here, though it lies face down on the table, is tagged."""
    covered = None if state.turn is None else pile.covered
    return [
        Shown(card, because("shown-hidden").text if card and number == covered else "")
        for number, card in enumerate(pile.cards)
    ]


def _total(state: PublicState, pile: Pile) -> str:
    """Return the pile's total and how it ended. Of a pile with a hidden card, give only what the table knows."""
    ending = _ENDINGS.get(pile.status)
    if None not in pile.cards:
        worth = pile.worth(state.rules)
        total = because("shown-label", thing=worth.total).text
        is_bluff = worth.kind is Kind.BUST and pile.status is Status.STOOD and pile.covered is not None
        ending = because("shown-bluff") if is_bluff else _KINDS.get(worth.kind, ending)
    elif pile.known:
        total = because("shown-label", thing=Fraction(pile.shape.face_up, 2)).text + " + ?"
    else:
        total = "?"
    return f"{total}\n{ending.text}" if ending else total


def _won(state: PublicState, seat: int, number: int) -> str:
    if state.winnings is None or state.payouts is None:
        return ""
    counters = state.payouts[seat] if seat == state.dealer else state.winnings[seat][number]
    return because("shown-signed", number=counters).text
