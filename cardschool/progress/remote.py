"""The store as a served lesson reaches it: through the server, which knows whose page the kernel belongs to.

So a kernel holds no database code, and can touch no other learner's records.
"""

import json
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

from cardschool.progress.records import History, Keeper, Unavailable

ADDRESS = "CARDSCHOOL_PROGRESS_URL"
"""The variable in which a kernel is given its own secret address."""
TIMEOUT = 10


@dataclass(frozen=True)
class RemoteKeeper:
    url: str

    def history(self) -> History:
        return History.from_data(self._call("history"))

    def add(self, history: History) -> None:
        self._call("add", history.to_data())

    def saved(self, name: str) -> Any:
        return self._call("saved", name)

    def save(self, name: str, value: Any) -> None:
        self._call("save", name, value)

    def _call(self, *request: object) -> Any:
        address = urlsplit(self.url)
        connection = HTTPConnection(address.netloc, timeout=TIMEOUT)
        try:
            connection.request("POST", address.path, json.dumps(request))
            reply = connection.getresponse()
            if reply.status != 200:
                raise Unavailable(reply.reason)
            return json.load(reply)
        except (OSError, HTTPException) as error:
            raise Unavailable(str(error)) from error
        finally:
            connection.close()


def answer(keeper: Keeper, request: bytes) -> str:
    """The server's side of a call."""
    match json.loads(request):
        case ["history"]:
            return json.dumps(keeper.history().to_data())
        case ["saved", str(name)]:
            return json.dumps(keeper.saved(name))
        case ["add", dict(data)]:
            keeper.add(History.from_data(data))
        case ["save", str(name), value]:
            keeper.save(name, value)
        case _:
            raise ValueError("not a request")
    return "null"
