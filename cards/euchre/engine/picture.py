"""Draws a deal or a view for a notebook: a row for each seat, with its bids, its plays and its hand."""

from collections.abc import Sequence

from cards import pictures
from cards.euchre.engine.deck import Card
from cards.euchre.engine.public_state import PublicState
from cards.euchre.engine.seats import SEATS, Place, left_of, partner_of, side_of
from cards.euchre.engine.tricks import Trick, winning_play
from cards.pictures import Cell, Shown
from cards.reasons import Reason, because, sentences


def draw(
    state: PublicState, hands: Sequence[Sequence[Card | None]], discard: Card | None, viewer: int | None = None
) -> str:
    """Return the SVG. Only the public state and the cards given are drawn, and None in a hand is a face-down card.

    With a `viewer`, each seat also has the name that advice to that player calls it by.
    """
    tricks = [trick for trick in (*state.tricks, state.trick) if trick]
    set_aside = [Shown(state.upcard)]
    if discard:
        set_aside.append(Shown(discard, because("shown-discard").text))
    heads = [
        "",
        because("shown-bidding").text if state.bids else "",
        *(because("shown-trick").text + f"\n{number}" for number in range(1, len(tricks) + 1)),
        " " if tricks and any(hands) else "",  # This column keeps the played cards apart from the hands.
        because("shown-hand").text if any(hands) else "",
    ]
    rows: list[Sequence[Cell]] = [[because("shown-upcard").text, set_aside], heads]
    for seat in SEATS:
        plays = (_play(state, trick, seat) for trick in tricks)
        rows.append(
            [_about(state, seat, viewer), _bids(state, seat), *plays, "", [Shown(card) for card in hands[seat]]]
        )
    return pictures.felt(rows, sentences(_summary(state)))


def seat_name(seat: int) -> Reason:
    return because("shown-seat", seat=seat)


def _summary(state: PublicState) -> list[Reason]:
    """Say who called trump, and then whose turn it is or who scored."""
    reasons = []
    if contract := state.contract:
        kind = "made-alone" if contract.alone else "made-trump"
        reasons.append(because(kind, who=seat_name(contract.maker), trump=contract.trump))
        if contract.defender is not None:
            reasons.append(because("defends-alone", who=seat_name(contract.defender)))
    if state.turn is not None:
        return [*reasons, because("shown-turn", seat=state.turn)]
    if contract is None:
        return [because("everyone-passed")]
    points = state.points
    assert points
    makers = side_of(contract.maker)
    reasons.append(
        because("shown-tricks-taken", seat=makers, partner=partner_of(makers), count=state.tricks_of(makers))
    )
    if any(points):
        scorers = 0 if points[0] else 1
        reasons.append(because("shown-points", seat=scorers, partner=partner_of(scorers), count=points[scorers]))
    return reasons


def _about(state: PublicState, seat: int, viewer: int | None) -> str:
    lines = [("▸ " if seat == state.turn else "") + seat_name(seat).text]
    if viewer is not None:
        lines[0] += ": " + because("shown-label", thing=Place.of(seat, viewer)).text
    if seat == state.dealer:
        lines.append(because("shown-dealer").text)
    if state.contract and seat in state.contract.absent:
        lines.append(because("shown-sits-out").text)
    elif state.tricks_won[seat]:
        lines.append(because("shown-tricks", count=state.tricks_won[seat]).text)
    return "\n".join(lines)


def _bids(state: PublicState, seat: int) -> str:
    bids = [bid for turn, bid in enumerate(state.bids) if left_of(state.dealer, turn + 1) == seat]
    if contract := state.contract:
        bids += [bid for turn, bid in enumerate(state.answers) if left_of(contract.maker, 2 * turn + 1) == seat]
    exchange = [because("shown-exchanged").text] if seat == state.farmer else []
    return "\n".join([*exchange, *(because("shown-label", thing=bid).text for bid in bids)])


def _play(state: PublicState, trick: Trick, seat: int) -> list[Shown]:
    """Return the card that the seat played to the trick, if it played one."""
    assert state.trump
    winner = winning_play(trick, state.trump) if trick in state.tricks else None
    for play in trick:
        if play.seat == seat:
            tag = because("shown-led").text if play == trick[0] else ""
            return [Shown(play.card, tag, ringed=play == winner)]
    return []
