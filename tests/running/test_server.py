import asyncio
import gc
import gzip
import re
import socket
import subprocess

import psutil
import pytest
from tornado.httpclient import HTTPRequest
from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application
from tornado.websocket import WebSocketHandler, websocket_connect

from cardschool.server.voila import handlers, kernels
from cardschool.server.voila.kernel_connections import CellRunner
from tests.tools.browsing import CARDSCHOOL, fetch, running

LESSON = "/voila/render/en/euchre/04-bowers.ipynb"


@pytest.fixture(scope="module")
def server():
    with running([*CARDSCHOOL, "serve"]) as server:
        yield server


@pytest.mark.slow
def test_it_listens_on_loopback_alone_and_answers_only_to_local_names(server):
    listening = [link for link in psutil.Process(server.process.pid).net_connections() if link.status == "LISTEN"]
    assert {link.laddr.ip for link in listening} == {"127.0.0.1"}
    assert fetch(server.url + LESSON, headers={"Host": "school.example"}).status == 403


@pytest.mark.slow
def test_a_page_gets_a_preheated_kernel_our_template_and_no_code(server):
    warm = set(server.kernels())
    page = fetch(server.url + LESSON + "?template=lab&theme=dark").read().decode()
    assert any(kernel in page for kernel in warm)
    assert 'class="brand"' in page and "cdn.jsdelivr" not in page and "try_trumps" not in page


@pytest.mark.slow
def test_the_root_leads_to_the_index(server):
    assert fetch(server.url).url.endswith("/voila/render/en/index.ipynb")


@pytest.mark.slow
def test_scripts_are_compressed_and_cached(server):
    url = server.url + "/voila/static/voila.js"
    reply = fetch(url, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(reply.read()).endswith(fetch(url).read())  # Its chunks come before it.
    assert fetch(url, headers={"Accept-Encoding": "gzip", "If-None-Match": reply.headers["Etag"]}).status == 304


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    ["/voila/tree", "/voila/api/contents", "/voila/files/en/index.ipynb", "/voila/render/en/x.ipynb", "/api/kernels"],
)
def test_nothing_is_served_but_the_course(server, path):
    reply = fetch(server.url + path)
    assert reply.status == 404 and "This page doesn’t exist" in reply.read().decode()


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = subprocess.run([*CARDSCHOOL, "serve", f"--port={port}"], capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert result.stderr == f"cardschool: port {port} is in use; choose another with --port\n"


@pytest.mark.slow
def test_sigterm_stops_the_server_and_its_kernels_quietly():
    with running([*CARDSCHOOL, "serve"], stderr=subprocess.PIPE) as server:
        fetch(server.url + LESSON).read()
        started = list(server.kernels().values())
    assert (server.process.returncode, server.process.stderr.read()) == (0, b"")
    assert started and not any(kernel.is_running() for kernel in started)


def test_an_idle_kernel_is_freed_and_a_warm_one_is_kept(monkeypatch, tmp_path):
    async def survivors():
        pool = kernels.WarmKernels(kernel_spec_manager=kernels.LessonPython(), connection_dir=str(tmp_path))
        try:
            await pool.warm_up()
            used = await pool.start_kernel()
            await pool.cull_kernels()
            assert used in pool
            monkeypatch.setattr(kernels, "IDLE_UNWATCHED", 0)
            await pool.cull_kernels()
            return used in pool, len(pool) > 0
        finally:
            await pool.close()

    assert asyncio.run(survivors()) == (False, True)


def test_closing_waits_for_a_kernel_that_its_page_is_already_stopping(tmp_path):
    async def left_after_closing():
        pool = kernels.WarmKernels(kernel_spec_manager=kernels.LessonPython(), connection_dir=str(tmp_path))
        stopping = asyncio.create_task(pool.shutdown_kernel(await pool.start_kernel()))
        await asyncio.sleep(0)
        await pool.close()
        left = len(pool)
        await stopping
        return left

    assert asyncio.run(left_after_closing()) == 0


def test_cells_run_as_soon_as_the_kernel_answers_and_a_dead_kernel_is_reported(tmp_path):
    async def use_then_kill():
        pool = kernels.WarmKernels(kernel_spec_manager=kernels.LessonPython(), connection_dir=str(tmp_path))
        kernel = pool.get_kernel(await pool.start_kernel())
        kernel.client_factory = CellRunner
        runner, heard = kernel.client(), []
        try:
            runner.start_channels()
            await runner.wait_for_ready(timeout=60)
            await runner.execute_interactive("6 * 7", output_hook=heard.append, timeout=60)
            assert {"text/plain": "42"} in [message["content"].get("data") for message in heard]
            psutil.Process(kernel.provisioner.pid).kill()
            while await kernel.is_alive():
                await asyncio.sleep(0.05)
            with pytest.raises(RuntimeError, match="stopped before it was ready"):
                await runner.wait_for_ready(timeout=60)
        finally:
            runner.stop_channels()
            await pool.close()

    asyncio.run(use_then_kill())


def test_messages_to_a_page_that_is_closing_or_closed_are_dropped_with_no_error(caplog):
    async def write_as_the_page_closes():
        opened = asyncio.Future()

        class Socket(handlers.for_the_owner(WebSocketHandler)):
            def prepare(self):
                opened.set_result(self)

        listening, port = bind_unused_port()
        server = HTTPServer(Application([("/", Socket)]))
        server.add_socket(listening)
        page = await websocket_connect(f"ws://127.0.0.1:{port}/")
        socket = await opened
        socket.write_message("while open")
        assert await page.read_message() == "while open"
        page.protocol.stream.close()
        while socket.ws_connection:
            socket.write_message(bytes(8_000_000), binary=True)  # This is too long to be sent in one piece.
            await asyncio.sleep(0.01)
        socket.write_message("after closing")
        await asyncio.sleep(0.01)
        server.stop()

    asyncio.run(write_as_the_page_closes())
    gc.collect()  # A task that has failed is logged when it is freed.
    assert [record.getMessage() for record in caplog.records if "WebSocket" in record.getMessage()] == []


@pytest.mark.slow
def test_the_server_stops_while_it_is_making_a_page():
    with running([*CARDSCHOOL, "serve"]) as server:
        page = fetch(f"{server.url}/voila/render/en/euchre/07-when-to-call.ipynb")
        page.read(1)  # The top of the page is sent before its cells run.
        server.process.terminate()
        assert server.process.wait(25) == 0


@pytest.mark.slow
def test_the_server_stops_while_a_page_is_connecting_to_its_kernel():
    async def stop_while_connecting(server):
        page = fetch(server.url + LESSON)
        kernel = re.search(r'"kernelId": "([^"]+)"', page.read().decode())[1]
        cookies = "; ".join(cookie.split(";")[0] for cookie in page.headers.get_all("Set-Cookie"))
        address = f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels?session_id="
        (await websocket_connect(HTTPRequest(address + "1", headers={"Cookie": cookies}))).close()
        server.kernels()[kernel].suspend()  # It cannot answer now, so the next page stays in the middle of connecting.
        connection = await websocket_connect(HTTPRequest(address + "2", headers={"Cookie": cookies}))
        server.process.terminate()
        try:
            return await asyncio.to_thread(server.process.wait, 25)
        finally:
            connection.close()

    with running([*CARDSCHOOL, "serve"]) as server:
        assert asyncio.run(stop_while_connecting(server)) == 0
