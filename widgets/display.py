"""How this learner wants tables to look. It is read once for each page."""

from dataclasses import dataclass
from functools import cache

from cardschool.progress import preferences


@dataclass
class Display(preferences.Display):
    device_is_still: bool = False
    """Whether the browser has asked for less motion. This one is not stored."""

    def save(self) -> None:
        preferences.save(preferences.DISPLAY, preferences.Display(self.four_colours, self.still, self.sounds))


@cache
def current() -> Display:
    return Display(**vars(preferences.read(preferences.DISPLAY)))
