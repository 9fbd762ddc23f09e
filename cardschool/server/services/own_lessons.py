"""Takes in a teacher's edits to their own lessons while the server runs."""

import sys
from contextlib import suppress

from cardschool.course import identities, overlay
from cardschool.progress.records import Unavailable
from cardschool.server.services.storage import Storage
from cardschool.store.results import Results
from cardschool.words import say


async def take_in_changes(storage: Storage) -> None:
    """Update the course if the teacher's folder has changed, and print any new faults. Call this before a page."""
    laid = overlay.current()
    if laid and laid.is_outdated():
        known = overlay.faults()
        await read_again(storage)
        for fault in overlay.faults():
            if fault not in known:
                print(say(fault), file=sys.stderr, flush=True)


async def read_again(storage: Storage) -> None:
    """Read the teacher's folder, if there is one, and match its lessons with the results in the store."""
    if laid := overlay.current():
        results: identities.Results = {}
        with suppress(Unavailable):
            results = await storage.do(Results(storage.store).lessons_in_use)
        laid.update(results)
