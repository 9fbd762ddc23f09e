"""The class that a server is serving: its learners, their results and the teacher's board."""

import secrets
import time
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from cards.errors import Refusal
from cards.euchre.exercises.decisions import skill_in
from cards.euchre.position import Position
from cards.reasons import because
from cardschool.classes import board
from cardschool.classes.board import Board, Stage
from cardschool.classes.overview import Row, Topic
from cardschool.classes.register import Register, SchoolClass
from cardschool.progress.keeper import StoreKeeper
from cardschool.progress.records import History, Unavailable
from cardschool.server.desk import Desk, News
from cardschool.server.visitors import Visitor

FRESH = 1.0
"""Seconds for which the list of learners is trusted. A command may change it while the server runs."""
MOST_PICKS = 12


class Classroom:
    def __init__(self, desk: Desk, name: str) -> None:
        """Raises a `Refusal` if there is no such class."""
        self.desk, self.register, self.news = desk, Register(desk.store), News()
        self._group, self._read_at, self.deleted = self.register.find(name), time.monotonic(), False
        self.board = Board.from_data(StoreKeeper(desk.store, self._group.id).saved(board.SAVED_AS))
        self._rows: dict[str, Row] = {}
        self.teachers: set[str] = set()
        """On a Hub, those who have been seen."""
        desk.on_progress = self._progressed
        desk.verbs |= {
            "board": self._board,
            "vote": self._vote,
            "stage": self._stage,
            "another": self._another,
            "pose": self._pose,
        }

    async def group(self, fresh: bool = False) -> SchoolClass:
        """As it was last read, if the store does not answer. A deleted class has no learners, and no teacher's key."""
        if fresh or time.monotonic() - self._read_at > FRESH:
            self._read_at = time.monotonic()
            try:
                with suppress(Unavailable):
                    self._group = await self.desk.storage.do(self.register.find, self._group.name)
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
        learners = (await self.group()).learners
        for learner in learners:
            if learner.id not in self._rows or self._rows[learner.id].learner != learner:
                self._rows[learner.id] = Row(learner, await self.desk.storage.history(learner.id))
        self._rows = {learner.id: self._rows[learner.id] for learner in learners}
        return list(self._rows.values())

    async def publish(self) -> None:
        """Tell everyone that the board has changed."""
        self.news.tell()
        await self.desk.storage.save(self._group.id, board.SAVED_AS, self.board.to_data())

    async def ask(self, topic: Topic | None, stage: Stage = Stage.SHOWN) -> None:
        question = asdict(topic) | {"seed": secrets.randbits(30)} if topic else None
        self.board.question, self.board.stage, self.board.votes = question, stage, {}
        await self.publish()

    def _progressed(self, learner: str, added: History) -> None:
        if row := self._rows.get(learner):
            self._rows[learner] = Row(row.learner, row.history | added)

    async def _board(self, visitor: Visitor, known: int | None = None) -> dict[str, Any]:
        """Waits, if the caller has the latest version."""
        await self.news.since(known)
        facts = {"version": self.news.version, "teacher": visitor.teacher, "learners": len(self._group.learners)}
        return self.board.seen_by(visitor.id, visitor.teacher) | facts

    async def _vote(self, visitor: Visitor, seed: int, picks: list[int]) -> None:
        if not 0 < len(picks) <= MOST_PICKS or any(type(pick) is not int or not 0 <= pick < 100 for pick in picks):
            raise ValueError(picks)
        now = self.board
        if now.question and now.question["seed"] == seed and now.stage == Stage.VOTING and visitor.id not in now.votes:
            now.votes[visitor.id] = picks
            await self.publish()

    async def _stage(self, visitor: Visitor, stage: str | None) -> None:
        """None takes the question down."""
        _check_teacher(visitor)
        if stage is None:
            return await self.ask(None)
        self.board.stage = Stage(stage)
        return await self.publish()

    async def _pose(self, visitor: Visitor, text: str) -> None:
        """A position from the analysis board, straight to the vote."""
        _check_teacher(visitor)
        if (view := (position := Position.from_text(text)).movers_view) is None:
            raise Refusal(because("hand-is-not-given"))
        await self.ask(Topic("euchre", skill_in(view), "", str(position)), Stage.VOTING)

    async def _another(self, visitor: Visitor) -> None:
        """A new position on the same topic."""
        _check_teacher(visitor)
        if self.board.question:
            self.board.question |= {"seed": secrets.randbits(30), "fresh": True}
            self.board.stage, self.board.votes = Stage.SHOWN, {}
            await self.publish()


def _check_teacher(visitor: Visitor) -> None:
    if not visitor.teacher:
        raise Refusal(because("teachers-only"))
