"""Pages for a class of 30 whose learners have 2,000 answers each, beside the same with ten times as many."""

import asyncio
import os
import random
import statistics
import subprocess
import tempfile
import time
from datetime import UTC, datetime, timedelta
from typing import Any

from cardschool import course
from cardschool.classes.register import Register, SchoolClass
from cardschool.games import GAMES
from cardschool.progress.records import GAME, PRACTICE, Attempt, FinishedGame, History, timestamp
from cardschool.serialization import as_text
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.schema import SAVES
from tests.tools.browsing import CARDSCHOOL, running
from tests.tools.device import Device

LEARNERS, ANSWERS, ROUNDS = 30, 2000, 3
PAGES = ("index", "euchre/04-bowers", "euchre/practice", "euchre/play", "euchre/review")


def record(answers: int, chance: random.Random) -> History:
    """Every lesson's exercises, then practice and games, with a finished game for each hundred answers."""
    setup = GAMES["euchre"].setup()
    game = setup.new_game("1")
    while not setup.standing(game).over:
        game = setup.onward(game) if game.deal.turn is None else game.after(game.deal.legal_moves()[-1])
    moves, view = setup.transcript(game, [""] * 4).to_data(), as_text(game.deal.view(0))
    skills, sources = [(name, skill) for name in GAMES for skill in GAMES[name].skills], list(course.exercises())
    times = [timestamp(datetime.now(UTC) - timedelta(minutes=answers - number)) for number in range(answers)]
    attempts = []
    for number, at in enumerate(times):
        name, skill = skills[number % len(skills)]
        source = sources[number] if number < len(sources) else chance.choice((GAME, PRACTICE))
        right = chance.random() < 0.7
        attempts.append(Attempt(at=at, game=name, skill=skill, source=source, position=f"{number}{view}", right=right))
    figures: dict[str, Any] = {"game": "euchre", "setup": str(setup), "ours": 10, "theirs": 6, "feats": 1}
    return History(
        tuple(attempts), (), tuple(FinishedGame(at=at, seed=at, transcript=moves, **figures) for at in times[::100])
    )


async def costs(server: Any, group: SchoolClass) -> dict[str, tuple[float, int]]:
    """Seconds and bytes."""
    teacher, devices, found = Device(server), [Device(server) for _ in group.learners], {}
    await teacher.fetch(f"/teach/{group.teacher_key}")
    start = time.perf_counter()
    size = len((await teacher.fetch("/teacher")).body)
    found["the teacher's first page"] = time.perf_counter() - start, size
    for device, learner in zip(devices, group.learners, strict=True):
        await device.fetch(f"/join/{learner.code}")
    for name, some in [*((name, devices[:1]) for name in PAGES), ("index", devices)]:
        start = time.perf_counter()
        pages = await asyncio.gather(*(device.open(f"en/{name}.ipynb") for device in some))
        found[f"{name}, {len(some)} at once"] = time.perf_counter() - start, sum(map(len, pages[0].heard))
        assert not any("cannot be saved" in str(page.states) for page in pages)
        if name.endswith("bowers"):
            start = time.perf_counter()
            await pages[0].tap(next(iter(pages[0].buttons(2))), 2)
            found["an answer"] = time.perf_counter() - start, 0
        await asyncio.gather(*(page.close() for page in pages))
    return found


def measure(answers: int) -> dict[str, tuple[float, int]]:
    with tempfile.TemporaryDirectory() as data:
        os.environ["CARDSCHOOL_DATA"] = data
        group, runs = Register(Store()).create("Long", [f"Learner {number}" for number in range(LEARNERS)]), []
        history = record(answers, random.Random(1))
        for learner in group.learners:
            StoredProgress(Store(), learner.id).add(history)
        for _ in range(ROUNDS):
            with Store().transaction() as connection:
                connection.execute(SAVES.delete().filter_by(name="place/euchre/04-bowers"))
            with running(
                [*CARDSCHOOL, "serve", "--class=Long", "--host=127.0.0.1"], stdout=subprocess.DEVNULL
            ) as server:
                runs.append(asyncio.run(costs(server, group)))
    return {name: (statistics.median(run[name][0] for run in runs), runs[0][name][1]) for name in runs[0]}


def main() -> None:
    short, long = measure(ANSWERS), measure(10 * ANSWERS)
    for name, (seconds, size) in short.items():
        more_seconds, more_size = long[name]
        sizes = f", {size / 1000:.0f} kB and {more_size / 1000:.0f} kB" * bool(size)
        print(f"{name}: {seconds:.3f} s and {more_seconds:.3f} s ({more_seconds / seconds:.2f}x){sizes}")


if __name__ == "__main__":
    main()
