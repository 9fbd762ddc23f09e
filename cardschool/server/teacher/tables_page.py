"""The teacher's page of tables: seat everyone, and see every table. It shows no cards."""

from http import HTTPStatus

from tornado.web import HTTPError

from cards.errors import Refusal
from cards.reasons import because
from cardschool.games import GAMES
from cardschool.server.services.table_service import TableService
from cardschool.server.teacher.base_page import TeachersPage
from cardschool.tables.actions import StandIn
from cardschool.tables.seating import seat_everyone
from cardschool.words import names, say

_FORMATS = {key: (game, *own) for game, spec in GAMES.items() for key, own in spec.class_formats.items()}


class Tables(TeachersPage):
    @property
    def service(self) -> TableService:
        return self.classroom.tables

    def get(self, live: str | None = None) -> None:
        tables = self.service.tables.values()
        rounds = {table.duplicate: table for table in tables if table.duplicate}
        self.show(
            "tables_live.html" if live else "tables.html",
            formats={key: say(because(f"format-{key}")) for key in _FORMATS},
            tables=[(table, self.service.people(table)) for table in tables],
            rounds=[self.service.pairs(table) for table in rounds.values()],
            signed=names.signed,
        )

    async def post(self, _: str | None = None) -> None:
        service, action = self.service, self.get_argument("action")
        if action == "seat":
            await self._seat()
        elif action == "clear":
            for table in list(service.tables.values()):
                await service.close(table)
        else:
            table = service.find(self.get_argument("table"))
            for person, each in enumerate(service.people(table)):
                if each.away and not each.left:
                    table.act(table.acting_host, StandIn(person))
            await service.changed(table)
        self.back("/tables")

    async def _seat(self) -> None:
        chosen, ticked = self.get_argument("format"), self.get_arguments("learner")
        if chosen not in _FORMATS:
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        if not (present := [learner.id for learner in self.group.learners if learner.id in ticked]):
            raise Refusal(because("nobody-to-seat"))
        for table in [table for table in self.service.tables.values() if table.by_teacher]:
            await self.service.close(table)
        (game, setup, duplicate), hints = _FORMATS[chosen], bool(self.get_argument("hints", ""))
        await self.service.open(*seat_everyone(present, game, setup, hints, duplicate))


ROUTES = [("teacher/tables(/live)?", Tables)]
