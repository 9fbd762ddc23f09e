"""The teacher's page of tables: seat everyone, and see every table. It shows no cards."""

from dataclasses import replace
from http import HTTPStatus
from typing import Any

from tornado.web import HTTPError

from cards.errors import Refusal
from cards.euchre import setup as euchre
from cards.reasons import because
from cards.sette import setup as sette
from cards.setup import GameSetup
from cardschool.rooms.seating import seat_everyone
from cardschool.server.cardroom import Cardroom
from cardschool.server.teacher import TeachersPage
from cardschool.words import names, say

_FORMATS: dict[str, tuple[str, GameSetup[Any]]] = {
    "euchre-5": ("euchre", euchre.Setup(target=5)),
    "euchre-10": ("euchre", euchre.Setup()),
    **{f"duplicate-{length}": ("euchre", euchre.Setup(length=length)) for length in euchre.LENGTHS},
    **{f"sette-{people}": ("sette", replace(sette.Setup(), people=people)) for people in (4, 6)},
}


class Tables(TeachersPage):
    @property
    def cardroom(self) -> Cardroom:
        return self.settings["cardroom"]  # type: ignore[no-any-return]

    def get(self, live: str | None = None) -> None:
        rooms = self.cardroom.rooms.values()
        rounds = {room.duplicate: room for room in rooms if room.duplicate}
        self.show(
            "tables_live.html" if live else "tables.html",
            formats={key: say(because(f"format-{key}")) for key in _FORMATS},
            tables=[(room, self.cardroom.people(room)) for room in rooms],
            rounds=[self.cardroom.pairs(room) for room in rounds.values()],
            signed=names.signed,
        )

    async def post(self, _: str | None = None) -> None:
        cardroom, action = self.cardroom, self.get_argument("action")
        if action == "seat":
            await self._seat()
        elif action == "clear":
            for room in list(cardroom.rooms.values()):
                await cardroom.close(room)
        else:
            room = cardroom.find(self.get_argument("table"))
            for person, each in enumerate(cardroom.people(room)):
                if each.away:
                    room.stand_in(room.host, person, cardroom.away(room))
            await cardroom.changed(room)
        self.back("/tables")

    async def _seat(self) -> None:
        chosen, ticked = self.get_argument("format"), self.get_arguments("learner")
        if chosen not in _FORMATS:
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        if not (present := [learner.id for learner in self.group.learners if learner.id in ticked]):
            raise Refusal(because("nobody-to-seat"))
        for room in [room for room in self.cardroom.rooms.values() if room.by_teacher]:
            await self.cardroom.close(room)
        hints, duplicate = bool(self.get_argument("hints", "")), chosen.startswith("duplicate")
        await self.cardroom.open(*seat_everyone(present, *_FORMATS[chosen], hints, duplicate))


ROUTES = [("teacher/tables(/live)?", Tables)]
