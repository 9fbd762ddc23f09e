"""The class that a server is serving: its learners, their results and the teacher's board."""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import replace

from cards.errors import Refusal
from cards.euchre.exercises.decisions import skill_in
from cards.euchre.position import Position
from cards.reasons import because
from cardschool import calls
from cardschool.classes import board
from cardschool.classes.board import Board, BoardView, Question, Stage
from cardschool.classes.overview import Row
from cardschool.classes.register import Register, SchoolClass
from cardschool.converting import read_versioned, versioned
from cardschool.progress.records import Unavailable
from cardschool.progress.summary import Summary, Topic
from cardschool.server.calls import CallRouter
from cardschool.server.news import News
from cardschool.server.storage import Storage
from cardschool.server.visitors import Visitor
from cardschool.store.progress import StoredProgress

FRESH = 1.0
"""Seconds for which the list of learners is trusted. A command may change it while the server runs."""
MOST_PICKS = 12


class Classroom:
    def __init__(self, storage: Storage, router: CallRouter, name: str) -> None:
        """Raises a `Refusal` if there is no such class."""
        self.storage, self.register = storage, Register(storage.store)
        self.news, self.activity = News(), News()
        """Of the board; and of anything at all, for the pages that browsers follow."""
        self._group, self._read_at, self.deleted = self.register.find(name), time.monotonic(), False
        saved = StoredProgress(storage.store, self._group.id).saved(board.SAVED_AS)
        self.board = read_versioned(saved, Board, board.VERSION) or Board()
        self._summaries, self._current, self._reading = dict[str, tuple[Summary, Summary]](), set[str](), asyncio.Lock()
        self.teachers: set[str] = set()
        """On a Hub, those who have been seen."""
        storage.on_records = self._progressed
        router.on(calls.ReadBoard, self._board)
        router.on(calls.Vote, self._vote)
        router.on(calls.SetStage, self._stage)
        router.on(calls.AskAnother, self._another)
        router.on(calls.PosePosition, self._pose)

    async def group(self, fresh: bool = False) -> SchoolClass:
        """As it was last read, if the store does not answer. A deleted class has no learners, and no teacher's key."""
        if fresh or time.monotonic() - self._read_at > FRESH:
            self._read_at = time.monotonic()
            try:
                with suppress(Unavailable):
                    self._group = await self.storage.do(self.register.find, self._group.name)
                    self.deleted = False
            except Refusal:
                self._group = SchoolClass(self._group.id, self._group.name, secrets.token_hex(), ())
                self.board, self.deleted = Board(), True
        return self._group

    def name_of(self, who: str) -> str | None:
        """Empty for a teacher, and None for someone who is no longer in the class."""
        teacher = not self.deleted and (who == self._group.id or who in self.teachers)
        return next((learner.name for learner in self._group.learners if learner.id == who), "" if teacher else None)

    async def rows(self) -> list[Row]:
        """Each as it was last read, if the store does not answer."""
        learners = (await self.group()).learners
        async with self._reading:
            for learner in [each for each in learners if each.id not in self._current]:
                self._current.add(learner.id)
                try:
                    whole = await self.storage.summary(learner.id)
                    earned = await self.storage.summary(learner.id, earned=True) if whole.has_imports else whole
                    self._summaries[learner.id] = earned, whole
                except Unavailable:
                    self._current.discard(learner.id)
                    if learner.id not in self._summaries:
                        raise
        return [Row(learner, *self._summaries[learner.id]) for learner in learners]

    async def publish(self) -> None:
        """Tell everyone that the board has changed."""
        self.news.tell()
        self.activity.tell()
        await self.storage.save(self._group.id, board.SAVED_AS, versioned(self.board, board.VERSION))

    async def ask(self, topic: Topic | None, stage: Stage = Stage.SHOWN) -> None:
        question = replace(Question(**vars(topic)), seed=secrets.randbits(30)) if topic else None
        self.board.question, self.board.stage, self.board.votes = question, stage, {}
        await self.publish()

    def _progressed(self, learner: str) -> None:
        self._current.discard(learner)
        self.activity.tell()

    async def _board(self, visitor: Visitor, call: calls.ReadBoard) -> BoardView:
        await self.news.since(call.known)
        return self.board.seen_by(visitor.id, visitor.teacher, len(self._group.learners), self.news.version)

    async def _vote(self, visitor: Visitor, vote: calls.Vote) -> None:
        if not 0 < len(vote.picks) <= MOST_PICKS or not all(0 <= pick < 100 for pick in vote.picks):
            raise ValueError(vote)
        now = self.board
        if (
            now.question
            and now.question.seed == vote.seed
            and now.stage == Stage.VOTING
            and visitor.id not in now.votes
        ):
            now.votes[visitor.id] = vote.picks
            await self.publish()

    async def _stage(self, visitor: Visitor, call: calls.SetStage) -> None:
        _check_teacher(visitor)
        if call.stage is None:
            return await self.ask(None)
        self.board.stage = call.stage
        return await self.publish()

    async def _pose(self, visitor: Visitor, call: calls.PosePosition) -> None:
        """A position from the analysis board, straight to the vote."""
        _check_teacher(visitor)
        if (view := (position := Position.from_text(call.text)).movers_view) is None:
            raise Refusal(because("hand-is-not-given"))
        await self.ask(Topic("euchre", skill_in(view), "", str(position)), Stage.VOTING)

    async def _another(self, visitor: Visitor, call: calls.AskAnother) -> None:
        """A new position on the same topic."""
        _check_teacher(visitor)
        if self.board.question:
            await self.ask(replace(self.board.question, fresh=True))


def _check_teacher(visitor: Visitor) -> None:
    if not visitor.teacher:
        raise Refusal(because("teachers-only"))
