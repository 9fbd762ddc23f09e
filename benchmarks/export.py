"""The .xlsx export of a class of 30, beside a workbook that is built in memory with only the answers' first columns."""

import os
import random
import subprocess
import sys
import tempfile
import time

import openpyxl
import psutil

from benchmarks.long_records import ANSWERS, LEARNERS, record
from cardschool.classes.register import Register
from cardschool.progress.counting import first_tries
from cardschool.store import Store
from cardschool.store.progress import StoredProgress


def in_memory(file: str) -> None:
    sheet = (book := openpyxl.Workbook()).worksheets[0]
    for learner in Register(Store()).find("Long").learners:
        for each in first_tries(StoredProgress(Store(), learner.id).history().attempts):
            sheet.append([learner.name, each.at, each.game, each.skill, each.source, int(each.right), each.loss])
    book.save(file)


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
            os.environ["CARDSCHOOL_DATA"], history = data, record(answers, random.Random(1))
            for learner in Register(Store()).create("Long", [f"Learner {n}" for n in range(LEARNERS)]).learners:
                StoredProgress(Store(), learner.id).add(history)
            seconds, memory = cost("cardschool", "class", "export", "Long", "FILE")
            start = cost("cardschool", "class", "list")[0]
            print(f"{LEARNERS * answers} answers: {seconds:.1f} s, of which {start:.1f} s to start; {memory:.0f} MB")
            if answers == ANSWERS:
                base, held = cost("benchmarks.export", "FILE")
                print(f"  in memory: {base:.1f} s ({base / seconds:.1f}x), {held:.0f} MB")
                print(f"  without the start: {(base - start) / (seconds - start):.1f}x")


if __name__ == "__main__":
    in_memory(sys.argv[1]) if sys.argv[1:] else main()
