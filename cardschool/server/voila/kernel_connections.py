"""The two connections to a lesson's kernel: the server's, which runs the cells, and the page's, which carries taps."""

import asyncio
from contextlib import suppress
from queue import Empty

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class CellRunner(AsyncKernelClient):
    """Connects the server to a kernel, for as long as it takes to run a page's cells."""

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Return as soon as the kernel has been heard on the two channels that a cell's results use.

        Jupyter's own method goes on to wait for a fifth of a second of silence, which would delay every page. Nothing
        needs that silence, because a message that does not answer a cell is ignored.
        """
        async with asyncio.timeout(timeout):
            while await self.is_alive():
                self.kernel_info()
                with suppress(Empty):
                    await self.get_shell_msg(timeout=1)
                    await self.get_iopub_msg(timeout=0.2)
                    return
        raise RuntimeError("The kernel stopped before it was ready.")


class PageChannels(ZMQChannelsWebsocketConnection):
    """Connects a page to its kernel with two sockets and not four.

    Widgets use neither the control nor the input one.
    """

    def create_stream(self) -> None:
        # A tap is answered by several small messages. By default, TCP would hold back all but the first for 40 ms.
        self.websocket_handler.set_nodelay(True)
        for channel in ("iopub", "shell"):
            stream = self.channels[channel] = getattr(self.kernel_manager, f"connect_{channel}")(self.session.bsession)
            stream.channel = channel
