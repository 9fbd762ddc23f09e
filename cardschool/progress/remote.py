"""The store as a served lesson reaches it: through the server."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cardschool.progress.records import History

if TYPE_CHECKING:
    from cardschool.link import Link


@dataclass(frozen=True)
class RemoteKeeper:
    link: "Link"

    def history(self) -> History:
        return History.from_data(self.link.call("history"))

    def add(self, history: History) -> None:
        self.link.call("add", history.to_data())

    def saved(self, name: str) -> Any:
        return self.link.call("saved", name)

    def save(self, name: str, value: Any) -> None:
        self.link.call("save", name, value)

    def holding(self) -> bool:
        return bool(self.link.call("holding"))
