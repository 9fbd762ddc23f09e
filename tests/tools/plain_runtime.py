"""A runtime such as a browser would give: no thread, socket or database."""

from concurrent.futures import Future

from cardschool.progress.records import History
from cardschool.progress.summary import Summary


class InMemory:
    server = None

    def __init__(self):
        self._history, self._values = History(), {}
        self.saved = self._values.get

    def progress_store(self):
        return self

    def keep_across_restarts(self, held):
        pass

    def running_cell(self):
        return None

    def ahead(self, work):
        (done := Future()).set_result(work())
        return done

    def summary(self):
        return Summary().after(self._history)

    def history(self):
        return self._history

    def games(self, game, most, up_to=""):
        return self._history.latest_games(game, most, up_to)

    def attempts(self, times):
        return self._history.attempts_at(times)

    def write(self, write):
        if isinstance(write, History):
            self._history |= write
        else:
            self._values.update(write.rows_to_write(self.saved(write.name)))

    def holding(self):
        return False


start = InMemory
