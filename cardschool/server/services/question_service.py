"""Runs the class's question at the server: it puts the question up, takes votes, and scores a quiz."""

import secrets
from dataclasses import replace

from cards.errors import Refusal
from cards.reasons import because
from cardschool import saved
from cardschool.classes import class_question, teachers_positions
from cardschool.classes.class_question import Question, QuestionState, QuestionView, ScoredQuiz, Stage
from cardschool.progress.records import Attempt, History
from cardschool.progress.summary import Topic
from cardschool.runtime import calls
from cardschool.serialization import versioned
from cardschool.server.auth.visitors import Visitor, check_teacher
from cardschool.server.services.long_poll import ChangeNotifier
from cardschool.server.services.room import Room

MOST_PICKS = 40
"""The most choices that one vote may name."""


class QuestionService:
    """Holds one class's question, and answers the calls from the projector and from students' screens."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.board = QuestionState()
        self.news = ChangeNotifier()
        room.router.on(calls.ReadQuestion, self._read)
        room.router.on(calls.Vote, self._vote)
        room.router.on(calls.SetStage, self._stage)
        room.router.on(calls.AskAnother, self._another)
        room.router.on(calls.PosePosition, self._pose)
        room.router.on(calls.AskInRound, self._next)
        room.router.on(calls.MarkQuestion, self._mark)
        room.router.on(calls.HideScores, self._hide)

    async def publish(self) -> None:
        """Tell every waiting page that the question has changed, and store it."""
        self.news.tell()
        self._room.activity.tell()
        await self._room.storage.save(
            self._room.group.id, saved.CLASS_QUESTION, versioned(self.board, class_question.VERSION)
        )

    async def ask(self, topic: Topic | None, stage: Stage = Stage.SHOWN) -> None:
        """Put up a question on a topic, or with None take the question down. Either way, any quiz is over."""
        question = replace(Question(**vars(topic)), seed=secrets.randbits(30)) if topic else None
        await self._end_voting(QuestionState(question, stage))

    async def begin(self, round_: ScoredQuiz) -> None:
        """Begin a quiz, in place of any question or quiz that is up."""
        await self._end_voting(QuestionState(round=round_))

    async def keep_only(self, people: set[str]) -> None:
        """Drop the votes and points of everyone else. A student who has moved takes their answer with them."""
        waiting = self.board.unrecorded
        await self._record({voter: waiting.pop(voter) for voter in waiting.keys() - people})
        if self.board.keep_only(people):
            await self.publish()

    async def _end_voting(self, next_board: QuestionState) -> None:
        """Replace the board, and put the answers to its question in the voters' records."""
        answers, self.board = self.board.unrecorded, next_board
        await self._record(answers)
        await self.publish()

    async def _record(self, answers: dict[str, Attempt]) -> None:
        for voter, answer in answers.items():
            await self._room.storage.write(voter, History(attempts=(answer,)))

    def waits_for(self, visitor: Visitor) -> bool:
        """Say whether a vote is open in which this student has not voted yet."""
        now = self.board
        return bool(now.question and now.stage == Stage.VOTING and not visitor.teacher and visitor.id not in now.votes)

    async def _read(self, visitor: Visitor, call: calls.ReadQuestion) -> QuestionView:
        await self.news.since(call.known)
        return self.board.seen_by(visitor.id, visitor.teacher, self._room.labels, self.news.version)

    async def _vote(self, visitor: Visitor, vote: calls.Vote) -> None:
        if not 0 < len(vote.picks) <= MOST_PICKS or not all(0 <= pick < 100 for pick in vote.picks):
            raise ValueError(vote)
        now, present = self.board, self._room.name_of(visitor.id) is not None
        is_open = now.question and (now.question.seed, now.stage) == (vote.seed, Stage.VOTING)
        if is_open and present and visitor.id not in now.votes:
            now.unrecorded[visitor.id] = vote.answer.check()
            now.votes[visitor.id] = vote.picks
            await self.publish()

    async def _stage(self, visitor: Visitor, call: calls.SetStage) -> None:
        check_teacher(visitor)
        if call.stage is None:
            return await self.ask(None)
        if call.stage == Stage.REVEALED:
            return await self._end_voting(replace(self.board, stage=call.stage, unrecorded={}))
        self.board.stage = call.stage
        return await self.publish()

    async def _pose(self, visitor: Visitor, call: calls.PosePosition) -> None:
        """Put a position from an analysis board straight to the vote."""
        check_teacher(visitor)
        if self.board.round and self.board.round.marked:
            raise Refusal(because("quiz-is-running"))
        asked = teachers_positions.read(call.game, call.text)
        await self.ask(Topic(call.game, asked.skill, "", asked.text), Stage.VOTING)

    async def _another(self, visitor: Visitor, call: calls.AskAnother) -> None:
        """Put up a new position on the same topic."""
        check_teacher(visitor)
        if self.board.question:
            await self.ask(replace(self.board.question, fresh=True))

    async def _next(self, visitor: Visitor, call: calls.AskInRound) -> None:
        """Put up the quiz's next question, once the last one has been scored. A repeated call is ignored."""
        check_teacher(visitor)
        quiz = self.board.round
        if quiz is None or quiz.marked < len(quiz.asked):
            return
        if call.number == len(quiz.asked) + 1 and call.number <= class_question.QUIZ_LENGTH:
            quiz = replace(quiz, asked=(*quiz.asked, call.gist))
            await self._end_voting(QuestionState(call.question, Stage.VOTING, round=quiz))

    async def _mark(self, visitor: Visitor, call: calls.MarkQuestion) -> None:
        """Give a point for each right vote. The projector has the answer key, so it says which votes those are."""
        check_teacher(visitor)
        now, round_ = self.board, self.board.round
        revealed = now.question and (now.question.seed, now.stage) == (call.seed, Stage.REVEALED)
        if revealed and round_ and round_.marked < len(round_.asked):
            won = {each: round_.points.get(each, 0) + 1 for each, picks in now.votes.items() if picks in call.right}
            now.round = replace(round_, marked=len(round_.asked), points=round_.points | won)
            await self.publish()

    async def _hide(self, visitor: Visitor, call: calls.HideScores) -> None:
        check_teacher(visitor)
        if self.board.round:
            self.board.round = replace(self.board.round, hidden=call.hidden)
            await self.publish()
