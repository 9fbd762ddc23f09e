"""A learner's device without a browser: cookies, a page, and the widgets' own protocol. Thirty fit on two cores."""

import asyncio
import json
import re
import uuid
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

PATIENCE = 180
PROTOCOL = "v1.kernel.websocket.jupyter.org"


class Device:
    def __init__(self, server):
        self.url, self.cookies = server.url, SimpleCookie()

    @property
    def headers(self):
        return {"Cookie": "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items() if each.value)}

    async def fetch(self, path, form=None, **options):
        """Redirects are not followed."""
        if form is not None:
            token = {"_xsrf": self.cookies["_xsrf"].value} if "_xsrf" in self.cookies else {}
            options |= {"method": "POST", "body": urlencode(token | form, doseq=True)}
        times = {"request_timeout": PATIENCE, "connect_timeout": PATIENCE}
        request = HTTPRequest(self.url + path, headers=self.headers, follow_redirects=False, **times, **options)
        reply = await AsyncHTTPClient(max_clients=400).fetch(request, raise_error=False)
        for cookie in reply.headers.get_list("Set-Cookie"):
            self.cookies.load(cookie)
        return reply

    async def open(self, name, files=()):
        reply = await self.fetch(f"/voila/render/{name}")
        assert reply.code == 200, reply.code
        if files:
            await self._download(files)
        page = Page(self, re.search(r'"kernelId": "([^"]+)"', reply.body.decode())[1])
        await page.connect()
        return page

    async def _download(self, paths):
        """Over one connection that is kept alive, as a browser's are."""
        host = self.url.removeprefix("http://")
        reader, writer = await asyncio.open_connection(*host.split(":"), limit=2**22)
        for path in paths:
            writer.write(f"GET {path} HTTP/1.1\r\nHost: {host}\r\nAccept-Encoding: gzip\r\n\r\n".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), (path, head)
            size = re.search(rb"Content-Length: (\d+)", head)
            await (reader.readexactly(int(size[1])) if size else reader.readuntil(b"\r\n0\r\n\r\n"))
        writer.close()


class Page:
    protocols = (PROTOCOL,)

    def __init__(self, device, kernel):
        self.device, self.kernel, self.states, self.heard = device, kernel, {}, []
        self._shown, self.rests = set(), 0
        """How often the kernel has finished with a message."""
        self.painted, self._news, self._session = False, asyncio.Event(), uuid.uuid4().hex

    async def connect(self):
        url = f"{self.device.url.replace('http', 'ws')}/api/kernels/{self.kernel}/channels?session_id={self._session}"
        request = HTTPRequest(url, headers=self.device.headers, request_timeout=PATIENCE, connect_timeout=PATIENCE)
        self._socket = await websocket_connect(
            request, on_message_callback=self._hear, max_message_size=10**8, subprotocols=self.protocols
        )
        control = uuid.uuid4().hex
        self.send(
            "comm_open", {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}, version="1.0.0"
        )
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        await self.until(lambda: self.states)
        if self.having("cs-table"):
            self.show(0)
            await self.until(lambda: self.painted)

    def show(self, number):
        """A table is painted when its step is first on the screen."""
        if number not in self._shown:
            self._shown.add(number)
            self.event(self.children(self.having("cs-table", self.panel(number))[0])[0], "client_ready")

    async def close(self):
        self._socket.close()
        await self.device.fetch(f"/voila/api/shutdown/{self.kernel}", {})

    def send(self, kind, content, **metadata):
        header = {
            "msg_id": uuid.uuid4().hex,
            "msg_type": kind,
            "session": self._session,
            "username": "",
            "version": "5.3",
        }
        message = {"header": header, "parent_header": {}, "metadata": metadata, "content": content, "channel": "shell"}
        if self.protocols:
            packed = serialize_msg_to_ws_v1(message, "shell", lambda part: json.dumps(part).encode())
            self._socket.write_message(packed, binary=True)
        else:
            self._socket.write_message(json.dumps(message))

    def event(self, widget, name):
        self.send("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": {"event": name}}})

    async def until(self, condition, seconds=PATIENCE):
        async with asyncio.timeout(seconds):
            while not condition():
                self._news.clear()
                await self._news.wait()

    def having(self, name, under=None):
        among = self.states if under is None else self.below(under)
        return [key for key in among if name in self.states[key].get("_dom_classes", ())]

    def children(self, widget):
        return [child.removeprefix("IPY_MODEL_") for child in self.states[widget].get("children", ())]

    def below(self, widget):
        return [each for child in self.children(widget) for each in (child, *self.below(child))]

    def panel(self, number=0):
        return self.having("cs-grid")[number]

    def buttons(self, number=0, kind="move"):
        keys = self.having(kind, self.panel(number))
        return {self.states[key]["description"]: key for key in keys if not self.states[key]["disabled"]}

    def reads(self, number=0):
        parts = (self.states[key] for key in self.below(self.panel(number)))
        shown = " ".join(
            part["value"]
            for part in parts
            if "value" in part and not {"cs-style", "cs-unseen"} & set(part["_dom_classes"])
        )
        return re.sub("<[^>]+>", "", shown)

    async def tap(self, label, number=0, seconds=PATIENCE):
        """Waits for the button, and if it is a move, for the page's words to change and the advisor to finish."""
        self.show(number)
        await self.until(lambda: label in self.buttons(number) | self.buttons(number, "setting"), seconds)
        before, is_move = self.reads(number), label in self.buttons(number)
        self.event((self.buttons(number, "setting") | self.buttons(number))[label], "click")

        def is_answered():
            return self.reads(number) != before and "The advisor is thinking" not in self.reads(number)

        await self.until(lambda: not is_move or is_answered(), seconds)
        return self.reads(number)

    def _hear(self, frame):
        if frame and not self.protocols and isinstance(frame, bytes):
            self.painted = True
        elif frame:
            parts = deserialize_msg_from_ws_v1(frame)[1][3:] if self.protocols else ()
            self.painted |= len(parts) > 1  # Only drawing comes with buffers.
            self.heard += [part.decode(errors="replace") for part in parts]
            content = json.loads(parts[0]) if parts else json.loads(frame)["content"]
            self.rests += content.get("execution_state") == "idle"
            data = content.get("data", {})
            if data.get("method") == "update_states":
                self.states |= {key: each["state"] for key, each in data["states"].items()}
            elif "state" in data and (content["comm_id"] in self.states or "target_name" in content):
                self.states.setdefault(content["comm_id"], {}).update(data["state"])
        self._news.set()
