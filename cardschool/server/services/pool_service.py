"""Answers the calls about a class's pooled trials of a probability experiment."""

from cards.probability.experiments import Experiment
from cardschool.classes.pooled_trials import Pools, PoolView
from cardschool.runtime import calls
from cardschool.server.auth.visitors import Visitor, check_teacher
from cardschool.server.services.call_router import CallRouter
from cardschool.server.services.long_poll import ChangeNotifier


class PoolService:
    """Holds one class's pooled trials. They are kept in memory only."""

    def __init__(self, router: CallRouter) -> None:
        self._pools = Pools()
        self._changes = ChangeNotifier()
        router.on(calls.ReadPool, self._read)
        router.on(calls.AddTrials, self._add)
        router.on(calls.SetPool, self._set)

    async def _read(self, visitor: Visitor, call: calls.ReadPool) -> PoolView:
        await self._changes.since(call.known)
        return self._pools.view(visitor.teacher, self._changes.version)

    def _add(self, visitor: Visitor, call: calls.AddTrials) -> bool:
        self._pools.add(str(Experiment.read(call.experiment)), visitor.id, call.results, call.guess)
        self._changes.tell()
        return True

    def _set(self, visitor: Visitor, call: calls.SetPool) -> None:
        check_teacher(visitor)
        self._pools.choose(str(Experiment.read(call.experiment)), call.afresh)
        self._changes.tell()
