"""Opens a server that listens only on this computer to the local network, and closes it again."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer

from cards.errors import Refusal
from cards.reasons import because
from cardschool.runtime.request import is_local
from cardschool.server.network import addresses


class LanListener:
    """A second listener for the same application, which the teacher turns on with "Let students connect"."""

    def __init__(self, port: int, new_server: Callable[[], HTTPServer], settings: dict[str, Any]) -> None:
        """`settings` are the application's, which say what address to give people."""
        self._port, self._new_server, self._settings = port, new_server, settings
        self._own_url = settings["public_url"]
        self._server: HTTPServer | None = None
        self._found: list[str] = []
        """The computer's addresses when the listener was last opened."""
        self._addresses: list[str] = []
        """Those of them that it is listening on."""

    @property
    def urls(self) -> list[str]:
        """The addresses that students can use.

        There are none while it is closed, or once the computer's have changed.
        """
        if not self._addresses or addresses.on_networks() != self._found:
            return []
        return [f"http://{address}:{self._port}/" for address in self._addresses]

    async def open(self) -> None:
        """Listen on each of the computer's network addresses. Raise a `Refusal` if none of them can be used."""
        if self.urls:
            return
        await self.close()
        self._server = self._new_server()
        self._found = addresses.on_networks()
        for address in self._found:
            with suppress(OSError):
                self._server.add_sockets(addresses.listen(address, self._port))
                self._addresses.append(address)
        if not self._addresses:
            raise Refusal(because("port-is-taken" if self._found else "no-network", number=str(self._port)))
        self._settings |= {"public_url": self.urls[0], "allow_remote_access": True}

    async def close(self) -> None:
        """Stop listening on the network, and close the pages and connections that came from it."""
        self._settings |= {"public_url": self._own_url, "allow_remote_access": False}
        server, self._server = self._server, None
        self._addresses = []
        if server:
            server.stop()
            await self._settings["kernel_manager"].free(lambda owner: not is_local(owner.url))
            await server.close_all_connections()
