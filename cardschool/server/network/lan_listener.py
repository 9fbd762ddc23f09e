"""Opens a server that listens only on this computer to the local network, and closes it again."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer

from cards.errors import Refusal
from cards.reasons import because
from cardschool.runtime import calls
from cardschool.runtime.request import is_local
from cardschool.server.auth.visitors import Audience, Visitor
from cardschool.server.network import addresses
from cardschool.server.services.call_router import CallRouter


class LanListener:
    """A second listener for the same application, which a teacher or a table's host turns on with a button."""

    def __init__(self, port: int, new_server: Callable[[], HTTPServer], settings: dict[str, Any]) -> None:
        """`settings` are the application's, which say what address to give people."""
        self._port, self._new_server, self._settings = port, new_server, settings
        self._own_url = settings["public_url"]
        self._server: HTTPServer | None = None
        self._found: list[str] = []
        """The computer's addresses when the listener was last opened."""
        self._addresses: list[str] = []
        """Those of them that it is listening on."""
        self.open_to: set[Audience] = set()
        self.guests: set[str] = set()
        """The ids of the friends who have come in by a table's link."""

    @property
    def urls(self) -> list[str]:
        """The addresses that students can use."""
        return self.urls_for(Audience.CLASSES)

    def urls_for(self, audience: Audience) -> list[str]:
        """Return the addresses to use. There are none while it is closed, or once the computer's have changed."""
        if audience not in self.open_to or addresses.on_networks() != self._found:
            return []
        return [f"http://{address}:{self._port}/" for address in self._addresses]

    async def open(self, audience: Audience) -> None:
        """Listen on each of the computer's network addresses. Raise a `Refusal` if none of them can be used."""
        if not self._addresses or addresses.on_networks() != self._found:
            await self._stop_listening()
            self._listen()
        self.open_to.add(audience)
        self._update_settings()

    async def close(self, audience: Audience) -> None:
        """Close the pages that one audience has open on other devices, and stop listening if nobody is left."""
        self.open_to.discard(audience)
        self._update_settings()
        if audience is Audience.FRIENDS:
            self.guests.clear()
        if not self.open_to:
            await self._stop_listening()
            return
        in_a_class = audience is Audience.CLASSES
        await self._free(lambda owner: bool(owner.group) == in_a_class)

    def _listen(self) -> None:
        self._server = self._new_server()
        self._found = addresses.on_networks()
        for address in self._found:
            with suppress(OSError):
                self._server.add_sockets(addresses.listen(address, self._port))
                self._addresses.append(address)
        if not self._addresses:
            self.open_to.clear()
            self._update_settings()
            raise Refusal(because("port-is-taken" if self._found else "no-network", number=str(self._port)))

    async def _stop_listening(self) -> None:
        server, self._server = self._server, None
        self._addresses = []
        if server:
            server.stop()
            await self._free(lambda owner: True)
            await server.close_all_connections()

    async def _free(self, whose: Callable[[Visitor], bool]) -> None:
        """Stop the kernels of pages on other devices, whose owners pass the test `whose`."""
        await self._settings["kernel_manager"].free(lambda owner: not is_local(owner.url) and whose(owner))

    def _update_settings(self) -> None:
        self._settings |= {"public_url": [*self.urls, self._own_url][0], "allow_remote_access": bool(self.open_to)}

    def answer_calls(self, router: CallRouter) -> None:
        """Let a table's page on this computer ask whether friends can connect, and let them or stop them."""

        def read(visitor: Visitor, _call: object) -> calls.Network | None:
            return calls.Network(*self.urls_for(Audience.FRIENDS)[:1]) if visitor.at_the_computer else None

        async def change(visitor: Visitor, call: calls.OpenToFriends) -> calls.Network | None:
            if visitor.at_the_computer:
                await (self.open if call.is_open else self.close)(Audience.FRIENDS)
            return read(visitor, call)

        router.on(calls.ReadNetwork, read)
        router.on(calls.OpenToFriends, change)
