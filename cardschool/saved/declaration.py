"""`SavedValue`, which declares one kind of saved value, and the errors that reading or writing one can raise."""

import json
import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Generic, Self, TypeVar, cast

from cards.errors import Refusal
from cards.reasons import because
from cardschool.games import GAMES
from cardschool.progress.records import is_storable_text
from cardschool.serialization import CONVERTER, MALFORMED, versioned

T = TypeVar("T")
_BLANK = re.compile(r"\{(\w+)\}")


class ChangedElsewhere(Refusal):
    """A write was based on a copy that another tab has changed since, and the two cannot be merged."""

    def __init__(self) -> None:
        super().__init__(because("changed-elsewhere"))


class WriteRejected(Refusal):
    """A write that can never be stored, however often it is tried."""

    @classmethod
    def for_part(cls, part: str) -> Self:
        return cls(because("write-rejected", part=ascii(part[:100]).strip("'")))


class Unreadable(ValueError):
    """Stored data that is damaged, or that a newer Cardschool wrote."""


@dataclass(frozen=True)
class SavedValue(Generic[T]):
    """The declaration of a saved value. If its name has a blank, such as `{game}`, `of()` fills that in."""

    name: str
    kind: type[T] | None
    """The dataclass that it is read into. With None it stays JSON, because its own module reads and writes it."""
    _: KW_ONLY
    version: int
    oldest_version: int = 1
    """The versions from this one on can be read. Each has only added fields that have defaults."""
    largest: int
    """The most characters that it may have as JSON."""
    most_entries: tuple[int, str] | None = None
    """For a collection: the most entries that it may have, and the kind of `Reason` that says it is full."""
    merge: Callable[[T, T, T], T] | None
    """Takes the copy that a write was based on, the written copy and the stored copy, and returns what to store.

    It may raise `ChangedElsewhere`. With None, a write is refused whenever the stored copy is not the one it was
    based on.
    """
    in_progress_file: bool = False
    server_only: bool = False
    """Whether learners' pages are forbidden to read and write it."""
    starts_as: Callable[[str], T] | None = None
    """Takes what filled the blank, and returns the value before anything is saved. The default is `kind()`."""
    key: str = ""
    """What filled the blank in the name."""

    def of(self, key: str) -> Self:
        """Return this value for one game, page or table."""
        return replace(self, name=_BLANK.sub(lambda _: key, self.name), key=key)

    def matching(self, name: str) -> Self | None:
        """Return this value with its blank filled in so that it has the given name, or None if that cannot be done."""
        if not (blank := _BLANK.search(self.name)):
            return self if name == self.name else None
        key = name.removeprefix(self.name[: blank.start()]).removesuffix(self.name[blank.end() :])
        allowed = key in GAMES if blank[1] == "game" else bool(key) and is_storable_text(key)
        return self.of(key) if allowed and self.of(key).name == name else None

    def initial(self) -> T:
        """Return the value as it is before anything has been saved."""
        if self.starts_as:
            return self.starts_as(self.key)
        return self.kind() if self.kind else cast(T, None)

    def from_json(self, data: Any) -> T:
        """Read stored data, where None means that nothing has been saved. Raise `Unreadable` if it makes no sense."""
        if data is None:
            return self.initial()
        if self.kind is None:
            return cast(T, data)
        try:
            if data["version"] in range(self.oldest_version, self.version + 1):
                return CONVERTER.structure(data, self.kind)
        except (*MALFORMED, OverflowError) as error:
            raise Unreadable(self.name) from error
        raise Unreadable(self.name)

    def to_json(self, value: T | None) -> Any:
        """Return the data to store, exactly as it will be read back. For example, tuples have become lists."""
        data = value if value is None or self.kind is None else versioned(value, self.version)
        return json.loads(json.dumps(data, allow_nan=False))

    def check_limits(self, value: T, data: Any) -> None:
        """Raise a `Refusal` that names the limit if the value, whose JSON is `data`, is too big to store."""
        if self.most_entries:
            limit, reason = self.most_entries
            if len(cast(Any, value)) > limit:
                raise Refusal(because(reason, limit=limit))
        if len(json.dumps(data, ensure_ascii=False, separators=(",", ":"))) > self.largest:
            raise Refusal(because("too-large-to-save", limit=self.largest))
