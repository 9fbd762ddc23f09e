"""What answers the kernels' calls, alike for `cardschool serve` and for a Hub's service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from cardschool.server.calls import CallRouter
from cardschool.server.classroom import Classroom
from cardschool.server.storage import Storage
from cardschool.server.table_calls import TableCalls
from cardschool.server.tables import TableService


@asynccontextmanager
async def running(storage: Storage, class_name: str | None) -> AsyncIterator[dict[str, Any]]:
    """Gives them as settings for a web application. Raises a `Refusal` if there is no such class."""
    router = CallRouter(storage)
    settings: dict[str, Any] = {"calls": router, "tables": TableService(storage)}
    if class_name is not None:
        classroom = Classroom(storage, router, class_name)
        settings["tables"] = TableService(storage, (await classroom.group()).id, classroom.name_of)
        settings["tables"].on_change = classroom.activity.tell
        settings |= {"classroom": classroom, "cookie_secret": storage.store.cookie_secret()}
    TableCalls(router, settings["tables"])
    await settings["tables"].look_round()
    watch = asyncio.create_task(settings["tables"].keep_watch())
    try:
        with storage.store.serving():
            yield settings
    finally:
        watch.cancel()
        await storage.close()
