"""The rules of thumb that the advisor faults most, inside and outside the exception that the lessons teach."""

import argparse
from collections.abc import Callable
from itertools import islice

from cards.chance import Chance
from cards.euchre import Bid, Phase, View, advise
from cards.euchre.engine.bowers import right_bower
from cards.euchre.exercises.clear import self_play
from cards.euchre.method.play import Turn, trust_partner
from cards.euchre.players import book_player, maxims
from cards.grades import grade


def lacks_the_right_bower(view: View) -> bool:
    call = book_player.choose(view)
    assert isinstance(call, Bid) and call.suit
    return right_bower(call.suit) not in book_player.hand_if_called(view, call.suit)


def maker_is_short(view: View) -> bool:
    turn = Turn(view)
    return turn.contract.maker == view.seat and len(turn.trumps) < 3 and not turn.side_bosses


def partner_is_not_safe(view: View) -> bool:
    return not trust_partner(Turn(view))


EXCEPTIONS: dict[int, Callable[[View], bool]] = {2: lacks_the_right_bower, 6: maker_is_short, 8: partner_is_not_safe}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300, help="for each rule")
    options = parser.parse_args()
    print("| Rule | Exception | Faulted in it | Faulted elsewhere |\n| --- | --- | --- | --- |")
    for rule, excepted in EXCEPTIONS.items():
        chance, faults = Chance(1), {True: list[bool](), False: list[bool]()}
        played = self_play(chance, Phase.SECOND_ROUND if rule in maxims.ONLY_FOR_BIDS else Phase.PLAY)
        for view in islice((view for _, view, _ in played if rule in maxims.applying(view)), options.positions):
            advice = advise(view, seed=chance.seed())
            faults[excepted(view)].append(all(grade(advice, move).is_fault for move in maxims.applying(view)[rule]))
        shares = " | ".join(f"{sum(own) / len(own):.0%} of {len(own)}" for own in faults.values())
        print(f"| {rule} | {excepted.__name__.replace('_', ' ')} | {shares} |")


if __name__ == "__main__":
    main()
