"""A runtime such as a browser would give: no thread, socket or database."""

from collections import defaultdict
from concurrent.futures import Future

from cardschool.progress.records import History
from cardschool.progress.summary import Summary


class InMemory:
    server = None

    def __init__(self):
        self._history, values = History(), defaultdict(lambda: None)
        self.saved, self.save = values.__getitem__, values.__setitem__

    def progress_store(self):
        return self

    def running_cell(self):
        return None

    def ahead(self, work):
        (done := Future()).set_result(work())
        return done

    def summary(self):
        return Summary().after(self._history)

    def history(self):
        return self._history

    def games(self, game, most):
        return self._history.games[::-1][:most]

    def attempts(self, times):
        return tuple(each for each in self._history.attempts if each.at in times)

    def add(self, history):
        self._history |= history

    def holding(self):
        return False


start = InMemory
