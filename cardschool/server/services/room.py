"""Says what a class's services may use of the classroom that they belong to."""

from typing import Protocol

from cardschool.classes.register import SchoolClass
from cardschool.server.services.call_router import CallRouter
from cardschool.server.services.long_poll import ChangeNotifier
from cardschool.server.services.storage import Storage
from cardschool.store.results import Results


class Room(Protocol):
    """The part of a `Classroom` that its services share."""

    group: SchoolClass
    """The class as it is now. It is replaced whenever the class list changes."""
    storage: Storage
    results: Results
    router: CallRouter
    activity: ChangeNotifier

    @property
    def labels(self) -> dict[str, str]:
        """Return each student's name by their id."""

    def name_of(self, who: str) -> str | None:
        """Return a student's name, an empty string for a teacher, or None for someone who is not in the class."""
