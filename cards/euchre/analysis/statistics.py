"""Counts how often a player calls and how those calls end, and the same for the advisor with that player's cards."""

from collections.abc import Iterable
from typing import NamedTuple

from cards.euchre.analysis.transcript import Transcript
from cards.euchre.engine.deal import Deal
from cards.euchre.engine.scoring import TRICKS_TO_MAKE
from cards.euchre.engine.seats import partner_of
from cards.euchre.engine.tricks import TRICKS_IN_A_DEAL
from cards.euchre.players.regulars import SEATED, Level
from cards.transcript import Moment


class Tally(NamedTuple):
    """The counts of one player's hands and calls."""

    deals: int = 0
    calls: int = 0
    """The player's own calls, not the partner's. The fields below count only these."""
    euchred: int = 0
    marches: int = 0
    loners: int = 0
    lone_marches: int = 0


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(Tally(), *tallies, strict=True)))


def of_deal(deal: Deal, seat: int) -> Tally:
    """Return the tally for one hand. If this seat called trump, the hand must be finished."""
    if deal.contract is None or deal.contract.maker != seat:
        return Tally(1)
    tricks, alone = deal.tricks_of(seat), deal.contract.alone
    march = tricks == TRICKS_IN_A_DEAL
    return Tally(1, 1, int(tricks < TRICKS_TO_MAKE), int(march), int(alone), int(alone and march))


def by_the_advisor(game: Transcript, number: int, seat: int, level: Level, lone_partner: bool = False) -> Deal:
    """Replay a hand with the advisor in this seat, until someone else calls or the hand ends.

    The others repeat their moves for as long as the advisor repeats the player's. From then on they are the computer
    players, at club level at most.
    """
    played: Deal = game.entries[number].state
    deal = played.start
    score, target = game.race(number)
    if level is Level.ADVISOR:
        level = Level.CLUB
    while deal.turn is not None and (deal.contract is None or deal.contract.maker == seat):
        view, step = deal.view(deal.turn), len(deal.moves)
        if deal.turn == seat:
            move = game.advise(Moment(number, step, view, seat, None)).best
        elif deal.moves == played.moves[:step]:
            move = played.moves[step]
        else:
            alone = lone_partner or deal.turn != partner_of(seat)
            move = SEATED[deal.turn].choose(
                view, level, score=score, target=target, may_go_alone=alone, seed=f"{number}/{step}"
            )
        deal = deal.after(move)
    return deal
