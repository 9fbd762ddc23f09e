"""A served page can call the methods of `ProgressStore` on its own record, within their limits, and nothing else."""

import asyncio
import inspect
from dataclasses import replace

import pytest

from cardschool.progress.records import Attempt, FinishedGame, History, timestamp
from cardschool.progress.remote import remote_progress
from cardschool.progress.rows import RowProgress
from cardschool.progress.store import MOST_RECORDS, STORE_METHODS
from cardschool.runtime.calls import StoreCall
from cardschool.serialization import MALFORMED
from cardschool.server.auth.visitors import Visitor
from cardschool.server.services.call_router import CallRouter
from cardschool.server.services.storage import Storage
from cardschool.store.progress import StoredProgress

ANSWER = Attempt(at=timestamp(), game="euchre", skill="bowers", source="practice", right=True)
GAME = FinishedGame(at=timestamp(), game="euchre", seed="1", setup="", ours=10, theirs=3, feats=0)


class ServerFor:
    def __init__(self, learner):
        self.visitor = Visitor(learner)

    def call(self, call):
        return call.read_reply(asyncio.run(CallRouter(Storage()).answer(self.visitor, call.written())))


@pytest.mark.parametrize("name", STORE_METHODS)
def test_every_store_has_the_method_with_the_same_parameters(name):
    parameters = list(STORE_METHODS[name].argument_types)
    for store in (StoredProgress, RowProgress):
        inspect.signature(getattr(store, name)).bind("self", **dict.fromkeys(parameters))
    inspect.signature(getattr(Storage, name)).bind("self", "learner", **dict.fromkeys(parameters))
    assert inspect.iscoroutinefunction(getattr(Storage, name))


def test_a_page_reads_back_its_own_records_and_no_others():
    ada, bo = remote_progress(ServerFor("ada")), remote_progress(ServerFor("bo"))
    ada.write(records := History(attempts=(ANSWER,), games=(GAME,)))
    assert ada.history() == records and ada.summary().records == 2 and ada.holding() is False
    assert ada.attempts([ANSWER.at]) == (ANSWER,) and ada.games("euchre", most=5) == (GAME,)
    assert not bo.history() and not bo.attempts([ANSWER.at]) and not bo.games("euchre", 5)


def test_one_call_reads_a_limited_number_of_records():
    ada = remote_progress(ServerFor("ada"))
    times = [f"2026-01-01T00:00:00.{number:06}+00:00" for number in range(MOST_RECORDS + 1)]
    ada.write(History(tuple(replace(ANSWER, at=at) for at in times), (), tuple(replace(GAME, at=at) for at in times)))
    assert len(ada.attempts(times)) == len(ada.games("euchre", len(times))) == MOST_RECORDS


@pytest.mark.parametrize(
    "call",
    [
        StoreCall("close", {}),
        StoreCall("holds", {"name": "board"}),
        StoreCall("__init__", {}),
        StoreCall("history", {"learner": "bo"}),
        StoreCall("summary", {"earned": True}),
        StoreCall("summary", {"return": {}}),
        StoreCall("saved", {}),
        StoreCall("write", {"write": "text"}),
        StoreCall.of("write", History((replace(ANSWER, at="yesterday"),))),
    ],
)
def test_another_method_another_argument_or_a_bad_record_is_refused(call):
    with pytest.raises(MALFORMED):
        ServerFor("ada").call(call)


def test_a_page_waits_longer_for_calls_that_may_carry_a_whole_record():
    waits = {name: StoreCall(name, {}).timeout() for name in STORE_METHODS}
    assert {name for name in waits if waits[name] == 60} == {"history", "all_saved", "write"}
    assert set(waits.values()) == {10, 60}
