"""The code that a student has written in one lab."""

import json
from collections import Counter
from dataclasses import dataclass

from cardschool.course import labs


@dataclass(frozen=True)
class SavedCell:
    cell_type: str
    source: str

    def __post_init__(self) -> None:
        if self.cell_type not in ("code", "markdown", "raw"):
            raise ValueError("not a kind of cell")


@dataclass(frozen=True)
class LabCode:
    """A lab's cells as the student left them. Outputs are not kept."""

    cells: tuple[SavedCell, ...]

    def __len__(self) -> int:
        return len(self.cells)


def as_given(path: str) -> LabCode:
    """Return a lab's cells before any student has changed them. A lab that is not in this course has no cells."""
    for page in labs.pages_in_every_language():
        if page.path == path:
            cells = json.loads(labs.for_jupyterlite(page))["cells"]
            return LabCode(tuple(SavedCell(cell["cell_type"], "".join(cell["source"])) for cell in cells))
    return LabCode(())


def merge(before: LabCode, after: LabCode, stored: LabCode) -> LabCode:
    """Make the writer's edits in the stored lab. Where both edited one cell, both versions stay, the writer's last."""
    if stored == before:
        return after
    old, new = _numbered(before), _numbered(after)
    removed, added = set(old) - set(new), set(new) - set(old)
    merged = [cell for cell in _numbered(stored) if cell not in removed]
    position = len(merged)
    for cell in reversed(new):  # Each added cell goes just above the cell that follows it in the writer's copy.
        if cell in merged:
            position = merged.index(cell)
        elif cell in added:
            merged.insert(position, cell)
    return LabCode(tuple(cell for cell, _occurrence in merged))


def _numbered(lab: LabCode) -> list[tuple[SavedCell, int]]:
    """Pair each cell with how many times it has occurred, so that identical cells can be told apart."""
    seen = Counter[SavedCell]()
    numbered = []
    for cell in lab.cells:
        seen[cell] += 1
        numbered.append((cell, seen[cell]))
    return numbered
