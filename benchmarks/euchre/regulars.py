"""How the three regulars differ, each at club level among three of the networks."""

import argparse
from collections import defaultdict
from statistics import fmean

from cards import euchre
from cards.euchre.bots import simulate
from cards.euchre.engine.bowers import suit_in_play, trumps_in
from cards.euchre.engine.moves import Move
from cards.euchre.players import maxims
from cards.euchre.players.regulars import BOLD, BOOKISH, CAREFUL, Level, Regular


def manner(regular: Regular, deals: int) -> dict[str, float]:
    """For each habit, its share of the chances to show it."""
    seen: dict[str, list[bool]] = defaultdict(list)

    def watched(view: euchre.View) -> Move:
        move = regular.choose(view, Level.CLUB)
        seen["keeps to the rules of thumb"] += [move in moves for moves in maxims.applying(view).values()]
        if isinstance(move, euchre.Bid):
            seen["calls"].append(move.suit is not None)
        elif isinstance(move, euchre.Card) and view.phase is euchre.Phase.PLAY and not view.trick and view.trump:
            can_choose = 0 < len(trumps_in(view.hand, view.trump)) < len(view.hand)
            if can_choose:
                seen["leads trump"].append(suit_in_play(move, view.trump) == view.trump)
        return move

    for row in simulate(deals, [watched, "club", "club", "club"], seed=1).rows():
        if row["maker"] == 0:
            seen["alone, of calls"].append(row["alone"])
            seen["euchred, of calls"].append(row["points"] < 0)
    return {habit: fmean(chances) for habit, chances in sorted(seen.items())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    deals = parser.parse_args().deals
    for regular in (BOLD, BOOKISH, CAREFUL):
        print(regular.name, *(f"{habit}: {share:.0%}" for habit, share in manner(regular, deals).items()), sep="  |  ")


if __name__ == "__main__":
    main()
