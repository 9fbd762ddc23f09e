"""Animates cards by computing the frames between two scenes."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from widgets.table.scene import Scene, Sprite

FRAME, FLIGHT = 0.025, 0.275
"""Seconds."""
_FAR = 0.45
"""The scale of a card at the far end of its flight."""


def frames(before: Scene, after: Scene) -> Iterator[list[Sprite]]:
    """Yield every frame before `after` itself, or none if nothing moves."""
    old, new = {sprite.key: sprite for sprite in before.sprites}, {sprite.key for sprite in after.sprites}
    flights = [(old.get(sprite.key) or _far(sprite, sprite.origin), sprite) for sprite in after.sprites]
    flights += [
        (sprite, _far(sprite, sprite.exit)) for sprite in before.sprites if sprite.key not in new and sprite.exit
    ]
    delays = [0 if end.key in old else end.delay for _, end in flights]
    if all(_pose(start) == _pose(end) for start, end in flights):
        return
    for frame in range(1, ceil((FLIGHT + max(delays)) / FRAME)):
        yield [
            _between(start, end, (frame * FRAME - delay) / FLIGHT)
            for (start, end), delay in zip(flights, delays, strict=True)
            if frame * FRAME > delay
        ]


def _far(sprite: Sprite, point: tuple[float, float] | None) -> Sprite:
    return replace(sprite, x=point[0], y=point[1], scale=min(_FAR, sprite.scale)) if point else sprite


def _pose(sprite: Sprite) -> tuple[float, ...]:
    return sprite.x, sprite.y, sprite.angle, sprite.scale


def _between(start: Sprite, end: Sprite, progress: float) -> Sprite:
    if progress >= 1 or _pose(start) == _pose(end):
        return end
    eased = 1 - (1 - progress) ** 2
    x, y, angle, scale = (a + (b - a) * eased for a, b in zip(_pose(start), _pose(end), strict=True))
    return replace(end, x=x, y=y, angle=angle, scale=scale)
