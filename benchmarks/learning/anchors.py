"""What known players lose a decision, graded as a learner is: the figures in `cardschool/progress/anchors.json`.

The taught method plays whole games at the default table. On each of their deals the other players take its seat too,
with the same cards and score, so that a position that several reach is graded once.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import count, islice
from math import sqrt
from pathlib import Path
from typing import Any

from cards import sette
from cards.chance import Chance
from cards.euchre import bots as euchre_bots
from cards.review import Decision
from cards.sette import bots as sette_bots
from cardschool.games import GAMES

ANCHORS, LOSSES = Path("cardschool/progress/anchors.json"), Path(__file__).with_name("anchor_losses.json")
DEALS = {"euchre": 680, "sette": 240}
SHARES = {"random": 0.35, "book": 1, "method": 1, "advisor": 0.25}
"""Of the deals, those that each plays. The first needs few, and the last is slow."""
CARDS_GRADED = 0.35
"""Of Euchre's deals. One has about three plays to each call."""
Deal = dict[str, dict[str, list[float]]]
"""By player and part, each decision's loss."""


RULES: dict[str, dict[str, Callable[[Any], Any]]] = {
    "euchre": {name: euchre_bots.player(name) for name in ("book", "method")},
    "sette": {name: sette_bots.player(name) for name in ("book", "method")},
}


def deals(name: str) -> Iterator[Deal]:
    setup, chance = GAMES[name].setup(), Chance("anchors")
    for seed in count():
        game = setup.new_game(f"anchors/{seed}")
        while True:
            players = [player for player, share in SHARES.items() if chance.happens(share)]
            losses, game = _deal(name, game, players, chance.happens(CARDS_GRADED))
            yield losses
            if setup.standing(game).over:
                break
            game = setup.onward(game)


def _deal(name: str, start: Any, players: list[str], cards_too: bool) -> tuple[Deal, Any]:
    """With the game as the method leaves it."""
    spec, setup = GAMES[name], GAMES[name].setup()
    standing, advise, computers_move = (
        setup.standing(start),
        cache(setup.advise),
        cache(partial(_computers_move, setup)),
    )
    losses: Deal = {player: {part: [] for part in spec.parts} for player in players}
    ends = {}
    for player in players:
        game = start
        while (state := setup.state(game)).turn is not None:
            view, place = state.view(state.turn), f"{standing.number - 1}/{len(state.moves)}"
            if (ungraded := name == "euchre" and view.trump and not cards_too) and player != "method":
                break
            if standing.person_in(state.turn):
                move = computers_move(game)
            elif ungraded:
                move = RULES[name][player](view)
            elif len(legal := view.legal_moves()) == 1:
                move = legal[0]
            else:
                own_seed = f"{start.seed}/{place}/{player}"
                if player == "advisor":
                    move = advise(view, standing.before, own_seed).best
                else:
                    move = Chance(own_seed).pick(legal) if player == "random" else RULES[name][player](view)
                decision = Decision(view, move, advise(view, standing.before, place))
                part = spec.part_of(setup.topic(decision)[0], str(move))
                losses[player][part].append(round(max(0, decision.option.loss), 3))
            game = game.after(move)
        ends[player] = game
    return losses, ends["method"]


def _computers_move(setup: Any, game: Any) -> Any:
    """In Sette e Mezzo the dealer reads the table. The others reckon on one who does not, which is quicker."""
    if isinstance(game, sette.Game) and game.round.turn != game.round.dealer:
        setup = replace(setup, reads=False)
    return setup.computers_move(game, (0,))


def summed(played: list[Deal]) -> dict[str, dict[str, dict[str, float]]]:
    """By part and player. The standard error takes each deal as one draw, since its decisions hang together."""

    def anchor(part: str, player: str) -> dict[str, float]:
        own = [deal[player][part] for deal in played if player in deal]
        decisions = sum(map(len, own))
        mean = sum(map(sum, own)) / decisions
        error = sqrt(sum((sum(losses) - mean * len(losses)) ** 2 for losses in own)) / decisions
        return {"loss": round(mean, 4), "error": round(error, 4), "decisions": decisions}

    return {part: {player: anchor(part, player) for player in SHARES} for part in played[0]["method"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=DEALS, help="keep the other game's figures")
    only = parser.parse_args().only
    played = json.loads(LOSSES.read_text()) if only else {}
    played |= {name: list(islice(deals(name), most)) for name, most in DEALS.items() if only in (None, name)}
    LOSSES.write_text(json.dumps(played, separators=(",", ":")).replace(".0,", ",").replace(".0]", "]") + "\n")
    ANCHORS.write_text(json.dumps({name: summed(own) for name, own in played.items()}, indent=1) + "\n")
    print(ANCHORS.read_text())


if __name__ == "__main__":
    main()
