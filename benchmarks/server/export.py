"""The time and memory that the .xlsx export takes for a class of 30, and for one with ten times as many answers."""

import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace

import psutil

from benchmarks.server.long_records import ANSWERS, LEARNERS, record
from cardschool.classes.register import Register
from cardschool.progress.records import History
from cardschool.store import Store
from cardschool.store.progress import StoredProgress

_VIEW = '"rules":{},"dealer":0,"upcard":"TH","turn":1,"seat":1,"hand":["QS","AS","KH","JH","9S"]'


def with_moves(history: History) -> History:
    """Give each answer a move to put in words. A third of them need their position, as a bid does."""
    moves = {"euchre": ("JH", "call H", "9S"), "sette": ("hit", "bust", "bet 2")}
    attempts = []
    for number, each in enumerate(history.attempts):
        move = moves[each.game][number % 3]
        attempts.append(replace(each, move=move, best=move, position=f'{{"number":{number},{_VIEW}}}'))
    return replace(history, attempts=tuple(attempts))


def cost(*arguments: str) -> tuple[float, float]:
    """The median of three, with a new file each time."""
    with tempfile.TemporaryDirectory() as folder:
        return sorted(_cost(*(each.replace("FILE", f"{folder}/{n}.xlsx") for each in arguments)) for n in range(3))[1]


def _cost(*arguments: str) -> tuple[float, float]:
    """Seconds for a whole Python, and the most MB that it held."""
    start, most = time.perf_counter(), 0
    with psutil.Popen([sys.executable, "-m", *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            time.sleep(0.02)
        assert process.returncode == 0
    return time.perf_counter() - start, most / 1e6


def main() -> None:
    for answers in (ANSWERS, 10 * ANSWERS):
        with tempfile.TemporaryDirectory() as data:
            os.environ["CARDSCHOOL_DATA"], history = data, with_moves(record(answers, random.Random(1)))
            for learner in Register(Store()).create("Long", [f"Learner {n}" for n in range(LEARNERS)]).learners:
                StoredProgress(Store(), learner.id).add(history)
            seconds, memory = cost("cardschool", "class", "export", "Long", "FILE")
            start = cost("cardschool", "class", "list")[0]
            print(f"{LEARNERS * answers} answers: {seconds:.1f} s, of which {start:.1f} s to start; {memory:.0f} MB")


if __name__ == "__main__":
    main()
