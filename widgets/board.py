"""What the teacher has put before the class."""

from contextlib import suppress

from cardschool import calls, runtime
from cardschool.classes.board import BoardView
from cardschool.progress.records import Unavailable


def read() -> BoardView | None:
    """None outside a class."""
    with suppress(Unavailable):
        return server.call(calls.ReadBoard()) if (server := runtime.current().server) else None
    return None
