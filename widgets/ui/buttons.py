"""Real buttons for choices. Each choice keeps its own button, so a late tap can never mean something else."""

from collections.abc import Callable, Hashable
from typing import Any

from ipywidgets import Button, ButtonStyle, DOMWidget, Layout

from cards.reasons import Reason
from cardschool import per_page
from widgets.table.scene import WIDTH, Scene, Sprite
from widgets.ui.internals import classes_of, with_classes
from widgets.ui.markup import SUIT_CLASSES

_THUMB = 46
"""The least width and height of a button on the table, in the scene's units."""
_SHORT = 6
"""Characters in a label, of which five fit in a row."""


class Buttons:
    """A panel's buttons, one for each choice, made when first needed and then reused."""

    def __init__(self, on_tap: Callable[[Hashable], None]) -> None:
        self._on_tap = on_tap
        self._made: dict[tuple[str, Hashable], Button] = {}

    def labelled(self, choice: Hashable, label: str, kind: str, *classes: str, enabled: bool = True) -> Button:
        """Return the button for a choice, with words on it. `kind` is "answer", "control" or "setting"."""
        button = self._button(choice, label, kind)
        # A label has one color, so one of mixed suits has none.
        suits = [sign for sign in SUIT_CLASSES if sign in label]
        looks = {name: suits == [sign] for sign, name in SUIT_CLASSES.items()}
        looks |= {"number": label.isnumeric(), "short": len(label) <= _SHORT}
        if isinstance(choice, Reason) and kind == "control":
            looks[f"does-{choice.kind}"] = True
        set_classes(button, *_classes(kind), *classes, *(name for name, applies in looks.items() if applies))
        button.disabled = not enabled
        return button

    def over(self, sprite: Sprite, scene: Scene) -> Button:
        """Return a transparent button that lies over a sprite."""
        button = self._button(sprite.key, sprite.name, "spot")
        least, padding = (0, 2) if sprite.in_a_grid else (_THUMB, 0)
        width, height = (max(least, side * sprite.scale + padding) for side in sprite.picture.size)
        with button.layout.hold_sync():
            button.layout.left = f"{(sprite.x - width / 2) / WIDTH:.2%}"
            button.layout.top = f"{(sprite.y - height / 2) / scene.height:.2%}"
            button.layout.width = f"{width / WIDTH:.2%}"
            button.layout.height = f"{height / scene.height:.2%}"
        return button

    def _button(self, choice: Hashable, label: str, kind: str) -> Button:
        if (kind, choice) not in self._made:
            layout = Layout() if kind == "spot" else plain_layout()
            button = Button(description=label, layout=layout, style=plain_style(), **with_classes(*_classes(kind)))
            button.on_click(lambda _: self._on_tap(choice))
            self._made[kind, choice] = button
        self._made[kind, choice].description = label
        return self._made[kind, choice]


def _classes(kind: str) -> tuple[str, ...]:
    return (kind,) if kind == "setting" else ("move", kind)


def part(kind: Any, name: str, **traits: object) -> Any:
    """Make a widget of the class `kind`, with the CSS class `name`."""
    return kind(layout=plain_layout(), **with_classes(name), **traits)


def set_classes(widget: DOMWidget, *classes: str) -> None:
    """Give a widget exactly these CSS classes."""
    for name in classes_of(widget) - set(classes):
        widget.remove_class(name)
    for name in classes:
        widget.add_class(name)


@per_page.cached
def plain_layout() -> Layout:
    """Return the layout that styled widgets share. Each layout is itself a widget, and takes time to load."""
    return Layout()


@per_page.cached
def plain_style() -> ButtonStyle:
    return ButtonStyle()
