"""One write to a saved value. It says which copy it was based on, so that it never undoes another tab's work."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from cardschool import saved
from cardschool.saved.declaration import ChangedElsewhere, SavedValue, Unreadable, WriteRejected

T = TypeVar("T")


@dataclass(frozen=True)
class Change:
    """A saved value's name, with its JSON before and after the writer changed it.

    For a collection, `before` and `after` need only hold the entries that changed. The other entries are left alone.
    """

    name: str
    before: Any
    after: Any

    @classmethod
    def of(cls, value: SavedValue[T], before: T | None, after: T | None) -> Self:
        """Describe a change to a value. `before` is None if the writer started with nothing saved."""
        return cls(value.name, value.to_json(before), value.to_json(after))

    def rows_to_write(self, stored: Any) -> dict[str, Any]:
        """Return the JSON that a store must write, by name, given what it has now. None means that a row is removed.

        Every store calls this inside its transaction. It raises a `Refusal` if the change cannot be made.
        """
        value = saved.named(self.name)
        rows = {}
        try:
            before, after = value.from_json(self.before), value.from_json(self.after)
        except Unreadable:
            raise WriteRejected.for_part(self.name) from None
        try:
            current = value.from_json(stored)
        except Unreadable:
            current = value.initial()
            if value.in_progress_file:  # It is the learner's own work, so it is moved aside and not written over.
                digest = hashlib.sha256(json.dumps(stored).encode()).hexdigest()[:12]
                rows[f"unreadable/{self.name}/{digest}"] = stored
        if value.merge:
            after = value.merge(before, after, current)
        elif current not in (before, after):
            raise ChangedElsewhere
        rows[self.name] = value.to_json(after)
        value.check_limits(after, rows[self.name])
        return rows

    def as_a_copy(self) -> "Change | None":
        """Return a change that adds this one's result beside the stored work, as loading a progress file would.

        This saves a learner's work when a change clashes after they may have left the page. It is None for a value that
        cannot have two copies, such as the game in progress.
        """
        can_be_added = saved.named(self.name).in_progress_file and self.before is not None
        return Change(self.name, None, self.after) if can_be_added else None

    def applied_to(self, stored: Any) -> Any:
        """Return the value's JSON once this change has been made."""
        return self.rows_to_write(stored)[self.name]
