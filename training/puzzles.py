"""Mines the Euchre puzzles from games between club players, checks each one, rates it, and writes `puzzles.txt`.

A position is a candidate if the networks think that the rules of thumb go wrong in it. A few play-outs at each
ordinary table sift the candidates, and many more on another seed must then confirm the answer.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import count
from pathlib import Path
from statistics import fmean

import numpy as np

from cards import euchre
from cards.chance import Chance
from cards.euchre import Bid, Deal, Phase, View, puzzles
from cards.euchre.advisor import advise_assuming, ties
from cards.euchre.advisor.assumptions import ORDINARY_STYLES
from cards.euchre.advisor.models import instinct
from cards.euchre.advisor.simulation.ordinary_tables import OrdinaryTables
from cards.euchre.bots.named import PLAYERS
from cards.euchre.engine.moves import Move
from cards.euchre.engine.seats import SEATS, side_of
from cards.euchre.exercises.clear import from_seat
from cards.euchre.players import book_player
from cards.euchre.puzzles.puzzle import ADVICE_SEED, Puzzle
from cards.grades import LEAST_LOSS, Grade, grade_of
from cards.pausing import to_the_end
from cards.review import steps

WANTED = {
    "endgame": 200,
    "calling/pass": 150,
    "calling/call": 170,
    "calling/alone": 130,
    "discard": 170,
    "against-a-loner": 260,
    "leading": 480,
    "following": 480,
}
"""How many puzzles to mine for each theme. Calls are split by their answer, so that no one answer is a good guess."""
DEALS_IN_A_JOB = 1000
WORTH_TRYING = 0.2
"""What the networks must think that every other move loses, before any play-outs are spent on a position."""
SIFTING, CHECKING = 120, 1200
"""How many deals each move is played out in, at each of the four ordinary tables."""
SURE = 2
"""In the check, every other move must be a mistake at every table by this many standard errors."""
EASIER_SHARE = 0.25
"""The share that is kept of the candidates that the printed method solves, so that most puzzles are harder."""
SAME_RESULT = 0.7
"""In an endgame, the answer must bring one result in this share of the deals, so that the player can work it out."""
POINTS_A_HAND = {"beginner": -0.079, "book": 0.0, "method": 0.170, "casual": 0.184, "club": 0.256}
"""How each measured player does against the rules of thumb. `docs/reference/figures.md` has the matches."""
RATINGS = {player: 1200 + 2500 * points for player, points in POINTS_A_HAND.items()}
TRIES = 12
"""How often each player is given a puzzle, since some of them choose with an element of chance."""


def is_clearly_best(view: View, answer: Move, deals: int, errors: float, seed: int, least_same: float = 0) -> bool:
    """Say whether every other move is a mistake at every ordinary table, by so many standard errors."""
    moves = list(dict.fromkeys(ties.equal_moves(view).values()))
    tables = OrdinaryTables(view, None, 10, np.random.default_rng(seed))
    for style in reversed(ORDINARY_STYLES):  # Most candidates fail against loose or cautious players.
        to_the_end(tables.play({style: moves}, deals))
        gaps = (tables.gap(style, answer, move) for move in moves if move != answer)
        if any(gap - errors * error < LEAST_LOSS[Grade.INACCURACY] for gap, error in gaps):
            return False
        if np.unique(tables.results[style][answer], return_counts=True)[1].max() < least_same * deals:
            return False
    return True


def holds_up(puzzle: Puzzle, seed: str) -> bool:
    """Sift a candidate, and then check it on another seed and against the advice that will explain it."""
    chance, least_same = Chance(f"{seed}/{puzzle.code}"), SAME_RESULT * (puzzle.theme == "endgame")
    if all(euchre.taught(view) == answer for view, answer in puzzle.steps()) and not chance.happens(EASIER_SHARE):
        return False
    for deals, errors in ((SIFTING, 0.5), (CHECKING, SURE)):
        if not all(is_clearly_best(*step, deals, errors, chance.seed(), least_same) for step in puzzle.steps()):
            return False
    for view, answer in puzzle.steps():
        best, *others = advise_assuming(view, seed=ADVICE_SEED).options
        if best.move != answer or not all(grade_of(other).is_fault for other in others):
            return False
    return True


def rating_of(puzzle: Puzzle) -> int:
    """Return the Elo rating against which the measured players would be expected to score what they did."""
    chance, asked = Chance(puzzle.code), list(puzzle.steps())
    solved = sum(
        fmean(all(PLAYERS[player](view, chance) == answer for view, answer in asked) for _ in range(TRIES))
        for player in RATINGS
    )
    solved = max(solved, 0.3)  # A puzzle that nobody solves would have no finite rating.

    def expected(rating: int) -> float:
        return sum(1 / (1 + 10 ** ((rating - own) / 400)) for own in RATINGS.values())

    return min(range(500, 2500, 10), key=lambda rating: abs(expected(rating) - solved))


def theme_of(view: View, move: Move) -> str:
    """Return the theme of a one-move puzzle, and for a call the kind of its answer."""
    if view.contract is None:
        assert isinstance(move, Bid)
        return "calling/" + ("alone" if move.alone else "call" if move.suit else "pass")
    if view.phase is Phase.DISCARD:
        return "discard"
    if view.contract.alone and side_of(view.contract.maker) != side_of(view.seat):
        return "against-a-loner"
    return "following" if view.trick else "leading"


def stands_out(view: View, move: Move) -> bool:
    """Say whether the networks think that this move is much better than every other, even a touching card."""
    return all(loss >= WORTH_TRYING for other, loss in instinct.losses(view).items() if other != move)


def candidates(deal: Deal, wanted: str) -> Iterator[Puzzle]:
    """Yield the puzzles of one kind that a finished deal may hold."""
    choices = [
        (number, state, move)
        for number, (state, move) in enumerate(steps(deal.start, deal.moves))
        if len(state.legal_moves()) > 1
    ]
    for place, (number, state, move) in enumerate(choices):
        assert state.turn is not None
        view, line = state.view(state.turn), [(number, state, move)]
        if wanted == "endgame":
            line += [later for later in choices[place + 1 :] if later[1].turn == view.seat]
            has_a_clue = any(view.voids(seat) for seat in SEATS if seat != view.seat)
            if len(view.tricks) != 2 or len(line) < 2 or not has_a_clue:
                continue
        elif theme_of(view, move) != wanted:
            continue
        asked = [(at.view(view.seat), answer) for _, at, answer in line]
        if any(book_player.choose(seen) != answer for seen, answer in asked) and all(
            stands_out(*each) for each in asked
        ):
            yield _puzzle(from_seat(deal, view.seat), wanted.partition("/")[0], number, line[-1][0])


def _puzzle(deal: Deal, theme: str, first: int, last: int) -> Puzzle:
    """Make a puzzle of seat 0's moves between two places in a deal, leaving out another player's discard."""
    played = list(steps(deal.start, deal.moves[: last + 1]))
    seen = [(n, move) for n, (at, move) in enumerate(played) if at.phase is not Phase.DISCARD or at.turn == 0]
    moves, start = tuple(move for _, move in seen), sum(n < first for n, _ in seen)
    return Puzzle(theme, 0, deal.dealer, deal.upcard, tuple(deal.start.view(0).hand), moves, start)


def mine(wanted: str, seed: str, most: int, deals: int = DEALS_IN_A_JOB) -> list[Puzzle]:
    """Return up to `most` puzzles of one kind from one run of deals, with at most one from each deal."""
    played, found = euchre.simulate(deals, "club", seed=seed, progress=False), list[Puzzle]()
    for number in range(deals):
        sound = (puzzle for puzzle in candidates(played[number], wanted) if holds_up(puzzle, seed))
        if puzzle := next(sound, None):
            found.append(replace(puzzle, rating=rating_of(puzzle)))
        if len(found) == most:
            break
    return found


def mine_all(wanted: str, seed: int) -> list[Puzzle]:
    found: dict[str, Puzzle] = {}
    for job in count():
        more = mine(wanted, f"{seed}/{wanted}/{job}", WANTED[wanted] - len(found))
        found |= {puzzle.code: puzzle for puzzle in more}
        print(f"{wanted}: {len(found)} in {(job + 1) * DEALS_IN_A_JOB} deals", flush=True)
        if len(found) == WANTED[wanted]:
            break
    return list(found.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(puzzles.__file__).with_name("puzzles.txt"))
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        found = [puzzle for part in pool.map(mine_all, WANTED, [options.seed] * len(WANTED)) for puzzle in part]
    found.sort(key=lambda puzzle: (puzzle.theme, puzzle.rating, puzzle.code))
    options.out.write_text("".join(f"{puzzle}\n" for puzzle in found), encoding="ascii")


if __name__ == "__main__":
    main()
