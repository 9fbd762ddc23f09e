"""`ProgressStore`: what a lesson may ask of the place where its learner's record is kept.

A served page reaches the store through the server, and this protocol is the only list of those calls. To add one,
declare the method here and implement it in `StoredProgress`, `RowProgress` and the server's `Storage`.

The server does not trust a page. Where a type is `Annotated` with a function, the server passes that argument or result
through the function, which may cut it down or raise an error.
"""

import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated, Any, Protocol, TypeVar, get_type_hints

from cards.errors import Refusal
from cardschool import saved
from cardschool.progress.records import Attempt, FinishedGame, History
from cardschool.progress.summary import Summary
from cardschool.saved.changes import Change
from cardschool.saved.declaration import WriteRejected

F = TypeVar("F", bound=Callable[..., Any])
Write = History | Change
"""New records to add, or a change to a saved value."""
MOST_RECORDS = 100
"""The most games or attempts that a page may ask for in one call."""
USUAL_PATIENCE, LONG_PATIENCE = 10, 60
"""The seconds that a page waits for the server to answer: usually, and for a call that may carry a whole record."""


def _limit_count(count: int) -> int:
    return max(0, min(count, MOST_RECORDS))


def _limit_times(times: Sequence[str]) -> Sequence[str]:
    return times[:MOST_RECORDS]


def _check_name(name: str) -> str:
    """Return the name of a saved value, if it is one that a learner's page may use. Otherwise raise a `Refusal`."""
    if saved.named(name).server_only:
        raise WriteRejected.for_part(name)
    return name


def _drop_server_values(values: dict[str, Any]) -> dict[str, Any]:
    """Return the saved values that a learner's page may read. A teacher's id also holds the class's own values."""
    allowed = {}
    for name, data in values.items():
        with suppress(Refusal):
            allowed[_check_name(name)] = data
    return allowed


def _check_write(write: Write) -> Write:
    """Return a write that a learner's page may make. It is checked on arrival, because it may have to be held."""
    if isinstance(write, History):
        return write.checked()
    _check_name(write.name)
    write.applied_to(write.before)
    return write


def _slow(method: F) -> F:
    """Mark a method whose call may carry a whole record, so that a page waits longer for it."""
    vars(method)["patience"] = LONG_PATIENCE
    return method


class ProgressStore(Protocol):
    """One learner's record and saved values.

    Each method raises `Unavailable` for a failure that may pass. A write raises a `Refusal` for one that never will.
    """

    def summary(self) -> Summary:
        """Return what the record adds up to."""

    @_slow
    def history(self) -> History:
        """Return every record. Only the progress file needs that."""

    def games(self, game: str, most: Annotated[int, _limit_count], up_to: str = "") -> tuple[FinishedGame, ...]:
        """Return finished games, the latest first. If `up_to` is a time, games that began later are left out."""

    def attempts(self, times: Annotated[Sequence[str], _limit_times]) -> tuple[Attempt, ...]:
        """Return the attempts that were recorded at the given times."""

    def saved(self, name: Annotated[str, _check_name]) -> Any:
        """Return a saved value's JSON, or None if nothing has been saved under that name."""

    @_slow
    def all_saved(self, prefix: str = "") -> Annotated[dict[str, Any], _drop_server_values]:
        """Return the JSON of every saved value whose name starts with the prefix, by name."""

    @_slow
    def write(self, write: Annotated[Write, _check_write]) -> None:
        """Store all of a write or none of it. A record that is already there stays as it is."""

    def holding(self) -> bool:
        """Say whether the store has accepted a write that it has not been able to store yet."""


class StoreMethod:
    """What `ProgressStore` declares about one of its methods, in the form that a call to the server needs."""

    def __init__(self, method: Callable[..., Any]) -> None:
        self.patience: int = getattr(method, "patience", USUAL_PATIENCE)
        self.argument_types = get_type_hints(method)
        self.result_type = self.argument_types.pop("return")
        self._signature = inspect.signature(method)
        self._annotations = get_type_hints(method, include_extras=True)

    def name_arguments(self, *positional: Any, **named: Any) -> dict[str, Any]:
        """Return a call's arguments by the names of their parameters."""
        arguments = self._signature.bind(None, *positional, **named).arguments
        del arguments["self"]
        return arguments

    def checked_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Return a page's arguments once they have passed the checks that their types are annotated with."""
        return {name: self._checked(name, value) for name, value in arguments.items()}

    def checked_result(self, result: Any) -> Any:
        """Return as much of a result as a page may see."""
        return self._checked("return", result)

    def _checked(self, name: str, value: Any) -> Any:
        for check in getattr(self._annotations[name], "__metadata__", ()):
            value = check(value)
        return value


STORE_METHODS = {name: StoreMethod(method) for name, method in vars(ProgressStore).items() if not name.startswith("_")}
"""The methods of `ProgressStore`, by name. A page can call no others."""
