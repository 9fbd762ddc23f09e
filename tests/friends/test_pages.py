"""What really crosses to each device, from a server that the test starts."""

import asyncio
import html
import re

import pytest

from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.tables import stored
from cardschool.words import names
from cardschool.words.euchre.names import spoken
from tests.tools.browsing import CARDSCHOOL, running
from tests.tools.device import Device

PAGE = "en/euchre/friends.ipynb"


async def table_of(devices, *choices, page=PAGE):
    host = await devices[0].open(page)
    for label in (*choices, "Open a table"):
        await host.tap(label)
    await host.until(lambda: "?table=" in host.reads())
    link = html.unescape(re.search(r"\?table=[0-9a-f]{16}", host.reads())[0])
    guests = [await device.open(page + link) for device in devices[1:]]
    for guest in guests:
        await guest.tap("Sit down")  # Another guest's sitting down changes the page too.
        await guest.until(lambda guest=guest: "You have a seat" in guest.reads(), 20)
    await host.tap("Start")
    return [host, *guests], link


@pytest.mark.slow
def test_no_hidden_card_or_seed_reaches_a_device_and_seats_survive_a_kill():
    async def begin(server):
        pages, link = await table_of(devices := [Device(server) for _ in range(4)])
        for page in pages:
            await page.until(lambda page=page: "Hand 1" in page.reads(), 20)
        (room,) = map(stored.read, StoredProgress(Store(), "tables").all_saved("table/").values())
        deal = room.game.deal
        await pages[deal.turn].tap("Order it up", seconds=20)
        await (dealer := pages[deal.dealer]).until(lambda: len(dealer.buttons()) == 6, 20)
        for seat, page in enumerate(pages):
            heard = "".join(page.heard).encode().decode("unicode_escape") + "".join(page.heard)
            hidden = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand]
            assert room.game.seed not in heard
            assert not [
                card for card in (*hidden, *deal.kitty[1:]) if spoken(card) in heard or names.name(card) in heard
            ]
        assert all(spoken(card) in "".join(dealer.heard) for card in deal.hands[deal.dealer])
        stranger = await Device(server).open(PAGE + link)
        assert "This table is full, but you can stay and watch." in stranger.reads()
        heard = "".join(stranger.heard).encode().decode("unicode_escape") + "".join(stranger.heard)
        assert not [card for hand in deal.hands for card in hand if spoken(card) in heard or names.name(card) in heard]
        assert "cannot find that table" in (await Device(server).open(PAGE + "?table=%3Cb%3E")).reads()
        server.process.kill()
        return devices[deal.dealer], set(dealer.buttons())

    async def come_back(device, hand):
        assert set((await device.open(PAGE)).buttons()) == hand

    with running([*CARDSCHOOL, "serve"]) as server:
        device, hand = asyncio.run(begin(server))
    with running([*CARDSCHOOL, "serve"], port=server.port):
        asyncio.run(come_back(device, hand))
