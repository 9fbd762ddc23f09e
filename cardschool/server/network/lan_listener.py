"""For a server that listens on this computer alone: opening it to the local network, and closing it again."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer

from cards.errors import Refusal
from cards.reasons import because
from cardschool.runtime.request import is_local
from cardschool.server.network import addresses


class LanListener:
    def __init__(self, port: int, new_server: Callable[[], HTTPServer], settings: dict[str, Any]) -> None:
        """`settings` are the application's, which say what address to give people."""
        self._port, self._new_server, self._settings, self._own_url = port, new_server, settings, settings["public_url"]
        self._server: HTTPServer | None = None
        self._found, self._addresses = list[str](), list[str]()

    @property
    def urls(self) -> list[str]:
        """Empty while it is closed, and once the computer's addresses are not those for which it was opened."""
        unmoved = self._addresses and addresses.on_networks() == self._found
        return [f"http://{address}:{self._port}/" for address in self._addresses if unmoved]

    async def open(self) -> None:
        if self.urls:
            return
        await self.close()
        self._server, self._found = self._new_server(), addresses.on_networks()
        for address in self._found:
            with suppress(OSError):
                self._server.add_sockets(addresses.listen(address, self._port))
                self._addresses.append(address)
        if not self._addresses:
            raise Refusal(because("port-is-taken" if self._found else "no-network", number=str(self._port)))
        self._settings |= {"public_url": self.urls[0], "allow_remote_access": True}

    async def close(self) -> None:
        self._settings |= {"public_url": self._own_url, "allow_remote_access": False}
        server, self._server, self._addresses = self._server, None, []
        if server:
            server.stop()
            await self._settings["kernel_manager"].free(lambda owner: not is_local(owner.url))
            await server.close_all_connections()
