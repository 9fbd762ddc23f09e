"""What Sette e Mezzo's printed method costs against best play: the figures in `cards/sette/method_costs.py`."""

from itertools import count, islice
from statistics import fmean, stdev

from cards import sette
from cards.bots.playing import Player, play_out
from cards.chance import Chance
from cards.sette import Reader, Round, StandAt
from cards.sette.advisor import counters_a_round
from cards.sette.advisor.method_worth import methods_worth
from cards.sette.bots.simulation import describe
from cards.sette.engine.rules import CASA_FERRI
from cards.sette.method_costs import Dealing, Worths
from cards.sette.players.dealers import Dealer
from cards.sette.players.regulars import REGULARS

TURNS = 2000


def fixed_bet(dealer: Dealer) -> Worths:
    return Worths(round(sette.value(CASA_FERRI, dealer), 4), round(methods_worth(CASA_FERRI, dealer), 4))


def chosen_bet(dealer: Dealer) -> Worths:
    own = methods_worth(CASA_FERRI, dealer, (CASA_FERRI.min_bet, CASA_FERRI.max_bet))
    return Worths(round(counters_a_round(CASA_FERRI, dealer), 2), round(own, 2))


def dealing(turns: int) -> Dealing:
    """The advisor's losses over the method's turns as dealer, against one to four computer players."""
    losses = list(islice((loss for loss in map(_turn, count()) if loss is not None), turns))
    return Dealing(round(fmean(losses), 3), round(stdev(losses) / turns**0.5, 3), turns)


def _turn(seed: int) -> float | None:
    losses = []

    def regular(view: sette.View, _chance: Chance) -> sette.Move:
        return REGULARS[(seed + view.seat) % len(REGULARS)].choose(view, StandAt(5), f"{seed}/{view.seat}")

    def graded(view: sette.View, _chance: Chance) -> sette.Move:
        move = sette.taught(view)
        losses.append(sette.advise(view, seed=seed).option(move).loss)
        return move

    start = Round.from_seed(seed, 1 + seed % 4)
    play_out(start, [*[Player("regular", regular)] * start.players, Player("method", graded)], Chance(seed), describe)
    return sum(losses) if losses else None


def main() -> None:
    dealers = (StandAt(5), Reader())
    print("FIXED_BET =", {dealer: fixed_bet(dealer) for dealer in dealers})
    print("CHOSEN_BET =", {dealer: chosen_bet(dealer) for dealer in dealers})
    print("DEALING =", dealing(TURNS))


if __name__ == "__main__":
    main()
