"""The `ProgressStore` of a served page, which sends every method call to the server."""

from functools import partial
from types import SimpleNamespace
from typing import Any, cast

from cardschool.progress.store import STORE_METHODS, ProgressStore
from cardschool.runtime import Server
from cardschool.runtime.calls import StoreCall


def remote_progress(server: Server) -> ProgressStore:
    """Return a store that has each method of `ProgressStore`, and makes a `StoreCall` for it."""

    def send(method: str, /, *positional: Any, **named: Any) -> Any:
        return server.call(StoreCall.of(method, *positional, **named))

    return cast(ProgressStore, SimpleNamespace(**{name: partial(send, name) for name in STORE_METHODS}))
