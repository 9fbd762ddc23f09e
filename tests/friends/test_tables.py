"""Tables at the server, through the calls that a kernel makes."""

import asyncio
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from cards import IllegalMove, euchre, sette
from cards.errors import Refusal
from cards.euchre.setup import Setup
from cardschool.classes.register import Register
from cardschool.runtime.calls import LONGEST_WAIT, Act, OpenTable, ReadTable, StoreCall
from cardschool.server.auth.visitors import Visitor
from cardschool.server.services import table_calls, table_service
from cardschool.server.services.call_router import CallRouter
from cardschool.server.services.storage import Storage
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.tables import stored
from cardschool.tables.actions import CallLastRound, Leave, Move, Ready, Reviewing, Sit, StandIn, Start, Swap
from cardschool.tables.seating import seat_everyone
from tests.tools.saving import store_json

SETUPS = {"euchre": "5 stick club", "sette": "2 ferri five 6"}


class House:
    async def start(self):
        storage = Storage()
        self.router, self.service = CallRouter(storage), table_service.TableService(storage)
        table_calls.TableCalls(self.router, self.service)
        await self.service.tick()
        return self

    async def call(self, who, call):
        return call.read_reply(await self.router.answer(Visitor(who), call.written()))

    async def gather(self, kind, people, start=True):
        self.kind, self.table = kind, (await self.call(people[0], OpenTable(kind, SETUPS[kind], True, ""))).table
        for who in people[1:]:
            await self.do(who, Sit(who))
        if start:
            await self.do(people[0], Start(""))
        return self

    def do(self, who, action):
        return self.call(who, Act(self.table, action))

    def look(self, who):
        return self.call(who, ReadTable(self.kind, self.table))

    @property
    def room(self):
        return self.service.tables[self.table]

    async def step(self, people):
        for who in people:
            seen = await self.look(who)
            if moves := seen.view.legal_moves():
                await self.do(who, Move(seen.step, str(moves[-1])))
            elif seen.view.turn is None and not seen.standing.over and not seen.people[seen.you].ready:
                await self.do(who, Ready(seen.step))
            yield seen
        await asyncio.gather(*self.service._computers.values())

    async def finish(self, people):
        while not self.room.over:
            [seen async for seen in self.step(people)]

    async def later(self, seconds, here):
        """Time passes, in which only some are heard from."""
        Clock.ahead += seconds
        for who in here:
            await self.look(who)
        await self.service.tick()


class Clock:
    ahead = 0
    time = staticmethod(lambda: 0)
    monotonic = staticmethod(lambda: 1000 + Clock.ahead)


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr("cardschool.tables.table.THINKING", 0)
    monkeypatch.setattr("cardschool.tables.table.LOOKING", 0)
    monkeypatch.setattr(table_calls, "BURST", 10**6)
    monkeypatch.setattr(table_service, "time", Clock)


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


@pytest.mark.slow
@in_a_house
async def test_a_seat_is_told_only_its_own_view_and_the_seed_only_at_the_end(house, monkeypatch):
    for kind, people in (("euchre", "abc"), ("sette", "abcdefgh")):
        await house.gather(kind, people)
        while not house.room.over:
            async for seen in house.step(people):
                if not seen.standing.over:
                    assert house.room.game.seed not in repr(seen) and seen.transcript is None
                    assert type(seen.view) in (euchre.View, sette.View)
                    deal = house.room.setup.transcript(house.room.game, people).entries[seen.standing.number - 1].state
                    earlier = [deal.start.after_all(deal.moves[:at]).view(seen.view.seat) for at, *_ in seen.choices]
                    assert [view for _, view, _ in seen.choices] == earlier and seen.revealed is None
                    this_hand = replace(seen, earlier_hands=())
                    assert cards_in(this_hand) == cards_in((seen.view, seen.standing.draws, earlier))
                    for text, finished in zip(seen.earlier_hands, getattr(house.room.game, "deals", ()), strict=False):
                        own_view = finished.view(seen.you)
                        played = {str(card) for _, card in own_view.plays}
                        own = {str(card) for card in (*finished.dealt[seen.you], finished.upcard)}
                        assert set(re.findall(r"\b[9TJQKA][SHDC]\b", text)) == played | own
                    assert seen.standing.person_in(seen.view.seat) == seen.you
        seen = await house.look("b")
        assert seen.view == house.room.state.view(seen.view.seat) and seen.seed == house.room.game.seed
        assert len(seen.seed) == 32
        stranger = await house.look("stranger")
        assert (stranger.seed, stranger.transcript) == ("", None)
        for who in people:
            await house.do(who, Ready(seen.step))
        assert house.room.standing.number == 1 and house.room.game.seed != seen.seed


