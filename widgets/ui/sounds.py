"""Which sound goes with a change on a table. The page's `sounds.js` makes it, and hears the verdicts for itself."""

from itertools import count
from math import dist

from widgets.table.scene import Scene
from widgets.ui import display

_NUDGE = 12
"""Units. A card that is only lifted makes no sound."""
_cues = count(1)


def accompany(before: Scene | None, after: Scene) -> None:
    """Play the sound for a change of scene. Only a watched table calls this, so loading a page is silent."""
    if display.current().sounds and before and (sound := between(before, after)):
        display.shared()[1].tooltip = f"{sound} {next(_cues)}"


def between(before: Scene, after: Scene) -> str:
    """Return the sound for a change of scene: "trick", "deal", "card", or "" for none."""
    old, new = ({each.key: each for each in scene.sprites if each.picture.stamped} for scene in (before, after))
    arrivals = sum(key not in old for key in new)
    if arrivals < 4 and sum(key not in new for key, card in old.items() if card.exit) >= 3:
        return "trick"
    moved = any(dist((card.x, card.y), (old[key].x, old[key].y)) > _NUDGE for key, card in new.items() if key in old)
    if arrivals >= 4:
        return "deal"
    return "card" if arrivals or moved else ""
