"""How the three regulars differ, each at club level among three of the networks."""

import argparse
from collections import defaultdict
from statistics import fmean

from cards import euchre
from cards.euchre.advisor.models import instinct
from cards.euchre.engine.bowers import suit_in_play, trumps_in
from cards.euchre.engine.scoring import Result
from cards.euchre.players import maxims
from cards.euchre.players.regulars import BOLD, BOOKISH, CAREFUL, Level, Regular


def manner(regular: Regular, deals: int) -> dict[str, float]:
    """For each habit, its share of the chances to show it."""
    seen: dict[str, list[bool]] = defaultdict(list)
    for seed in range(deals):
        deal = euchre.Deal.from_seed(seed)
        while deal.turn is not None:
            view = deal.view(deal.turn)
            move = instinct.choose(view) if deal.turn else regular.choose(view, Level.CLUB)
            if deal.turn == 0:
                seen["keeps to the rules of thumb"] += [move in moves for moves in maxims.applying(view).values()]
                if isinstance(move, euchre.Bid):
                    seen["calls"].append(move.suit is not None)
                elif (
                    isinstance(move, euchre.Card) and view.phase is euchre.Phase.PLAY and not view.trick and view.trump
                ):
                    can_choose = 0 < len(trumps_in(view.hand, view.trump)) < len(view.hand)
                    seen["leads trump"] += [suit_in_play(move, view.trump) == view.trump] * can_choose
            deal = deal.after(move)
        if deal.contract and deal.contract.maker == 0:
            seen["alone, of calls"].append(deal.contract.alone)
            seen["euchred, of calls"].append(deal.result is Result.EUCHRED)
    return {habit: fmean(chances) for habit, chances in sorted(seen.items())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    deals = parser.parse_args().deals
    for regular in (BOLD, BOOKISH, CAREFUL):
        print(regular.name, *(f"{habit}: {share:.0%}" for habit, share in manner(regular, deals).items()), sep="  |  ")


if __name__ == "__main__":
    main()
