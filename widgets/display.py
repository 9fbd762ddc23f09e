"""How this learner wants tables to look. It is read once for each page."""

from dataclasses import asdict, dataclass
from functools import cache

from cardschool import progress
from cardschool.saved import fields_in

VERSION, SAVED_AS = 1, "display"


@dataclass
class Display:
    four_colours: bool = False
    still: bool = False
    """Whether cards jump, and do not glide."""
    device_is_still: bool = False
    """Whether the browser has asked for less motion. This one is not stored."""

    def save(self) -> None:
        chosen = {name: value for name, value in asdict(self).items() if name != "device_is_still"}
        progress.current().save(SAVED_AS, {"version": VERSION, **chosen})


@cache
def current() -> Display:
    data = fields_in(progress.current().saved(SAVED_AS), VERSION)
    return Display(bool(data.get("four_colours")), bool(data.get("still")))
