"""A class's pooled trials, at the server."""

from cards.probability.experiments import Experiment
from cardschool import calls
from cardschool.classes.pool import Pools, PoolView
from cardschool.server.calls import CallRouter
from cardschool.server.news import News
from cardschool.server.visitors import Visitor, check_teacher


class Pooling:
    def __init__(self, router: CallRouter) -> None:
        self._pools, self._news = Pools(), News()
        router.on(calls.ReadPool, self._read)
        router.on(calls.AddTrials, self._add)
        router.on(calls.SetPool, self._set)

    async def _read(self, visitor: Visitor, call: calls.ReadPool) -> PoolView:
        await self._news.since(call.known)
        return self._pools.view(visitor.teacher, self._news.version)

    def _add(self, visitor: Visitor, call: calls.AddTrials) -> bool:
        self._pools.add(str(Experiment.read(call.experiment)), visitor.id, call.results, call.guess)
        self._news.tell()
        return True

    def _set(self, visitor: Visitor, call: calls.SetPool) -> None:
        check_teacher(visitor)
        self._pools.choose(str(Experiment.read(call.experiment)), call.afresh)
        self._news.tell()
