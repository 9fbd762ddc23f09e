"""Times what a notebook user waits for: playing hands beside OpenSpiel, importing, and each public call."""

import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import pyspiel

from cards import euchre, sette

REPEATS = 5
HANDS = 3000


def seconds(work: Callable[[], object], repeats: int = REPEATS) -> float:
    """Return the median time of some work, after one run that loads whatever it needs."""
    work()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def open_spiel_hands(count: int) -> None:
    """Deal and play random hands in OpenSpiel, one action at a time. Its deals are actions too."""
    game = pyspiel.load_game("euchre")
    for _ in range(count):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))


def played_at_random(state: Any) -> Any:
    while state.turn is not None:
        state = state.after(random.choice(state.legal_moves()))
    return state


def our_hands(count: int) -> None:
    for seed in range(count):
        played_at_random(euchre.Deal.from_seed(seed))


def playing() -> None:
    baseline = HANDS / seconds(partial(open_spiel_hands, HANDS))
    rates = {
        "OpenSpiel, random moves": baseline,
        "Deal, random moves": HANDS / seconds(partial(our_hands, HANDS)),
        "simulate, club players": 100_000 / seconds(partial(euchre.simulate, 100_000, progress=False), 3),
    }
    for name, rate in rates.items():
        print(f"{name:45}{rate:10,.0f} hands a second {rate / baseline:6.2f}×")


def starting() -> None:
    """Time whole processes, with their bytecode cached, beside the import of a library."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

    def python(*arguments: str) -> float:
        return seconds(partial(subprocess.run, [sys.executable, *arguments], env=env, check=True, capture_output=True))

    table = "from widgets import euchre; euchre.which_suit('JD', trump='H')"
    comparisons: dict[str, list[tuple[str, ...]]] = {
        "import ipywidgets": [("-c", "import widgets.euchre"), ("-c", table)],
        "import numpy": [("-m", "cardschool", "--version"), ("-m", "cardschool", "--help")],
    }
    for library, commands in comparisons.items():
        baseline = python("-c", library)
        print(f"{library:75}{baseline * 1000:6.0f} ms")
        for command in commands:
            own = python(*command)
            print(f"  {' '.join(command):73}{own * 1000:6.0f} ms {own / baseline:6.2f}×")


def public_calls(game: Any, start: Callable[[int], Any]) -> None:
    """Time a game's calls on new deals, small and large, as multiples of one hand that is played at random."""

    def new_view() -> Any:
        state = start(random.getrandbits(30))
        return state.view(state.turn)

    def explain() -> object:
        view = new_view()
        return game.explain(view, view.legal_moves()[-1])

    def first_legal(view: Any) -> Any:
        return view.legal_moves()[0]

    one_hand = seconds(lambda: [played_at_random(start(seed)) for seed in range(500)]) / 500
    calls: dict[str, Callable[[], object]] = {
        "advise": lambda: game.advise(new_view()),
        "explain": explain,
        "taught": lambda: game.taught(new_view()),
        "a finished deal's picture": lambda: played_at_random(start(random.getrandbits(30)))._repr_svg_(),
    }
    for deals in (10, 2000):
        calls[f"match of {deals}, own bot and book"] = partial(game.match, first_legal, "book", deals, progress=False)
        for player in ("random", "book", "method", "club"):
            calls[f"simulate {deals}, {player}"] = partial(game.simulate, deals, player, progress=False)
        calls[f"rows of {deals}"] = game.simulate(deals, "random", progress=False).rows
    calls["simulate 10, advisor"] = partial(game.simulate, 10, "advisor", progress=False)
    for name, call in calls.items():
        own = seconds(call, 3)
        print(f"{game.__name__:14}{name:36}{own * 1000:10.1f} ms {own / one_hand:10,.0f}×", flush=True)


def main() -> None:
    playing()
    starting()
    public_calls(euchre, euchre.Deal.from_seed)
    public_calls(sette, sette.Round.from_seed)


if __name__ == "__main__":
    main()