@in_a_house
async def test_a_move_out_of_turn_stale_doubled_or_illegal_changes_nothing(house, monkeypatch):
    await house.gather("euchre", "abcd")
    mover, other = "abcd"[house.room.mover], "abcd"[house.room.mover - 1]
    step, before = house.room.step, house.room.game
    await refused(house.do(other, Move(step, "pass")), "not-your-turn")
    await refused(house.do("stranger", Move(step, "pass")), "not-seated")
    await refused(house.do(mover, Move("0/0/0", "pass")), "move-is-stale")
    await refused(house.do("a", Start(step)), "deal-is-not-over")
    await refused(house.do("a", Swap(0, 1)), "table-has-begun")
    with pytest.raises(IllegalMove):
        await house.do(mover, Move(step, "JH"))
    assert house.room.game == before
    both = await asyncio.gather(*(house.do(mover, Move(step, "pass")) for _ in "12"), return_exceptions=True)
    assert [isinstance(each, Refusal) for each in both] == [False, True] and len(house.room.state.moves) == 1


@in_a_house
async def test_seats_partners_and_a_full_begun_or_unknown_table(house, monkeypatch):
    await house.gather("euchre", "abc", start=False)
    await refused(house.do("b", Swap(1, 2)), "hosts-only")
    await refused(house.do("b", Start("")), "hosts-only")
    await refused(house.do("d", Sit("x" * 21)), "name-too-long")
    assert [each.name for each in (await house.do("a", Swap(1, 2))).people] == ["", "c", "b", "Carlo"]
    await house.do("d", Sit(" Zoe\u0308\u202e "))
    assert (await house.look("a")).people[3].name == "Zoë"
    await refused(house.do("e", Sit("")), "table-is-full")
    await house.do("a", Leave())
    await house.do("c", Start(""))
    house.room.by_teacher = True
    await refused(house.look("e"), "table-has-begun")
    await refused(house.call("e", ReadTable("euchre", "nowhere")), "no-such-table")
    await house.gather("sette", "abcdefgh", start=False)
    await refused(house.do("i", Sit()), "table-is-full")


@in_a_house
async def test_a_move_is_pushed_to_a_seat_that_waits(house, monkeypatch):
    await house.gather("euchre", "abcd")
    seen = await house.look("a")
    news, is_listening = house.service.news[house.table], asyncio.Event()
    wait_for_news = news.since
    monkeypatch.setattr(news, "since", lambda *known: is_listening.set() or wait_for_news(*known))
    waiting = asyncio.ensure_future(house.call("a", ReadTable("euchre", house.table, seen.version)))
    await is_listening.wait()
    assert not waiting.done()
    await house.do("abcd"[house.room.mover], Move(seen.step, "pass"))
    assert len((await asyncio.wait_for(waiting, LONGEST_WAIT / 2)).view.bids) == 1


@in_a_house
async def test_someone_away_is_shown_and_stood_in_for_and_still_gets_the_game(house, monkeypatch):
    await house.gather("euchre", "ab")
    await refused(house.do("a", StandIn(1)), "player-is-here")
    while not house.room.seats[1].has_moved:
        [seen async for seen in house.step("ab")]
    await house.later(table_service.AWAY + 1, here="a")
    assert [each.away for each in (await house.look("a")).people] == [False, True, False, False]
    await house.do("a", StandIn(1))
    await house.finish("a")
    score = house.room.game.score
    await house.do("a", Ready(house.room.step))
    assert house.room.match == 2
    for who, (ours, theirs) in zip("ab", (score, score[::-1]), strict=True):
        (game,) = await house.call(who, StoreCall.of("games", "euchre", 9))
        assert (game.ours, game.theirs, game.person) == (ours, theirs, "ab".index(who)) and game.transcript["deals"]
    await house.finish("a")
    assert [len(await house.call(who, StoreCall.of("games", "euchre", 9))) for who in "ab"] == [2, 1]
    await house.later(1, here="b")
    assert not (await house.look("b")).people[1].stand_in


@in_a_house
async def test_the_host_is_acted_for_only_while_away_and_a_restart_changes_nothing(house, monkeypatch):
    await house.gather("euchre", "ab")
    house.router, house.service = vars(await House().start()).values()
    await house.later(10 * table_service.HOST_GONE, here="")
    await house.later(1, here="b")
    assert (await house.look("b")).host == 0
    await house.later(table_service.HOST_GONE, here="b")
    assert (await house.look("b")).host == 1
    assert (await house.look("a")).host == 0


