"""The cardroom, through the calls that a kernel makes."""

import asyncio
import json
import re
from pathlib import Path

import pytest

from cards import IllegalMove, euchre, sette
from cards.errors import Refusal
from cards.euchre.setup import Setup
from cardschool.classes.register import Register
from cardschool.progress.keeper import StoreKeeper
from cardschool.rooms.room import Room
from cardschool.rooms.seating import seat_everyone
from cardschool.rooms.shelf import Shelf
from cardschool.server import cardroom, table_verbs
from cardschool.server.desk import Desk
from cardschool.server.visitors import Visitor
from cardschool.store import Store
from cardschool.wire import unpacked

SETUPS = {"euchre": "5 stick club", "sette": "2 ferri five 6"}


class House:
    async def start(self, owner="tables"):
        self.desk = Desk()
        self.cardroom = cardroom.Cardroom(self.desk, Shelf(self.desk.store, owner))
        table_verbs.TableVerbs(self.desk, self.cardroom)
        await self.cardroom.look_round()
        return self

    async def call(self, who, verb, *arguments):
        return unpacked(json.loads(json.dumps(await self.desk.verbs[verb](Visitor(who), *arguments))))

    async def gather(self, kind, people, start=True):
        self.kind, self.table = kind, (await self.call(people[0], "table-open", kind, SETUPS[kind], True, "")).table
        for who in people[1:]:
            await self.do(who, "sit", who)
        if start:
            await self.do(people[0], "start", "")
        return self

    def do(self, who, *action):
        return self.call(who, "table-do", self.table, *action)

    def look(self, who):
        return self.call(who, "table", self.kind, self.table)

    @property
    def room(self):
        return self.cardroom.rooms[self.table]

    async def step(self, people):
        for who in people:
            seen = await self.look(who)
            if moves := seen.view.legal_moves():
                await self.do(who, "move", seen.step, str(moves[-1]))
            elif seen.view.turn is None and not seen.standing.over and not seen.people[seen.you].ready:
                await self.do(who, "ready", seen.step)
            yield seen
        await asyncio.sleep(0.001)


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(cardroom, "THINKING", 0)
    monkeypatch.setattr(cardroom, "LOOKING", 0)
    monkeypatch.setattr(table_verbs, "BURST", 10**6)


def in_a_house(test):
    def run(monkeypatch):
        async def started():
            await test(await House().start(), monkeypatch)

        asyncio.run(started())

    return run


async def refused(call, kind):
    with pytest.raises(Refusal) as refusal:
        await call
    assert refusal.value.reason.kind == kind


def cards_in(seen):
    return set(re.findall(r"\b(?:[9TJQKA][SHCD]|[1-7FCR][dcsb])\b", repr(seen)))


@in_a_house
async def test_a_seat_is_told_only_its_own_view_and_the_seed_only_at_the_end(house, monkeypatch):
    for kind, people in (("euchre", "abc"), ("sette", "abcdefgh")):
        await house.gather(kind, people)
        while not house.room.over:
            async for seen in house.step(people):
                if not seen.standing.over:
                    assert house.room.game.seed not in repr(seen) and seen.transcript is None
                    assert type(seen.view) in (euchre.View, sette.View)
                    assert cards_in(seen) == cards_in(seen.view) | cards_in(seen.standing.draws)
                    assert seen.standing.person_in(seen.view.seat) == seen.you
        seen = await house.look("b")
        assert seen.view == house.room.state.view(seen.view.seat) and seen.seed == house.room.game.seed
        assert len(seen.seed) == 32
        await refused(house.look("stranger"), "table-is-finished")
        for who in people:
            await house.do(who, "ready", seen.step)
        assert house.room.standing.number == 1 and house.room.game.seed != seen.seed


@in_a_house
async def test_a_move_out_of_turn_stale_doubled_or_illegal_changes_nothing(house, monkeypatch):
    await house.gather("euchre", "abcd")
    mover, other = "abcd"[house.room.mover], "abcd"[house.room.mover - 1]
    step, before = house.room.step, house.room.game
    await refused(house.do(other, "move", step, "pass"), "not-your-turn")
    await refused(house.do("stranger", "move", step, "pass"), "not-seated")
    await refused(house.do(mover, "move", "0/0/0", "pass"), "move-is-stale")
    await refused(house.do("a", "start", step), "deal-is-not-over")
    await refused(house.do("a", "swap", 0, 1), "table-has-begun")
    with pytest.raises(IllegalMove):
        await house.do(mover, "move", step, "JH")
    assert house.room.game == before
    both = await asyncio.gather(*(house.do(mover, "move", step, "pass") for _ in "12"), return_exceptions=True)
    assert [isinstance(each, Refusal) for each in both] == [False, True] and len(house.room.state.moves) == 1


