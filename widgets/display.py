"""How this learner wants tables to look. It is read once for each page."""

from dataclasses import asdict, dataclass
from functools import cache

from cardschool import progress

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
    data = progress.current().saved(SAVED_AS)
    if not isinstance(data, dict) or data.get("version") != VERSION:
        return Display()
    return Display(bool(data.get("four_colours")), bool(data.get("still")))
