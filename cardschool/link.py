"""A kernel's line to the server, which knows whose page the kernel belongs to.

So a served kernel holds no database code or password, and can touch no other learner's records.
"""

import json
import os
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

from cards.errors import Refusal
from cards.reasons import Reason
from cardschool.progress.records import Unavailable

ADDRESS = "CARDSCHOOL_DESK_URL"
"""The variable that says where. Under `cardschool serve` each kernel's address is its own secret."""
LONGEST_WAIT = 25
"""Seconds for which the server holds a call that waits for news."""


@dataclass(frozen=True)
class Link:
    url: str
    token: str = ""

    def call(self, *request: object, waits: bool = False) -> Any:
        """A verb and its arguments. Raises `Unavailable`, or the server's `Refusal`."""
        address, headers = urlsplit(self.url), {"Authorization": f"token {self.token}"} if self.token else {}
        connection = HTTPConnection(address.netloc, timeout=10 + LONGEST_WAIT * waits)
        try:
            connection.request("POST", address.path, json.dumps(request).encode(), headers)
            reply = connection.getresponse()
            if reply.status == HTTPStatus.UNPROCESSABLE_ENTITY:
                raise Refusal(Reason(*json.load(reply)))
            if reply.status != HTTPStatus.OK:
                raise Unavailable(reply.reason)
            return json.load(reply)
        except (OSError, HTTPException) as error:
            raise Unavailable(str(error)) from error
        finally:
            connection.close()


def to_server() -> Link | None:
    """None in JupyterLab and on Binder. On a JupyterHub, the Hub's token says who is calling."""
    url = os.environ.get(ADDRESS)
    return Link(url, os.environ.get("JUPYTERHUB_API_TOKEN", "")) if url else None


def call(*request: object, waits: bool = False) -> Any:
    """As `Link.call`, or None where there is no server."""
    server = to_server()
    return server.call(*request, waits=waits) if server else None