@in_a_house
async def test_seats_partners_and_a_full_begun_or_unknown_table(house, monkeypatch):
    await house.gather("euchre", "abc", start=False)
    await refused(house.do("b", "swap", 1, 2), "hosts-only")
    await refused(house.do("b", "start", ""), "hosts-only")
    await refused(house.do("d", "sit", "x" * 21), "name-too-long")
    assert [each.name for each in (await house.do("a", "swap", 1, 2)).people] == ["", "c", "b", "Carlo"]
    await house.do("d", "sit", " Zoe\u0308\u202e ")
    assert (await house.look("a")).people[3].name == "Zoë"
    await refused(house.do("e", "sit", ""), "table-is-full")
    await house.do("a", "leave")
    await house.do("c", "start", "")
    await refused(house.look("e"), "table-has-begun")
    await refused(house.call("e", "table", "euchre", "nowhere"), "no-such-table")
    await house.gather("sette", "abcdefgh", start=False)
    await refused(house.look("i"), "table-is-full")


@in_a_house
async def test_a_move_is_pushed_to_a_seat_that_waits(house, monkeypatch):
    await house.gather("euchre", "abcd")
    seen = await house.look("a")
    waiting = asyncio.ensure_future(house.call("a", "table", "euchre", house.table, seen.version))
    await asyncio.sleep(0.05)
    assert not waiting.done()
    await house.do("abcd"[house.room.mover], "move", seen.step, "pass")
    await asyncio.sleep(0.01)
    assert len(waiting.result().view.bids) == 1


@in_a_house
async def test_someone_away_is_shown_stood_in_for_and_replaced_as_host(house, monkeypatch):
    await house.gather("euchre", "ab")
    await refused(house.do("a", "stand-in", 1), "player-is-here")
    clock, now = cardroom.time.monotonic, [cardroom.AWAY + 1]
    monkeypatch.setattr(cardroom, "time", type("Later", (), {"monotonic": lambda: clock() + now[0], "time": lambda: 0}))
    assert [each.away for each in (await house.look("a")).people] == [False, True, False, False]
    await house.do("a", "stand-in", 1)
    while house.room.standing.number == 1:
        [seen async for seen in house.step("a")]
    now[0] += cardroom.HOST_GONE + 1
    await house.look("b")
    await house.cardroom.look_round()
    seen = await house.look("b")
    assert seen.host == seen.you == 1 and not seen.people[1].stand_in and seen.people[0].away


def test_tables_survive_a_restart_and_expire(either_database, monkeypatch):
    async def check():
        house = await (await House().start()).gather("euchre", "abcd")
        [seen async for seen in house.step("abcd")]
        before = await house.look("c")
        after = await (await House().start()).call("c", "table", "euchre")
        assert (after.table, after.you, after.view) == (before.table, 2, before.view)
        monkeypatch.setattr(cardroom, "IDLE", 0)
        await house.cardroom.look_round()
        await refused(house.look("c"), "no-such-table")
        assert Shelf(Store()).everything() == []

    asyncio.run(check())


@in_a_house
async def test_limits_on_tables_and_on_the_rate_of_moves(house, monkeypatch):
    monkeypatch.setattr(cardroom, "MOST_TABLES", 2)
    for who in "aab":
        await house.gather("euchre", who, start=False)
    await refused(house.gather("euchre", "c"), "too-many-tables")
    monkeypatch.setattr(table_verbs, "BURST", 3)
    monkeypatch.setattr(table_verbs, "RATE", 0.01)
    results = await asyncio.gather(*(house.do("b", "swap", 0, 1) for _ in range(5)), return_exceptions=True)
    assert [each.reason.kind for each in results[3:]] == ["too-fast"] * 2 and not isinstance(results[0], Refusal)


@in_a_house
async def test_a_duplicate_round_has_the_same_deals_and_compares_like_with_like(house, monkeypatch):
    rooms = seat_everyone(list("abcdefg"), "euchre", Setup(length=4), False, True)
    await house.cardroom.open(*rooms)
    assert sorted(len(room.sitters) for room in rooms) == [3, 4]
    house.kind = "euchre"
    for room in rooms:
        house.table, people = room.id, [sitter.id for sitter in room.sitters]
        while not room.over:
            [seen async for seen in house.step(people)]
        assert bool((await house.look(people[0])).seed) == (room is rooms[-1])
    one, two = ([deal.start for deal in room.game.deals] for room in rooms)
    assert one == two and len(one) == 4
    nets = [room.game.score[0] - room.game.score[1] for room in rooms]
    own = next(pair for pair in (await house.look(people[0])).pairs if pair.own)
    assert (own.points, own.margin, own.deals) == (nets[1], (nets[1] - nets[0]) / 2, 4)


def test_a_classs_tables_are_deleted_with_it():
    group = Register(Store()).create("3B", ["Ada"])
    (room,) = seat_everyone([group.learners[0].id], "euchre", Setup(), False, False)
    StoreKeeper(Store(), group.id).save(f"table/{room.id}", room.to_data())
    shelf = Shelf(Store(), group.id)
    assert "Ada" not in str(shelf.everything()) and len(shelf.everything()) == 1
    Register(Store()).delete(group)
    assert shelf.everything() == []


def test_the_first_stored_form_of_a_table_still_opens():
    room = Room.from_data(json.loads((Path(__file__).parents[1] / "samples/table-v1.json").read_text("utf-8")))
    assert [sitter.name for sitter in room.sitters] == ["Zoë", ""] and room.step == "1/1/2"
