"""Helpers for tests of saved values: reading and planting them, a second tab, and a store that fails."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from unittest import mock

from cardschool import saved
from cardschool.progress import learner
from cardschool.progress.records import Unavailable, timestamp
from cardschool.runtime.kernel import OWN_COMPUTER
from cardschool.saved.bookmarks import Bookmark, Bookmarks
from cardschool.saved.recorded import RealGame, Recorded
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.schema import SAVES
from tests.tools.learner import Learner, in_cell
from widgets.lessons import cells


def read_value(name):
    return learner.current().read(saved.named(name))


def save_value(name, value):
    learner.current().change(saved.named(name), None, value)


def stored_json(name, owner=OWN_COMPUTER):
    return StoredProgress(Store(), owner).saved(name)


def store_json(name, data, owner=OWN_COMPUTER):
    """Write a row with no checks, as an earlier release or a damaged disk might have left it."""
    with Store().transaction() as connection:
        connection.execute(SAVES.delete().filter_by(learner=owner, name=name))
        if data is not None:
            connection.execute(SAVES.insert().values(learner=owner, name=name, value=data))


class Tab(Learner):
    """A page that stays open beside others. Each has its own view of the one learner's record."""

    def __init__(self, call, *arguments, page="euchre/page", **named):
        self.record = learner.Progress(StoredProgress(Store(), OWN_COMPUTER))
        with self.in_front():
            super().__init__(in_cell("cell", call, *arguments, page=page, **named).panel)
            cells.end()

    def in_front(self):
        return mock.patch.object(learner, "current", lambda: self.record)

    def taps(self, *labels):
        with self.in_front():
            return super().taps(*labels)


@contextmanager
def store_out_of_reach():
    """Make every use of the store fail at once, as a locked one does after a wait."""
    with mock.patch.object(Store, "transaction", side_effect=Unavailable("database is locked")):
        yield


def bookmarks(count, game="0123456789ab"):
    return Bookmarks(tuple(Bookmark(game, 0, moment, step=moment) for moment in range(count)))


def recorded_games(count, year=2026):
    deal = "position/1 | dealer 3 | standard | 0-0 to 10 | JH AH 9H KS TC | QH | call H |  | JH TH"
    times = (timestamp(datetime(year, 1, 1, tzinfo=UTC) + timedelta(hours=number)) for number in range(count))
    return Recorded(tuple(RealGame(at, "10 stick casual", (deal,)) for at in times))
