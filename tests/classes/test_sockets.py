"""Windows selects among at most 512 sockets. These count them on Linux, on the path that Windows takes."""

import asyncio
import selectors
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from cardschool.server.network import event_loop
from tests.classes.test_serving import BOWERS, joined, serving

PAGES, A_BROWSERS_CONNECTIONS = 60, 6


def selected(server):
    """The sockets that the server's event loop is waiting on."""
    lists = (file.read_text() for file in Path(f"/proc/{server.process.pid}/fdinfo").iterdir() if file.exists())
    return next(text.count("tfd:") for text in lists if "tfd:" in text)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the event loop's sockets from /proc")
def test_sixty_pages_without_forking_fit_in_one_select():
    async def connect(server, device):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(f"GET /notices HTTP/1.1\r\nHost: localhost\r\nCookie: {device.headers['Cookie']}\r\n\r\n".encode())
        await reader.readuntil(b"}")
        return writer

    async def check(server, group):
        devices, pages, kept = [await joined(server, learner) for learner in group.learners], [], []
        for first in range(0, PAGES, 4):
            # Half of them wait for the teacher's question, which holds a call to the server open.
            names = [BOWERS, "en/class/question.ipynb"] * 2
            pages += await asyncio.gather(*map(lambda each, name: each.open(name), devices[first:], names))
            kept += [await connect(server, each) for each in devices[first : first + 4] * A_BROWSERS_CONNECTIONS]
        await asyncio.sleep(6)
        kept += [await connect(server, each) for each in devices]  # Each browser keeps asking for notices.
        assert 4 * PAGES <= selected(server) <= 5 * PAGES < event_loop.MOST_SOCKETS
        for page in pages[::10]:
            assert "Right." in await page.tap("♥ Hearts", 2)

    with serving(size=PAGES, env={"CARDSCHOOL_NO_FORK": "1"}) as (server, group):
        asyncio.run(check(server, group))


def test_more_sockets_than_one_select_holds_are_all_heard(monkeypatch):
    plain = selectors.SelectSelector._select

    def as_on_windows(self, readers, writers, *rest):
        assert max(len(readers), len(writers)) <= event_loop.MOST_SOCKETS, "too many file descriptors in select()"
        return plain(readers, writers, *rest) if sys.platform != "win32" else plain(self, readers, writers, *rest)

    monkeypatch.setattr(event_loop, "MOST_SOCKETS", 16)
    monkeypatch.setattr(selectors.SelectSelector, "_select", as_on_windows)

    async def hear(pairs):
        heard = [asyncio.ensure_future(asyncio.get_running_loop().sock_recv(ours, 9)) for ours, _ in pairs]
        await asyncio.sleep(0.02)
        for number, (_, theirs) in enumerate(pairs):
            theirs.send(bytes([number]))
        return await asyncio.gather(*heard)

    batched = asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(event_loop.BatchedSelector()))
    with ExitStack() as stack, batched:
        pairs = [tuple(map(stack.enter_context, socket.socketpair())) for _ in range(50)]
        for ours, _ in pairs:
            ours.setblocking(False)
        assert batched.run(hear(pairs)) == [bytes([number]) for number in range(50)]
