"""The teacher's page of tables: seat everyone, and see every table. It shows no cards."""

from http import HTTPStatus
from typing import Any

from tornado.web import HTTPError

from cards.errors import Refusal
from cards.reasons import because
from cards.setup import GameSetup
from cardschool import saved
from cardschool.games import GAMES
from cardschool.server.services.table_service import TableService
from cardschool.server.teacher.base_page import TeachersPage
from cardschool.tables.actions import StandIn
from cardschool.tables.seating import seat_everyone
from cardschool.words import names, say

_FORMATS = {key: (game, *details) for game, spec in GAMES.items() for key, details in spec.class_formats.items()}
"""The formats that a class can play, by key: each one's game, its setup, and whether it is duplicate."""


class Tables(TeachersPage):
    """Shows the class's tables, and seats everyone, closes all tables, or has computers stand in for absent players."""

    @property
    def service(self) -> TableService:
        return self.classroom.tables

    async def get(self, live: str | None = None) -> None:
        house_rules = {}
        for game, spec in GAMES.items():
            if not live and spec.house_rules:
                setup = await self._with_own_rules(game, spec.setup())
                house_rules[game] = spec.called, spec.house_rules.differences(setup)
        tables = self.service.tables.values()
        rounds = {table.duplicate: table for table in tables if table.duplicate}
        self.show(
            "tables_live.html" if live else "tables.html",
            formats={key: say(because(f"format-{key}")) for key in _FORMATS},
            tables=[(table, self.service.people(table)) for table in tables],
            rounds=[self.service.pairs(table) for table in rounds.values()],
            signed=names.signed,
            house_rules=house_rules,
        )

    async def post(self, _: str | None = None) -> None:
        service = self.service
        action = self.get_argument("action")
        if action == "seat":
            await self._seat()
        elif action == "clear":
            for table in list(service.tables.values()):
                await service.close(table)
        else:
            table = service.find(self.get_argument("table"))
            for number, person in enumerate(service.people(table)):
                if person.away and not person.left:
                    table.act(table.acting_host, StandIn(number))
            await service.changed(table)
        self.back("/tables")

    async def _with_own_rules(self, game: str, setup: GameSetup[Any]) -> GameSetup[Any]:
        """Return a setup with the rules that the teacher last chose in the game's lobby."""
        spec, value = GAMES[game], saved.GAME_PREFERENCES.of(game)
        stored = await self.classroom.storage.saved(self.visitor.id, value.name)
        own = None if stored is None else spec.setup.read(value.from_json(stored).setup)
        if not (own and spec.house_rules):
            return setup
        changed: GameSetup[Any] = spec.house_rules.with_rules(setup, spec.house_rules.rules_of(own))
        return changed

    async def _seat(self) -> None:
        """Close the tables that the teacher set up before, and seat the selected students at new ones."""
        chosen, ticked = self.get_argument("format"), self.get_arguments("learner")
        if chosen not in _FORMATS:
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        if not (present := [learner.id for learner in self.group.learners if learner.id in ticked]):
            raise Refusal(because("nobody-to-seat"))
        game, setup, duplicate = _FORMATS[chosen]
        if self.get_argument("house_rules", ""):
            setup = await self._with_own_rules(game, setup)
        for table in [table for table in self.service.tables.values() if table.by_teacher]:
            await self.service.close(table)
        hints = bool(self.get_argument("hints", ""))
        await self.service.open(*seat_everyone(present, game, setup, hints, duplicate))


ROUTES = [("teacher/tables(/live)?", Tables)]