@in_a_house
async def test_a_seat_is_kept_for_someone_who_sits_at_a_second_table(house, monkeypatch):
    first = (await house.gather("euchre", "ab")).table
    await house.gather("euchre", "c", start=False)
    assert (await house.look("b")).other_table == first
    Clock.ahead += 1
    await house.do("b", Sit())
    assert (await house.call("b", ReadTable("euchre"))).table == house.table
    assert (await house.call("b", ReadTable("euchre", first))).you == 1


@in_a_house
async def test_a_reader_of_the_review_holds_nobody_up(house, monkeypatch):
    await (await house.gather("euchre", "ab")).finish("ab")
    step = (await house.do("b", Reviewing(True))).step
    assert (await house.do("a", Ready(step))).people[1].reviewing and house.room.over
    await house.do("a", Start(step))
    while house.room.standing.number == 1:
        [seen async for seen in house.step("a")]
    await house.do("b", Reviewing(False))
    while house.room.mover not in (1, None):
        [seen async for seen in house.step("a")]
    assert not house.room.computers_turn


@in_a_house
async def test_someone_who_leaves_after_the_end_keeps_their_name_until_the_next_game(house, monkeypatch):
    await (await house.gather("euchre", "ab")).finish("ab")
    assert await house.do("b", Leave()) is None and await house.call("b", ReadTable("euchre")) is None
    seen = await house.look("a")
    assert seen.transcript["names"][1] == seen.people[1].name == "b" and seen.people[1].left
    assert (await house.do("a", Ready(seen.step))).people[1].name == "Bruna"


@in_a_house
async def test_the_host_calls_the_last_round(house, monkeypatch):
    await house.gather("sette", "ab")
    await refused(house.do("b", CallLastRound()), "hosts-only")
    assert (await house.do("a", CallLastRound())).standing.last == 2


def test_tables_survive_a_restart_and_expire(either_database, monkeypatch):
    async def check():
        house = await (await House().start()).gather("euchre", "abcd")
        [seen async for seen in house.step("abcd")]
        before = await house.look("c")
        after = await (await House().start()).call("c", ReadTable("euchre"))
        assert (after.table, after.you, after.view) == (before.table, 2, before.view)
        monkeypatch.setattr(table_service, "IDLE", -1)
        await house.service.tick()
        await refused(house.look("c"), "no-such-table")
        assert StoredProgress(Store(), "tables").all_saved("table/") == {}

    asyncio.run(check())


@in_a_house
async def test_limits_on_tables_and_on_the_rate_of_moves(house, monkeypatch):
    monkeypatch.setattr(table_service, "MOST_TABLES", 2)
    monkeypatch.setattr(table_calls, "MOST_SEATS", 1)
    for who in "ab":
        await house.gather("euchre", who, start=False)
    await refused(house.do("a", Sit()), "too-many-seats")
    await refused(house.gather("euchre", "c"), "too-many-tables")
    monkeypatch.setattr(table_calls, "BURST", 3)
    monkeypatch.setattr(table_calls, "RATE", 0.01)
    results = await asyncio.gather(*(house.do("b", Swap(0, 1)) for _ in range(5)), return_exceptions=True)
    assert [each.reason.kind for each in results[3:]] == ["too-fast"] * 2 and not isinstance(results[0], Refusal)


@in_a_house
async def test_a_duplicate_round_has_the_same_deals_and_compares_like_with_like(house, monkeypatch):
    rooms = seat_everyone(list("abcdefg"), "euchre", Setup(length=4), False, True)
    await house.service.open(*rooms)
    assert sorted(len(room.players) for room in rooms) == [3, 4]
    house.kind = "euchre"
    for room in rooms:
        house.table, people = room.id, [sitter.id for sitter in room.players]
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
    store_json(f"table/{room.id}", stored.write(room), group.id)
    shelf = StoredProgress(Store(), group.id)
    assert "Ada" not in str(shelf.all_saved("table/")) and len(shelf.all_saved("table/")) == 1
    Register(Store()).delete(group)
    assert shelf.all_saved("table/") == {}


@pytest.mark.parametrize("version", [1, 2])
def test_each_stored_form_of_a_table_still_opens(version):
    room = stored.read(json.loads((Path(__file__).parents[1] / f"samples/table-v{version}.json").read_text("utf-8")))
    assert [sitter.name for sitter in room.players] == ["Zoë", ""] and room.step == "1/1/2"
