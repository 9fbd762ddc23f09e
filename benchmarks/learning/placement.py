"""How well the placement places simulated learners, on the game's own drills.

python -m benchmarks.learning.placement [RUNS]
"""

import random
import sys
from collections import Counter
from collections.abc import Callable
from functools import cache
from statistics import mean

from cards.exercise import Answer, Answering, Exercise
from cardschool import course
from cardschool.games import GAMES
from cardschool.learning import placement
from cardschool.learning.placement import Ladder, Reply

Player = Callable[[Exercise, random.Random], Answer | None]
"""None is "I don't know"."""
POSITIONS = 30
"""Of each skill, which all the learners share."""


def guesser(exercise: Exercise, rng: random.Random) -> Answer:
    choices = exercise.choices
    sizes = {Answering.ONE: 1, Answering.ORDER: len(choices), Answering.ALL: exercise.count}
    return tuple(rng.sample(choices, sizes[exercise.answering] or rng.randint(1, len(choices))))


def knowing(skills: list[str], slips: float = 0, guesses: bool = True) -> Player:
    """A slip is always a wrong answer. Beyond their skills they guess, or say that they do not know."""

    def answer(exercise: Exercise, rng: random.Random) -> Answer | None:
        if exercise.skill not in skills:
            return guesser(exercise, rng) if guesses else None
        wrong = (own for _ in range(50) if not exercise.key.mark(own := guesser(exercise, rng)).right)
        return next(wrong, exercise.key.solution) if rng.random() < slips else exercise.key.solution

    return answer


@cache
def position(game: str, skill: str, number: int) -> Exercise:
    return placement.position(game, skill, 10 * number, ())


def place(game: str, player: Player, rng: random.Random, positions: int = POSITIONS) -> tuple[course.Page, int]:
    """The lesson to start at, and the number of questions."""
    ladder, replies = Ladder(game), list[Reply]()
    while skill := ladder.ask(replies):
        exercise = position(game, skill, rng.randrange(positions))
        answer = player(exercise, rng)
        replies.append(Reply.to(exercise, exercise.key.mark(answer).right if answer else None))
    return ladder.starts[ladder.height(replies)], len(replies)


def main(runs: int) -> None:
    rng = random.Random(1)
    for game in GAMES:
        ladder = Ladder(game)
        starts = list(dict.fromkeys(ladder.starts))
        known = {start: ladder.skills[: ladder.starts.index(start)] for start in starts}
        kinds: dict[str, list[tuple[course.Page, Player]]] = {
            "The advisor": [(starts[-1], knowing(ladder.skills))],
            "Guesses": [(starts[0], guesser)],
            **{
                f"Up to a lesson, slips {slips:.0%}, then {'guesses' if guesses else 'does not know'}": [
                    (start, knowing(known[start], slips, guesses)) for start in starts
                ]
                for slips, guesses in ((0.1, False), (0.1, True), (0.2, True))
            },
        }
        for name, players in kinds.items():
            placed = [(start, *place(game, player, rng)) for start, player in players for _ in range(runs)]
            off = Counter(max(-2, min(2, starts.index(found) - starts.index(start))) for start, found, _ in placed)
            shares = " ".join(f"{by:+}: {off[by] / len(placed):.1%}" for by in range(-2, 3))
            print(f"{game:7}{name:50}{shares}  questions {mean(asked for *_, asked in placed):.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
